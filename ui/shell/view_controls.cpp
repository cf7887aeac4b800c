#include "ui/shell/view_controls.h"

#include <QBoxLayout>
#include <QSlider>
#include <QToolButton>

#include "ui/common/labels.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {
namespace {

QToolButton* buttonFor(QAction* action) {
    action->setToolTip(QStringLiteral("%1 (%2)").arg(action->text(), action->shortcut().toString()));
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

}  // namespace

ViewControls::ViewControls(SlideView& view, QWidget* parent) : QWidget(parent) {
    SlideMaps& maps = view.maps();
    QAction* zoomIn = addAction(QIcon(QStringLiteral(":/icons/zoom_in.svg")), tr("Zoom in"), &view, &SlideView::zoomIn);
    zoomIn->setShortcuts({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn});
    QAction* zoomOut =
        addAction(QIcon(QStringLiteral(":/icons/zoom_out.svg")), tr("Zoom out"), &view, &SlideView::zoomOut);
    zoomOut->setShortcuts({Qt::Key_Minus, QKeySequence::ZoomOut});
    QAction* fit = addAction(tr("Fit the slide"), Qt::Key_F, &view, &SlideView::fit);
    fit->setIconText(tr("Fit"));
    QAction* hideMaps = addAction(tr("Hide maps"), Qt::Key_H, &maps, &SlideMaps::setHidden);
    hideMaps->setCheckable(true);

    auto* opacity = new QSlider(Qt::Horizontal);
    opacity->setAccessibleName(tr("Opacity of the maps"));
    opacity->setRange(10, 100);
    opacity->setValue(qRound(100 * MapSettings().opacity));
    opacity->setFixedWidth(120);
    opacity->setFocusPolicy(Qt::TabFocus);
    connect(opacity, &QSlider::valueChanged, &maps, [&maps](int percent) {
        for (const ShownMap& map : maps.all()) {
            maps.setSettings(map.key.kind, {.opacity = percent / 100.0});
        }
    });

    QLabel* magnification = plainLabel(Tone::Strong);
    magnification->setAlignment(Qt::AlignCenter);
    magnification->setMinimumWidth(fontMetrics().horizontalAdvance(QStringLiteral("0.000%")));
    connect(&view, &SlideView::viewChanged, this, [=, &view] { magnification->setText(view.magnification()); });

    QLabel* opacityTitle = plainLabel(Tone::Plain, tr("Opacity"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 3, 8, 3);
    row->addWidget(opacityTitle);
    row->addWidget(opacity);
    row->addWidget(buttonFor(hideMaps));
    row->addStretch();
    row->addWidget(buttonFor(zoomOut));
    row->addWidget(magnification);
    row->addWidget(buttonFor(zoomIn));
    row->addWidget(buttonFor(fit));

    const auto followMaps = [=, &maps] {
        const bool any = !maps.all().empty();
        hideMaps->setChecked(maps.hidden());
        hideMaps->setEnabled(any);
        opacity->setEnabled(any && !maps.hidden());
        opacityTitle->setEnabled(opacity->isEnabled());
    };
    connect(&maps, &SlideMaps::listChanged, this, followMaps);
    followMaps();
}

}  // namespace immunoslide
