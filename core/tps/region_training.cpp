#include "core/tps/region_training.h"

#include <atomic>
#include <future>

#include "core/model/model.h"
#include "core/nn/batching.h"
#include "core/tps/labelled_cells.h"
#include "core/tps/region_mapper.h"

namespace immunoslide {
namespace {

struct Recipe {
    int steps;
    CellTrainingSettings settings;
    std::size_t batchSize;
    /// A crop of 4 by 4 cells gives sixteen labels for the work of four single windows.
    int cropCells;
};

Recipe recipeFor(const TrainingSpec& spec) {
    if (spec.preset == Preset::Paper) {
        return {.steps = spec.steps.value_or(100000),
                .settings =
                    {.learningRate = 1e-4, .weightDecay = 0, .adamBeta1 = 0.5, .annealed = false, .seed = spec.seed},
                .batchSize = 64,
                .cropCells = 1};
    }
    // Stain strength is the signal here, so it is varied only a little.
    return {.steps = spec.steps.value_or(600),
            .settings = {.learningRate = 2e-3, .stainJitter = 0.4, .seed = spec.seed},
            .batchSize = 16,
            .cropCells = 4};
}

double accuracyOn(const CellBatch& windows, const ModelCard& card, const Weights& weights, const Backend& backend) {
    const auto classifier = backend.cellClassifier(card.network, weights);
    std::atomic<int> correct = 0;
    forEachBatch(backend.device(), windows.images.size(), card.window, [&](std::size_t first, std::size_t last) {
        for (const CellProbabilities& cell :
             classifier->classify(std::span(windows.images).subspan(first, last - first))) {
            correct += likeliestClass(cell.values) == windows.labels[first++] ? 1 : 0;
        }
    });
    return correct / static_cast<double>(windows.images.size());
}

struct Checkpoint {
    Weights weights;
    int step = 0;
    std::optional<double> validationAccuracy;
};

/// The checkpoint that does best on the validation cells, or the last if there are none.
Checkpoint fit(const ModelCard& card, const Recipe& recipe, const LabelledCells& training,
               const LabelledCells& validation, const Backend& backend, const Progress& progress) {
    Random random(recipe.settings.seed, 1);
    const CellBatch validationWindows = validation.empty() ? CellBatch{} : validation.draw(1000, 1, random);
    const auto trainer = backend.cellTrainer(card.network, {}, recipe.settings);
    const auto readAhead = [&] {
        return std::async(std::launch::async,
                          [&] { return training.draw(recipe.batchSize, recipe.cropCells, random); });
    };
    const int steps = recipe.steps;
    const int checkEvery = std::clamp(steps / 4, 1, 2000);
    Checkpoint best;
    std::future<CellBatch> next = readAhead();
    for (int step = 1; step <= steps; ++step) {
        progress.report("Training the region network", static_cast<double>(step - 1) / steps);
        const CellBatch batch = next.get();
        next = readAhead();
        trainer->step(batch, (step - 0.5) / steps);
        if ((steps - step) % checkEvery != 0 || step < checkEvery) {
            continue;
        }
        Checkpoint now{.weights = trainer->weights(), .step = step};
        if (!validation.empty()) {
            now.validationAccuracy = accuracyOn(validationWindows, card, now.weights, backend);
        }
        if (now.validationAccuracy >= best.validationAccuracy) {
            best = std::move(now);
        }
    }
    return best;
}

Json cellCounts(const LabelledCells& cells) {
    Json counts;
    for (int index = 0; index < regionClassCount; ++index) {
        const auto regionClass = static_cast<RegionClass>(index);
        counts[nameOf(regionClass)] = cells.count(regionClass);
    }
    return counts;
}

}  // namespace

Json trainRegionNetwork(const TrainingSpec& spec, const Backend& backend, const Progress& progress) {
    ModelCard card = newModelCard(spec, "IHC");
    card.network = {.architecture = spec.network.empty() ? "vgg" : spec.network, .classCount = regionClassCount};
    if (card.network.architecture != "vgg" && card.network.architecture != "vgg-small") {
        throw InputError("the region network is \"vgg\" or \"vgg-small\", not \"{}\"", spec.network);
    }
    const Architecture& architecture = architectureNamed(card.network.architecture);
    card.mpp = {0.49};
    card.window = architecture.inputSide(1);

    progress.report("Reading the outlines", 0);
    const AnnotatedSlides slides = readAnnotatedSlides(spec.input, spec.mpp, card.mpp);
    for (const auto* group : {&slides.training, &slides.validation}) {
        for (const AnnotatedSlide& annotated : *group) {
            card.trainingSlides.push_back(annotated.slide->info().fingerprint);
            card.identity.demo = card.identity.demo || annotated.slide->info().synthetic;
        }
    }
    const LabelledCells training(slides.training, architecture, card.mpp);
    const LabelledCells validation(slides.validation, architecture, card.mpp);
    for (const RegionClass needed : {RegionClass::TumorPositive, RegionClass::TumorNegative}) {
        if (training.count(needed) == 0) {
            throw InputError(
                "{}: the training slides have no agreed {} region wide enough for a cell of {:.0f} µm; "
                "a score needs both TC+ and TC-",
                spec.input.string(), nameOf(needed), cellPixels * card.mpp.value);
        }
    }

    const Recipe recipe = recipeFor(spec);
    Checkpoint best = fit(card, recipe, training, validation, backend, progress);
    Json summary{{"network", architecture.name},
                 {"preset", spec.preset},
                 {"seed", spec.seed},
                 {"steps", recipe.steps},
                 {"kept_step", best.step},
                 {"training_cells", cellCounts(training)},
                 {"validation_cells", cellCounts(validation)},
                 {"ignored_classes", slides.ignoredClasses},
                 {"validation_accuracy", orNull(best.validationAccuracy)}};
    card.training = dumped(summary);
    saveModel(spec.out, {.card = card, .weights = std::move(best.weights)}, backend);
    // Not in the card, which is shared: file names can identify patients.
    summary["annotation_remarks"] = slides.remarks;
    return summary;
}

}  // namespace immunoslide
