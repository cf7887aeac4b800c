#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/agreement.h"
#include "core/analysis/survival_analysis.h"

namespace immunoslide {

/// Ready to print. Every string is plain text, and may hold what users typed.
struct TextTable {
    enum class Kind : std::uint8_t {
        Groups,
        Response,
        RestrictedMean,
        SurvivalAt,
        Cox,
        Interaction,
        /// The AIPCO paper's Table 1.
        Outcomes,
        Association,
        Cohorts,
        Flow,
        Pairs,
        PairCalls,
        AgainstMedian,
        AgainstMedianCalls,
        Variability,
    };

    Kind kind = Kind::Groups;
    std::string title;
    std::vector<std::string> header;
    /// Each is as long as the header.
    std::vector<std::vector<std::string>> rows;
    std::vector<std::string> notes;
};

/// In the order of a report. A table that has nothing to say is left out.
[[nodiscard]] std::vector<TextTable> textTables(const SurvivalResult& result);
[[nodiscard]] std::vector<TextTable> textTables(const AgreementResult& result);

/// Paragraphs that say how these figures were computed.
[[nodiscard]] std::vector<std::string> methodsNote(const SurvivalResult& result);
[[nodiscard]] std::vector<std::string> methodsNote(const AgreementResult& result);

// The wording of every figure, for plots to share with the tables.

/// "0.032", "<0.001", "not estimable".
[[nodiscard]] std::string formatP(std::optional<double> p);
/// "p = 0.032", "p < 0.001", "p not estimable".
[[nodiscard]] std::string formatPClause(std::optional<double> p);
/// "0.73 (0.62–0.86)", "not estimable".
[[nodiscard]] std::string formatRatio(const std::optional<HazardRatio>& ratio);
/// "13.8 (11.7–15.7)", "31.0 (13.0–not reached)"; "not estimable" if there are no patients.
[[nodiscard]] std::string formatMedian(const MedianSurvival& median, std::size_t patients);
/// "1.25 (0.40–2.10)", "-1.25 (-2.10 to 0.40)", "not estimable".
[[nodiscard]] std::string formatEstimate(const std::optional<Estimate>& estimate, int decimals);
/// Of a share from 0 to 1: "54.7% (49.8–59.4)", "not estimable".
[[nodiscard]] std::string formatPercent(const std::optional<Estimate>& share);
/// "58/425, 13.6% (10.5–17.3)", "undefined".
[[nodiscard]] std::string formatProportion(const Proportion& proportion);
/// "0.945", "undefined".
[[nodiscard]] std::string formatNumber(std::optional<double> value, int decimals);
/// "ρ = 0.015, p = 0.86, n = 149", "ρ undefined".
[[nodiscard]] std::string formatSpearman(const std::optional<Spearman>& spearman);

}  // namespace immunoslide
