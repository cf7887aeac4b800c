#include <QVersionNumber>
#include <gmock/gmock.h>
#include <opencv2/imgcodecs.hpp>
#include <openslide/openslide.h>

#include "core/slide/image_file.h"
#include "core/slide/slide.h"
#include "tests/core/slide/test_images.h"
#include "tests/support/test_files.h"

namespace immunoslide::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

/// `usedBytes` is for a file with leftovers at its end, which can be cut without loss.
void expectEveryCutRefused(const Path& original, std::size_t usedBytes = std::string::npos) {
    const ScratchFolder scratch;
    const std::string bytes = readFile(original, 100 * megabyte).substr(0, usedBytes);
    for (const double share : {0.001, 0.05, 0.3, 0.5, 0.8, 0.97}) {
        const auto kept = static_cast<std::size_t>(share * static_cast<double>(bytes.size()));
        const Path cut = scratch.write(original.filename(), bytes.substr(0, std::max<std::size_t>(kept, 12)));
        EXPECT_THAT(refusalOf(cut), AllOf(HasSubstr(cut.string()), HasSubstr("truncated"))) << original << share;
    }
}

struct RealSlide {
    const char* file;
    const char* vendor;
    std::int64_t width;
    std::int64_t height;
    double mpp;
    std::size_t usedBytes = std::string::npos;
};
constexpr double noMpp = 0;
constexpr std::array<RealSlide, 7> realSlides{{
    {"aperio/CMU-1-Small-Region.svs", "aperio", 2220, 2967, 0.499},
    {"aperio/msk-ihc-1065626.svs", "aperio", 11952, 10249, 0.5026, 2'930'726},
    {"aperio/tcga-cr-7395-01a-01-ts1.svs", "aperio", 4443, 3567, noMpp},
    {"hamamatsu/test3-TRITC 2 (560).ndpi", "hamamatsu", 3968, 4864, 0.2282},
    {"dicom/camelyon_jpeg/multi_frame_jpeg.dcm", "dicom", 1152, 700, 28.968},
    {"generic_tiff/CropBreastSlide.tiff", "generic-tiff", 2033, 1525, noMpp},
    {"not_opened/OS-1-detail.ome.tif", "ome-tiff", 1101, 1101, 0.2271},
}};

TEST(SlideOpening, RealSlidesStateTheirSizeAndOnlyAPlausiblePixelSize) {
    REQUIRE_TEST_DATA();
    for (const RealSlide& expected : realSlides) {
        SCOPED_TRACE(expected.file);
        const Slide slide(testData() / "slides" / expected.file);
        const SlideInfo& info = slide.info();
        EXPECT_EQ(info.vendor, expected.vendor);
        EXPECT_EQ(info.width, expected.width);
        EXPECT_EQ(info.height, expected.height);
        EXPECT_NEAR(info.pixelSize ? info.pixelSize->mean().value : noMpp, expected.mpp, 0.002 * expected.mpp);
        EXPECT_FALSE(info.synthetic);
        EXPECT_FALSE(slide.read(info.bounds, 64, 64) == RgbImage::white(64, 64));
    }
}

TEST(SlideOpening, TruncatedRealSlidesAreRefused) {
    REQUIRE_TEST_DATA();
    for (const RealSlide& slide : realSlides) {
        expectEveryCutRefused(testData() / "slides" / slide.file, slide.usedBytes);
    }
}

TEST(SlideOpening, UnsupportedRealFilesAreRefusedWithACause) {
    REQUIRE_TEST_DATA();
    EXPECT_THAT(refusalOf(testData() / "slides/not_opened/dicom_jpegls/sm_image_jpegls.dcm"),
                AllOf(HasSubstr("compressed with JPEG-LS"), HasSubstr("export it")));
}

