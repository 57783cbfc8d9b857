add_test(NAME Layers.WrongUsesAreRefused COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.sh)
