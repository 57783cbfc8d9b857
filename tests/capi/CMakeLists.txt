harrier_add_tests(capi harrier::harrier)

add_executable(capi_snapshot snapshot/main.cpp)
harrier_configure_target(capi_snapshot)
target_link_libraries(capi_snapshot PRIVATE harrier::harrier)

set(header ${PROJECT_SOURCE_DIR}/include/harrier/harrier.h)
add_custom_command(OUTPUT mistakes.cpp DEPENDS mistakes/write.py ${header}
                   COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/mistakes/write.py ${header} mistakes.cpp)
add_executable(capi_mistakes ${CMAKE_CURRENT_BINARY_DIR}/mistakes.cpp)
target_compile_features(capi_mistakes PRIVATE cxx_std_20)
target_compile_options(capi_mistakes PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_include_directories(capi_mistakes PRIVATE mistakes)
target_link_libraries(capi_mistakes PRIVATE harrier::harrier)
add_test(NAME CApi.EveryMistakeInEveryCallGetsItsStatus COMMAND capi_mistakes)

add_test(NAME Bindings.AreCurrent COMMAND ${PROJECT_SOURCE_DIR}/scripts/generate-bindings --check)
set(generator_test python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/generator_test.py)
add_test(NAME Bindings.GeneratorKeepsReleasedLayouts COMMAND ${generator_test} LaterRelease)
add_test(NAME Bindings.GeneratorFollowsANewOrder COMMAND ${generator_test} NewOrder)
add_test(NAME Package.CGameRunsAfterEveryStructGrows COMMAND ${generator_test} OldProgram)
set_tests_properties(Package.CGameRunsAfterEveryStructGrows PROPERTIES LABELS package
                     ENVIRONMENT HARRIER_LIBRARY=$<TARGET_FILE:harrier>)
add_test(NAME Package.CGameBuildsFromAnInstalledCopy
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/use_test.sh installed ${PROJECT_BINARY_DIR})
set_tests_properties(Package.CGameBuildsFromAnInstalledCopy PROPERTIES LABELS package
                     ENVIRONMENT "CMAKE_GENERATOR=${CMAKE_GENERATOR}")
