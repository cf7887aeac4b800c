#include "core/table/cohort_table.h"

#include <array>
#include <map>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/table/cell_value.h"
#include "core/table/table.h"

namespace immunoslide {
namespace {

using Choices = std::span<const std::string_view>;

constexpr std::array<std::string_view, 3> roleNames{"train", "cutoff", "test"};
constexpr std::array<std::string_view, 5> responses{"CR", "PR", "SD", "PD", "NE"};
constexpr std::array<std::string_view, 3> stains{"H&E", "HE", "IHC"};

/// The cell as `choices` spell it, or empty if it is missing.
std::string readChoice(const Table& table, std::size_t row, std::string_view column, Choices choices) {
    const std::string cell = table.text(row, column);
    if (isMissingMark(cell)) {
        return "";
    }
    for (const std::string_view choice : choices) {
        if (folded(choice) == folded(cell)) {
            return std::string(choice);
        }
    }
    throw InputError("{}: {} is \"{}\", but must be one of {}", table.place(row), column, cell,
                     listed(std::vector<std::string>(choices.begin(), choices.end())));
}

std::optional<FollowUp> readFollowUp(const Table& table, std::size_t row, const std::string& endpoint) {
    const std::string timeColumn = endpoint + "_months";
    const std::string eventColumn = endpoint + "_event";
    const std::optional<double> months = table.number(row, timeColumn);
    const std::optional<double> event = table.number(row, eventColumn);
    if ((months && !table.has(eventColumn)) || (event && !table.has(timeColumn))) {
        throw InputError("{}: the table needs both columns, {} and {}", table.place(row), timeColumn, eventColumn);
    }
    if (months && *months < 0) {
        throw InputError("{}: {} is {}, but a time cannot be negative", table.place(row), timeColumn, *months);
    }
    if (event && *event != 0 && *event != 1) {
        throw InputError("{}: {} is {}, but must be 1 (the event happened) or 0 (censored)", table.place(row),
                         eventColumn, *event);
    }
    if (!months || !event) {
        return std::nullopt;
    }
    return FollowUp{.months = *months, .event = *event == 1};
}

std::string readRequired(const Table& table, std::size_t row, std::string_view column) {
    std::string cell = table.text(row, column);
    if (cell.empty()) {
        throw InputError("{}: {} is empty", table.place(row), column);
    }
    return cell;
}

CohortSlide readSlide(const Table& table, std::size_t row) {
    (void)readRequired(table, row, "slide");
    CohortSlide slide{.path = table.file(row, "slide")};
    if (readChoice(table, row, "stain", stains) == "IHC") {
        slide.stain = "IHC";
    }
    if (const std::optional<double> mpp = table.number(row, "mpp")) {
        if (*mpp <= 0) {
            throw InputError("{}: mpp is {}, but a pixel size must be above 0", table.place(row), *mpp);
        }
        slide.mpp = MicronsPerPixel{*mpp};
    }
    return slide;
}

/// A patient's value may stand on any of their rows, but must be the same wherever it does.
void mergeRow(const Table& table, std::size_t row, CohortPatient& patient) {
    const auto merge = [&]<typename Value>(Value& known, const Value& stated, std::string_view what) {
        if (stated == Value{}) {
            return;
        }
        if (known != Value{} && known != stated) {
            throw InputError("{}: patient {} has a different {} on an earlier row", table.place(row), patient.id, what);
        }
        known = stated;
    };
    const std::string arm = table.text(row, "arm");
    merge(patient.role, roleNamed(readChoice(table, row, "role", roleNames)), "role");
    merge(patient.arm, isMissingMark(arm) ? std::string() : arm, "arm");
    merge(patient.response, readChoice(table, row, "response", responses), "response");
    merge(patient.os, readFollowUp(table, row, "os"), "os_months or os_event");
    merge(patient.pfs, readFollowUp(table, row, "pfs"), "pfs_months or pfs_event");
}

}  // namespace

std::vector<CohortPatient> readCohortTable(const Path& path) {
    const Table table = Table::read(path, {"patient", "slide"});
    if (table.rowCount() == 0) {
        throw InputError("{}: the table has no rows below its header", path.string());
    }

    std::vector<CohortPatient> patients;
    std::map<std::string, std::size_t> indexOfPatient;
    std::map<Path, std::size_t> firstRowOfSlide;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const std::string id = readRequired(table, row, "patient");
        const auto [entry, newPatient] = indexOfPatient.try_emplace(id, patients.size());
        if (newPatient) {
            patients.emplace_back().id = id;
        }
        CohortPatient& patient = patients[entry->second];
        mergeRow(table, row, patient);

        const CohortSlide slide = readSlide(table, row);
        const std::size_t first = firstRowOfSlide.try_emplace(slide.path, row).first->second;
        if (first == row) {
            patient.slides.push_back(slide);
        } else if (table.text(first, "patient") != id) {
            throw InputError("{}: slide {} is under patient {} here and under patient {} on line {}", table.place(row),
                             table.text(row, "slide"), id, table.text(first, "patient"), table.line(first));
        } else if (readSlide(table, first) != slide) {
            throw InputError("{}: slide {} has a different stain or mpp on line {}", table.place(row),
                             table.text(row, "slide"), table.line(first));
        }
    }
    return patients;
}

}  // namespace immunoslide
