#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/stats/survival_comparison.h"
#include "core/study/study_contents.h"

namespace immunoslide {

struct CohortQuery {
    /// Of a registered AIPCO model. No other model's scores are mixed in.
    std::string modelHash;
    /// Nothing means every patient.
    std::optional<Role> role;
    /// Empty means every arm.
    std::string arm;
    /// Overall or progression-free survival.
    Endpoint endpoint = Endpoint::OverallSurvival;
};

/// Why a selected patient is in no curve.
enum class Exclusion : std::uint8_t { NoSlide, NotScored, Stale, Failed, NotEvaluable, NeedsReview, NoFollowUp };

/// In words that follow a count: "not scored yet".
[[nodiscard]] std::string_view describe(Exclusion exclusion);

struct PatientRow {
    Patient patient;
    /// The mean over `scoredSlides` slides.
    std::optional<double> score;
    std::size_t scoredSlides = 0;
    /// There whenever the score is.
    std::optional<bool> positive;
    /// For the query's endpoint.
    std::optional<FollowUp> followUp;
    /// One of the patient's slides trained the model or set its cut-off.
    bool seenInTraining = false;
    std::optional<Exclusion> exclusion;
};

struct CohortAnalysis {
    CohortQuery query;
    /// Its `demo` must be shown with the curves.
    ModelIdentity model;
    /// As frozen in the model.
    double cutoff = 0;
    /// One for each patient that the query selects, excluded or not.
    std::vector<PatientRow> rows;

    /// Named "AIPCO+", "AIPCO-" and "All". Any may have no patients.
    GroupSurvival positive;
    GroupSurvival negative;
    GroupSurvival all;
    std::optional<LogRank> logRank;
    /// Of AIPCO+ against AIPCO-. Nothing if it is not estimable.
    std::optional<HazardRatio> hazardRatio;

    /// Only the reasons that occur.
    std::map<Exclusion, std::size_t> excluded;
    /// Of the patients in the curves. Above 0, these are development figures.
    std::size_t seenInTraining = 0;
};

/// Throws InputError if the study has no such AIPCO model, or the endpoint is not a survival time.
[[nodiscard]] CohortAnalysis analyzeCohort(const StudyContents& contents, const CohortQuery& query);

/// A header and one line for each row.
[[nodiscard]] std::string patientTableCsv(const CohortAnalysis& analysis);

}  // namespace immunoslide
