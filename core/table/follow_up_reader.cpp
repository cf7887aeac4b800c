#include "core/table/follow_up_reader.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/table/cell_value.h"
#include "core/table/clinical_values.h"
#include "core/table/table.h"

namespace immunoslide {
namespace {

constexpr double daysInMonth = 30.4375;

double inMonths(double time, TimeUnit unit) {
    constexpr std::array<double, 4> days{1, 7, daysInMonth, 12 * daysInMonth};
    return unit == TimeUnit::Months ? time : time * days.at(static_cast<std::size_t>(unit)) / daysInMonth;
}

bool isEmpty(const Table& table, std::optional<std::size_t> column) {
    for (std::size_t row = 0; column && row < table.rowCount(); ++row) {
        if (!isMissingMark(table.cell(row, *column))) {
            return false;
        }
    }
    return true;
}

/// The first cell of each kind, in words.
struct DateEvidence {
    std::string dayFirst;
    std::string monthFirst;
    std::string either;

    void collect(const Table& table, std::size_t column) {
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            const DateReadings readings = parseDate(table.cell(row, column));
            std::string& kind = !readings.monthFirst ? dayFirst : (!readings.dayFirst ? monthFirst : either);
            if (readings.dayFirst != readings.monthFirst && kind.empty()) {
                kind = std::format("\"{}\" ({}, {})", table.cell(row, column), table.columns()[column],
                                   table.lineName(table.line(row)));
            }
        }
    }
};

}  // namespace

std::optional<std::size_t> mappedColumn(const Table& table, const std::string& name) {
    return name.empty() ? std::nullopt : std::optional(table.require(name));
}

FollowUpReader::FollowUpReader(const Table& table, const CohortMapping& whole, const EndpointMapping& mapping,
                               std::string name, std::vector<Question>& questions)
    : table_(table),
      mapping_(mapping),
      name_(std::move(name)),
      time_(mappedColumn(table, mapping.time)),
      fallback_(mappedColumn(table, mapping.fallback)),
      start_(mappedColumn(table, mapping.start)),
      status_(mappedColumn(table, mapping.status)),
      outcomes_(mapping.outcomes) {
    const std::size_t asked = questions.size();
    if (!time_ || (!status_ && !mapping.timeMeansEvent)) {
        if (!isEmpty(table, time_) || !isEmpty(table, status_) || start_ || fallback_) {
            questions.push_back({Topic::Columns, std::format("{} needs both columns, a time and a status", name_)});
        }
        return;
    }
    if (start_) {
        settleDateOrder(whole, questions);
    } else if (!mapping.unit) {
        questions.push_back({Topic::Unit, std::format("{}: say which unit {} is in", name_, mapping.time)});
    }
    if (status_) {
        settleOutcomes(questions);
    } else if (!fallback_) {
        questions.push_back(
            {Topic::Columns,
             std::format("{}: say which column has the last contact of patients with no {}", name_, mapping.time)});
    }
    ready_ = questions.size() == asked;
}

void FollowUpReader::settleOutcomes(std::vector<Question>& questions) {
    const auto stated = [&](Outcome kind) {
        return std::ranges::any_of(outcomes_, [&](const auto& entry) { return entry.second == kind; });
    };
    if (stated(Outcome::Event) && stated(Outcome::Censored)) {
        return;  // Any other value is refused with its row.
    }
    const std::vector<StatusValue> values = statusValues(table_, status_.value_or(0));
    if (values.size() > maxStatusValues) {
        throw InputError("{}: {} has over {} different values, so it cannot be a status", table_.origin(),
                         mapping_.status, maxStatusValues);
    }
    std::vector<std::string> open;
    bool statedValueOccurs = false;
    for (const StatusValue& value : values) {
        if (const auto found = outcomes_.find(value.key); found == outcomes_.end()) {
            open.push_back(value.text);
        } else {
            statedValueOccurs = statedValueOccurs || found->second != Outcome::Unknown;
        }
    }
    const auto soundsUnknown = [](const std::string& text) {
        return std::ranges::any_of(std::array{"unk", "lost", "not rep", "not known", "missing"},
                                   [&](const char* start) { return folded(text).starts_with(start); });
    };
    if (open.size() == 1 && statedValueOccurs && !soundsUnknown(open.front())) {
        outcomes_[statusKey(open.front())] = stated(Outcome::Event) ? Outcome::Censored : Outcome::Event;
    } else if (!open.empty()) {
        questions.push_back(
            {Topic::Status, std::format("{}: say which values of {} mean an event and which mean censored: {}", name_,
                                        mapping_.status, listed(open))});
    }
}

