#include "ui/shell/notices.h"

#include <chrono>

#include <QBoxLayout>
#include <QTimer>
#include <QToolButton>

#include "ui/common/labels.h"
#include "ui/common/theme.h"

namespace immunoslide {

Notices::Notices(QWidget* parent) : QWidget(parent) {
    auto* strips = new QVBoxLayout(this);
    strips->setContentsMargins({});
    strips->setSpacing(0);
}

void Notices::showError(const QString& text) {
    addStrip("error", text);
}

void Notices::showInformation(const QString& text) {
    QFrame* strip = addStrip("information", text);
    QTimer::singleShot(std::chrono::seconds(10), strip, &QObject::deleteLater);
}

void Notices::clear() {
    qDeleteAll(findChildren<QFrame*>(Qt::FindDirectChildrenOnly));
}

QFrame* Notices::addStrip(const char* kind, const QString& text) {
    constexpr int mostStrips = 3;
    constexpr int longestText = 600;
    const QString shown = text.size() > longestText ? text.left(longestText) + u'…' : text;
    for (QFrame* strip : findChildren<QFrame*>(Qt::FindDirectChildrenOnly)) {
        if (strip->accessibleName() == shown) {
            delete strip;
        }
    }
    if (layout()->count() == mostStrips) {
        delete layout()->itemAt(0)->widget();
    }

    auto* strip = new QFrame;
    strip->setProperty("notice", kind);
    strip->setAccessibleName(shown);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(themeIcon(QStringLiteral("close")));
    dismiss->setText(tr("Dismiss"));
    dismiss->setToolTip(dismiss->text());
    connect(dismiss, &QToolButton::clicked, strip, &QObject::deleteLater);

    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(12, 3, 6, 3);
    row->addWidget(paragraph(Tone::Plain, shown), 1);
    row->addWidget(dismiss);
    layout()->addWidget(strip);
    return strip;
}

}  // namespace immunoslide
