#include "ui/annotate/annotation_actions.h"

#include <algorithm>
#include <array>
#include <utility>

#include <QActionGroup>
#include <QApplication>
#include <QInputDialog>
#include <QMenu>

#include "ui/annotate/annotation_workspace.h"
#include "ui/annotate/concordance_review.h"
#include "ui/annotate/shape_document.h"
#include "ui/annotate/shape_edits.h"
#include "ui/annotate/shape_wording.h"
#include "ui/common/theme.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {
namespace {

QUndoStack& historyOf(AnnotationEditor& editor) {
    return editor.document()->history(editor.layer());
}

bool draws(std::optional<DrawingTool> tool) {
    return tool && tool != DrawingTool::Pan && tool != DrawingTool::Select;
}

void selectAll(AnnotationEditor& editor) {
    std::vector<ShapeId> ids;
    for (const auto& [id, shape] : editor.document()->shapes()) {
        if (editor.canEdit(*shape)) {
            ids.push_back(id);
        }
    }
    editor.select(std::move(ids));
}

}  // namespace

template <typename Command>
QAction* AnnotationActions::make(const QString& text, const char* icon, const QKeySequence& key, Command command) {
    auto* action = new QAction(icon == nullptr ? QIcon() : themeIcon(QString::fromLatin1(icon)), text, this);
    action->setShortcut(key);
    action->installEventFilter(this);
    connect(action, &QAction::triggered, this, [this, command = std::move(command)] {
        if (editor_) {
            command(*editor_);
        }
    });
    return action;
}

AnnotationActions::AnnotationActions(QWidget* parent)
    : QObject(parent), parent_(parent), tools_(new QActionGroup(this)), classes_(new QMenu(tr("Class"), parent)) {
    makeTools();
    const auto travel = [](int direction) {
        return [direction](AnnotationEditor& editor) {
            editor.reveal();
            direction < 0 ? historyOf(editor).undo() : historyOf(editor).redo();
        };
    };
    const auto step = [this](int direction) {
        return [this, direction](AnnotationEditor& editor) {
            Q_EMIT concordanceWanted();
            editor.concordance().step(direction);
        };
    };
    const auto separator = [this] {
        auto* action = new QAction(this);
        action->setSeparator(true);
        return action;
    };
    undo_ = make(tr("Undo"), "undo", Qt::CTRL | Qt::Key_Z, travel(-1));
    redo_ = make(tr("Redo"), "redo", {}, travel(1));
    redo_->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    selectAll_ = make(tr("Select all my shapes"), nullptr, Qt::CTRL | Qt::Key_A, selectAll);
    delete_ = make(tr("Delete shapes"), "shape_delete", {}, deleteSelection);
    delete_->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    merge_ = make(tr("Merge"), "shape_merge", Qt::CTRL | Qt::Key_M, mergeSelection);
    subtract_ = make(tr("Subtract from the first selected"), "shape_subtract", Qt::CTRL | Qt::SHIFT | Qt::Key_M,
                     subtractSelection);
    fill_ = make(tr("Fill holes"), "shape_fill", {}, fillHoles);
    split_ = make(tr("Split into parts"), nullptr, {}, splitIntoParts);
    next_ = make(tr("Next conflict"), nullptr, Qt::Key_N, step(1));
    previous_ = make(tr("Previous conflict"), nullptr, Qt::SHIFT | Qt::Key_N, step(-1));
    menu_ = {undo_,  redo_,     separator(), selectAll_, delete_,     separator(), classes_->menuAction(),
             merge_, subtract_, fill_,       split_,     separator(), next_,       previous_};
    refresh();
}

void AnnotationActions::makeTools() {
    struct Entry {
        QString name;
        const char* icon;
        Qt::Key key;
    };
    const std::array<Entry, drawingToolCount> entries{{{tr("Pan"), "tool_pan", Qt::Key_Escape},
                                                       {tr("Select and reshape"), "tool_select", Qt::Key_V},
                                                       {tr("Polygon"), "tool_polygon", Qt::Key_P},
                                                       {tr("Freehand"), "tool_freehand", Qt::Key_D},
                                                       {tr("Brush"), "tool_brush", Qt::Key_B},
                                                       {tr("Eraser"), "tool_eraser", Qt::Key_X},
                                                       {tr("Rectangle"), "tool_rectangle", Qt::Key_R},
                                                       {tr("Ellipse"), "tool_ellipse", Qt::Key_E},
                                                       {tr("Point"), "tool_point", Qt::Key_T},
                                                       {tr("Wand"), "tool_wand", Qt::Key_W}}};
    tools_->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const Entry& entry : entries) {
        const auto tool = static_cast<DrawingTool>(tools_->actions().size());
        QAction* action = make(entry.name, entry.icon, entry.key, [this, tool](AnnotationEditor& editor) {
            editor.setTool(tool);
            editor.view().setFocus();
            refresh();
            if (tool != DrawingTool::Pan) {
                Q_EMIT drawingToolChosen();
            }
        });
        action->setCheckable(true);
        tools_->addAction(action);
    }
}

