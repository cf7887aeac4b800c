#include "core/analysis/wording.h"

#include <algorithm>
#include <cmath>
#include <format>

#include "core/base/text.h"

namespace immunoslide {
namespace {

std::string fixed(double value, int decimals) {
    const std::string text = std::format("{:.{}f}", value, decimals);
    // Not "-0.00".
    return text.find_first_not_of("-0.") == std::string::npos ? std::format("{:.{}f}", 0.0, decimals) : text;
}

std::string withInterval(const std::string& value, const std::string& lower, const std::string& upper) {
    return std::format("{} ({}{}{})", value, lower, lower.starts_with('-') ? " to " : "–", upper);
}

}  // namespace

std::string counted(std::size_t count, std::string_view noun) {
    return std::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string formatP(std::optional<double> p) {
    if (!p) {
        return notEstimable;
    }
    if (*p < 0.001) {
        return "<0.001";
    }
    int decimals = *p < 0.1 ? 3 : 2;
    // Rounding must not carry a value onto 0.05, from either side.
    while (decimals < 8 && fixed(*p, decimals) == fixed(0.05, decimals) && *p != 0.05) {
        ++decimals;
    }
    return fixed(*p, decimals);
}

std::string formatPClause(std::optional<double> p) {
    if (!p) {
        return std::format("p {}", notEstimable);
    }
    return *p < 0.001 ? "p < 0.001" : "p = " + formatP(p);
}

std::string formatRatio(const std::optional<HazardRatio>& ratio) {
    if (!ratio) {
        return notEstimable;
    }
    // Enough decimals to show on which side of 1 the interval ends, and to tell its ends apart.
    int decimals = 2;
    const auto unclear = [&] {
        const std::string one = fixed(1, decimals);
        const std::string lower = fixed(ratio->lower, decimals);
        const std::string upper = fixed(ratio->upper, decimals);
        return lower == one || upper == one || lower == upper;
    };
    while (decimals < 6 && unclear()) {
        ++decimals;
    }
    const auto text = [&](double value) {
        return value < 0.01 || value >= 1e4 ? std::format("{:.2g}", value) : fixed(value, decimals);
    };
    const std::string upper = text(ratio->upper);
    return ratio->lower < 1e-4 ? std::format("{} ({} to {})", text(ratio->ratio), text(ratio->lower), upper)
                               : withInterval(text(ratio->ratio), text(ratio->lower), upper);
}

std::string formatMedian(const MedianSurvival& median, std::size_t patients) {
    if (patients == 0) {
        return notEstimable;
    }
    // Times in years are small.
    const int decimals = median.time.value_or(median.lower.value_or(1)) < 1 ? 2 : 1;
    const auto text = [&](std::optional<double> time) { return time ? fixed(*time, decimals) : "not reached"; };
    return median.lower ? withInterval(text(median.time), text(median.lower), text(median.upper)) : text(median.time);
}

std::string formatEstimate(const std::optional<Estimate>& estimate, int decimals) {
    // A variance of 0 comes from too few or too alike cases, and is no certainty.
    if (estimate && estimate->upper - estimate->lower < 1e-6 * std::pow(10.0, -decimals)) {
        return fixed(estimate->value, decimals) + " (no interval)";
    }
    return estimate ? withInterval(fixed(estimate->value, decimals), fixed(estimate->lower, decimals),
                                   fixed(estimate->upper, decimals))
                    : notEstimable;
}

std::string formatPercent(const std::optional<Estimate>& share) {
    return share ? withInterval(fixed(100 * share->value, 1) + "%", fixed(100 * share->lower, 1),
                                fixed(100 * share->upper, 1))
                 : notEstimable;
}

std::string formatProportion(const Proportion& proportion) {
    return proportion.total == 0
               ? undefinedFigure
               : std::format("{}/{}, {}", proportion.count, proportion.total, formatPercent(proportion.estimate()));
}

std::string formatNumber(std::optional<double> value, int decimals) {
    return value ? fixed(*value, decimals) : undefinedFigure;
}

std::string formatSpearman(const std::optional<Spearman>& spearman) {
    return spearman
               ? std::format("ρ = {}, {}, n = {}", fixed(spearman->rho, 3), formatPClause(spearman->p), spearman->pairs)
               : std::format("ρ {}", undefinedFigure);
}

std::string formatTest(const std::optional<ChiSquaredTest>& test) {
    return test
               ? std::format("χ² = {:.2f}, {} df, {}", test->chiSquared, test->degreesOfFreedom, formatPClause(test->p))
               : notEstimable;
}

TextTable flowTable(const Flow& flow, std::string_view noun) {
    TextTable table{.kind = TextTable::Kind::Flow,
                    .title = std::format("Flow of {}s", noun),
                    .header = {"Step", "n", "Who"},
                    .rows = {{"All", std::to_string(flow.total), ""}}};
    const auto add = [&](FlowStep::Kind kind, std::string_view verb) {
        for (const FlowStep& step : flow.steps) {
            if (step.kind == kind) {
                table.rows.push_back({std::format("{}{}", verb, step.reason), std::to_string(step.ids.size()),
                                      listed(step.ids, kind == FlowStep::Kind::NotSelected ? 3 : 8)});
            }
        }
    };
    add(FlowStep::Kind::NotSelected, "Not selected: ");
    add(FlowStep::Kind::Excluded, "Excluded: ");
    table.rows.push_back({"Analysed", std::to_string(flow.analysed()), ""});
    add(FlowStep::Kind::Partly, "Of these, ");
    return table;
}

}  // namespace immunoslide
