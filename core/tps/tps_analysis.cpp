#include "core/tps/tps_analysis.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <ranges>
#include <utility>

#include "core/cells/cell_search.h"
#include "core/cells/stains.h"
#include "core/tps/assay.h"
#include "core/tps/tps_scorer.h"

namespace immunoslide {
namespace {

constexpr std::string_view whatIsNeeded =
    "a TPS needs to know where the tumour is: outline it as Tumor (--regions) to count its cells, or name a model "
    "made with `train tps` (--model)";

/// Beyond this, membranes fade into their pixels and the score falls.
constexpr MicronsPerPixel coarsestForCounting{0.7};

bool canCount(const Specimen& specimen) {
    return std::max(specimen.pixelSize.x, specimen.pixelSize.y) <= coarsestForCounting;
}

void requireOutlines(const AnalysisSpec& spec) {
    if (std::ranges::any_of(spec.slides, [](const SlideInput& slide) { return !slide.regions.empty(); })) {
        return;
    }
    if (spec.regions.empty()) {
        throw InputError("{}", whatIsNeeded);
    }
    if (ScoringOutlines::readAny(spec.regions).tumor.empty()) {
        throw InputError("{}: it has no Tumor outline, and {}", spec.regions.string(), whatIsNeeded);
    }
}

CellMap countOutlined(const Specimen& specimen, const MapWatcher& watcher) {
    const std::string file = specimen.slide.path().string();
    const ScoringOutlines& outlines = specimen.outlines;
    if (outlines.tumor.empty()) {
        throw InputError("{}: it has no Tumor outline, and {}", file, whatIsNeeded);
    }
    if (!canCount(specimen)) {
        throw InputError("{}: at {:.3g} µm per pixel the image is too coarse to count cells, which needs {} or finer",
                         file, specimen.pixelSize.mean().value, coarsestForCounting.value);
    }
    constexpr double squareMicrons = 16;
    CellSearch search{.grid = specimen.grid(squareMicrons),
                      .accepts = [&](SlidePoint point) { return outlines.admits(point); }};
    search.wanted.resize(search.grid.size());
    for (std::size_t square = 0; square < search.wanted.size(); ++square) {
        const SlideRect area = search.grid.cell(square);
        search.wanted[square] = specimen.tissue.coverage(area) > 0.01 && outlines.admits(area.center());
    }
    // An outline around one cell may hold no square's centre.
    for (const SlideRect& part : outlines.tumor.partBounds()) {
        const std::optional<std::size_t> square = search.grid.indexAt(part.center());
        if (square && std::min(part.width, part.height) < 2 * search.grid.cellWidth && outlines.admits(part.center())) {
            search.wanted[*square] = true;
        }
    }
    return search.run(specimen, watcher);
}

/// The squares of each piece of tissue that a network took for tumour, in blocks, the fullest block first.
std::vector<std::vector<std::size_t>> tumorOfPieces(const Layer& regions, const TpsScorer& scorer) {
    constexpr std::size_t blockSide = 32;
    const auto columns = static_cast<std::size_t>(regions.grid.columns);
    std::map<std::size_t, std::map<std::size_t, std::vector<std::size_t>>> blocks;
    for (std::size_t square = 0; square < regions.values.size(); ++square) {
        const float value = regions.values[square];
        if (value == static_cast<float>(RegionClass::TumorPositive) ||
            value == static_cast<float>(RegionClass::TumorNegative)) {
            const std::size_t block = square / columns / blockSide * columns + square % columns / blockSide;
            blocks[scorer.pieceAt(regions.grid.cell(square).center()).value_or(0)][block].push_back(square);
        }
    }
    std::vector<std::vector<std::size_t>> pieces;
    for (const auto& [piece, own] : blocks) {
        auto values = own | std::views::values;
        std::vector<std::vector<std::size_t>> sorted(values.begin(), values.end());
        std::ranges::stable_sort(sorted, std::greater(), std::ranges::size);
        std::ranges::copy(sorted | std::views::join, std::back_inserter(pieces.emplace_back()));
    }
    return pieces;
}

/// Counts the cells in a network's tumour until each piece has plenty or has no more. Counting all of a resection
/// would take as long as the network, and tell no more.
Layer countEnough(const Specimen& specimen, const Layer& regions, const TpsScorer& scorer, int plenty,
                  const MapWatcher& watcher) {
    std::vector<std::vector<std::size_t>> pieces = tumorOfPieces(regions, scorer);
    Layer counted = Layer::empty(LayerKind::Cells, regions.grid);
    std::vector<int> tumorCells(regions.grid.size());
    double progress = 0;
    for (std::size_t from = 0, to = 1024; !pieces.empty(); from = std::exchange(to, 4 * to)) {
        CellSearch search{.grid = regions.grid, .wanted = std::vector<bool>(regions.grid.size())};
        for (const std::vector<std::size_t>& squares : pieces) {
            for (std::size_t index = from; index < std::min(to, squares.size()); ++index) {
                search.wanted[squares[index]] = true;
            }
        }
        const double before = std::exchange(progress, std::midpoint(progress, 1.0));
        const Layer more = search.run(specimen, watcher.part(before, progress)).layer;
        std::ranges::transform(counted.values, more.values, counted.values.begin(),
                               [](float known, float added) { return std::fmax(known, added); });
        for (const CountedCell& cell : more.cells) {
            counted.cells.push_back(cell);
            tumorCells[regions.grid.indexAt({.x = cell.x, .y = cell.y}).value()] +=
                cell.kind == CellKind::Tumor ? 1 : 0;
        }
        std::erase_if(pieces, [&](const std::vector<std::size_t>& squares) {
            return squares.size() <= to ||
                   std::transform_reduce(squares.begin(), squares.end(), 0, std::plus(),
                                         [&](std::size_t square) { return tumorCells[square]; }) >= plenty;
        });
    }
    return counted;
}

}  // namespace

TpsAnalyzer::TpsAnalyzer(const AnalysisSpec& spec, const Backend& backend) : assay_(loadAssay(spec.assay)) {
    assay_.threshold = spec.threshold.value_or(assay_.threshold);
    requireValid(assay_);
    if (spec.model.empty()) {
        requireOutlines(spec);
        card_.identity = cellCountIdentity(assay_);
        card_.mpp = countingPixel;
    } else {
        const Model model = loadModel(spec.model, Method::Tps, backend);
        card_ = model.card;
        network_.emplace(model, backend);
    }
}

void TpsAnalyzer::nameMethod(Result& result) const {
    result.tpsMethod = network_ ? TpsMethod::RegionNetwork : TpsMethod::CellCount;
    result.assay = assay_;
    if (!network_) {
        result.device = "cpu";
        result.precision = "fp32";
    }
}

void TpsAnalyzer::analyze(const Specimen& specimen, const MapWatcher& watcher, MappedResult& mapped) const {
    Result& result = mapped.result;
    if (specimen.tissue.stain() == StainLook::Eosin) {
        result.status = Status::NotEvaluable;
        result.reason = "This slide has the colours of H&E, and a TPS needs a PD-L1 stain.";
        return;
    }
    constexpr double mapping = 0.95;
    CellMap map = network_ ? network_->map(specimen, watcher.part(0, mapping)) : countOutlined(specimen, watcher);
    mapped.layers.push_back(std::move(map.layer));
    if (network_ && canCount(specimen)) {
        const TpsScorer pieces(result, mapped.layers);
        const int plenty = 3 * std::min(assay_.leastTumorCells, 1'000'000);
        mapped.layers.push_back(countEnough(specimen, mapped.layers.back(), pieces, plenty, watcher.part(mapping, 1)));
    }
    if (Layer& last = mapped.layers.back(); last.kind == LayerKind::Cells) {
        last.scale = static_cast<float>(assay_.threshold);
    }

    const ScoringOutlines& outlines = specimen.outlines;
    Result scored = TpsScorer(result, mapped.layers, !outlines.tumor.empty()).score().result;
    // All that was lost may be tumour of one kind.
    if (recordTissue(specimen, map.unreadable, result, scored.tumor)) {
        scored.tissue = result.tissue;
        scored.unreadable = result.unreadable;
        result = std::move(scored);
        if (result.fragments.empty() && !outlines.hash.empty()) {
            result.reason = "The outlines leave no tissue to score. Were they drawn on this slide?";
        }
    }
}

}  // namespace immunoslide
