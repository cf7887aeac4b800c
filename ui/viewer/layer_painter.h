#pragma once

#include "ui/viewer/map_style.h"
#include "ui/viewer/scanline.h"
#include "ui/viewer/viewport.h"

namespace immunoslide {

struct StyledLayer {
    const Layer* layer = nullptr;
    MapStyle style;
};

/// Blends the layer over `canvas`, within the slide's `bounds`. `view` is in device pixels, `ratio` to a screen pixel.
void paintLayer(const Canvas& canvas, const StyledLayer& map, const Viewport& view, const SlideRect& bounds,
                double ratio);

}  // namespace immunoslide
