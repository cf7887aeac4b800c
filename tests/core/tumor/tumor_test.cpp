#include <atomic>
#include <cmath>
#include <map>
#include <utility>

#include <gmock/gmock.h>
#include <opencv2/imgproc.hpp>

#include "core/aipco/patch_selection.h"
#include "core/annotation/annotation_file.h"
#include "core/nn/torch/torch_backend.h"
#include "core/patches/artefacts.h"
#include "core/slide/pyramid_writer.h"
#include "core/tumor/detector_recipe.h"
#include "core/tumor/detector_training.h"
#include "core/tumor/patch_filter.h"
#include "tests/support/nn/random_networks.h"
#include "tests/support/test_files.h"
#include "tests/support/test_images.h"

namespace immunoslide::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

const Backend& backend() {
    static const auto made = makeTorchBackend();
    return *made;
}

const Detector& shipped() {
    static const Detector detector(loadModel(shippedDetector(), Method::Tumor, backend()), backend());
    return detector;
}

Polygons box(double x, double y, double width, double height) {
    return {{.outline = {{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}}};
}

/// An image at the detector's scale, and what the detector makes of it.
struct Analysis {
    explicit Analysis(const cv::Mat3b& pixels, ScoringOutlines outlines = {})
        : slide(written(pixels)), specimen(slide, PixelSize::square(detectorMpp), {}, std::move(outlines)) {
        shipped().analyze(specimen, {}, mapped);
    }

    [[nodiscard]] Path written(const cv::Mat3b& pixels) const {
        const cv::Mat whole = pixels.clone();
        writePng(scratch / "image.png", {whole.cols, whole.rows, {whole.datastart, whole.dataend}});
        return scratch / "image.png";
    }
    /// Of the cells in `area` that have at least the value `least`.
    [[nodiscard]] int count(const cv::Rect& area, float least = 0) const {
        const Layer& map = mapped.layers.at(0);
        int cells = 0;
        for (std::size_t index = 0; index < map.values.size(); ++index) {
            const SlidePoint center = map.grid.cell(index).center();
            cells += cv::Rect2d(area).contains(cv::Point2d(center.x, center.y)) && map.values[index] >= least ? 1 : 0;
        }
        return cells;
    }

    ScratchFolder scratch;
    Slide slide;
    Specimen specimen;
    MappedResult mapped;
};

cv::Mat3b imageAt(const Path& file) {
    const RgbImage image = readImageFile(testData() / file);
    return cv::Mat(image.pixels).reshape(3, image.height).clone();
}

/// 12 by 8 cells of lung adenocarcinoma.
cv::Mat3b carcinoma() {
    return imageAt("lung/img/08.png")(cv::Rect(0, 128, 384, 256)).clone();
}

const cv::Rect leftHalf(0, 0, 192, 256);
const cv::Rect rightHalf(192, 0, 192, 256);
constexpr double halfArea = 192 * 256 * 0.972e-3 * 0.972e-3;

TEST(TumorMap, BlurIsLeftOutAndReportedAndAWhollyBlurredSlideGetsNoFigure) {
    REQUIRE_TEST_DATA();
    cv::Mat3b pixels = carcinoma();
    const Analysis sharp(pixels);
    ASSERT_GT(sharp.count(rightHalf, tumorThreshold), 20);
    EXPECT_EQ(sharp.mapped.result.blurred, SquareMillimeters{0});

    cv::Mat3b soft;
    cv::GaussianBlur(pixels, soft, {}, 4);
    soft(rightHalf).copyTo(pixels(rightHalf));
    const Analysis half(pixels);
    EXPECT_EQ(half.mapped.result.status, Status::Ok);
    EXPECT_EQ(half.count(leftHalf), sharp.count(leftHalf));
    // The first column shares an edge with sharp tissue.
    EXPECT_EQ(half.count(rightHalf + cv::Point(32, 0)), 0);
    EXPECT_NEAR(half.mapped.result.blurred.value().value, halfArea, halfArea / 5);
    EXPECT_FALSE(shipped().isTumor(half.specimen, half.mapped.layers[0], {.x = 128, .width = 256, .height = 256}));

    const Result all = Analysis(soft).mapped.result;
    EXPECT_EQ(all.status, Status::NotEvaluable);
    EXPECT_THAT(all.reason, HasSubstr("out of focus"));
    EXPECT_FALSE(all.tumor);
}

TEST(TumorMap, TumourUnderAStrokeOfInkIsLeftOutEvenWhereItShowsThrough) {
    REQUIRE_TEST_DATA();
    // Too narrow for the tissue mask to drop.
    const cv::Rect stroke(192, 0, 32, 256);
    for (const cv::Vec3b& ink : {cv::Vec3b(25, 70, 170), {25, 125, 80}, {25, 25, 30}, {215, 25, 35}}) {
        const cv::Mat3b pixels = carcinoma();
        cv::addWeighted(pixels(stroke), 0.2, cv::Mat3b(stroke.size(), ink), 0.8, 0, pixels(stroke));
        const Analysis inked(pixels);
        EXPECT_EQ(inked.count(stroke), 0) << ink;
        EXPECT_GT(inked.count(leftHalf, tumorThreshold), 20) << ink;
    }
}

TEST(Artefacts, SpareDabAndVeryPaleTissue) {
    REQUIRE_TEST_DATA();
    for (const char* file : {"her2/score0.jpg", "her2/score3.jpg"}) {
        const RgbImage core = readImageFile(testData() / file);
        const Artefacts artefacts(core, {0, 0, core.width, core.height}, {0.25});
        int spared = 0;
        for (int cell = 0; cell < 100; ++cell) {
            const cv::Point corner(core.width / 2 + (cell % 10 - 5) * 128, core.height / 2 + (cell / 10 - 5) * 128);
            spared += artefacts.in({corner, cv::Size(128, 128)}) == Artefact::None ? 1 : 0;
        }
        EXPECT_GE(spared, 97) << file;
    }
}

TEST(TumorMap, TumorOutlinesOverrideTheDetectorButNotGlassOrExclude) {
    cv::Mat3b pixels(256, 384, cv::Vec3b(glass.data()));
    pixels(cv::Rect(0, 0, 384, 128)) = cv::Vec3b(eosin.data());
    const Analysis outlined(pixels,
                            {.tumor = Region::of(box(0, 0, 192, 256)), .excluded = Region::of(box(0, 0, 96, 256))});
    EXPECT_EQ(outlined.mapped.result.status, Status::Ok);
    EXPECT_NEAR(outlined.mapped.result.tumor.value().value, halfArea / 4, halfArea / 50);
    EXPECT_EQ(outlined.count(leftHalf), 3 * 4);
    EXPECT_EQ(outlined.count(rightHalf, tumorThreshold), 0);

    const Result elsewhere = Analysis(pixels, {.tumor = Region::of(box(5000, 0, 200, 200))}).mapped.result;
    EXPECT_EQ(elsewhere.status, Status::NotEvaluable);
    EXPECT_THAT(elsewhere.reason, HasSubstr("drawn on this slide"));
}

TEST(TumorMap, ExcludedTissueIsNeitherTumourNorInAnyOfAipcosPatches) {
    REQUIRE_TEST_DATA();
    const Analysis analysis(carcinoma(), {.excluded = Region::of(box(192, 0, 192, 256))});
    EXPECT_GT(analysis.count(leftHalf, tumorThreshold), 20);
    EXPECT_EQ(analysis.count(rightHalf), 0);
    const ModelCard card{.mpp = detectorMpp, .window = 96, .patchesPerSlide = 40};
    for (const Detector* detector : {&shipped(), static_cast<const Detector*>(nullptr)}) {
        const std::vector<SlideRect> patches = PatchSelection(analysis.specimen, card, detector, {}).sample(0);
        EXPECT_GT(patches.size(), 5);
        for (const SlideRect& patch : patches) {
            EXPECT_LT(patch.right(), 192 + 96.0 / 16);
        }
    }
}

TEST(PatchFilter, TakesTheLeastFractionThatPassesATenthOfTheFreePatches) {
    PatchShares shares{.free = std::vector<double>(17), .tumor = {0.3, 0.45, 0.9, 1}};
    EXPECT_FALSE(calibrateFilter(shares));
    shares.free.insert(shares.free.end(), {0.42, 0.5, 0.95});
    const PatchFilter filter = calibrateFilter(shares).value();
    EXPECT_DOUBLE_EQ(filter.tumorFraction, 0.45);
    EXPECT_DOUBLE_EQ(filter.freePassing, 0.1);
    EXPECT_DOUBLE_EQ(filter.sensitivity, 0.75);
    EXPECT_DOUBLE_EQ(calibrateFilter({.free = std::vector<double>(20), .tumor = {1}}).value().tumorFraction, 0.25);
}

TEST(PaperRecipe, CropsHaveThePapersAreasAspectsAndMirroring) {
    // Red and green tell each pixel's place.
    RgbImage ramps = RgbImage::white(96, 96);
    for (std::size_t pixel = 0; pixel < ramps.pixels.size() / 3; ++pixel) {
        ramps.pixels[3 * pixel] = static_cast<std::uint8_t>(pixel % 96);
        ramps.pixels[3 * pixel + 1] = static_cast<std::uint8_t>(pixel / 96);
    }
    Random random(1);
    std::vector<double> areas;
    std::vector<double> aspects;
    int mirrored = 0;
    for (int draw = 0; draw < 1000; ++draw) {
        const std::vector<std::uint8_t> crop = randomResizedCrop(ramps, random).pixels;
        const int across = crop[crop.size() - 3] - crop[0];
        const double height = crop[crop.size() - 2] - crop[1] + 1;
        areas.push_back((std::abs(across) + 1) * height / (96 * 96));
        aspects.push_back((std::abs(across) + 1) / height);
        mirrored += across < 0 ? 1 : 0;
    }
    EXPECT_NEAR(std::ranges::min(areas), 0.08, 0.01);
    EXPECT_GT(std::ranges::max(areas), 0.95);
    EXPECT_NEAR(std::ranges::min(aspects), 3.0 / 5, 0.03);
    EXPECT_NEAR(std::ranges::max(aspects), 4.0 / 3, 0.05);
    EXPECT_NEAR(mirrored, 500, 50);
}

class DetectorTraining : public ::testing::Test {
protected:
    /// Two patches of each class for each of five patients. Tumour is darker.
    void writePatches(const Path& folder, bool bySubfolder) const {
        std::uint64_t seed = 0;
        for (const bool tumor : {false, true}) {
            for (int index = 0; index < 10; ++index) {
                RgbImage image = noiseImages(1, 96, 96, ++seed).front();
                for (std::uint8_t& value : image.pixels) {
                    value = static_cast<std::uint8_t>(value / 4 + (tumor ? 40 : 170));
                }
                const std::string name = std::format("case-{}{}{}.png", index / 2, bySubfolder ? '/' : '-', index);
                writePng(scratch / folder / (tumor ? "Tumour" : "other") / name, image);
            }
        }
    }

    /// Cancels once there is a point on the loss curve, and then runs again. Returns the summary.
    static Json interrupted(const TrainingSpec& spec) {
        bool plotted = false;
        std::atomic<double> startedAt = 0;
        const Progress cancelling(
            [&](std::string_view, double fraction) {
                if (plotted) {
                    throw Cancelled();
                }
                startedAt = fraction;
            },
            [&](std::string_view, double, double) { plotted = true; });
        EXPECT_THROW(trainDetector(spec, backend(), cancelling), Cancelled);
        EXPECT_FALSE(std::filesystem::exists(spec.out));
        EXPECT_TRUE(Checkpoints::resumes(spec));
        double resumedAt = 0;
        const Progress watching([&](std::string_view stage, double fraction) {
            if (stage == "Training the detector" && resumedAt == 0) {
                resumedAt = fraction;
            }
        });
        Json summary = trainDetector(spec, backend(), watching);
        EXPECT_GT(resumedAt, startedAt.load());
        EXPECT_FALSE(std::filesystem::exists(checkpointFolder(spec.out)));
        return summary;
    }

    void expectResumingChangesNothing(const Json& unbroken) {
        const std::string hash = readModelCard(spec.out).identity.hash;
        spec.out = scratch / "resumed";
        EXPECT_EQ(interrupted(spec), unbroken);
        EXPECT_EQ(readModelCard(spec.out).identity.hash, hash);
    }

    ScratchFolder scratch;
    TrainingSpec spec{.input = scratch / "patches",
                      .mpp = detectorMpp,
                      .preset = Preset::Quick,
                      .out = scratch / "model",
                      .steps = 2};
};

TEST_F(DetectorTraining, HoldsOutWholeSubfoldersAndResumesToTheSameModel) {
    writePatches("patches", true);
    std::map<std::string, int> points;
    const Progress plotting({}, [&](std::string_view curve, double, double) { ++points[std::string(curve)]; });
    const Json summary = trainDetector(spec, backend(), plotting);
    EXPECT_EQ(points, (std::map<std::string, int>{{"AUC/Validation", 1}, {"Loss/Training", 2}}));
    EXPECT_EQ(summary["tumor_patches"], 8);
    EXPECT_EQ(summary["validation"]["by"], "group");
    EXPECT_EQ(summary["validation"]["patients"].size(), 1);
    EXPECT_EQ(summary["validation"]["tumor_patches"], 2);
    EXPECT_EQ(summary["validation"]["roc"].back(), Json::array({1.0, 1.0}));
    EXPECT_EQ(summary["filter"]["calibrated"], false);
    EXPECT_THAT(readModelCard(spec.out).training, ::testing::Not(HasSubstr("case-")));
    expectResumingChangesNothing(summary);
}

TEST_F(DetectorTraining, SubfoldersForKindsOfTissueAreNotHeldOutAsPatients) {
    for (const char* kind : {"tumor/solid", "tumor/acinar", "other/fat", "other/stroma"}) {
        for (const char* name : {"1.png", "2.png", "3.png"}) {
            writePng(spec.input / kind / name, RgbImage::white(96, 96));
        }
    }
    EXPECT_EQ(DetectorData(spec, 1000, {}).heldOutBy, "patch");
}

TEST_F(DetectorTraining, APatientInBothOfTheUsersFoldersIsRefused) {
    writePatches("patches/train", true);
    writePatches("patches/validation", true);
    EXPECT_THAT(refusal([&] { trainDetector(spec, backend(), {}); }), HasSubstr("both training and validation"));
}

TEST_F(DetectorTraining, ThePapersRecipeLearnsOnAFrozenEncoderAndResumesToTheSameModel) {
    writePatches("patches/Train", false);
    writePatches("patches/val", false);
    const NetworkSpec network{.architecture = "resnet18-window96", .classCount = 2};
    Weights frozen = randomWeights({.architecture = "resnet18"});
    Model lender{.card = {.network = network, .mpp = detectorMpp, .window = 96, .stain = "H&E"}, .weights = frozen};
    lender.weights["fc.weight"] = {.shape = {1, 512}, .values = std::vector<float>(512)};
    lender.weights["fc.bias"] = {.shape = {1}, .values = {0}};
    saveModel(scratch / "encoder", lender, backend());
    spec.preset = Preset::Paper;
    spec.encoder = (scratch / "encoder").string();
    spec.steps.reset();
    spec.views = 2;

    const Json summary = trainDetector(spec, backend(), {});
    EXPECT_EQ(summary["validation"]["by"], "folder");
    EXPECT_EQ(summary["validation"]["auc"], 1);
    const Json& losses = summary["curves"]["Loss/Training"];
    EXPECT_LT(losses.back()[1], losses.front()[1]);
    EXPECT_EQ(summary["curves"]["AUC/Validation"].size(), 25);
    const Weights saved = loadModel(spec.out, Method::Tumor, backend()).weights;
    EXPECT_TRUE(saved.at("layer4.1.conv2.weight") == frozen.at("layer4.1.conv2.weight"));
    EXPECT_THAT(saved.at("head.fc1.weight").shape, ElementsAre(256, 512));
    EXPECT_EQ(evaluateDetector(spec.out, scratch / "patches/val", detectorMpp, backend(), {})["accuracy"],
              summary["validation"]["accuracy"]);
    expectResumingChangesNothing(summary);
}

TEST_F(DetectorTraining, TheCheckCountsWarnsAndRefusesButWritesNothing) {
    writePatches("patches", false);
    spec.checkOnly = true;
    const Json check = trainDetector(spec, backend(), {}).at("check");
    int examples = 0;
    for (const Json& row : check.at("counts")) {
        examples += row.at("examples").get<int>();
        EXPECT_TRUE(row.at("patients").is_null());
    }
    EXPECT_EQ(examples, 20);
    EXPECT_THAT(check.at("remarks").get<std::vector<std::string>>(), Contains(HasSubstr("Single patches")));
    EXPECT_GT(check.at("seconds"), 0);
    EXPECT_GT(check.at("disk_bytes"), 10'000'000);
    EXPECT_EQ(check.at("resumes"), false);
    EXPECT_FALSE(std::filesystem::exists(spec.out) || std::filesystem::exists(checkpointFolder(spec.out)));

    const auto refused = [&] { return refusal([&] { trainDetector(spec, backend(), {}); }); };
    spec.preset = Preset::Paper;
    spec.encoder = "detector";
    EXPECT_THAT(refused(), HasSubstr("needs a VGG16"));
    scratch.write("patches/other/broken.png", "not an image");
    EXPECT_THAT(refused(), HasSubstr("broken.png"));
}

TEST_F(DetectorTraining, LearnsFromOutlinesByPatientAndNeverTakesUnoutlinedTissueForOther) {
    for (const std::uint64_t seed : {1U, 2U}) {
        // Coarse noise passes for tissue. One corner is glass.
        const auto paint = [seed](int x, int y, int width, int height) {
            RgbImage block = RgbImage::white(width, height);
            cv::Mat pixels(height, width, CV_8UC3, block.pixels.data());
            const RgbImage noise = noiseImages(1, width / 4, height / 4, seed).front();
            cv::resize(cv::Mat(noise.pixels).reshape(3, noise.height), pixels, pixels.size());
            pixels = pixels / 4 + cv::Scalar(170, 90, 150);
            pixels(cv::Rect(-x, -y, 200, 200) & cv::Rect(0, 0, width, height)) = cv::Scalar::all(243);
            return block;
        };
        writePyramidTiff(scratch / std::format("{}.tif", seed),
                         {.width = 768,
                          .height = 768,
                          .pixelSize = PixelSize::square({0.5}),
                          .description = std::string(syntheticSlideMark)},
                         paint);
    }
    const auto outline = [&](const char* file, const std::vector<Annotation>& shapes) {
        writeAnnotations(scratch / file, shapes);
    };
    const Annotation tumor{.className = "tumour", .polygons = box(250, 250, 280, 130)};
    outline("both.geojson", {tumor,
                             {.className = "Stroma", .polygons = box(250, 390, 280, 130)},
                             {.className = "Vessel", .polygons = box(0, 0, 90, 90)}});
    outline("tumor.geojson", {tumor});
    spec.mpp.reset();
    spec.steps = 1;

    spec.input = scratch.write("a.csv", "patient,slide,annotations\nAnn,1.tif,tumor.geojson\nBo,2.tif,tumor.geojson\n");
    EXPECT_THAT(refusal([&] { trainDetector(spec, backend(), {}); }), HasSubstr("outline some other tissue"));

    spec.input = scratch.write("b.csv", "patient,slide,annotations\nAnn,1.tif,both.geojson\nann,2.tif,both.geojson\n");
    const DetectorData onePatient(spec, 1000, {});
    EXPECT_TRUE(onePatient.validation.empty());
    EXPECT_THAT(onePatient.remarks, Contains(HasSubstr("not validated")));

    spec.input = scratch.write("c.csv", "patient,slide,annotations\nAnn,1.tif,both.geojson\nBo,2.tif,both.geojson\n");
    const DetectorData data(spec, 1000, {});
    const AnnotatedSlide* heldOut = data.validation.at(0).cell.slide;
    for (const DetectorExample& example : data.training) {
        EXPECT_NE(example.cell.slide, heldOut);
        EXPECT_EQ(example.tumor, example.cell.area.bottom() <= 380);
    }
    EXPECT_FALSE(
        data.read({.tumor = true, .cell = {.slide = heldOut, .area = {.x = 64, .y = 64, .width = 62, .height = 62}}}))
        << "glass";

    const Json summary = trainDetector(spec, backend(), {});
    EXPECT_EQ(summary["validation"]["patients"], Json::array({heldOut->patient}));
    EXPECT_THAT(summary["remarks"].get<std::vector<std::string>>(), Contains(HasSubstr("Vessel")));
    const ModelCard card = readModelCard(spec.out);
    EXPECT_TRUE(card.identity.demo);
    EXPECT_EQ(card.trainingSlides.size(), 2);

    spec.encoder = std::exchange(spec.out, scratch / "second").string();
    EXPECT_THAT(refusal([&] { trainDetector(spec, backend(), {}); }), HasSubstr("cannot validate"));
}

}  // namespace
}  // namespace immunoslide::testing
