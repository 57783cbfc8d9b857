add_executable(aim_speed speed.cpp textbook.cpp)
harrier_configure_target(aim_speed)
harrier_require_exact_math(aim_speed)
target_link_libraries(aim_speed PRIVATE harrier::harrier)

add_executable(aim_hit_rates hit_rates.cpp ${PROJECT_SOURCE_DIR}/tests/aim/shooting_range.cpp)
harrier_configure_target(aim_hit_rates)
target_include_directories(aim_hit_rates PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(aim_hit_rates PRIVATE harrier::harrier)
