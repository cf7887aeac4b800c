#include "ui/common/empty_state.h"

#include <QBoxLayout>
#include <QIcon>
#include <QPushButton>

#include "ui/common/labels.h"

namespace immunoslide {

EmptyState::EmptyState(const QString& iconPath, QWidget* parent)
    : QWidget(parent), title_(paragraph(Tone::Headline)), text_(paragraph(Tone::Faint)), buttons_(new QHBoxLayout) {
    QLabel* picture = plainLabel(Tone::Plain);
    picture->setPixmap(QIcon(iconPath).pixmap(64));
    text_->setMinimumWidth(420);
    buttons_->setAlignment(Qt::AlignCenter);

    auto* column = new QVBoxLayout;
    column->setSpacing(14);
    column->addStretch(2);
    for (QLabel* label : {picture, title_, text_}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addSpacing(4);
    column->addLayout(buttons_);
    column->addStretch(3);

    auto* row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addLayout(column, 2);
    row->addStretch(1);
}

void EmptyState::explain(const QString& title, const QString& text) {
    title_->setText(title);
    text_->setText(text);
}

QPushButton* EmptyState::addButton(const QString& text, bool primary) {
    auto* button = new QPushButton(text);
    button->setProperty("primary", primary);
    buttons_->addWidget(button);
    return button;
}

}  // namespace immunoslide
