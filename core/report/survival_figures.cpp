#include <algorithm>
#include <format>

#include "core/report/figures.h"
#include "core/report/marker_plots.h"
#include "core/report/panel_plots.h"
#include "core/report/table_plots.h"

namespace immunoslide {
namespace {

using SharedSurvival = std::shared_ptr<const SurvivalResult>;

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        text.append(text.empty() ? "" : separator).append(part);
    }
    return text;
}

Caption captionOf(const SurvivalResult& result, std::string title, std::string footnote = {}) {
    return {.title = std::move(title),
            .subtitle = result.source + " · " + result.selection,
            .cautions = result.cautions,
            .footnote = std::move(footnote)};
}

std::string pClause(const std::optional<ChiSquaredTest>& test) {
    return formatPClause(test ? std::optional(test->p) : std::nullopt);
}

Figure curves(const SharedSurvival& result, const CurveOptions& options) {
    std::string footnote = "Ticks mark censored patients.";
    if (options.bands) {
        footnote += " Bands are 95% intervals.";
    }
    if (result->groups.size() > 1) {
        footnote += " Hazard ratios are unadjusted.";
    }
    return {"curves", captionOf(*result, result->title, footnote), curvesPlot(result, options)};
}

void addTerms(std::vector<IntervalRow>& rows, const std::vector<CoxTerm>& terms, std::string_view suffix) {
    for (const CoxTerm* previous = nullptr; const CoxTerm& term : terms) {
        if (previous == nullptr || previous->variable != term.variable) {
            rows.push_back({.name = wordedName(term.variable) + worded(suffix), .heading = true});
        }
        previous = &term;
        IntervalRow row{.name = wordedName(term.level),
                        .before = {QString::number(term.patients), QString::number(term.events)},
                        .after = {worded(term.reference ? "reference" : formatRatio(term.ratio))}};
        if (term.reference) {
            row.value = 1;
        } else if (term.ratio) {
            row.after << worded(formatP(term.ratio->p));
            row.value = term.ratio->ratio;
            row.interval = {term.ratio->lower, term.ratio->upper};
        }
        rows.push_back(std::move(row));
    }
}

Figure forest(const SurvivalResult& result) {
    const CoxResult& cox = result.cox;
    Intervals intervals{.header = {.before = {"n", worded("Events")}, .after = {worded("HR (95% CI)"), "p"}},
                        .neutral = 1};
    addTerms(intervals.rows, cox.terms, {});
    std::vector facts{std::format("{} patients and {} events in one Cox model", cox.patients, cox.events)};
    if (!cox.strata.empty()) {
        facts.push_back("Stratified by " + joined(cox.strata, ", "));
    }
    facts.push_back("C-index " + formatEstimate(cox.concordance, 3));
    if (cox.interaction) {
        addTerms(intervals.rows, cox.interaction->treatmentEffects, ", within");
        facts.push_back(std::format("Interaction of {}: {}", cox.interaction->name, pClause(cox.interaction->test)));
    }
    double low = 1;
    double high = 1;
    for (const IntervalRow& row : intervals.rows) {
        if (row.interval) {
            low = std::min(low, row.interval->first);
            high = std::max(high, row.interval->second);
        }
    }
    intervals.axis = ratioAxis(low, high, worded("Hazard ratio (log scale)"));
    return {"forest", captionOf(result, result.endpointName + ": hazard ratios", joined(facts, ". ") + "."),
            intervalPlot(std::move(intervals))};
}

