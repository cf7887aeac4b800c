// bench-aipco study FOLDER [PIXELS [SEED [PRESET]]]: trains on 120 slides with a planted signal, and judges the models.
// bench-aipco memory FOLDER: the peak memory of training on generated features for 300 slides of 1,000 patches.
// bench-aipco heads FEATURES PRESET STEPS: our side of the comparison in peers/heads.py.
#include <algorithm>
#include <ctime>
#include <iostream>
#include <mutex>
#include <numeric>

#include <QCoreApplication>
#include <sys/resource.h>

#include "core/aipco/aipco_scorer.h"
#include "core/aipco/aipco_training.h"
#include "core/aipco/familiarity.h"
#include "core/aipco/feature_cache.h"
#include "core/aipco/three_stages.h"
#include "core/base/random.h"
#include "core/base/stopwatch.h"
#include "core/nn/torch/torch_backend.h"
#include "core/stats/ranking.h"
#include "tests/bench/planted_study.h"
#include "tests/support/test_files.h"

namespace immunoslide::testing {
namespace {

constexpr std::size_t featureCount = 2048;

double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

bool holds(bool condition, const std::string& claim) {
    std::cout << (condition ? "ok      " : "FAILED  ") << claim << '\n';
    return condition;
}

/// Adds `processor_seconds` for encoding and for the three stages, which other work on the machine does not disturb.
Json timedTraining(const TrainingSpec& spec, const Backend& backend) {
    std::mutex mutex;
    std::map<std::string, double> seconds{{"encoding", 0}, {"stages", 0}};
    std::string current = "other";
    double since = processorSeconds();
    const Progress progress([&](std::string_view stage, double) {
        const std::scoped_lock lock(mutex);
        const double now = processorSeconds();
        seconds[current] += now - std::exchange(since, now);
        current = stage.ends_with("Encoding patches") ? "encoding" : stage.starts_with("Stage") ? "stages" : "other";
    });
    Json summary = trainAipco(spec, backend, progress);
    summary["processor_seconds"] = seconds;
    return summary;
}

/// A training that ended is not repeated, and one that was stopped resumes.
Json trained(const TrainingSpec& spec, const Backend& backend) {
    const Path record = Path(spec.out) += ".json";
    if (!std::filesystem::exists(record)) {
        writeFile(record, dumped(timedTraining(spec, backend), 1));
    }
    return Json::parse(readFile(record, 16 * megabyte));
}

bool judgeTraining(const Json& summary) {
    std::cout << std::format("\n{} preset, {}, {} px: {} patches, {} of 20 models kept\n", summary["preset"].dump(),
                             summary["encoder"].dump(), summary["window"].dump(), summary["sampled_patches"].dump(),
                             summary["kept_models"].dump());
    const Json& ratio = summary["hazard_ratio"]["os"];
    const bool ranks = holds(summary["test_auc"].get<double>() >= 0.9,
                             std::format("test AUC {} {}", summary["test_auc"].dump(), summary["test_auc_ci"].dump()));
    return holds(!ratio.is_null() && ratio["hr"].get<double>() < 0.6, "hazard ratio of AIPCO+ " + ratio.dump()) &&
           ranks;
}

bool judgeSpeed(const Json& summary) {
    const double stages = summary["processor_seconds"]["stages"];
    const double encoded = summary["encoded_patches"];
    if (encoded == 0) {
        std::cout << "skipped the stages' time against encoding's, since all features were cached\n";
        return true;
    }
    const double once =
        summary["processor_seconds"]["encoding"].get<double>() * summary["sampled_patches"].get<double>() / encoded;
    return holds(stages < once,
                 std::format("three stages {:.1f} s of processor time, encoding one view {:.1f} s", stages, once));
}

MappedResult scored(const AipcoScorer& scorer, const Path& path, std::optional<MicronsPerPixel> mpp = {}) {
    const Slide slide(path);
    MappedResult mapped;
    scorer.analyze(Specimen(slide, pixelSizeFor(slide, mpp, scorer.resolution()), {}), {}, mapped);
    return mapped;
}

/// Scores the test slides as a user would.
bool judgeScoring(const Path& folder, const Json& summary, const std::vector<PlantedSlide>& slides,
                  const Backend& backend) {
    const AipcoScorer scorer(loadModel(folder, Method::Aipco, backend), {.model = folder, .gradCam = true}, backend);
    std::vector<double> saliency;
    std::vector<bool> planted;
    double difference = 0;
    int unlike = 0;
    int near = 0;
    for (const Json& patient : summary["test_patients"]) {
        const PlantedSlide& slide =
            *std::ranges::find(slides, patient["patient"].get<std::string>(), &PlantedSlide::patient);
        const MappedResult mapped = scored(scorer, slide.path);
        difference = std::max(difference, std::abs(mapped.result.score.value() - patient["score"].get<double>()));
        unlike += mapped.result.unfamiliarity > 1 ? 1 : 0;
        near += mapped.result.nearCutoff == true ? 1 : 0;
        const Layer& map = *std::ranges::find(mapped.layers, LayerKind::GradCam, &Layer::kind);
        const Layer& tissue = *std::ranges::find(mapped.layers, LayerKind::Tumor, &Layer::kind);
        for (std::size_t cell = 0; cell < map.values.size(); ++cell) {
            if (const SlidePoint center = map.grid.cell(cell).center(); map.valueAt(center) && tissue.valueAt(center)) {
                saliency.push_back(map.values[cell]);
                planted.push_back(std::ranges::any_of(slide.planted, [&](const SlideRect& area) {
                    return std::abs(area.center().x - center.x) < area.width / 2 &&
                           std::abs(area.center().y - center.y) < area.height / 2;
                }));
            }
        }
    }
    const double hot = percentile(saliency, 0.95);
    std::vector<double> all(planted.begin(), planted.end());
    std::vector<double> hottest;
    for (std::size_t cell = 0; cell < saliency.size(); ++cell) {
        if (saliency[cell] >= hot) {
            hottest.push_back(all[cell]);
        }
    }
    std::cout << std::format("        of {} test slides, {} are near the cut-off and {} unlike the training slides\n",
                             summary["test_patients"].size(), near, unlike);
    const bool same =
        holds(difference < 1e-3, std::format("scoring differs from training's scores by {:.1e}", difference));
    return holds(mean(hottest) > 0.5,
                 std::format(
                     "planted tissue is {:.1f}% of the map and {:.1f}% of Grad-CAM's hottest twentieth; AUC {:.3f}",
                     100 * mean(all), 100 * mean(hottest), areaUnderRoc(saliency, planted).value())) &&
           same;
}

void showUnfamiliarity(const Path& folder, const Backend& backend) {
    const AipcoScorer scorer(loadModel(folder, Method::Aipco, backend), {.model = folder, .allTissue = true}, backend);
    std::vector<std::pair<std::string, std::optional<MicronsPerPixel>>> others{
        {"slides/aperio/CMU-1-Small-Region.svs", {}}};
    for (int field = 0; field < 5; ++field) {
        others.emplace_back(std::format("lung/img/{:02}.png", field), MicronsPerPixel{1});
    }
    for (const auto& [file, mpp] : others) {
        const Result result = scored(scorer, testData() / file, mpp).result;
        std::cout << std::format("        unfamiliarity of {}: {}\n", file, orNull(result.unfamiliarity).dump());
    }
}

bool study(const Path& folder, int pixels, std::uint64_t seed, const std::string& only, const Backend& backend) {
    qputenv("IMMUNOSLIDE_FEATURES", (folder / "features").string());
    const std::vector<PlantedSlide> slides = writePlantedStudy(folder / "slides", testData() / "pcam/train", seed);
    std::vector<bool> verdicts;
    std::vector<double> areas;
    for (const Preset preset : {Preset::Default, Preset::Paper}) {
        if (!only.empty() && only != nameOf(preset)) {
            continue;
        }
        const TrainingSpec spec{.method = Method::Aipco,
                                .input = folder / "slides/cohort.csv",
                                .preset = preset,
                                .out = folder / std::format("{}-{}", nameOf(preset), pixels),
                                .indication = Indication::Hnscc,
                                .patchesPerSlide = 32,
                                .patchPixels = pixels,
                                .views = 2,
                                .shuffledControl = preset == Preset::Default};
        const Json summary = trained(spec, backend);
        verdicts.push_back(judgeTraining(summary));
        areas.push_back(summary["test_auc"]);
        if (preset == Preset::Default) {
            const Json& control = summary["shuffled_control"];
            verdicts.push_back(holds(control["passed"] == true, "shuffled labels " + control.dump()));
            verdicts.push_back(judgeSpeed(summary));
            verdicts.push_back(judgeScoring(spec.out, summary, slides, backend));
            showUnfamiliarity(spec.out, backend);
        }
    }
    if (areas.size() == 2) {
        verdicts.push_back(
            holds(areas[0] >= areas[1] - 0.02,
                  std::format("the default preset's AUC minus the paper's is {:+.3f}", areas[0] - areas[1])));
    }
    return std::count(verdicts.begin(), verdicts.end(), false) == 0;
}

bool peakIsLow(std::string_view after) {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const double gigabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e9;
    return holds(gigabytes < 4, std::format("peak memory {:.2f} GB after {}", gigabytes, after));
}

/// Memory does not depend on the number of epochs, so both presets are cut short.
bool memory(const Path& folder, const Backend& backend) {
    const FeatureCache cache(folder / "features", std::uintmax_t{1} << 40U);
    FeatureMatrix features(featureCount);
    std::vector<TrainingPatient> patients;
    Random random(1);
    std::vector<Half> noise(1100 * featureCount);
    std::ranges::generate(noise, [&] { return static_cast<Half>(random.uniform()); });
    for (int index = 0; index < 300; ++index) {
        const bool benefit = index % 3 == 0;
        const auto start = noise.begin() + static_cast<std::ptrdiff_t>(random.below(100 * featureCount));
        std::vector<Half> values(start, start + 1000 * featureCount);
        for (std::size_t first = 0; benefit && first < values.size(); first += featureCount) {
            values[first] += 1;
        }
        patients.push_back({.role = index < 280 ? Role::Train : Role::Cutoff,
                            .benefit = benefit,
                            .patches = {features.add(std::vector{cache.store(std::to_string(index), values, {})})}});
    }
    const Checkpoints checkpoints({.input = folder, .out = folder / "model"}, "");
    StageSettings settings{.teachers = defaultHeads, .studentEpochs = 1, .checkpoints = &checkpoints};
    settings.teachers.epochs = 1;
    const bool learnt = runThreeStages(patients, features, settings, backend, {}).student.has_value();
    (void)Familiarity::fit(patients, features);
    const bool low = peakIsLow("the default preset's three stages, of one epoch each") && learnt;
    checkpoints.discard();

    settings.teachers = paperHeads;
    try {
        (void)runThreeStages(patients, features, settings, backend, Progress([](std::string_view, double fraction) {
                                 if (fraction > 0) {
                                     throw Cancelled();
                                 }
                             }));
    } catch (const Cancelled&) {
        checkpoints.discard();
    }
    return peakIsLow("the first steps and a checkpoint of the paper's 20 heads") && low;
}

/// `file` holds rows of half floats, of which the odd ones are the second class.
void heads(const Path& file, const std::string& preset, int steps, const Backend& backend) {
    const std::string bytes = readFile(file, 4096 * megabyte);
    const std::span values(reinterpret_cast<const Half*>(bytes.data()), bytes.size() / sizeof(Half));
    FeatureMatrix features(featureCount);
    HeadExamples examples{.patches = features.add(std::vector{FeatureBlock({values.begin(), values.end()})})};
    std::ranges::transform(examples.patches, std::back_inserter(examples.targets),
                           [](std::size_t patch) { return static_cast<float>(patch % 2); });
    const std::vector all(20, examples);
    HeadSettings settings = preset == "paper" ? paperHeads : defaultHeads;
    settings.epochs = 0;
    settings.minimumSteps = steps;
    const auto trainer = backend.headTrainer(features, all, settings);
    const Stopwatch watch;
    const double start = processorSeconds();
    const std::vector<float> losses = trainer->train(0, trainer->steps());
    std::cout << Json{{"seconds", watch.seconds()},
                      {"cpu_seconds", processorSeconds() - start},
                      {"losses", losses},
                      {"device", backend.device().kind}}
              << '\n';
}

int run(std::vector<std::string> words) {
    if (words.size() < 2) {
        throw InputError(
            "usage: bench-aipco study FOLDER [PIXELS [SEED [PRESET]]] | memory FOLDER | heads FEATURES PRESET STEPS "
            "[cpu]");
    }
    words.resize(5);
    const auto number = [&](std::size_t index, int usual) {
        return words[index].empty() ? usual : std::stoi(words[index]);
    };
    const auto available =
        makeTorchBackend({.device = words[4] == "cpu" ? BackendOptions::Device::Cpu : BackendOptions::Device::Best});
    const Backend& backend = available->withoutBfloat16();
    if (words[0] == "heads") {
        heads(words[1], words[2], number(3, 100), backend);
        return 0;
    }
    const bool passed = words[0] == "memory" ? memory(words[1], backend)
                                             : study(words[1], number(2, 224), static_cast<std::uint64_t>(number(3, 1)),
                                                     words[4], backend);
    return passed ? 0 : 1;
}

}  // namespace
}  // namespace immunoslide::testing

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    std::cout << std::unitbuf;
    return immunoslide::testing::run({argv + 1, argv + argc});
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
