#include "ui/annotate/edit_strip.h"

#include <utility>

#include <QBoxLayout>
#include <QLineEdit>
#include <QSlider>
#include <QToolButton>

#include "ui/annotate/annotation_workspace.h"
#include "ui/annotate/shape_document.h"
#include "ui/annotate/shape_wording.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {

EditStrip::EditStrip(const QList<QAction*>& commands, QWidget* parent)
    : QWidget(parent),
      setting_(new QWidget),
      settingName_(plainLabel(Tone::Plain)),
      slider_(new QSlider(Qt::Horizontal)),
      settingValue_(plainLabel(Tone::Faint)),
      summary_(new ElidedLabel(Tone::Strong, Qt::ElideRight)),
      note_(new QLineEdit) {
    slider_->setFocusPolicy(Qt::TabFocus);
    settingValue_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 px").arg(200)));
    settingValue_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* settingRow = new QHBoxLayout(setting_);
    settingRow->setContentsMargins({});
    settingRow->addWidget(settingName_);
    settingRow->addWidget(slider_, 1);
    settingRow->addWidget(settingValue_);
    connect(slider_, &QSlider::valueChanged, this, [this](int value) {
        if (editor_ && editor_->tool() == DrawingTool::Wand) {
            editor_->workspace().setWandTolerance(value);
        } else if (editor_) {
            editor_->workspace().setBrushSize(value);
        }
    });

    summary_->setObjectName("selection");
    note_->setObjectName("note");
    note_->setAccessibleName(tr("Note"));
    note_->setPlaceholderText(tr("Note"));
    typingPause_.setSingleShot(true);
    typingPause_.setInterval(700);
    connect(note_, &QLineEdit::textEdited, &typingPause_, qOverload<>(&QTimer::start));
    connect(&typingPause_, &QTimer::timeout, this, &EditStrip::saveNote);
    connect(note_, &QLineEdit::editingFinished, this, &EditStrip::saveNote);
    connect(note_, &QLineEdit::returnPressed, this, [this] {
        if (editor_) {
            editor_->view().setFocus();
        }
    });

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    for (QAction* command : commands) {
        auto* button = new QToolButton;
        button->setDefaultAction(command);
        button->setIconSize({20, 20});
        button->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(button);
    }
    buttons->insertStretch(2);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 2, 8, 4);
    layout->setSpacing(4);
    layout->addWidget(summary_);
    layout->addWidget(note_);
    layout->addWidget(setting_);
    layout->addLayout(buttons);
    setEditor(nullptr);
}

void EditStrip::setEditor(AnnotationEditor* editor) {
    saveNote();
    editor_ = editor;
    link_ = std::make_unique<QObject>();
    const auto setting = [this] { showSetting(); };
    const auto selection = [this] { showSelection(); };
    if (editor != nullptr) {
        connect(&editor->view(), &SlideView::toolChanged, link_.get(), setting);
        connect(&editor->workspace(), &AnnotationWorkspace::settingsChanged, link_.get(), setting);
        connect(editor, &AnnotationEditor::reset, link_.get(), selection);
        connect(editor, &AnnotationEditor::shapesChanged, link_.get(), selection);
        connect(editor, &AnnotationEditor::selectionChanged, link_.get(), selection);
    }
    setting();
    selection();
}

void EditStrip::showSetting() {
    const std::optional<DrawingTool> tool = editor_ ? editor_->tool() : std::nullopt;
    const bool wand = tool == DrawingTool::Wand;
    setting_->setVisible(wand || tool == DrawingTool::Brush || tool == DrawingTool::Eraser);
    if (setting_->isHidden()) {
        return;
    }
    const ToolSetting setting = wand ? editor_->workspace().wandTolerance() : editor_->workspace().brushSize();
    const QSignalBlocker blocker(slider_);
    slider_->setRange(setting.least, setting.most);
    slider_->setValue(setting.value);
    settingName_->setText(wand ? tr("Tolerance") : tr("Size"));
    slider_->setAccessibleName(settingName_->text());
    settingValue_->setText(wand ? QString::number(setting.value) : tr("%1 px").arg(setting.value));
}

void EditStrip::showSelection() {
    const std::size_t count = editor_ ? editor_->selection().size() : 0;
    const ShapePtr only = count == 1 ? editor_->document()->find(editor_->selection().front()) : nullptr;
    if (!only || only->key != noteKey_) {
        if (note_->isModified()) {
            // That changes a shape, which brings us here again.
            saveNote();
            showSelection();
            return;
        }
        if (editor_ && note_->hasFocus()) {
            editor_->view().setFocus();
        }
    }
    noteKey_ = only ? only->key : std::string();
    noteDocument_ = only ? editor_->document() : nullptr;
    if (!only) {
        showText(summary_, count == 0 ? QString() : tr("%1 selected").arg(shapeCount(count)));
        note_->hide();
        return;
    }
    const Annotation& annotation = only->annotation;
    showText(summary_, QStringList{classLabel(annotation.className), sizeText(*only, editor_->pixelSize()),
                                   toQt(annotation.author)}
                           .join(factSeparator()));
    const bool own = editor_->canEdit(*only);
    note_->setReadOnly(!own);
    note_->setVisible(own || !annotation.note.empty());
    if (!note_->isModified() && note_->text() != toQt(annotation.note)) {
        note_->setText(toQt(annotation.note));
        note_->setCursorPosition(0);
    }
}

void EditStrip::saveNote() {
    typingPause_.stop();
    if (!note_->isModified()) {
        return;
    }
    note_->setModified(false);
    const std::shared_ptr<ShapeDocument> document = noteDocument_.lock();
    if (const ShapePtr shape = document ? document->find(noteKey_) : nullptr) {
        Annotation annotation = shape->annotation;
        annotation.note = note_->text().toStdString();
        document->edit(tr("Note"), {{.before = shape, .after = makeShape(std::move(annotation), shape->layer)}});
    }
}

}  // namespace immunoslide
