#include "core/tps/tps_scorer.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <map>
#include <numeric>

#include "core/base/errors.h"
#include "core/spec/tps_text.h"
#include "core/tps/assay.h"
#include "core/tps/scoring_maps.h"

namespace immunoslide {
namespace {

/// Where a network's tumour was not searched for cells, 100 are taken to fill 0.02 mm².
constexpr SquareMillimeters areaOfTumorCell{0.0002};

std::optional<Percent> proportion(double positive, double all) {
    // Summing areas leaves rounding error, which must not put an exact 25% below its cut-off.
    constexpr double resolution = 1e7;
    return all > 0 ? std::optional(Percent{std::round(100 * positive / all * resolution) / resolution}) : std::nullopt;
}

/// What some tissue holds, with areas in mm².
struct Tally {
    /// By SquareCode.
    std::array<double, unscoredSquare> areas{};
    double unsearchedTumor = 0;
    CellCount cells;

    [[nodiscard]] double positive() const { return areas[codeOf(RegionClass::TumorPositive)]; }
    [[nodiscard]] double negative() const { return areas[codeOf(RegionClass::TumorNegative)]; }
    [[nodiscard]] double analysed() const { return std::reduce(areas.begin(), areas.end()); }

    void add(const Tally& other) {
        std::ranges::transform(areas, other.areas, areas.begin(), std::plus());
        unsearchedTumor += other.unsearchedTumor;
        cells = {.tumor = cells.tumor + other.cells.tumor,
                 .positive = cells.positive + other.cells.positive,
                 .setAside = cells.setAside + other.cells.setAside};
    }
};

std::vector<Tally> tallyPieces(const ScoringMaps& maps, const EditedMaps& edited) {
    std::vector<Tally> tallies(maps.pieces.size());
    for (std::size_t square = 0; square < edited.codes.size(); ++square) {
        if (const SquareCode code = edited.codes[square]; code != unscoredSquare) {
            Tally& tally = tallies[static_cast<std::size_t>(maps.pieceOf[square])];
            const double area = maps.tissueShare[square] * maps.squareArea.value;
            tally.areas.at(code) += area;
            tally.unsearchedTumor += isTumor(code) && (!maps.counted || maps.searched[square] == 0) ? area : 0;
        }
    }
    for (std::size_t index = 0; index < edited.calls.size(); ++index) {
        CellCount& cells = tallies[static_cast<std::size_t>(maps.pieceOf[maps.squareOfCell[index]])].cells;
        const CellCall call = edited.calls[index];
        cells.tumor += call == CellCall::Positive || call == CellCall::Negative ? 1 : 0;
        cells.positive += call == CellCall::Positive ? 1 : 0;
        cells.setAside += call == CellCall::Lymphocyte || call == CellCall::Stroma ? 1 : 0;
    }
    return tallies;
}

/// The pieces of one group that are scored.
struct Group {
    std::vector<std::size_t> pieces;
    Tally tally;
    bool confirmed = false;
};

/// One scoring of the maps.
class Scoring {
public:
    Scoring(const ScoringMaps& maps, Assay assay, const EditedMaps& edited, std::vector<TissuePiece> marked)
        : maps_(maps), assay_(std::move(assay)), tallies_(tallyPieces(maps, edited)), pieces_(std::move(marked)) {
        formGroups();
    }

    [[nodiscard]] std::vector<std::uint8_t> scoredPieces() const {
        std::vector<std::uint8_t> scored(pieces_.size());
        for (const auto& [number, group] : groups_) {
            for (const std::size_t piece : group.pieces) {
                scored[piece] = 1;
            }
        }
        return scored;
    }

