# Builds the `golden` program for another platform, from the runtime and the scene runner alone.
cmake_minimum_required(VERSION 3.22)
project(harrier_cross LANGUAGES CXX)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)

# The dependencies are only headers, but they lie beside the host's C library, which the target must not see.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(name hwy xxhash.h nlohmann)
  file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()
set(HARRIER_HIGHWAY ${headers})
set(HARRIER_XXHASH ${headers})
find_package(nlohmann_json REQUIRED PATHS /usr/share/cmake/nlohmann_json)
set_target_properties(nlohmann_json::nlohmann_json PROPERTIES INTERFACE_INCLUDE_DIRECTORIES ${headers})

add_subdirectory(${root} harrier)
add_subdirectory(${root}/src/scene scene)

add_executable(golden ../main.cpp)
harrier_configure_target(golden)
target_link_libraries(golden PRIVATE harrier_scene)
