#include "ui/common/labels.h"

#include <array>

#include <QEvent>
#include <QPainter>

#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

void makePlain(QLabel& label, Tone tone) {
    constexpr std::array names{"plain", "faint", "section", "strong", "headline", "warning", "badge"};
    label.setTextFormat(Qt::PlainText);
    label.setProperty("tone", names.at(static_cast<std::size_t>(tone)));
}

}  // namespace

QLabel* plainLabel(Tone tone, const QString& text) {
    auto* label = new QLabel;
    makePlain(*label, tone);
    label->setText(text);
    return label;
}

QLabel* paragraph(Tone tone, const QString& text) {
    QLabel* label = plainLabel(tone, text);
    label->setWordWrap(true);
    // One long word, such as a path, must not widen the window.
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

void showText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

ElidedLabel::ElidedLabel(Tone tone, Qt::TextElideMode mode) : mode_(mode) {
    makePlain(*this, tone);
    setMinimumWidth(1);
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        setToolTip(sizeHint().width() > width() ? plainTooltip(text()) : QString());
    }
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawText(contentsRect(), Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), mode_, contentsRect().width() + 1));
}

}  // namespace immunoslide
