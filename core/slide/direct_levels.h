#pragma once

#include <memory>
#include <vector>

#include "core/slide/tiff_level.h"

namespace immunoslide {

/// For each level of a slide that OpenSlide opened, our own reader of its tiles, which is several times quicker;
/// or null where OpenSlide must read it. `images` are those of the file, if it is a TIFF.
[[nodiscard]] std::vector<std::unique_ptr<TiffLevel>> directLevels(const Path& path, const SlideInfo& info,
                                                                   std::vector<TiffImage> images);

}  // namespace immunoslide
