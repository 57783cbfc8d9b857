file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
add_custom_command(OUTPUT programs.cpp
  COMMAND ${CMAKE_COMMAND} "-Dpages=${pages}" -P ${CMAKE_CURRENT_SOURCE_DIR}/Extract.cmake
  DEPENDS ${pages} Extract.cmake
  COMMENT "Extracting the programs in the docs" VERBATIM)

# The programs run here, so that they can read the scenes by a relative path and write files harmlessly.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/scenes ${CMAKE_CURRENT_BINARY_DIR}/scenes SYMBOLIC RESULT ignored)

harrier_add_tests(docs harrier::io)
target_sources(docs_tests PRIVATE programs.cpp)

# Debian's own Python, since no other sees its python3-clang.
foreach(subject blocks pictures reference)
  add_test(NAME Docs.${subject} COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${subject}_test.py)
  set_tests_properties(Docs.${subject} PROPERTIES ENVIRONMENT
    "HARRIER_PROGRAM_FOLDER=$<TARGET_FILE_DIR:harrier_program>;PYTHONPATH=${PROJECT_SOURCE_DIR}/bindings/generator")
endforeach()
