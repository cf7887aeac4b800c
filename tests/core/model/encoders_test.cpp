#include "core/model/encoders.h"

#include <cmath>
#include <numeric>

#include <gmock/gmock.h>

#include "core/model/foreign_models.h"
#include "core/model/model_library.h"
#include "core/model/safetensors.h"
#include "core/nn/torch/torch_backend.h"
#include "tests/support/test_files.h"

namespace immunoslide::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::HasSubstr;

const Path referenceFolder = Path(IMMUNOSLIDE_SOURCE_DIR) / "tests/reference/encoders";

/// As in tests/reference/encoder_features.py.
RgbImage referencePattern(int side = 224) {
    RgbImage image = RgbImage::white(side, side);
    for (std::size_t index = 0; index < image.pixels.size(); ++index) {
        const std::size_t x = index / 3 % static_cast<std::size_t>(side);
        const std::size_t y = index / 3 / static_cast<std::size_t>(side);
        image.pixels[index] = static_cast<std::uint8_t>(x * x / 7 + y * (5 + 2 * (index % 3)) + x * y / 11);
    }
    return image;
}

std::vector<float> reference(const std::string& name) {
    return Json::parse(readFile(referenceFolder / "features.json", megabyte)).at(name);
}

float largestDifference(const std::vector<float>& first, const std::vector<float>& second) {
    return first.size() != second.size()
               ? INFINITY
               : std::inner_product(first.begin(), first.end(), second.begin(), 0.F, std::ranges::max,
                                    [](float a, float b) { return std::isfinite(a) ? std::abs(a - b) : INFINITY; });
}

class Encoders : public ::testing::Test {
protected:
    /// False without a network.
    [[nodiscard]] bool fetch(const std::string& name) {
        const std::string problem = refusal([&] { encoder = loadEncoder(name, *backend, {}); });
        EXPECT_TRUE(!encoder.weights.empty() || problem.contains("cannot be downloaded")) << problem;
        return !encoder.weights.empty();
    }
    void expectToMatch(const std::string& name, const RgbImage& image) const {
        EXPECT_LT(largestDifference(backend->referenceOutput(encoder.network, encoder.weights, image), reference(name)),
                  1e-4);
        EXPECT_LT(largestDifference(backend->encoder(encoder.network, encoder.weights)->encode({&image, 1})[0],
                                    reference(name)),
                  1e-4);
    }
    Path copyOfReference(const char* name) const {
        fs::copy(referenceFolder / name, scratch / name);
        return scratch / name;
    }
    Json run(const ModelSpec& spec) const { return runModelJob(spec, *backend, {}); }

    ScratchFolder scratch;
    std::unique_ptr<Backend> backend = makeTorchBackend({.fullPrecision = true});
    PretrainedEncoder encoder;
};

class EachEncoder : public Encoders, public ::testing::WithParamInterface<const char*> {};

TEST_P(EachEncoder, MatchesItsReferenceAndGivesASaliencyMapThatAddsUpToTheScore) {
    const std::string name = GetParam();
    if (!fetch(name.contains('/') ? name : (referenceFolder / name).string())) {
        GTEST_SKIP() << "no network";
    }
    const RgbImage image = referencePattern();
    expectToMatch(name, image);

    // With no bias, and its one unit active, this head's logit is the mean of the positive features.
    const Architecture& architecture = architectureNamed(encoder.network.architecture);
    const std::int64_t count = architecture.featureCount;
    std::vector<float> picked = reference(name);
    std::ranges::transform(picked, picked.begin(),
                           [&](float value) { return value > 0 ? 1.F / static_cast<float>(count) : 0; });
    encoder.weights.merge(Weights{{"head.mean", {{count}, std::vector<float>(picked.size(), 0)}},
                                  {"head.scale", {{count}, std::vector<float>(picked.size(), 1)}},
                                  {"head.fc1.weight", {{1, count}, picked}},
                                  {"head.fc1.bias", {{1}, {0}}},
                                  {"head.fc2.weight", {{2, 1}, {0, 1}}},
                                  {"head.fc2.bias", {{2}, {0, 0}}}});
    const PatchScore score = backend->patchScorer(encoder.network, encoder.weights)->score({&image, 1})[0];
    ASSERT_EQ(score.gradCamSide, 224 / architecture.cellSide);
    EXPECT_NEAR(std::reduce(score.gradCam.begin(), score.gradCam.end()) / static_cast<float>(score.gradCam.size()),
                std::log(score.probability / (1 - score.probability)), 1e-3);
    EXPECT_GT(std::ranges::max(score.gradCam), std::ranges::min(score.gradCam));
}

INSTANTIATE_TEST_SUITE_P(All, EachEncoder,
                         ::testing::Values("timm/resnet18.a1_in1k", "timm/resnet34.a1_in1k", "timm/resnet50.a1_in1k",
                                           "timm/vgg16.tv_in1k", "timm/vit_small_patch16_224.augreg_in21k_ft_in1k",
                                           "facebook/dinov2-small", "timm_registers", "dinov2_registers"));

TEST_F(Encoders, Vgg16sFoldedDenseLayersMatchTimmOnA96PixelWindow) {
    if (!fs::exists(encoderFolder() / "timm/vgg16.tv_in1k") && !fetch("timm/vgg16.tv_in1k")) {
        GTEST_SKIP() << "no network";
    }
    encoder = loadVgg16WithDenseLayers("timm/vgg16.tv_in1k", *backend, {});
    expectToMatch("vgg16-fc", referencePattern(96));
}

