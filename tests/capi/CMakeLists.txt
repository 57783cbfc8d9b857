harrier_add_tests(capi harrier::harrier)

add_executable(capi_snapshot snapshot/main.cpp)
harrier_configure_target(capi_snapshot)
target_link_libraries(capi_snapshot PRIVATE harrier::harrier)

add_test(NAME Bindings.AreCurrent COMMAND ${PROJECT_SOURCE_DIR}/scripts/generate-bindings --check)
add_test(NAME Bindings.GeneratorKeepsReleasedLayouts COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/generator_test.py)
add_test(NAME Package.CGameBuildsFromAnInstalledCopy
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/use_test.sh installed ${PROJECT_BINARY_DIR})
set_tests_properties(Package.CGameBuildsFromAnInstalledCopy PROPERTIES LABELS package
                     ENVIRONMENT "CMAKE_GENERATOR=${CMAKE_GENERATOR}")
