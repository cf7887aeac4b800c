#include "core/stats/survival_comparison.h"

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

std::size_t indexOfReference(std::span<const SurvivalGroup> groups, std::string_view reference) {
    std::vector<std::string> names(groups.size());
    std::ranges::transform(groups, names.begin(), &SurvivalGroup::name);
    auto found = reference.empty() ? names.begin() : std::ranges::find(names, reference);
    if (found == names.end()) {
        found = std::ranges::find(names, folded(reference), folded);
    }
    if (found == names.end()) {
        throw InputError("The reference \"{}\" is not one of the groups: {}", reference, listed(names));
    }
    return static_cast<std::size_t>(found - names.begin());
}

}  // namespace

SurvivalComparison compareSurvival(std::span<const SurvivalGroup> groups, std::string_view reference) {
    std::vector<Observation> everyone;
    std::vector<int> levels;
    for (const SurvivalGroup& group : groups) {
        everyone.insert(everyone.end(), group.observations.begin(), group.observations.end());
        levels.resize(everyone.size(), static_cast<int>(&group - groups.data()));
    }
    SurvivalComparison comparison{.reference = indexOfReference(groups, reference),
                                  .logRank = logRank(everyone, levels)};
    const CoxModel model(everyone, indicatorTerms(levels, groups.size(), comparison.reference));
    std::vector<std::optional<HazardRatio>> ratios;
    for (std::size_t index = 0, term = 0; index < groups.size(); ++index) {
        ratios.push_back(index == comparison.reference ? std::nullopt : model.ratio(term++));
    }
    for (std::size_t index = 0; index < groups.size(); ++index) {
        comparison.groups.push_back({.name = groups[index].name,
                                     .curve = kaplanMeier(groups[index].observations),
                                     .hazardRatio = ratios[index]});
    }
    return comparison;
}

}  // namespace immunoslide
