cmake_minimum_required(VERSION 3.22)
project(c_game LANGUAGES C)

if(HARRIER_URL)
  enable_language(CXX)  # To build Harrier itself.
  include(FetchContent)
  FetchContent_Declare(harrier GIT_REPOSITORY ${HARRIER_URL} GIT_TAG ${HARRIER_TAG})
  FetchContent_MakeAvailable(harrier)
else()
  find_package(harrier REQUIRED)
endif()

file(GLOB sources *.c)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM game)
  add_executable(${game} ${source})
  set_target_properties(${game} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  target_link_libraries(${game} PRIVATE harrier::harrier)
endforeach()
