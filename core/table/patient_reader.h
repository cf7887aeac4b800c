#pragma once

// Internal to this folder.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/table/cohort_mapping.h"
#include "core/table/cohort_table.h"
#include "core/table/follow_up_reader.h"

namespace immunoslide {

/// Reads what single rows say. Everything here throws InputError.
class PatientReader {
public:
    /// Adds to `questions` what the mapping leaves open.
    PatientReader(const Table& table, const CohortMapping& mapping, std::vector<Question>& questions);

    /// The id is empty if the row has none.
    [[nodiscard]] Patient patient(std::size_t row) const;
    [[nodiscard]] std::optional<CohortSlide> slide(std::size_t row) const;
    /// The mapped facts that `patient` lacks.
    [[nodiscard]] std::vector<std::string> missingFrom(const CohortPatient& patient) const;

    [[nodiscard]] bool readsOs() const { return os_.isReady(); }
    [[nodiscard]] bool readsPfs() const { return pfs_.isReady(); }

private:
    using Column = std::optional<std::size_t>;

    /// `otherwise` where there is no such column or the cell is missing.
    [[nodiscard]] std::string text(std::size_t row, Column column, const std::string& otherwise = {}) const;
    [[nodiscard]] std::string id(std::size_t row, const std::string& trial) const;
    [[nodiscard]] ReportedPdL1 pdL1(std::size_t row) const;
    [[nodiscard]] bool pdL1MayBeFractions() const;

    const Table& table_;
    const CohortMapping& mapping_;
    Column patient_;
    Column trial_;
    Column arm_;
    Column role_;
    Column response_;
    Column pdL1_;
    Column slide_;
    Column stain_;
    Column mpp_;
    FollowUpReader os_;
    FollowUpReader pfs_;
};

}  // namespace immunoslide
