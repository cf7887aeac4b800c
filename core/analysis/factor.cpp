#include "core/analysis/factor.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/analysis/rating.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/table/cell_value.h"

namespace immunoslide {
namespace {

/// Each pair of levels that a selected patient has, in order.
Factor cross(const Factor& first, const Factor& second, const PatientRows& selected) {
    std::map<std::pair<std::size_t, std::size_t>, int> pairs;
    for (const std::size_t row : selected) {
        if (first.has(row) && second.has(row)) {
            pairs[{first.level(row), second.level(row)}] = 0;
        }
    }
    Factor both{.label = first.label + " and " + second.label, .codes = first.codes, .gaps = first.gaps};
    both.gaps.insert(both.gaps.end(), second.gaps.begin(), second.gaps.end());
    const std::pair reference(first.referenceAmong(selected), second.referenceAmong(selected));
    for (auto& [levels, code] : pairs) {
        code = static_cast<int>(both.levels.size());
        if (levels == reference) {
            both.reference = both.levels.size();
        }
        both.levels.push_back(first.levels[levels.first] + ", " + second.levels[levels.second]);
    }
    for (std::size_t row = 0; row < both.codes.size(); ++row) {
        if (first.has(row) && second.has(row)) {
            const auto found = pairs.find({first.level(row), second.level(row)});
            both.codes[row] = found == pairs.end() ? -1 : found->second;
        } else if (first.has(row)) {
            both.codes[row] = second.codes[row] - static_cast<int>(first.gaps.size());
        }
    }
    return both;
}

}  // namespace

std::vector<int> Factor::codesOf(const PatientRows& rows) const {
    std::vector<int> own(rows.size());
    std::ranges::transform(rows, own.begin(), [&](std::size_t row) { return codes[row]; });
    return own;
}

std::vector<std::size_t> Factor::sizes(const PatientRows& rows) const {
    std::vector<std::size_t> counts(levels.size());
    for (const std::size_t row : rows) {
        if (has(row)) {
            ++counts[level(row)];
        }
    }
    return counts;
}

std::size_t Factor::referenceAmong(const PatientRows& rows) const {
    const std::vector<std::size_t> counts = sizes(rows);
    const auto filled = std::ranges::find_if(counts, [](std::size_t count) { return count > 0; });
    // A control arm that the filters leave out cannot be the reference.
    const bool usable = reference && (fixedLevels || counts[*reference] > 0);
    return (usable ? reference : std::nullopt)
        .value_or(filled == counts.end() ? 0 : static_cast<std::size_t>(filled - counts.begin()));
}

std::size_t Factor::levelNamed(std::string_view name, std::string_view what) const {
    auto found = std::ranges::find(levels, folded(name), folded);
    for (const std::string& spelling : {std::string(name), prefix + std::string(name)}) {
        if (found == levels.end()) {
            found = std::ranges::find(levels, asTyped(spelling), asTyped);
        }
    }
    if (const std::optional<double> number = parseNumber(trimmed(name)); number && found == levels.end()) {
        found = std::ranges::find(levels, number, parseNumber);
    }
    if (found == levels.end()) {
        throw InputError("{} \"{}\" is not one of the values of {}: {}", what, name, label,
                         levels.empty() ? "it has none" : listed(levels));
    }
    return static_cast<std::size_t>(found - levels.begin());
}

void Factor::keepLevelsOf(const PatientRows& rows) {
    if (!fixedLevels && numbers.empty()) {
        const std::vector<std::size_t> counts = sizes(rows);
        std::vector<int> renumbered(levels.size(), -1);
        std::vector<std::string> kept;
        for (std::size_t old = 0; old < levels.size(); ++old) {
            if (counts[old] > 0) {
                renumbered[old] = static_cast<int>(kept.size());
                kept.push_back(std::move(levels[old]));
            }
        }
        levels = std::move(kept);
        for (int& code : codes) {
            code = code < 0 ? code : renumbered[static_cast<std::size_t>(code)];
        }
        reference = reference && renumbered[*reference] >= 0
                        ? std::optional(static_cast<std::size_t>(renumbered[*reference]))
                        : std::nullopt;
    }
    if (levels.size() > maxGroups) {
        throw InputError("{} has {} different values, but at most {} groups can be compared; split numbers at cut-offs",
                         label, levels.size(), maxGroups);
    }
}

Factor Factors::crossed(std::span<const Variable> variables) const {
    if (variables.empty()) {
        return {.levels = {"All"}, .codes = std::vector<int>(table.ids.size()), .fixedLevels = true};
    }
    const auto named = [&](const Variable& variable) {
        Factor factor = groups(variable);
        for (std::string& level : factor.levels) {
            // "1, 2" would say nothing.
            if (variables.size() > 1 && parseNumber(level)) {
                level.insert(0, factor.label + " ");
            }
        }
        return factor;
    };
    Factor all = named(variables.front());
    for (const Variable& variable : variables.subspan(1)) {
        all = cross(all, named(variable), selected);
    }
    return all;
}

}  // namespace immunoslide
