#include "ui/workspace/layer_panel.h"

#include <algorithm>
#include <functional>

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QSettings>
#include <QSlider>
#include <QToolButton>

#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/common/theme.h"
#include "ui/viewer/shape_overlay.h"
#include "ui/viewer/slide_view.h"
#include "ui/workspace/docks.h"
#include "ui/workspace/result_wording.h"

namespace immunoslide {
namespace {

QSlider* percentSlider(const char* name, const QString& title) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setAccessibleName(title);
    slider->setRange(0, 100);
    slider->setFocusPolicy(Qt::TabFocus);
    return slider;
}

}  // namespace

class LayerPanel::Row : public QFrame {
public:
    struct State {
        bool visible = false;
        MapSettings settings;
    };

    /// `kind` is nothing for shapes. `edited` is called only for what the user does.
    Row(std::optional<LayerKind> kind, const std::function<void(const State&)>& edited) : kind_(kind) {
        setProperty("card", true);
        exporter->setIcon(themeIcon(QStringLiteral("export_map")));
        exporter->setToolTip(LayerPanel::tr("Export this map as GeoJSON, CSV or TIFF"));

        for (QWidget* widget : std::initializer_list<QWidget*>{exporter, shown_, outlined_}) {
            widget->setFocusPolicy(Qt::TabFocus);
        }
        shown_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

        auto* grid = new QGridLayout(details_);
        grid->setContentsMargins(0, 0, 4, 6);
        grid->setVerticalSpacing(4);
        grid->addWidget(plainLabel(Tone::Faint, opacity_->accessibleName()), 0, 0);
        grid->addWidget(opacity_, 0, 1);
        QLabel* thresholdTitle = plainLabel(Tone::Faint, threshold_->accessibleName());
        grid->addWidget(thresholdTitle, 1, 0);
        grid->addWidget(threshold_, 1, 1);
        grid->addWidget(meaning_, 2, 1);
        grid->addWidget(outlined_, 3, 1);
        for (QWidget* widget : std::initializer_list<QWidget*>{thresholdTitle, threshold_}) {
            widget->setHidden(!kind || !MapStyle::hasThreshold(*kind));
        }

        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(10, 3, 4, 3);
        layout->setSpacing(2);
        layout->setColumnStretch(0, 1);
        layout->setRowMinimumHeight(0, exporter->sizeHint().height());
        layout->addWidget(shown_, 0, 0);
        layout->addWidget(exporter, 0, 1);
        layout->addWidget(details_, 1, 0, 1, 2);
        exporter->setHidden(!kind);
        outlined_->setHidden(kind == LayerKind::Cells);

        const auto edit = [this, edited] {
            State state = state_;
            state.visible = shown_->isChecked();
            state.settings.opacity = opacity_->value() / 100.0;
            state.settings.threshold = threshold_->value() / 100.0;
            state.settings.outlined = outlined_->isChecked();
            edited(state);
        };
        connect(shown_, &QCheckBox::clicked, this, edit);
        connect(outlined_, &QCheckBox::clicked, this, edit);
        connect(opacity_, &QSlider::valueChanged, this, edit);
        connect(threshold_, &QSlider::valueChanged, this, edit);
    }

    void present(const QString& title, const State& state) {
        state_ = state;
        const QSignalBlocker quietOpacity(opacity_);
        const QSignalBlocker quietThreshold(threshold_);
        setAccessibleName(title);
        shown_->setText(menuText(title));
        shown_->setChecked(state.visible);
        details_->setVisible(state.visible);
        opacity_->setValue(qRound(100 * state.settings.opacity));
        threshold_->setValue(qRound(100 * state.settings.threshold));
        outlined_->setChecked(state.settings.outlined);
        showText(meaning_, kind_ ? MapStyle::thresholdMeaning(*kind_, state.settings.threshold) : QString());
    }

    QToolButton* exporter = new QToolButton;

private:
    std::optional<LayerKind> kind_;
    State state_;
    QCheckBox* shown_ = new QCheckBox;
    QWidget* details_ = new QWidget;
    QSlider* opacity_ = percentSlider("opacity", LayerPanel::tr("Opacity"));
    QSlider* threshold_ = percentSlider("threshold", LayerPanel::tr("Threshold"));
    QLabel* meaning_ = paragraph(Tone::Faint);
    QCheckBox* outlined_ = new QCheckBox(LayerPanel::tr("Outline only"));
};

