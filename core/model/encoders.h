#pragma once

#include <string>

#include "core/model/model.h"

namespace immunoslide {

struct PretrainedEncoder {
    std::string name;
    NetworkSpec network;
    /// Without any classifier.
    Weights weights;
    std::string licence;
    bool demo = false;
};

/// Where downloaded encoders are kept: IMMUNOSLIDE_ENCODERS, or the user's cache folder.
[[nodiscard]] Path encoderFolder();

/// `name` is one from the catalogue (downloaded once, against its pinned checksum), "detector" for the shipped
/// detector's backbone, or the folder of a model. Throws InputError.
[[nodiscard]] PretrainedEncoder loadEncoder(const std::string& name, const Backend& backend, const Progress& progress);

}  // namespace immunoslide
