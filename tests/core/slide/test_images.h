#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/base/rgb_image.h"
#include "core/slide/pixels.h"
#include "core/slide/tiff_file.h"
#include "tests/support/test_files.h"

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

/// The largest difference in any colour of any pixel.
inline int worstDifference(const RgbImage& a, const RgbImage& b) {
    int worst = a.width == b.width && a.height == b.height ? 0 : 256;
    for (std::size_t index = 0; worst < 256 && index < a.pixels.size(); ++index) {
        worst = std::max(worst, std::abs(a.pixels[index] - b.pixels[index]));
    }
    return worst;
}

inline RgbImage plain(int width, int height, Rgb color) {
    return imageOf(width, height, [&](int, int) { return color; });
}

/// Also checks that no library prints while it is refused.
inline std::string refusalOf(const Path& path) {
    ::testing::internal::CaptureStderr();
    const std::string message = refusal([&] { const Slide slide(path); });
    EXPECT_EQ(::testing::internal::GetCapturedStderr(), "") << path;
    return message;
}

inline Path realSlide(const char* name) {
    return testData() / "slides" / name;
}

/// What `paint` puts in a buffer with spare columns, which it must leave alone.
inline RgbImage painted(int width, int height, const std::function<void(const PixelBuffer&)>& paint) {
    const OwnedPixels wide(width + 3, height);
    fill(wide.buffer(), 7);
    paint(wide.buffer().part(0, 0, width, height));
    int strays = 0;
    RgbImage image = imageOf(width, height, [&](int x, int y) {
        const std::uint32_t pixel = wide.buffer().row(y)[x];
        strays += pixel < 0xFF000000U || wide.buffer().row(y)[width] != 7 ? 1 : 0;
        return Rgb{static_cast<int>(pixel >> 16U & 255U), static_cast<int>(pixel >> 8U & 255U),
                   static_cast<int>(pixel & 255U)};
    });
    EXPECT_EQ(strays, 0);
    return image;
}

inline RgbImage drawn(const Slide& slide, const SlideRect& area, int width, int height) {
    return painted(width, height, [&](const PixelBuffer& into) { slide.draw(area, into); });
}

enum class TiffPieces : std::uint8_t { Strips, Tiles };

inline constexpr int testTileSide = 128;

/// The tile with that number, with the image's edge repeated where it overhangs.
inline RgbImage tileOf(const RgbImage& image, int index) {
    const int across = (image.width + testTileSide - 1) / testTileSide;
    return imageOf(testTileSide, testTileSide, [&](int x, int y) {
        return colorAt(image, std::min(index % across * testTileSide + x, image.width - 1),
                       std::min(index / across * testTileSide + y, image.height - 1));
    });
}

/// A TIFF with one image for each of `levels`, lossless unless `addTags` says otherwise.
inline void writeTiff(const Path& path, const std::vector<RgbImage>& levels, TiffPieces pieces, double dotsPerInch = 0,
                      const std::function<void(TIFF*)>& addTags = {}) {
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
        if (addTags) {
            addTags(tiff);
        }
        if (pieces == TiffPieces::Strips) {
            std::vector<std::uint8_t> pixels = level.pixels;
            TIFFWriteEncodedStrip(tiff, 0, pixels.data(), std::ssize(pixels));
        } else {
            TIFFSetField(tiff, TIFFTAG_TILEWIDTH, testTileSide);
            TIFFSetField(tiff, TIFFTAG_TILELENGTH, testTileSide);
            for (std::uint32_t index = 0; index < TIFFNumberOfTiles(tiff); ++index) {
                RgbImage tile = tileOf(level, static_cast<int>(index));
                TIFFWriteEncodedTile(tiff, index, tile.pixels.data(), std::ssize(tile.pixels));
            }
        }
        TIFFWriteDirectory(tiff);
    }
}

/// Overwrites 64 bytes of one tile of the first image, from `skipped` bytes into it.
inline void damageTile(const Path& path, std::uint32_t tile, std::size_t skipped = 0, char with = '\0') {
    std::string bytes = readFile(path, 100 * megabyte);
    bytes.replace(TIFFGetStrileOffset(TiffFile(path).get(), tile) + skipped, 64, 64, with);
    writeFile(path, bytes);
}

}  // namespace immunoslide::testing
