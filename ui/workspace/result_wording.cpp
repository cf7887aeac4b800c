#include "ui/workspace/result_wording.h"

#include <array>

#include <QDateTime>

#include "ui/common/qt_text.h"
#include "ui/study/model_choice.h"

namespace immunoslide {
namespace {

QString formatArea(SquareMillimeters area) {
    const bool tiny = area.value > 0 && area.value < 0.01;
    return ResultWording::tr("%1 mm²").arg(tiny ? QStringLiteral("<0.01") : QString::number(area.value, 'f', 2));
}

}  // namespace

ResultWording::ResultWording(const Result& result, const StudySlide& slide)
    : result_(result), slide_(slide), stale_(isStale(result, slide)) {}

QString ResultWording::titleOf(Method method) {
    return std::array{tr("Tumour"), tr("AIPCO"), tr("PD-L1")}.at(static_cast<std::size_t>(method));
}

QString ResultWording::purposeOf(Method method) {
    return std::array{tr("Not run. Press Detect tumour for a heatmap of an H&E slide."),
                      tr("Not run. Estimates benefit from immunotherapy from an H&E slide."),
                      tr("Not run. Gives the tumour proportion score of an IHC slide.")}
        .at(static_cast<std::size_t>(method));
}

QString ResultWording::describe(const Fragment& fragment, std::size_t index) {
    const QString score = fragment.tps ? tr("TPS %1").arg(toQt(formatTps(*fragment.tps))) : tr("not evaluable");
    return tr("Fragment %1: %2").arg(index + 1).arg(score);
}

QString ResultWording::headline() const {
    return stale_ ? tr("Out of date") : toQt(immunoslide::headline(result_));
}

QString ResultWording::oneLine() const {
    QStringList facts;
    const bool hasNumber = !stale_ && result_.status == Status::Ok;
    facts << (hasNumber ? headline() : tr("%1: %2").arg(titleOf(result_.method), headline()));
    if (result_.model.demo) {
        facts << tr("demo model");
    }
    if (hasNumber && result_.allTissue) {
        facts << tr("all tissue");
    }
    return facts.join(factSeparator());
}

QStringList ResultWording::measurements() const {
    QStringList lines;
    if (stale_ || result_.status == Status::Failed) {
        return lines;
    }
    const bool ok = result_.status == Status::Ok;
    if (ok && result_.score && result_.cutoff) {
        lines << tr("Cut-off: %1").arg(toQt(formatScoreAndCutoff(*result_.score, *result_.cutoff).second));
        if (result_.patches) {
            lines << tr("Patches scored: %1").arg(*result_.patches);
        }
    }
    if (result_.tumor && result_.method != Method::Tumor) {
        lines << tr("Tumour: %1").arg(formatArea(*result_.tumor));
    }
    if (result_.tissue) {
        lines << tr("Tissue: %1").arg(formatArea(*result_.tissue));
    }
    if (!result_.regionsHash.empty()) {
        lines << tr("Your outlines were applied.");
    }
    return lines;
}

QStringList ResultWording::cautions() const {
    if (stale_) {
        return {tr("The pixel size has changed since this was computed. Run it again.")};
    }
    QStringList lines;
    if (!result_.reason.empty()) {
        lines << toQt(result_.reason);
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
        lines << tr("%1 of tissue is unreadable, and was left out.").arg(formatArea(*result_.unreadable));
    }
    return lines;
}

QStringList ResultWording::provenance() const {
    QStringList lines;
    if (!result_.model.name.empty()) {
        lines << tr("Model: %1").arg(modelLabel(result_.model));
    }
    if (!result_.model.trainedOn.empty()) {
        lines << tr("Trained on: %1").arg(toQt(result_.model.trainedOn));
    }
    const QDateTime created = QDateTime::fromString(toQt(result_.created), Qt::ISODate).toLocalTime();
    const QString device = result_.device == "cuda" ? tr("CUDA GPU") : toQt(result_.device).toUpper();
    QStringList run{device.isEmpty() ? device : tr("%1 (%2)").arg(device, toQt(result_.precision)),
                    created.toString(QStringLiteral("d MMM yyyy, HH:mm"))};
    run.removeAll(QString());
    return lines << run.join(factSeparator());
}

std::vector<Fragment> ResultWording::fragments() const {
    const bool informative = result_.status == Status::NeedsReview || result_.fragments.size() > 1;
    return !stale_ && informative ? result_.fragments : std::vector<Fragment>();
}

}  // namespace immunoslide
