// The sections that change what the map says: drawn corrections and the cells' threshold.

#include <algorithm>
#include <cmath>
#include <utility>

#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

#include "core/spec/tps_text.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/common/theme.h"
#include "ui/signout/correction_tool.h"
#include "ui/signout/review_sections.h"
#include "ui/signout/score_review.h"
#include "ui/study/assay_choice.h"

namespace immunoslide {
namespace {

/// Of optical density. The slider ends at a membrane that is plainly brown, unless the threshold is higher still.
constexpr double stepsPerUnit = 200;
constexpr int usualSteps = 100;

struct Effect {
    QString name;
    RegionEdit edit;
};

std::vector<Effect> effectsFor(bool cells) {
    const auto making = [](const QString& name, RegionClass becomes) {
        return Effect{.name = name, .edit = {.kind = EditKind::Reclassify, .becomes = becomes}};
    };
    std::vector<Effect> effects{{.name = CorrectionBar::tr("Exclude"), .edit = {.kind = EditKind::Exclude}}};
    if (cells) {
        effects.insert(effects.end(),
                       {{.name = CorrectionBar::tr("Count as tumour"), .edit = {.kind = EditKind::CountAsTumor}},
                        making(CorrectionBar::tr("Make positive"), RegionClass::TumorPositive),
                        making(CorrectionBar::tr("Make negative"), RegionClass::TumorNegative),
                        making(CorrectionBar::tr("Make lymphocytes"), RegionClass::LymphocytesNegative),
                        making(CorrectionBar::tr("Make stroma"), RegionClass::Stroma)});
        return effects;
    }
    for (int index = 0; index < regionClassCount; ++index) {
        const auto becomes = static_cast<RegionClass>(index);
        effects.push_back(making(CorrectionBar::tr("Make %1").arg(shownText(nameOf(becomes), Phrase::Stock)), becomes));
    }
    return effects;
}

QToolButton* iconButton(const char* name, const QString& title, const QKeySequence& key) {
    QToolButton* button = reviewLink(name);
    button->setIcon(themeIcon(QString::fromLatin1(name)));
    button->setIconSize({18, 18});
    button->setAccessibleName(title);
    button->setToolTip(QStringLiteral("%1 (%2)").arg(title, key.toString(QKeySequence::NativeText)));
    return button;
}

}  // namespace

CorrectionBar::CorrectionBar(ScoreReview& review)
    : review_(review),
      tool_(new CorrectionTool(review, this)),
      effect_(new SteadyComboBox),
      draw_(new QPushButton(themeIcon(QStringLiteral("tool_freehand")), tr("Draw"))),
      undo_(iconButton("undo", tr("Undo the last correction"), Qt::CTRL | Qt::Key_Z)),
      redo_(iconButton("redo", tr("Redo the correction"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z)),
      summary_(paragraph(Tone::Faint)),
      clear_(reviewLink("clearCorrections", tr("Remove all corrections"))),
      carryOver_(reviewLink("carryOver", tr("Apply the earlier run’s corrections"))) {
    effect_->setObjectName("effect");
    effect_->setAccessibleName(tr("What a drawn region does"));
    draw_->setCheckable(true);
    draw_->setFocusPolicy(Qt::TabFocus);
    draw_->setToolTip(tr("Draw around a region on the slide"));
    auto* drawing = new QHBoxLayout;
    drawing->setSpacing(6);
    drawing->addWidget(effect_, 1);
    drawing->addWidget(draw_);
    auto* history = new QHBoxLayout;
    history->addWidget(summary_, 1);
    history->addWidget(undo_, 0, Qt::AlignTop);
    history->addWidget(redo_, 0, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addLayout(drawing);
    layout->addLayout(history);
    layout->addWidget(clear_);
    layout->addWidget(carryOver_);

    connect(effect_, &QComboBox::activated, this, [this] { setDrawing(true); });
    connect(draw_, &QPushButton::clicked, this, &CorrectionBar::setDrawing);
    connect(undo_, &QToolButton::clicked, &review, &ScoreReview::undo);
    connect(redo_, &QToolButton::clicked, &review, &ScoreReview::redo);
    connect(clear_, &QToolButton::clicked, this, [this] { review_.edit({}); });
    connect(carryOver_, &QToolButton::clicked, this,
            [this] { review_.edit(review_.withEarlierCorrections().value_or(review_.corrections())); });
    connect(&review.view(), &SlideView::toolChanged, draw_,
            [this] { draw_->setChecked(review_.view().tool() == tool_); });
    connect(&review, &ScoreReview::changed, this, &CorrectionBar::refresh);
    refresh();
}

void CorrectionBar::hideEvent(QHideEvent* /*event*/) {
    setDrawing(false);
}

void CorrectionBar::setDrawing(bool drawing) {
    SlideView& view = review_.view();
    if (drawing) {
        const Effect effect = effectsFor(review_.countsCells()).at(static_cast<std::size_t>(effect_->currentIndex()));
        tool_->setEffect(effect.edit, effect.name);
        view.setTool(tool_);
        view.setFocus();
    } else if (view.tool() == tool_) {
        view.setTool(nullptr);
    }
}

void CorrectionBar::refresh() {
    if (const bool cells = review_.countsCells(); std::exchange(listedForCells_, cells) != cells) {
        effect_->clear();
        for (const Effect& effect : effectsFor(cells)) {
            effect_->addItem(effect.name);
        }
    }
    const bool editable = review_.canEdit();
    if (!editable) {
        setDrawing(false);
    }
    effect_->setEnabled(editable);
    draw_->setEnabled(editable);
    undo_->setEnabled(review_.canUndo());
    redo_->setEnabled(review_.canRedo());
    const Corrections& corrections = review_.corrections();
    summary_->setText(corrections.empty() ? tr("No corrections")
                                          : tr("So far: %1").arg(shownText(describe(corrections))));
    clear_->setVisible(editable && !corrections.empty());
    carryOver_->setVisible(review_.withEarlierCorrections().has_value());
}

ThresholdSlider::ThresholdSlider(ScoreReview& review)
    : review_(review),
      label_(new ElidedLabel(Tone::Plain, Qt::ElideRight)),
      reset_(reviewLink("resetThreshold", tr("Reset"))),
      slider_(new QSlider(Qt::Horizontal)) {
    slider_->setObjectName("cellThreshold");
    slider_->setAccessibleName(tr("Threshold for a positive cell"));
    slider_->setToolTip(tr("A tumour cell is positive from this optical density of DAB in its membrane"));
    slider_->setRange(1, usualSteps);
    slider_->setPageStep(5);
    slider_->setFocusPolicy(Qt::TabFocus);
    slider_->installEventFilter(this);
    // Or the slider would move from under the hand as the link comes and goes.
    QSizePolicy policy = reset_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    reset_->setSizePolicy(policy);
    auto* title = new QHBoxLayout;
    title->addWidget(label_, 1);
    title->addWidget(reset_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(title);
    layout->addWidget(slider_);

    connect(slider_, &QSlider::valueChanged, this, &ThresholdSlider::apply);
    connect(slider_, &QSlider::sliderReleased, this, &ThresholdSlider::apply);
    connect(reset_, &QToolButton::clicked, this, [this] {
        Corrections corrections = review_.corrections();
        corrections.threshold.reset();
        review_.edit(corrections);
    });
    connect(&review, &ScoreReview::changed, this, &ThresholdSlider::refresh);
    refresh();
}

bool ThresholdSlider::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Scrolling down the panel must not change a score.
    if (event->type() == QEvent::Wheel) {
        event->ignore();
        return true;
    }
    return false;
}

double ThresholdSlider::assaysThreshold() const {
    return review_.corrections().assay.value_or(assayOf(*review_.stored().raw)).threshold;
}

void ThresholdSlider::apply() {
    if (!review_.canEdit()) {
        return;
    }
    Corrections corrections = review_.corrections();
    const bool usual = slider_->value() == std::lround(assaysThreshold() * stepsPerUnit);
    corrections.threshold = usual ? std::nullopt : std::optional(slider_->value() / stepsPerUnit);
    if (slider_->isSliderDown()) {
        review_.preview(corrections);
    } else {
        review_.edit(corrections);
    }
}

void ThresholdSlider::refresh() {
    setEnabled(review_.canEdit());
    if (review_.score() == nullptr) {
        return;
    }
    const double threshold = review_.corrections().threshold.value_or(assaysThreshold());
    label_->setText(tr("Positive from %1 OD of DAB").arg(shownNumber(threshold, 'g', 3)));
    reset_->setVisible(review_.corrections().threshold.has_value());
    const QSignalBlocker quiet(slider_);
    const auto steps = static_cast<int>(std::lround(threshold * stepsPerUnit));
    slider_->setMaximum(std::max(slider_->maximum(), steps));
    slider_->setValue(steps);
}

}  // namespace immunoslide
