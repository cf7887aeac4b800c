#include "ui/annotate/class_table.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <ranges>
#include <utility>

#include <QHeaderView>

#include "core/annotation/classes.h"
#include "core/annotation/region.h"
#include "ui/annotate/annotation_workspace.h"
#include "ui/annotate/shape_document.h"
#include "ui/annotate/shape_wording.h"
#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

enum ClassColumn : std::uint8_t { ClassName, Key, Area };

/// Only shapes whose boxes overlap need a union, which is the slow part.
double coveredArea(std::vector<ShapePtr> shapes) {
    std::ranges::sort(shapes, {}, [](const ShapePtr& shape) { return shape->bounds.x; });
    std::vector<bool> overlaps(shapes.size());
    double apart = 0;
    Polygons tangled;
    for (std::size_t one = 0; one < shapes.size(); ++one) {
        const SlideRect& box = shapes[one]->bounds;
        for (std::size_t other = one + 1; other < shapes.size() && shapes[other]->bounds.x < box.right(); ++other) {
            if (shapes[other]->bounds.y < box.bottom() && box.y < shapes[other]->bounds.bottom()) {
                overlaps[one] = true;
                overlaps[other] = true;
            }
        }
        if (const Polygons& polygons = shapes[one]->annotation.polygons; overlaps[one]) {
            tangled.insert(tangled.end(), polygons.begin(), polygons.end());
        } else {
            apart += shapes[one]->area;
        }
    }
    return apart + Region::of(tangled).area();
}

}  // namespace

ClassTable::ClassTable(QWidget* parent) : QTableWidget(0, 3, parent) {
    setObjectName("classes");
    setAccessibleName(tr("Classes"));
    makeCompact(*this);
    setSelectionMode(SingleSelection);
    setFocusPolicy(Qt::NoFocus);
    for (const int column : {ClassName, Key, Area}) {
        auto* heading = new QTableWidgetItem(column == ClassName ? tr("Class") : tr("Key"));
        heading->setData(Qt::TextAlignmentRole, cellAlignment(column));
        setHorizontalHeaderItem(column, heading);
    }
    setColumnWidth(Key, fontMetrics().horizontalAdvance(QStringLiteral("Alt+000")));
    setColumnWidth(Area, fontMetrics().horizontalAdvance(QStringLiteral("0.000000 mm²0")));
    connect(this, &QTableWidget::cellPressed, this, [this](int row) {
        const std::string name = names_.at(static_cast<std::size_t>(row));
        Q_EMIT chosen(name);
    });
    // Dragging along the rows would otherwise mark a class that is not the one drawn.
    connect(this, &QTableWidget::itemSelectionChanged, this, &ClassTable::markDrawingClass, Qt::QueuedConnection);
    pause_.setSingleShot(true);
    pause_.setInterval(30);
    connect(&pause_, &QTimer::timeout, this, &ClassTable::measure);
    forgetAreas();
}

void ClassTable::setEditor(AnnotationEditor* editor) {
    editor_ = editor;
    link_ = std::make_unique<QObject>();
    if (editor != nullptr) {
        const AnnotationWorkspace* workspace = &editor->workspace();
        connect(editor, &AnnotationEditor::reset, link_.get(), [this] { forgetAreas(); });
        connect(editor, &AnnotationEditor::shapesChanged, link_.get(),
                [this](const auto& changes) { follow(changes); });
        connect(workspace, &AnnotationWorkspace::classesChanged, link_.get(), [this] {
            names_.clear();
            list();
        });
        connect(workspace, &AnnotationWorkspace::settingsChanged, link_.get(), [this] { markDrawingClass(); });
    }
    forgetAreas();
}

std::string ClassTable::measuredRater() const {
    if (!editor_ || !editor_->document()) {
        return {};
    }
    for (const std::string& author : editor_->document()->authors()) {
        if (editor_->isRaterShown(author)) {
            return author;
        }
    }
    return {};
}

void ClassTable::forgetAreas() {
    ++version_;
    areas_.clear();
    outdated_.clear();
    rater_ = measuredRater();
    if (!rater_.empty()) {
        const auto keys = editor_->document()->classes() | std::views::keys;
        outdated_.insert(keys.begin(), keys.end());
        pause_.start();
    }
    const bool own = rater_.empty() || rater_ == editor_->document()->rater();
    horizontalHeaderItem(Area)->setText(own ? tr("Your area") : toQt(rater_));
    horizontalHeaderItem(Area)->setToolTip(plainTooltip(
        own ? tr("The area of your shapes. Overlaps count once. Hide your shapes to see another rater’s areas.")
            : tr("The area of the shapes by %1. Overlaps count once.").arg(toQt(rater_))));
    list();
}

