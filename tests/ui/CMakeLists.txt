add_library(ui_test_main STATIC main.cpp)
target_link_libraries(ui_test_main PUBLIC test_support ui_common Qt6::Test)

immunoslide_tests(viewer ui_viewer tissue_mosaic LittleCms ui_test_main)
add_executable(bench-viewer ../bench/viewer_bench.cpp)
target_link_libraries(bench-viewer PRIVATE ui_viewer tissue_mosaic test_support OpenSlide)
target_compile_definitions(bench-viewer PRIVATE IMMUNOSLIDE_CLI="$<TARGET_FILE:immunoslide-cli>")
immunoslide_tests(reads ui_review ui_test_main)
immunoslide_tests(annotate ui_annotate SqliteCpp ui_test_main)
add_executable(bench-annotate ../bench/annotate_bench.cpp)
target_link_libraries(bench-annotate PRIVATE ui_annotate test_support Qt6::Test)
immunoslide_tests(shell ui_shell ui_test_main)
add_dependencies(test-shell immunoslide-cli)

immunoslide_header_group(widget_test LIBRARIES Qt6::Widgets GTest::gtest GTest::gmock
    HEADERS <QApplication> <QLabel> <QPushButton> <gmock/gmock.h>)
immunoslide_use_headers(widget_test)
