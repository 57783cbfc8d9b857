find_package(CLI11 2.1 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(harrier_program ${sources})
set_target_properties(harrier_program PROPERTIES OUTPUT_NAME harrier
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
harrier_configure_target(harrier_program)
harrier_require_exact_math(harrier_program)
harrier_compile_by_folder(harrier_program)
target_link_libraries(harrier_program PRIVATE harrier::io harrier_pictures CLI11::CLI11)
# CLI11 takes longer to optimize than to run.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
install(TARGETS harrier_program)
