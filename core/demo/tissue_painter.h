#pragma once

#include "core/base/rgb_image.h"
#include "core/demo/tissue_map.h"

namespace immunoslide {

/// One area of a synthetic slide, whose corners lie on the map's nodes. Areas join without seams. Thread-safe.
[[nodiscard]] RgbImage paintTissue(const SlideRecipe& recipe, const TissueMap& map, const cv::Rect& area);

}  // namespace immunoslide
