file(GLOB sources CONFIGURE_DEPENDS *.cpp)

add_library(harrier_io ${sources})
add_library(harrier::io ALIAS harrier_io)
set_target_properties(harrier_io PROPERTIES EXPORT_NAME io)
harrier_configure_target(harrier_io)
harrier_require_exact_math(harrier_io)
target_link_libraries(harrier_io PUBLIC harrier::harrier)
