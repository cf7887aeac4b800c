#include "core/cells/nucleus_finder.h"

#include <algorithm>
#include <tuple>

#include <opencv2/imgproc.hpp>

#include "core/cells/nucleus_fit.h"

namespace immunoslide {
namespace {

/// A first guess, which is long where the peak is. `response` has half the size of the image.
Nucleus seedAt(const cv::Mat1f& response, int x, int y, float radius) {
    const float xx = 2 * response(y, x) - response(y, x - 1) - response(y, x + 1);
    const float yy = 2 * response(y, x) - response(y - 1, x) - response(y + 1, x);
    const float xy =
        (response(y - 1, x + 1) + response(y + 1, x - 1) - response(y - 1, x - 1) - response(y + 1, x + 1)) / 4;
    const float rounding = 0.17F * (xx + yy);
    Nucleus seed{.seed = {2 * x, 2 * y}, .offset = {0.5F, 0.5F}};
    seed.setShape(yy / rounding + 1, -xy / rounding, xx / rounding + 1);
    const float stretch = std::sqrt(std::min(seed.along / std::max(seed.across, 0.1F), 2.5F));
    seed.along = radius * stretch;
    seed.across = radius / stretch;
    return seed;
}

void addPeaks(const cv::Mat1f& response, float radius, std::vector<Nucleus>& seeds) {
    constexpr float faintestBlob = 0.25F;
    constexpr int border = nucleusBorder / 2;
    for (int y = border; y < response.rows - border; ++y) {
        const float* above = response[y - 1];
        const float* row = response[y];
        const float* below = response[y + 1];
        for (int x = border; x < response.cols - border; ++x) {
            const float value = row[x];
            if (value > faintestBlob && value > row[x - 1] && value >= row[x + 1] &&
                value > std::max({above[x - 1], above[x], above[x + 1]}) &&
                value >= std::max({below[x - 1], below[x], below[x + 1]})) {
                seeds.push_back(seedAt(response, x, y, radius));
            }
        }
    }
}

/// How much the slopes of haematoxylin point to each place, at half size. Their steepness hardly counts, so a pale
/// nucleus beside a dark one answers as well as that does.
cv::Mat1f convergenceOf(const cv::Mat1f& hematoxylin) {
    cv::Mat1f plane;
    cv::resize(hematoxylin, plane, hematoxylin.size() / 2, 0, 0, cv::INTER_AREA);
    cv::sqrt(plane + (0.11F - Stains::leastHematoxylin), plane);
    cv::GaussianBlur(plane, plane, {5, 5}, 1.5);
    cv::Mat1f across;
    cv::Mat1f down;
    cv::Sobel(plane, across, CV_32F, 1, 0, 1);
    cv::Sobel(plane, down, CV_32F, 0, 1, 1);
    cv::magnitude(across, down, plane);
    constexpr float noise = 0.01F;
    plane += noise;
    cv::Sobel(across / plane, across, CV_32F, 1, 0, 1, -1);
    cv::Sobel(down / plane, down, CV_32F, 0, 1, 1, -1);
    return across + down;
}

/// An ellipse on each blob, at three sizes.
std::vector<Nucleus> seedsIn(const cv::Mat1f& hematoxylin) {
    const cv::Mat1f convergence = convergenceOf(hematoxylin);
    std::vector<Nucleus> seeds;
    cv::Mat1f response;
    // In µm, which are now pixels.
    for (const float sigma : {1.35F, 1.96F, 2.84F}) {
        cv::GaussianBlur(convergence, response, {}, sigma);
        response *= sigma;
        addPeaks(response, countingPixels(2.15F * sigma), seeds);
    }
    return seeds;
}

bool overlaps(const Nucleus& one, const Nucleus& other) {
    const cv::Point2f apart = one.towards(other);
    const float distance = std::sqrt(apart.dot(apart)) + 1e-3F;
    const auto [lesser, greater] = std::minmax({one.reach(apart / distance), other.reach(apart / distance)});
    return distance <= greater + lesser / 2;
}

constexpr float neighborhood = countingPixels(16);

/// Beside real nuclei, a much fainter blot is cytoplasm or collagen, however strong the counterstain is.
bool outshines(const Nucleus& one, const Nucleus& other) {
    const cv::Point2f apart = one.towards(other);
    // A cell that was cut beside its nucleus is distinct inside a brown membrane, but pale.
    const bool paler = one.fullness() >= 1 && other.level < 0.25F * one.level;
    return (paler || other.contrast * other.fullness() < 0.1F * one.contrast) &&
           apart.dot(apart) < neighborhood * neighborhood;
}

/// Whether it holds two separate candidates that are about as distinct as itself.
bool isClump(const Nucleus& whole, const std::vector<Nucleus>& candidates, const NucleusIndex& index) {
    std::vector<const Nucleus*> parts;
    bool split = false;
    index.near(whole.seed, [&](std::size_t candidate) {
        const Nucleus& part = candidates[candidate];
        if (part.across > countingPixels(1.9F) && part.radius() < 0.9F * whole.radius() &&
            part.contrast > 0.85F * whole.contrast && whole.distanceTo(whole.towards(part)) < 0) {
            split = split || std::ranges::any_of(parts, [&](const Nucleus* other) { return !overlaps(part, *other); });
            parts.push_back(&part);
        }
    });
    return split;
}

}  // namespace

std::vector<Nucleus> findNuclei(const Stains& stains) {
    std::vector<Nucleus> candidates;
    for (Nucleus& seed : seedsIn(stains.hematoxylin)) {
        if (fitNucleus(stains, seed)) {
            candidates.push_back(seed);
        }
    }
    // Size counts, or a nucleolus would win over its nucleus.
    std::ranges::sort(candidates, std::greater(), [](const Nucleus& nucleus) {
        return std::tuple(nucleus.contrast * std::pow(nucleus.radius(), 0.8F), nucleus.seed.y, nucleus.seed.x);
    });
    NucleusIndex all(stains.hematoxylin.size(), cvCeil(Nucleus::longest));
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        all.add(candidates[index].seed, index);
    }
    std::vector<Nucleus> nuclei;
    NucleusIndex kept(stains.hematoxylin.size(), cvCeil(neighborhood + Nucleus::longest));
    for (const Nucleus& candidate : candidates) {
        bool free = true;
        kept.near(candidate.seed, [&](std::size_t index) {
            free = free && !overlaps(candidate, nuclei[index]) && !outshines(nuclei[index], candidate);
        });
        if (free && !isClump(candidate, candidates, all)) {
            kept.add(candidate.seed, nuclei.size());
            nuclei.push_back(candidate);
        }
    }
    // Debris, which has served to keep larger guesses off it.
    std::erase_if(nuclei, [](const Nucleus& nucleus) { return nucleus.radius() < countingPixels(1.5F); });
    return nuclei;
}

CellKind kindOf(const Nucleus& nucleus) {
    // A pale nucleus is outlined smaller than it is.
    const float scale = std::lerp(0.86F, 1.0F, std::clamp(nucleus.level / 0.28F, 0.0F, 1.0F));
    const bool small = nucleus.radius() < scale * countingPixels(3.05F);
    if (nucleus.along > 1.6F * nucleus.across) {
        return small || nucleus.across < scale * countingPixels(2.2F) ? CellKind::Stroma : CellKind::Tumor;
    }
    return small ? CellKind::Lymphocyte : CellKind::Tumor;
}

}  // namespace immunoslide
