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

/// Named as in timm. A dense cell classifier adds `cells.*` and a patch scorer `head.*`.
/// A window classifier adds either `head.*`, or `fc.*` whose last row is the second class.
using Weights = std::map<std::string, WeightArray>;

/// Dense cell classifiers give one prediction for each square of this many input pixels.
inline constexpr int cellPixels = 32;

struct Architecture {
    enum class Family : std::uint8_t {
        BasicResNet,
        BottleneckResNet,
        UnpaddedVgg,
        Vgg16,
        VisionTransformer,
        Inception
    };

    std::string name;
    Family family;
    /// Blocks per stage for a ResNet, channels per layer for our VGG, layers per stage for VGG16.
    std::vector<int> stages;
    int featureCount;
    /// The pixels of context around a classified cell.
    int cellMargin = 0;
    /// Cells along a dense pass's tile: enough to repay its margin, and few enough to stay near the cache.
    /// 0 if this network is only an encoder, and 1 if it must see each window alone.
    int tileCells = 0;
    /// The side of a classified cell, or of the square that one place in the feature map stands for.
    int cellSide = cellPixels;
    /// A transformer's.
    int attentionHeads = 0;
    bool antialiasedPositions = true;
    /// Without it, each convolution of our VGG has a bias.
    bool batchNorm = true;

    /// The side of an input that gives `cells` predictions along it.
    [[nodiscard]] int inputSide(int cells) const { return cells * cellSide + 2 * cellMargin; }
};

/// Besides the fixed names there are two patterns. Throws InputError for a name that this version does not know.
/// - "resnet34-window224" classifies whole windows of that side, as WSInfer's models do.
/// - "vit-w384-h6-p16" is a transformer of that width, number of heads and patch side; its weights say the rest.
///   With "-plain" it resizes its position embedding without antialiasing, as DINOv2 without registers does.
///   Its features are the class token followed by the mean of the patch tokens.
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
