#include <cmath>
#include <fstream>

#include <QByteArray>
#include <gmock/gmock.h>

#include "core/aipco/aipco_scorer.h"
#include "core/aipco/aipco_training.h"
#include "core/aipco/feature_cache.h"
#include "core/model/checkpoint.h"
#include "core/model/encoders.h"
#include "core/nn/torch/torch_backend.h"
#include "core/slide/pyramid_writer.h"
#include "tests/support/test_files.h"

namespace immunoslide::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

/// Pink tissue from 64 to 448 px. Nuclei are dense where `isDense` and sparse elsewhere, or are `stripes`.
void writeSlide(const Path& path, std::uint64_t seed, const std::function<bool(int x)>& isDense, bool stripes = false) {
    const auto paint = [&](int left, int top, int width, int height) {
        RgbImage block = RgbImage::white(width, height);
        for (int index = 0; index < width * height; ++index) {
            const int x = left + index % width;
            const int y = top + index / width;
            const int place = x / 8 * 64 + (stripes ? 0 : y / 8);
            const std::uint64_t cell = static_cast<std::uint64_t>(place) + 4096 * seed;
            const std::uint64_t mixed = (cell * cell * 0x9E3779B97F4A7C15ULL) >> 40U;
            const bool nucleus = mixed % 100 < (isDense(x) ? 50U : 8U);
            if (std::min(x, y) >= 64 && std::max(x, y) < 448) {
                std::ranges::copy(
                    nucleus ? std::array<std::uint8_t, 3>{110, 60, 150} : std::array<std::uint8_t, 3>{235, 160, 205},
                    block.pixels.begin() + 3L * index);
            }
        }
        return block;
    };
    writePyramidTiff(path, {.width = 512, .height = 512, .pixelSize = PixelSize::square({1})}, paint);
}

/// One model for the suite: 12 patients train it, 4 set its cut-off and 6 test it. Those with dense nuclei respond.
class AipcoTraining : public ::testing::Test {
protected:
    struct Shared {
        Shared() {
            std::string rows;
            for (int index = 0; index < 22; ++index) {
                const bool benefit = index % 2 == 0;
                writeSlide(folder / std::format("{}.tif", index), index, [&](int) { return benefit; });
                rows += std::format("p{0},{0}.tif,{1},{2},{3},1\n", index,
                                    index < 12   ? "train"
                                    : index < 16 ? "cutoff"
                                                 : "test",
                                    index == 21 ? "NE"
                                    : benefit   ? "PR"
                                                : "PD",
                                    index + (benefit ? 20 : 0));
            }
            table = "patient,slide,role,response,os_months,os_event\n" + rows;
            folder.write("cohort.csv", table + "unclear,absent.tif,train,NE,3,1\n");
            check = trainAipco(specFor("model", true), *backend, {})["check"];
            summary = trainAipco(specFor("model"), *backend, {});
        }

        [[nodiscard]] TrainingSpec specFor(const char* name, bool checkOnly = false) const {
            return {.method = Method::Aipco,
                    .input = folder / "cohort.csv",
                    .out = folder / name,
                    .checkOnly = checkOnly,
                    .encoder = "detector",
                    .indication = Indication::Hnscc,
                    .patchesPerSlide = 6,
                    .patchPixels = 64,
                    .splits = 3,
                    .allTissue = true,
                    .shuffledControl = true};
        }

        ScratchFolder folder;
        std::unique_ptr<Backend> backend = makeTorchBackend({.fullPrecision = true});
        std::string table;
        Json check;
        Json summary;
    };

    [[nodiscard]] MappedResult score(const Path& path, const Path& outlines = {},
                                     const MapWatcher& watcher = {}) const {
        const Slide slide(path);
        const Specimen specimen(slide, *slide.info().pixelSize, {},
                                ScoringOutlines::of({.regions = outlines}, {}, slide.info()));
        MappedResult mapped;
        AipcoScorer(model, {.gradCam = true}, *shared.backend).analyze(specimen, watcher, mapped);
        return mapped;
    }

