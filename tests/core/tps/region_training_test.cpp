#include "core/tps/region_training.h"

#include <numeric>

#include <gmock/gmock.h>

#include "core/annotation/annotation_file.h"
#include "core/model/checkpoint.h"
#include "core/model/model.h"
#include "core/nn/torch/torch_backend.h"
#include "core/patches/dense_pass.h"
#include "core/tps/region_recipe.h"
#include "tests/support/nn/random_networks.h"
#include "tests/support/test_files.h"
#include "tests/support/test_images.h"

namespace immunoslide::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr int side = 400;
constexpr Color brown{130, 80, 40};
constexpr Color blue{130, 140, 200};

Annotation strip(const std::string& name, double left, double right) {
    return {.className = name, .polygons = {{.outline = {{left, 0}, {right, 0}, {right, side}, {left, side}}}}};
}

class RegionTraining : public ::testing::Test {
protected:
    /// A slide that is brown up to `border` and blue from there on, with outlines to match.
    void addSlide(const std::string& name, int border) const {
        writeBoxes(scratch / (name + ".png"), side + 100, side,
                   {{0, 0, border, side, brown}, {border, 0, side - border, side, blue}});
        writeAnnotations(scratch / (name + ".geojson"),
                         std::vector{strip("TC+", 0, border), strip("TC-", border, side)});
    }

    [[nodiscard]] TrainingSpec specFor(const std::string& furtherRows, const std::string& network, int steps) const {
        addSlide("a", 200);
        addSlide("b", 60);
        addSlide("c", 300);
        const std::string rows = "patient,slide,role,annotations,rater,tps\na,a.png,train,a.geojson,,\n" + furtherRows;
        return {.method = Method::Tps,
                .input = scratch.write("t.csv", rows),
                .mpp = MicronsPerPixel{0.49},
                .out = scratch / "model",
                .network = network,
                .steps = steps};
    }

    Json train(const TrainingSpec& spec, const Progress& progress = {}) const {
        return trainRegionNetwork(spec, *backend, progress);
    }

    [[nodiscard]] Weights weightsIn(const Path& folder) const {
        return loadModel(folder, Method::Tps, *backend).weights;
    }

    ScratchFolder scratch;
    std::unique_ptr<Backend> backend = makeTorchBackend({.fullPrecision = true});
};

TEST(RegionRecipes, ThePaperPresetHasThePapersSettings) {
    const auto recipes = regionRecipes({.preset = Preset::Paper, .compare = {"inception", "VGG-AE", "acgan"}});
    std::vector<std::tuple<std::string, int, std::size_t, std::size_t>> found;
    for (const RegionRecipe& recipe : recipes) {
        found.emplace_back(recipe.name, recipe.steps, recipe.labelled, recipe.unlabelled);
        EXPECT_EQ(std::tuple(recipe.settings.learningRate, recipe.settings.adamBeta1), std::tuple(1e-4, 0.5));
    }
    EXPECT_THAT(found, ElementsAre(std::tuple("acgan", 200000, 32, 32), std::tuple("inception", 100000, 64, 0),
                                   std::tuple("vgg-ae", 100000, 32, 32)));
    EXPECT_THAT(refusal([] { (void)regionRecipes({.network = "resnet18"}); }), HasSubstr("not \"resnet18\""));
}

TEST_F(RegionTraining, TheCheckCountsAndWritesNothing) {
    TrainingSpec spec = specFor("b,b.png,unlabelled,,,\n", "vgg-small", 100);
    spec.checkOnly = true;
    writeAnnotations(scratch / "a.geojson",
                     std::vector{strip("TC+", 0, 300), strip("Ignore*", 200, 300), strip("TC-", 300, side)});
    const Json check = train(spec).at("check");
    // On the 20 px grid, 32 px cells start at 0 to 160 across and 0 to 360 down.
    EXPECT_EQ(check["counts"][0]["examples"], 9 * 19);
    EXPECT_GT(check["seconds"], 0);
    EXPECT_THAT(check["remarks"].dump(), HasSubstr("learn from the unlabelled slides"));
    EXPECT_FALSE(std::filesystem::exists(spec.out) || std::filesystem::exists(checkpointFolder(spec.out)));
}

TEST_F(RegionTraining, IsComparedWithTheMedianReaderOverRisingVariability) {
    // The patient's tissue and, 2.2 mm away, a control that nobody has outlined.
    writeBoxes(scratch / "d.png", 5300, side, {{0, 0, side, side, blue}, {4900, 0, side, side, brown}});
    const Json summary =
        train(specFor("d,d.png,validation,,A,0\nb,b.png,validation,b.geojson,A,10\nb,b.png,validation,,B,20\nb,b.png,"
                      "validation,,C,60\n"
                      "c,c.png,validation,,A,70\nc,c.png,validation,,B,80\n",
                      "vgg-small", 30));
    EXPECT_GT(summary["validation_accuracy"], 0.9);
    const std::vector<int> negative = summary["confusion"]["counts"][1];
    EXPECT_GT(negative[1], negative[0]);
    EXPECT_EQ(std::reduce(negative.begin(), negative.end()), summary["validation_cells"]["TC-"]);
    double errors = 0;
    for (const Json& slide : summary["comparison"]["slides"]) {
        if (slide["patient"] == "d") {
            EXPECT_TRUE(slide["networks"]["vgg-small"].is_null());
            continue;
        }
        const bool first = slide["patient"] == "b";
        const double score = slide["networks"]["vgg-small"];
        EXPECT_NEAR(score, first ? 15 : 75, 7);
        EXPECT_EQ(slide["median"], first ? 20 : 75);
        EXPECT_NEAR(slide["variability"].get<double>(), first ? 33.3 : 10, 0.05);
        errors += std::abs(score - slide["median"].get<double>());
    }
    const Json& network = summary["comparison"]["networks"][0];
    EXPECT_DOUBLE_EQ(network["mae"], errors / 2);
    EXPECT_EQ(network["opa"], 1);
    EXPECT_THAT(summary["annotation_remarks"].dump(), HasSubstr("d.png is left out of the agreement"));
    const Json& levels = network["by_variability"];
    EXPECT_THAT((std::vector<int>{levels[0]["limit"], levels[0]["n"], levels[1]["limit"], levels[1]["n"]}),
                ElementsAre(10, 1, 34, 2));
    // The card is shared, and names no slide.
    EXPECT_THAT(readModelCard(scratch / "model").training, ::testing::Not(HasSubstr("b.png")));
}