TEST(SlideOpening, QuPath659APreviewNeverStandsInForItsSlide) {
    const ScratchFolder scratch;
    cv::imwrite((scratch / "preview.jpg").string(), cv::Mat(40, 40, CV_8UC3, cv::Scalar::all(90)));
    std::filesystem::rename(scratch / "preview.jpg", scratch / "case.MRXS");
    EXPECT_THAT(refusalOf(scratch / "case.MRXS"), HasSubstr("only a preview"));
    writeTiff(scratch / "other.tif", {imageOf(20, 20, speckle), imageOf(200, 200, speckle)}, TiffPieces::Strips);
    EXPECT_THAT(refusalOf(scratch / "other.tif"), HasSubstr("only a preview"));
}

TEST(SlideOpening, WhatIsNoSlideIsNamedWithTheCause) {
    const ScratchFolder scratch;
    EXPECT_THAT(refusalOf(scratch / "gone.svs"), HasSubstr("gone.svs: there is no such file"));
    EXPECT_THAT(refusalOf(scratch.path()), HasSubstr("folder"));
    EXPECT_THAT(refusalOf(scratch.write("empty.svs", "")), HasSubstr("empty.svs: the file is empty"));
    EXPECT_THAT(refusalOf(scratch.write("notes.txt", "hi")), HasSubstr("notes.txt: this is not a slide"));
    EXPECT_THAT(refusalOf(scratch.write("notes.svs", "some words")), HasSubstr("not a slide"));
}

TEST(SlideOpening, OpenSlideHasItsSecurityFixes) {
    EXPECT_GE(QVersionNumber::fromString(openslide_get_version()), QVersionNumber(4, 0, 1)) << openslide_get_version();
}

TEST(SlideOpening, OtherKindsOfFileAreNamedWithWhatToDo) {
    const ScratchFolder scratch;
    struct Case {
        const char* name;
        std::string start;
        const char* what;
        const char* advice;
    };
    scratch.write("case/Slidedat.ini", "[GENERAL]");
    for (const Case& file : std::vector<Case>{
             {"a.czi", "ZISRAWFILE", "Zeiss CZI", "OME-TIFF"},
             {"czi.svs", "ZISRAWFILE", "Zeiss CZI", "OME-TIFF"},
             {"a.iSyntax", "<Data", "Philips iSyntax", "export it"},
             {"report", "%PDF-1.7", "PDF", "the scanner wrote"},
             {"a.zip", "PK\3\4", "zip archive", "unpack"},
             {"a.XLSX", "PK\3\4", "spreadsheet", "import it"},
             {"a.csv", "patient,slide", "table", "import it"},
             {"a.geojson", "{}", "annotation", "open the slide first"},
             {"a.svs.gz", "\x1F\x8B", "archive", "unpack"},
             {"._a.svs", std::string("\0\5\x16\7", 4), "macOS", "whose name lacks"},
             {"ct.dcm", std::string(128, '\0') + "DICM", "not a whole-slide image", "open a .dcm"},
             {"case/Data0000.dat", "1", "part of a MIRAX", "case.mrxs"},
         }) {
        EXPECT_THAT(refusalOf(scratch.write(file.name, file.start + std::string(300, ' '))),
                    AllOf(HasSubstr(file.name), HasSubstr(file.what), HasSubstr(file.advice)));
    }
    EXPECT_THAT(refusalOf(scratch / "case/"), HasSubstr("open \"case.mrxs\""));
    writeTiff(scratch / "a.vsi", {imageOf(20, 20, speckle)}, TiffPieces::Strips);
    EXPECT_THAT(refusalOf(scratch / "a.vsi"), HasSubstr("Olympus VSI"));
}

TEST(PlainImage, EachFormatOpensWholeAndIsRefusedWhenCut) {
    const ScratchFolder scratch;
    cv::Mat bgr(300, 400, CV_8UC3);
    cv::randu(bgr, 0, 255);
    bgr(cv::Rect(0, 0, 64, 64)) = cv::Scalar(30, 90, 200);
    for (const std::string format : {"png", "jpeg", "tiff"}) {
        const Path path = scratch / ("größe." + format);
        cv::imwrite(path.string(), bgr);
        const Slide slide(path);
        EXPECT_EQ(slide.info().vendor, format);
        EXPECT_EQ(slide.info().bounds, (SlideRect{0, 0, 400, 300}));
        EXPECT_FALSE(slide.info().pixelSize);
        const Rgb color = colorAt(slide.read({0, 0, 32, 32}, 1, 1), 0, 0);
        EXPECT_NEAR(color[0], 200, 2);
        EXPECT_NEAR(color[2], 30, 2);
        expectEveryCutRefused(path);
    }
}