    [[nodiscard]] std::string refusalOf(const std::string& table) const {
        TrainingSpec spec = shared.specFor("refused", true);
        spec.input = shared.folder.write("other.csv", table);
        return refusal([&] { trainAipco(spec, *shared.backend, {}); });
    }

    const Shared& shared = []() -> const Shared& {
        static const Shared once;
        return once;
    }();
    Model model = loadModel(shared.folder / "model", Method::Aipco, *shared.backend);
};

TEST_F(AipcoTraining, TheCheckCountsPatientsAndCachedFeaturesCostNoDisk) {
    EXPECT_EQ(shared.check["counts"][0], Json::parse(R"({"role":"train","class":"benefit","patients":6,"slides":6})"));
    EXPECT_EQ(shared.check["counts"].back()["class"], "no label");
    EXPECT_EQ(shared.check["excluded"], Json::parse(R"([{"patient":"unclear","reason":"no evaluable response"}])"));
    EXPECT_GT(shared.check["seconds"], 0);
    const Json again = trainAipco(shared.specFor("unused", true), *shared.backend, {})["check"];
    const int features = architectureNamed(model.card.network.architecture).featureCount;
    EXPECT_EQ(shared.check["disk_bytes"].get<int>() - again["disk_bytes"].get<int>(), 22 * 6 * features * 2);
    EXPECT_FALSE(fs::exists(shared.folder / "unused") || fs::exists(checkpointFolder(shared.folder / "unused")));
}

TEST_F(AipcoTraining, TheCheckDownloadsNothing) {
    const QByteArray usual = qgetenv("IMMUNOSLIDE_ENCODERS");
    qputenv("IMMUNOSLIDE_ENCODERS", (shared.folder / "encoders").string());
    TrainingSpec spec = shared.specFor("unused", true);
    spec.encoder.clear();
    const Json check = trainAipco(spec, *shared.backend, {})["check"];
    qputenv("IMMUNOSLIDE_ENCODERS", usual);
    EXPECT_GT(check["download_bytes"], 100'000'000);
    EXPECT_FALSE(fs::exists(shared.folder / "encoders"));
}

TEST_F(AipcoTraining, OverlappingRolesAreRefused) {
    fs::copy_file(shared.folder / "0.tif", shared.folder / "copy.tif");
    EXPECT_THAT(refusalOf(shared.table + "twin,copy.tif,test,PR,3,1\n"),
                HasSubstr("the same slide as one already listed"));
    EXPECT_THAT(refusalOf(shared.table + "p0,copy.tif,test,PR,20,1\n"), HasSubstr("role"));
}

TEST_F(AipcoTraining, AnEncoderThatSawATestSlideIsRefused) {
    ModelCard card = readModelCard(shippedDetector());
    card.trainingSlides = {Slide(shared.folder / "17.tif").info().fingerprint};
    TrainingSpec spec = shared.specFor("refused", true);
    spec.encoder = shared.folder / "lender";
    writeModelCard(spec.encoder, card);
    EXPECT_THAT(refusal([&] { trainAipco(spec, *shared.backend, {}); }), HasSubstr("a slide of test patient \"p17\""));
}

TEST_F(AipcoTraining, TheSummaryHoldsTheCurvesAndTheCardNoPatient) {
    const Json& summary = shared.summary;
    EXPECT_EQ(summary["mpp"], 0.92);
    EXPECT_EQ(summary["kept_models"], 3);
    EXPECT_EQ(summary["models"][0]["precision"], Json::array({1, 0.5}));
    EXPECT_EQ(summary["test_auc"], 1);
    EXPECT_EQ(summary["cutoff"], model.card.cutoff);
    EXPECT_EQ(summary["stages"].size(), 9);
    EXPECT_EQ(summary["flow"].back()["patients"], 22);
    EXPECT_TRUE(summary["test_patients"].back()["benefit"].is_null());
    EXPECT_EQ(summary["shuffled_control"]["passed"], true);
    const Json& losses = summary["curves"]["Stage 1 loss/Mean of the models"];
    EXPECT_LT(losses.back()[1].get<double>(), losses[0][1].get<double>() / 2);
    EXPECT_THAT(model.card.training, ::testing::Not(::testing::AnyOf(HasSubstr("p16"), HasSubstr("unclear"))));
}

