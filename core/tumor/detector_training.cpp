#include "core/tumor/detector_training.h"

#include "core/model/encoders.h"
#include "core/stats/ranking.h"
#include "core/tumor/detector.h"
#include "core/tumor/detector_fitting.h"
#include "core/tumor/patch_folder.h"

namespace immunoslide {

Json trainDetector(const TrainingSpec& spec, const Backend& backend, const Progress& progress) {
    if (spec.preset == Preset::Paper) {
        throw InputError("the paper's VGG16 detector is not available in this version; use the default preset");
    }
    if (!spec.mpp) {
        throw InputError("{}: give the patches' size in µm per pixel (--mpp)", spec.input.string());
    }
    ModelCard card = newModelCard(spec, "H&E");
    card.network = detectorNetwork();
    card.mpp = {0.972};
    card.window = architectureNamed(card.network.architecture).inputSide(1);
    // Patches cannot calibrate this, so it is taken over.
    card.tumorFraction = readModelCard(shippedDetector()).tumorFraction;

    const PretrainedEncoder encoder =
        loadEncoder(spec.encoder.empty() ? "timm/resnet18.a1_in1k" : spec.encoder, backend, progress.part(0, 0.02));
    if (!encoder.network.architecture.starts_with("resnet18")) {
        throw InputError("{}: a detector starts from a ResNet18, and this is not one", encoder.name);
    }
    card.identity.demo = encoder.demo;
    PatchFolder patches = readPatchFolder(spec.input, *spec.mpp, card.mpp, card.window, progress.part(0.02, 0.04));
    DetectorExamples examples;
    for (std::size_t index = 0; index < patches.windows.size(); ++index) {
        (patches.tumor[index] ? examples.tumor : examples.other).push_back(std::move(patches.windows[index]));
    }

    const int steps = spec.steps.value_or(1000);
    Weights weights = fitDetector(backend, encoder.weights, examples, steps, spec.seed, progress.part(0.04, 1));
    const Json summary{{"encoder", encoder.name},
                       {"steps", steps},
                       {"seed", spec.seed},
                       {"tumor_patches", examples.tumor.size()},
                       {"other_patches", examples.other.size()}};
    card.training = dumped(summary);
    saveModel(spec.out, {.card = card, .weights = std::move(weights)}, backend);
    return summary;
}

Json evaluateDetector(const Path& model, const Path& patches, MicronsPerPixel mpp, const Backend& backend,
                      const Progress& progress) {
    const Model loaded = loadModel(model, Method::Tumor, backend);
    const PatchFolder folder =
        readPatchFolder(patches, mpp, loaded.card.mpp, loaded.card.window, progress.part(0, 0.2));
    const std::vector<double> probabilities = Detector(loaded, backend).classify(folder.windows, progress.part(0.2, 1));
    Json scores;
    double correct = 0;
    for (std::size_t index = 0; index < probabilities.size(); ++index) {
        scores[folder.files[index].generic_string()] = probabilities[index];
        correct += (probabilities[index] >= tumorThreshold) == folder.tumor[index] ? 1 : 0;
    }
    return {{"model", loaded.card.identity},
            {"n", probabilities.size()},
            {"accuracy", correct / static_cast<double>(probabilities.size())},
            {"auc", orNull(areaUnderRoc(probabilities, folder.tumor))},
            {"scores", scores}};
}

}  // namespace immunoslide
