#include <gmock/gmock.h>
#include <opencv2/imgcodecs.hpp>

#include "tests/core/slide/test_images.h"

namespace immunoslide::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

struct OmeFile {
    int compression = COMPRESSION_NONE;
    bool planar = false;
    std::string attributes = R"(SizeC="3" PhysicalSizeX="250" PhysicalSizeXUnit="nm" PhysicalSizeY="0.5")";
    int bits = 8;

    [[nodiscard]] std::string xml() const {
        return std::format(R"(<?xml version="1.0"?><OME xmlns="http://www.openmicroscopy.org/Schemas/OME/2016-06">)"
                           R"(<Image><Pixels {}><Channel SamplesPerPixel="3"/></Pixels></Image></OME>)",
                           attributes);
    }
    [[nodiscard]] bool holdsWholeFiles() const {
        return compression == COMPRESSION_JPEG || compression == aperioJpeg2000YCbCr;
    }

    /// As Bio-Formats lays it out: big-endian, "RGB", levels in SubIFDs, and JPEG and JP2 tiles as whole files.
    void write(const Path& path, const std::vector<RgbImage>& levels) const {
        const TiffFile file(path, "wb");
        TIFF* tiff = file.get();
        TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, xml().c_str());
        std::vector<std::uint64_t> subdirectories(levels.size() - 1);
        if (!subdirectories.empty()) {
            TIFFSetField(tiff, TIFFTAG_SUBIFD, static_cast<int>(subdirectories.size()), subdirectories.data());
        }
        for (const RgbImage& level : levels) {
            TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, level.width);
            TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, level.height);
            describeTiles(tiff, testTileSide, 3, compression, PHOTOMETRIC_RGB);
            TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, bits);
            TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, planar ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG);
            const std::uint32_t tiles = TIFFNumberOfTiles(tiff) / (planar ? 3 : 1);
            for (std::uint32_t piece = 0; piece < TIFFNumberOfTiles(tiff); ++piece) {
                RgbImage tile = tileOf(level, static_cast<int>(piece % tiles));
                cv::Mat pixels = matOf(tile);
                if (planar) {
                    cv::extractChannel(matOf(tile), pixels, static_cast<int>(piece / tiles));
                }
                writePiece(tiff, piece, pixels);
            }
            TIFFWriteDirectory(tiff);
        }
    }

    void writePiece(TIFF* tiff, std::uint32_t piece, const cv::Mat& pixels) const {
        if (!holdsWholeFiles()) {
            TIFFWriteEncodedTile(tiff, piece, pixels.data, pixels.dataend - pixels.data);
            return;
        }
        std::vector<cv::Mat> colors;
        cv::split(pixels, colors);
        cv::Mat bgr;
        cv::merge(std::vector(colors.rbegin(), colors.rend()), bgr);
        std::vector<std::uint8_t> bytes;
        cv::imencode(compression == COMPRESSION_JPEG ? ".jpg" : ".jp2", bgr, bytes);
        TIFFWriteRawTile(tiff, piece, bytes.data(), std::ssize(bytes));
    }
};

RgbImage ramp(int width, int height, int blue) {
    return imageOf(width, height, [&](int x, int y) { return Rgb{x * 200 / width, y * 200 / height, blue}; });
}

