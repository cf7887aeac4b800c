#pragma once

// Internal to this folder.

#include <string>
#include <vector>

#include "core/analysis/factor.h"
#include "core/analysis/survival_analysis.h"

namespace immunoslide {

/// Who a request is about, and in which group.
struct PatientSelection {
    /// Throws InputError.
    PatientSelection(const AnalysisTable& whole, const SurvivalRequest& asked);

    [[nodiscard]] Factors factors() const {
        return {.table = table, .aipcoCutoff = request.aipcoCutoff, .selected = selected};
    }
    /// Why a selected patient is in no curve. Empty if they are in one.
    [[nodiscard]] std::string exclusionOf(std::size_t row) const;
    /// Counted from the landmark, if there is one. `rows` are among `analysed`.
    [[nodiscard]] std::vector<Observation> observationsOf(const PatientRows& rows) const;
    [[nodiscard]] Proportion respondersIn(const PatientRows& rows) const;
    /// Those that the filters, the groups or the Cox model depend on.
    [[nodiscard]] std::vector<const Marker*> markersInUse() const;
    /// For figures of `rows` that depend on `markers`.
    [[nodiscard]] std::vector<std::string> cautions(const PatientRows& rows,
                                                    const std::vector<const Marker*>& markers) const;

    const AnalysisTable& table;
    const SurvivalRequest& request;
    const EndpointData& outcome;
    Flow flow;
    /// By the filters and the draw.
    PatientRows selected;
    /// With the levels of all the selected.
    Factor groups;
    /// In the curves, in the order in which statistics need not sort them again.
    PatientRows analysed;
};

[[nodiscard]] std::size_t countSeenInTraining(const PatientRows& rows, const std::vector<const Marker*>& markers);

/// `groups` has the levels of the analysed. Adds those whom the model leaves out to the flow.
[[nodiscard]] CoxResult coxResultOf(PatientSelection& selection, const Factor& groups);

/// Fills in `outcomeNames`, `outcomes`, `cohorts` and `associations`.
void addCohortTables(SurvivalResult& result, const PatientSelection& selection);

[[nodiscard]] StageCounts countStages(const PatientRows& rows, const Marker& marker);

}  // namespace immunoslide