TEST_F(Encoders, ATransformerWithAPartThatWeLackIsRefused) {
    const Path folder = copyOfReference("timm_registers");
    Weights weights = parseSafetensors(readFile(folder / "model.safetensors", megabyte), {});
    weights["norm_pre.weight"] = weights["norm.weight"];
    writeFile(folder / "model.safetensors", toSafetensors(weights));
    EXPECT_THAT(refusal([&] { run({.source = folder.string()}); }),
                AllOf(HasSubstr("norm_pre"), HasSubstr("timm_registers")));
    writeFile(folder / "config.json",
              R"({"architecture": "vit_base_patch16_clip_224", "mean": [0,0,0], "std": [1,1,1]})");
    EXPECT_THAT(refusal([&] { run({.source = folder.string()}); }), HasSubstr("cannot run \"vit_base_patch16_clip"));
}

TEST_F(Encoders, TheLibraryImportsOnlyTheModelsOwnFilesAndReplacesNothing) {
    const Path source = copyOfReference("dinov2_registers");
    writeFile(source / "patients.csv", "id");
    const ModelSpec spec{.source = source.string(), .out = importedPlace(source / "", scratch / "library")};
    run(spec);
    EXPECT_FALSE(fs::exists(spec.out / "patients.csv"));
    EXPECT_THAT(refusal([&] { run(spec); }), HasSubstr("already exists"));
    run({.source = shippedDetector().string(), .out = scratch / "library/copy"});
    writeFile(scratch / "library/broken/model.json", "{");

    std::map<std::string, LibraryEntry> entries;
    for (const LibraryEntry& entry : listLibrary(scratch / "library")) {
        entries[Path(entry.source).filename().string()] = entry;
    }
    EXPECT_TRUE(entries.at("dinov2_registers").isEncoder());
    EXPECT_EQ(entries.at("copy").card->identity.hash, entries.at("tumor").card->identity.hash);
    EXPECT_EQ(entries.at("broken").state, LibraryEntry::State::Unusable);

    fs::resize_file(scratch / "library/copy/model.safetensors", 1000);
    EXPECT_THAT(refusal([&] { run({.source = (scratch / "library/copy").string(), .out = scratch / "out"}); }),
                HasSubstr("damaged"));
    EXPECT_FALSE(fs::exists(scratch / "out"));
}

class Wsinfer : public Encoders {
protected:
    void SetUp() override {
        if (!fetch("timm/resnet18.a1_in1k")) {
            GTEST_SKIP() << "no network";
        }
    }
    /// ResNet18 with its first ImageNet classes under these names.
    std::string write(const std::vector<std::string>& classes, const char* architecture = "resnet18") const {
        Weights weights =
            parseSafetensors(readFile(encoderFolder() / encoder.name / "model.safetensors", largestWeightsFile), {});
        for (const char* name : {"fc.weight", "fc.bias"}) {
            weights[name].values.resize(weights[name].values.size() / 1000 * classes.size());
            weights[name].shape[0] = std::ssize(classes);
        }
        writeFile(scratch / "zoo/model.safetensors", toSafetensors(weights));
        Json config =
            Json::parse(R"({"spec_version": "1.0", "patch_size_pixels": 350, "spacing_um_px": 0.25, "transform": [
            {"name": "Resize", "arguments": {"size": 224}}, {"name": "ToTensor"},
            {"name": "Normalize", "arguments": {"mean": [0.485, 0.456, 0.406], "std": [0.229, 0.224, 0.225]}}]})");
        config.update({{"architecture", architecture}, {"class_names", classes}, {"num_classes", classes.size()}});
        writeFile(scratch / "zoo/config.json", config.dump());
        return (scratch / "zoo").string();
    }
    [[nodiscard]] float importedProbability(const std::string& source) const {
        run({.source = source, .out = scratch / "detector"});
        const Model model = loadModel(scratch / "detector", Method::Tumor, *backend);
        EXPECT_DOUBLE_EQ(model.card.mpp.value * model.card.window, 87.5);
        const RgbImage image = referencePattern();
        return backend->cellClassifier(model.card.network, model.weights)->classify({&image, 1})[0].at(0, 0)[1];
    }

    const std::vector<float> logits = reference("first_logits");
};

TEST_F(Wsinfer, AClassifierGivesItsSoftmaxForTheTumourClass) {
    EXPECT_NEAR(importedProbability(write({"Tumor", "Stroma", "Fat"})),
                std::exp(logits[0]) / (std::exp(logits[0]) + std::exp(logits[1]) + std::exp(logits[2])), 1e-4);
}

TEST_F(Wsinfer, OneLogitIsNotTurnedIntoCertainty) {
    EXPECT_NEAR(importedProbability(write({"tumor"})), 1 / (1 + std::exp(-logits[0])), 1e-5);
}

TEST_F(Wsinfer, TheTumourClassIsNeverGuessed) {
    const auto importing = [&](const std::string& source, const char* tumor) {
        return refusal([&] { run({.source = source, .out = scratch / "detector", .tumorClass = tumor}); });
    };
    EXPECT_THAT(importing(write({"notumor", "grade3"}), ""),
                AllOf(HasSubstr("config.json"), HasSubstr("notumor, grade3")));
    EXPECT_THAT(importing(write({"a", "b"}, "preactresnet34"), "b"), HasSubstr("preactresnet34"));
    EXPECT_THAT(importing(write({"a", "b"}, "resnet34"), "b"), HasSubstr("the weights lack"));
    EXPECT_FALSE(fs::exists(scratch / "detector"));
}

}  // namespace
}  // namespace immunoslide::testing
