#pragma once

#include <cstdint>

#include "core/base/files.h"
#include "core/base/geometry.h"

namespace immunoslide::testing {

enum class MosaicStyle : std::uint8_t {
    Aperio,   ///< 240 px tiles of RGB JPEG, as a ScanScope writes them
    Generic,  ///< 256 px tiles of YCbCr JPEG, as libvips writes them
};

/// Writes a `side` by `side` px JPEG slide at 0.499 µm/px with levels 4 times apart, which OpenSlide opens. It repeats
/// the piece at `corner` of the real slide `tissue`; the default suits slides/aperio/CMU-1-Small-Region.svs. Equal
/// tiles share their bytes, so 100,000 px take seconds and megabytes. No reader can tell: each tile is decoded and
/// cached by its position.
void writeTissueMosaic(const Path& path, const Path& tissue, MosaicStyle style, int side = 100'000,
                       SlidePoint corner = {.x = 860, .y = 860});

}  // namespace immunoslide::testing
