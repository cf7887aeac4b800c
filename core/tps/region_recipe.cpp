#include "core/tps/region_recipe.h"

#include <algorithm>
#include <array>

#include "core/base/errors.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

using enum Objective;

struct Kind {
    const char* name;
    const char* architecture;
    Objective objective;
};

constexpr std::array<Kind, 6> kinds{{{"acgan", "acgan", AcGan},
                                     {"vgg", "vgg", Supervised},
                                     {"vgg-ae", "vgg", Autoencoder},
                                     {"inception", "inception", Supervised},
                                     {"inception-ae", "inception", Autoencoder},
                                     {"vgg-small", "vgg-small", Supervised}}};

const Kind& kindNamed(const std::string& name) {
    const auto* found = std::ranges::find(kinds, folded(name), [](const Kind& kind) { return std::string(kind.name); });
    if (found == kinds.end()) {
        throw InputError("a region network is acgan, vgg, vgg-ae, inception, inception-ae or vgg-small, not \"{}\"",
                         name);
    }
    return *found;
}

RegionRecipe paperRecipe(Objective objective) {
    const std::size_t unlabelled = objective == Supervised ? 0 : 32;
    return {.settings = {.learningRate = 1e-4,
                         .weightDecay = 0,
                         .adamBeta1 = 0.5,
                         .annealed = false,
                         .labelSmoothing = 0,
                         .mirrored = false},
            .steps = objective == AcGan ? 200000 : 100000,
            .labelled = 64 - unlabelled,
            .unlabelled = unlabelled};
}

RegionRecipe ownRecipe(const Kind& kind, bool quick) {
    const bool dense = architectureNamed(kind.architecture).family == Architecture::Family::UnpaddedVgg;
    constexpr std::size_t labelled = 16;
    // Stain strength is the signal here, so it is varied only a little.
    RegionRecipe recipe{.settings = {.learningRate = 2e-3, .stainJitter = 0.4},
                        .steps = quick ? 400 : 1200,
                        .labelled = labelled,
                        .unlabelled = kind.objective == Supervised ? 0
                                      : dense                      ? labelled / 2
                                                                   : labelled,
                        .cropCells = dense ? 4 : 1};
    if (kind.objective == AcGan) {
        recipe.settings.learningRate = 3e-4;
        recipe.settings.adamBeta1 = 0.5;
        recipe.settings.weightDecay = 0;
    }
    return recipe;
}

RegionRecipe recipeFor(const Kind& kind, const TrainingSpec& spec) {
    RegionRecipe recipe =
        spec.preset == Preset::Paper ? paperRecipe(kind.objective) : ownRecipe(kind, spec.preset == Preset::Quick);
    recipe.name = kind.name;
    recipe.network = {.architecture = kind.architecture, .classCount = regionClassCount};
    if (kind.objective == AcGan) {
        // The range of the generator's tanh.
        recipe.network.mean.fill(0.5F);
        recipe.network.deviation.fill(0.5F);
    }
    recipe.settings.objective = kind.objective;
    recipe.settings.seed = spec.seed;
    recipe.steps = spec.steps.value_or(recipe.steps);
    return recipe;
}

}  // namespace

std::vector<RegionRecipe> regionRecipes(const TrainingSpec& spec, const std::string& usual) {
    const std::string presets = spec.preset == Preset::Paper   ? "acgan"
                                : spec.preset == Preset::Quick ? "vgg-small"
                                                               : "vgg";
    std::vector<std::string> names{!spec.network.empty() ? spec.network : !usual.empty() ? usual : presets};
    names.insert(names.end(), spec.compare.begin(), spec.compare.end());
    std::vector<RegionRecipe> recipes;
    for (const std::string& name : names) {
        const Kind& kind = kindNamed(name);
        if (!std::ranges::contains(recipes, std::string(kind.name), &RegionRecipe::name)) {
            recipes.push_back(recipeFor(kind, spec));
        }
    }
    return recipes;
}

}  // namespace immunoslide
