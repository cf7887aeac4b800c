#include "core/tumor/patch_filter.h"

#include <algorithm>
#include <array>
#include <map>

namespace immunoslide {
namespace {

/// The whole cells in 512 px at 0.46 µm/px. A larger patch's share varies less.
constexpr double patchMicrons = 7 * cellPixels * detectorMpp.value;
constexpr int mostPatchesOfKind = 150;
constexpr std::size_t leastFreePatches = 20;

struct SlidePatches {
    const AnnotatedSlide* slide;
    Grid grid;
    /// By their place in the grid.
    std::map<std::size_t, bool> tumor;
};

std::vector<SlidePatches> choosePatches(std::span<const DetectorExample> examples) {
    std::vector<SlidePatches> chosen;
    std::array<int, 2> counts{};
    for (const DetectorExample& example : examples) {
        const AnnotatedSlide* slide = example.cell.slide;
        int& count = counts.at(example.tumor ? 1 : 0);
        if (slide == nullptr || count == mostPatchesOfKind) {
            continue;
        }
        auto own = std::ranges::find(chosen, slide, &SlidePatches::slide);
        if (own == chosen.end()) {
            own = chosen.insert(
                own, {.slide = slide, .grid = gridOver(slide->slide->info().bounds, slide->pixelSize, patchMicrons)});
        }
        const std::size_t place = own->grid.indexAt(example.cell.area.center()).value();
        const SlideRect patch = own->grid.cell(place);
        if (example.tumor ? slide->agreed.at(1).covers(patch.center()) : slide->agreed.at(0).covers(patch)) {
            count += own->tumor.emplace(place, example.tumor).second ? 1 : 0;
        }
    }
    std::erase_if(chosen, [](const SlidePatches& patches) { return patches.tumor.empty(); });
    return chosen;
}

double passing(std::span<const double> shares, double fraction) {
    return static_cast<double>(std::ranges::count_if(shares, [&](double share) { return share >= fraction; })) /
           static_cast<double>(shares.size());
}

}  // namespace

PatchShares patchShares(const Detector& detector, std::span<const DetectorExample> examples, const Progress& progress) {
    const std::vector<SlidePatches> chosen = choosePatches(examples);
    PatchShares shares;
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        const SlidePatches& patches = chosen[index];
        const Progress own([part = progress.item(index, chosen.size())](std::string_view, double fraction) {
            part.report("Setting AIPCO's tumour filter", fraction);
        });
        try {
            const Specimen specimen(*patches.slide->slide, patches.slide->pixelSize, own.part(0, 0.2));
            const auto inPatch = [&](SlidePoint point) {
                const std::optional<std::size_t> place = patches.grid.indexAt(point);
                return place && patches.tumor.contains(*place);
            };
            const Layer map = detector.detect(specimen, inPatch, {.progress = own.part(0.2, 1)}).layer;
            for (const auto& [place, tumor] : patches.tumor) {
                // AIPCO samples no others.
                if (const SlideRect patch = patches.grid.cell(place); specimen.tissue.coverage(patch) >= 0.5) {
                    (tumor ? shares.tumor : shares.free).push_back(tumorShare(specimen, map, patch));
                }
            }
        } catch (const SlideReadError&) {
            // A damaged slide must not cost a finished training.
            continue;
        }
    }
    return shares;
}

std::optional<PatchFilter> calibrateFilter(const PatchShares& shares) {
    if (shares.free.size() < leastFreePatches || shares.tumor.empty()) {
        return std::nullopt;
    }
    int twentieths = 5;
    while (twentieths < 20 && passing(shares.free, twentieths / 20.0) > 0.1) {
        ++twentieths;
    }
    const double fraction = twentieths / 20.0;
    return PatchFilter{.tumorFraction = fraction,
                       .freePassing = passing(shares.free, fraction),
                       .sensitivity = passing(shares.tumor, fraction)};
}

}  // namespace immunoslide
