#include <QApplication>
#include <QLocale>

#include "tests/support/test_files.h"
#include "ui/common/theme.h"

int main(int argc, char** argv) {
    // The user's own settings and studies are never touched.
    const immunoslide::testing::ScratchFolder home;
    qputenv("XDG_CONFIG_HOME", (home / "settings").string());
    qputenv("XDG_DATA_HOME", (home / "data").string());
    qputenv("IMMUNOSLIDE_FEATURES", (home / "features").string());
    qputenv("QT_QPA_PLATFORM", "offscreen");

    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("ImmunoSlide tests"));
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    // Tests read English numbers off the screen, except those in language/.
    QLocale::setDefault(QLocale::English);
    immunoslide::applyTheme();
    return RUN_ALL_TESTS();
}
