#include "core/aipco/aipco_recipe.h"

#include <array>

#include "core/aipco/patch_selection.h"
#include "core/model/sha256.h"

namespace immunoslide {
namespace {

struct PresetSettings {
    const char* encoder;
    HeadSettings heads;
    int studentEpochs;
    int views;
    int patchesPerSlide;
    std::optional<int> window;
};

/// In the order of Preset.
constexpr std::array<PresetSettings, 3> presets{{{"timm/resnet50.a1_in1k", defaultHeads, 10, 1, 1000, {}},
                                                 {"timm/resnet50.tv_in1k", paperHeads, 20, 8, 1000, {}},
                                                 {"timm/resnet18.a1_in1k", defaultHeads, 10, 1, 100, 224}}};

MicronsPerPixel scaleOf(const TrainingSpec& spec) {
    // The paper labelled head and neck cancer by response, and lung cancer by survival.
    const Indication implied = spec.endpoint == Endpoint::Response ? Indication::Hnscc : Indication::Nsclc;
    return spec.patchMpp.value_or(
        MicronsPerPixel{spec.indication.value_or(implied) == Indication::Hnscc ? 0.92 : 0.46});
}

}  // namespace

AipcoRecipe::AipcoRecipe(const TrainingSpec& spec, const Backend& computing)
    : backend(computing), card(newModelCard(spec, "H&E")) {
    const PresetSettings& preset = presets.at(static_cast<std::size_t>(spec.preset));
    card.mpp = scaleOf(spec);
    card.patchesPerSlide = spec.patchesPerSlide.value_or(preset.patchesPerSlide);
    card.allTissue = spec.allTissue;
    encoderName = encoderOf(spec);
    arithmetic = arithmeticOf(backend.device());
    stages = {.splits = spec.splits.value_or(20), .teachers = preset.heads, .studentEpochs = preset.studentEpochs};
    stages.teachers.seed = spec.seed;
    views = static_cast<std::size_t>(spec.views.value_or(preset.views));
    window_ = spec.patchPixels ? spec.patchPixels : preset.window;
    if (!spec.allTissue) {
        detectorModel = loadModel(shippedDetector(), Method::Tumor, backend);
        detector = std::make_unique<Detector>(*detectorModel, backend);
    }
}

std::string AipcoRecipe::encoderOf(const TrainingSpec& spec) {
    return spec.encoder.empty() ? presets.at(static_cast<std::size_t>(spec.preset)).encoder : spec.encoder;
}

void AipcoRecipe::adopt(const PretrainedEncoder& encoder) {
    card.network = encoder.network;
    card.window = window_.value_or(encoder.usualWindow());
    if (const int step = architectureNamed(encoder.network.architecture).cellSide; card.window % step != 0) {
        throw InputError("{} needs patches whose side is a multiple of {} px, such as {}", encoder.name, step,
                         encoder.usualWindow());
    }
    card.licence = "The encoder is under " + encoder.licence;

    key_ = std::format("{} {} {} {} {} {} {}", card.network.architecture, arithmetic, card.mpp.value, card.window,
                       card.patchesPerSlide, AnalysisSpec().seed,
                       detectorModel ? detectorModel->card.identity.hash : "all tissue");
    const auto include = [&](std::string_view name, std::span<const float> values) {
        const std::string_view bytes(reinterpret_cast<const char*>(values.data()), values.size_bytes());
        key_ += std::format(" {} {}", name, std::hash<std::string_view>()(bytes));
    };
    include("mean", card.network.mean);
    include("deviation", card.network.deviation);
    for (const auto& [name, array] : encoder.weights) {
        include(name, array.values);
    }
    key_ = sha256(key_);
}

MicronsPerPixel AipcoRecipe::resolution() const {
    return finestResolution(card, detector.get());
}

std::size_t AipcoRecipe::featureCount() const {
    return static_cast<std::size_t>(architectureNamed(card.network.architecture).featureCount);
}

std::string AipcoRecipe::keyOf(const PatientSlide& slide, std::size_t view) const {
    return std::format("{} {} {} {} {} {}", key_, slide.fingerprint, slide.pixelSize.x.value, slide.pixelSize.y.value,
                       slide.outlinesHash, view);
}

std::string AipcoRecipe::keyOf(const TrainingCohort& cohort) const {
    std::string key;
    for (const TrainingPatient& patient : cohort.patients) {
        key += std::format("\n{} {} {}", nameOf(patient.role), patient.benefit.has_value(), patient.benefit == true);
        for (const PatientSlide& slide : patient.slides) {
            key += ' ' + keyOf(slide, 0);
        }
    }
    return key;
}

}  // namespace immunoslide
