add_executable(golden main.cpp)
harrier_configure_target(golden)
target_link_libraries(golden PRIVATE harrier_scene)

add_test(NAME Golden.ScenesEndInTheirHashes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check.sh $<TARGET_FILE:golden>)
