#include "ui/annotate/annotation_panel.h"

#include <algorithm>

#include <QBoxLayout>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

#include "core/base/text.h"
#include "ui/annotate/annotation_actions.h"
#include "ui/annotate/annotation_exchange.h"
#include "ui/annotate/annotation_workspace.h"
#include "ui/annotate/class_table.h"
#include "ui/annotate/concordance_page.h"
#include "ui/annotate/edit_strip.h"
#include "ui/annotate/shape_document.h"
#include "ui/annotate/shape_table.h"
#include "ui/annotate/shape_wording.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"

namespace immunoslide {

AnnotationPanel::AnnotationPanel(QWidget* parent)
    : QWidget(parent),
      actions_(new AnnotationActions(this)),
      exchange_(new AnnotationExchange(this)),
      pages_(new QTabWidget),
      status_(new ElidedLabel(Tone::Faint, Qt::ElideRight)),
      classes_(new ClassTable),
      shapes_(new ShapeTable),
      concordance_(
          new ConcordancePage(actions_->previousConflict(), actions_->nextConflict(), exchange_->exportAgreedAction())),
      strip_(new EditStrip(actions_->buttons())) {
    pages_->addTab(makeDrawingPage(), tr("Draw"));
    pages_->addTab(concordance_, tr("Concordance"));
    pages_->tabBar()->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(pages_, 1);
    layout->addWidget(strip_);

    connect(pages_, &QTabWidget::currentChanged, this, &AnnotationPanel::refresh);
    connect(actions_, &AnnotationActions::drawingToolChosen, this, &AnnotationPanel::wanted);
    connect(actions_, &AnnotationActions::concordanceWanted, this, [this] {
        pages_->setCurrentWidget(concordance_);
        Q_EMIT wanted();
    });
    connect(classes_, &ClassTable::chosen, actions_, &AnnotationActions::chooseClass);
    connect(concordance_, &ConcordancePage::classChosen, actions_, &AnnotationActions::chooseClass);
    connect(exchange_, &AnnotationExchange::failed, this, &AnnotationPanel::failed);
    connect(exchange_, &AnnotationExchange::informed, this, &AnnotationPanel::informed);
    refresh();
}

AnnotationPanel::~AnnotationPanel() {
    // Its parts go one by one, and must no longer hear from the editor. This also saves a note that is being typed.
    pages_->disconnect(this);
    setEditor(nullptr);
}

QWidget* AnnotationPanel::makeDrawingPage() {
    raters_ = raterChooser([this] { return editor_->document()->authors(); },
                           [this](const std::string& rater) { return editor_->isRaterShown(rater); },
                           [this](const std::string& rater, bool shown) { editor_->setRaterShown(rater, shown); });
    raters_->setObjectName("shown");
    raters_->setToolTip(tr("Choose whose shapes are shown"));
    addClass_ = linkButton(tr("New class…"));
    connect(addClass_, &QToolButton::clicked, actions_, &AnnotationActions::askForNewClass);
    status_->setObjectName("status");

    const auto section = [](QWidget* beside, QWidget* link, QWidget* table) {
        auto* row = new QHBoxLayout;
        row->addWidget(beside, 1);
        row->addWidget(link);
        auto* widget = new QWidget;
        auto* layout = new QVBoxLayout(widget);
        layout->setContentsMargins(8, 4, 8, 4);
        layout->setSpacing(2);
        layout->addLayout(row);
        layout->addWidget(table, 1);
        return widget;
    };
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(section(status_, addClass_, classes_));
    splitter->addWidget(section(plainLabel(Tone::Faint, tr("On this slide")), raters_, shapes_));
    splitter->setStretchFactor(1, 1);
    // Room for the twelve standard classes.
    splitter->setSizes({classes_->fontMetrics().height() * 14 + 65, 1});
    return splitter;
}

void AnnotationPanel::setEditor(AnnotationEditor* editor) {
    if (editor == editor_ && editor != nullptr) {
        return;
    }
    DrawingTool tool = DrawingTool::Pan;
    if (editor_) {
        editor_->disconnect(this);
        editor_->select({});
        // So that the click which makes that view the active one again does not also draw in it.
        if (const std::optional<DrawingTool> own = editor_->tool()) {
            tool = *own;
            editor_->setTool(DrawingTool::Pan);
        }
    }
    editor_ = editor;
    if (editor != nullptr) {
        if (tool != DrawingTool::Pan) {
            editor->setTool(tool);
        }
        const AnnotationWorkspace* workspace = &editor->workspace();
        connect(workspace, &AnnotationWorkspace::failed, this, &AnnotationPanel::failed, Qt::UniqueConnection);
        connect(workspace, &AnnotationWorkspace::informed, this, &AnnotationPanel::informed, Qt::UniqueConnection);
        connect(editor, &AnnotationEditor::reset, this, &AnnotationPanel::refresh);
        connect(editor, &AnnotationEditor::shapesChanged, this, &AnnotationPanel::refresh);
        connect(editor, &QObject::destroyed, this, [this] { setEditor(nullptr); });
    }
    actions_->setEditor(editor);
    exchange_->setEditor(editor);
    classes_->setEditor(editor);
    shapes_->setEditor(editor);
    concordance_->setEditor(editor);
    strip_->setEditor(editor);
    refresh();
}

QList<QAction*> AnnotationPanel::toolActions() const {
    return actions_->tools();
}

QList<QAction*> AnnotationPanel::editActions() const {
    return actions_->menu();
}

QList<QAction*> AnnotationPanel::fileActions() const {
    return exchange_->actions();
}

bool AnnotationPanel::isAnnotationFile(const Path& path) {
    const std::string extension = folded(path.extension().string());
    return extension == ".geojson" || extension == ".json" || extension == ".xml" || extension == ".ndpa";
}

void AnnotationPanel::importFile(const Path& path) {
    exchange_->importFile(path);
}

void AnnotationPanel::refresh() {
    const ShapeDocument* document = editor_ ? editor_->document().get() : nullptr;
    if (document != nullptr && document->loaded()) {
        // With nobody to adjudicate between, what is drawn is the user's own.
        const bool adjudicating =
            pages_->currentWidget() == concordance_ && !document->blinded() && document->raters().size() > 1;
        editor_->setLayer(adjudicating ? ShapeLayer::Adjudication : ShapeLayer::Own);
    }
    const bool editable = document != nullptr && editor_->canEdit();
    if (document == nullptr) {
        status_->setText(tr("Open a slide to draw"));
    } else if (!document->loaded()) {
        status_->setText(document->problem().isEmpty() ? tr("Loading…") : document->problem());
    } else {
        status_->setText(editable ? tr("Drawing as %1").arg(toQt(document->rater())) : tr("The study is read-only"));
    }
    addClass_->setEnabled(editable);
    const std::vector<std::string> authors = document == nullptr ? std::vector<std::string>() : document->authors();
    const auto shown =
        std::ranges::count_if(authors, [this](const auto& rater) { return editor_->isRaterShown(rater); });
    raters_->setEnabled(!authors.empty());
    raters_->setText(shown == std::ssize(authors) ? tr("All raters ▾")
                                                  : tr("%1 of %2 raters ▾").arg(shown).arg(authors.size()));
}

}  // namespace immunoslide
