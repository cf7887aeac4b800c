#include "ui/wizard/wizard_page.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QRadioButton>
#include <QScrollArea>

#include "core/base/errors.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"

namespace immunoslide {

OptionCard::OptionCard(const QString& title, const QString& explanation) : button_(new QRadioButton(menuText(title))) {
    setProperty("card", true);
    button_->setStyleSheet(QStringLiteral("font-weight: 600"));
    button_->setAccessibleDescription(explanation);
    QLabel* text = paragraph(Tone::Faint, explanation);
    text->setTextInteractionFlags(Qt::NoTextInteraction);
    text->setIndent(20);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 10, 14, 10);
    column->setSpacing(2);
    column->addWidget(button_);
    column->addWidget(text);
}

void OptionCard::mousePressEvent(QMouseEvent* /*event*/) {
    button_->setFocus();
    button_->click();
}

QBoxLayout* layOutPage(QWidget& page, QWidget* headline) {
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins({});
    column->setSpacing(8);
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(body);
    auto* layout = new QVBoxLayout(&page);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(headline);
    layout->addWidget(scroll, 1);
    return column;
}

SettingsForm::SettingsForm() : rows_(new QFormLayout(this)) {
    rows_->setContentsMargins({});
    rows_->setVerticalSpacing(7);
}

void SettingsForm::addRow(const char* name, const QString& label, QWidget* field, const QString& hint) {
    const int em = fontMetrics().height();
    field->setObjectName(name);
    field->setAccessibleDescription(hint);
    if (!label.isEmpty()) {
        field->setAccessibleName(label);
    }
    field->setFixedWidth(22 * em);
    QLabel* caption = plainLabel(Tone::Plain, label);
    caption->setFixedSize(9 * em, field->sizeHint().height());
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(field);
    places_[field] = {rows_->rowCount(), paragraph(Tone::Faint, hint)};
    row->addWidget(hintOf(field), 1);
    rows_->addRow(caption, row);
}

void SettingsForm::showRow(QWidget* field, bool shown) {
    rows_->setRowVisible(places_.at(field).first, shown);
}

void refuse(const QString& reason) {
    throw InputError("{}", reason.toStdString());
}

}  // namespace immunoslide