void ClassTable::follow(const std::vector<ShapeChange>& changes) {
    if (measuredRater() != rater_) {
        forgetAreas();
        return;
    }
    for (const ShapeChange& change : changes) {
        for (const auto* shape : {change.before.get(), change.after.get()}) {
            if (shape != nullptr && shape->layer == ShapeLayer::Own && shape->annotation.author == rater_) {
                ++version_;
                outdated_.insert(shape->classKey);
            }
        }
    }
    pause_.start();
    list();
}

void ClassTable::list() {
    std::vector<std::string> names = editor_ ? editor_->workspace().classes() : std::vector<std::string>();
    const std::size_t keyed = names.size();
    if (editor_ && editor_->document()) {
        std::set<std::string> known;
        std::ranges::transform(names, std::inserter(known, known.end()), classKey);
        for (const auto& [key, tally] : editor_->document()->classes()) {
            if (!known.contains(key)) {
                names.push_back(tally.name);
            }
        }
    }
    if (names != names_) {
        names_ = std::move(names);
        setRowCount(static_cast<int>(names_.size()));
        for (std::size_t position = 0; position < names_.size(); ++position) {
            const int row = static_cast<int>(position);
            const QString label = classLabel(names_[position]);
            const QKeySequence key = position < keyed ? classShortcut(position) : QKeySequence();
            setItem(row, ClassName, new QTableWidgetItem(swatchIcon(classColor(names_[position])), label));
            item(row, ClassName)->setToolTip(plainTooltip(label));
            setItem(row, Key, new QTableWidgetItem(key.toString(QKeySequence::NativeText)));
            setItem(row, Area, new QTableWidgetItem);
            item(row, Key)->setData(Qt::TextAlignmentRole, cellAlignment(Key));
            item(row, Area)->setData(Qt::TextAlignmentRole, cellAlignment(Area));
        }
        markDrawingClass();
    }
    showAreas();
}

void ClassTable::showAreas() {
    for (int row = 0; editor_ && row < rowCount(); ++row) {
        const std::string key = classKey(names_[static_cast<std::size_t>(row)]);
        const auto area = areas_.find(key);
        const bool some = area != areas_.end() && area->second > 0;
        item(row, Area)->setText(outdated_.contains(key) ? QStringLiteral("…")
                                 : some                  ? areaText(area->second, editor_->pixelSize())
                                                         : QString());
    }
}

void ClassTable::markDrawingClass() {
    const auto found =
        editor_ ? std::ranges::find(names_, classKey(editor_->workspace().drawingClass()), classKey) : names_.end();
    if (found == names_.end()) {
        clearSelection();
    } else {
        setCurrentCell(static_cast<int>(found - names_.begin()), ClassName,
                       QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

void ClassTable::measure() {
    if (outdated_.empty() || !editor_ || !editor_->document() || std::exchange(measuring_, true)) {
        return;
    }
    std::map<std::string, std::vector<ShapePtr>> byClass;
    for (const std::string& key : outdated_) {
        byClass[key];
    }
    for (const ShapePtr& shape : editor_->document()->shapes() | std::views::values) {
        if (const auto group = byClass.find(shape->classKey);
            group != byClass.end() && shape->layer == ShapeLayer::Own && shape->annotation.author == rater_) {
            group->second.push_back(shape);
        }
    }
    worker_.run(
        [byClass = std::move(byClass)] {
            std::map<std::string, double> areas;
            for (const auto& [key, shapes] : byClass) {
                areas[key] = coveredArea(shapes);
            }
            return areas;
        },
        [this, version = version_](std::map<std::string, double> areas) {
            measuring_ = false;
            if (version != version_) {
                pause_.start();
                return;
            }
            areas.merge(areas_);
            areas_ = std::move(areas);
            outdated_.clear();
            showAreas();
        },
        [this](const QString& cause) {
            measuring_ = false;
            if (editor_) {
                Q_EMIT editor_->workspace().failed(tr("The classes’ areas could not be measured. %1").arg(cause));
            }
        });
}

}  // namespace immunoslide
