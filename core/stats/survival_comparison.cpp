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
    SurvivalComparison comparison{.reference = indexOfReference(groups, reference), .logRank = logRank(groups)};
    const std::vector<std::optional<HazardRatio>> ratios = coxHazardRatios(groups, comparison.reference);
    for (std::size_t index = 0; index < groups.size(); ++index) {
        comparison.groups.push_back({.name = groups[index].name,
                                     .curve = kaplanMeier(groups[index].observations),
                                     .hazardRatio = ratios[index]});
    }
    return comparison;
}

}  // namespace immunoslide
