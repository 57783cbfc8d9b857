# Reading and running scenes needs no level reader, so that it builds for other platforms with little else.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(harrier_scene STATIC ${sources} $<TARGET_OBJECTS:harrier_text>)
harrier_configure_target(harrier_scene)
harrier_require_exact_math(harrier_scene)
harrier_compile_by_folder(harrier_scene)
target_include_directories(harrier_scene PUBLIC ..)
target_include_directories(harrier_scene SYSTEM PRIVATE ${HARRIER_XXHASH})
target_link_libraries(harrier_scene PUBLIC harrier::harrier PRIVATE ${HARRIER_UTF8PROC_LIBRARY})
# g++ 12 sees an overlap in `"x" + std::string()` where there is none.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(harrier_scene PUBLIC -Wno-restrict)
endif()
