#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

#include <opencv2/core/types.hpp>

#include "core/cells/stains.h"

namespace immunoslide {

/// No nucleus is looked for this near to an image's edge, in pixels, so that none reaches past it, nor its membrane.
inline constexpr int nucleusBorder = 56;

/// An ellipse, in pixels of countingPixel.
struct Nucleus {
    /// The limit of `along`.
    static constexpr float longest = countingPixels(10);

    /// The pixel that it was found from. All else is relative to it, so that every tile works out the same numbers.
    cv::Point seed;
    cv::Point2f offset;
    /// Of length 1, along the long axis.
    cv::Point2f axis{1, 0};
    /// Half of each axis.
    float along = 0;
    float across = 0;
    /// How much more haematoxylin it has than what surrounds it.
    float contrast = 0;
    /// The haematoxylin inside it.
    float level = 0;

    /// From a symmetric matrix whose eigenvalues are the squared semi-axes.
    void setShape(float xx, float xy, float yy) {
        const float half = (xx - yy) / 2;
        const float spread = std::sqrt(half * half + xy * xy) + 1e-6F;
        const float cosine = std::clamp(half / spread, -1.0F, 1.0F);
        axis = {std::sqrt((1 + cosine) / 2), std::copysign(std::sqrt((1 - cosine) / 2), xy)};
        along = std::sqrt((xx + yy) / 2 + spread);
        across = std::sqrt(std::max((xx + yy) / 2 - spread, 0.0F));
    }

    /// 1 from the size of a small tumour nucleus up, and less below.
    [[nodiscard]] float fullness() const { return std::min(radius() / countingPixels(3.5F), 1.0F); }
    [[nodiscard]] float radius() const { return std::sqrt(along * across); }
    [[nodiscard]] cv::Point2f towards(const Nucleus& other) const {
        return cv::Point2f(other.seed - seed) + (other.offset - offset);
    }
    /// From the centre to the edge, in a direction of length 1.
    [[nodiscard]] float reach(cv::Point2f direction) const {
        const float u = direction.dot(axis) / along;
        const float v = (direction.x * axis.y - direction.y * axis.x) / across;
        return 1 / std::sqrt(u * u + v * v);
    }
    /// From the edge to a point that is given relative to the centre; negative inside.
    [[nodiscard]] float distanceTo(cv::Point2f point) const {
        const float length = std::sqrt(point.dot(point));
        return length < 0.01F ? -across : length - reach(point / length);
    }
};

template <std::size_t Count>
[[nodiscard]] std::array<cv::Point2f, Count> evenDirections() {
    std::array<cv::Point2f, Count> directions;
    for (std::size_t index = 0; index < Count; ++index) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(index) / Count;
        directions[index] = {std::cos(angle), std::sin(angle)};
    }
    return directions;
}

/// Finds the nuclei near a place without looking at all of them.
class NucleusIndex {
public:
    NucleusIndex(cv::Size image, int reach)
        : reach_(reach), columns_(image.width / reach + 3), buckets_(bucketOf({0, image.height + 2 * reach})) {}

    void add(cv::Point seed, std::size_t index) { buckets_[bucketOf(seed)].push_back(index); }

    /// Calls `visit(index)` for all that lie within the reach of `seed`, and for some others.
    template <typename Visit>
    void near(cv::Point seed, const Visit& visit) const {
        for (const int down : {-reach_, 0, reach_}) {
            for (const int across : {-reach_, 0, reach_}) {
                for (const std::size_t index : buckets_[bucketOf(seed + cv::Point(across, down))]) {
                    visit(index);
                }
            }
        }
    }

private:
    [[nodiscard]] std::size_t bucketOf(cv::Point seed) const {
        const int bucket = (seed.y + reach_) / reach_ * columns_ + (seed.x + reach_) / reach_;
        return static_cast<std::size_t>(bucket);
    }

    int reach_;
    int columns_;
    std::vector<std::vector<std::size_t>> buckets_;
};

}  // namespace immunoslide
