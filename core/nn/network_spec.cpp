#include "core/nn/network_spec.h"

#include <algorithm>

#include "core/base/errors.h"

namespace immunoslide {

const Architecture& architectureNamed(std::string_view name) {
    using enum Architecture::Family;
    static const std::vector<Architecture> known{
        {"resnet18", BasicResNet, {2, 2, 2, 2}, 512, 0, 0},
        {"resnet50", BottleneckResNet, {3, 4, 6, 3}, 2048, 0, 0},
        {"resnet18-3stage", BasicResNet, {2, 2, 2}, 256, 32, 24},
        {"vgg", UnpaddedVgg, {32, 64, 128, 256, 256}, 256, 48, 48},
        {"vgg-small", UnpaddedVgg, {16, 32, 64, 96, 96}, 96, 48, 48},
    };
    const auto found = std::ranges::find(known, name, &Architecture::name);
    if (found == known.end()) {
        throw InputError("the network \"{}\" is not one that this version knows", name);
    }
    return *found;
}

}  // namespace immunoslide
