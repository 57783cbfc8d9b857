add_executable(tactics_trials main.cpp ${PROJECT_SOURCE_DIR}/tests/tactics/trials.cpp)
harrier_configure_target(tactics_trials)
target_include_directories(tactics_trials PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tactics_trials PRIVATE harrier::harrier)
