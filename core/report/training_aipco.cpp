// What the report of an AIPCO training says.

#include <algorithm>
#include <format>

#include "core/analysis/wording.h"
#include "core/base/text.h"
#include "core/report/figures.h"
#include "core/report/training_plots.h"
#include "core/report/training_summary.h"

namespace immunoslide {
namespace {

const std::string heldOutCaution = "Development figures: these training patients also chose the models";

std::string estimateText(SummaryPart value, SummaryPart interval, int decimals) {
    const std::optional<double> lower = interval.at(0).number();
    const std::optional<double> upper = interval.at(1).number();
    return value.number() && lower && upper
               ? formatEstimate(Estimate{.value = *value.number(), .lower = *lower, .upper = *upper}, decimals)
               : formatNumber(value.number(), decimals);
}

void addModels(SummaryPart summary, ReportBuilder& report) {
    std::vector<PrecisionRecall> curves;
    for (const SummaryPart model : summary["models"].list()) {
        PrecisionRecall curve{.chance = model["chance"].number().value_or(0),
                              .note = worded("ROC AUC " + formatNumber(model["validation_auc"].number(), 2)),
                              .kept = model["kept"].isTrue()};
        for (std::size_t index = 0; model["recall"].at(index).number(); ++index) {
            curve.points << QPointF(*model["recall"].at(index).number(),
                                    model["precision"].at(index).number().value_or(0));
        }
        if (!curve.points.empty()) {
            curves.push_back(std::move(curve));
        }
    }
    if (!curves.empty()) {
        const std::string label = counted(curves.size(), "model");
        report.add(label, "Precision and recall on the patients that each model held out",
                   precisionRecallPlot(std::move(curves)),
                   "A model is kept if its precision is 1 at some recall above 0. The dotted line is chance.",
                   heldOutCaution);
    }
}

TextTable stagesTable(SummaryPart stages) {
    constexpr std::array names{"1: all models", "2: kept models", "3: student"};
    TextTable table{.title = "Median overall survival after each stage",
                    .header = {"Stage", "Group", "Patients", "Median, months (95% CI)"},
                    .notes = {"At stages 1 and 2, a patient is AIPCO+ if any model that held them out says so."}};
    for (const SummaryPart row : stages.list()) {
        MedianSurvival median;
        median.time = row["median_os"].number();
        median.lower = row["median_os_ci"].at(0).number();
        median.upper = row["median_os_ci"].at(1).number();
        table.rows.push_back({names.at(static_cast<std::size_t>(row["development_stage"].number().value()) - 1),
                              row["group"].text(), row["n"].text(),
                              formatMedian(median, static_cast<std::size_t>(row["n"].number().value_or(0)))});
    }
    return table;
}

AnalysisTable testPatientsOf(SummaryPart summary) {
    const SummaryPart model = summary["model"];
    AnalysisTable table{
        .source = model["name"].text(),
        .timeUnit = "months",
        .outcomes = {{Endpoint::OverallSurvival, "Overall survival", "OS"},
                     {Endpoint::ProgressionFreeSurvival, "Progression-free survival", "PFS"}},
        .aipco = Marker{.model = {.demo = model["demo"].isTrue()}, .cutoff = summary["cutoff"].number().value_or(0)}};
    std::vector<std::string> arms;
    for (const SummaryPart patient : summary["test_patients"].list()) {
        table.ids.push_back(patient["patient"].text());
        table.aipco->patients.push_back({.value = patient["score"].number()});
        arms.push_back(patient["arm"].text());
        for (EndpointData& outcome : table.outcomes) {
            const SummaryPart followUp = patient[std::string(nameOf(outcome.endpoint))];
            const std::optional<double> months = followUp["months"].number();
            const bool event = followUp["event"].isTrue() || followUp["event"].number() == 1;
            outcome.patients.push_back(months ? std::optional(Observation{.time = *months, .event = event})
                                              : std::nullopt);
        }
    }
    table.columns.emplace_back(variable::arm, arms);
    return table;
}

void addKaplanMeier(SummaryPart summary, ReportBuilder& report) {
    const AnalysisTable table = testPatientsOf(summary);
    // Curves that pooled two treatments would describe neither.
    std::vector<std::string> arms;
    for (const std::string& arm : table.columns.front().levels().subspan(1)) {
        if (!std::ranges::contains(arms, folded(arm), folded)) {
            arms.push_back(arm);
        }
    }
    constexpr std::size_t mostArms = 4;
    if (arms.size() < 2 || arms.size() > mostArms) {
        arms = {""};
    }
    for (const EndpointData& outcome : table.outcomes) {
        for (const std::string& arm : arms) {
            SurvivalRequest request{.endpoint = outcome.endpoint, .groupBy = {{.name = variable::aipco}}};
            if (!arm.empty()) {
                request.filters.push_back({.variable = variable::arm, .values = {arm}});
            }
            if (std::ranges::none_of(outcome.patients, &std::optional<Observation>::has_value)) {
                continue;
            }
            SurvivalResult result = analyzeSurvival(table, request);
            const std::string suffix = arm.empty() ? "" : ", " + arm;
            result.selection = "Test patients" + suffix;
            const std::vector<Figure> figures = figuresOf(std::make_shared<const SurvivalResult>(std::move(result)));
            if (const Figure* curves = findFigure(figures, "curves")) {
                report.add("Test " + outcome.shortName + suffix, *curves);
            }
        }
    }
}

std::string keptText(SummaryPart run, std::size_t models) {
    return std::format("{} of {} (by chance, {} would be)", run["kept_models"].text(), models,
                       formatNumber(run["kept_by_chance"].number(), 1));
}

void addShuffledControl(SummaryPart control, std::size_t models, ReportBuilder& report) {
    const bool passed = control["passed"].isTrue();
    const bool judged = control["passed"].exists();
    report.fact("Shuffled labels: models kept", keptText(control, models));
    report.fact("Shuffled labels: test AUC (95% CI)",
                control["kept_models"].number() == 0 ? "no usable model"
                                                     : estimateText(control["test_auc"], control["test_auc_ci"], 3));
    if (const std::optional<double> auc = control["true_label_auc"].number()) {
        report.fact("Shuffled labels: AUC on the true test labels", formatNumber(auc, 3));
    }
    report.facts.notes.emplace_back(
        "The control shuffles the training and the test labels. It checks the procedure for leaks, and does not show "
        "that the model works.");
    report.say(passed   ? "With all labels shuffled it did no better than chance, as expected."
               : judged ? "With shuffled labels the AUC also differs from 0.5, so do not trust this result alone."
                        : "The control with shuffled labels needs test patients of both kinds to be judged.");
}

}  // namespace

void describeAipco(SummaryPart summary, ReportBuilder& report) {
    const std::size_t models = summary["models"].list().size();
    const SummaryPart patients = summary["patients"];
    report.fact("Patients", std::format("{} training, {} cut-off, {} test", patients["train"].text(),
                                        patients["cutoff"].text(), patients["test"].text()));
    report.fact("Benefit means", summary["endpoint"].text() == "response"
                                     ? "a complete or partial response"
                                     : std::format("{} survival beyond {} months",
                                                   summary["endpoint"].text() == "os" ? "overall" : "progression-free",
                                                   summary["threshold_months"].text()));
    report.fact("Models kept", keptText(summary, models));
    if (const std::optional<double> cutoff = summary["cutoff"].number()) {
        const std::string auc = estimateText(summary["test_auc"], summary["test_auc_ci"], 3);
        report.fact("Cut-off (AIPCO+ at or above it)", formatNumber(cutoff, 3));
        report.fact("Test AUC (95% CI)", auc);
        report.say(std::format("{} of {} models were kept, and the cut-off is {}.", summary["kept_models"].text(),
                               models, formatNumber(cutoff, 3)));
        report.say(summary["test_auc"].exists()
                       ? std::format("On the test patients, the AUC is {}.", auc)
                       : "It is not validated: that takes test patients who benefited and some who did not.");
        if (summary["test_auc"].exists() && summary["test_auc_ci"].at(0).number().value_or(1) <= 0.5) {
            report.say("That is not clearly better than chance.");
        }
    }
    for (const auto& [key, name] : {std::pair("os", "OS"), {"pfs", "PFS"}}) {
        if (const SummaryPart ratio = summary["hazard_ratio"][key]; ratio.exists()) {
            report.fact(std::format("Test {}: hazard ratio of AIPCO+", name),
                        estimateText(ratio["hr"], ratio["ci"], 2) + ", " + formatPClause(ratio["p"].number()));
        }
    }
    if (summary["shuffled_control"].exists()) {
        addShuffledControl(summary["shuffled_control"], models, report);
    }
    report.fact("Patients that no kept model held out", summary["untaught_patients"].text());
    report.fact("Encoder", summary["encoder"].text());
    report.fact("Patches", summary["window"].exists()
                               ? std::format("{} px at {} µm/px", summary["window"].text(), summary["mpp"].text())
                               : "");
    addModels(summary, report);
    report.add("Three stages", stagesTable(summary["stages"]), heldOutCaution);
    addKaplanMeier(summary, report);
    addCurves(summary["curves"], report);
}

}  // namespace immunoslide
