#include "ui/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPalette>

namespace immunoslide {

void applyTheme() {
    QApplication::setStyle(QStringLiteral("Fusion"));

    QPalette palette(QColor(0xf7f8fa), QColor(0xf7f8fa));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, QColor(inkColor));
        palette.setColor(QPalette::Disabled, role, QColor(0x9aa3b0));
    }
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::PlaceholderText, QColor(0x7b8594));
    palette.setColor(QPalette::Highlight, QColor(accentColor));
    palette.setColor(QPalette::Accent, QColor(accentColor));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    QApplication::setPalette(palette);

    if (QFile sheet(QStringLiteral(":/theme.qss")); sheet.open(QIODevice::ReadOnly)) {
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
    }
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/application.svg")));
}

}  // namespace immunoslide
