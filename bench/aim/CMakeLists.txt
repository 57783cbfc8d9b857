add_executable(aim_speed speed.cpp textbook.cpp)
harrier_configure_target(aim_speed)
harrier_require_exact_math(aim_speed)
target_link_libraries(aim_speed PRIVATE harrier::harrier)
