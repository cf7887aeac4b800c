#include "ui/shell/notices.h"

#include <algorithm>
#include <chrono>

#include <QBoxLayout>
#include <QTimer>
#include <QToolButton>

#include "ui/common/labels.h"
#include "ui/common/log.h"
#include "ui/common/theme.h"

namespace immunoslide {

Notices::Notices(QWidget* parent) : QWidget(parent) {
    auto* strips = new QVBoxLayout(this);
    strips->setContentsMargins({});
    strips->setSpacing(4);
    setFixedWidth(36 * fontMetrics().height());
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
        // Good news goes before an error that may not have been read.
        const auto strips = findChildren<QFrame*>(Qt::FindDirectChildrenOnly);
        const auto news =
            std::ranges::find_if(strips, [](const QFrame* old) { return old->property("notice") != "error"; });
        delete (news != strips.end() ? *news : strips.front());
    }

    qCDebug(windowLog).noquote() << kind << shown;
    auto* strip = new QFrame;
    strip->setProperty("notice", kind);
    strip->setAccessibleName(shown);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(themeIcon(QStringLiteral("close")));
    dismiss->setText(tr("Dismiss"));
    dismiss->setToolTip(dismiss->text());
    connect(dismiss, &QToolButton::clicked, strip, &QObject::deleteLater);

    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(12, 6, 6, 6);
    row->addWidget(paragraph(Tone::Plain, shown), 1);
    row->addWidget(dismiss);
    layout()->addWidget(strip);
    return strip;
}

}  // namespace immunoslide
