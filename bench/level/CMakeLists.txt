add_executable(level_speed level_speed.cpp)
harrier_configure_target(level_speed)
target_include_directories(level_speed PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(level_speed PRIVATE harrier::harrier)
