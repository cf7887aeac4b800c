#include "ui/workspace/results_panel.h"

#include <QBoxLayout>

#include "ui/common/labels.h"
#include "ui/study/study_session.h"
#include "ui/viewer/slide_view.h"
#include "ui/workspace/docks.h"
#include "ui/workspace/result_card.h"
#include "ui/workspace/slide_pane.h"

namespace immunoslide {

ResultsPanel::ResultsPanel(const StudySession& session, SlidePane& pane, QWidget* parent)
    : QScrollArea(parent),
      session_(session),
      pane_(pane),
      withheld_(paragraph(Tone::Faint, tr("Model results are withheld while you are in a blinded round."))) {
    setAccessibleName(tr("Results"));
    QVBoxLayout* column = scrollingColumn(*this);
    column->addWidget(withheld_);
    for (const auto& [method, analysis] : pane.analyses()) {
        auto* card = new ResultCard(method, pane.view().maps());
        connect(card, &ResultCard::mapChosen, &pane, &SlidePane::keepChosenMap);
        connect(card, &ResultCard::areaChosen, &pane.view(), &SlideView::showArea);
        column->addWidget(card);
        cards_[method] = card;
    }
    column->addStretch();
    connect(&pane, &SlidePane::changed, this, &ResultsPanel::refresh);
    connect(&pane, &SlidePane::followed, this, [this](Method method) { ensureWidgetVisible(cards_[method]); });
    refresh();
}

void ResultsPanel::refresh() {
    const bool blinded = session_.contents().blinded;
    withheld_->setVisible(blinded);
    for (const auto& [method, analysis] : pane_.analyses()) {
        ResultCard& card = *cards_[method];
        card.setHidden(blinded);
        if (analysis.job != nullptr) {
            card.showWorking();
        } else if (analysis.result != nullptr) {
            card.showResult(*analysis.result, *pane_.studySlide());
        } else {
            card.showNothing();
        }
    }
}

}  // namespace immunoslide
