#include "core/table/cohort_table.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/table/cell_value.h"
#include "core/table/patient_reader.h"
#include "core/table/table.h"
#include "core/table/total_row.h"

namespace immunoslide {
namespace {

/// Gathers rows into patients.
class Gatherer {
public:
    Gatherer(const Table& table, const CohortMapping& mapping, Cohort& cohort)
        : table_(table), mapping_(mapping), cohort_(cohort), reader_(table, mapping, cohort.questions) {}

    void addRow(std::size_t row) {
        if (isTotal(row)) {
            cohort_.notes.push_back("Left out, as a total: " + table_.lineName(table_.line(row)));
            return;
        }
        const Patient stated = reader_.patient(row);
        if (stated.id.empty()) {
            cohort_.incomplete.push_back({.line = table_.line(row), .missing = {"patient id"}});
            return;
        }
        const auto [entry, isNew] = indexOfPatient_.try_emplace(stated.id, cohort_.patients.size());
        if (isNew) {
            cohort_.patients.push_back({stated, {}, table_.line(row)});
            rowsOfPatient_.emplace_back();
        } else {
            mergeRepeat(row, stated, cohort_.patients[entry->second]);
        }
        rowsOfPatient_[entry->second].push_back(row);
        if (const std::optional<CohortSlide> slide = reader_.slide(row)) {
            addSlide(row, *slide, entry->second);
        }
    }

    void summarize() {
        cohort_.os = reader_.readsOs() ? std::optional(tally(&Patient::os)) : std::nullopt;
        cohort_.pfs = reader_.readsPfs() ? std::optional(tally(&Patient::pfs)) : std::nullopt;
        for (const CohortPatient& patient : cohort_.patients) {
            if (std::vector<std::string> missing = reader_.missingFrom(patient); !missing.empty()) {
                cohort_.incomplete.push_back(
                    {.line = patient.line, .patient = patient.id, .missing = std::move(missing)});
            }
        }
        std::ranges::sort(cohort_.incomplete, {}, &IncompleteRow::line);
    }

    void addCovariates() {
        std::set<std::size_t> taken;
        for (const auto& [column, meaning] : mappedColumns(mapping_)) {
            taken.insert(table_.require(column));
        }
        for (const std::string& column : mapping_.ignored) {
            if (!std::ranges::contains(table_.columns(), column)) {
                taken.insert(table_.require(column));
            }
        }
        std::map<std::string, int> uses;
        std::vector<std::string> perSlide;
        for (std::size_t column = 0; column < table_.columns().size(); ++column) {
            const std::string& name = table_.columns()[column];
            if (name.empty() || taken.contains(column) || std::ranges::contains(mapping_.ignored, name)) {
                continue;
            }
            const int use = ++uses[folded(name)];
            std::optional<Covariate> covariate =
                covariateOf(column, use > 1 ? std::format("{} ({})", name, use) : name);
            if (!covariate) {
                perSlide.push_back(name);
            } else if (covariate->levels().size() > 1) {
                cohort_.covariates.push_back(std::move(*covariate));
            }
        }
        if (!perSlide.empty()) {
            cohort_.notes.push_back("Left out, because it differs between one patient's rows: " + listed(perSlide));
        }
    }

private:
    [[nodiscard]] bool isTotal(std::size_t row) const {
        return mapping_.slide.empty() && isTotalRow(table_, row, mapping_.patient);
    }

    /// A patient's value may stand on any of their rows, but must be the same wherever it does.
    void mergeRepeat(std::size_t row, const Patient& stated, CohortPatient& patient) const {
        const std::string earlier = table_.lineName(patient.line);
        if (!stated.trial.empty() && !patient.trial.empty() && stated.trial != patient.trial) {
            throw InputError(
                "{}: patient {} is in {} here and in {} on {}; put the trial before each id to keep them apart",
                table_.place(row), patient.id, stated.trial, patient.trial, earlier);
        }
        if (mapping_.slide.empty()) {
            throw InputError("{}: patient {} is a duplicate of {}; only a table of slides may repeat a patient",
                             table_.place(row), patient.id, earlier);
        }
        const auto merge = [&]<typename Value>(Value Patient::* member, const std::string& what) {
            if (stated.*member == Value{}) {
                return;
            }
            if (patient.*member != Value{} && patient.*member != stated.*member) {
                throw InputError("{}: patient {} has a different {} on an earlier row (their first is {})",
                                 table_.place(row), patient.id, what, earlier);
            }
            patient.*member = stated.*member;
        };
        merge(&Patient::trial, "trial");
        merge(&Patient::role, "role");
        merge(&Patient::arm, "arm");
        merge(&Patient::response, "response");
        merge(&Patient::pdL1, "PD-L1");
        merge(&Patient::os, mapping_.os.time + " or status");
        merge(&Patient::pfs, mapping_.pfs.time + " or status");
    }