TEST(OmeTiff, EachCompressionOfQuPathOpensWithItsPyramidPlanarOrNot) {
    const ScratchFolder scratch;
    const std::vector<RgbImage> levels{ramp(603, 301, 40), ramp(150, 75, 200)};
    for (const int compression :
         {COMPRESSION_NONE, COMPRESSION_LZW, COMPRESSION_ADOBE_DEFLATE, COMPRESSION_JPEG, +aperioJpeg2000YCbCr}) {
        for (const bool planar : {false, true}) {
            SCOPED_TRACE(std::format("compression {}, planar {}", compression, planar));
            const OmeFile file{.compression = compression, .planar = planar};
            file.write(scratch / "a.ome.tif", levels);
            const Slide slide(scratch / "a.ome.tif");
            ASSERT_EQ(slide.info().levels.size(), 2U);
            EXPECT_EQ(slide.info().levels[1].downsample, 4);
            EXPECT_DOUBLE_EQ(slide.info().pixelSize.value().x.value, 0.25);
            EXPECT_DOUBLE_EQ(slide.info().pixelSize.value().y.value, 0.5);
            const int tolerance = file.holdsWholeFiles() ? 5 : 0;
            EXPECT_LE(worstDifference(slide.read({0, 0, 603, 301}, 603, 301), levels[0]), tolerance);
            EXPECT_LE(worstDifference(drawn(slide, {0, 0, 600, 300}, 150, 75), levels[1]), tolerance);
            EXPECT_LE(worstDifference(drawn(slide, {0, 0, 602, 300}, 301, 150), ramp(301, 150, 40)), 6);
        }
    }
}

TEST(OmeTiff, AnUntiledOneOpensToo) {
    const ScratchFolder scratch;
    const RgbImage image = imageOf(300, 200, speckle);
    writeTiff(scratch / "a.ome.tif", {image}, TiffPieces::Strips, 0,
              [](TIFF* tiff) { TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, OmeFile().xml().c_str()); });
    const Slide slide(scratch / "a.ome.tif");
    EXPECT_DOUBLE_EQ(slide.info().pixelSize.value().x.value, 0.25);
    EXPECT_TRUE(slide.read(slide.info().bounds, 300, 200) == image);
}

TEST(OmeTiff, WhatIsNotOneRgbPlaneIsRefusedWithTheReason) {
    const ScratchFolder scratch;
    for (const auto& [file, reason] : {std::pair{OmeFile{.attributes = R"(SizeC="6")"}, "6 separate channels"},
                                       {OmeFile{.attributes = R"(SizeC="3" SizeZ="5")"}, "z-stack of 5"},
                                       {OmeFile{.attributes = R"(SizeC="3" SizeT="2")"}, "2 time points"},
                                       {OmeFile{.bits = 16}, "16-bit"}}) {
        file.write(scratch / "a.ome.tif", {ramp(200, 200, 0)});
        EXPECT_THAT(refusalOf(scratch / "a.ome.tif"), AllOf(HasSubstr(reason), HasSubstr("export it from QuPath")));
    }
}

TEST(OmeTiff, ASizeInPixelsOrAPrintResolutionIsNoPixelSize) {
    const ScratchFolder scratch;
    for (const char* size :
         {R"(PhysicalSizeX="84.67" PhysicalSizeY="84.67")",
          R"(PhysicalSizeX="1" PhysicalSizeY="1" PhysicalSizeXUnit="pixel" PhysicalSizeYUnit="pixel")"}) {
        OmeFile{.attributes = size}.write(scratch / "a.ome.tif", {ramp(200, 200, 0)});
        EXPECT_FALSE(Slide(scratch / "a.ome.tif").info().pixelSize) << size;
    }
}

TEST(OmeTiff, QuPathsOwnExportShowsEachTileAsItsJpeg) {
    REQUIRE_TEST_DATA();
    const Path path = realSlide("not_opened/OS-1-detail.ome.tif");
    const TiffPiece middle = TiffFile(path).currentImage().pieces.at(4);
    const std::string jpeg = readFile(path, megabyte).substr(middle.offset, middle.bytes);
    const cv::Mat rgb = cv::imdecode(std::vector<std::uint8_t>(jpeg.begin(), jpeg.end()), cv::IMREAD_COLOR_RGB);
    RgbImage read = Slide(path).read({512, 512, 512, 512}, 512, 512);
    EXPECT_EQ(cv::norm(matOf(read), rgb, cv::NORM_INF), 0);
}

}  // namespace
}  // namespace immunoslide::testing
