#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

#include <opencv2/core/types.hpp>

namespace immunoslide {

/// A position or an offset on a synthetic slide, in µm.
using Microns = cv::Point2f;

inline constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

/// Random numbers that belong to a place, so that blocks of a slide agree wherever they meet.
/// Unlike Random, it costs nothing to seed.
class Dice {
public:
    explicit Dice(std::uint64_t seed, int column = 0, int row = 0)
        : state_(mixed(seed ^ mixed(static_cast<std::uint64_t>(static_cast<std::uint32_t>(column)) << 32U |
                                    static_cast<std::uint32_t>(row)))) {}

    std::uint64_t next() { return mixed(state_ += 0x9E3779B97F4A7C15ULL); }
    float uniform(float low = 0, float high = 1) {
        return low + (high - low) * static_cast<float>(next() >> 40U) * 0x1.0p-24F;
    }
    bool chance(float probability) { return uniform() < probability; }
    cv::Point2f direction() {
        const float angle = uniform(0, fullTurn);
        return {std::cos(angle), std::sin(angle)};
    }
    /// Within `reach` on both axes.
    Microns offset(float reach) { return {uniform(-reach, reach), uniform(-reach, reach)}; }

private:
    /// SplitMix64's finaliser.
    static std::uint64_t mixed(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t state_;
};

/// Between -1 and 1, changing smoothly over `wavelength` µm.
[[nodiscard]] inline float smoothNoise(std::uint64_t seed, Microns at, float wavelength) {
    // Turned, so that nothing lines up with the slide's axes.
    const float x = (0.8F * at.x + 0.6F * at.y) / wavelength;
    const float y = (0.8F * at.y - 0.6F * at.x) / wavelength;
    const int column = cvFloor(x);
    const int row = cvFloor(y);
    const auto eased = [](float part) { return part * part * (3 - 2 * part); };
    const float across = eased(x - static_cast<float>(column));
    const auto along = [&](int line) {
        const float left = Dice(seed, column, line).uniform(-1, 1);
        return left + across * (Dice(seed, column + 1, line).uniform(-1, 1) - left);
    };
    const float top = along(row);
    return top + eased(y - static_cast<float>(row)) * (along(row + 1) - top);
}

}  // namespace immunoslide
