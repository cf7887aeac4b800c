#include <algorithm>
#include <cmath>
#include <format>

#include "core/analysis/wording.h"

namespace immunoslide {
namespace {

using Kind = TextTable::Kind;
using std::to_string;

/// Past this many pairs, the table of calls shows each in one direction only.
constexpr std::size_t maxMirroredPairs = 10;

TextTable numbersTable(Kind kind, const std::string& title, const std::vector<Comparison>& comparisons) {
    TextTable table{.kind = kind,
                    .title = title,
                    .header = {"Reference", "Other", "n", "Lin", "Pearson", "MAE", "Bias (limits of agreement)"},
                    .notes = {"The bias is the mean of other less reference, in percentage points"}};
    if (std::ranges::all_of(comparisons, &std::vector<ScorePair>::empty, &Comparison::points)) {
        return table;
    }
    for (const Comparison& comparison : comparisons) {
        const AgreementMeasures& measures = comparison.measures;
        const std::optional<BlandAltman>& spread = comparison.blandAltman;
        table.rows.push_back(
            {comparison.reference, comparison.other, to_string(measures.numbers), formatNumber(measures.lin, 3),
             formatNumber(measures.pearson, 3), formatNumber(measures.mae, 2),
             spread ? formatEstimate(Estimate{spread->bias.value, spread->lowerLimit, spread->upperLimit}, 1)
                    : undefinedFigure});
    }
    return table;
}

TextTable callsTable(Kind kind, const std::string& title, const std::vector<Comparison>& comparisons, bool mirrored) {
    TextTable table{
        .kind = kind,
        .title = title,
        .header = {"Reference", "Other", "OPA (95% CI)", "NPA (95% CI)", "PPA (95% CI)", "Cohen's κ (95% CI)"}};
    for (const Comparison& comparison : comparisons) {
        const auto add = [&](const std::string& reference, const std::string& other, const CallCounts& calls) {
            table.rows.push_back({reference, other, formatProportion(calls.opa()), formatProportion(calls.npa()),
                                  formatProportion(calls.ppa()),
                                  comparison.kappa ? formatEstimate(comparison.kappa, 2) : undefinedFigure});
        };
        add(comparison.reference, comparison.other, comparison.measures.calls);
        if (mirrored) {
            add(comparison.other, comparison.reference, comparison.measures.calls.swapped());
        }
    }
    return table;
}

std::string fleissNote(std::string_view whose, const FleissKappa& fleiss) {
    return std::format("Fleiss' κ of {}: {}, on {}", whose, formatNumber(fleiss.kappa, 3),
                       counted(fleiss.cases, "complete case"));
}

TextTable variabilityTable(const AgreementResult& result) {
    TextTable table{.kind = Kind::Variability,
                    .title = "Agreement with the median, by inter-rater variability",
                    .header = {"At most", "Cases", "Scorer", "Lin", "Pearson", "MAE", "OPA", "NPA", "PPA"},
                    .notes = {"Mean inter-rater variability: " + formatNumber(result.meanVariability, 1)}};
    std::size_t shown = 0;
    for (const VariabilityLevel& level : result.curves) {
        const bool round = level.limit == 5 || std::fmod(level.limit, 10) == 0;
        if ((!round && &level != &result.curves.back()) || level.cases == shown) {
            continue;
        }
        shown = level.cases;
        for (std::size_t scorer = 0; scorer < level.measures.size(); ++scorer) {
            const AgreementMeasures& own = level.measures[scorer];
            table.rows.push_back({formatNumber(level.limit, 0),
                                  std::format("{} ({:.1f}%)", level.cases, 100 * level.share), result.scorers[scorer],
                                  formatNumber(own.lin, 3), formatNumber(own.pearson, 3), formatNumber(own.mae, 2),
                                  formatNumber(own.calls.opa().share(), 2), formatNumber(own.calls.npa().share(), 2),
                                  formatNumber(own.calls.ppa().share(), 2)});
        }
    }
    return table;
}

}  // namespace

std::vector<TextTable> textTables(const AgreementResult& result) {
    const std::string status = std::format("Agreement at the {:g}% cut-off", result.request.cutoff);
    std::vector<TextTable> tables{
        numbersTable(Kind::Pairs, "Agreement of scores, pairwise", result.pairs),
        callsTable(Kind::PairCalls, status + ", pairwise", result.pairs, result.pairs.size() <= maxMirroredPairs)};
    tables.back().notes.push_back(fleissNote("all scorers", result.fleiss));
    if (result.fleissOfReaders) {
        tables.back().notes.push_back(fleissNote("the readers", *result.fleissOfReaders));
    }
    // With two, the median of the others is the other one.
    if (result.scorers.size() > 2) {
        tables.push_back(
            numbersTable(Kind::AgainstMedian, "Agreement of scores with the median", result.againstMedian));
        tables.push_back(
            callsTable(Kind::AgainstMedianCalls, status + " with the median", result.againstMedian, false));
    }
    tables.push_back(variabilityTable(result));
    tables.push_back(flowTable(result.flow, "case"));
    std::erase_if(tables, [](const TextTable& table) { return table.rows.empty(); });
    return tables;
}

}  // namespace immunoslide
