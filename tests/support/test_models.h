#pragma once

#include "core/model/model_card.h"

namespace immunoslide::testing {

/// An AIPCO model's card without weights, which is all that a study reads.
inline Path writeAipcoCard(const Path& folder, double cutoff, std::vector<std::string> trainingSlides = {},
                           bool demo = true) {
    writeModelCard(folder, {.identity = {.name = "Benefit", .demo = demo},
                            .task = Method::Aipco,
                            .network = {.architecture = "resnet18"},
                            .mpp = {0.5},
                            .window = 224,
                            .classes = classesOf(Method::Aipco),
                            .stain = "H&E",
                            .trainingSlides = std::move(trainingSlides),
                            .cutoff = cutoff,
                            .patchesPerSlide = 16});
    return folder;
}

}  // namespace immunoslide::testing
