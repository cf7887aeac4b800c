#pragma once

#include <QImage>

#include "ui/viewer/map_style.h"
#include "ui/viewer/viewport.h"

namespace immunoslide {

/// The layer as `view` sees it, one pixel for each of the view's. Every pixel looks up the cell under its own centre,
/// so the map cannot drift from the tissue at any zoom, as an image scaled in fixed point would.
[[nodiscard]] QImage renderLayer(const Layer& layer, const MapStyle& style, const Viewport& view);

}  // namespace immunoslide
