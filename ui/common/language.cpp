#include "ui/common/language.h"

#include <array>
#include <clocale>

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QLocale>
#include <QTranslator>

#include "core/words/words.h"

namespace immunoslide {
namespace {

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        for (const QString& code : languages()) {
            if (QLocale(wanted).language() == QLocale(code).language() &&
                QLocale(wanted).script() == QLocale(code).script()) {
                return code;
            }
        }
    }
    return languages().front();
}

QString patternList() {
    QFile file(QStringLiteral(":/translations/patterns.txt"));
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

}  // namespace

QStringList languages() {
    return {QStringLiteral("en"), QStringLiteral("de"), QStringLiteral("zh_CN")};
}

QString languageName(const QString& code) {
    constexpr std::array names{u"English", u"Deutsch (von einem KI-Modell übersetzt)", u"简体中文（由 AI 模型翻译）"};
    return QString::fromUtf16(names.at(static_cast<std::size_t>(languages().indexOf(code))));
}

void useLanguage(const QString& code) {
    // Qt has adopted the system's, in which C libraries would read "0.25" as 0.
    std::setlocale(LC_NUMERIC, "C");

    const QString language = languages().contains(code) ? code : systemLanguage();
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    for (const char* catalogue : {"qtbase", "immunoslide"}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(QStringLiteral(":/translations/%1_%2.qm").arg(catalogue, language))) {
            QCoreApplication::installTranslator(translator);
        }
    }
    const bool asWritten = language == languages().front() && QLocale().decimalPoint() == u'.';
    usePatterns(asWritten ? QString() : patternList());
    // Without this, a system that is not Chinese may take the Japanese forms of characters.
    if (language == u"zh_CN") {
        QFontDatabase::setApplicationFallbackFontFamilies(
            QChar::Script_Han,
            {QStringLiteral("Noto Sans CJK SC"), QStringLiteral("Microsoft YaHei"), QStringLiteral("PingFang SC")});
    }
}

}  // namespace immunoslide
