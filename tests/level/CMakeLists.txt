find_path(CLIPPER_INCLUDE polyclipping/clipper.hpp REQUIRED)
find_library(CLIPPER_LIBRARY polyclipping REQUIRED)
harrier_add_tests(level harrier::harrier ${CLIPPER_LIBRARY})
target_include_directories(level_tests SYSTEM PRIVATE ${CLIPPER_INCLUDE})