TEST_F(AipcoTraining, CancelledAndResumedItGivesTheSameModelFromTheCache) {
    const TrainingSpec spec = shared.specFor("resumed");
    int reports = 0;
    const Progress cancelling([&](std::string_view stage, double) {
        if (stage.starts_with("Stage 1") && ++reports == 4) {
            throw Cancelled();
        }
    });
    EXPECT_THROW(trainAipco(spec, *shared.backend, cancelling), Cancelled);
    EXPECT_TRUE(Checkpoints::resumes(shared.specFor("resumed", true)));

    std::vector<double> fractions;
    const Json summary = trainAipco(spec, *shared.backend, Progress([&](std::string_view stage, double fraction) {
                                        if (stage.starts_with("Stage 1")) {
                                            fractions.push_back(fraction);
                                        }
                                    }));
    // The first report comes before the checkpoint is read.
    EXPECT_GT(fractions.at(1), fractions.at(0));
    EXPECT_EQ(summary["encoded_patches"], 0);
    EXPECT_EQ(summary["curves"], shared.summary["curves"]);
    EXPECT_EQ(readModelCard(spec.out).identity.hash, model.card.identity.hash);
    EXPECT_FALSE(fs::exists(checkpointFolder(spec.out)));
}

TEST_F(AipcoTraining, NoModelKeptIsExplainedWithItsCurves) {
    TrainingSpec spec = shared.specFor("none");
    spec.splits = 1;
    std::string table = "patient,slide,role,response\nc,12.tif,cutoff,\n";
    for (int index = 0; index < 12; ++index) {
        table += std::format("p{0},{0}.tif,train,{1}\n", index, index < 3 ? "PR" : "PD");
    }
    spec.input = shared.folder.write("unrelated.csv", table);
    for (spec.seed = 0; spec.seed < 10; ++spec.seed) {
        try {
            trainAipco(spec, *shared.backend, {});
            fs::remove_all(spec.out);
        } catch (const NoUsableModel& failure) {
            EXPECT_THAT(failure.what(), HasSubstr("no usable model"));
            EXPECT_EQ(failure.summary()["models"][0]["kept"], false);
            EXPECT_TRUE(failure.summary()["cutoff"].is_null());
            EXPECT_FALSE(fs::exists(spec.out) || fs::exists(checkpointFolder(spec.out)));
            return;
        }
    }
    ADD_FAILURE() << "labels unrelated to the slides gave a model with every seed";
}

TEST_F(AipcoTraining, ASlideScoresAsInTrainingAndAStrangeOneIsFlagged) {
    const Result result = score(shared.folder / "17.tif").result;
    EXPECT_NEAR(result.score.value(), shared.summary["test_patients"][1]["score"].get<double>(), 1e-5);
    EXPECT_EQ(result.nearCutoff, false);
    EXPECT_LT(result.unfamiliarity.value(), 1);
    writeSlide(shared.folder / "striped.tif", 30, [](int) { return true; }, true);
    EXPECT_GT(score(shared.folder / "striped.tif").result.unfamiliarity.value(), 1);
}

TEST_F(AipcoTraining, AModelThatDoesNotDescribeItsSlidesStillScores) {
    std::erase_if(model.weights, [](const auto& entry) { return entry.first.starts_with("head.familiar."); });
    const Result result = score(shared.folder / "17.tif").result;
    EXPECT_EQ(result.status, Status::Ok);
    EXPECT_EQ(result.unfamiliarity, std::nullopt);
}

