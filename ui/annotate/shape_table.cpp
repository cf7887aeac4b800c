#include "ui/annotate/shape_table.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

#include <QAbstractTableModel>
#include <QScopedValueRollback>

#include "ui/annotate/shape_document.h"
#include "ui/annotate/shape_wording.h"
#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

enum ShapeColumn : std::uint8_t { Name, Rater, Size };

/// Beyond so many changes, listing afresh is quicker than following each.
constexpr std::size_t manyChanges = 64;

}  // namespace

class ShapeTable::Model : public QAbstractTableModel {
public:
    explicit Model(ShapeTable& table) : QAbstractTableModel(&table), editor_(table.editor_) {}

    [[nodiscard]] const std::vector<ShapeId>& ids() const { return ids_; }

    [[nodiscard]] ShapePtr shapeAt(int row) const {
        return editor_ && editor_->document() ? editor_->document()->find(ids_.at(static_cast<std::size_t>(row)))
                                              : nullptr;
    }

    /// Where the shape is, or would be.
    [[nodiscard]] int rowOf(ShapeId id) const {
        return static_cast<int>(std::ranges::lower_bound(ids_, id) - ids_.begin());
    }

    void list() {
        beginResetModel();
        ids_.clear();
        if (editor_ && editor_->document()) {
            for (const auto& [id, shape] : editor_->document()->shapes()) {
                if (editor_->isShown(*shape)) {
                    ids_.push_back(id);
                }
            }
        }
        endResetModel();
    }

    void follow(const ShapeChange& change) {
        const int row = rowOf(change.id);
        const bool listed = std::ranges::binary_search(ids_, change.id);
        const bool wanted = change.after && editor_->isShown(*change.after);
        if (listed && wanted) {
            Q_EMIT dataChanged(index(row, Name), index(row, Size));
        } else if (wanted) {
            beginInsertRows({}, row, row);
            ids_.insert(ids_.begin() + row, change.id);
            endInsertRows();
        } else if (listed) {
            beginRemoveRows({}, row, row);
            ids_.erase(ids_.begin() + row);
            endRemoveRows();
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(ids_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 3; }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
            return section == Name    ? shapeCount(ids_.size())
                   : section == Rater ? ShapeTable::tr("Rater")
                                      : ShapeTable::tr("Area");
        }
        return role == Qt::TextAlignmentRole ? cellAlignment(section == Rater ? Name : section) : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const ShapePtr shape = shapeAt(index.row());
        if (!shape) {
            return {};
        }
        switch (role) {
            case Qt::DisplayRole:
                return text(*shape, index.column());
            case Qt::ToolTipRole:
                return plainTooltip(text(*shape, index.column()));
            case Qt::TextAlignmentRole:
                return headerData(index.column(), Qt::Horizontal, role);
            case Qt::DecorationRole:
                return index.column() == Name ? swatch(shape->annotation.className) : QVariant();
            default:
                return {};
        }
    }

private:
    [[nodiscard]] QString text(const immunoslide::Shape& shape, int column) const {
        const Annotation& annotation = shape.annotation;
        if (column == Name) {
            return classLabel(annotation.className) +
                   (annotation.note.empty() ? QString() : factSeparator() + toQt(annotation.note).simplified());
        }
        return column == Rater ? toQt(annotation.author) : sizeText(shape, editor_->pixelSize());
    }

    [[nodiscard]] QVariant swatch(const std::string& className) const {
        QIcon& icon = swatches_[className];
        if (icon.isNull()) {
            icon = swatchIcon(classColor(className));
        }
        return icon;
    }

    const QPointer<AnnotationEditor>& editor_;
    /// Ascending.
    std::vector<ShapeId> ids_;
    mutable std::map<std::string, QIcon> swatches_;
};

ShapeTable::ShapeTable(QWidget* parent) : QTableView(parent), model_(new Model(*this)) {
    setObjectName("shapes");
    setAccessibleName(tr("Shapes"));
    setModel(model_);
    makeCompact(*this);
    setColumnWidth(Rater, fontMetrics().averageCharWidth() * 9);
    setColumnWidth(Size, fontMetrics().horizontalAdvance(QStringLiteral("0.000000 mm²0")));
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &ShapeTable::takeSelection);
    connect(this, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (const ShapePtr shape = model_->shapeAt(index.row())) {
            editor_->showArea(shape->bounds);
        }
    });
}

void ShapeTable::setEditor(AnnotationEditor* editor) {
    editor_ = editor;
    link_ = std::make_unique<QObject>();
    const auto list = [this] {
        model_->list();
        showSelection();
    };
    if (editor != nullptr) {
        connect(editor, &AnnotationEditor::reset, link_.get(), list);
        connect(editor, &AnnotationEditor::selectionChanged, link_.get(), [this] { showSelection(); });
        connect(editor, &AnnotationEditor::shapesChanged, link_.get(),
                [this, list](const std::vector<ShapeChange>& changes) {
                    if (changes.size() > manyChanges) {
                        list();
                        return;
                    }
                    // Qt would otherwise select the neighbour of a row that goes.
                    const QScopedValueRollback guard(syncing_, true);
                    for (const ShapeChange& change : changes) {
                        model_->follow(change);
                    }
                    Q_EMIT model_->headerDataChanged(Qt::Horizontal, Name, Name);
                    if (const ShapeChange& last = changes.back(); !last.before && editor_->isShown(*last.after)) {
                        scrollTo(model_->index(model_->rowOf(last.id), Name));
                    }
                });
    }
    list();
}

void ShapeTable::showSelection() {
    if (syncing_ || !editor_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    std::vector<int> rows;
    rows.reserve(editor_->selection().size());
    for (const ShapeId id : editor_->selection()) {
        rows.push_back(model_->rowOf(id));
    }
    std::ranges::sort(rows);
    QItemSelection selection;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto gap = std::adjacent_find(first, rows.end(), [](int row, int next) { return next != row + 1; });
        const auto last = gap == rows.end() ? gap - 1 : gap;
        selection.select(model_->index(*first, Name), model_->index(*last, Size));
        first = last + 1;
    }
    // Qt compares every old range with every new one, unless there is no old one.
    selectionModel()->reset();
    selectionModel()->select(selection, QItemSelectionModel::Select);
    if (!rows.empty()) {
        const QModelIndex newest = model_->index(model_->rowOf(editor_->selection().back()), Name);
        selectionModel()->setCurrentIndex(newest, QItemSelectionModel::NoUpdate);
    }
    viewport()->update();
}

void ShapeTable::takeSelection() {
    if (syncing_ || !editor_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    std::vector<ShapeId> picked;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        picked.insert(picked.end(), model_->ids().begin() + range.top(), model_->ids().begin() + range.bottom() + 1);
    }
    std::ranges::sort(picked);
    // Those that were already selected keep their order, which merging and subtracting go by.
    std::vector<ShapeId> ids = editor_->selection();
    std::erase_if(ids, [&](ShapeId id) { return !std::ranges::binary_search(picked, id); });
    ids.insert(ids.end(), picked.begin(), picked.end());
    editor_->select(std::move(ids));
}

}  // namespace immunoslide
