#include "ui/workspace/results_panel.h"

#include <algorithm>
#include <utility>

#include <QBoxLayout>
#include <QScrollArea>
#include <QToolButton>

#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/signout/review_sections.h"
#include "ui/signout/score_review.h"
#include "ui/signout/signout_panel.h"
#include "ui/study/study_session.h"
#include "ui/viewer/shape_overlay.h"
#include "ui/viewer/slide_view.h"
#include "ui/workspace/docks.h"
#include "ui/workspace/patch_gallery.h"
#include "ui/workspace/result_card.h"
#include "ui/workspace/slide_pane.h"

namespace immunoslide {
namespace {

/// A shape's tint would hide the membranes, and with a drawing tool in hand a drag would outdate the score.
void makeReadyForReview(SlideView& view) {
    for (ShapeOverlay* overlay : view.overlays()) {
        overlay->setOutlined(true);
    }
    view.setTool(nullptr);
}

}  // namespace

ResultsPanel::ResultsPanel(const StudySession& session, SlidePane& pane, QWidget* parent)
    : QStackedWidget(parent),
      session_(session),
      pane_(pane),
      overview_(new QScrollArea),
      column_(scrollingColumn(*overview_)),
      withheld_(paragraph(Tone::Faint, tr("Model results are withheld while you are in a blinded round."))) {
    setAccessibleName(tr("Results"));
    buildCards();
    auto* sections = new QScrollArea;
    signout_ = new SignoutPanel(pane.review(), sections, *scrollingColumn(*sections));
    addDetails(Method::Aipco, tr("AIPCO patches"), new PatchGallery(pane.view()));
    addDetails(Method::Tps, tr("PD-L1 review"), signout_);

    connect(&pane, &SlidePane::changed, this, &ResultsPanel::refresh);
    connect(&pane.review(), &ScoreReview::changed, this, &ResultsPanel::refresh);
    connect(&pane, &SlidePane::followed, this, [this](Method method) {
        if (method == Method::Tps) {
            makeReadyForReview(pane_.view());
        }
        showDetails(wanted_ == method ? wanted_ : std::nullopt);
        overview_->ensureWidgetVisible(cards_[method]);
    });
    refresh();
}

void ResultsPanel::buildCards() {
    addWidget(overview_);
    column_->addWidget(withheld_);
    for (const auto& [method, analysis] : pane_.analyses()) {
        auto* card = new ResultCard(method, pane_.view().maps());
        connect(card, &ResultCard::mapChosen, &pane_, &SlidePane::keepChosenMap);
        connect(card, &ResultCard::areaChosen, &pane_.view(), &SlideView::showArea);
        connect(card, &ResultCard::detailsRequested, this, [this, method] { showDetails(method); });
        column_->addWidget(card);
        cards_[method] = card;
    }
    column_->addStretch();
}

void ResultsPanel::addDetails(Method method, const QString& title, QWidget* contents) {
    QToolButton* back = reviewLink("allResults", tr("All results"));
    back->setIcon(themeIcon(QStringLiteral("previous")));
    back->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(back, &QToolButton::clicked, this, [this] { showDetails(std::nullopt); });
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(4, 0, 12, 0);
    heading->addWidget(back);
    heading->addStretch();
    heading->addWidget(plainLabel(Tone::Section, title));
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(heading);
    layout->addWidget(contents, 1);
    addWidget(details_[method] = page);
}

bool ResultsPanel::hasDetails(Method method) const {
    if (method == Method::Tps) {
        const ScoreReview& review = pane_.review();
        return review.score() != nullptr || review.loading() || review.stored().signedScore != nullptr;
    }
    const auto [result, job] = pane_.analyses()[method];
    return method == Method::Aipco && job == nullptr && result != nullptr && result->status == Status::Ok &&
           !isStale(*result, *pane_.studySlide());
}

void ResultsPanel::showDetails(std::optional<Method> method) {
    if (std::exchange(wanted_, method) != method && method == Method::Tps) {
        makeReadyForReview(pane_.view());
    }
    refresh();
    // Nothing is reviewed without the map that it is about.
    if (const Result* result = method ? pane_.analyses()[*method].result : nullptr; result != nullptr) {
        SlideMaps& maps = pane_.view().maps();
        if (std::ranges::none_of(maps.shown(), [&](const ShownMap& map) { return map.key.method == method; })) {
            maps.showOnly(*method, result->tpsMethod.value_or(TpsMethod::RegionNetwork));
            maps.setHidden(false);
        }
    }
}

void ResultsPanel::refresh() {
    const bool blinded = session_.contents().blinded;
    const StudySlide* slide = pane_.studySlide();
    withheld_->setVisible(blinded);
    bool working = false;
    for (const auto& [method, analysis] : pane_.analyses()) {
        ResultCard& card = *cards_[method];
        card.setHidden(blinded);
        card.offerDetails(analysis.job == nullptr && hasDetails(method));
        if (analysis.job != nullptr) {
            card.showWorking();
            working = working || wanted_ == method;
        } else if (method == Method::Tps && pane_.review().stored().raw != nullptr) {
            card.showReview(pane_.review());
        } else if (method != Method::Tps && analysis.result != nullptr) {
            card.showResult(CountingResult::of(*analysis.result, *slide), *slide);
        } else {
            card.showNothing();
        }
    }
    // The card for the slide's stain comes first.
    ResultCard* tps = cards_[Method::Tps];
    if (const int place = slide != nullptr && slide->stain == "IHC" ? 1 : 3; column_->indexOf(tps) != place) {
        column_->removeWidget(tps);
        column_->insertWidget(place, tps);
    }
    setCurrentWidget(wanted_ && !blinded && !working && hasDetails(*wanted_) ? details_[*wanted_] : overview_);
}

}  // namespace immunoslide
