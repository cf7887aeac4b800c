#include "core/jobs/training_folders.h"

#include <algorithm>
#include <format>

#include "core/aipco/extracted_features.h"
#include "core/jobs/cluster_job.h"
#include "core/model/checkpoint.h"
#include "core/model/model_card.h"
#include "core/spec/json.h"

namespace immunoslide {
namespace fs = std::filesystem;
namespace {

constexpr auto resultsName = "results.json";

/// One that any file system takes, and that is neither hidden nor another model's checkpoint or record.
std::string folderNameOf(std::string name) {
    std::ranges::replace_if(
        name,
        [](unsigned char c) { return c < ' ' || std::string_view("/\\:*?\"<>|.").contains(static_cast<char>(c)); },
        '-');
    return name;
}

}  // namespace

Path recordFolder(const Path& model) {
    return checkpointFolder(model).replace_extension(".training");
}

TrainingSpec placedIn(const Path& modelFolder, TrainingSpec spec) {
    const std::string name = spec.name;
    for (int number = 2;; ++number) {
        spec.out = fs::absolute(modelFolder) / folderNameOf(spec.name);
        if (!fs::exists(spec.out) && !fs::exists(checkpointFolder(spec.out)) && !fs::exists(recordFolder(spec.out))) {
            return spec;
        }
        spec.name = std::format("{} {}", name, number);
    }
}

std::vector<TrainingSpec> unfinishedTrainings(const Path& modelFolder) {
    std::vector<TrainingSpec> specs;
    std::error_code ignored;
    for (const Path& folder : fs::directory_iterator(modelFolder, ignored)) {
        const std::optional<TrainingSpec> spec =
            folder.extension() == ".unfinished" ? unfinishedTraining(folder) : std::nullopt;
        // One that was copied here would train, or be discarded, somewhere else.
        if (spec && fs::equivalent(folder, checkpointFolder(spec->out), ignored) &&
            !fs::exists(spec->out / "model.json", ignored)) {
            specs.push_back(*spec);
        }
    }
    std::ranges::sort(specs, {}, &TrainingSpec::out);
    return specs;
}

void discardTraining(const TrainingSpec& spec) {
    if (fs::exists(checkpointFolder(spec.out))) {
        abandonClusterJob(clusterLinkOfTraining(spec.out));
        ExtractedFeatures::forget(spec.out);
        Checkpoints(spec, {}).discard();
    }
    // Only the files that we put there, in case the folder is somebody's.
    std::error_code ignored;
    for (const Path& file : fs::directory_iterator(recordFolder(spec.out), ignored)) {
        if (file.filename() == "training.csv" || file.extension() == ".geojson") {
            fs::remove(file, ignored);
        }
    }
    fs::remove(recordFolder(spec.out), ignored);
}

void saveTrainingResults(const Path& model, const Json& summary) {
    writeFile(recordFolder(model) / resultsName, dumped(summary, 1));
}

Json trainingResultsOf(const Path& model) {
    const ModelCard card = readModelCard(model);
    const Path file = recordFolder(model) / resultsName;
    Json summary = fs::exists(file) ? Json::parse(readFile(file, 256 * megabyte), nullptr, false) : Json();
    const Json::json_pointer hash("/model/hash");
    if (!summary.contains(hash) || summary[hash] != card.identity.hash) {
        summary = Json::parse(card.training);
    }
    summary = summary.is_object() ? summary : Json::object();
    summary.update({{"task", card.task}, {"model", card.identity}, {"folder", model}});
    return summary;
}

}  // namespace immunoslide
