#include <QCoreApplication>

#include "tests/support/test_files.h"

int main(int argc, char** argv) {
    // The user's own cache is neither read nor filled.
    const immunoslide::testing::ScratchFolder features;
    qputenv("IMMUNOSLIDE_FEATURES", features.path().string());

    ::testing::InitGoogleTest(&argc, argv);
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
