#include "core/slide/slide_source.h"

#include "core/slide/pixels.h"

namespace immunoslide {

std::vector<LentPixels> SlideSource::lend(const LevelPoint& corner, int width, int height) const {
    const auto copied = std::make_shared<OwnedPixels>(width, height);
    read(corner, copied->buffer());
    return {{.pixels = copied->buffer(), .owner = copied}};
}

}  // namespace immunoslide
