#include "core/model/model_card.h"

#include "core/model/sha256.h"
#include "core/model/shallow_json.h"
#include "core/model/shipped_data.h"

namespace immunoslide {
namespace {

constexpr int formatVersion = 1;

/// What affects a result. The model's hash covers exactly these, so that renaming it keeps its results.
void behaviorFields(auto& card, auto field) {
    field("task", card.task);
    field("architecture", card.network.architecture);
    field("mean", card.network.mean);
    field("std", card.network.deviation);
    field("mpp", card.mpp);
    field("window", card.window);
    field("classes", card.classes);
    field("weights_sha256", card.weightsSha256);
    if (card.task == Method::Tumor) {
        field("tumor_fraction", card.tumorFraction);
    }
    if (card.task == Method::Aipco) {
        field("cutoff", card.cutoff);
        field("grad_cam_scale", card.gradCamScale);
        field("patches_per_slide", card.patchesPerSlide);
        field("all_tissue", card.allTissue);
        field("detector_hash", card.detectorHash);
    }
}

void allFields(auto& card, auto field) {
    behaviorFields(card, field);
    field("name", card.identity.name);
    field("demo", card.identity.demo);
    field("trained_on", card.identity.trainedOn);
    field("stain", card.stain);
    field("licence", card.licence);
    field("training_slides", card.trainingSlides);
    field("known_output", card.knownOutput);
}

void checkSettings(const ModelCard& card) {
    const auto require = [](bool holds, std::string_view what) {
        if (!holds) {
            throw InputError("{}", what);
        }
    };
    const Architecture& architecture = architectureNamed(card.network.architecture);
    require(card.mpp.value >= 0.1 && card.mpp.value <= 16, "mpp must be between 0.1 and 16");
    require(card.classes == classesOf(card.task), "its classes are not those of its task");
    require(card.tumorFraction >= 0 && card.tumorFraction <= 1, "tumor_fraction must be between 0 and 1");
    if (card.task == Method::Aipco) {
        require(card.window >= 64 && card.window <= 2048 && card.window % architecture.cellSide == 0,
                std::format("window must be a multiple of {} from 64 to 2048", architecture.cellSide));
        require(card.cutoff >= 0 && card.cutoff <= 1, "cutoff must be between 0 and 1");
        require(card.gradCamScale > 0, "grad_cam_scale must be above 0");
        require(card.patchesPerSlide >= 1 && card.patchesPerSlide <= 100000,
                "patches_per_slide must be between 1 and 100000");
    } else {
        require(card.window == architecture.inputSide(1), "window is not the one that its network has");
    }
}

ModelCard parseCard(std::string_view text) {
    const Json json = parseShallowJson(text);
    if (json.at("format_version").get<int>() > formatVersion) {
        throw InputError("it was made by a newer version of ImmunoSlide");
    }
    ModelCard card;
    allFields(card, FieldReader{json});
    card.training = dumped(json.value("training", Json::object()));
    card.network.classCount = card.task == Method::Aipco ? 0 : static_cast<int>(card.classes.size());
    checkSettings(card);
    Json behavior;
    behaviorFields(card, FieldWriter{behavior});
    card.identity.hash = sha256(dumped(behavior));
    return card;
}

}  // namespace

std::vector<std::string> classesOf(Method task) {
    if (task != Method::Tps) {
        return task == Method::Tumor ? std::vector<std::string>{"Other", "Tumor"}
                                     : std::vector<std::string>{"No benefit", "Benefit"};
    }
    std::vector<std::string> names;
    names.reserve(regionClassCount);
    for (int index = 0; index < regionClassCount; ++index) {
        names.emplace_back(nameOf(static_cast<RegionClass>(index)));
    }
    return names;
}

ModelCard readModelCard(const Path& folder) {
    const Path file = folder / "model.json";
    if (!std::filesystem::exists(file)) {
        throw InputError("{}: this is not a model: a model is a folder with a model.json in it", folder.string());
    }
    const std::string text = readFile(file, 16 * megabyte);
    try {
        return parseCard(text);
    } catch (const InputError& error) {
        throw InputError("{}: this model cannot be used: {}", file.string(), error.what());
    } catch (const Json::exception& error) {
        throw InputError("{}: this model is damaged: {}", file.string(), error.what());
    }
}

void writeModelCard(const Path& folder, const ModelCard& card) {
    Json json{{"format_version", formatVersion}, {"training", Json::parse(card.training)}};
    allFields(card, FieldWriter{json});
    writeFile(folder / "model.json", dumped(json, 2) + '\n');
}

Path shippedModels() {
    return shippedData() / "models";
}

Path shippedDetector() {
    return shippedModels() / "tumor";
}

}  // namespace immunoslide
