find_package(nlohmann_json 3.11 REQUIRED)
find_path(HARRIER_VALIJSON valijson/validator.hpp REQUIRED)

harrier_add_tests(scene harrier_pictures harrier::io nlohmann_json::nlohmann_json)
target_include_directories(scene_tests SYSTEM PRIVATE ${HARRIER_VALIJSON})
target_compile_definitions(scene_tests PRIVATE HARRIER_PROGRAM="$<TARGET_FILE:harrier_program>" VALIJSON_USE_EXCEPTIONS=1)
add_dependencies(scene_tests harrier_program)
target_sources(scene_tests PRIVATE ${PROJECT_SOURCE_DIR}/apps/leak_suppressions.cpp)
