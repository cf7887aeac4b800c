#include "core/tps/tps_score.h"

#include <cmath>
#include <map>

#include <opencv2/imgproc.hpp>

namespace immunoslide {
namespace {

/// About the 100 tumour cells that a score needs.
constexpr SquareMillimeters leastTumor{0.02};
/// A smaller piece neither makes a group nor links two.
constexpr SquareMillimeters leastPiece{0.02};
constexpr double widestGapMicrons = 2000;

/// Numbers the groups of nearby tissue from 1, each with the glass around it. Specks that are near none have 0.
cv::Mat1i tissueGroups(const Specimen& specimen, const Layer& regions) {
    const Grid& grid = regions.grid;
    cv::Mat1b mapped(grid.rows, grid.columns);
    std::ranges::transform(regions.values, mapped.begin(), [](float value) -> std::uint8_t {
        return std::isnan(value) || static_cast<RegionClass>(value) == RegionClass::NonTissue ? 0 : 1;
    });
    // A thin line, such as a coverslip's edge or a fibre, must not tie a control to the patient's tissue.
    cv::morphologyEx(mapped, mapped, cv::MORPH_OPEN, cv::Mat1b::ones(4, 4), {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat centers;
    cv::connectedComponentsWithStats(mapped, labels, stats, centers);
    cv::Mat1b glass(mapped.size());
    std::transform(labels.begin(), labels.end(), glass.begin(), [&](int piece) -> std::uint8_t {
        const double pixels = stats(piece, cv::CC_STAT_AREA) * grid.cellWidth * grid.cellHeight;
        return piece != 0 && specimen.pixelSize.areaOf(pixels) >= leastPiece ? 0 : 1;
    });
    cv::Mat1f cellsToTissue;
    // cv::DIST_L2, which OpenCV 4 and 5 keep in different modules.
    constexpr int euclidean = 2;
    cv::distanceTransform(glass, cellsToTissue, euclidean, cv::DIST_MASK_5);
    const double reach = widestGapMicrons / 2 / (grid.cellWidth * specimen.pixelSize.x.value);
    cv::connectedComponents(cellsToTissue <= reach, labels);
    return labels;
}

std::vector<Fragment> fragmentsOf(const Specimen& specimen, const Layer& regions) {
    const Grid& grid = regions.grid;
    const cv::Mat1i groups = tissueGroups(specimen, regions);
    std::map<int, std::pair<Fragment, cv::Rect>> found;
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            const float value = regions.values[grid.indexOf(column, row)];
            if (std::isnan(value)) {
                continue;
            }
            auto& [fragment, cells] = found[groups(row, column)];
            cells |= cv::Rect(column, row, 1, 1);
            const double area = specimen.tissueIn(grid.area(column, row, 1, 1)).value;
            const auto regionClass = static_cast<RegionClass>(value);
            fragment.tissue.value += area;
            fragment.positive.value += regionClass == RegionClass::TumorPositive ? area : 0;
            fragment.negative.value += regionClass == RegionClass::TumorNegative ? area : 0;
        }
    }
    std::vector<Fragment> fragments;
    for (auto& [group, entry] : found) {
        auto& [fragment, cells] = entry;
        fragment.bounds = grid.area(cells.x, cells.y, cells.width, cells.height);
        fragment.tps = tumorProportionScore(fragment.positive, fragment.negative);
        // Stray specks count only if together they hold enough tumour to be a specimen.
        if (group != 0 || fragment.tps || found.size() == 1) {
            fragments.push_back(fragment);
        }
    }
    return fragments;
}

}  // namespace

std::optional<Percent> tumorProportionScore(SquareMillimeters positive, SquareMillimeters negative) {
    const double tumor = positive.value + negative.value;
    if (tumor < leastTumor.value) {
        return std::nullopt;
    }
    // Summing areas leaves rounding error, which must not put an exact 25% below its cut-off.
    constexpr double resolution = 1e7;
    return Percent{std::round(100 * positive.value / tumor * resolution) / resolution};
}

void scoreRegionMap(const Specimen& specimen, const Layer& regions, bool outlinedTumor, Result& result) {
    result.fragments = fragmentsOf(specimen, regions);
    SquareMillimeters positive;
    SquareMillimeters negative;
    for (const Fragment& fragment : result.fragments) {
        positive.value += fragment.positive.value;
        negative.value += fragment.negative.value;
    }
    result.tumor = {positive.value + negative.value};
    const std::optional<Percent> tps = tumorProportionScore(positive, negative);
    if (!tps) {
        result.status = Status::NotEvaluable;
        result.reason = std::format("Less than the {} mm² of tumour that a score needs was found.", leastTumor.value);
    } else if (result.fragments.size() > 1 && !outlinedTumor) {
        result.status = Status::NeedsReview;
        result.reason = std::format(
            "There are {} widely separated groups of tissue, and one may be a control. Give "
            "regions that outline the patient's Tumor, or the Control.",
            result.fragments.size());
    } else {
        result.status = Status::Ok;
        result.tps = tps;
    }
}

}  // namespace immunoslide