TEST_F(AipcoTraining, OutlinesChooseWhatIsScoredAndMappingStartsAtTheFocus) {
    const Path slide = shared.folder / "halves.tif";
    writeSlide(slide, 31, [](int x) { return x < 256; });
    const auto outline = [&](const char* name, int left, int right) {
        return shared.folder.write(
            "outline.geojson",
            std::format(
                R"({{"type":"Feature","properties":{{"classification":{{"name":"{0}"}}}},"geometry":{{"type":"Polygon",)"
                R"("coordinates":[[[{1},0],[{2},0],[{2},512],[{1},512],[{1},0]]]}}}})",
                name, left, right));
    };
    const MappedResult dense = score(slide, outline("Tumor", 100, 140));
    EXPECT_GT(dense.result.score, 0.8);
    EXPECT_EQ(dense.result.patches, 6);
    EXPECT_FALSE(dense.layers.at(0).valueAt({400, 256}));
    EXPECT_LT(score(slide, outline("Exclude", 0, 256)).result.score, 0.2);
    EXPECT_THAT(score(slide, outline("Exclude", 0, 512)).result.reason, HasSubstr("that the outlines allow"));

    std::optional<SlideRect> first;
    const auto note = [&](const LayerBlock& block) {
        if (block.kind == LayerKind::GradCam && !first) {
            first = block.grid.area(block.column, block.row, block.columns, block.columns);
        }
    };
    const Layer saliency = score(slide, {}, {.onBlock = note, .focus = SlidePoint{380, 380}}).layers.at(1);
    EXPECT_LT(std::hypot(first.value().center().x - 380, first.value().center().y - 380), first.value().width);
    double leftMinusRight = 0;
    for (const double y : {100, 150, 200, 250, 300, 350}) {
        leftMinusRight += saliency.valueAt({150, y}).value() - saliency.valueAt({350, y}).value();
    }
    EXPECT_GT(leftMinusRight, 0);
}

TEST(AipcoScore, IsNearTheCutoffWithinItsSamplingMargin) {
    const auto recorded = [](const std::vector<double>& scores, double cutoff) {
        Result result{.cutoff = cutoff};
        recordScore(scores, result);
        return result;
    };
    const std::vector scores{0.4, 0.5, 0.6};
    EXPECT_NEAR(recorded(scores, 0.7).spread.value(), 0.1, 1e-12);
    EXPECT_NEAR(recorded(scores, 0.7).scoreMargin.value(), 4.302653 * 0.1 / std::sqrt(3), 1e-6);
    EXPECT_EQ(recorded(scores, 0.7).nearCutoff, true);
    EXPECT_EQ(recorded(scores, 0.8).nearCutoff, false);
    EXPECT_EQ(recorded({0.1}, 0.8).nearCutoff, true);
}

TEST(FeatureCache, DropsTheOldestOfItsOwnFilesAndNeverReturnsADamagedOne) {
    const ScratchFolder scratch;
    const Path theirs = scratch.write("notes.txt", std::string(9000, 'x'));
    const FeatureCache cache(scratch.path(), 2500);
    const std::vector values(500, static_cast<Half>(1.5F));
    const FeatureBlock oldest = cache.store("a", values, "note");
    (void)cache.store("b", values, {});
    (void)cache.store("c", values, {});
    EXPECT_TRUE(cache.contains("a")) << "it was used in this training";
    cache.trim();
    EXPECT_TRUE(!cache.contains("a") && cache.contains("b") && fs::exists(theirs));
    EXPECT_TRUE(std::ranges::equal(oldest.values(), values) && oldest.note() == "note");

    for (const Path& file : fs::directory_iterator(scratch.path())) {
        std::fstream(file, std::ios::in | std::ios::out) << "damage";
    }
    EXPECT_FALSE(cache.find("b").has_value());
}

}  // namespace
}  // namespace immunoslide::testing
