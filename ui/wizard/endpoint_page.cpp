#include "ui/wizard/endpoint_page.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QRadioButton>

#include "core/base/errors.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/study/fields.h"
#include "ui/study/study_session.h"

namespace immunoslide {

EndpointPage::EndpointPage(const StudySession& session)
    : session_(session),
      indications_(new QButtonGroup(this)),
      form_(new SettingsForm),
      endpoint_(form_->add("endpoint", tr("Benefit means"), new ChoiceBox([this] { count(); }))),
      months_(form_->add("months", tr("Threshold, months"), new NumberField(0.1, 600, [this] { count(); }),
                         tr("A patient censored before it has no label"))),
      counts_(paragraph(Tone::Strong)),
      caution_(paragraph(Tone::Warning)) {
    QBoxLayout* column = layOutPage(*this, plainLabel(Tone::Headline, tr("What counts as benefit?")));
    for (const auto& [title, explanation] :
         {std::pair(
              tr("Head and neck cancer (HNSCC)"),
              tr("As in the paper: an objective response, from patches at %1 µm per pixel.").arg(shownNumber(0.92))),
          {tr("Lung cancer (NSCLC)"),
           tr("As in the paper: overall survival beyond 18 months, from patches at %1 µm per pixel.")
               .arg(shownNumber(0.46))}}) {
        auto* card = new OptionCard(title, explanation);
        indications_->addButton(card->button(), static_cast<int>(indications_->buttons().size()));
        column->addWidget(card);
    }
    column->addWidget(paragraph(Tone::Faint, tr("For another cancer, start from the nearer one.")));
    column->addSpacing(8);
    column->addWidget(form_);
    column->addSpacing(8);
    column->addWidget(counts_);
    column->addWidget(caution_);
    column->addStretch();
    indications_->button(0)->setChecked(true);
    months_->setText(shownNumber(TrainingSpec().thresholdMonths));
    offerEndpoints(Endpoint::Response);
    connect(indications_, &QButtonGroup::idClicked, this, [this](int id) {
        offerEndpoints(static_cast<Indication>(id) == Indication::Nsclc ? Endpoint::OverallSurvival
                                                                        : Endpoint::Response);
        count();
    });
}

void EndpointPage::offerEndpoints(Endpoint chosen) {
    endpoint_->offer({{"response", tr("A complete or partial response")},
                      {"os", tr("Overall survival beyond a threshold")},
                      {"pfs", tr("Progression-free beyond a threshold")}},
                     std::string(nameOf(chosen)));
}

Endpoint EndpointPage::endpoint() const {
    return static_cast<Endpoint>(endpoint_->currentIndex());
}

void EndpointPage::enter(const TrainingPlan& plan) {
    before_ = plan;
    count();
}

void EndpointPage::count() try {
    form_->showRow(months_, endpoint() != Endpoint::Response);
    showText(counts_, {});
    showText(caution_, {});
    TrainingPlan plan = before_;
    apply(plan);
    if (!plan.spec.input.empty()) {
        return;
    }
    const BenefitCount found = benefitCount(session_.contents(), plan, Role::Train);
    showText(counts_, tr("Training patients with a slide: %1 benefited, %2 did not, and %3 have no label.")
                          .arg(found.benefit)
                          .arg(found.noBenefit)
                          .arg(found.unknown));
    if (found.benefit == 0 || found.noBenefit == 0) {
        showText(caution_, found.benefit == found.noBenefit
                               ? tr("The study does not have this endpoint for the training patients.")
                               : tr("A model can only learn from patients of both kinds."));
    }
} catch (const InputError& error) {
    showText(caution_, shownText(error.what()));
}

void EndpointPage::apply(TrainingPlan& plan) const {
    plan.spec.indication = static_cast<Indication>(indications_->checkedId());
    plan.spec.endpoint = endpoint();
    if (endpoint() != Endpoint::Response) {
        const std::optional<double> months = months_->number();
        if (!months) {
            refuse(tr("Give the threshold in months."));
        }
        plan.spec.thresholdMonths = *months;
    }
}

}  // namespace immunoslide
