#include "core/nn/network_spec.h"

#include <algorithm>
#include <mutex>
#include <optional>
#include <regex>

#include "core/base/errors.h"

namespace immunoslide {
namespace {

using enum Architecture::Family;

std::optional<Architecture> describe(const std::string& name) {
    static const std::vector<Architecture> fixed{
        {"resnet18", BasicResNet, {2, 2, 2, 2}, 512},
        {"resnet34", BasicResNet, {3, 4, 6, 3}, 512},
        {"resnet50", BottleneckResNet, {3, 4, 6, 3}, 2048},
        {"resnet18-3stage", BasicResNet, {2, 2, 2}, 256, 32, 24},
        {"vgg", UnpaddedVgg, {32, 64, 128, 256, 256}, 256, 48, 48},
        {"vgg-small", UnpaddedVgg, {16, 32, 64, 96, 96}, 96, 48, 48},
        // The AC-GAN's discriminator, with its spectral normalisation folded into the weights.
        {.name = "acgan",
         .family = UnpaddedVgg,
         .stages = {32, 64, 128, 256, 256},
         .featureCount = 256,
         .cellMargin = 48,
         .tileCells = 48,
         .batchNorm = false},
        // It is padded, so a tile is cut into one window for each cell.
        {"inception", Inception, {}, 1024, 48, 6},
        {"vgg16", Vgg16, {2, 2, 3, 3, 3}, 512},
        // With its two fully connected layers, for a 96 px window.
        {"vgg16-fc", Vgg16, {2, 2, 3, 3, 3}, 4096, 32, 1},
    };
    if (const auto found = std::ranges::find(fixed, name, &Architecture::name); found != fixed.end()) {
        return *found;
    }
    if (name.size() > 32) {
        return std::nullopt;
    }
    std::smatch parts;
    if (std::regex_match(name, parts, std::regex(R"((resnet(?:18|34|50))-window([1-9]\d{1,3}))"))) {
        Architecture windowed = *describe(parts[1]);
        windowed.name = name;
        windowed.tileCells = 1;
        windowed.cellSide = std::stoi(parts[2]);
        return windowed.cellSide >= 32 && windowed.cellSide <= 2048 ? std::optional(windowed) : std::nullopt;
    }
    if (std::regex_match(name, parts, std::regex(R"(vit-w([1-9]\d{1,3})-h([1-9]\d?)-p([89]|[1-3]\d)(-plain)?)")) &&
        std::stoi(parts[1]) % std::stoi(parts[2]) == 0) {
        return Architecture{.name = name,
                            .family = VisionTransformer,
                            .featureCount = 2 * std::stoi(parts[1]),
                            .cellSide = std::stoi(parts[3]),
                            .attentionHeads = std::stoi(parts[2]),
                            .antialiasedPositions = !parts[4].matched};
    }
    return std::nullopt;
}

}  // namespace

const Architecture& architectureNamed(std::string_view name) {
    static std::mutex mutex;
    static std::map<std::string, Architecture, std::less<>> seen;
    const std::scoped_lock lock(mutex);
    if (const auto found = seen.find(name); found != seen.end()) {
        return found->second;
    }
    const std::optional<Architecture> architecture = describe(std::string(name));
    if (!architecture) {
        throw InputError("the network \"{}\" is not one that this version knows", name);
    }
    return seen.emplace(name, *architecture).first->second;
}

}  // namespace immunoslide
