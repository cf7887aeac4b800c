#pragma once

#include <functional>

#include "core/annotation/annotation.h"
#include "core/spec/layer.h"

namespace immunoslide {

/// The cells whose value is `chosen`, merged into valid polygons with holes and cut off at `bounds`.
/// `chosen` is never given NaN. Time and memory follow the number of cells.
[[nodiscard]] Polygons outlineCells(const Layer& layer, const SlideRect& bounds,
                                    const std::function<bool(float)>& chosen);

}  // namespace immunoslide
