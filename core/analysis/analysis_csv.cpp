#include <algorithm>
#include <format>
#include <functional>
#include <utility>

#include "core/analysis/selection.h"
#include "core/base/text.h"
#include "core/table/csv_writer.h"

namespace immunoslide {
namespace {

using Cell = std::function<std::string(std::size_t row)>;

std::string flag(bool value) {
    return value ? "1" : "0";
}

/// In full, so that every class and figure can be recomputed.
std::string exact(std::optional<double> number) {
    return number ? std::format("{}", *number) : "";
}

class CsvColumns {
public:
    void add(std::string name, Cell cell) {
        while (std::ranges::contains(names_, folded(name), folded)) {
            name += " (imported)";
        }
        names_.push_back(std::move(name));
        cells_.push_back(std::move(cell));
    }
    void addConstant(std::string name, std::string text) {
        add(std::move(name), [text = std::move(text)](std::size_t) { return text; });
    }
    void addLevels(std::string name, Factor factor) {
        add(std::move(name), [factor = std::move(factor)](std::size_t row) {
            return factor.has(row) ? factor.levels[factor.level(row)] : "";
        });
    }
    void addColumn(const Covariate& column) {
        add(column.name(), [&column](std::size_t row) {
            // With a decimal point, whatever the imported table had.
            return column.isNumeric() ? exact(column.number(row)) : column.text(row);
        });
    }
    void addOutcome(const EndpointData& outcome, std::string time, std::string event) {
        const auto& patients = outcome.patients;
        add(std::move(time), [&patients](std::size_t row) { return patients[row] ? exact(patients[row]->time) : ""; });
        add(std::move(event), [&patients](std::size_t row) { return patients[row] ? flag(patients[row]->event) : ""; });
    }
    /// Empty cells if there is no such marker.
    void addMarker(std::string name, const std::optional<Marker>& marker,
                   std::string (*textOf)(const Marker&, const MarkerValue&)) {
        add(std::move(name),
            [&marker, textOf](std::size_t row) { return marker ? textOf(*marker, marker->patients[row]) : ""; });
    }

    [[nodiscard]] std::string text(const PatientRows& rows) const {
        std::string csv = csvLine(names_);
        std::vector<std::string> fields(cells_.size());
        for (const std::size_t row : rows) {
            std::ranges::transform(cells_, fields.begin(), [row](const Cell& cell) { return cell(row); });
            csv += csvLine(fields);
        }
        return csv;
    }

private:
    std::vector<std::string> names_;
    std::vector<Cell> cells_;
};

std::string valueOf(const Marker& /*marker*/, const MarkerValue& patient) {
    return exact(patient.value);
}

/// `prefix` tells the TPS model's columns from the AIPCO model's.
void addSlideCounts(CsvColumns& csv, const std::string& prefix, const std::optional<Marker>& marker) {
    csv.addMarker(prefix + "scored_slides", marker,
                  [](const Marker&, const MarkerValue& patient) { return std::to_string(patient.scoredSlides); });
    csv.addMarker(prefix + "seen_in_training", marker,
                  [](const Marker&, const MarkerValue& patient) { return flag(patient.seenInTraining); });
}

void addModel(CsvColumns& csv, const std::string& prefix, const std::optional<Marker>& marker) {
    csv.addConstant(prefix + "model", marker ? marker->model.name : "");
    csv.addConstant(prefix + "model_hash", marker ? marker->model.hash : "");
    csv.addConstant(prefix + "demo_model", marker ? flag(marker->model.demo) : "");
}

void addTpsStages(CsvColumns& csv, const std::optional<Marker>& tps) {
    csv.addMarker("tps_method", tps, [](const Marker&, const MarkerValue& patient) {
        return std::string(patient.method ? nameOf(*patient.method) : "");
    });
    for (const auto& [name, member] : {std::pair("tps_signed_slides", &StageCounts::signedScores),
                                       {"tps_corrected_slides", &StageCounts::corrected},
                                       {"tps_other_model_slides", &StageCounts::otherModel}}) {
        csv.add(name, [&tps, member](std::size_t row) {
            return tps ? std::to_string(tps->patients[row].stages.*member) : "";
        });
    }
}

void addStudyColumns(CsvColumns& csv, const PatientSelection& selection, const Cell& excluded) {
    const AnalysisTable& table = selection.table;
    const auto levels = [&](const char* name, bool present) {
        present ? csv.addLevels(name, selection.factors().groups({.name = name})) : csv.addConstant(name, "");
    };
    for (const char* name : {variable::role, variable::arm, variable::response}) {
        csv.addColumn(*table.find(name));
    }
    csv.addOutcome(table.outcomes[0], "os_months", "os_event");
    csv.addOutcome(table.outcomes[1], "pfs_months", "pfs_event");
    csv.addMarker(variable::score, table.aipco, valueOf);
    csv.addConstant("cutoff", table.aipco ? exact(selection.request.aipcoCutoff.value_or(table.aipco->cutoff)) : "");
    levels(variable::aipco, table.aipco.has_value());
    addSlideCounts(csv, "", table.aipco);
    csv.add("excluded", excluded);
    addModel(csv, "", table.aipco);
    csv.addConstant("model_cutoff", table.aipco ? exact(table.aipco->cutoff) : "");
    csv.addColumn(*table.find(variable::trial));
    csv.addColumn(*table.find(variable::pdl1));
    levels(variable::pdl1Category, true);
    csv.addMarker(variable::tps, table.tps, valueOf);
    levels(variable::tpsCategory, table.tps.has_value());
    addSlideCounts(csv, "tps_", table.tps);
    addModel(csv, "tps_", table.tps);
    addTpsStages(csv, table.tps);
}

}  // namespace

std::string analysisTableCsv(const AnalysisTable& table, const SurvivalRequest& request) {
    const PatientSelection selection(table, request);
    const Cell excluded = [&](std::size_t row) { return selection.exclusionOf(row); };
    CsvColumns csv;
    csv.add("patient", [&](std::size_t row) { return table.ids[row]; });
    if (table.isStudy) {
        addStudyColumns(csv, selection, excluded);
    } else {
        csv.addOutcome(selection.outcome, "time", "event");
        csv.add("excluded", excluded);
    }
    csv.addLevels("analysis_group", selection.groups);
    csv.addConstant("notice", std::format("Research use only{}{}", table.synthetic ? "; synthetic data" : "",
                                          request.synthetic ? "; synthetic cohort" : ""));
    std::ranges::for_each(table.imported(), [&](const Covariate& column) { csv.addColumn(column); });
    return csv.text(selection.selected);
}

}  // namespace immunoslide
