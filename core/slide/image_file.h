#pragma once

#include "core/base/files.h"
#include "core/base/rgb_image.h"

namespace immunoslide {

/// Replaces `path` in one step. Throws InputError if it cannot be written.
void writePng(const Path& path, const RgbImage& image);

/// A PNG, JPEG or TIFF image, with transparency on white. Thread-safe.
/// Throws InputError if the file is missing, too large, truncated or not an image.
[[nodiscard]] RgbImage readImageFile(const Path& path);

}  // namespace immunoslide
