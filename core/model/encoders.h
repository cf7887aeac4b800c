#pragma once

#include <string>
#include <vector>

#include "core/model/model.h"

namespace immunoslide {

struct PretrainedEncoder {
    std::string name;
    NetworkSpec network;
    /// Without any classifier.
    Weights weights;
    std::string licence;
    bool demo = false;

    /// The side of the patches that suit it: a transformer was trained at one size, and is slow at the paper's.
    [[nodiscard]] int usualWindow() const;
};

struct CatalogueEncoder {
    std::string name;
    NetworkSpec network;
    std::size_t bytes = 0;
    std::string sha256;
    std::string licence;

    /// Where it is once it has been downloaded.
    [[nodiscard]] Path file() const;
};

[[nodiscard]] std::vector<CatalogueEncoder> encoderCatalogue();

/// Where downloaded encoders are kept: IMMUNOSLIDE_ENCODERS, or the user's cache folder.
[[nodiscard]] Path encoderFolder();

/// What loadEncoder would have to download for `name`: 0 unless it is the catalogue's and is not here yet.
[[nodiscard]] std::size_t downloadBytes(const std::string& name);

/// `name` is one from the catalogue (downloaded once, against its pinned checksum), "detector" for the shipped
/// detector's backbone, or the folder of a model or of a timm or DINOv2 network. Throws InputError.
[[nodiscard]] PretrainedEncoder loadEncoder(const std::string& name, const Backend& backend, const Progress& progress);

/// A "vgg16" encoder with its two fully connected layers, as "vgg16-fc". Throws InputError for any other.
[[nodiscard]] PretrainedEncoder loadVgg16WithDenseLayers(const std::string& name, const Backend& backend,
                                                         const Progress& progress);

}  // namespace immunoslide
