#pragma once

#include "core/slide/slide_source.h"

namespace immunoslide {

/// `area` as `width` by `height` pixels on white, from the coarsest level that has enough detail.
/// Each pixel is the mean of exactly the area that it covers when shrinking, and bilinear when enlarging.
[[nodiscard]] RgbImage resample(const SlideSource& source, const SlideRect& area, int width, int height);

/// The same, but from tiles decoded at a smaller size where that is enough, and placed to an eighth of a pixel.
void resampleForDisplay(const SlideSource& source, const SlideRect& area, const PixelBuffer& into);

}  // namespace immunoslide
