# Objects, not a library: harrier::io is installed as one file, and scenes also build without it.
find_package(nlohmann_json 3.10 REQUIRED)
find_path(HARRIER_FMT_HEADERS fmt/format.h REQUIRED)
find_path(HARRIER_UTF8PROC_HEADERS utf8proc.h REQUIRED)
find_library(HARRIER_UTF8PROC_LIBRARY utf8proc REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(harrier_text OBJECT ${sources})
harrier_configure_target(harrier_text)
harrier_require_exact_math(harrier_text)
harrier_compile_by_folder(harrier_text)
harrier_allow_in_plug_ins(harrier_text)
target_include_directories(harrier_text PRIVATE ..)
target_include_directories(harrier_text SYSTEM PRIVATE ${HARRIER_FMT_HEADERS} ${HARRIER_UTF8PROC_HEADERS})
target_link_libraries(harrier_text PRIVATE harrier::harrier nlohmann_json::nlohmann_json)
# g++ 12 sees an overlap in `"x" + std::string()` where there is none.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(harrier_text PRIVATE -Wno-restrict)
endif()
