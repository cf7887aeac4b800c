#include "core/tumor/detector.h"

#include <algorithm>
#include <cmath>

#include "core/nn/batching.h"

namespace immunoslide {
namespace {

constexpr double mostBlurred = 0.75;

}  // namespace

Detector::Detector(const Model& model, const Backend& backend)
    : card_(model.card), device_(backend.device()), classifier_(backend.cellClassifier(card_.network, model.weights)) {}

CellMap Detector::map(const Specimen& specimen, const MapWatcher& watcher) const {
    const ScoringOutlines& outlines = specimen.outlines;
    if (outlines.tumor.empty()) {
        return detect(specimen, [&](SlidePoint point) { return outlines.admits(point); }, watcher);
    }
    const Grid grid = specimen.grid(architectureNamed(card_.network.architecture).cellSide * card_.mpp.value);
    Layer layer = Layer::empty(LayerKind::Tumor, grid);
    for (std::size_t index = 0; index < grid.size(); ++index) {
        const SlideRect cell = grid.cell(index);
        if (isTissueCell(specimen, cell) && !outlines.excluded.covers(cell.center())) {
            layer.values[index] = outlines.tumor.covers(cell.center()) ? 1 : 0;
        }
    }
    return {.layer = std::move(layer)};
}

CellMap Detector::detect(const Specimen& specimen, const std::function<bool(SlidePoint)>& accepts,
                         const MapWatcher& watcher) const {
    const DensePass pass{.classifier = *classifier_,
                         .architecture = architectureNamed(card_.network.architecture),
                         .mpp = card_.mpp,
                         .lanes = device_.lanes,
                         .kind = LayerKind::Tumor,
                         .valueOf = [](std::span<const float> probabilities) { return probabilities[1]; },
                         .accepts = accepts,
                         .masksArtefacts = true,
                         .batchPixels = device_.batchPixels};
    return pass.run(specimen, "Detecting tumour", watcher);
}

void Detector::analyze(const Specimen& specimen, const MapWatcher& watcher, MappedResult& mapped) const {
    CellMap found = map(specimen, watcher);
    if (recordTissue(specimen, found.unreadable, mapped.result) && recordTumor(specimen, found, mapped.result)) {
        mapped.result.status = Status::Ok;
    }
    mapped.layers.push_back(std::move(found.layer));
}

bool Detector::isTumor(const Specimen& specimen, const Layer& map, const SlideRect& patch) const {
    const double share = tumorShare(specimen, map, patch);
    return share > 0 && share >= card_.tumorFraction;
}

std::vector<double> Detector::classify(std::span<const RgbImage> windows, const Progress& progress) const {
    std::vector<double> probabilities(windows.size());
    forEachBatch(device_, windows.size(), card_.window, [&](std::size_t first, std::size_t last) {
        progress.report("Classifying patches", first, windows.size());
        for (const CellProbabilities& cell : classifier_->classify(windows.subspan(first, last - first))) {
            probabilities[first++] = cell.at(0, 0)[1];
        }
    });
    return probabilities;
}

double tumorShare(const Specimen& specimen, const Layer& map, const SlideRect& patch) {
    const Grid& grid = map.grid;
    const auto firstCenterFrom = [](double offset, double side, int count) {
        return static_cast<int>(std::clamp<double>(std::ceil(offset / side - 0.5), 0, count));
    };
    const auto column = [&](double x) { return firstCenterFrom(x - grid.origin.x, grid.cellWidth, grid.columns); };
    const auto row = [&](double y) { return firstCenterFrom(y - grid.origin.y, grid.cellHeight, grid.rows); };
    int known = 0;
    int masked = 0;
    int tumor = 0;
    for (int y = row(patch.y); y < row(patch.bottom()); ++y) {
        for (int x = column(patch.x); x < column(patch.right()); ++x) {
            if (const float probability = map.values[grid.indexOf(x, y)]; !std::isnan(probability)) {
                ++known;
                tumor += probability >= tumorThreshold ? 1 : 0;
            } else if (isTissueCell(specimen, grid.area(x, y, 1, 1))) {
                ++masked;
            }
        }
    }
    return tumor == 0 || masked > known ? 0 : static_cast<double>(tumor) / (known + masked);
}

bool recordTumor(const Specimen& specimen, const CellMap& map, Result& result) {
    double mapped = 0;
    double tumor = 0;
    for (std::size_t cell = 0; cell < map.layer.values.size(); ++cell) {
        if (const float probability = map.layer.values[cell]; !std::isnan(probability)) {
            const double area = specimen.tissueIn(map.layer.grid.cell(cell)).value;
            mapped += area;
            tumor += probability >= tumorThreshold ? area : 0;
        }
    }
    const bool outlined = !specimen.outlines.tumor.empty();
    if (!outlined) {
        result.blurred = map.blurred;
    }
    // "No tumour" would be a wrong number for each of these.
    if (const double blurred = map.blurred.value; blurred > mostBlurred * (blurred + mapped)) {
        result.reason = std::format("{:.0f}% of the tissue is out of focus or shows no detail. Scan the slide again.",
                                    100 * blurred / (blurred + mapped));
    } else if (!specimen.outlines.empty() && (outlined ? tumor : mapped) == 0) {
        result.reason = "The outlines leave no tissue to analyse. Were they drawn on this slide?";
    } else if (mapped == 0) {
        result.reason = "No tissue was found that is free of ink and large enough to analyse.";
    } else {
        result.tumor = {tumor};
        return true;
    }
    result.status = Status::NotEvaluable;
    return false;
}

}  // namespace immunoslide