TEST_F(RegionTraining, EachComparedNetworkBecomesAModel) {
    TrainingSpec spec = specFor("b,b.png,unlabelled,,,\nc,c.png,validation,,,75\n", "acgan", 1);
    spec.compare = {"vgg-ae"};
    std::set<std::string> curves;
    const Json summary =
        train(spec, Progress({}, [&](std::string_view name, double, double) { curves.emplace(name); }));
    EXPECT_THAT(curves, ::testing::IsSupersetOf({"acgan: Loss/Generator", "vgg-ae: Loss/Reconstruction"}));
    EXPECT_GT(summary["unlabelled_patches"], 70);
    EXPECT_EQ(summary["samples"].size(), 2);
    EXPECT_GT(readImageFile(spec.out / summary["samples"]["TC-"].get<std::string>()).height, 128);
    EXPECT_TRUE(weightsIn(spec.out).contains("conv1.bias"));
    EXPECT_TRUE(weightsIn(spec.out / "vgg-ae").contains("bn1.bias"));
}

TEST_F(RegionTraining, ACancelledTrainingResumesToTheSameModel) {
    TrainingSpec spec = specFor("", "vgg-small", 6);
    const Json unbroken = train(spec);
    const Weights expected = weightsIn(spec.out);

    spec.out = scratch / "resumed";
    int steps = 0;
    const auto cancellingAt = [&](int last) {
        return Progress([&steps, last](std::string_view stage, double) {
            if (stage.starts_with("Training") && ++steps == last) {
                throw Cancelled();
            }
        });
    };
    EXPECT_THROW(train(spec, cancellingAt(5)), Cancelled);
    EXPECT_TRUE(unfinishedTraining(checkpointFolder(spec.out)));
    steps = 0;
    EXPECT_EQ(train(spec, cancellingAt(0))["curves"], unbroken["curves"]);
    EXPECT_EQ(steps, 2);
    EXPECT_TRUE(weightsIn(spec.out) == expected);
    EXPECT_FALSE(std::filesystem::exists(checkpointFolder(spec.out)));
}

TEST_F(RegionTraining, GoesOnFromAModelButNeverValidatesOnWhatThatLearnt) {
    TrainingSpec spec = specFor("b,b.png,train,b.geojson,,\n", "vgg-small", 12);
    const Json first = train(spec);
    spec = specFor("", "", 1);
    spec.startFrom = std::exchange(spec.out, scratch / "second");
    const Json second = train(spec);
    EXPECT_EQ(second["network"], "vgg-small");
    EXPECT_LT(second["curves"]["Loss/Training"][0][1], first["curves"]["Loss/Training"][0][1].get<double>() / 2);
    EXPECT_EQ(readModelCard(spec.out).trainingSlides.size(), 2);

    spec.out = scratch / "third";
    spec.network = "acgan";
    EXPECT_THAT(refusal([&] { train(spec); }), HasSubstr("cannot be trained further as acgan"));
    spec.network.clear();
    spec.input = specFor("b,b.png,validation,b.geojson,,\n", "", 1).input;
    EXPECT_THAT(refusal([&] { train(spec); }), HasSubstr("was trained on one of the validation slides"));
}

TEST_F(RegionTraining, TilesOfAnySizeLeaveNoSeams) {
    writePng(scratch / "noise.png", [] {
        RgbImage image = noiseImages(1, 330, 270).front();
        // Brown enough to be tissue.
        for (std::size_t index = 0; index < image.pixels.size(); ++index) {
            image.pixels[index] /= static_cast<std::uint8_t>(1 + index % 3);
        }
        return image;
    }());
    const Slide slide(scratch / "noise.png");
    // Not the network's own pixel size, so that the tiles are resampled too.
    const Specimen specimen(slide, PixelSize::square({0.4}), {});
    for (const char* name : {"vgg", "acgan"}) {
        const NetworkSpec spec{.architecture = name, .classCount = 2};
        const auto classifier = backend->cellClassifier(spec, randomWeights(spec));
        const auto mapWith = [&](int tileCells) {
            Architecture architecture = architectureNamed(name);
            architecture.tileCells = tileCells;
            const DensePass pass{.classifier = *classifier,
                                 .architecture = architecture,
                                 .mpp = {0.49},
                                 .lanes = 1,
                                 .kind = LayerKind::Regions,
                                 .valueOf = [](std::span<const float> shares) { return shares[0]; }};
            return pass.run(specimen, "", {}).layer.values;
        };
        const std::vector<float> windows = mapWith(1);
        const auto [least, most] = std::ranges::minmax(windows);
        ASSERT_GT(most - least, 0.01) << name;
        for (const int tileCells : {4, 12}) {
            EXPECT_THAT(mapWith(tileCells), ::testing::Pointwise(::testing::NanSensitiveFloatNear(1e-4F), windows));
        }
    }
}

}  // namespace
}  // namespace immunoslide::testing
