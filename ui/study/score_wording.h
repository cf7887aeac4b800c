#pragma once

#include <map>
#include <string>
#include <utility>

#include <QCoreApplication>
#include <QStringList>

#include "core/study/score_store.h"

namespace immunoslide {

/// What a slide has for one method: for TPS the signed score, else the corrected one, else the raw one.
struct CountingResult {
    const Result* result = nullptr;
    bool stale = false;
    ScoreStage stage = ScoreStage::Raw;

    [[nodiscard]] static CountingResult of(const Result& result, const StudySlide& slide) {
        return {.result = &result, .stale = isStale(result, slide)};
    }
    /// `scores` has a raw result.
    [[nodiscard]] static CountingResult of(const SlideScores& scores) {
        return {.result = &scores.counting(), .stale = scores.stale, .stage = scores.stage()};
    }
};

using CountingResults = std::map<std::pair<SlideId, Method>, CountingResult>;

/// The figures that statistics use. They point into `contents`.
[[nodiscard]] CountingResults countingResults(const StudyContents& contents);

/// Phrases about scores that several pages share.
class ScoreWording {
    Q_DECLARE_TR_FUNCTIONS(ScoreWording)
public:
    [[nodiscard]] static QString area(SquareMillimeters area);
    /// Of ISO 8601 text, in the user's time zone.
    [[nodiscard]] static QString time(const std::string& iso);
    /// What goes with a TPS wherever it appears, such as "signed" and "cell count".
    [[nodiscard]] static QStringList marks(const CountingResult& tps);
    /// An AIPCO score's flags, each in a few words.
    [[nodiscard]] static QStringList aipcoMarks(const Result& aipco);
    [[nodiscard]] static bool isUnfamiliar(const Result& aipco) { return aipco.unfamiliarity.value_or(0) > 1; }
    /// For a list: "cell count", "network" or "demo network".
    [[nodiscard]] static QString shortMethod(const Result& tps);
    /// The method in full, with the assay.
    [[nodiscard]] static QString method(const Result& tps);
    /// A score of `tps` or of a part of it, rounded so that it crosses none of its assay's cut-offs.
    [[nodiscard]] static QString percent(Percent score, const Result& tps);
    /// "Signed by rater A, 2 Jan 2027, 14:07".
    [[nodiscard]] static QString signature(const CorrectedScore& score);
    /// The counted cells. Beside a network's score they only tell whether there are enough.
    [[nodiscard]] static QStringList cells(const Result& tps);
    [[nodiscard]] static QString cellsBesideNetwork(const Result& tps);
    /// That the score is near a cut-off, or rests on too few cells.
    [[nodiscard]] static QStringList flags(const Result& tps);
};

}  // namespace immunoslide
