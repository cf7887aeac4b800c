#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/slide/slide.h"

namespace immunoslide {

struct FoundSlide {
    Path path;
    /// Nothing if it does not open, and then `problem` says why.
    std::optional<SlideInfo> info;
    std::string problem;
};

struct SlideFolder {
    /// Absolute.
    Path folder;
    /// By path.
    std::vector<FoundSlide> slides;
};

/// Opens every file in `folder` and below it that is named like a slide. Hidden files, and the parts of a slide that
/// has several files, are left out. Throws InputError if the folder cannot be read or has no such file.
[[nodiscard]] SlideFolder openSlideFolder(const Path& folder, const Progress& progress = {});

}  // namespace immunoslide
