#include "core/slide/direct_levels.h"

#include <algorithm>

namespace immunoslide {

std::vector<std::unique_ptr<TiffLevel>> directLevels(const Path& path, const SlideInfo& info,
                                                     std::vector<TiffImage> images) {
    std::vector<std::unique_ptr<TiffLevel>> levels(info.levels.size());
    const bool aperio = info.vendor == "aperio";
    if (!aperio && info.vendor != "generic-tiff") {
        return levels;
    }
    const auto file = std::make_shared<const SharedFile>(path);
    // Some Aperio encoders lose tiles, and OpenSlide mends the higher levels from those below.
    const bool needsMending = aperio && std::ranges::any_of(images, [](const TiffImage& image) {
                                  return image.tiled && std::ranges::contains(image.pieces, 0U, &TiffPiece::bytes);
                              });
    for (std::size_t index = 0; index < (needsMending ? 1 : levels.size()); ++index) {
        const auto isLevel = [&level = info.levels[index]](const TiffImage& image) {
            return image.tiled && image.width == level.width && image.height == level.height;
        };
        if (std::ranges::count_if(images, isLevel) != 1) {
            continue;
        }
        const auto image = std::ranges::find_if(images, isLevel);
        const bool yCbCr = image->photometric == PHOTOMETRIC_YCBCR;
        const bool known =
            image->isJpeg() ? yCbCr || image->photometric == PHOTOMETRIC_RGB : aperio && image->isJpeg2000();
        if (known && image->samples == 3 && image->bits == 8 && !image->planar &&
            image->tilePixels() <= mostTilePixels) {
            const bool lumaAndChroma = image->isJpeg() ? yCbCr : image->compression == aperioJpeg2000YCbCr;
            levels[index] = std::make_unique<TiffLevel>(file, std::vector{std::move(*image)}, lumaAndChroma);
        }
    }
    return levels;
}

}  // namespace immunoslide
