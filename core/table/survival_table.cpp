#include "core/table/survival_table.h"

#include <map>
#include <set>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/table/cell_value.h"
#include "core/table/table.h"

namespace immunoslide {
namespace {

/// More than this is an id or a measurement that was picked by mistake.
constexpr std::size_t maxGroups = 50;

/// Makes "1" and "1.0", or "Dead" and "DEAD", the same status.
std::string statusKey(std::string_view status) {
    const std::optional<double> number = parseNumber(trimmed(status));
    return number ? std::format("{}", *number) : folded(status);
}

void requireUsableStatus(const Path& path, const Table& table, const SurvivalColumns& columns) {
    std::set<std::string> keys;
    std::vector<std::string> values;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const std::string status = table.text(row, columns.status);
        if (!isMissingMark(status) && keys.insert(statusKey(status)).second) {
            values.push_back(status);
        }
    }
    if (isMissingMark(columns.value)) {
        throw InputError("{}: say which value of {} means {}; it has {}", path.string(), columns.status,
                         columns.valueMeansCensored ? "censored" : "an event", listed(values));
    }
    if (keys.size() > 2) {
        throw InputError("{}: {} has the values {}, but a status has two: one for an event and one for censored",
                         path.string(), columns.status, listed(values));
    }
    // A column of zeros may mean that no event happened, but "1" cannot be the other value of a column of "Dead".
    const bool otherKind =
        keys.size() == 1 && parseNumber(*keys.begin()).has_value() != parseNumber(trimmed(columns.value)).has_value();
    if ((keys.size() == 2 || otherKind) && !keys.contains(statusKey(columns.value))) {
        throw InputError("{}: {} is never \"{}\"; its values are {}", path.string(), columns.status, columns.value,
                         listed(values));
    }
}

}  // namespace

SurvivalTable readSurvivalTable(const Path& path, const SurvivalColumns& columns) {
    std::vector<std::string> required{columns.time, columns.status};
    if (!columns.group.empty()) {
        required.push_back(columns.group);
    }
    const Table table = Table::read(path, required);
    requireUsableStatus(path, table, columns);

    SurvivalTable survival;
    std::map<std::string, std::vector<FollowUp>> groups;
    std::map<std::string, std::string> firstSpellings;
    const std::string statedKey = statusKey(columns.value);
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const std::optional<double> time = table.number(row, columns.time);
        const std::string status = table.text(row, columns.status);
        const std::string group = columns.group.empty() ? "All" : table.text(row, columns.group);
        if (time && *time < 0) {
            throw InputError("{}: {} is {}, but a time cannot be negative", table.place(row), columns.time, *time);
        }
        if (!time || isMissingMark(status) || isMissingMark(group)) {
            ++survival.excluded;
            continue;
        }
        const bool stated = statusKey(status) == statedKey;
        groups[firstSpellings.try_emplace(folded(group), group).first->second].push_back(
            {.months = *time, .event = stated != columns.valueMeansCensored});
    }
    if (groups.empty()) {
        throw InputError("{}: no row has a value in each of {}", path.string(), listed(required));
    }
    if (groups.size() > maxGroups) {
        throw InputError("{}: {} has {} different values, but at most {} groups can be compared", path.string(),
                         columns.group, groups.size(), maxGroups);
    }
    for (auto& [name, followUps] : groups) {
        survival.groups.push_back({.name = name, .followUps = std::move(followUps)});
    }
    return survival;
}

}  // namespace immunoslide
