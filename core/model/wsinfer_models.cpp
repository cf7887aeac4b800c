#include <algorithm>
#include <set>
#include <utility>

#include "core/base/text.h"
#include "core/model/foreign_config.h"
#include "core/model/foreign_models.h"

namespace immunoslide {
namespace {

std::size_t indexOfTumor(const std::vector<std::string>& classes, const std::string& stated) {
    const auto isTumor = [&](const std::string& name) {
        return stated.empty() ? folded(name) == "tumor" || folded(name) == "tumour" : folded(name) == folded(stated);
    };
    if (std::ranges::count_if(classes, isTumor) != 1) {
        throw InputError("say which of its classes is tumour ({}), with --tumor-class", listed(classes));
    }
    return static_cast<std::size_t>(std::ranges::find_if(classes, isTumor) - classes.begin());
}

/// Returns the side of the network's input.
int followTransforms(const Json& config, NetworkSpec& network) {
    int window = config.at("patch_size_pixels");
    network.mean = {0, 0, 0};
    network.deviation = {1, 1, 1};
    std::set<std::string> seen;
    for (const Json& step : config.at("transform")) {
        const std::string name = step.at("name");
        if (!seen.insert(name).second || (name != "Resize" && name != "Normalize" && name != "ToTensor")) {
            throw InputError("this version cannot follow its transform \"{}\"", name);
        }
        if (name == "Resize") {
            const Json& size = step.at("arguments").at("size");
            if (size.is_array() && size.at(0) != size.back()) {
                throw InputError("it resizes its patches to a shape that is not square");
            }
            window = size.is_array() ? size.at(0) : size;
        } else if (name == "Normalize") {
            network.mean = step.at("arguments").at("mean");
            network.deviation = step.at("arguments").at("std");
        }
    }
    return window;
}

void moveRowLast(Weights& weights, const std::string& name, std::size_t row, std::size_t rows) {
    WeightArray& array = weights[name];
    if (array.shape.empty() || std::cmp_not_equal(array.shape[0], rows)) {
        throw InputError("it names {} classes, and the weights' \"{}\" has another number", rows, name);
    }
    const auto length = static_cast<std::ptrdiff_t>(array.values.size() / rows);
    const auto first = array.values.begin() + static_cast<std::ptrdiff_t>(row) * length;
    std::rotate(first, first + length, array.values.end());
}

}  // namespace

std::vector<std::string> wsinferClasses(const Path& folder) {
    return withConfig(folder / "config.json",
                      [](const Json& config) { return config.at("class_names").get<std::vector<std::string>>(); });
}

Model readWsinferDetector(const Path& folder, const std::string& tumorClass) {
    Model model{.card = {.identity = {.name = folderName(folder)},
                         .task = Method::Tumor,
                         .stain = "H&E",
                         .licence = "its own licence"},
                .weights = foreignWeights(folder)};
    ModelCard& card = model.card;
    // Nothing here can calibrate this, so it is taken over.
    card.tumorFraction = readModelCard(shippedDetector()).tumorFraction;
    withConfig(folder / "config.json", [&](const Json& config) {
        const std::string architecture = config.at("architecture");
        if (!std::set<std::string>{"resnet18", "resnet34", "resnet50"}.contains(architecture)) {
            throw InputError(
                "of WSInfer's networks this version runs resnet18, resnet34 and resnet50, and this is \"{}\"",
                architecture);
        }
        const std::vector<std::string> classes = config.at("class_names");
        const std::size_t tumor = indexOfTumor(classes, tumorClass);
        moveRowLast(model.weights, "fc.weight", tumor, classes.size());
        moveRowLast(model.weights, "fc.bias", tumor, classes.size());

        card.window = followTransforms(config, card.network);
        card.network.architecture = architectureNamed(std::format("{}-window{}", architecture, card.window)).name;
        card.network.classCount = 2;
        card.mpp = {config.at("spacing_um_px").get<double>() * config.at("patch_size_pixels").get<double>() /
                    card.window};
        card.identity.trainedOn = std::format(
            "tissue that its WSInfer files do not state; its class \"{}\" counts as tumour", classes[tumor]);
        card.training = dumped({{"imported_from", "WSInfer"}, {"classes", classes}, {"tumor_class", classes[tumor]}});
    });
    return model;
}

}  // namespace immunoslide
