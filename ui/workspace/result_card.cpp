#include "ui/workspace/result_card.h"

#include <algorithm>
#include <set>
#include <utility>

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>
#include <QToolButton>

#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/signout/score_review.h"
#include "ui/signout/signout_wording.h"
#include "ui/viewer/map_style.h"
#include "ui/viewer/slide_maps.h"
#include "ui/workspace/result_wording.h"

namespace immunoslide {
namespace {

using FragmentLinks = std::vector<std::pair<QString, SlideRect>>;

/// With a `score`, its pieces under their numbers in the review: the few largest, and the largest of each group.
/// Without, the result's own groups.
FragmentLinks linksOf(const ResultWording& wording, const TpsScore* score) {
    FragmentLinks links;
    for (const Fragment& group : wording.fragments()) {
        links.emplace_back(wording.describe(group, links.size()), group.bounds);
    }
    if (score == nullptr || links.empty()) {
        return links;
    }
    constexpr std::size_t alwaysListed = 3;
    links.clear();
    std::set<int> groups;
    for (std::size_t index = 0; index < score->pieces.size(); ++index) {
        const TissuePiece& piece = score->pieces[index];
        if (!piece.specks && (groups.insert(piece.group).second || index < alwaysListed)) {
            QString text = wording.describe(piece.figures, index);
            if (piece.role != PieceRole::Unmarked) {
                text += factSeparator() + SignoutWording::roles().at(static_cast<int>(piece.role));
            }
            links.emplace_back(text, piece.figures.bounds);
        }
    }
    return links;
}

}  // namespace

ResultCard::ResultCard(Method method, SlideMaps& maps, QWidget* parent)
    : QFrame(parent),
      method_(method),
      maps_(maps),
      demo_(plainLabel(Tone::Badge, tr("demo model"))),
      headline_(paragraph(Tone::Headline)),
      standing_(paragraph(Tone::Faint)),
      measurements_(paragraph(Tone::Plain)),
      cautions_(paragraph(Tone::Warning)),
      provenance_(paragraph(Tone::Faint)),
      details_(new QPushButton(method == Method::Tps ? tr("Review and sign") : tr("Highest and lowest patches"))),
      fragments_(new QVBoxLayout) {
    setObjectName(toQt(nameOf(method)));
    setProperty("card", true);
    auto* title = new QHBoxLayout;
    title->addWidget(plainLabel(Tone::Section, ResultWording::titleOf(method)), 1);
    title->addWidget(demo_);
    fragments_->setSpacing(0);
    details_->setProperty("primary", method == Method::Tps);
    details_->setFocusPolicy(Qt::TabFocus);
    connect(details_, &QPushButton::clicked, this, &ResultCard::detailsRequested);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 9, 12, 10);
    layout->setSpacing(4);
    layout->addLayout(title);
    layout->addWidget(headline_);
    layout->addWidget(standing_);
    layout->addWidget(cautions_);
    layout->addLayout(fragments_);
    layout->addWidget(measurements_);
    layout->addWidget(details_);
    details_->hide();
    for (const LayerKind kind : {LayerKind::Aipco, LayerKind::GradCam, LayerKind::Regions, LayerKind::Cells,
                                 LayerKind::Tumor, LayerKind::Tissue}) {
        auto* box = new QCheckBox(MapStyle::titleOf(kind));
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this, [this, kind](bool on) {
            maps_.setVisible({.method = method_, .kind = kind}, on);
            Q_EMIT mapChosen();
        });
        layout->addWidget(box);
        switches_[kind] = box;
    }
    layout->addWidget(provenance_);

    connect(&maps_, &SlideMaps::listChanged, this, &ResultCard::refreshSwitches);
    refreshSwitches();
    showNothing();
}

void ResultCard::showNothing() {
    showOnlyText(ResultWording::purposeOf(method_));
}

void ResultCard::showWorking() {
    showOnlyText({});
    showText(headline_, tr("Working…"));
}

void ResultCard::showResult(const CountingResult& counting, const StudySlide& slide) {
    demo_->setVisible(counting.result->model.demo);
    showWording(ResultWording(counting, slide));
}

void ResultCard::showReview(const ScoreReview& review) {
    const CountingResult counting = CountingResult::of(review.stored());
    const ResultWording wording(counting, *review.slide());
    const bool isSigned = counting.stage == ScoreStage::Signed;
    demo_->setVisible(counting.result->model.demo);
    showWording(wording, isSigned ? QStringList() : SignoutWording::leftBehind(review));
    listFragments(isSigned ? FragmentLinks() : linksOf(wording, review.score()));
    QStringList lines{wording.method()};
    if (counting.stage != ScoreStage::Raw && !counting.stale) {
        lines << SignoutWording::origin(review);
    }
    showText(standing_, lines.join(u'\n'));
}

void ResultCard::offerDetails(bool offered) {
    details_->setVisible(offered);
}

void ResultCard::showWording(const ResultWording& wording, const QStringList& moreCautions) {
    showText(headline_, wording.headline());
    showText(cautions_, (wording.cautions() + moreCautions).join(u'\n'));
    showText(measurements_, wording.measurements().join(u'\n'));
    showText(provenance_, wording.provenance().join(u'\n'));
}

void ResultCard::showOnlyText(const QString& text) {
    demo_->hide();
    for (QLabel* label : {headline_, standing_, cautions_, measurements_}) {
        showText(label, {});
    }
    showText(provenance_, text);
    listFragments({});
}

void ResultCard::listFragments(const FragmentLinks& fragments) {
    QStringList texts;
    fragmentAreas_.clear();
    for (const auto& [text, area] : fragments) {
        texts << text;
        fragmentAreas_.push_back(area);
    }
    if (std::exchange(fragmentsListed_, texts) == texts) {
        return;
    }
    while (fragments_->count() > 0) {
        delete fragments_->itemAt(0)->widget();
    }
    for (std::size_t index = 0; std::cmp_less(index, texts.size()); ++index) {
        auto* link = new QToolButton;
        link->setText(texts[static_cast<qsizetype>(index)]);
        link->setToolTip(tr("Go to this fragment"));
        link->setProperty("link", true);
        connect(link, &QToolButton::clicked, this, [this, index] { Q_EMIT areaChosen(fragmentAreas_[index]); });
        fragments_->addWidget(link);
        link->show();
    }
}

void ResultCard::refreshSwitches() {
    const std::vector<ShownMap> maps = maps_.all();
    for (const auto& [kind, box] : switches_) {
        const MapKey key{.method = method_, .kind = kind};
        box->setVisible(std::ranges::contains(maps, key, &ShownMap::key));
        box->setChecked(maps_.isVisible(key));
    }
}

}  // namespace immunoslide
