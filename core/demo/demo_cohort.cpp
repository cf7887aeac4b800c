#include "core/demo/demo_cohort.h"

#include <algorithm>
#include <array>
#include <format>

#include "core/base/random.h"
#include "core/demo/synthesis.h"

namespace immunoslide {
namespace {

constexpr int trainCount = 24;
constexpr int cutoffCount = 12;
constexpr int testCount = demoPatientCount - trainCount - cutoffCount;
constexpr double showcaseInfiltration = 0.85;

struct IhcPlan {
    int patient;
    double tps;
    std::string_view role;
};
constexpr std::array<IhcPlan, 8> ihcPlans{{{1, 60, ""},
                                           {2, 15, "train"},
                                           {3, 40, "train"},
                                           {4, 55, "train"},
                                           {5, 85, "train"},
                                           {6, 35, "validation"},
                                           {38, 0, ""},
                                           {39, 100, ""}}};

/// Evenly spread and shuffled, so that even a small group covers the range whatever the seed.
std::vector<double> spreadLevels(int count, double skew, Random& random) {
    std::vector<double> levels;
    levels.reserve(static_cast<std::size_t>(count));
    for (int index = 0; index < count; ++index) {
        levels.push_back(std::pow((index + random.uniform(0.25, 0.75)) / count, skew));
    }
    random.shuffle(levels);
    return levels;
}

FollowUp observed(double months, double followedMonths) {
    return {.months = std::max(0.1, std::round(std::min(months, followedMonths) * 10) / 10),
            .event = months <= followedMonths};
}

void drawOutcome(DemoPatient& patient, Random& random) {
    const bool treated = patient.role != Role::Cutoff;
    const double benefit = treated ? patient.infiltration + 0.09 * random.normal() : 0.33 + 0.2 * random.normal();
    patient.arm = treated ? "Immunotherapy" : "Standard of care";
    patient.response = benefit > 0.92 ? "CR" : benefit > 0.5 ? "PR" : benefit > 0.28 ? "SD" : "PD";
    const double survival = 5 * std::exp(2.1 * benefit + 0.5 * random.normal());
    const double followed = random.chance(0.15) ? random.uniform(3, 20) : random.uniform(20, 42);
    patient.os = observed(survival, followed);
    patient.pfs = observed(survival * random.uniform(0.3, 0.75), followed);
}

DemoSlide slideNamed(const std::string& name, const SlideRecipe& recipe, std::string_view tpsRole = "") {
    return {.recipe = recipe,
            .image = Path("slides") / (name + ".tif"),
            .regions = Path("regions") / (name + ".geojson"),
            .tpsRole = std::string(tpsRole)};
}

void cutSlides(DemoPatient& patient, int number, Random& random) {
    SlideRecipe core{.seed = random.next(), .infiltration = patient.infiltration};
    if (number == 1) {
        core.width = 6144;
        core.height = 4096;
        core.tumorShare = 0.6;
    }
    patient.slides.push_back(slideNamed(patient.id + "-he", core));
    if (const auto plan = std::ranges::find(ihcPlans, number, &IhcPlan::patient); plan != ihcPlans.end()) {
        const SlideRecipe ihc{.seed = random.next(),
                              .stain = SyntheticStain::Ihc,
                              .width = 3328,
                              .height = 2816,
                              .tumorShare = 0.66,
                              .infiltration = patient.infiltration,
                              .tps = {plan->tps}};
        patient.slides.push_back(slideNamed(patient.id + "-ihc", ihc, plan->role));
    }
}

}  // namespace

std::vector<DemoPatient> demoCohort(std::uint64_t seed) {
    Random random(seed, 1);
    std::vector<DemoPatient> patients;
    const auto enroll = [&](Role role, const std::vector<double>& levels) {
        for (const double level : levels) {
            const int number = static_cast<int>(patients.size()) + 1;
            DemoPatient patient{.id = std::format("synthetic-{:02}", number), .role = role, .infiltration = level};
            drawOutcome(patient, random);
            cutSlides(patient, number, random);
            patients.push_back(std::move(patient));
        }
    };
    enroll(Role::Test, {showcaseInfiltration});
    enroll(Role::Train, spreadLevels(trainCount, 1, random));
    enroll(Role::Cutoff, spreadLevels(cutoffCount, 1, random));
    // Skewed so that about a third lie above the cut-off arm's 75th percentile.
    enroll(Role::Test, spreadLevels(testCount - 1, 0.85, random));
    return patients;
}

std::vector<DemoSlide> syntheticBiopsies(int count, std::uint64_t seed) {
    Random random(seed, 2);
    std::vector<double> scores;
    scores.reserve(static_cast<std::size_t>(count));
    for (int index = 0; index < count; ++index) {
        scores.push_back(count == 1 ? 50 : 100.0 * index / (count - 1));
    }
    random.shuffle(scores);
    std::vector<DemoSlide> slides;
    for (const double tps : scores) {
        const std::size_t number = slides.size() + 1;
        const SlideRecipe recipe{.seed = random.next(),
                                 .stain = SyntheticStain::Ihc,
                                 .width = 4608,
                                 .height = 2048,
                                 .tumorShare = random.uniform(0.4, 0.7),
                                 .infiltration = random.uniform(),
                                 .tps = {tps},
                                 .stainVariation = 3.5F,
                                 .distractors = true};
        slides.push_back(
            slideNamed(std::format("biopsy-{}-{:02}", seed, number), recipe, number % 5 == 0 ? "validation" : "train"));
    }
    return slides;
}

}  // namespace immunoslide
