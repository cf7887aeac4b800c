#include "core/aipco/patch_selection.h"

#include <algorithm>

#include "core/base/random.h"
#include "core/patches/patch_reading.h"

namespace immunoslide {
namespace {

/// A small outline on a large slide gets as many patches as it would on a slide of its own.
std::vector<SlideRect> sampleWithinOutlines(const Specimen& specimen, double microns, int limit, std::uint64_t seed) {
    if (specimen.outlines.empty()) {
        return samplePatches(specimen, microns, limit, seed);
    }
    constexpr int mostCandidates = 100'000;
    std::vector<SlideRect> candidates = samplePatches(specimen, microns, mostCandidates, seed);
    std::erase_if(candidates, [&](const SlideRect& patch) { return !specimen.outlines.admits(patch.center()); });
    // Knuth's selection sampling, which keeps their order.
    Random random(seed, 1);
    std::vector<SlideRect> patches;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        if (random.below(candidates.size() - index) < static_cast<std::size_t>(limit) - patches.size()) {
            patches.push_back(candidates[index]);
        }
    }
    return patches;
}

}  // namespace

PatchSelection::PatchSelection(const Specimen& specimen, const ModelCard& card, const Detector* detector,
                               const MapWatcher& watcher)
    : specimen_(specimen), card_(card), detector_(detector) {
    if (detector != nullptr && specimen.tissue.stain() != StainLook::NoEosin) {
        tumor_ = detector->map(specimen, watcher);
    }
}

bool PatchSelection::isTumor(const SlideRect& patch) const {
    const ScoringOutlines& outlines = specimen_.outlines;
    return (tumor_ ? detector_->isTumor(specimen_, tumor_->layer, patch) : outlines.admits(patch.center())) &&
           !outlines.excludesPartOf(patch);
}

std::vector<SlideRect> PatchSelection::sample(std::uint64_t seed) const {
    if (specimen_.tissue.stain() == StainLook::NoEosin) {
        return {};
    }
    std::vector<SlideRect> patches = sampleWithinOutlines(specimen_, patchMicrons(), card_.patchesPerSlide, seed);
    std::erase_if(patches, [&](const SlideRect& patch) { return !isTumor(patch); });
    return patches;
}

bool PatchSelection::record(std::size_t sampled, std::size_t read, Result& result) const {
    const double missed = sampled == 0 ? 0 : 1 - static_cast<double>(read) / static_cast<double>(sampled);
    const double unreadable = std::max(missed * specimen_.tissue.area().value, tumor_ ? tumor_->unreadable.value : 0);
    if (!recordTissue(specimen_, {unreadable}, result)) {
        return false;
    }
    result.patches = static_cast<int>(read);
    if (tumor_ && !recordTumor(specimen_, *tumor_, result)) {
        return false;
    }
    if (read == 0) {
        result.status = Status::NotEvaluable;
        result.reason = specimen_.tissue.stain() == StainLook::NoEosin
                            ? "This slide shows no eosin, and AIPCO needs H&E."
                            : std::format("No sampled patch of {:.0f} µm holds enough {}{}.", patchMicrons(),
                                          tumor_ ? "tumour" : "tissue",
                                          specimen_.outlines.empty() ? "" : " that the outlines allow");
    }
    return read > 0;
}

MicronsPerPixel finestResolution(const ModelCard& card, const Detector* detector) {
    return detector != nullptr ? std::min(card.mpp, detector->resolution()) : card.mpp;
}

}  // namespace immunoslide
