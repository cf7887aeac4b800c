#include "core/report/training_report.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <map>

#include "core/analysis/wording.h"
#include "core/report/figure_file.h"
#include "core/report/report_pages.h"
#include "core/report/study_report.h"
#include "core/report/table_plots.h"
#include "core/report/training_summary.h"

namespace immunoslide {
namespace {

const Json absent;

/// Coarse, as befits an estimate.
std::string durationText(double seconds) {
    if (seconds < 60) {
        return "under a minute";
    }
    const double minutes = std::round(seconds / 60);
    if (minutes < 90) {
        return "about " + counted(static_cast<std::size_t>(minutes), "minute");
    }
    return minutes < 48 * 60 ? std::format("about {:.1f} hours", minutes / 60)
                             : std::format("about {:.0f} days", minutes / 60 / 24);
}

std::string sizeText(double bytes) {
    return bytes < 1e9 ? std::format("{:.0f} MB", std::ceil(bytes / 1e6)) : std::format("{:.1f} GB", bytes / 1e9);
}

TextTable excludedTable(SummaryPart excluded) {
    TextTable table{.title = "Left out", .header = {"Patient", "Reason"}};
    for (const SummaryPart patient : excluded.list()) {
        table.rows.push_back({patient["patient"].text(), patient["reason"].text()});
    }
    return table;
}

/// With only the columns that some row has.
TextTable countsTable(const std::vector<SummaryPart>& counts) {
    static const std::map<std::string, std::string> roles{{"train", "Training"},
                                                          {"cutoff", "Cut-off"},
                                                          {"test", "Test"},
                                                          {"validation", "Validation"},
                                                          {"unlabelled", "Unlabelled"}};
    TextTable table{.title = "What will be used", .rows = std::vector<std::vector<std::string>>(counts.size())};
    for (const auto& [key, title] : {std::pair("role", "Role"),
                                     {"class", "Class"},
                                     {"patients", "Patients"},
                                     {"slides", "Slides"},
                                     {"examples", "Patches"}}) {
        if (std::ranges::any_of(counts, [key](SummaryPart count) { return count[key].exists(); })) {
            for (std::size_t row = 0; row < counts.size(); ++row) {
                const std::string text = counts[row][key].text();
                table.rows[row].push_back(table.header.empty() && roles.contains(text) ? roles.at(text) : text);
            }
            table.header.emplace_back(title);
        }
    }
    return table;
}

}  // namespace

SummaryPart SummaryPart::operator[](const std::string& key) const {
    return SummaryPart(json_->contains(key) ? json_->at(key) : absent);
}

SummaryPart SummaryPart::at(std::size_t index) const {
    return SummaryPart(json_->is_array() && index < json_->size() ? json_->at(index) : absent);
}

std::vector<SummaryPart> SummaryPart::list() const {
    return json_->is_array() ? std::vector<SummaryPart>(json_->begin(), json_->end()) : std::vector<SummaryPart>();
}

std::vector<std::string> SummaryPart::keys() const {
    std::vector<std::string> names;
    for (const auto& item : (json_->is_object() ? *json_ : absent).items()) {
        names.push_back(item.key());
    }
    return names;
}

std::optional<double> SummaryPart::number() const {
    return json_->is_number() ? std::optional(json_->get<double>()) : std::nullopt;
}

std::string SummaryPart::text() const {
    if (json_->is_number()) {
        return json_->is_number_float() ? std::format("{:g}", *number()) : json_->dump();
    }
    return json_->is_string() ? json_->get<std::string>() : std::string();
}

std::vector<std::string> SummaryPart::texts() const {
    std::vector<std::string> all;
    std::ranges::transform(list(), std::back_inserter(all), &SummaryPart::text);
    return all;
}

std::string SummaryPart::percent() const {
    return number() ? std::format("{:.1f}%", 100 * *number()) : undefinedFigure;
}

void ReportBuilder::say(const std::string& sentence) {
    report_.verdict.append(report_.verdict.empty() ? "" : " ").append(sentence);
}

void ReportBuilder::fact(std::string name, std::string value) {
    if (!value.empty()) {
        facts.rows.push_back({std::move(name), std::move(value)});
    }
}

void ReportBuilder::add(std::string label, Figure figure) {
    addNew(figure.caption.cautions, report_.cautions);
    report_.exhibits.push_back({.label = std::move(label), .figure = std::move(figure)});
}

void ReportBuilder::add(std::string label, std::string title, std::shared_ptr<const Plot> plot, std::string footnote,
                        const std::string& caution) {
    Figure figure{.name = label,
                  .caption = {.title = std::move(title),
                              .subtitle = report_.title,
                              .cautions = std::vector(caution.empty() ? 0 : 1, caution),
                              .footnote = std::move(footnote)},
                  .plot = std::move(plot)};
    add(std::move(label), std::move(figure));
}

void ReportBuilder::add(std::string label, TextTable table, const std::string& caution) {
    if (table.rows.empty()) {
        return;
    }
    std::string footnote;
    for (const std::string& note : table.notes) {
        footnote += note + ' ';
    }
    // A figure is one picture, so it cannot go on for pages.
    constexpr std::size_t mostRows = 60;
    TextTable shown = table;
    if (shown.rows.size() > mostRows) {
        footnote += std::format("These are the first {} of {}; the report has them all.", mostRows, shown.rows.size());
        shown.rows.resize(mostRows);
    }
    add(std::move(label), table.title, tablePlot(std::move(shown)), footnote, caution);
    if (!caution.empty()) {
        table.notes.insert(table.notes.begin(), caution + '.');
    }
    report_.exhibits.back().table = std::move(table);
}

TrainingReport trainingReportOf(const Json& json) {
    const SummaryPart summary(json);
    const SummaryPart model = summary["model"];
    TrainingReport report{.title = model.exists() ? model["name"].text() : "No usable model",
                          .verdict = summary["error"].text(),
                          .hasModel = model.exists()};
    if (model["demo"].isTrue()) {
        report.title += " (demo model)";
        report.cautions.emplace_back(demoModelCaution);
    } else if (summary["synthetic"].isTrue()) {
        report.cautions.emplace_back(syntheticDataCaution);
    }
    ReportBuilder builder(report);
    constexpr std::array describers{describeDetector, describeAipco, describeRegionNetwork};
    describers.at(static_cast<std::size_t>(json.at("task").get<Method>()))(summary, builder);
    builder.add("Left out", excludedTable(summary["excluded"]));

    builder.fact("Trained on", model["trained_on"].text());
    builder.fact("Preset and seed", summary["preset"].exists()
                                        ? std::format("{}, seed {}", summary["preset"].text(), summary["seed"].text())
                                        : "");
    builder.fact("Model’s hash", model["hash"].text().substr(0, 16));
    addNew(builder.facts.notes, summary["remarks"].texts());
    const std::size_t others = report.exhibits.size();
    builder.add("Summary", builder.facts);
    std::ranges::rotate(report.exhibits, report.exhibits.begin() + static_cast<std::ptrdiff_t>(others));
    return report;
}

void writeTrainingReport(const TrainingReport& report, const Path& file) {
    requireReportName(file);
    const std::string title = "Training report: " + report.title;
    writeFile(file, pdfBytes(title, QPageSize(QPageSize::A4), [&](QPainter& painter, QPdfWriter& writer) {
                  ReportPages pages(painter, writer, title);
                  pages.section(title, report.cautions);
                  pages.paragraph(report.verdict);
                  for (const TrainingReport::Exhibit& exhibit : report.exhibits) {
                      if (exhibit.table) {
                          pages.table(*exhibit.table);
                      } else {
                          pages.figure(exhibit.figure);
                      }
                  }
                  pages.finish();
              }));
}

TrainingCheck trainingCheckOf(const Json& json) {
    const SummaryPart found = SummaryPart(json)["check"];
    TrainingCheck check{.counts = countsTable(found["counts"].list()),
                        .excluded = excludedTable(found["excluded"]),
                        .remarks = found["remarks"].texts()};
    if (const std::optional<double> seconds = found["seconds"].number()) {
        check.costs.emplace_back("Time", durationText(*seconds));
    }
    if (const std::optional<double> bytes = found["disk_bytes"].number()) {
        check.costs.emplace_back("Disk", "about " + sizeText(*bytes));
    }
    const double download = found["download_bytes"].number().value_or(0);
    check.costs.emplace_back("Download", download > 0 ? sizeText(download) : "none");
    if (found["resumes"].isTrue()) {
        check.remarks.insert(check.remarks.begin(), "This training was interrupted, and goes on from where it was.");
    }
    return check;
}

std::string networkLabel(std::string_view network) {
    static const std::map<std::string_view, std::string_view> labels{{"acgan", "AC-GAN"},
                                                                     {"vgg", "Shallow VGG"},
                                                                     {"vgg-ae", "Shallow VGG, autoencoder"},
                                                                     {"inception", "Inception v2"},
                                                                     {"inception-ae", "Inception v2, autoencoder"},
                                                                     {"vgg-small", "Small VGG"}};
    return std::string(labels.contains(network) ? labels.at(network) : network);
}

}  // namespace immunoslide
