#include "core/patches/specimen.h"

#include <algorithm>
#include <cmath>

namespace immunoslide {

PixelSize pixelSizeFor(const Slide& slide, std::optional<MicronsPerPixel> stated, MicronsPerPixel needed) {
    const std::string file = slide.path().string();
    const std::optional<PixelSize> size = stated ? PixelSize::square(*stated) : slide.info().pixelSize;
    if (!size) {
        throw InputError("{}: the file states no usable pixel size; give it in µm per pixel (--mpp)", file);
    }
    const auto [finest, coarsest] = std::minmax(size->x.value, size->y.value);
    if (std::isnan(finest) || finest < 0.01) {
        throw InputError("{}: {} µm per pixel is not the pixel size of a slide", file, finest);
    }
    // A network finds nothing real in a magnified blur, yet would still give a number.
    constexpr double mostMagnification = 2.5;
    if (coarsest > mostMagnification * needed.value) {
        throw InputError(
            "{}: at {:.3g} µm per pixel the image is too coarse for this model, which works at {:.3g} and "
            "needs {:.3g} or finer",
            file, coarsest, needed.value, mostMagnification * needed.value);
    }
    constexpr SquareMillimeters largest{10000};
    const SquareMillimeters area = size->areaOf(slide.info().bounds.width * slide.info().bounds.height);
    if (area > largest) {
        throw InputError("{}: at {:.3g} µm per pixel the slide is {:.0f} cm², over the limit of {:.0f} cm²", file,
                         size->mean().value, area.value / 100, largest.value / 100);
    }
    return *size;
}

double MapWatcher::distanceTo(const SlideRect& area) const {
    return focus ? std::hypot(area.center().x - focus->x, area.center().y - focus->y) : 0;
}

bool recordTissue(const Specimen& specimen, SquareMillimeters unreadable, Result& result,
                  std::optional<SquareMillimeters> about) {
    const double tissue = specimen.tissue.area().value;
    const double lost = unreadable.value + specimen.tissue.unreadable().value;
    result.tissue = {tissue};
    result.unreadable = {lost};
    if (lost > mostUnreadable * (about ? about->value : tissue)) {
        result.status = Status::Failed;
        result.reason = std::format(
            "{}: the file is damaged or incomplete: {:.3f} mm² cannot be read, which could change the result",
            specimen.slide.path().string(), lost);
        return false;
    }
    if (tissue == 0) {
        result.status = Status::NotEvaluable;
        result.reason = "No tissue was found.";
        return false;
    }
    return true;
}

}  // namespace immunoslide
