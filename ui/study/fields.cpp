#include "ui/study/fields.h"

#include <algorithm>
#include <set>

#include <QAbstractItemView>
#include <QFormLayout>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QToolButton>

#include "core/base/errors.h"
#include "core/table/cell_value.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"

namespace immunoslide {

ChoiceBox::ChoiceBox(const Edited& edited) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    setFocusPolicy(Qt::StrongFocus);
    setMaxVisibleItems(20);
    // A plain list, which scrolls, however many columns a table has.
    setStyleSheet(QStringLiteral("QComboBox { combobox-popup: 0; }"));
    setItemDelegate(new QStyledItemDelegate(this));
    connect(this, &QComboBox::activated, this, [this, edited](int index) {
        chosen_ = options_.at(static_cast<std::size_t>(index)).value;
        edited();
    });
}

void ChoiceBox::setOptions(const std::vector<ChoiceOption>& options) {
    if (options != options_) {
        options_ = options;
        clear();
        for (const ChoiceOption& option : options) {
            addItem(option.label);
        }
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 50, 480));
    }
}

void ChoiceBox::offer(const std::vector<ChoiceOption>& options, const std::string& current) {
    setOptions(options);
    const auto found = std::ranges::find(options, current, &ChoiceOption::value);
    setCurrentIndex(found == options.end() ? -1 : static_cast<int>(found - options.begin()));
    if (chosen_) {
        chosen_ = current;
    }
}

void ChoiceBox::wheelEvent(QWheelEvent* event) {
    // Scrolling the column must not change the analysis.
    event->ignore();
}

TickBox::TickBox(QString none, Edited edited) : ChoiceBox([] {}), none_(std::move(none)), edited_(std::move(edited)) {
    view()->installEventFilter(this);
    view()->viewport()->installEventFilter(this);
}

void TickBox::offer(const std::vector<ChoiceOption>& options, const std::vector<std::string>& ticked) {
    setOptions(options);
    for (int row = 0; const ChoiceOption& option : options) {
        setItemData(row++, std::ranges::contains(ticked, option.value) ? Qt::Checked : Qt::Unchecked,
                    Qt::CheckStateRole);
    }
    update();
}

std::vector<std::string> TickBox::ticked() const {
    std::vector<std::string> values;
    for (int row = 0; const ChoiceOption& option : options_) {
        if (itemData(row++, Qt::CheckStateRole) == Qt::Checked) {
            values.push_back(option.value);
        }
    }
    return values;
}

void TickBox::toggle(int row) {
    if (row >= 0) {
        setItemData(row, itemData(row, Qt::CheckStateRole) == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                    Qt::CheckStateRole);
        touched_ = true;
        update();
        edited_();
    }
}

bool TickBox::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == view()->viewport() && (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick)) {
        toggle(view()->indexAt(static_cast<QMouseEvent*>(event)->position().toPoint()).row());
        return true;
    }
    if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space) {
        toggle(view()->currentIndex().row());
        return true;
    }
    return type == QEvent::MouseButtonRelease;
}

void TickBox::paintEvent(QPaintEvent* /*event*/) {
    QStringList labels;
    for (const std::string& value : ticked()) {
        labels << std::ranges::find(options_, value, &ChoiceOption::value)->label;
    }
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width();
    const QString text = labels.empty() ? none_ : labels.join(QStringLiteral(", "));
    const bool counted = labels.size() > 1 && fontMetrics().horizontalAdvance(text) > room;
    option.currentText = fontMetrics().elidedText(
        counted ? QStringLiteral("(%1) %2").arg(labels.size()).arg(text) : text, Qt::ElideRight, room);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

NumberField::NumberField(double low, double high, const Edited& edited) : low_(low), high_(high) {
    setMaxLength(200);
    connect(this, &QLineEdit::textEdited, this, edited);
}

std::optional<double> NumberField::number() const {
    const std::string typed = text().trimmed().toStdString();
    if (isHidden() || typed.empty()) {
        return std::nullopt;
    }
    const std::optional<double> value = parseNumber(typed);
    if (!value || *value < low_ || *value > high_ || mayGroupThousands(typed, usesDecimalComma() ? '.' : ',')) {
        throw InputError("{}", tr("%1: give one number from %2 to %3, with no mark between thousands.")
                                   .arg(accessibleName(), shownNumber(low_), shownNumber(high_))
                                   .toStdString());
    }
    return value;
}

std::vector<double> NumberField::numbers() const {
    static const QRegularExpression separators(QStringLiteral(R"([;\s]+|,(?=\s|$))"));
    std::set<double> values;
    for (const QString& word : (isHidden() ? QString() : text()).split(separators, Qt::SkipEmptyParts)) {
        // Where the comma is not the decimal mark, "1,25" could be one number or two.
        const bool unclear = usesDecimalComma() ? mayGroupThousands(word.toStdString(), '.') : word.contains(u',');
        const std::optional<double> value = unclear ? std::nullopt : parseNumber(word.toStdString());
        if (!value || *value < low_ || *value > high_) {
            throw InputError(
                "{}",
                tr("%1: “%2” is not a number that fits here. Write numbers with a space between them, as in %3 12.")
                    .arg(accessibleName(), word, shownNumber(0.5))
                    .toStdString());
        }
        values.insert(*value);
    }
    return {values.begin(), values.end()};
}

FieldForm::FieldForm() : rows_(new QFormLayout(this)) {
    rows_->setContentsMargins({});
    rows_->setHorizontalSpacing(6);
    rows_->setVerticalSpacing(5);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void FieldForm::addRow(const char* name, const QString& label, QWidget* field, const QString& help) {
    field->setObjectName(name);
    field->setToolTip(help.isEmpty() ? help : plainTooltip(help));
    if (label.isEmpty()) {
        rows_->addRow(field);
        return;
    }
    auto* caption = new ElidedLabel(Tone::Faint);
    caption->setText(label);
    // The same in every form, so that their fields line up.
    caption->setFixedSize(fontMetrics().horizontalAdvance(QStringLiteral("PD-L1 25–49%")) + 2,
                          field->sizeHint().height());
    field->setAccessibleName(label);
    rows_->addRow(caption, field);
}

FieldForm* FieldForm::addFold(const char* name, const QString& title) {
    auto* heading = add(name, {}, new QToolButton);
    FieldForm* folded = add("", {}, new FieldForm);
    heading->setText(title);
    heading->setProperty("link", true);
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setIconSize({10, 10});
    const auto fold = [this, heading, folded] {
        heading->setArrowType(folded->isHidden() ? Qt::DownArrow : Qt::RightArrow);
        showRow(folded, folded->isHidden());
    };
    heading->setArrowType(Qt::RightArrow);
    showRow(folded, false);
    connect(heading, &QToolButton::clicked, this, fold);
    return folded;
}

void FieldForm::showRow(QWidget* field, bool shown) {
    rows_->setRowVisible(field, shown);
}

void FieldForm::clear() {
    while (rows_->rowCount() > 0) {
        rows_->removeRow(0);
    }
}

}  // namespace immunoslide
