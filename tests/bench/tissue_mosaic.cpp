#include "tests/bench/tissue_mosaic.h"

#include <algorithm>
#include <format>
#include <string>
#include <utility>

#include <opencv2/imgproc.hpp>

#include "core/slide/pixels.h"
#include "core/slide/tiff_file.h"

namespace immunoslide::testing {
namespace {

// The piece that is repeated, in tiles.
constexpr int periodAcross = 3;
constexpr int periodDown = 7;
constexpr int levelStep = 4;

void describeLevel(TIFF* tiff, MosaicStyle style, int side, int tileSide, int downsample) {
    const bool aperio = style == MosaicStyle::Aperio;
    TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, downsample > 1 && !aperio ? FILETYPE_REDUCEDIMAGE : 0);
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, side);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, side);
    describeTiles(tiff, tileSide, 3, COMPRESSION_JPEG, aperio ? PHOTOMETRIC_RGB : PHOTOMETRIC_YCBCR);
    TIFFSetField(tiff, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
    TIFFSetField(tiff, TIFFTAG_JPEGQUALITY, aperio ? 70 : 75);
    if (aperio) {
        TIFFSetField(
            tiff, TIFFTAG_IMAGEDESCRIPTION,
            std::format(
                "Aperio Image Library layout, tissue mosaic\n{0}x{0} ({1}x{1}) JPEG/RGB Q=70|AppMag = 20|MPP = 0.499",
                side, tileSide)
                .c_str());
    } else {
        describePixelSize(tiff, PixelSize::square({0.499}), downsample);
    }
}

/// An Aperio file's second image is its thumbnail, and some readers take that for granted.
void writeThumbnail(const StagedTiff& file, const cv::Mat& period) {
    constexpr int side = 64;
    cv::Mat thumbnail;
    cv::resize(period, thumbnail, {side, side}, 0, 0, cv::INTER_AREA);
    for (const auto& [tag, value] : {std::pair{TIFFTAG_IMAGEWIDTH, side},
                                     {TIFFTAG_IMAGELENGTH, side},
                                     {TIFFTAG_ROWSPERSTRIP, side},
                                     {TIFFTAG_SAMPLESPERPIXEL, 3},
                                     {TIFFTAG_BITSPERSAMPLE, 8},
                                     {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
                                     {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB}}) {
        TIFFSetField(file.get(), static_cast<std::uint32_t>(tag), value);
    }
    TIFFWriteEncodedStrip(file.get(), 0, thumbnail.data, thumbnail.dataend - thumbnail.data);
    file.require(TIFFWriteDirectory(file.get()) != 0);
}

/// Encodes the first period, and points all other tiles at its bytes.
void writeTiles(TIFF* tiff, const cv::Mat& period, int side, int tileSide) {
    const int tiles = (side + tileSide - 1) / tileSide;
    for (int row = 0; row < std::min(periodDown, tiles); ++row) {
        for (int column = 0; column < std::min(periodAcross, tiles); ++column) {
            const cv::Mat tile = period({column * tileSide, row * tileSide, tileSide, tileSide}).clone();
            TIFFWriteEncodedTile(tiff, static_cast<std::uint32_t>(row * tiles + column), tile.data, -1);
        }
    }
    // libtiff has no call for this, but it hands out its own lists.
    for (const std::uint32_t tag : {TIFFTAG_TILEOFFSETS, TIFFTAG_TILEBYTECOUNTS}) {
        std::uint64_t* list = nullptr;
        TIFFGetField(tiff, tag, &list);
        for (int index = 0; index < tiles * tiles; ++index) {
            list[index] = list[index / tiles % periodDown * tiles + index % tiles % periodAcross];
        }
    }
}

}  // namespace

void writeTissueMosaic(const Path& path, const Path& tissue, MosaicStyle style, int side, SlidePoint corner) {
    const int tileSide = style == MosaicStyle::Aperio ? 240 : 256;
    const cv::Size size(periodAcross * tileSide, periodDown * tileSide);
    RgbImage piece = Slide(tissue).read({.x = corner.x,
                                         .y = corner.y,
                                         .width = static_cast<double>(size.width),
                                         .height = static_cast<double>(size.height)},
                                        size.width, size.height);
    cv::Mat period = matOf(piece);
    StagedTiff file(path);
    for (int downsample = 1;; downsample *= levelStep) {
        describeLevel(file.get(), style, side / downsample, tileSide, downsample);
        writeTiles(file.get(), period, side / downsample, tileSide);
        file.require(TIFFWriteDirectory(file.get()) != 0);
        if (downsample == 1 && style == MosaicStyle::Aperio) {
            writeThumbnail(file, period);
        }
        if (side / downsample <= 1024) {
            break;
        }
        cv::resize(period, period, size / levelStep, 0, 0, cv::INTER_AREA);
        period = cv::repeat(period, levelStep, levelStep);
    }
    file.commit();
}

}  // namespace immunoslide::testing
