#pragma once

#include <utility>

#include <QCoreApplication>
#include <QStringList>

#include "core/tps/tps_scorer.h"

namespace immunoslide {

class ScoreReview;

/// What the review says about a TPS.
class SignoutWording {
    Q_DECLARE_TR_FUNCTIONS(SignoutWording)
public:
    /// For a narrow column: "35%", "?" if it needs review, "None", or a dash for null.
    [[nodiscard]] static QString brief(const Result* result);
    [[nodiscard]] static QString method(const Result& result);
    /// "≥1% · ≥25% · <50%"; empty without a score.
    [[nodiscard]] static QString cutoffs(const Result& result);
    /// Why there is no score, the flags, and leftBehind(). The review has a score.
    [[nodiscard]] static QStringList cautions(const ScoreReview& review);
    /// That an earlier run has corrections which this one lacks, if it does.
    [[nodiscard]] static QStringList leftBehind(const ScoreReview& review);
    /// By PieceRole.
    [[nodiscard]] static QStringList roles();
    /// The class areas and the counts: their names, and their values.
    [[nodiscard]] static std::pair<QStringList, QStringList> figures(const TpsScore& score);
    /// Who signed, and how what is on screen differs from that. Empty if nobody has.
    [[nodiscard]] static QStringList standing(const ScoreReview& review);
    /// The same or, for a score that is only corrected, what it was before.
    [[nodiscard]] static QStringList origin(const ScoreReview& review);
};

}  // namespace immunoslide
