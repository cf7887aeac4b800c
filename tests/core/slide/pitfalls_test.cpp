// What OpenSlide leaves to its callers, and failures that users of other tools reported.

#include <clocale>
#include <cstdio>
#include <cstdlib>

#include <QProcess>
#include <gmock/gmock.h>
#include <png.h>
#include <turbojpeg.h>

#include "tests/core/slide/test_images.h"

namespace immunoslide::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Pitfall : public ::testing::Test {
protected:
    void SetUp() override { REQUIRE_TEST_DATA(); }

    /// Two tiles by two, with a label before them as a scanner writes it.
    Path ventana(std::string_view columns, std::string_view direction) {
        const std::string stitching = std::format(
            R"(<EncodeInfo><SlideStitchInfo><ImageInfo AOIScanned="1" Pos-X="0" Pos-Y="0" Width="128" Height="128" NumRows="2" NumCols="{}">)"
            R"(<TileJointInfo Direction="{}" Tile1="1" Tile2="2" OverlapX="0" OverlapY="0" Confidence="90"/>)"
            R"(<TileJointInfo Direction="UP" Tile1="1" Tile2="4" OverlapX="0" OverlapY="0" Confidence="90"/>)"
            R"(</ImageInfo></SlideStitchInfo><AoiOrigin><AOI0 OriginX="0" OriginY="0"/></AoiOrigin></EncodeInfo>)",
            columns, direction);
        const std::string scan = R"(<iScan Z-layers="1" Magnification="40" ScanRes="0.25"/>)";
        bool isLabel = true;
        writeTiff(scratch / "a.bif", {plain(16, 16, {0, 0, 0}), imageOf(256, 256, speckle)}, TiffPieces::Tiles, 0,
                  [&](TIFF* tiff) {
                      const std::string& xml = isLabel ? scan : stitching;
                      TIFFSetField(tiff, TIFFTAG_XMLPACKET, static_cast<std::uint32_t>(xml.size()), xml.data());
                      TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION,
                                   isLabel ? "Label Image" : "level=0 mag=40 quality=90");
                      isLabel = false;
                  });
        return scratch / "a.bif";
    }

    ScratchFolder scratch;
    Path cmu = realSlide("aperio/CMU-1-Small-Region.svs");
};

TEST_F(Pitfall, OpeningGivesNothingOrAFailedHandleOrAGoodOneAndEachIsToldApart) {
    EXPECT_THAT(refusalOf(scratch.write("a.bin", "unknown")), HasSubstr("not a slide in a supported format"));
    EXPECT_THAT(refusalOf(realSlide("not_opened/dicom_jpegls/sm_image_jpegls.dcm")), HasSubstr("transfer syntax"));
    EXPECT_EQ(Slide(cmu).info().vendor, "aperio");
}

TEST_F(Pitfall, PremultipliedPixelsLieOnWhite) {
    StagedTiff file(scratch / "alpha.tif");
    TIFFSetField(file.get(), TIFFTAG_IMAGEWIDTH, 16);
    TIFFSetField(file.get(), TIFFTAG_IMAGELENGTH, 16);
    describeTiles(file.get(), 16, 4, COMPRESSION_NONE, PHOTOMETRIC_RGB);
    const std::uint16_t alpha = EXTRASAMPLE_UNASSALPHA;
    TIFFSetField(file.get(), TIFFTAG_EXTRASAMPLES, 1, &alpha);
    // Red at a fifth's opacity, and then clear black.
    std::array<std::uint32_t, 256> tile{0x330000FF};
    TIFFWriteEncodedTile(file.get(), 0, tile.data(), -1);
    file.commit();
    const Slide slide(scratch / "alpha.tif");
    ASSERT_EQ(slide.info().vendor, "generic-tiff");
    for (const RgbImage& image : {slide.read({0, 0, 2, 1}, 2, 1), drawn(slide, {0, 0, 2, 1}, 2, 1)}) {
        EXPECT_THAT(image.pixels, ElementsAre(255, 204, 204, 255, 255, 255));
    }
}