Figure response(const SharedSurvival& result) {
    Intervals intervals{.header = {.before = {worded("Responders")}, .after = {worded("ORR (95% CI)")}}};
    double high = 10;
    const auto add = [&](const GroupResult& group) {
        const std::optional<Estimate> rate = group.response.estimate();
        IntervalRow row{.name = wordedName(group.name),
                        .before = {QStringLiteral("%1/%2").arg(group.response.count).arg(group.response.total)},
                        .after = {worded(formatPercent(rate))},
                        .color = [result, &group](const Ink& ink) { return groupPen(*result, group, ink).color(); }};
        if (rate) {
            row.value = 100 * rate->value;
            row.interval = {100 * rate->lower, 100 * rate->upper};
            high = std::max(high, row.interval->second);
        }
        intervals.rows.push_back(std::move(row));
    };
    std::ranges::for_each(result->groups, add);
    std::string footnote = "Complete or partial response, with exact intervals.";
    if (result->request.responseBase != ResponseBase::Everyone) {
        footnote += " Patients with no response on record are left out.";
    }
    if (result->groups.size() > 1) {
        add(result->all);
        const std::optional<ProportionTest>& test = result->responseTest;
        footnote += std::format(" {}: {}.", !test || test->exact ? "Fisher’s exact test" : "Chi-squared test",
                                formatPClause(test ? std::optional(test->p) : std::nullopt));
    }
    intervals.axis = linearAxis(0, high, 6, worded("Response rate (%)"));
    return {"response", captionOf(*result, "Objective response rate", footnote), intervalPlot(std::move(intervals))};
}

void addAssociation(std::vector<Figure>& figures, const SharedSurvival& result, const Association& association) {
    const std::string suffix = association.against == "TPS" ? "-tps" : "-pdl1";
    const std::optional<double> cutoff = result->request.score == variable::score ? result->aipcoCutoff : std::nullopt;
    const auto caption = [&](const std::string& footnote) {
        Caption made = captionOf(*result, association.of + " against " + association.against, footnote);
        made.cautions = association.cautions;
        return made;
    };
    if (!association.violins.empty()) {
        figures.push_back({"violin" + suffix, caption("The bar spans the quartiles, and the ring is the median."),
                           violinPlot({result, &association}, cutoff)});
    }
    if (association.points.empty()) {
        return;
    }
    Scatter scatter{.x = linearAxis(0, 100, 5, printable(association.against + " (%)")),
                    .statistics = {worded("Spearman"), worded(formatSpearman(association.byValue))}};
    double low = cutoff.value_or(association.points.front().score);
    double high = low;
    for (const AssociationPoint& point : association.points) {
        scatter.points.emplace_back(point.percent, point.score);
        low = std::min(low, point.score);
        high = std::max(high, point.score);
    }
    scatter.y = linearAxis(low, high, 6, wordedName(association.of));
    if (cutoff) {
        scatter.guides.push_back({.value = *cutoff, .label = worded("Cut-off")});
    }
    scatter.describe = [result, &association](std::size_t index) {
        const AssociationPoint& point = association.points[index];
        return worded(std::format("{}: {} {:.4g}%, score {}", point.id, association.against, point.percent,
                                  formatNumber(point.score, 3)));
    };
    const std::string key =
        scatterKey(scatter, "patient") + " Those with only a category, such as <1, are neither shown nor counted.";
    figures.push_back({"scatter" + suffix, caption(key), scatterPlot(std::move(scatter))});
}

}  // namespace

std::vector<Figure> figuresOf(const SharedSurvival& result, const CurveOptions& options) {
    std::vector<Figure> figures;
    if (result->all.curve.patients() > 0) {
        figures.push_back(curves(result, options));
        if (!result->cox.terms.empty()) {
            figures.push_back(forest(*result));
        }
    }
    if (result->all.response.total > 0) {
        figures.push_back(response(result));
    }
    for (const TextTable& table : textTables(*result)) {
        if (table.kind == TextTable::Kind::Outcomes) {
            figures.push_back({"table1", captionOf(*result, table.title, joined(table.notes, " ")), tablePlot(table)});
        }
    }
    for (const Association& association : result->associations) {
        addAssociation(figures, result, association);
    }
    figures.push_back(
        {"flow", captionOf(*result, "Flow of patients: " + result->title), flowPlot(result->flow, "Patients")});
    return figures;
}

const Figure* findFigure(const std::vector<Figure>& figures, std::string_view name) {
    const auto found = std::ranges::find(figures, name, &Figure::name);
    return found == figures.end() ? nullptr : &*found;
}

}  // namespace immunoslide
