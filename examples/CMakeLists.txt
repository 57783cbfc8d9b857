find_package(SDL2 REQUIRED)
find_package(box2d REQUIRED)

add_library(example_window STATIC common/canvas.cpp common/window.cpp)
harrier_configure_target(example_window)
target_include_directories(example_window PUBLIC .)
target_link_libraries(example_window PUBLIC harrier::harrier PRIVATE SDL2::SDL2)

# A game's rules are a library with no window, so that tests can play it.
foreach(game survivor stealth tower-defense)
  add_library(${game}_rules STATIC ${game}/game.cpp)
  harrier_configure_target(${game}_rules)
  target_include_directories(${game}_rules PUBLIC .)
  target_link_libraries(${game}_rules PUBLIC harrier::harrier)

  add_executable(${game} ${game}/main.cpp)
  harrier_configure_target(${game})
  target_link_libraries(${game} PRIVATE ${game}_rules example_window)
  add_test(NAME Examples.Draws.${game} COMMAND ${game} --screenshot ${game}.bmp 5)
endforeach()

add_executable(box2d_bodies box2d/main.cpp)
harrier_configure_target(box2d_bodies)
target_link_libraries(box2d_bodies PRIVATE harrier::harrier box2d::box2d)
add_test(NAME Examples.Box2DBodiesCatchTheirTarget COMMAND box2d_bodies)
