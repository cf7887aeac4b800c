#include "ui/cohort/grid.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include <QHeaderView>
#include <QRegularExpression>
#include <QScrollBar>

#include "core/table/cell_value.h"
#include "ui/common/qt_text.h"
#include "ui/common/theme.h"

namespace immunoslide {
namespace {

constexpr int widestColumn = 300;

using RowTest = std::function<bool(std::size_t row)>;

QString bare(const QString& name) {
    static const QRegularExpression extras(QStringLiteral(R"(\(.*\)|[\s_-])"));
    return name.toCaseFolded().remove(extras);
}

bool compares(const Cell& cell, const QString& relation, const QString& text, std::optional<double> number) {
    if (relation == u"=" || relation == u"!=") {
        const bool same = (number && cell.number == number) || cell.text.compare(text, Qt::CaseInsensitive) == 0;
        return same == (relation == u"=");
    }
    if (!number || !cell.number) {
        // "PD-L1<1" also means the category of that name.
        return cell.text == relation + text;
    }
    return *cell.number == *number ? relation.endsWith(u'=') : (*cell.number < *number) == relation.startsWith(u'<');
}

RowTest testFor(const std::vector<GridColumn>& columns, const QString& term) {
    static const QRegularExpression comparison(QStringLiteral("^(.+?)(<=|>=|!=|<|>|=)(.*)$"));
    const QRegularExpressionMatch parts = comparison.match(term);
    const auto named = std::ranges::find(columns, bare(parts.captured(1)),
                                         [](const GridColumn& column) { return bare(column.title); });
    if (parts.hasMatch() && named != columns.end()) {
        return [named, relation = parts.captured(2), text = parts.captured(3),
                number = parseNumber(parts.captured(3).toStdString())](std::size_t row) {
            return compares(named->cell(row), relation, text, number);
        };
    }
    return [&columns, term](std::size_t row) {
        return std::ranges::any_of(columns, [&](const GridColumn& column) {
            return column.cell(row).text.contains(term, Qt::CaseInsensitive);
        });
    };
}

/// Pads each run of digits, so that plain comparison orders them by value.
QString naturalKey(const QString& text) {
    QString key;
    for (qsizetype at = 0; at < text.size();) {
        qsizetype end = at;
        while (end < text.size() && text[end].isDigit()) {
            ++end;
        }
        key += end > at ? text.mid(at, end - at).rightJustified(12, u'0') : text[at].toCaseFolded();
        at = std::max(end, at + 1);
    }
    return key;
}

QStringList titlesOf(const RowGrid& grid) {
    QStringList titles;
    for (const GridColumn& column : grid.columns) {
        titles << column.title;
    }
    return titles;
}

}  // namespace

void RowGrid::showAll(std::size_t count) {
    rows.resize(count);
    std::ranges::iota(rows, 0UZ);
}

void RowGrid::filter(const QString& query, const Progress& progress) {
    static const QRegularExpression spacedRelation(QStringLiteral(R"(\s*(<=|>=|!=|<|>|=)\s*)"));
    static const QRegularExpression term(QStringLiteral(R"((?:"[^"]*"?|[^\s"])+)"));
    for (const QRegularExpressionMatch& match :
         term.globalMatch(QString(query).replace(spacedRelation, QStringLiteral("\\1")))) {
        const RowTest test = testFor(columns, match.captured().remove(u'"'));
        std::erase_if(rows, [&](std::size_t row) {
            progress.report({}, 0);
            return !test(row);
        });
    }
}

void RowGrid::sort(std::size_t column, Qt::SortOrder order) {
    struct Key {
        /// Numbers, text, nothing.
        int kind = 0;
        double number = 0;
        QString text;
        std::size_t row = 0;
    };
    std::vector<Key> keys;
    keys.reserve(rows.size());
    for (const std::size_t row : rows) {
        const Cell cell = columns.at(column).cell(row);
        keys.push_back(cell.number
                           ? Key{.number = *cell.number, .row = row}
                           : Key{.kind = cell.text.isEmpty() ? 2 : 1, .text = naturalKey(cell.text), .row = row});
    }
    std::ranges::stable_sort(keys, [order](const Key& first, const Key& second) {
        const Key& low = order == Qt::AscendingOrder ? first : second;
        const Key& high = order == Qt::AscendingOrder ? second : first;
        return std::tie(first.kind, low.number, low.text) < std::tie(second.kind, high.number, high.text);
    });
    std::ranges::transform(keys, rows.begin(), &Key::row);
}

class GridView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const RowGrid& grid() const { return grid_; }

    void replace(RowGrid grid) {
        if (grid.rows == grid_.rows && titlesOf(grid) == titlesOf(grid_) && !grid.rows.empty()) {
            grid_ = std::move(grid);
            Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        } else {
            beginResetModel();
            grid_ = std::move(grid);
            endResetModel();
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(grid_.rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(grid_.columns.size());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const auto at = static_cast<std::size_t>(section);
        if (orientation == Qt::Vertical) {
            return role == Qt::DisplayRole && grid_.label && at < grid_.rows.size() ? grid_.label(grid_.rows[at])
                                                                                    : QVariant();
        }
        if (at >= grid_.columns.size()) {
            return {};
        }
        if (role == Qt::ToolTipRole) {
            return plainTooltip(grid_.columns[at].title);
        }
        return role == Qt::DisplayRole ? grid_.columns[at].title : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const auto cell = [&] {
            return grid_.columns.at(static_cast<std::size_t>(index.column()))
                .cell(grid_.rows.at(static_cast<std::size_t>(index.row())));
        };
        switch (role) {
            case Qt::DisplayRole:
                return cell().text;
            case Qt::ToolTipRole: {
                const Cell shown = cell();
                const QString tip = shown.tip.isEmpty() && shown.text.size() > 30 ? shown.text : shown.tip;
                return tip.isEmpty() ? QVariant() : plainTooltip(tip);
            }
            case Qt::ForegroundRole:
                return colorOf(cell().look,
                               {{Look::Faint, themeColors().faintInk}, {Look::Warning, themeColors().warningInk}});
            case Qt::BackgroundRole:
                return colorOf(cell().look,
                               {{Look::Marked, themeColors().accentTint}, {Look::Warning, themeColors().warningTint}});
            default:
                return {};
        }
    }

private:
    static QVariant colorOf(Look look, std::initializer_list<std::pair<Look, QColor>> colors) {
        const auto* found = std::ranges::find(colors, look, &std::pair<Look, QColor>::first);
        return found == colors.end() ? QVariant() : found->second;
    }

    RowGrid grid_;
};

GridView::GridView(const char* name) : model_(new Model(this)) {
    setObjectName(name);
    setModel(model_);
    setSelectionBehavior(SelectRows);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setCornerButtonEnabled(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    verticalHeader()->setResizeContentsPrecision(40);
    verticalHeader()->hide();
    horizontalHeader()->setResizeContentsPrecision(40);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    // With highlighting off the header has no use for the selection, and it would scan every row of it to paint.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(model_, this));
}

void GridView::present(RowGrid grid) {
    const bool newColumns = titlesOf(grid) != titlesOf(model_->grid()) || model_->grid().rows.empty();
    const int across = horizontalScrollBar()->value();
    verticalHeader()->setVisible(static_cast<bool>(grid.label));
    model_->replace(std::move(grid));
    for (int column = 0; column < model_->columnCount({}); ++column) {
        const int needed = std::min(
            widestColumn, std::max(sizeHintForColumn(column) + 14, horizontalHeader()->sectionSizeHint(column)));
        // Scores arrive in columns that were empty.
        setColumnWidth(column, newColumns ? needed : std::max(needed, columnWidth(column)));
    }
    horizontalScrollBar()->setValue(across);
}

const RowGrid& GridView::grid() const {
    return model_->grid();
}

std::size_t GridView::rowOf(const QModelIndex& index) const {
    return grid().rows.at(static_cast<std::size_t>(index.row()));
}

std::vector<std::size_t> GridView::chosenRows() const {
    std::vector<std::size_t> chosen;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        chosen.insert(chosen.end(), grid().rows.begin() + range.top(), grid().rows.begin() + range.bottom() + 1);
    }
    std::ranges::sort(chosen);
    chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
    return chosen;
}

}  // namespace immunoslide