LayerPanel::LayerPanel(SlideView& view, QWidget* parent)
    : QScrollArea(parent),
      view_(view),
      note_(paragraph(Tone::Faint)),
      mapList_(new QVBoxLayout),
      overlayList_(new QVBoxLayout) {
    setAccessibleName(tr("Layers"));
    QVBoxLayout* column = scrollingColumn(*this);
    column->setSpacing(5);
    column->addWidget(note_);
    column->addLayout(mapList_);
    for (const Method method : {Method::Tumor, Method::Aipco, Method::Tps}) {
        mapList_->addWidget(headings_[method] = plainLabel(Tone::Section));
    }
    column->addSpacing(6);
    column->addLayout(overlayList_);
    column->addSpacing(6);
    column->addLayout(buildPaletteChoice());
    column->addStretch();

    connect(&view.maps(), &SlideMaps::listChanged, this, &LayerPanel::refresh);
    connect(&view.maps(), &SlideMaps::settingsChanged, this, &LayerPanel::refresh);
    connect(&view, &SlideView::overlaysChanged, this, &LayerPanel::listOverlays);
    listOverlays();
}

QLayout* LayerPanel::buildPaletteChoice() {
    static constexpr auto key = "papersPalette";
    auto* choice = new QComboBox;
    choice->setObjectName("palette");
    choice->setFocusPolicy(Qt::TabFocus);
    choice->addItems({MapStyle::nameOf(MapPalette::ColorBlindSafe), MapStyle::nameOf(MapPalette::Papers)});
    connect(choice, &QComboBox::currentIndexChanged, this, [this](int index) {
        view_.maps().setPalette(index == 0 ? MapPalette::ColorBlindSafe : MapPalette::Papers);
        QSettings().setValue(key, index != 0);
    });
    choice->setCurrentIndex(QSettings().value(key).toBool() ? 1 : 0);
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(Tone::Faint, tr("Map colours")));
    row->addWidget(choice, 1);
    return row;
}

void LayerPanel::addMapRow(MapKey key) {
    auto* row = new Row(key.kind, [this, key](const Row::State& state) {
        view_.maps().setSettings(key.kind, state.settings);
        view_.maps().setVisible(key, state.visible);
        Q_EMIT mapChosen();
    });
    row->setObjectName(toQt(std::format("{} {}", nameOf(key.method), nameOf(key.kind))));
    connect(row->exporter, &QToolButton::clicked, this, [this, key] { Q_EMIT exportRequested(key); });
    const auto place = mapRows_.emplace(key, row).first;
    const auto above = std::distance(mapRows_.lower_bound({.method = key.method}), place);
    mapList_->insertWidget(mapList_->indexOf(headings_[key.method]) + 1 + static_cast<int>(above), row);
}

void LayerPanel::listOverlays() {
    for (const auto& [overlay, row] : std::exchange(overlayRows_, {})) {
        delete row;
    }
    for (ShapeOverlay* overlay : view_.overlays()) {
        auto* row = new Row(std::nullopt, [overlay](const Row::State& state) {
            overlay->setOpacity(state.settings.opacity);
            overlay->setOutlined(state.settings.outlined);
            overlay->setVisible(state.visible);
        });
        const auto present = [row, overlay] {
            row->present(overlay->title(),
                         {.visible = overlay->isVisible(),
                          .settings = {.opacity = overlay->opacity(), .outlined = overlay->outlined()}});
        };
        connect(overlay, &ShapeOverlay::appearanceChanged, row, present);
        connect(overlay, &ShapeOverlay::legendChanged, row, present);
        connect(overlay, &ShapeOverlay::shapesChanged, row, [row, overlay] { row->setHidden(overlay->size() == 0); });
        overlayList_->addWidget(row);
        overlayRows_[overlay] = row;
        present();
        row->setHidden(overlay->size() == 0);
    }
    refresh();
}

void LayerPanel::refresh() {
    const SlideMaps& maps = view_.maps();
    const std::vector<ShownMap> all = maps.all();
    for (const ShownMap& map : all) {
        if (!mapRows_.contains(map.key)) {
            addMapRow(map.key);
        }
        Row& row = *mapRows_[map.key];
        row.present(MapStyle::titleOf(map.key.kind),
                    {.visible = maps.isVisible(map.key), .settings = maps.settings(map.key.kind)});
        row.exporter->setEnabled(!map.filling);
    }
    for (const auto& [key, row] : mapRows_) {
        row->setVisible(std::ranges::contains(all, key, &ShownMap::key));
    }
    for (const auto& [method, heading] : headings_) {
        const QString title = ResultWording::titleOf(method);
        heading->setText(maps.isDemo(method) ? tr("%1 · demo model").arg(title) : title);
        heading->setVisible(std::ranges::contains(all, method, [](const ShownMap& map) { return map.key.method; }));
    }
    showText(note_, maps.hidden() ? tr("All layers are hidden. Press H to show them.")
                    : all.empty() ? tr("There are no maps to show. Each analysis adds its own here.")
                                  : QString());
}

}  // namespace immunoslide
