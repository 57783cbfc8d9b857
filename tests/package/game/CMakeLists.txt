cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

if(HARRIER_CHECKOUT)
  add_subdirectory(${HARRIER_CHECKOUT} harrier)
elseif(NOT PROJECT_IS_TOP_LEVEL)
  # The project of docs/installing.md has fetched Harrier.
elseif(WITH_READERS)
  find_package(harrier 0.1 REQUIRED COMPONENTS io)
  add_executable(read_map read_map.cpp)
  target_link_libraries(read_map PRIVATE harrier::io)
else()
  find_package(harrier 0.1 REQUIRED)
endif()

foreach(extra harrier_io harrier_program core_tests)
  if(TARGET ${extra})
    message(FATAL_ERROR "A game that wants only the runtime was given ${extra}")
  endif()
endforeach()

add_executable(chase chase.cpp)
target_compile_options(chase PRIVATE -fno-exceptions -fno-rtti -Wall -Wextra -Werror)
target_link_libraries(chase PRIVATE harrier::harrier)

add_library(plug_in MODULE chase.cpp)
target_link_libraries(plug_in PRIVATE harrier::harrier)
