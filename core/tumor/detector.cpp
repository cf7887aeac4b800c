#include "core/tumor/detector.h"

#include <algorithm>
#include <cmath>

#include "core/nn/batching.h"

namespace immunoslide {

Detector::Detector(const Model& model, const Backend& backend)
    : card_(model.card), device_(backend.device()), classifier_(backend.cellClassifier(card_.network, model.weights)) {}

CellMap Detector::map(const Specimen& specimen, const MapWatcher& watcher) const {
    const DensePass pass{.classifier = *classifier_,
                         .architecture = architectureNamed(card_.network.architecture),
                         .mpp = card_.mpp,
                         .lanes = device_.lanes,
                         .kind = LayerKind::Tumor,
                         .valueOf = [](std::span<const float> probabilities) { return probabilities[1]; }};
    return pass.run(specimen, "Detecting tumour", watcher);
}

void Detector::analyze(const Specimen& specimen, const MapWatcher& watcher, MappedResult& mapped) const {
    CellMap found = map(specimen, watcher);
    if (recordTissue(specimen, found.unreadable, mapped.result)) {
        mapped.result.status = Status::Ok;
        mapped.result.tumor = tumorArea(specimen, found.layer);
    }
    mapped.layers.push_back(std::move(found.layer));
}

bool Detector::isTumor(const Layer& map, const SlideRect& patch) const {
    const Grid& grid = map.grid;
    const auto firstCenterFrom = [](double offset, double side, int count) {
        return static_cast<int>(std::clamp<double>(std::ceil(offset / side - 0.5), 0, count));
    };
    const auto column = [&](double x) { return firstCenterFrom(x - grid.origin.x, grid.cellWidth, grid.columns); };
    const auto row = [&](double y) { return firstCenterFrom(y - grid.origin.y, grid.cellHeight, grid.rows); };
    int tissue = 0;
    int tumor = 0;
    for (int y = row(patch.y); y < row(patch.bottom()); ++y) {
        for (int x = column(patch.x); x < column(patch.right()); ++x) {
            const float probability = map.values[grid.indexOf(x, y)];
            tissue += std::isnan(probability) ? 0 : 1;
            tumor += probability >= tumorThreshold ? 1 : 0;
        }
    }
    return tumor > 0 && tumor >= card_.tumorFraction * tissue;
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

SquareMillimeters tumorArea(const Specimen& specimen, const Layer& map) {
    SquareMillimeters area;
    for (std::size_t cell = 0; cell < map.values.size(); ++cell) {
        if (map.values[cell] >= tumorThreshold) {
            area.value += specimen.tissueIn(map.grid.cell(cell)).value;
        }
    }
    return area;
}

}  // namespace immunoslide
