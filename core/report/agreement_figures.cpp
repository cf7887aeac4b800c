#include <algorithm>
#include <format>
#include <ranges>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/report/figures.h"
#include "core/report/marker_plots.h"
#include "core/report/panel_plots.h"
#include "core/report/table_plots.h"

namespace immunoslide {
namespace {

using SharedAgreement = std::shared_ptr<const AgreementResult>;

const std::string modelsKey = "Models are compared with the readers only.";

Caption captionOf(const AgreementResult& result, std::string title, std::string footnote = {}) {
    return {.title = std::move(title),
            .subtitle = std::format("{} · Positive at {}% or more", result.source, result.request.cutoff),
            .cautions = result.cautions,
            .footnote = std::move(footnote)};
}

bool isAgainstMedian(const AgreementResult& result, const Comparison& comparison) {
    return std::ranges::any_of(result.againstMedian, [&](const Comparison& each) { return &each == &comparison; });
}

std::function<QString(std::size_t)> describer(const SharedAgreement& result, const Comparison& comparison) {
    return [result, &comparison](std::size_t index) {
        const ScorePair& pair = comparison.points[index];
        return worded(std::format("{}: {:.4g}% against {:.4g}%", result->ids[pair.row], pair.other, pair.reference));
    };
}

Figure scatter(const SharedAgreement& result, const Comparison& comparison) {
    const AgreementMeasures& measures = comparison.measures;
    const double cutoff = result->request.cutoff;
    Scatter scatter{
        .describe = describer(result, comparison),
        .x = linearAxis(0, 100, 5, wordedName(comparison.reference) + " (%)"),
        .y = linearAxis(0, 100, 5, wordedName(comparison.other) + " (%)"),
        .guides = {{.value = cutoff, .label = worded("Cut-off")}, {.orientation = Qt::Vertical, .value = cutoff}},
        .identity = true};
    for (const ScorePair& pair : comparison.points) {
        scatter.points.emplace_back(pair.reference, pair.other);
        // With two scorers, the distance from the diagonal already shows it.
        if (result->meanVariability && result->scorers.size() > 2) {
            scatter.sizes.push_back(result->variability[pair.row].value_or(0) / 100);
        }
    }
    for (const std::string& line :
         {std::format("n = {}", measures.numbers), "Lin " + formatNumber(measures.lin, 3),
          "Pearson " + formatNumber(measures.pearson, 3), "MAE " + formatNumber(measures.mae, 1), std::string(),
          "OPA " + formatProportion(measures.calls.opa()), "NPA " + formatProportion(measures.calls.npa()),
          "PPA " + formatProportion(measures.calls.ppa()), "Cohen’s kappa " + formatEstimate(comparison.kappa, 2)}) {
        scatter.statistics << worded(line);
    }
    const std::string key = scatterKey(scatter, "case") + " On the diagonal, the scores are equal." +
                            (measures.calls.total() > measures.numbers
                                 ? " Categories such as <1 count only towards OPA, NPA, PPA and kappa."
                                 : "");
    return {"scatter", captionOf(*result, comparison.other + " against " + comparison.reference, key),
            scatterPlot(std::move(scatter))};
}

Figure blandAltman(const SharedAgreement& result, const Comparison& comparison) {
    const auto& [bias, lower, upper] = *comparison.blandAltman;
    Scatter scatter{
        .describe = describer(result, comparison),
        .x = linearAxis(0, 100, 5, worded("Mean of the two scores (%)")),
        .guides = {{.value = bias.value, .style = Qt::SolidLine}, {.value = lower}, {.value = upper}},
        .statistics = {
            QStringLiteral("n = %1").arg(comparison.points.size()), worded("Bias " + formatEstimate(bias, 1)),
            worded(std::format("Limits of agreement {} to {}", formatNumber(lower, 1), formatNumber(upper, 1)))}};
    double reach = std::max({-lower, upper, 5.0});
    for (const ScorePair& pair : comparison.points) {
        scatter.points.emplace_back((pair.reference + pair.other) / 2, pair.other - pair.reference);
        reach = std::max(reach, std::abs(pair.other - pair.reference));
    }
    scatter.y = linearAxis(-reach, reach, 10, worded("Difference (percentage points)"));
    const std::string key =
        scatterKey(scatter, "case") + " The solid line is the bias; the dashed ones lie 1.96 SD from it.";
    return {"bland-altman",
            captionOf(*result, std::format("Bland-Altman: {} minus {}", comparison.other, comparison.reference), key),
            scatterPlot(std::move(scatter))};
}

Figure measures(const AgreementResult& result, const Comparison& chosen) {
    const bool median = isAgainstMedian(result, chosen);
    std::vector<const Comparison*> compared;
    for (const Comparison& comparison : median ? result.againstMedian : result.pairs) {
        if (median || comparison.reference == chosen.reference) {
            compared.push_back(&comparison);
        }
    }
    Intervals intervals{.header = {.before = {"n"}, .after = {worded("Value (95% CI)")}}};
    double low = 0.9;
    const auto add = [&](const char* heading, const auto& rowOf) {
        intervals.rows.push_back({.name = worded(heading), .heading = true});
        for (std::size_t index = 0; index < compared.size(); ++index) {
            IntervalRow row = rowOf(compared[index]->measures);
            row.name = wordedName(compared[index]->other);
            row.color = [index](const Ink& ink) { return ink.series(index).color(); };
            low = std::min(low, row.interval ? row.interval->first : row.value.value_or(low));
            intervals.rows.push_back(std::move(row));
        }
    };
    for (const auto& [heading, member] :
         {std::pair("Lin’s coefficient", &AgreementMeasures::lin), {"Pearson’s r", &AgreementMeasures::pearson}}) {
        add(heading, [member](const AgreementMeasures& each) {
            return IntervalRow{.before = {QString::number(each.numbers)},
                               .after = {worded(formatNumber(each.*member, 3))},
                               .value = each.*member};
        });
    }
    for (const auto& [heading, member] :
         {std::pair("OPA", &CallCounts::opa), {"NPA", &CallCounts::npa}, {"PPA", &CallCounts::ppa}}) {
        add(heading, [member](const AgreementMeasures& each) {
            const Proportion proportion = (each.calls.*member)();
            const std::optional<Estimate> share = proportion.estimate();
            return IntervalRow{.before = {QString::number(proportion.total)},
                               .after = {worded(share ? formatEstimate(share, 3) : "undefined")},
                               .value = proportion.share(),
                               .interval = share ? std::optional(std::pair(share->lower, share->upper)) : std::nullopt};
        });
    }
    intervals.axis = linearAxis(low, 1, 5, worded("Agreement"));
    return {"measures",
            captionOf(result, "Agreement with " + (median ? "the median of the others" : chosen.reference),
                      median ? modelsKey : ""),
            intervalPlot(std::move(intervals))};
}

}  // namespace

std::vector<Figure> figuresOf(const SharedAgreement& result, const Comparison& comparison) {
    std::vector<Figure> figures;
    if (!comparison.points.empty()) {
        figures.push_back(scatter(result, comparison));
    }
    if (comparison.blandAltman) {
        figures.push_back(blandAltman(result, comparison));
    }
    figures.push_back(measures(*result, comparison));
    if (result->curves.size() > 1) {
        figures.push_back({"variability",
                           captionOf(*result, "Agreement with the median of the others, by inter-rater variability",
                                     "For the share of cases, a panel’s height is 100%. " + modelsKey),
                           variabilityPlot(result)});
    }
    figures.push_back({"flow", captionOf(*result, "Flow of cases: agreement"), flowPlot(result->flow, "Cases")});
    return figures;
}

const Comparison& findComparison(const AgreementResult& result, std::string_view reference, std::string_view other) {
    const auto is = [](const std::string& name, std::string_view wanted) {
        return wanted.empty() || folded(name) == folded(wanted);
    };
    const bool median = reference.empty() && result.scorers.size() > 2;
    for (const Comparison& comparison : (median ? result.againstMedian : result.pairs) | std::views::reverse) {
        if (is(comparison.reference, reference) && is(comparison.other, other)) {
            return comparison;
        }
    }
    throw InputError(
        "{}: there is no comparison of \"{}\" against \"{}\"; of {}, the earlier one is a pair's reference",
        result.source, other, reference, listed(result.scorers));
}

}  // namespace immunoslide
