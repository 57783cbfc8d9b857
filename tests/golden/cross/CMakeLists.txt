# Builds the `golden` program for another platform, from the runtime and the scene runner alone.
cmake_minimum_required(VERSION 3.22)
project(harrier_cross LANGUAGES C CXX)
set(HARRIER_SOURCES "" CACHE PATH "The folder that bindings/js/native/fetch-sources filled")
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)

# These dependencies are only headers, but they lie beside the host's C library, which the target must not see.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(name hwy xxhash.h nlohmann fmt)
  file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()
set(HARRIER_HIGHWAY ${headers})
set(HARRIER_XXHASH ${headers})
set(HARRIER_FMT_HEADERS ${headers})
find_package(nlohmann_json REQUIRED PATHS /usr/share/cmake/nlohmann_json)
set_target_properties(nlohmann_json::nlohmann_json PROPERTIES INTERFACE_INCLUDE_DIRECTORIES ${headers})

add_library(utf8proc STATIC ${HARRIER_SOURCES}/utf8proc/utf8proc.c)
add_compile_definitions(UTF8PROC_STATIC)
set(HARRIER_UTF8PROC_HEADERS ${HARRIER_SOURCES}/utf8proc)
set(HARRIER_UTF8PROC_LIBRARY utf8proc)

add_subdirectory(${root} harrier)
add_subdirectory(${root}/src/text text)
add_subdirectory(${root}/src/scene scene)

add_executable(golden ../main.cpp)
harrier_configure_target(golden)
target_link_libraries(golden PRIVATE harrier_scene)
