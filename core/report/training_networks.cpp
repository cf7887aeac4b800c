// What the reports of a detector's and a region network's training say.

#include <algorithm>
#include <format>

#include "core/base/text.h"
#include "core/model/model_card.h"
#include "core/report/training_plots.h"
#include "core/report/training_summary.h"

namespace immunoslide {
namespace {

const std::string validationCaution = "Development figures: the validation data also chose which step was kept";

QPolygonF pointsOf(SummaryPart pairs) {
    QPolygonF points;
    for (const SummaryPart pair : pairs.list()) {
        if (pair.at(0).number() && pair.at(1).number()) {
            points << QPointF(*pair.at(0).number(), *pair.at(1).number());
        }
    }
    return points;
}

/// What the networks are compared with.
std::string referenceText(SummaryPart comparison) {
    std::ptrdiff_t unblinded = 0;
    for (const SummaryPart slide : comparison["slides"].list()) {
        unblinded += std::ranges::count_if(slide["readers"].keys(),
                                           [](const std::string& name) { return name.ends_with(" (not blinded)"); });
    }
    return std::format("Reference: {}. Positive at {}% or more.{}", comparison["reference"].text(),
                       comparison["cutoff"].text(),
                       unblinded > 0 ? std::format(" Reads that were not blinded: {}.", unblinded) : "");
}

void addComparison(SummaryPart comparison, ReportBuilder& report) {
    constexpr std::array measures{std::pair("lin", "Lin"), std::pair("pearson", "Pearson"), std::pair("mae", "MAE"),
                                  std::pair("opa", "OPA"), std::pair("npa", "NPA"),         std::pair("ppa", "PPA")};
    const std::string key = referenceText(comparison);
    TextTable table{
        .title = "Networks by agreement with the readers",
        .header = {"Network", "Accuracy", "Slides"},
        .notes = {
            key,
            "The first is the new model. A slide in which a network finds too little tumour does not count for it.",
            "Lin and Pearson: correlation. MAE: mean error, in percentage points. OPA, NPA and PPA: overall, negative "
            "and positive agreement."}};
    std::vector<LinePanel> panels;
    bool varies = false;
    for (const auto& [name, title] : measures) {
        table.header.emplace_back(title);
        panels.push_back({.xTitle = worded("Limit on variability"), .yTitle = title});
    }
    for (const SummaryPart network : comparison["networks"].list()) {
        const std::string name = network["network"].text();
        table.rows.push_back({networkLabel(name), network["validation_accuracy"].percent(), network["n"].text()});
        for (std::size_t index = 0; index < measures.size(); ++index) {
            const std::string measure = measures.at(index).first;
            table.rows.back().push_back(formatNumber(network[measure].number(), measure == "mae" ? 1 : 2));
            LinePanel::Line line{.name = printable(name)};
            for (const SummaryPart level : network["by_variability"].list()) {
                if (const std::optional<double> value = level[measure].number()) {
                    line.points << QPointF(level["limit"].number().value(), *value);
                }
            }
            varies = varies || line.points.size() > 1;
            panels[index].lines.push_back(std::move(line));
        }
    }
    report.add("Networks", std::move(table), validationCaution);
    if (varies) {
        report.add("By variability", "Agreement on the slides whose readers differ by no more than a limit",
                   linesPlot(std::move(panels)), key, validationCaution);
    }
}

void addConfusion(SummaryPart confusion, ReportBuilder& report) {
    QStringList classes;
    std::vector<std::vector<double>> counts;
    for (const std::string& name : confusion["classes"].texts()) {
        classes << worded(name, Phrase::Stock);
    }
    for (const SummaryPart row : confusion["counts"].list()) {
        std::ranges::transform(row.list(), std::back_inserter(counts.emplace_back()),
                               [](SummaryPart count) { return count.number().value_or(0); });
    }
    const auto side = static_cast<std::size_t>(classes.size());
    if (side > 0 && counts.size() == side &&
        std::ranges::all_of(counts, [side](const auto& row) { return row.size() == side; })) {
        report.add("Confusion", "Validation patches by class", confusionPlot(std::move(classes), std::move(counts)),
                   "Each row’s shares add up to 100%. Below each is its number of patches.", validationCaution);
    }
}

void addSamples(SummaryPart summary, ReportBuilder& report) {
    std::vector<std::pair<QString, QImage>> pictures;
    for (const std::string& name : classesOf(Method::Tps)) {
        // A colleague's card may name any path.
        const Path file = Path(summary["folder"].text()) / Path(summary["samples"][name].text()).filename();
        if (QImage picture(QString::fromStdU16String(file.u16string()), "PNG"); !picture.isNull()) {
            pictures.emplace_back(worded(name, Phrase::Stock), std::move(picture));
        }
    }
    if (!pictures.empty()) {
        report.add("Samples", "What the generator takes each class to look like", picturesPlot(std::move(pictures)), {},
                   "Generated pictures, not tissue");
    }
}

std::string stepsText(SummaryPart summary) {
    return summary["kept_step"].exists() ? summary["kept_step"].text() + " of " + summary["steps"].text() : "";
}

TextTable patchesTable(SummaryPart summary) {
    TextTable table{.title = "Outlined patches", .header = {"Class", "Training", "Validation"}};
    for (const std::string& name : classesOf(Method::Tps)) {
        if (const SummaryPart training = summary["training_cells"][name]; training.exists()) {
            table.rows.push_back({name, training.text(), summary["validation_cells"][name].text()});
        }
    }
    return table;
}

/// The share of a class's validation patches that the network gave that class.
std::string recallText(SummaryPart confusion, std::size_t index) {
    double total = 0;
    for (const SummaryPart count : confusion["counts"].at(index).list()) {
        total += count.number().value_or(0);
    }
    const double right = confusion["counts"].at(index).at(index).number().value_or(0);
    return total > 0 ? std::format("{:.1f}%", 100 * right / total) : "not outlined";
}

}  // namespace

void addCurves(SummaryPart curves, ReportBuilder& report) {
    std::vector<LinePanel> panels;
    for (const std::string& name : curves.keys()) {
        for (const QPointF& point : pointsOf(curves[name])) {
            addCurvePoint(panels, printable(name), point);
        }
    }
    if (!panels.empty()) {
        report.add("Loss curves", "How the training went", linesPlot(std::move(panels)));
    }
}

void describeDetector(SummaryPart summary, ReportBuilder& report) {
    const auto patchesText = [](SummaryPart part) {
        return part["tumor_patches"].exists()
                   ? std::format("{} tumour, {} other", part["tumor_patches"].text(), part["other_patches"].text())
                   : "";
    };
    if (const SummaryPart validation = summary["validation"]; validation["auc"].exists()) {
        const std::string auc = formatNumber(validation["auc"].number(), 3);
        report.say(std::format("On the validation patches, the AUC is {} and the accuracy {}.", auc,
                               validation["accuracy"].percent()));
        report.fact("Validation AUC", auc);
        for (const std::string measure : {"accuracy", "sensitivity", "specificity"}) {
            report.fact("Validation " + measure, validation[measure].percent());
        }
        report.fact("Validation patches", patchesText(validation) + "; held out by " + validation["by"].text());
        report.facts.notes.push_back(validationCaution + '.');
        report.add("ROC curve", "Tumour against other, on the validation patches",
                   linesPlot({{.xTitle = worded("1 − specificity"),
                               .yTitle = worded("Sensitivity"),
                               .lines = {{worded("AUC " + auc), pointsOf(validation["roc"])}},
                               .unitSquare = true}}),
                   "The dashed line is chance.", validationCaution);
    } else {
        report.say("It is not validated: that takes tumour and other tissue that it did not learn from.");
    }
    report.fact("Training patches", patchesText(summary));
    if (const SummaryPart filter = summary["filter"]; filter.exists()) {
        report.fact("An AIPCO patch is tumour from", filter["tumor_fraction"].percent() + " of its area");
        report.fact("That lets pass",
                    filter["calibrated"].isTrue()
                        ? std::format("{} of tumour patches, {} of tumour-free ones", filter["sensitivity"].percent(),
                                      filter["free_passing"].percent())
                        : "not measured; the share is the shipped detector’s");
    }
    report.fact("Encoder", summary["encoder"].text());
    report.fact("Step kept", stepsText(summary));
    addCurves(summary["curves"], report);
}

void describeRegionNetwork(SummaryPart summary, ReportBuilder& report) {
    const SummaryPart accuracy = summary["validation_accuracy"];
    report.say(accuracy.exists() ? std::format("On the validation slides, it gets {} of each class right on average.",
                                               accuracy.percent())
                                 : "It is not validated: that takes outlines on the slides of other patients.");
    if (const SummaryPart confusion = summary["confusion"]; confusion.exists()) {
        report.say(std::format("For the two that make the TPS: TC+ {}, TC- {}.", recallText(confusion, 0),
                               recallText(confusion, 1)));
    }
    report.fact("Network", networkLabel(summary["network"].text()));
    if (accuracy.exists()) {
        report.fact("Validation accuracy, mean of the classes", accuracy.percent());
        report.facts.notes.push_back(validationCaution + '.');
    }
    report.fact("Unlabelled patches", summary["unlabelled_patches"].text());
    report.fact("Step kept", stepsText(summary));
    report.fact("Started from", summary["started_from"].text().substr(0, 16));
    report.fact("Classes ignored", listed(summary["ignored_classes"].texts()));
    report.fact("Remarks on the outlines", listed(summary["annotation_remarks"].texts(), 5));
    addCurves(summary["curves"], report);
    addSamples(summary, report);
    addConfusion(summary["confusion"], report);
    addComparison(summary["comparison"], report);
    report.add("Patches", patchesTable(summary));
}

}  // namespace immunoslide
