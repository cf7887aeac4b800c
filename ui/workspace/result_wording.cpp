#include "ui/workspace/result_wording.h"

#include <array>

#include "core/spec/tps_text.h"
#include "core/study/outline_store.h"
#include "ui/common/qt_text.h"
#include "ui/study/model_choice.h"

namespace immunoslide {

ResultWording::ResultWording(const CountingResult& counting, const StudySlide& slide)
    : counting_(counting), result_(*counting.result), slide_(slide) {}

QString ResultWording::titleOf(Method method) {
    return std::array{tr("Tumour"), tr("AIPCO"), tr("PD-L1")}.at(static_cast<std::size_t>(method));
}

QString ResultWording::purposeOf(Method method) {
    return std::array{tr("Not run. Press Detect tumour for a heatmap of an H&E slide."),
                      tr("Not run. Estimates benefit from immunotherapy from an H&E slide."),
                      tr("Not run. Gives the tumour proportion score of an IHC slide, by a model or by counting the "
                         "cells in your Tumor outlines.")}
        .at(static_cast<std::size_t>(method));
}

QString ResultWording::describe(const Fragment& fragment, std::size_t index) const {
    return tr("Fragment %1: %2")
        .arg(index + 1)
        .arg(fragment.tps ? tr("TPS %1").arg(ScoreWording::percent(*fragment.tps, result_)) : tr("not evaluable"));
}

QString ResultWording::headline() const {
    return counting_.stale ? tr("Out of date") : shownText(immunoslide::headline(result_));
}

QString ResultWording::oneLine() const {
    QStringList facts{hasNumber() ? headline() : tr("%1: %2").arg(titleOf(result_.method), headline())};
    if (result_.method == Method::Tps) {
        return (facts + ScoreWording::marks(counting_)).join(factSeparator());
    }
    if (result_.model.demo) {
        facts << tr("demo model");
    }
    if (hasNumber() && result_.allTissue) {
        facts << tr("all tissue");
    }
    return (hasNumber() ? facts + ScoreWording::aipcoMarks(result_) : facts).join(factSeparator());
}

QString ResultWording::method() const {
    return result_.method == Method::Tps ? ScoreWording::method(result_) : QString();
}

QStringList ResultWording::scoreMeasurements() const {
    QStringList lines;
    if (result_.tps) {
        lines << tr("Category: %1").arg(shownText(tpsCategory(*result_.tps, assayOf(result_).cutoffs)));
        return lines + ScoreWording::cells(result_);
    }
    if (result_.score && result_.cutoff) {
        lines << tr("Cut-off: %1").arg(shownText(formatScoreAndCutoff(*result_.score, *result_.cutoff).second));
    }
    if (result_.scoreMargin) {
        lines << tr("Sampling margin: ±%1 (95%)").arg(shownNumber(*result_.scoreMargin, 'f', 3));
    }
    if (result_.spread) {
        lines << tr("Spread of patches: SD %1").arg(shownNumber(*result_.spread, 'f', 3));
    }
    if (result_.score && result_.patches) {
        lines << tr("Patches scored: %1").arg(*result_.patches);
    }
    return lines;
}

QStringList ResultWording::measurements() const {
    if (counting_.stale || result_.status == Status::Failed) {
        return {};
    }
    QStringList lines = hasNumber() ? scoreMeasurements() : QStringList();
    if (result_.tumor && result_.method != Method::Tumor) {
        lines << tr("Tumour: %1").arg(ScoreWording::area(*result_.tumor));
    }
    if (result_.tissue) {
        lines << tr("Tissue: %1").arg(ScoreWording::area(*result_.tissue));
    }
    if (!result_.regionsHash.empty()) {
        // The detector's blur check runs unless outlines stand in for it.
        const bool replaced = result_.method != Method::Tps && result_.tumor && !result_.allTissue && !result_.blurred;
        lines << (replaced ? tr("The tumour is as outlined, not as detected.") : tr("The outlines were applied."));
    }
    return lines;
}

QStringList ResultWording::flags() const {
    if (result_.method == Method::Tps) {
        return ScoreWording::flags(result_);
    }
    QStringList lines;
    if (result_.nearCutoff.value_or(false)) {
        lines << tr("Near the cut-off: the call could go either way.");
    }
    if (ScoreWording::isUnfamiliar(result_)) {
        lines << tr("Unlike the training slides: the score may not hold for this stain, scanner or tissue.");
    }
    return lines;
}

QStringList ResultWording::cautions() const {
    if (counting_.stale) {
        return {outlinesChanged(result_)
                    ? tr("The Tumor, Control or Exclude outlines have changed since this was computed. Run it again.")
                    : tr("The pixel size has changed since this was computed. Run it again.")};
    }
    QStringList lines = hasNumber() ? flags() : QStringList();
    if (!result_.reason.empty()) {
        lines << shownText(result_.reason);
    }
    if (result_.status == Status::Failed) {
        return lines;
    }
    if (result_.model.demo && !slide_.synthetic) {
        lines << tr("A demo model’s result means nothing on a real slide.");
    }
    if (const std::string_view stain = result_.method == Method::Tps ? "IHC" : "H&E";
        !slide_.stain.empty() && slide_.stain != stain) {
        lines << tr("This method is for %1, and the slide is %2.").arg(toQt(stain), toQt(slide_.stain));
    }
    if (result_.allTissue) {
        lines << tr("Scored on all tissue, not only detected tumour.");
    }
    if (result_.seenInTraining) {
        lines << tr("The model was trained, or its cut-off set, on this slide.");
    }
    if (result_.unreadable && result_.unreadable->value > 0) {
        lines << tr("%1 of tissue is unreadable, and was left out.").arg(ScoreWording::area(*result_.unreadable));
    }
    if (result_.blurred && result_.blurred->value >= 0.005) {
        lines << tr("%1 of tissue is out of focus, and was left out.").arg(ScoreWording::area(*result_.blurred));
    }
    return lines;
}

QStringList ResultWording::provenance() const {
    QStringList lines;
    if (!result_.model.name.empty() && result_.tpsMethod != TpsMethod::CellCount) {
        lines << tr("Model: %1").arg(modelLabel(result_.model));
    }
    if (!result_.model.trainedOn.empty()) {
        lines << tr("Trained on: %1").arg(shownText(result_.model.trainedOn, Phrase::Stock));
    }
    const QString device = result_.device == "cuda" ? tr("CUDA GPU") : toQt(result_.device).toUpper();
    QStringList run{device.isEmpty() ? device : tr("%1 (%2)").arg(device, toQt(result_.precision)),
                    ScoreWording::time(result_.created)};
    run.removeAll(QString());
    return lines << run.join(factSeparator());
}

std::vector<Fragment> ResultWording::fragments() const {
    const bool informative = result_.status == Status::NeedsReview || result_.fragments.size() > 1;
    return !counting_.stale && informative ? result_.fragments : std::vector<Fragment>();
}

}  // namespace immunoslide
