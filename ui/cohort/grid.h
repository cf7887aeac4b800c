#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include <QString>
#include <QTableView>

#include "core/base/progress.h"

namespace immunoslide {

enum class Look : std::uint8_t { Plain, Faint, Marked, Warning };

struct Cell {
    QString text;
    /// What it sorts and compares as.
    std::optional<double> number;
    Look look = Look::Plain;
    QString tip;
};

struct GridColumn {
    QString title;
    /// Called from any thread, so it owns what it reads.
    std::function<Cell(std::size_t row)> cell;
};

/// A table whose cells are worked out when they are looked at.
struct RowGrid {
    std::vector<GridColumn> columns;
    /// The rows that are shown, in order.
    std::vector<std::size_t> rows;
    /// Beside each row, if it is set.
    std::function<QString(std::size_t row)> label;

    void showAll(std::size_t count);
    /// Keeps the rows that have every word of `query` somewhere, in any letter case. A term such as age>=65 or
    /// "arm=Drug A" tests the column of that name instead.
    void filter(const QString& query, const Progress& progress);
    /// Numbers as numbers, then text with "P2" before "P10", and empty cells last either way.
    void sort(std::size_t column, Qt::SortOrder order);
};

class GridView : public QTableView {
public:
    explicit GridView(const char* name);

    /// Keeps the place, the selection and the columns' widths where the new grid allows it.
    void present(RowGrid grid);
    [[nodiscard]] const RowGrid& grid() const;
    /// The grid's rows that are selected.
    [[nodiscard]] std::vector<std::size_t> chosenRows() const;
    [[nodiscard]] std::size_t rowOf(const QModelIndex& index) const;

private:
    class Model;
    Model* model_;
};

}  // namespace immunoslide
