find_package(PkgConfig REQUIRED)
pkg_check_modules(HARRIER_DRAWING REQUIRED IMPORTED_TARGET cairo cgif lept)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(harrier_pictures STATIC ${sources})
harrier_configure_target(harrier_pictures)
harrier_require_exact_math(harrier_pictures)
harrier_compile_by_folder(harrier_pictures)
target_link_libraries(harrier_pictures PUBLIC harrier_scene PRIVATE PkgConfig::HARRIER_DRAWING)
