#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace immunoslide {

struct WeightArray {
    std::vector<std::int64_t> shape;
    std::vector<float> values;
    bool operator==(const WeightArray&) const = default;
};

/// Named as in timm. A cell classifier adds `cells.*` and a patch scorer `head.*`.
using Weights = std::map<std::string, WeightArray>;

/// Cell classifiers give one prediction for each square of this many input pixels.
inline constexpr int cellPixels = 32;

struct Architecture {
    enum class Family : std::uint8_t { BasicResNet, BottleneckResNet, UnpaddedVgg };

    std::string_view name;
    Family family;
    /// Blocks per stage for a ResNet; channels per layer for a VGG.
    std::vector<int> stages;
    int featureCount;
    /// The pixels of context around a classified cell, or 0 if this network is only an encoder.
    int cellMargin;
    /// Cells along a dense pass's tile: enough to repay its margin, and few enough to stay near the cache.
    int tileCells;

    /// The side of an input that gives `cells` predictions along it.
    [[nodiscard]] int inputSide(int cells) const { return cells * cellPixels + 2 * cellMargin; }
};

/// Throws InputError for a name that this version does not know.
[[nodiscard]] const Architecture& architectureNamed(std::string_view name);

struct NetworkSpec {
    std::string architecture;
    /// Of a cell classifier; 0 for an encoder.
    int classCount = 0;
    /// Of RGB values from 0 to 1. The defaults are ImageNet's.
    std::array<float, 3> mean{0.485F, 0.456F, 0.406F};
    std::array<float, 3> deviation{0.229F, 0.224F, 0.225F};
};

}  // namespace immunoslide
