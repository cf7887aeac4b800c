#pragma once

// Internal to this folder.

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/table/cohort_mapping.h"
#include "core/table/cohort_table.h"

namespace immunoslide {

/// Reads one endpoint from a table's rows.
class FollowUpReader {
public:
    /// Adds to `questions` what the mapping leaves open, and then reads nothing. Throws InputError for a wrong mapping.
    FollowUpReader(const Table& table, const CohortMapping& whole, const EndpointMapping& mapping, std::string name,
                   std::vector<Question>& questions);

    [[nodiscard]] bool isReady() const { return ready_; }
    /// Nothing if the time or the status is missing. Throws InputError.
    [[nodiscard]] std::optional<FollowUp> read(std::size_t row) const;

private:
    void settleOutcomes(std::vector<Question>& questions);
    void settleDateOrder(const CohortMapping& whole, std::vector<Question>& questions);
    [[nodiscard]] std::optional<std::int64_t> day(std::size_t row, std::size_t column) const;
    [[nodiscard]] std::optional<double> months(std::size_t row, std::size_t column) const;
    [[nodiscard]] Outcome outcome(std::size_t row) const;

    const Table& table_;
    const EndpointMapping& mapping_;
    std::string name_;
    std::optional<std::size_t> time_;
    std::optional<std::size_t> fallback_;
    std::optional<std::size_t> start_;
    std::optional<std::size_t> status_;
    std::map<std::string, Outcome> outcomes_;
    DateOrder order_ = DateOrder::DayFirst;
    bool ready_ = false;
};

/// Nothing for an empty name. Refuses a column that is not there.
[[nodiscard]] std::optional<std::size_t> mappedColumn(const Table& table, const std::string& name);

}  // namespace immunoslide
