#include <cstdio>

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>

#include "ui/common/language.h"
#include "ui/common/preferences.h"
#include "ui/common/qt_text.h"
#include "ui/common/theme.h"
#include "ui/shell/main_window.h"

using namespace immunoslide;

namespace {

constexpr int wrongUsage = 2;

/// Exits for --help and --version. Throws InputError.
Launch parseArguments() {
    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::tr("Views and scores whole-slide images. For research use only."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption demo(
        QStringLiteral("demo"),
        QApplication::tr("Opens the synthetic demo study, in FOLDER if one follows, and builds it."));
    parser.addOption(demo);
    parser.addPositionalArgument(QStringLiteral("files"),
                                 QApplication::tr("A study, or slides to add to the last one."),
                                 QStringLiteral("[STUDY | SLIDE... | --demo [FOLDER]]"));
    if (!parser.parse(QCoreApplication::arguments())) {
        throw InputError("{}", parser.errorText().toStdString());
    }
    parser.process(QCoreApplication::arguments());

    const QStringList files = parser.positionalArguments();
    if (!parser.isSet(demo)) {
        return launchOf(files);
    }
    if (files.size() > 1) {
        throw InputError("{}", QApplication::tr("--demo takes one folder at most.").toStdString());
    }
    return {.demoFolder = files.isEmpty() ? defaultDemoFolder() : toPath(files.front())};
}

}  // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("ImmunoSlide"));
    QApplication::setApplicationDisplayName(QApplication::applicationName());
    QApplication::setOrganizationName(QApplication::applicationName());
    QApplication::setApplicationVersion(QStringLiteral(IMMUNOSLIDE_VERSION));

    useLanguage(Preferences::load().language);

    Launch launch;
    try {
        launch = parseArguments();
    } catch (const InputError& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return wrongUsage;
    }

    applyTheme(Preferences::load().theme);
    MainWindow window(QDir(QApplication::applicationDirPath()).filePath(QStringLiteral("immunoslide-cli")));
    window.show();
    window.open(launch);
    return QApplication::exec();
}
