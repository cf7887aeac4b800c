#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/files.h"
#include "core/base/units.h"
#include "core/table/covariate.h"
#include "core/table/patient.h"

namespace immunoslide {

class Table;
struct CohortMapping;

struct CohortSlide {
    /// Absolute. The file may not exist.
    Path path;
    /// "H&E", "IHC", another as typed, or empty.
    std::string stain = "H&E";
    /// Overrides the file's pixel size.
    std::optional<MicronsPerPixel> mpp;
    /// As the table has it, with forward slashes.
    std::string name;

    bool operator==(const CohortSlide& other) const {
        return path == other.path && stain == other.stain && mpp == other.mpp;
    }
};

struct CohortPatient : Patient {
    std::vector<CohortSlide> slides;
    /// Of their first row.
    std::size_t line = 0;
};

/// A row that lacks something which the mapping asks for.
struct IncompleteRow {
    std::size_t line = 0;
    /// Empty if that is what it lacks, and then the row is left out.
    std::string patient;
    /// "OS", "PD-L1".
    std::vector<std::string> missing;
};

enum class Topic : std::uint8_t { Columns, Unit, Status, DateOrder, PdL1Scale, Trial };

/// Something that only the user can say.
struct Question {
    Topic topic = Topic::Columns;
    std::string text;
};

/// A table as a mapping reads it.
struct Cohort {
    /// The file and the sheet, to start a message with, and the same without folders.
    std::string origin;
    std::string source;
    bool fromWorkbook = false;
    /// In the table's order.
    std::vector<CohortPatient> patients;
    /// Each has one value for each of `patients`.
    std::vector<Covariate> covariates;
    /// Read by the standard cohort table's rules.
    bool standard = false;
    /// It has no ids, so its rows were numbered.
    bool numbered = false;

    /// Nothing where the endpoint is not mapped, or a question about it is open.
    struct Tally {
        std::size_t events = 0;
        std::size_t censored = 0;
        std::size_t missing = 0;
    };
    std::optional<Tally> os;
    std::optional<Tally> pfs;
    std::vector<IncompleteRow> incomplete;
    /// What was done that the user may not expect.
    std::vector<std::string> notes;

    // While there is one of these, the cohort is only a preview.
    std::vector<Question> questions;
    /// Each names the row and the cause. Reading stops at `maxProblems`.
    std::vector<std::string> problems;
    static constexpr std::size_t maxProblems = 100;

    /// "file, line N", to start a message with.
    [[nodiscard]] std::string place(std::size_t line) const;
    /// Throws InputError with the questions and problems, if there are any.
    void requireComplete() const;
};

/// Reports what is wrong instead of throwing, so that a preview can show it all.
[[nodiscard]] Cohort readCohort(const Table& table, const CohortMapping& mapping);

/// Reads the standard cohort table for training, which has one row for each slide. Throws InputError.
[[nodiscard]] std::vector<CohortPatient> readCohortTable(const Path& path);

}  // namespace immunoslide