    [[nodiscard]] TpsScore figures(const Result& raw, bool confirmed) const {
        TpsScore score{.result = raw, .pieces = pieces_};
        Result& result = score.result;
        result.fragments.clear();
        Tally total;
        for (const auto& [number, group] : groups_) {
            total.add(group.tally);
            result.fragments.push_back(fragmentOf(group));
        }
        for (std::size_t index = 0; index < score.classAreas.size(); ++index) {
            score.classAreas.at(index) = {total.areas.at(index)};
        }
        result.tumor = {maps_.byArea ? total.positive() + total.negative() : total.analysed()};
        result.cells = cellsOf(total);
        judge(total, confirmed, result);
        for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
            Fragment& figures = score.pieces[piece].figures;
            figures = figuresOf(tallies_[piece], figures.bounds, figures.tissue);
        }
        for (const auto& [number, group] : groups_) {
            for (const std::size_t piece : group.pieces) {
                score.pieces[piece].unconfirmed = result.status == Status::NeedsReview && !group.confirmed;
            }
        }
        if (!maps_.analysedBounds.back()) {
            score.pieces.pop_back();
        }
        return score;
    }

private:
    void formGroups() {
        std::map<int, double> left;
        const auto isScored = [&](std::size_t piece) {
            const Tally& tally = tallies_[piece];
            return (pieces_[piece].role == PieceRole::Unmarked || pieces_[piece].role == PieceRole::Patient) &&
                   (tally.analysed() > 0 || tally.cells.tumor + tally.cells.setAside > 0);
        };
        for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
            left[pieces_[piece].group] += isScored(piece) ? tallies_[piece].analysed() : 0;
        }
        for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
            if (isScored(piece)) {
                const int number = pieces_[piece].group;
                Group& group = groups_[left[number] >= leastPiece.value ? number : 0];
                group.pieces.push_back(piece);
                group.tally.add(tallies_[piece]);
                group.confirmed |= pieces_[piece].role == PieceRole::Patient;
            }
        }
        // A network's stray specks count only if together they hold enough tumour to be a specimen.
        if (const auto stray = groups_.find(0); stray != groups_.end() && maps_.byArea && groups_.size() > 1 &&
                                                !stray->second.confirmed && !tpsOf(stray->second.tally)) {
            groups_.erase(stray);
        }
    }

    [[nodiscard]] std::optional<CellCount> cellsOf(const Tally& tally) const {
        return maps_.counted ? std::optional(tally.cells) : std::nullopt;
    }

    [[nodiscard]] std::optional<Percent> tpsOf(const Tally& tally) const {
        if (tally.cells.tumor + tally.unsearchedTumor / areaOfTumorCell.value < assay_.leastTumorCells) {
            return std::nullopt;
        }
        return maps_.byArea ? proportion(tally.positive(), tally.positive() + tally.negative())
                            : proportion(tally.cells.positive, tally.cells.tumor);
    }

    [[nodiscard]] Fragment figuresOf(const Tally& tally, const SlideRect& bounds, SquareMillimeters tissue) const {
        return {.bounds = bounds,
                .tissue = tissue,
                .positive = {tally.positive()},
                .negative = {tally.negative()},
                .tps = tpsOf(tally),
                .cells = cellsOf(tally)};
    }

    [[nodiscard]] Fragment fragmentOf(const Group& group) const {
        std::optional<SlideRect> bounds;
        for (const std::size_t piece : group.pieces) {
            const SlideRect own = maps_.analysedBounds[piece].value_or(pieces_[piece].figures.bounds);
            bounds = enclosing(bounds.value_or(own), own);
        }
        return figuresOf(group.tally, bounds.value_or(SlideRect{}), {group.tally.analysed()});
    }

    [[nodiscard]] std::string whyTooLittle(const Tally& total) const {
        const bool wasMarked = std::ranges::any_of(pieces_, [](const TissuePiece& piece) {
            return piece.role == PieceRole::Control || piece.role == PieceRole::Ignore;
        });
        if (groups_.empty() && wasMarked) {
            return "No tissue is left to score.";
        }
        if (maps_.counted && (!maps_.byArea || total.cells.tumor > 0)) {
            return std::format("{} tumour {} counted, and a score needs {}.", total.cells.tumor,
                               total.cells.tumor == 1 ? "cell was" : "cells were", assay_.leastTumorCells);
        }
        return maps_.counted && total.positive() + total.negative() > total.unsearchedTumor
                   ? std::format("No tumour cells were counted, and a score needs {}.", assay_.leastTumorCells)
                   : std::format("Less than the {:.3g} mm² of tumour that a score needs was found.",
                                 assay_.leastTumorCells * areaOfTumorCell.value);
    }

    void judge(const Tally& total, bool confirmed, Result& result) const {
        const std::optional<Percent> tps = tpsOf(total);
        result.tps.reset();
        result.nearCutoff.reset();
        if (!tps) {
            result.status = Status::NotEvaluable;
            result.reason = whyTooLittle(total);
        } else if (groups_.size() > 1 && !confirmed &&
                   std::ranges::any_of(groups_, [](const auto& entry) { return !entry.second.confirmed; })) {
            result.status = Status::NeedsReview;
            result.reason = std::format(
                "There are {} widely separated groups of tissue, and one may be a control. Mark each as patient, "
                "control or ignore, or outline the patient's Tumor or the Control.",
                groups_.size());
        } else {
            result.status = Status::Ok;
            result.reason.clear();
            result.tps = tps;
            result.nearCutoff = std::ranges::any_of(cutoffCalls(*tps, assay_.cutoffs), &CutoffCall::near);
        }
    }

    const ScoringMaps& maps_;
    Assay assay_;
    std::vector<Tally> tallies_;
    std::vector<TissuePiece> pieces_;
    std::map<int, Group> groups_;
};

