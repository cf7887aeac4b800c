#include <algorithm>
#include <cmath>
#include <format>
#include <map>
#include <numeric>
#include <utility>

#include "core/analysis/variable_source.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/stats/ranking.h"

namespace immunoslide {
namespace {

/// `levelOf` has a level or a gap for each of the source's values.
Factor recoded(Factor factor, const std::vector<int>& levelOf) {
    for (int& code : factor.codes) {
        code = code < 0 ? code : levelOf[static_cast<std::size_t>(code)];
    }
    return factor;
}

/// Where a word for PD-L1 stands from low to high. All other words come after these.
int rankOfWord(const std::string& word) {
    static const std::map<std::string, int> ranks{{"negative", 0},     {"low/negative", 1}, {"low", 1},
                                                  {"intermediate", 2}, {"high", 3},         {"positive", 3}};
    const auto found = ranks.find(folded(word));
    return found == ranks.end() ? 4 : found->second;
}

/// Gives each different one of the values that `levelOf` leaves open a level of its own.
void addOwnLevels(VariableSource& source, std::vector<int>& levelOf, const std::vector<std::size_t>& open,
                  bool pdl1Words) {
    using Key = std::pair<double, std::string>;
    std::map<std::string, std::string> firstSpellings;
    std::map<Key, std::vector<std::size_t>> members;
    for (const std::size_t value : open) {
        if (source.numeric) {
            // "1.0" is 1, but "1.10" is another site or stage than "1.1".
            const double number = source.values[value]->low;
            const bool whole = source.texts.empty() || number == std::floor(number);
            members[{number, whole ? "" : source.texts[value]}].push_back(value);
        } else {
            const std::string& text = source.texts[value];
            members[{pdl1Words ? rankOfWord(text) : 0, firstSpellings.try_emplace(folded(text), text).first->second}]
                .push_back(value);
        }
    }
    for (const auto& [key, values] : members) {
        for (const std::size_t value : values) {
            levelOf[value] = static_cast<int>(source.factor.levels.size());
        }
        source.factor.levels.push_back(source.texts.empty() ? std::format("{}", key.first) : source.texts[values[0]]);
    }
}

Factor eachValue(VariableSource source) {
    std::vector<int> levelOf(source.values.size());
    std::vector<std::size_t> all(levelOf.size());
    std::ranges::iota(all, 0);
    addOwnLevels(source, levelOf, all, false);
    return recoded(std::move(source.factor), levelOf);
}

std::vector<std::string> rangeNames(const std::string& prefix, const std::vector<double>& cutoffs, bool percent) {
    const std::string_view unit = percent ? "%" : "";
    std::vector<std::string> names{std::format("{}<{:.9g}{}", prefix, cutoffs.front(), unit)};
    for (std::size_t next = 1; next < cutoffs.size(); ++next) {
        const double from = cutoffs[next - 1];
        const double to = cutoffs[next];
        names.push_back(percent && to == std::floor(to) && to - from > 1
                            ? std::format("{}{:.9g}–{:.9g}%", prefix, from, to - 1)
                            : std::format("{}{:.9g} to <{:.9g}{}", prefix, from, to, unit));
    }
    names.push_back(std::format("{}≥{:.9g}{}", prefix, cutoffs.back(), unit));
    return names;
}

[[noreturn]] void refuseText(const VariableSource& source, std::size_t value) {
    throw InputError(
        "{} has the value \"{}\", which is not plainly a number; correct it, or use the column as categories",
        source.factor.label, source.texts[value]);
}

/// With `percent`, words such as "high" keep levels of their own.
Factor split(VariableSource source, std::vector<double> cutoffs, bool percent) {
    if (!std::ranges::all_of(cutoffs, [](double cutoff) { return std::isfinite(cutoff); })) {
        throw InputError("A cut-off of {} is not a number", source.factor.label);
    }
    std::ranges::sort(cutoffs);
    cutoffs.erase(std::ranges::unique(cutoffs).begin(), cutoffs.end());
    Factor& factor = source.factor;
    const bool anyValue = std::ranges::any_of(source.values, &std::optional<Rating>::has_value);
    if (!cutoffs.empty() && anyValue) {
        factor.levels = rangeNames(factor.prefix, cutoffs, percent);
        factor.fixedLevels = true;
    }
    factor.gaps.push_back(std::format("with a category of {}that spans a cut-off", factor.prefix));
    std::vector<int> levelOf(source.values.size(), -static_cast<int>(factor.gaps.size()));
    std::vector<std::size_t> words;
    for (std::size_t value = 0; value < levelOf.size(); ++value) {
        const std::optional<Rating>& rating = source.values[value];
        if (!rating && !percent) {
            refuseText(source, value);
        }
        if (!rating || cutoffs.empty()) {
            words.push_back(value);
        } else if (const auto above = std::ranges::upper_bound(cutoffs, rating->low);
                   above == cutoffs.end() || rating->high < *above) {
            levelOf[value] = static_cast<int>(above - cutoffs.begin());
        }
    }
    factor.ordered = words.empty() || (!anyValue && std::ranges::all_of(source.texts, [](const std::string& word) {
                         return rankOfWord(word) < rankOfWord("");
                     }));
    addOwnLevels(source, levelOf, words, true);
    return recoded(std::move(factor), levelOf);
}

/// Those of 1, 25 and 50 that the column was scored by. A few odd categories are left out rather than cost everyone a
/// cut-off.
std::vector<double> usualCutoffs(const VariableSource& source) {
    std::vector<double> cutoffs{1, 25, 50};
    std::erase_if(cutoffs, [&](double cutoff) {
        std::size_t rated = 0;
        std::size_t spanning = 0;
        for (std::size_t row = 0; row < source.factor.codes.size(); ++row) {
            if (source.factor.has(row) && source.values[source.factor.level(row)]) {
                ++rated;
                spanning += source.values[source.factor.level(row)]->positiveAt(cutoff) ? 0 : 1;
            }
        }
        return 10 * spanning > rated;
    });
    return cutoffs;
}

void requireNumbers(const VariableSource& source) {
    for (std::size_t value = 0; value < source.values.size(); ++value) {
        if (!source.values[value] || !source.values[value]->isNumber()) {
            refuseText(source, value);
        }
    }
}

std::vector<double> medianOf(const VariableSource& source, const PatientRows& selected) {
    requireNumbers(source);
    std::vector<double> numbers;
    for (const std::size_t row : selected) {
        if (source.factor.has(row)) {
            numbers.push_back(source.values[source.factor.level(row)]->low);
        }
    }
    return numbers.empty() ? numbers : std::vector{percentile(std::move(numbers), 0.5)};
}

Factor aipcoStatus(VariableSource source, double cutoff) {
    std::vector<int> levelOf(source.values.size());
    std::ranges::transform(source.values, levelOf.begin(),
                           [&](const auto& score) { return isAipcoPositive(score->low, cutoff) ? 0 : 1; });
    source.factor.levels = {std::string(aipcoLabel(true)), std::string(aipcoLabel(false))};
    source.factor.reference = 1;
    source.factor.fixedLevels = true;
    return recoded(std::move(source.factor), levelOf);
}

std::optional<std::size_t> controlAmong(const std::vector<std::string>& arms) {
    for (const char* name : {"placebo", "control", "standard of care", "soc"}) {
        if (const auto found = std::ranges::find(arms, name, folded); found != arms.end()) {
            return static_cast<std::size_t>(found - arms.begin());
        }
    }
    return std::nullopt;
}

}  // namespace

Factor Factors::groups(const Variable& variable) const {
    VariableSource source = sourceOf(table, variable.name);
    const bool category = isCategory(table, variable.name);
    Factor factor;
    if (category && folded(variable.name) == variable::aipco) {
        if (variable.atMedian || !variable.cutoffs.empty()) {
            throw InputError("AIPCO status cannot be split; move its cut-off, or split {}", variable::score);
        }
        factor = aipcoStatus(std::move(source), aipcoCutoff.value_or(table.aipco->cutoff));
    } else if (category || variable.atMedian || !variable.cutoffs.empty()) {
        std::vector<double> cutoffs = variable.atMedian ? medianOf(source, selected) : variable.cutoffs;
        if (cutoffs.empty() && !variable.atMedian) {
            cutoffs = usualCutoffs(source);
        }
        const std::string& label = source.factor.label;
        source.factor.prefix = (category ? label.substr(0, label.find(' ')) : label) + " ";
        factor = split(std::move(source), std::move(cutoffs), category);
    } else {
        factor = eachValue(std::move(source));
        if (table.isStudy && folded(variable.name) == variable::arm) {
            factor.reference = controlAmong(factor.levels);
        }
    }
    if (!variable.reference.empty()) {
        factor.reference = factor.levelNamed(variable.reference, "The reference");
    }
    return factor;
}

Factor Factors::term(const Variable& variable) const {
    if (variable.categorical || variable.atMedian || !variable.cutoffs.empty() || !variable.reference.empty() ||
        isCategory(table, variable.name)) {
        return groups(variable);
    }
    VariableSource source = sourceOf(table, variable.name);
    // A measurement with a stray word in it must not become a category for each number.
    const auto numbers =
        std::ranges::count_if(source.values, [](const auto& value) { return value && value->isNumber(); });
    if (!source.numeric && numbers < 6) {
        return groups(variable);
    }
    requireNumbers(source);
    Factor& slope = source.factor;
    slope.levels = {"per unit"};
    for (std::size_t row = 0; row < slope.codes.size(); ++row) {
        slope.numbers.push_back(slope.has(row) ? source.values[slope.level(row)]->low : 0);
    }
    return recoded(std::move(slope), std::vector<int>(source.values.size()));
}

}  // namespace immunoslide
