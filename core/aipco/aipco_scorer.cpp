#include "core/aipco/aipco_scorer.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <set>

#include "core/patches/patch_reading.h"
#include "core/stats/classification.h"
#include "core/stats/ranking.h"

namespace immunoslide {
namespace {

/// Those of the grid that are tumour or hold the centre of a sampled patch, so that a score always has a map.
std::vector<SlideRect> mapPatches(const Specimen& specimen, const PatchSelection& selection, const Grid& grid,
                                  std::span<const SlideRect> sample, const MapWatcher& watcher) {
    std::set<std::optional<std::size_t>> sampled;
    for (const SlideRect& patch : sample) {
        sampled.insert(grid.indexAt(patch.center()));
    }
    std::vector<SlideRect> patches;
    for (std::size_t index = 0; index < grid.size(); ++index) {
        const bool tumor = specimen.tissue.coverage(grid.cell(index)) >= 0.25 && selection.isTumor(grid.cell(index));
        if (tumor || sampled.contains(index)) {
            patches.push_back(grid.cell(index));
        }
    }
    const auto excluded = [&](const SlideRect& patch) { return specimen.outlines.excludesPartOf(patch); };
    if (!std::ranges::all_of(patches, excluded)) {
        std::erase_if(patches, excluded);
    }
    std::ranges::stable_sort(patches, {}, [&](const SlideRect& patch) { return watcher.distanceTo(patch); });
    return patches;
}

/// The `side` by `side` values that a patch of `grid` has in a layer that many times finer.
LayerBlock blockOf(LayerKind kind, Grid grid, const SlideRect& patch, int side, std::vector<float> values) {
    const auto column = static_cast<int>((patch.center().x - grid.origin.x) / grid.cellWidth);
    const auto row = static_cast<int>((patch.center().y - grid.origin.y) / grid.cellHeight);
    grid.cellWidth /= side;
    grid.cellHeight /= side;
    grid.columns *= side;
    grid.rows *= side;
    return {.kind = kind,
            .grid = grid,
            .column = column * side,
            .row = row * side,
            .columns = side,
            .values = std::move(values)};
}

}  // namespace

void recordScore(std::span<const double> patchScores, Result& result) {
    result.score = mean(patchScores);
    if (patchScores.size() > 1) {
        result.spread = standardDeviation(patchScores);
        result.scoreMargin = marginOfMean(patchScores);
    }
    // What another device or precision may move a score by.
    constexpr double arithmetic = 0.005;
    // One patch says nothing about the next, which could lie on either side.
    result.nearCutoff = std::abs(*result.score - result.cutoff.value()) <= result.scoreMargin.value_or(1) + arithmetic;
}

AipcoScorer::AipcoScorer(const Model& model, const AnalysisSpec& spec, const Backend& backend)
    : card_(model.card),
      device_(backend.device()),
      gradCam_(spec.gradCam),
      seed_(spec.seed),
      scorer_(backend.patchScorer(card_.network, model.weights)),
      familiarity_(Familiarity::of(
          model.weights, static_cast<std::size_t>(architectureNamed(card_.network.architecture).featureCount))) {
    if (!card_.allTissue && !spec.allTissue) {
        detector_ = std::make_unique<Detector>(loadDetectorOf(spec.model, card_, backend), backend);
    }
}

void AipcoScorer::analyze(const Specimen& specimen, const MapWatcher& watcher, MappedResult& mapped) const {
    const double detecting = detector_ ? 0.1 : 0;
    const PatchSelection selection(specimen, card_, detector_.get(), watcher.part(0, detecting));
    if (selection.tumorMap()) {
        mapped.layers.push_back(selection.tumorMap()->layer);
    }
    const std::vector<SlideRect> sample = selection.sample(seed_);
    const Grid grid = specimen.grid(selection.patchMicrons());
    const std::vector<SlideRect> shown =
        sample.empty() ? std::vector<SlideRect>() : mapPatches(specimen, selection, grid, sample, watcher);
    // The map comes first, since it is what someone is watching.
    const double mapShare = static_cast<double>(shown.size()) / static_cast<double>(shown.size() + sample.size() + 1);
    const double mapping = std::lerp(detecting, 1.0, mapShare);
    addMaps(specimen, grid, shown, watcher.part(detecting, mapping), mapped.layers);

    std::vector<double> scores(sample.size(), Layer::noValue);
    std::vector<double> distances = scores;
    readPatches(specimen.slide, sample, card_.window, device_, "Scoring sampled patches",
                watcher.progress.part(mapping, 1),
                [&](std::span<const std::size_t> indices, std::span<const RgbImage> images) {
                    auto index = indices.begin();
                    for (const PatchScore& patch : scorer_->score(images)) {
                        scores[*index] = patch.probability;
                        distances[*index++] = familiarity_ ? familiarity_->distance(patch.features) : 0;
                    }
                });
    const auto unread = [](double value) { return std::isnan(value); };
    std::erase_if(scores, unread);
    std::erase_if(distances, unread);

    Result& result = mapped.result;
    result.cutoff = card_.cutoff;
    result.allTissue = !detector_;
    if (selection.record(sample.size(), scores.size(), result)) {
        result.status = Status::Ok;
        recordScore(scores, result);
        if (familiarity_ && !distances.empty()) {
            result.unfamiliarity = familiarity_->unfamiliarity(std::move(distances));
        }
    }
}

void AipcoScorer::addMaps(const Specimen& specimen, const Grid& grid, std::span<const SlideRect> patches,
                          const MapWatcher& watcher, std::vector<Layer>& layers) const {
    std::mutex mutex;
    const auto add = [&](const LayerBlock& block) {
        const std::scoped_lock lock(mutex);
        auto layer = std::ranges::find(layers, block.kind, &Layer::kind);
        if (layer == layers.end()) {
            layer = layers.insert(layer, Layer::empty(block.kind, block.grid, block.scale));
        }
        layer->apply(block);
        if (watcher.onBlock) {
            watcher.onBlock(block);
        }
    };
    readPatches(
        specimen.slide, patches, card_.window, device_, "Mapping AIPCO", watcher.progress,
        [&](std::span<const std::size_t> indices, std::span<const RgbImage> images) {
            auto index = indices.begin();
            for (PatchScore& score : scorer_->score(images)) {
                const SlideRect& patch = patches[*index++];
                add(blockOf(LayerKind::Aipco, grid, patch, 1, {score.probability}));
                if (gradCam_) {
                    LayerBlock block =
                        blockOf(LayerKind::GradCam, grid, patch, score.gradCamSide, std::move(score.gradCam));
                    block.scale = static_cast<float>(card_.gradCamScale);
                    add(block);
                }
            }
        },
        PatchOrder::AsGiven);
}

}  // namespace immunoslide