MicronsPerPixel pixelSizeOf(const Result& result) {
    if (!result.mpp) {
        throw InputError("this result has no pixel size, so it cannot be scored");
    }
    return *result.mpp;
}

}  // namespace

struct TpsScorer::Maps : ScoringMaps {
    Maps(const Result& result, std::span<const Layer> layers, bool outlinedTumor)
        : ScoringMaps(layers, pixelSizeOf(result)),
          raw(result),
          confirmed(outlinedTumor || result.status == Status::Ok || !byArea) {}

    [[nodiscard]] std::optional<std::size_t> pieceAt(SlidePoint point) const {
        const std::optional<std::size_t> square = grid.indexAt(point);
        if (!square) {
            return std::nullopt;
        }
        const auto piece = static_cast<std::size_t>(pieceOf[*square]);
        return pieces[piece].specks && codes[*square] == unscoredSquare ? std::nullopt : std::optional(piece);
    }

    [[nodiscard]] Assay assayFor(const Corrections& corrections) const {
        Assay assay = corrections.assay.value_or(assayOf(raw));
        if (corrections.threshold && !counted) {
            throw InputError("this result has no counted cells, so a threshold would change nothing");
        }
        if (counted && !corrections.assay && !raw.assay) {
            assay.threshold = counted->scale;
        }
        assay.threshold = corrections.threshold.value_or(assay.threshold);
        if (corrections.assay || corrections.threshold) {
            requireValid(assay);
        }
        return assay;
    }

    [[nodiscard]] TpsScore score(const Corrections& corrections, bool forDisplay) const {
        const Assay assay = assayFor(corrections);
        std::vector<TissuePiece> marked = pieces;
        for (const PieceMark& mark : corrections.marks) {
            if (const std::optional<std::size_t> piece = pieceAt(mark.at)) {
                marked[*piece].role = mark.role;
            }
        }
        const EditedMaps edited(*this, corrections.edits, static_cast<float>(assay.threshold));
        const Scoring scoring(*this, assay, edited, std::move(marked));
        TpsScore outcome = scoring.figures(raw, confirmed);
        if (corrections.assay || corrections.threshold) {
            outcome.result.assay = assay;
        }
        if (forDisplay) {
            const std::vector<std::uint8_t> scored = scoring.scoredPieces();
            outcome.foci = fociOf(*this, edited, scored);
            outcome.layers = layersOf(*this, edited, scored);
        }
        return outcome;
    }

    Result raw;
    /// Cells are only ever counted inside Tumor outlines.
    bool confirmed;
};

TpsScorer::TpsScorer(const Result& raw, std::span<const Layer> layers, bool outlinedTumor)
    : maps_(std::make_shared<const Maps>(raw, layers, outlinedTumor)) {}

bool TpsScorer::canScore(std::span<const Layer> layers) {
    return findLayer(layers, LayerKind::Tissue) != nullptr &&
           (findLayer(layers, LayerKind::Regions) != nullptr || findLayer(layers, LayerKind::Cells) != nullptr);
}

TpsScore TpsScorer::score(const Corrections& corrections) const {
    return maps_->score(corrections, /*forDisplay=*/false);
}

TpsScore TpsScorer::review(const Corrections& corrections) const {
    return maps_->score(corrections, /*forDisplay=*/true);
}

std::optional<std::size_t> TpsScorer::pieceAt(SlidePoint point) const {
    return maps_->pieceAt(point);
}

void TpsScorer::mark(Corrections& corrections, std::size_t piece, PieceRole role) const {
    std::erase_if(corrections.marks, [&](const PieceMark& mark) { return pieceAt(mark.at) == piece; });
    if (role != PieceRole::Unmarked) {
        corrections.marks.push_back({.at = maps_->pieces.at(piece).anchor, .role = role});
    }
}

std::optional<Percent> pooledTps(std::span<const Result* const> results) {
    double positive = 0;
    double all = 0;
    for (const Result* result : results) {
        if (result->tpsMethod == TpsMethod::CellCount) {
            positive += result->cells.value_or(CellCount{}).positive;
            all += result->cells.value_or(CellCount{}).tumor;
            continue;
        }
        for (const Fragment& fragment : result->fragments) {
            positive += fragment.positive.value;
            all += fragment.positive.value + fragment.negative.value;
        }
    }
    return proportion(positive, all);
}

}  // namespace immunoslide
