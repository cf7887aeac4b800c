#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/table/dates.h"
#include "core/table/patient.h"

namespace immunoslide {

class Table;

enum class TimeUnit : std::uint8_t { Days, Weeks, Months, Years };
enum class Outcome : std::uint8_t { Event, Censored, Unknown };
enum class PdL1Scale : std::uint8_t { Percentage, Fraction };

/// As the command line spells them: "days", "fraction".
[[nodiscard]] std::string_view nameOf(TimeUnit unit);
[[nodiscard]] std::string_view nameOf(PdL1Scale scale);

// Below, a text is a column's name unless it says otherwise, and empty if the table has no such column.

struct EndpointMapping {
    /// A duration or, if there is a `start`, the date that follow-up ended on.
    std::string time;
    /// Stands in where `time` is missing: the last contact, for a time of death.
    std::string fallback;
    std::optional<TimeUnit> unit;
    /// The date that follow-up began on.
    std::string start;

    std::string status;
    /// By statusKey. If only events are stated, or only censoring, one remaining value is the other.
    std::map<std::string, Outcome> outcomes;
    /// Instead of a status: a row with `time` is an event, and one with only `fallback` is censored.
    bool timeMeansEvent = false;
};

/// A fact that a column gives, or else that the user states for the whole table.
struct ColumnOrValue {
    std::string column;
    std::string value;
};

/// What a table's columns mean. Every other column is a covariate.
struct CohortMapping {
    /// Without it the rows are numbered, after the table's name: "lung-1".
    std::string patient;
    ColumnOrValue trial;
    /// Ids become "TRIAL-ID", which keeps apart two trials that number their patients alike.
    bool trialInIds = false;
    ColumnOrValue arm;
    ColumnOrValue role;

    EndpointMapping os;
    EndpointMapping pfs;
    /// Needed only where no date in the table shows it.
    std::optional<DateOrder> dateOrder;

    std::string response;
    std::string pdL1;
    /// Needed only where the values could be either.
    std::optional<PdL1Scale> pdL1Scale;

    /// With it, a patient has a row for each slide.
    std::string slide;
    ColumnOrValue stain;
    std::string mpp;

    /// Columns that are not to be stored, such as names.
    std::vector<std::string> ignored;
    /// The standard cohort table's rules: every row has a patient, and a slide that is there and is H&E or IHC.
    bool standard = false;
};

/// The columns that have the standard cohort table's names, and one that is plainly the patient's id. Only in a table
/// with `patient` and `slide` does os_event mean what the standard says. `slide` is the column of slides, if it has
/// another name.
[[nodiscard]] CohortMapping standardMapping(const Table& table, const std::string& slide = {});

/// That, and the columns whose names suggest a meaning, for the user to confirm. It never suggests which value means an
/// event, nor a unit that the column's name does not give.
[[nodiscard]] CohortMapping suggestedMapping(const Table& table);

/// The unit that a column's name states: "OS (months)", "days_to_death".
[[nodiscard]] std::optional<TimeUnit> unitInName(std::string_view column);

/// The columns that `mapping` gives a meaning, each with that meaning in a word or two.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> mappedColumns(const CohortMapping& mapping);

inline constexpr std::size_t maxStatusValues = 12;

struct StatusValue {
    std::string key;
    /// As it is first typed.
    std::string text;
    std::size_t rows = 0;
};

/// Sorted, without missing marks. It stops at one more than `maxStatusValues`.
[[nodiscard]] std::vector<StatusValue> statusValues(const Table& table, std::size_t column);

}  // namespace immunoslide