void FollowUpReader::settleDateOrder(const CohortMapping& whole, std::vector<Question>& questions) {
    if (whole.dateOrder) {
        order_ = *whole.dateOrder;
        return;
    }
    DateEvidence seen;
    for (const std::optional<std::size_t> column : {start_, time_, fallback_}) {
        if (column) {
            seen.collect(table_, *column);
        }
    }
    if (!seen.dayFirst.empty() && !seen.monthFirst.empty()) {
        throw InputError("{}: {} has the day first, but {} has the month first", table_.origin(), seen.dayFirst,
                         seen.monthFirst);
    }
    if (seen.dayFirst.empty() && seen.monthFirst.empty() && !seen.either.empty()) {
        questions.push_back(
            {Topic::DateOrder, std::format("{}: say whether {} has the day or the month first", name_, seen.either)});
    }
    order_ = seen.monthFirst.empty() ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

std::optional<std::int64_t> FollowUpReader::day(std::size_t row, std::size_t column) const {
    const std::string& text = table_.cell(row, column);
    if (isMissingMark(text)) {
        return std::nullopt;
    }
    const DateReadings readings = parseDate(text);
    const std::optional<std::int64_t> day = order_ == DateOrder::DayFirst ? readings.dayFirst : readings.monthFirst;
    if (!day) {
        throw InputError("{}: {} is \"{}\", which is not a {}date", table_.place(row), table_.columns()[column], text,
                         readings.dayFirst || readings.monthFirst ? std::string(nameOf(order_)) + " " : "");
    }
    return day;
}

std::optional<double> FollowUpReader::months(std::size_t row, std::size_t column) const {
    if (!start_) {
        const std::optional<double> time = table_.number(row, column);
        if (time && *time < 0) {
            throw InputError("{}: {} is {}, but a time cannot be negative", table_.place(row), table_.columns()[column],
                             *time);
        }
        return time ? std::optional(inMonths(*time, mapping_.unit.value_or(TimeUnit::Months))) : std::nullopt;
    }
    const std::optional<std::int64_t> first = day(row, *start_);
    const std::optional<std::int64_t> last = day(row, column);
    if (!first || !last) {
        return std::nullopt;
    }
    if (*last < *first) {
        throw InputError("{}: {} ({}) is before {} ({}), but a time cannot be negative", table_.place(row),
                         table_.columns()[column], table_.cell(row, column), mapping_.start, table_.cell(row, *start_));
    }
    return inMonths(static_cast<double>(*last - *first), TimeUnit::Days);
}

Outcome FollowUpReader::outcome(std::size_t row) const {
    const std::string& text = table_.cell(row, status_.value_or(0));
    if (const auto found = outcomes_.find(statusKey(text)); found != outcomes_.end()) {
        return found->second;
    }
    if (isMissingMark(text)) {
        return Outcome::Unknown;
    }
    std::vector<std::string> known;
    known.reserve(outcomes_.size());
    for (const auto& [key, kind] : outcomes_) {
        known.push_back(
            key + (kind == Outcome::Event ? " (event)" : (kind == Outcome::Censored ? " (censored)" : " (unknown)")));
    }
    throw InputError("{}: {} is {}, but only these have a stated meaning: {}", table_.place(row), mapping_.status, text,
                     listed(known));
}

std::optional<FollowUp> FollowUpReader::read(std::size_t row) const {
    if (!ready_ || !time_) {
        return std::nullopt;
    }
    const bool fallsBack = fallback_ && isMissingMark(table_.cell(row, *time_));
    const std::optional<double> time = months(row, fallsBack ? *fallback_ : *time_);
    Outcome ending = fallsBack ? Outcome::Censored : Outcome::Event;
    if (status_) {
        ending = outcome(row);
    }
    // The last contact says nothing of when an event happened.
    if (!time || ending == Outcome::Unknown || (fallsBack && ending == Outcome::Event)) {
        return std::nullopt;
    }
    return FollowUp{.months = *time, .event = ending == Outcome::Event};
}

}  // namespace immunoslide