void AnnotationActions::setEditor(AnnotationEditor* editor) {
    link_ = std::make_unique<QObject>();
    if (view_) {
        view_->removeEventFilter(this);
        for (QAction* action : withKeys()) {
            view_->removeAction(action);
        }
    }
    editor_ = editor;
    view_ = editor == nullptr ? nullptr : &editor->view();
    if (editor != nullptr) {
        view_->installEventFilter(this);
        view_->addActions(withKeys());
        const auto refreshing = [this] { refresh(); };
        connect(view_, &SlideView::toolChanged, link_.get(), refreshing);
        connect(editor, &AnnotationEditor::reset, link_.get(), refreshing);
        connect(editor, &AnnotationEditor::selectionChanged, link_.get(), refreshing);
        connect(&editor->workspace(), &AnnotationWorkspace::historyChanged, link_.get(), refreshing);
        connect(editor, &AnnotationEditor::shapesChanged, link_.get(), refreshing);
        connect(editor, &AnnotationEditor::menuRequested, link_.get(), [this](QPoint at) { showMenu(at); });
        connect(&editor->workspace(), &AnnotationWorkspace::classesChanged, link_.get(), [this] { listClasses(); });
        listClasses();
    }
    refresh();
}

QList<QAction*> AnnotationActions::tools() const {
    return tools_->actions();
}

void AnnotationActions::chooseClass(const std::string& name) {
    if (!editor_) {
        return;
    }
    editor_->workspace().setDrawingClass(name);
    classifySelection(*editor_, name);
}

void AnnotationActions::askForNewClass() {
    auto* dialog = new QInputDialog(parent_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("New class"));
    dialog->setLabelText(tr("Name of the class, for every slide in this study:"));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& name) {
        if (editor_) {
            editor_->workspace().addClass(name.simplified().toStdString());
        }
    });
    dialog->open();
}

bool AnnotationActions::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Shortcut) {
        // A text field claims the keys that it types, but not Esc or the keys of a command that it lacks.
        const QWidget* focus = QApplication::focusWidget();
        return focus != nullptr && focus->testAttribute(Qt::WA_InputMethodEnabled) &&
               focus->inputMethodQuery(Qt::ImCursorPosition).isValid();
    }
    if (watched == view_ && (event->type() == QEvent::Show || event->type() == QEvent::Hide)) {
        refresh();
    }
    return false;
}

void AnnotationActions::listClasses() {
    qDeleteAll(classes_->actions());
    const std::vector<std::string>& names = editor_->workspace().classes();
    for (std::size_t position = 0; position < names.size(); ++position) {
        const std::string& name = names[position];
        QAction* action = make(buttonText(classLabel(name)), nullptr, classShortcut(position),
                               [this, name](AnnotationEditor& /*editor*/) { pressClassKey(name); });
        action->setIcon(swatchIcon(classColor(name)));
        classes_->addAction(action);
    }
    classes_->addSeparator();
    classes_->addAction(
        make(tr("New class…"), nullptr, {}, [this](AnnotationEditor& /*editor*/) { askForNewClass(); }));
}

void AnnotationActions::pressClassKey(const std::string& name) {
    if (editor_->concordance().currentIndex() && editor_->selection().empty() && !draws(editor_->tool())) {
        editor_->concordance().settle(name);
    } else {
        chooseClass(name);
    }
}

void AnnotationActions::showMenu(QPoint position) {
    auto* menu = new QMenu(parent_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions({classes_->menuAction(), merge_, subtract_, fill_, split_, delete_});
    menu->popup(position);
}

QList<QAction*> AnnotationActions::withKeys() const {
    return tools() + menu_;
}

void AnnotationActions::refresh() {
    // Keys must not change shapes that are out of sight.
    const bool inSight = editor_ && view_ && view_->isVisible();
    const bool loaded = inSight && editor_->document() && editor_->document()->loaded();
    const bool editable = loaded && editor_->canEdit();
    const std::optional<DrawingTool> tool = editor_ && view_ ? editor_->tool() : DrawingTool::Pan;
    const QList<QAction*> all = tools();
    for (qsizetype index = 0; index < all.size(); ++index) {
        const auto own = static_cast<DrawingTool>(index);
        all[index]->setChecked(own == tool);
        all[index]->setEnabled(own == DrawingTool::Pan ? inSight : own == DrawingTool::Select ? loaded : editable);
    }

    const QUndoStack* history = editable ? &historyOf(*editor_) : nullptr;
    undo_->setEnabled(history != nullptr && history->canUndo());
    redo_->setEnabled(history != nullptr && history->canRedo());
    undo_->setText(undo_->isEnabled() ? tr("Undo: %1").arg(history->undoText()) : tr("Undo"));
    redo_->setText(redo_->isEnabled() ? tr("Redo: %1").arg(history->redoText()) : tr("Redo"));

    const std::vector<ShapePtr> own = editable ? editor_->editableSelection() : std::vector<ShapePtr>();
    selectAll_->setEnabled(editable);
    classes_->menuAction()->setEnabled(editable);
    delete_->setEnabled(!own.empty());
    merge_->setEnabled(own.size() > 1);
    subtract_->setEnabled(!own.empty() && editor_->selection().size() > 1);
    fill_->setEnabled(std::ranges::any_of(own, hasHoles));
    split_->setEnabled(std::ranges::any_of(own, hasParts));
    const bool comparable = loaded && editor_->document()->raters().size() > 1;
    next_->setEnabled(comparable);
    previous_->setEnabled(comparable);
}

}  // namespace immunoslide