    void addSlide(std::size_t row, const CohortSlide& slide, std::size_t patient) {
        const auto [firstRow, firstPatient] =
            firstOfSlide_.try_emplace(slide.path.string(), row, patient).first->second;
        if (firstRow == row) {
            cohort_.patients[patient].slides.push_back(slide);
        } else if (firstPatient != patient) {
            throw InputError("{}: slide {} is under patient {} here and under patient {} on {}", table_.place(row),
                             slide.name, cohort_.patients[patient].id, cohort_.patients[firstPatient].id,
                             table_.lineName(table_.line(firstRow)));
        } else if (reader_.slide(firstRow) != slide) {
            throw InputError("{}: slide {} has a different stain or mpp on {}", table_.place(row), slide.name,
                             table_.lineName(table_.line(firstRow)));
        }
    }

    [[nodiscard]] Cohort::Tally tally(std::optional<FollowUp> Patient::* endpoint) const {
        Cohort::Tally counts;
        for (const Patient& patient : cohort_.patients) {
            if (const std::optional<FollowUp>& followUp = patient.*endpoint) {
                ++(followUp->event ? counts.events : counts.censored);
            } else {
                ++counts.missing;
            }
        }
        return counts;
    }

    /// Nothing if the column describes slides rather than patients.
    [[nodiscard]] std::optional<Covariate> covariateOf(std::size_t column, std::string name) const {
        Covariate::Builder builder(std::move(name));
        for (const std::vector<std::size_t>& rows : rowsOfPatient_) {
            std::string_view value;
            for (const std::size_t row : rows) {
                if (const std::string& cell = table_.cell(row, column); !isMissingMark(cell)) {
                    if (!value.empty() && value != cell) {
                        return std::nullopt;
                    }
                    value = cell;
                }
            }
            builder.add(value);
        }
        return std::move(builder).finish();
    }

    const Table& table_;
    const CohortMapping& mapping_;
    Cohort& cohort_;
    PatientReader reader_;
    std::unordered_map<std::string, std::size_t> indexOfPatient_;
    std::vector<std::vector<std::size_t>> rowsOfPatient_;
    /// The row and the patient.
    std::unordered_map<std::string, std::pair<std::size_t, std::size_t>> firstOfSlide_;
};

}  // namespace

std::string Cohort::place(std::size_t line) const {
    return std::format("{}, {} {}", origin, fromWorkbook ? "row" : "line", line);
}

void Cohort::requireComplete() const {
    std::vector<std::string> all = problems;
    for (const Question& question : questions) {
        all.push_back(std::format("{}: {}", origin, question.text));
    }
    constexpr std::size_t shown = 10;
    std::string message;
    for (std::size_t index = 0; index < std::min(shown, all.size()); ++index) {
        message += (index > 0 ? "\n" : "") + all[index];
    }
    if (!all.empty()) {
        throw InputError("{}{}", message, all.size() > shown ? "\nand more; the preview lists them" : "");
    }
}

Cohort readCohort(const Table& table, const CohortMapping& mapping) {
    Cohort cohort{
        .origin = table.origin(),
        .source = table.path().filename().string() + (table.sheet().empty() ? "" : ", sheet " + table.sheet()),
        .fromWorkbook = !table.sheet().empty(),
        .standard = mapping.standard};
    try {
        if (table.rowCount() == 0) {
            throw InputError("{}: the table has no rows below its header", table.origin());
        }
        Gatherer gatherer(table, mapping, cohort);
        for (std::size_t row = 0; row < table.rowCount() && cohort.problems.size() < Cohort::maxProblems; ++row) {
            try {
                gatherer.addRow(row);
            } catch (const InputError& error) {
                cohort.problems.emplace_back(error.what());
            }
        }
        if (cohort.patients.empty() && cohort.problems.empty()) {
            throw InputError("{}: {} is empty in every row", table.origin(), mapping.patient);
        }
        gatherer.summarize();
        gatherer.addCovariates();
    } catch (const InputError& error) {
        cohort.problems.emplace_back(error.what());
    }
    cohort.numbered = mapping.patient.empty();
    if (cohort.numbered && !cohort.patients.empty()) {
        cohort.notes.push_back(
            std::format("With no id column, the rows are numbered from {}", cohort.patients.front().id));
    }
    return cohort;
}

std::vector<CohortPatient> readCohortTable(const Path& path) {
    const Table table = Table::read(path, {"patient", "slide"});
    Cohort cohort = readCohort(table, standardMapping(table));
    cohort.requireComplete();
    return std::move(cohort.patients);
}

}  // namespace immunoslide
