#include "core/cells/membranes.h"

#include <algorithm>
#include <functional>
#include <limits>

namespace immunoslide {
namespace {

constexpr std::size_t membraneRays = 24;
constexpr std::size_t mostRays = 18;
/// An arc of about 100°, which has lost a ray at each end to unbrokenAt.
constexpr std::size_t partialRays = 5;
/// A line is compared with what lies this many pixels to either side.
constexpr std::size_t flank = 4;
/// A membrane lies from 1 pixel inside the nucleus's edge to 8 µm outside.
constexpr std::size_t places = 19;
constexpr float firstPlace = -2;
constexpr std::size_t samples = places + 2 * flank;
/// Enough that a stronger line further out is not just the same line.
constexpr float clearlyMore = 0.005F;
constexpr std::size_t nobody = std::numeric_limits<std::size_t>::max();

using PerMembraneRay = std::array<float, membraneRays>;
using Profiles = std::array<PerMembraneRay, samples>;
using Ridges = std::array<PerMembraneRay, places>;

/// What each ray from a nucleus meets.
struct Outline {
    PerMembraneRay density{};
    /// The nucleus on the other side of it.
    std::array<std::size_t, membraneRays> neighbor{};
};

/// The height of each place above both its sides, neither of which counts as less than `floor`.
Ridges ridgesOf(const Profiles& profiles, float floor) {
    Ridges ridges{};
    for (std::size_t place = 0; place < places; ++place) {
        const std::size_t at = place + flank;
        for (std::size_t ray = 0; ray < membraneRays; ++ray) {
            const float before =
                std::min(std::min(profiles[at - 2][ray], profiles[at - 3][ray]), profiles[at - flank][ray]);
            const float after =
                std::min(std::min(profiles[at + 2][ray], profiles[at + 3][ray]), profiles[at + flank][ray]);
            ridges[place][ray] = profiles[at][ray] - std::max(std::max(before, after), floor);
        }
    }
    return ridges;
}

/// The height of brown lines at each place along each ray.
Ridges linesAround(const Stains& stains, const Nucleus& nucleus,
                   const std::array<cv::Point2f, membraneRays>& directions) {
    Profiles dab{};
    Profiles brown{};
    const float* const dabAtSeed = &stains.dab(nucleus.seed);
    const float* const brownAtSeed = &stains.brown(nucleus.seed);
    const std::ptrdiff_t stride = stains.dab.cols;
    for (std::size_t ray = 0; ray < membraneRays; ++ray) {
        const cv::Point2f direction = directions[ray];
        cv::Point2f at = nucleus.offset + direction * (nucleus.reach(direction) + firstPlace - flank);
        for (std::size_t sample = 0; sample < samples; ++sample, at += direction) {
            const std::ptrdiff_t pixel = cvRound(at.y) * stride + cvRound(at.x);
            dab[sample][ray] = dabAtSeed[pixel];
            brown[sample][ray] = brownAtSeed[pixel];
        }
    }
    Ridges lines = ridgesOf(dab, 0);
    // A brown line on blue is measured from the blue.
    const Ridges brownLines = ridgesOf(brown, std::numeric_limits<float>::lowest());
    // Scanners store colour less sharply than lightness.
    constexpr float tolerance = 6;
    for (std::size_t place = 0; place < places; ++place) {
        for (std::size_t ray = 0; ray < membraneRays; ++ray) {
            // The pale gap between two blue nuclei is browner than they are, but it is not brown.
            const float color = std::min(brownLines[place][ray], brown[place + flank][ray] + 0.008F);
            lines[place][ray] = std::min(lines[place][ray], tolerance * color);
        }
    }
    return lines;
}

/// A line goes on in the rays to either side, as a grain of pigment does not.
float unbrokenAt(const Ridges& lines, std::size_t place, std::size_t ray) {
    constexpr std::size_t slant = 2;
    float left = 0;
    float right = 0;
    for (std::size_t near = std::max(place, slant) - slant; near < std::min(places, place + slant + 1); ++near) {
        left = std::max(left, lines[near][(ray + membraneRays - 1) % membraneRays]);
        right = std::max(right, lines[near][(ray + 1) % membraneRays]);
    }
    return std::min({lines[place][ray], left, right});
}

Outline outlineOf(const Stains& stains, std::span<const Nucleus> nuclei, const NucleusIndex& index, std::size_t own) {
    static const auto directions = evenDirections<membraneRays>();
    const Nucleus& nucleus = nuclei[own];
    const Ridges lines = linesAround(stains, nucleus, directions);
    std::vector<std::size_t> neighbors;
    index.near(nucleus.seed, [&](std::size_t other) {
        const cv::Point2f apart = nucleus.towards(nuclei[other]);
        const float furthest = nucleus.along + nuclei[other].along + countingPixels(16);
        if (other != own && apart.dot(apart) < furthest * furthest) {
            neighbors.push_back(other);
        }
    });
    Outline outline;
    for (std::size_t ray = 0; ray < membraneRays; ++ray) {
        const cv::Point2f direction = directions[ray];
        outline.neighbor[ray] = nobody;
        for (std::size_t place = 0; place < places; ++place) {
            if (lines[place][ray] <= outline.density[ray] + clearlyMore) {
                continue;
            }
            const float density = unbrokenAt(lines, place, ray);
            if (density <= outline.density[ray] + clearlyMore) {
                continue;
            }
            const float outside = firstPlace + static_cast<float>(place);
            const cv::Point2f point = direction * (nucleus.reach(direction) + outside);
            std::pair<float, std::size_t> nearest{countingPixels(7), nobody};
            for (const std::size_t other : neighbors) {
                nearest = std::min(nearest, {nuclei[other].distanceTo(point - nucleus.towards(nuclei[other])), other});
            }
            // Past here the ray is inside the neighbour's cell.
            if (nearest.first < outside - countingPixels(3)) {
                break;
            }
            outline.density[ray] = density;
            outline.neighbor[ray] = nearest.second;
        }
    }
    return outline;
}

float reachedBy(std::size_t rays, PerMembraneRay densities) {
    std::ranges::nth_element(densities, densities.begin() + static_cast<std::ptrdiff_t>(rays - 1), std::greater());
    return densities[rays - 1];
}

}  // namespace

std::vector<float> measureMembranes(const Stains& stains, std::span<const Nucleus> nuclei) {
    NucleusIndex index(stains.dab.size(), nucleusBorder);
    for (std::size_t cell = 0; cell < nuclei.size(); ++cell) {
        index.add(nuclei[cell].seed, cell);
    }
    std::vector<Outline> outlines;
    std::vector<float> allRound;
    outlines.reserve(nuclei.size());
    allRound.reserve(nuclei.size());
    for (std::size_t cell = 0; cell < nuclei.size(); ++cell) {
        outlines.push_back(outlineOf(stains, nuclei, index, cell));
        allRound.push_back(reachedBy(mostRays, outlines.back().density));
    }
    std::vector<float> membranes;
    membranes.reserve(nuclei.size());
    for (std::size_t cell = 0; cell < nuclei.size(); ++cell) {
        PerMembraneRay own = outlines[cell].density;
        for (std::size_t ray = 0; ray < membraneRays; ++ray) {
            const std::size_t neighbor = outlines[cell].neighbor[ray];
            if (neighbor != nobody && allRound[neighbor] > 0.5F * own[ray] && allRound[neighbor] > 2 * allRound[cell]) {
                own[ray] = 0;
            }
        }
        // Stain on half of the outline is the cell's own, whoever lies beside it.
        membranes.push_back(std::max(reachedBy(partialRays, own), reachedBy(membraneRays / 2, outlines[cell].density)));
    }
    return membranes;
}

}  // namespace immunoslide
