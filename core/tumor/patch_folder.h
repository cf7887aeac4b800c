#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "core/base/files.h"
#include "core/base/rgb_image.h"
#include "core/base/units.h"

namespace immunoslide {

struct LabelledFile {
    /// Relative to the folder that was listed.
    Path file;
    bool tumor = false;
};

/// The images in and below a folder's `tumor` and `other` folders. Throws InputError unless both have some.
[[nodiscard]] std::vector<LabelledFile> listPatches(const Path& folder);

/// Those with one of the lower-case `names`, in any case.
[[nodiscard]] std::vector<Path> subfoldersNamed(const Path& folder, std::initializer_list<std::string_view> names);

/// The central `window` pixels at `wanted` of an image that is at `stored`. Throws InputError.
[[nodiscard]] RgbImage centralWindow(const Path& file, MicronsPerPixel stored, MicronsPerPixel wanted, int window);

}  // namespace immunoslide
