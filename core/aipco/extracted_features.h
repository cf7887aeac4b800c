#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/base/files.h"

namespace immunoslide {

/// Features that other processes made for a training. The note lies with the training's checkpoint, so that it resumes
/// from them whatever this computer would compute in.
struct ExtractedFeatures {
    Path folder;
    /// All of them were computed alike: "cuda fp16".
    std::string arithmetic;
    /// Why each slide that gave no patch gave none, by its key.
    std::map<std::string, std::string> reasons;

    /// `model` is the training's `out`. Nothing if there is no note, or it is damaged.
    [[nodiscard]] static std::optional<ExtractedFeatures> of(const Path& model);
    void noteFor(const Path& model) const;
    static void forget(const Path& model);
};

}  // namespace immunoslide
