add_test(NAME Package.HeadersCompileAlone COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/headers_test.sh)
add_test(NAME Package.GameBuildsFromAnInstalledCopy
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/use_test.sh installed ${PROJECT_BINARY_DIR})
add_test(NAME Package.SubdirectoryAddsOnlyTheRuntime COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/use_test.sh subdirectory)
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES LABELS package
                     ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
