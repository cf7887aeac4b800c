#include "app/cli/application.h"

#include <clocale>
#include <memory>

#include <QFontDatabase>
#include <QGuiApplication>

#include "core/model/shipped_data.h"

namespace immunoslide {
namespace {

std::unique_ptr<QCoreApplication> instance;
int* argumentCount = nullptr;
char** arguments = nullptr;

template <typename Kind>
void start() {
    instance.reset();
    instance = std::make_unique<Kind>(*argumentCount, arguments);
    // Qt adopts the system's locale, under which "0.25" may not be a number.
    std::setlocale(LC_NUMERIC, "C");
}

}  // namespace

Application::Application(int& argc, char** argv) {
    argumentCount = &argc;
    arguments = argv;
    start<QCoreApplication>();
}

Application::~Application() {
    instance.reset();
}

void Application::startDrawing() {
    if (qobject_cast<QGuiApplication*>(instance.get()) == nullptr) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // A desktop's theme may want the display.
        qunsetenv("QT_QPA_PLATFORMTHEME");
        QGuiApplication::setDesktopSettingsAware(false);
        // The arguments were ours, and Qt would take "--platform" or "--session" among them for its own.
        *argumentCount = 1;
        start<QGuiApplication>();
        // Installed with the program, since a server may have no font at all.
        QFontDatabase::addApplicationFont(
            QString::fromStdU16String((shippedData() / "fonts/DejaVuSans.ttf").u16string()));
    }
}

}  // namespace immunoslide