TEST(PlainImage, TransparencyLiesOnWhiteAndDeepGreyBecomesRgb) {
    const ScratchFolder scratch;
    cv::imwrite((scratch / "alpha.png").string(), cv::Mat(2, 2, CV_8UC4, cv::Scalar(0, 0, 255, 51)));
    EXPECT_EQ(colorAt(readImageFile(scratch / "alpha.png"), 1, 1), (Rgb{255, 204, 204}));
    for (const char* name : {"grey.png", "grey.tif"}) {
        cv::imwrite((scratch / name).string(), cv::Mat(2, 2, CV_16UC1, cv::Scalar(100 * 257)));
        EXPECT_EQ(colorAt(readImageFile(scratch / name), 1, 1), (Rgb{100, 100, 100})) << name;
    }
}

TEST(PlainImage, OneOverTheLimitIsRefusedFromItsHeader) {
    const ScratchFolder scratch;
    std::vector<std::uint8_t> jpeg;
    cv::imencode(".jpg", cv::Mat(8, 8, CV_8UC3, cv::Scalar::all(90)), jpeg);
    std::string bytes(jpeg.begin(), jpeg.end());
    // The frame header's height and width, each 60,000.
    bytes.replace(bytes.find("\xFF\xC0") + 5, 4, "\xEA\x60\xEA\x60");
    EXPECT_THAT(refusalOf(scratch.write("huge.jpg", bytes)), HasSubstr("over the limit of 250 megapixels"));
}

TEST(PlainImage, QuPath107APrintResolutionIsNoPixelSize) {
    const ScratchFolder scratch;
    for (const TiffPieces pieces : {TiffPieces::Strips, TiffPieces::Tiles}) {
        writeTiff(scratch / "print.tif", {imageOf(9, 9, speckle)}, pieces, 600);
        EXPECT_FALSE(Slide(scratch / "print.tif").info().pixelSize);
        writeTiff(scratch / "scan.tif", {imageOf(9, 9, speckle)}, pieces, 50'800);
        EXPECT_NEAR(Slide(scratch / "scan.tif").info().pixelSize.value().x.value, 0.5, 1e-6);
    }
}

TEST(Fingerprint, IsWhatReleasedStudiesHold) {
    REQUIRE_TEST_DATA();
    EXPECT_EQ(Slide(testData() / "slides/aperio/CMU-1-Small-Region.svs").info().fingerprint,
              "cac87b606718da46ce4698ca72c2537d441425c473c3ca76d8e2987b3cd54d29");
    EXPECT_EQ(Slide(testData() / "her2/score0.jpg").info().fingerprint,
              "17540aa150c53877a0ac4413eedd479dd1e54e244364d9ff4e5eaa7957d56c22");
}

TEST(Fingerprint, SurvivesRenamingButNotOneChangedPixel) {
    const ScratchFolder scratch;
    const RgbImage reduced = imageOf(150, 150, speckle);
    for (const TiffPieces pieces : {TiffPieces::Strips, TiffPieces::Tiles}) {
        RgbImage image = imageOf(600, 600, speckle);
        writeTiff(scratch / "one.tif", {image, reduced}, pieces);
        const std::string original = Slide(scratch / "one.tif").info().fingerprint;
        std::filesystem::rename(scratch / "one.tif", scratch / "moved.tif");
        EXPECT_EQ(Slide(scratch / "moved.tif").info().fingerprint, original);
        ++image.pixels[image.pixels.size() / 2];
        writeTiff(scratch / "two.tif", {image, reduced}, pieces);
        EXPECT_NE(Slide(scratch / "two.tif").info().fingerprint, original);
    }
}

}  // namespace
}  // namespace immunoslide::testing
