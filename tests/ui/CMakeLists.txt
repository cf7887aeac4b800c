immunoslide_tests(${CMAKE_CURRENT_SOURCE_DIR} ui_shell Qt6::Test)
add_dependencies(test-ui immunoslide-cli)
