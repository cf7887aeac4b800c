#pragma once

#include <vector>

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/base/rgb_image.h"
#include "core/base/units.h"

namespace immunoslide {

/// The images in a folder's `tumor` and `other` folders, in parallel lists.
struct PatchFolder {
    /// Relative to the folder.
    std::vector<Path> files;
    std::vector<bool> tumor;
    std::vector<RgbImage> windows;
};

/// Reads the central `window` pixels at `wanted` of images that are at `stored`. Throws InputError.
[[nodiscard]] PatchFolder readPatchFolder(const Path& folder, MicronsPerPixel stored, MicronsPerPixel wanted,
                                          int window, const Progress& progress);

}  // namespace immunoslide
