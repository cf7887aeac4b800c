#include "core/model/checkpoint.h"

#include "core/base/errors.h"
#include "core/model/safetensors.h"
#include "core/model/sha256.h"
#include "core/spec/json.h"

namespace immunoslide {
namespace {

constexpr auto recordName = "training.json";
constexpr auto partExtension = ".part";

Json recordIn(const Path& folder) try {
    return Json::parse(readFile(folder / recordName, megabyte), nullptr, false);
} catch (const InputError&) {
    return {};
}

Json recordOf(TrainingSpec spec) {
    spec.input = std::filesystem::absolute(spec.input);
    spec.out = std::filesystem::absolute(spec.out);
    spec.checkOnly = false;
    return toJson(spec);
}

/// Only our own files, in case the folder is somebody's.
void removeParts(const Path& folder) {
    std::error_code ignored;
    for (const Path& file : std::filesystem::directory_iterator(folder, ignored)) {
        if (file.extension() == partExtension) {
            std::filesystem::remove(file, ignored);
        }
    }
}

}  // namespace

Path checkpointFolder(const Path& model) {
    return (std::filesystem::absolute(model) / "").lexically_normal().parent_path() += ".unfinished";
}

std::optional<TrainingSpec> unfinishedTraining(const Path& folder) try {
    const JobSpec spec = jobSpecFromJson(recordIn(folder).at("spec"));
    const auto* training = std::get_if<TrainingSpec>(&spec);
    return training != nullptr ? std::optional(*training) : std::nullopt;
} catch (const std::exception&) {
    return std::nullopt;
}

Checkpoints::Checkpoints(const TrainingSpec& spec, std::string_view inputs) : folder_(checkpointFolder(spec.out)) {
    const std::string record = dumped({{"spec", recordOf(spec)}, {"inputs", sha256(inputs)}});
    if (dumped(recordIn(folder_)) != record) {
        removeParts(folder_);
        writeFile(folder_ / recordName, record);
    }
}

bool Checkpoints::resumes(const TrainingSpec& spec) {
    const std::optional<TrainingSpec> unfinished = unfinishedTraining(checkpointFolder(spec.out));
    return unfinished && recordOf(*unfinished) == recordOf(spec);
}

Path Checkpoints::fileOf(std::string_view name) const {
    return (folder_ / name) += partExtension;
}

// A part ends with the hash of all before it: a power cut can leave a whole file's name on half its bytes.
void Checkpoints::save(std::string_view name, const Weights& arrays) const {
    std::string bytes = toSafetensors(arrays);
    bytes += sha256(bytes);
    writeFile(fileOf(name), bytes);
}

std::optional<Weights> Checkpoints::load(std::string_view name) const try {
    const Path file = fileOf(name);
    const std::string bytes = readFile(file, largestWeightsFile);
    constexpr std::size_t hashLength = 64;
    const std::string_view arrays = std::string_view(bytes).substr(0, bytes.size() - hashLength);
    return bytes.ends_with(sha256(arrays)) ? std::optional(parseSafetensors(arrays, file)) : std::nullopt;
} catch (const InputError&) {
    return std::nullopt;
}

void Checkpoints::discard() const {
    removeParts(folder_);
    std::error_code ignored;
    std::filesystem::remove(folder_ / recordName, ignored);
    std::filesystem::remove(folder_, ignored);
}

}  // namespace immunoslide
