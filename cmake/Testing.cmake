find_package(GTest REQUIRED)
include(GoogleTest)

function(harrier_configure_tests target)
  harrier_configure_target(${target})
  # Tests take longer to optimize than to run.
  target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Og>)
  target_link_libraries(${target} PRIVATE GTest::gtest_main)
endfunction()

# GoogleTest's header is parsed once for all tests. Only g++ goes on without it if a test's flags differ.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  file(CONFIGURE OUTPUT test_headers.cpp CONTENT "\n")
  add_library(harrier_test_headers OBJECT ${PROJECT_BINARY_DIR}/test_headers.cpp)
  harrier_configure_tests(harrier_test_headers)
  target_precompile_headers(harrier_test_headers PRIVATE <gtest/gtest.h> <filesystem> <fstream> <random> <span>)
endif()

# Makes the program `<name>_tests` from the current folder's sources, linked to the libraries that follow.
function(harrier_add_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  harrier_configure_tests(${name}_tests)
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(${name}_tests PRIVATE HARRIER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_tests PRIVATE ${ARGN})
  if(TARGET harrier_test_headers)
    target_precompile_headers(${name}_tests REUSE_FROM harrier_test_headers)
    target_compile_options(${name}_tests PRIVATE -Wno-error=invalid-pch)
  endif()
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()
