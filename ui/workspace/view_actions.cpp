#include "ui/workspace/view_actions.h"

#include <QAction>
#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

#include "core/words/words.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/viewer/ruler_tool.h"
#include "ui/viewer/shape_overlay.h"
#include "ui/viewer/slide_view.h"
#include "ui/workspace/pane_pair.h"

namespace immunoslide {
namespace {

constexpr double degreesPerStep = 15;

QToolButton* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize({18, 18});
    return button;
}

}  // namespace

ViewActions::ViewActions(PanePair& panes, QObject* parent) : QObject(parent), panes_(panes) {
    zoomIn_ = add("zoom_in", tr("Zoom in"), {}, [this](bool) { view().zoomIn(); });
    zoomIn_->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn});
    zoomOut_ = add("zoom_out", tr("Zoom out"), {}, [this](bool) { view().zoomOut(); });
    zoomOut_->setShortcuts({Qt::Key_Minus, QKeySequence::ZoomOut});
    fit_ = add("fit", tr("Fit the slide"), Qt::Key_F, [this](bool) { view().fit(); });
    for (const auto& [power, key] : std::map<int, Qt::Key>{
             {2, Qt::Key_F1}, {4, Qt::Key_F2}, {10, Qt::Key_F3}, {20, Qt::Key_F4}, {40, Qt::Key_F5}}) {
        powers_ << add(nullptr, tr("%1×").arg(shownNumber(power)), key,
                       [this, power](bool) { view().setMagnification(power); });
    }
    rotateLeft_ =
        add("rotate_left", tr("Rotate left"), Qt::Key_Comma, [this](bool) { view().rotateBy(-degreesPerStep); });
    rotateRight_ =
        add("rotate_right", tr("Rotate right"), Qt::Key_Period, [this](bool) { view().rotateBy(degreesPerStep); });
    upright_ = add(nullptr, tr("Upright"), Qt::Key_U, [this](bool) { view().setRotation(0); });

    hide_ = add("hide_layers", tr("Hide all layers"), Qt::Key_H, [this](bool on) {
        for (const SlidePane* pane : panes_.panes()) {
            pane->view().maps().setHidden(on);
        }
    });
    outline_ = add("outline_layers", tr("Outlines only"), Qt::Key_O, [this](bool on) { setOutlined(on); });
    ruler_ = add("ruler", tr("Ruler"), Qt::Key_M, [this](bool on) { view().setTool(on ? rulers_[&view()] : nullptr); });
    sideBySide_ =
        add("side_by_side", tr("Side by side"), Qt::CTRL | Qt::Key_D, [this](bool on) { panes_.setSideBySide(on); });
    link_ = add("link_views", tr("Link the two slides"), Qt::Key_K, [this](bool on) { panes_.setLinked(on); });
    link_->setIconText(tr("Link"));
    link_->setToolTip(tr("Line the two slides up, then link them: they keep their offset and rotation"));
    for (QAction* action : {hide_, outline_, ruler_, sideBySide_, link_}) {
        action->setCheckable(true);
    }

    connect(&panes_, &PanePair::changed, this, [this] {
        // The ruler goes with the active pane, as the drawing tools do.
        if (SlideView& other = panes_.other().view(); other.tool() == rulers_[&other]) {
            other.setTool(nullptr);
            view().setTool(rulers_[&view()]);
        }
        refresh();
    });
    for (const SlidePane* pane : panes_.panes()) {
        SlideView& each = pane->view();
        rulers_[&each] = new RulerTool(each);
        connect(&each, &SlideView::toolChanged, this, &ViewActions::refresh);
        connect(&each.maps(), &SlideMaps::listChanged, this, &ViewActions::refresh);
    }
    refresh();
}

SlideView& ViewActions::view() const {
    return panes_.active().view();
}

QAction* ViewActions::add(const char* icon, const QString& text, const QKeySequence& key,
                          const std::function<void(bool)>& run) {
    auto* action = new QAction(icon != nullptr ? themeIcon(icon) : QIcon(), text, this);
    action->setShortcut(key);
    connect(action, &QAction::triggered, this, run);
    needingSlide_ << action;
    return action;
}

void ViewActions::setOutlined(bool outlined) {
    for (const SlidePane* pane : panes_.panes()) {
        SlideMaps& maps = pane->view().maps();
        for (const LayerKind kind : layerKinds) {
            MapSettings settings = maps.settings(kind);
            settings.outlined = outlined;
            maps.setSettings(kind, settings);
        }
        for (ShapeOverlay* overlay : pane->view().overlays()) {
            overlay->setOutlined(outlined);
        }
    }
}

void ViewActions::refresh() {
    const bool shown = view().slide() != nullptr;
    for (QAction* action : std::as_const(needingSlide_)) {
        action->setEnabled(shown);
    }
    for (QAction* action : std::as_const(powers_)) {
        action->setEnabled(shown && view().pixelSize());
    }
    hide_->setChecked(view().maps().hidden());
    ruler_->setChecked(view().tool() == rulers_[&view()]);
    sideBySide_->setEnabled(shown || panes_.sideBySide());
    sideBySide_->setChecked(panes_.sideBySide());
    link_->setEnabled(panes_.canLink());
    link_->setChecked(panes_.linked());
    Q_EMIT refreshed();
}

void ViewActions::fill(QMenu& menu) const {
    menu.addActions({zoomIn_, zoomOut_, fit_});
    menu.addMenu(tr("Magnification"))->addActions(powers_);
    menu.addActions({rotateLeft_, rotateRight_, upright_});
    menu.addSeparator();
    menu.addActions({hide_, outline_, ruler_});
    menu.addSeparator();
    menu.addActions({sideBySide_, link_});
}

QWidget* ViewActions::buildStrip() {
    auto* position = new ElidedLabel(Tone::Faint, Qt::ElideRight);
    position->setObjectName("position");
    position->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* magnification = plainLabel(Tone::Strong);
    magnification->setAlignment(Qt::AlignCenter);
    magnification->setMinimumWidth(magnification->fontMetrics().horizontalAdvance(QStringLiteral("0.000%")));
    const auto showMagnification = [this, magnification] { magnification->setText(view().magnification()); };
    connect(this, &ViewActions::refreshed, magnification, showMagnification);
    for (const SlidePane* pane : panes_.panes()) {
        const SlideView* each = &pane->view();
        connect(each, &SlideView::viewChanged, magnification, showMagnification);
        connect(each, &SlideView::cursorMoved, position, [position, each] { position->setText(each->cursorText()); });
    }

    auto* strip = new QWidget;
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(10, 2, 6, 2);
    row->setSpacing(0);
    row->addWidget(position, 1);
    for (const QList<QAction*>& group : {{hide_, outline_}, {rotateLeft_, rotateRight_}, powers_}) {
        for (QAction* action : group) {
            QToolButton* button = buttonFor(action);
            button->setProperty("link", action->icon().isNull());
            row->addWidget(button);
        }
        row->addSpacing(12);
    }
    row->addWidget(buttonFor(zoomOut_));
    row->addWidget(magnification);
    row->addWidget(buttonFor(zoomIn_));
    row->addWidget(buttonFor(fit_));
    return strip;
}

}  // namespace immunoslide
