#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/base/rgb_image.h"
#include "core/base/units.h"

namespace immunoslide {

inline constexpr int pyramidTileSide = 256;

struct PyramidLayout {
    /// Multiples of pyramidTileSide, so that every level has a whole downsample.
    int width = 0;
    int height = 0;
    std::optional<PixelSize> pixelSize;
    std::string description;
};

/// Makes one block of level 0. It is called from several threads at once.
using BlockPainter = std::function<RgbImage(int x, int y, int width, int height)>;

/// Writes a tiled JPEG TIFF with levels 4 times apart. The file appears whole or not at all, and its bytes do not
/// depend on `threads`. Memory is a sixteenth of level 0. Throws InputError.
void writePyramidTiff(const Path& path, const PyramidLayout& layout, const BlockPainter& paint, int threads = 1,
                      const Progress& progress = {});

}  // namespace immunoslide