TEST_F(Pitfall, TheIccProfileIsHandedOverAndNeverApplied) {
    EXPECT_EQ(Slide(cmu).iccProfile(), "");
    EXPECT_EQ(Slide(realSlide("aperio/msk-ihc-1065626.svs")).iccProfile().size(), 1'687'824U);
    std::string profile = Slide(realSlide("aperio/tcga-cr-7395-01a-01-ts1.svs")).iccProfile();
    ASSERT_EQ(profile.size(), 3144U);
    // Swaps its red and blue, which would show if it were applied.
    std::swap(profile[profile.find("rXYZ")], profile[profile.find("bXYZ")]);
    auto* profileBytes = reinterpret_cast<unsigned char*>(profile.data());
    const RgbImage image = plain(16, 16, {200, 90, 30});

    for (const TiffPieces pieces : {TiffPieces::Strips, TiffPieces::Tiles}) {
        writeTiff(scratch / std::format("{}.tif", static_cast<int>(pieces)), {image}, pieces, 0, [&](TIFF* tiff) {
            TIFFSetField(tiff, TIFFTAG_ICCPROFILE, static_cast<std::uint32_t>(profile.size()), profileBytes);
        });
    }

    const std::unique_ptr<void, decltype(&tj3Destroy)> encoder(tj3Init(TJINIT_COMPRESS), &tj3Destroy);
    tj3Set(encoder.get(), TJPARAM_QUALITY, 95);
    tj3Set(encoder.get(), TJPARAM_SUBSAMP, TJSAMP_444);
    tj3SetICCProfile(encoder.get(), profileBytes, profile.size());
    unsigned char* jpeg = nullptr;
    std::size_t size = 0;
    ASSERT_EQ(tj3Compress8(encoder.get(), image.pixels.data(), 16, 0, 16, TJPF_RGB, &jpeg, &size), 0);
    scratch.write("a.jpg", std::string(jpeg, jpeg + size));
    tj3Free(jpeg);

    std::FILE* file = std::fopen((scratch / "a.png").c_str(), "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, 16, 16, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, 0, 0);
    png_set_iCCP(png, info, "scanner", 0, profileBytes, static_cast<png_uint_32>(profile.size()));
    png_write_info(png, info);
    for (int row = 0; row < 16; ++row) {
        png_write_row(png, image.pixels.data());
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    std::fclose(file);

    for (const char* name : {"0.tif", "1.tif", "a.jpg", "a.png"}) {
        const Slide slide(scratch / name);
        EXPECT_TRUE(slide.iccProfile() == profile) << name;
        EXPECT_LE(worstDifference(slide.read({0, 0, 16, 16}, 16, 16), image), 2) << name;
        EXPECT_LE(worstDifference(drawn(slide, {0, 0, 16, 16}, 16, 16), image), 2) << name;
    }
}

TEST_F(Pitfall, PixelSizeBoundsAndQuickHashMayBeAbsent) {
    // With no small level, OpenSlide gives no quickhash.
    writeTiff(scratch / "a.tif", {plain(1500, 1300, {9, 9, 9})}, TiffPieces::Tiles);
    const SlideInfo info = Slide(scratch / "a.tif").info();
    EXPECT_FALSE(info.pixelSize);
    EXPECT_EQ(info.bounds, (SlideRect{0, 0, 1500, 1300}));
    EXPECT_EQ(info.fingerprint.size(), 64U);
}

TEST_F(Pitfall, ALocaleWithADecimalCommaDoesNotChangeThePixelSize) {
    const Path source =
        scratch.write("source", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n");
    // It warns of the missing categories, so its status says nothing.
    QProcess localedef;
    localedef.start("localedef", {"-c", "-i", source.c_str(), (scratch / "comma").c_str()});
    localedef.waitForFinished();
    setenv("LOCPATH", scratch.path().c_str(), 1);
    const bool hasLocale = std::setlocale(LC_NUMERIC, "comma") != nullptr;
    unsetenv("LOCPATH");
    if (!hasLocale) {
        GTEST_SKIP() << "localedef could not make a locale";
    }
    EXPECT_EQ(std::strtod("0.25", nullptr), 0);
    EXPECT_EQ(Slide(cmu).info().pixelSize.value().x.value, 0.499);
    EXPECT_NEAR(Slide(realSlide("not_opened/OS-1-detail.ome.tif")).info().pixelSize.value().x.value, 0.2271, 1e-4);
    std::setlocale(LC_NUMERIC, "C");
}

TEST_F(Pitfall, AnonymizeSlide7LabelAndMacroAreReadOnlyOnRequest) {
    const Slide slide(cmu);
    EXPECT_THAT(slide.associatedImageNames(), ElementsAre("label", "macro", "thumbnail"));
    EXPECT_EQ(slide.info().levels.size(), 1U);
    const RgbImage label = slide.associatedImage("label");
    EXPECT_EQ(label.width, 387);
    EXPECT_EQ(label.height, 463);
    EXPECT_GT(worstDifference(label, RgbImage::white(387, 463)), 200);
    EXPECT_THAT(refusal([&] { std::ignore = slide.associatedImage("barcode"); }), HasSubstr("no barcode image"));
}

TEST_F(Pitfall, ADamagedLabelLeavesTheSlideUsable) {
    std::string bytes = readFile(cmu, 9 * megabyte);
    bytes.replace(TiffFile(cmu).images().at(2).pieces.at(0).offset, 500, 500, '\xFF');
    const Slide slide(scratch.write("a.svs", bytes));
    EXPECT_THAT(refusal([&] { std::ignore = slide.associatedImage("label"); }),
                HasSubstr("label image cannot be read"));
    EXPECT_EQ(slide.associatedImage("macro").width, 1280);
}

TEST_F(Pitfall, Cve202648977AVentanaSlideWithAnImpossibleTileCountIsRefused) {
    const Slide slide(ventana("2", "RIGHT"));
    EXPECT_EQ(slide.info().vendor, "ventana");
    EXPECT_TRUE(slide.read({0, 0, 256, 256}, 256, 256) == imageOf(256, 256, speckle));
    for (const char* columns : {"0", "-2", "99999999999"}) {
        EXPECT_THAT(refusalOf(ventana(columns, "RIGHT")), HasSubstr("list of scanned areas is invalid"));
    }
}

TEST_F(Pitfall, AVentanaSlideThatOpenSlideCannotOpenIsNamed) {
    EXPECT_THAT(refusalOf(ventana("2", "LEFT")), AllOf(HasSubstr("Ventana BIF"), HasSubstr("export it")));
}

TEST_F(Pitfall, Asap256PathsMayHoldAnyCharacters) {
    for (const Path& original :
         {cmu, realSlide("not_opened/OS-1-detail.ome.tif"), realSlide("dicom/camelyon_jpeg/multi_frame_jpeg.dcm")}) {
        const Slide slide(scratch.write(Path("Größe 病理 #1%") / original.stem() / "É" += original.extension(),
                                        readFile(original, 9 * megabyte)));
        EXPECT_TRUE(slide.read({500, 300, 64, 64}, 64, 64) == Slide(original).read({500, 300, 64, 64}, 64, 64));
    }
}

}  // namespace
}  // namespace immunoslide::testing
