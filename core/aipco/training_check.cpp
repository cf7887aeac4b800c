#include "core/aipco/training_check.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/aipco/training_summary.h"
#include "core/base/stopwatch.h"
#include "core/nn/batching.h"
#include "core/patches/patch_reading.h"

namespace immunoslide {
namespace {

Json countsOf(const TrainingCohort& cohort) {
    Json counts = Json::array();
    for (const Role role : {Role::Train, Role::Cutoff, Role::Test}) {
        for (const auto& [benefit, name] : {std::pair<std::optional<bool>, const char*>(true, "benefit"),
                                            {false, "no benefit"},
                                            {std::nullopt, "no label"}}) {
            std::size_t patients = 0;
            std::size_t slides = 0;
            for (const TrainingPatient& patient : cohort.patients) {
                if (patient.role == role && patient.benefit == benefit) {
                    ++patients;
                    slides += patient.slides.size();
                }
            }
            if (patients > 0) {
                counts.push_back({{"role", nameOf(role)}, {"class", name}, {"patients", patients}, {"slides", slides}});
            }
        }
    }
    return counts;
}

/// The second of two runs, since the first prepares kernels and memory.
double secondsOf(const std::function<void()>& work) {
    work();
    const Stopwatch watch;
    work();
    return watch.seconds();
}

double bytesOf(const Weights& weights) {
    double bytes = 0;
    for (const auto& [name, array] : weights) {
        bytes += static_cast<double>(array.values.size() * sizeof(float));
    }
    return bytes;
}

struct Cost {
    double seconds = 0;
    double bytes = 0;
};

/// The mean of a few.
struct TypicalSlide {
    double patches = 0;
    double tissueSquareMicrons = 0;
    double secondsToFindTissue = 0;
};

TypicalSlide typicalSlide(const TrainingCohort& cohort, const ModelCard& card, const Progress& progress) {
    constexpr std::size_t count = 4;
    TypicalSlide typical;
    for (std::size_t index = 0; index < count; ++index) {
        const PatientSlide& source = cohort.patients[(2 * index + 1) * cohort.patients.size() / (2 * count)].slides[0];
        const Stopwatch watch;
        const Slide slide(source.input.path);
        const Specimen specimen(slide, source.pixelSize, progress.item(index, count));
        const auto sample = samplePatches(specimen, card.window * card.mpp.value, card.patchesPerSlide, 0);
        typical.patches += static_cast<double>(sample.size()) / count;
        typical.tissueSquareMicrons += specimen.tissue.area().value * 1e6 / count;
        typical.secondsToFindTissue += watch.seconds() / count;
    }
    return typical;
}

/// With every lane at work.
double secondsPerImage(const DeviceInfo& device, int side, const std::function<void(std::span<const RgbImage>)>& run) {
    const auto batch = static_cast<std::size_t>(std::max<std::int64_t>(1, device.batchPixels / side / side));
    const std::vector images(batch, RgbImage::white(side, side));
    // A CPU has one lane more than it has cores, which reads.
    const std::size_t count = batch * static_cast<std::size_t>(std::max(1, device.lanes - 1));
    return secondsOf([&] { forEachBatch(device, count, side, [&](std::size_t, std::size_t) { run(images); }); }) /
           static_cast<double>(count);
}

double secondsToDetect(const AipcoRecipe& recipe, double squareMicrons) {
    if (!recipe.detectorModel) {
        return 0;
    }
    const ModelCard& card = recipe.detectorModel->card;
    const Architecture& architecture = architectureNamed(card.network.architecture);
    const auto classifier = recipe.backend.cellClassifier(card.network, recipe.detectorModel->weights);
    const double tiles = squareMicrons / std::pow(architecture.tileCells * architecture.cellSide * card.mpp.value, 2);
    return tiles * secondsPerImage(recipe.backend.device(), architecture.inputSide(architecture.tileCells),
                                   [&](std::span<const RgbImage> images) { (void)classifier->classify(images); });
}

/// Roughly, in runs of the first three stages of ResNet18.
double workOf(const Architecture& architecture) {
    using enum Architecture::Family;
    if (architecture.family == BasicResNet) {
        return std::reduce(architecture.stages.begin(), architecture.stages.end()) / 6.0;
    }
    return architecture.family == Vgg16 ? 9 : 4;
}

/// An encoder that is still to be downloaded has no weights. A small one with random weights stands in for it.
double secondsToEncode(const PretrainedEncoder& pretrained, int window, const Backend& backend) {
    const bool absent = pretrained.weights.empty();
    const std::string small = "resnet18-3stage";
    const auto encoder =
        absent ? backend.encoder({.architecture = small},
                                 backend.cellTrainer({.architecture = small, .classCount = 2}, {}, {})->weights())
               : backend.encoder(pretrained.network, pretrained.weights);
    return (absent ? workOf(architectureNamed(pretrained.network.architecture)) : 1) *
           secondsPerImage(backend.device(), window,
                           [&](std::span<const RgbImage> images) { (void)encoder->encode(images); });
}

Cost costOfFeatures(const TrainingCohort& cohort, const AipcoRecipe& recipe, const FeatureCache& cache,
                    const PretrainedEncoder& encoder, const TypicalSlide& typical) {
    double slides = 0;
    double patches = 0;
    for (const TrainingPatient& patient : cohort.patients) {
        for (const PatientSlide& slide : patient.slides) {
            double views = 0;
            for (std::size_t view = 0; view < recipe.viewsOf(patient); ++view) {
                views += cache.contains(recipe.keyOf(slide, view)) ? 0 : 1;
            }
            slides += std::min(views, 1.0);
            patches += views * typical.patches;
        }
    }
    if (slides == 0) {
        return {};
    }
    return {.seconds = patches * secondsToEncode(encoder, recipe.card.window, recipe.backend) +
                       slides * (typical.secondsToFindTissue + secondsToDetect(recipe, typical.tissueSquareMicrons)),
            .bytes = patches * static_cast<double>(recipe.featureCount() * sizeof(Half))};
}

/// Of one run of the three stages, whose checkpoints have two slots.
Cost costOfStages(const TrainingCohort& cohort, const AipcoRecipe& recipe, const TypicalSlide& typical) {
    std::array<double, 2> patches{};
    for (const TrainingPatient& patient : cohort.patients) {
        if (patient.role == Role::Train) {
            patches.at(patient.benefit == true ? 1 : 0) += static_cast<double>(patient.slides.size()) * typical.patches;
        }
    }
    HeadSettings settings = recipe.stages.teachers;
    const auto teacherSteps = settings.stepsFor(static_cast<std::size_t>(2 * 0.8 * std::ranges::max(patches)));
    settings.epochs = recipe.stages.studentEpochs;
    const auto studentSteps = settings.stepsFor(static_cast<std::size_t>(patches[0] + patches[1]));

    FeatureMatrix features(recipe.featureCount());
    features.add(std::vector{FeatureBlock(std::vector<Half>(2 * recipe.featureCount(), static_cast<Half>(0.5F)))});
    const int heads = std::clamp(recipe.backend.device().lanes - 1, 1, recipe.stages.splits);
    HeadExamples examples;
    for (std::size_t index = 0; index < 1024; ++index) {
        examples.patches.push_back(index % 2);
        examples.targets.push_back(static_cast<float>(index % 2));
    }
    const std::vector all(static_cast<std::size_t>(heads), examples);
    const auto trainer = recipe.backend.headTrainer(features, all, settings);
    constexpr std::size_t steps = 16;
    const double step = secondsOf([&] { trainer->train(0, steps); }) / steps;
    const double rounds = std::ceil(static_cast<double>(recipe.stages.splits) / heads);
    return {.seconds = step * (rounds * static_cast<double>(teacherSteps) + static_cast<double>(studentSteps)),
            .bytes = 2 * (recipe.stages.splits + 1) * bytesOf(trainer->state(0))};
}

void remarkOnSpace(Path folder, double bytes, std::string_view what, std::vector<std::string>& remarks) {
    std::error_code failed;
    folder = std::filesystem::absolute(folder);
    while (!std::filesystem::exists(folder, failed) && folder.has_relative_path()) {
        folder = folder.parent_path();
    }
    if (const auto free = static_cast<double>(std::filesystem::space(folder, failed).available);
        !failed && bytes > free) {
        remarks.push_back(std::format("{} may need {:.1f} GB in {}, where only {:.1f} GB are free.", what, bytes / 1e9,
                                      folder.string(), free / 1e9));
    }
}

}  // namespace

Json checkAipcoTraining(const TrainingSpec& spec, const TrainingCohort& cohort, AipcoRecipe& recipe,
                        const FeatureCache& cache, const Progress& progress) {
    const std::vector<CatalogueEncoder> catalogue = encoderCatalogue();
    const auto entry = std::ranges::find(catalogue, recipe.encoderName, &CatalogueEncoder::name);
    const std::size_t download = downloadBytes(recipe.encoderName);
    const PretrainedEncoder pretrained = download > 0
                                             ? PretrainedEncoder{.name = entry->name, .network = entry->network}
                                             : loadEncoder(recipe.encoderName, recipe.backend, {});
    recipe.adopt(pretrained);

    const TypicalSlide typical = typicalSlide(cohort, recipe.card, progress.part(0, 0.5));
    progress.report("Timing the encoder", 0.5);
    const Cost features = costOfFeatures(cohort, recipe, cache, pretrained, typical);
    progress.report("Timing the training", 0.9);
    const Cost stages = costOfStages(cohort, recipe, typical);
    const double runs = spec.shuffledControl ? 2 : 1;
    const double modelBytes = runs * stages.bytes + static_cast<double>(download) + bytesOf(pretrained.weights) +
                              (recipe.detectorModel ? bytesOf(recipe.detectorModel->weights) : 0);

    std::vector<std::string> remarks = remarksOn(cohort);
    remarkOnSpace(cache.folder(), features.bytes, "The features", remarks);
    remarkOnSpace(spec.out, modelBytes, "The model and its checkpoints", remarks);
    return {{"counts", countsOf(cohort)},
            {"excluded", exclusionsOf(cohort)},
            {"remarks", remarks},
            {"seconds", features.seconds + runs * stages.seconds},
            {"disk_bytes", std::llround(features.bytes + modelBytes)},
            {"download_bytes", download},
            {"resumes", Checkpoints::resumes(spec)}};
}

}  // namespace immunoslide
