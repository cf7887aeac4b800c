#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/analysis_table.h"

namespace immunoslide {

/// More than this is an id or a measurement that was picked by mistake.
inline constexpr std::size_t maxGroups = 50;

/// One of variablesOf(), and how to use it.
struct Variable {
    std::string name;
    /// Splits numbers into groups; a value at a cut-off belongs above it. The two categories default to 1, 25 and 50.
    std::vector<double> cutoffs;
    /// Splits numbers at the median of the selected patients instead.
    bool atMedian = false;
    /// Numbers that are not split are groups when grouped by, and a slope in a Cox model unless this is set.
    bool categorical = false;
    /// The level that a Cox model compares the others with. Empty means AIPCO-, or else the first.
    std::string reference;

    bool operator==(const Variable&) const = default;
};

/// Keeps the patients who have one of `values`, in any letter case.
struct Filter {
    std::string variable;
    std::vector<std::string> values;
};

struct LevelCount {
    std::string level;
    std::size_t patients = 0;
};

/// A seeded draw, without replacement, from the filtered patients: the paper's SYNTH.
struct SyntheticCohort {
    Variable strata{.name = variable::pdl1Category, .cutoffs = {1, 25}};
    /// levelsOf() gives the names and the most that can be drawn. Nobody is drawn from a stratum that is not listed.
    std::vector<LevelCount> counts;
    std::uint64_t seed = 0;
};

struct Interaction {
    /// Always used as groups.
    Variable treatment{.name = variable::arm};
    Variable marker{.name = variable::aipco};
};

/// Who counts in the denominator of a response rate.
enum class ResponseBase : std::uint8_t {
    /// CR, PR, SD, PD and NE.
    Recorded,
    /// Without NE.
    Evaluable,
    /// Also those with no response on record.
    Everyone,
};

struct SurvivalRequest {
    /// A table file has one endpoint, which either of these gives.
    Endpoint endpoint = Endpoint::OverallSurvival;
    /// All must hold.
    std::vector<Filter> filters;
    std::optional<SyntheticCohort> synthetic;
    /// None gives one group, "All". Several are crossed, as in "AIPCO+, TPS ≥50%".
    std::vector<Variable> groupBy;
    /// A group's name. Empty means the one made of each variable's reference.
    std::string reference;
    /// Instead of the model's own. Every output then says so.
    std::optional<double> aipcoCutoff;

    /// In the Cox model, besides the groups.
    std::vector<Variable> covariates;
    std::vector<Variable> strata;
    std::optional<Interaction> interaction;

    /// Of the restricted mean. Nothing means the longest that every group's follow-up allows.
    std::optional<double> horizon;
    /// Where to read survival off the curves.
    std::vector<double> survivalTimes;
    /// Keeps only the patients at risk at this time, and counts time from it.
    std::optional<double> landmark;
    ResponseBase responseBase = ResponseBase::Recorded;
    /// The numbers to set against PD-L1, if the table has them.
    std::string score = variable::score;
};

/// Every variable that filters, groups or enters the Cox model. A name may come more than once.
[[nodiscard]] std::vector<std::string> variablesNamedIn(const SurvivalRequest& request);

/// How many pass the filters and the draw. Throws InputError.
[[nodiscard]] std::size_t selectedPatients(const AnalysisTable& table, const SurvivalRequest& request);

/// The groups that `variable` makes of the patients that pass the request's filters, with their sizes.
/// Throws InputError, also past `maxGroups`.
[[nodiscard]] std::vector<LevelCount> levelsOf(const AnalysisTable& table, const SurvivalRequest& request,
                                               const Variable& variable);

/// The test patients if there are any, by AIPCO status if there is a model, else by arm if there are several.
[[nodiscard]] SurvivalRequest defaultRequest(const AnalysisTable& table);

}  // namespace immunoslide
