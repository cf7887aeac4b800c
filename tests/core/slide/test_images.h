#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/base/rgb_image.h"
#include "core/slide/tiff_file.h"

namespace immunoslide::testing {

using Rgb = std::array<int, 3>;

inline RgbImage imageOf(int width, int height, const std::function<Rgb(int x, int y)>& colorAt) {
    RgbImage image{.width = width, .height = height};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            for (const int channel : colorAt(x, y)) {
                image.pixels.push_back(static_cast<std::uint8_t>(channel));
            }
        }
    }
    return image;
}

inline Rgb colorAt(const RgbImage& image, int x, int y) {
    const int pixel = y * image.width + x;
    const std::uint8_t* rgb = &image.pixels.at(static_cast<std::size_t>(pixel) * 3);
    return {rgb[0], rgb[1], rgb[2]};
}

/// Never the same from one pixel to the next.
inline Rgb speckle(int x, int y) {
    return {(x * 7 + y * 13) % 256, (x * x + y) % 251, (x + y * y) % 241};
}

enum class TiffPieces : std::uint8_t { Strips, Tiles };

/// A lossless TIFF with one image for each of `levels`.
inline void writeTiff(const Path& path, const std::vector<RgbImage>& levels, TiffPieces pieces,
                      double dotsPerInch = 0) {
    const TiffFile file(path, "w");
    TIFF* tiff = file.get();
    for (const RgbImage& level : levels) {
        TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, &level == levels.data() ? 0 : FILETYPE_REDUCEDIMAGE);
        TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, level.width);
        TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, level.height);
        TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8);
        TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 3);
        TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
        TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB);
        if (dotsPerInch > 0) {
            TIFFSetField(tiff, TIFFTAG_RESOLUTIONUNIT, RESUNIT_INCH);
            TIFFSetField(tiff, TIFFTAG_XRESOLUTION, dotsPerInch);
            TIFFSetField(tiff, TIFFTAG_YRESOLUTION, dotsPerInch);
        }
        if (pieces == TiffPieces::Strips) {
            std::vector<std::uint8_t> pixels = level.pixels;
            TIFFWriteEncodedStrip(tiff, 0, pixels.data(), std::ssize(pixels));
        } else {
            constexpr int side = 128;
            TIFFSetField(tiff, TIFFTAG_TILEWIDTH, side);
            TIFFSetField(tiff, TIFFTAG_TILELENGTH, side);
            const int across = (level.width + side - 1) / side;
            for (int index = 0; index < static_cast<int>(TIFFNumberOfTiles(tiff)); ++index) {
                RgbImage tile = imageOf(side, side, [&](int x, int y) {
                    return colorAt(level, std::min(index % across * side + x, level.width - 1),
                                   std::min(index / across * side + y, level.height - 1));
                });
                TIFFWriteEncodedTile(tiff, static_cast<std::uint32_t>(index), tile.pixels.data(),
                                     std::ssize(tile.pixels));
            }
        }
        TIFFWriteDirectory(tiff);
    }
}

}  // namespace immunoslide::testing
