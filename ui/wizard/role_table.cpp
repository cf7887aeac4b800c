#include "ui/wizard/role_table.h"

#include <algorithm>

#include <QHeaderView>

#include "ui/common/qt_text.h"

namespace immunoslide {

RoleTable::RoleTable(std::function<void(std::size_t, const std::string&)> chosen) : chosen_(std::move(chosen)) {
    setObjectName("roles");
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    header()->setStretchLastSection(false);
}

void RoleTable::present(const QStringList& headings, std::vector<Row> rows) {
    // The user may have a list open.
    if (rows == rows_ && headings == headings_) {
        return;
    }
    rows_ = std::move(rows);
    headings_ = headings;
    clear();
    const int last = static_cast<int>(headings.size()) - 1;
    const int em = fontMetrics().height();
    setColumnCount(last + 1);
    setHeaderLabels(headings);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        auto* item = new QTreeWidgetItem(this, rows_[row].facts);
        for (int column = 0; column < last; ++column) {
            item->setToolTip(column, item->text(column).size() > 24 ? plainTooltip(item->text(column)) : QString());
        }
        auto* box = new ChoiceBox([this, row] { choose(row); });
        box->offer(rows_[row].options, rows_[row].chosen);
        box->setAccessibleName(headings.back());
        item->setSizeHint(last, {1, em + 14});
        setItemWidget(item, last, box);
    }
    header()->setSectionResizeMode(QHeaderView::Interactive);
    for (int column = 0; column < last; ++column) {
        resizeColumnToContents(column);
        setColumnWidth(column, std::min(columnWidth(column) + em, 11 * em));
    }
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
    setColumnWidth(last, 22 * em);
}

QItemSelectionModel::SelectionFlags RoleTable::selectionCommand(const QModelIndex& index, const QEvent* event) const {
    // With no event, a row's list took the focus, for which the view would deselect all other rows.
    return event == nullptr ? QItemSelectionModel::NoUpdate : QTreeWidget::selectionCommand(index, event);
}

ChoiceBox& RoleTable::boxOf(std::size_t row) const {
    return dynamic_cast<ChoiceBox&>(*itemWidget(topLevelItem(static_cast<int>(row)), columnCount() - 1));
}

void RoleTable::choose(std::size_t row) {
    const std::string value = boxOf(row).value();
    const auto isSelected = [this](std::size_t index) { return topLevelItem(static_cast<int>(index))->isSelected(); };
    for (std::size_t other = 0; other < rows_.size(); ++other) {
        if ((other == row || (isSelected(row) && isSelected(other))) &&
            std::ranges::contains(rows_[other].options, value, &ChoiceOption::value)) {
            rows_[other].chosen = value;
            boxOf(other).offer(rows_[other].options, value);
            chosen_(other, value);
        }
    }
}

}  // namespace immunoslide
