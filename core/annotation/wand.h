#pragma once

#include "core/annotation/annotation.h"
#include "core/base/rgb_image.h"

namespace immunoslide {

inline constexpr double defaultWandTolerance = 12;

/// The connected area around `seed` whose colour is like the seed's. `image` shows `area` of the slide, and is smoothed
/// first, so that single cells neither stop the wand nor leave holes. `tolerance` is a CIELAB distance, useful from 2
/// to 50. Empty if the seed is outside the image.
[[nodiscard]] Polygons wandShape(const RgbImage& image, const SlideRect& area, SlidePoint seed,
                                 double tolerance = defaultWandTolerance);

}  // namespace immunoslide
