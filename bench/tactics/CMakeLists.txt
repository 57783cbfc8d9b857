add_executable(tactics_speed main.cpp ${PROJECT_SOURCE_DIR}/tests/tactics/trials.cpp)
harrier_configure_target(tactics_speed)
target_include_directories(tactics_speed PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/tests/tactics
                           ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tactics_speed PRIVATE harrier::harrier)
