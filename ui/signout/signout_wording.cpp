#include "ui/signout/signout_wording.h"

#include "core/spec/tps_text.h"
#include "ui/common/qt_text.h"
#include "ui/signout/score_review.h"
#include "ui/study/score_wording.h"

namespace immunoslide {

QString SignoutWording::brief(const Result* result) {
    if (result == nullptr) {
        return QStringLiteral("–");
    }
    if (result->status == Status::Ok && result->tps) {
        return ScoreWording::percent(*result->tps, *result);
    }
    return result->status == Status::NeedsReview ? QStringLiteral("?") : tr("None");
}

QString SignoutWording::method(const Result& result) {
    return ScoreWording::method(result) + (result.model.demo ? factSeparator() + tr("demo model") : QString());
}

QString SignoutWording::cutoffs(const Result& result) {
    if (result.status != Status::Ok || !result.tps) {
        return {};
    }
    QStringList calls;
    for (const CutoffCall& call : cutoffCalls(*result.tps, assayOf(result).cutoffs)) {
        calls << shownText(call.text());
    }
    return calls.join(factSeparator());
}

QStringList SignoutWording::cautions(const ScoreReview& review) {
    const Result& result = review.score()->result;
    QStringList lines = ScoreWording::flags(result);
    if (result.status == Status::NeedsReview) {
        lines << tr(
            "Needs review: the tissue lies in separate groups, and one may be a control. Mark the fragments "
            "below.");
    } else if (result.status != Status::Ok) {
        lines << tr("Not evaluable. %1").arg(shownText(result.reason));
    }
    return lines + leftBehind(review);
}

QStringList SignoutWording::leftBehind(const ScoreReview& review) {
    return review.withEarlierCorrections()
               ? QStringList{tr("An earlier run’s corrections are not in this one. The review can apply them.")}
               : QStringList();
}

QStringList SignoutWording::roles() {
    return {tr("Not marked"), tr("Patient"), tr("Control"), tr("Ignore")};
}

std::pair<QStringList, QStringList> SignoutWording::figures(const TpsScore& score) {
    std::pair<QStringList, QStringList> table;
    const auto add = [&](const QString& name, const QString& value) {
        table.first << name;
        table.second << value;
    };
    const auto count = [](int cells) { return QStringLiteral("%L1").arg(cells); };
    const Result& result = score.result;
    const CellCount cells = result.cells.value_or(CellCount());
    if (result.tpsMethod == TpsMethod::CellCount) {
        add(tr("Positive tumour cells"), count(cells.positive));
        add(tr("Negative tumour cells"), count(cells.tumor - cells.positive));
        add(tr("Set aside"), count(cells.setAside));
        add(tr("Tumour area"), ScoreWording::area(result.tumor.value_or(SquareMillimeters())));
        return table;
    }
    for (std::size_t index = 0; index < score.classAreas.size(); ++index) {
        add(shownText(nameOf(static_cast<RegionClass>(index)), Phrase::Stock),
            ScoreWording::area(score.classAreas.at(index)));
    }
    add(tr("Tumour cells"), ScoreWording::cellsBesideNetwork(result));
    return table;
}

QStringList SignoutWording::standing(const ScoreReview& review) {
    const SlideScores& stored = review.stored();
    const TpsScore* score = review.score();
    QStringList lines;
    if (const CorrectedScore* signature = stored.signedScore; signature != nullptr) {
        lines << ScoreWording::signature(*signature);
        if (signature->resultId != stored.raw->id) {
            lines << tr("That is of an earlier run (%1), and counts until you sign again.")
                         .arg(ScoreWording::shortMethod(signature->result));
        } else if (score != nullptr && !review.showsSigned()) {
            lines << tr("Your changes count once you sign again.");
        }
    }
    if (stored.raw != nullptr && isStale(*stored.raw, *review.slide())) {
        lines << tr("The slide’s outlines or pixel size have changed since. Run the analysis again to review it.");
    }
    return lines;
}

QStringList SignoutWording::origin(const ScoreReview& review) {
    const SlideScores& stored = review.stored();
    return stored.signedScore != nullptr
               ? standing(review)
               : QStringList{tr("Corrected, not signed. Raw: %1").arg(shownText(headline(*stored.raw)))};
}

}  // namespace immunoslide
