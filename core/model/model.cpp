#include "core/model/model.h"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <future>
#include <system_error>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

#include "core/base/errors.h"
#include "core/model/safetensors.h"
#include "core/model/sha256.h"

namespace immunoslide {
namespace {

constexpr auto weightsName = "model.safetensors";
constexpr auto detectorName = "detector";

/// Part of the model format: stored models hold their output for exactly this image.
RgbImage knownInput() {
    constexpr int side = 128;
    RgbImage image = RgbImage::white(side, side);
    auto pixel = image.pixels.begin();
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            for (int channel = 0; channel < 3; ++channel) {
                *pixel++ = static_cast<std::uint8_t>(96 + (x * x / 8 + y * (3 + channel) + x * y / 16) % 144);
            }
        }
    }
    return image;
}

void checkKnownOutput(const Model& model, const Backend& backend) {
    const std::vector<float> output = backend.referenceOutput(model.card.network, model.weights, knownInput());
    const auto close = [](float a, float b) { return std::abs(a - b) <= 1e-2F + 1e-3F * std::abs(b); };
    if (!std::ranges::equal(output, model.card.knownOutput, close)) {
        throw InputError("it does not give its recorded output for the known input");
    }
}

/// Its checkpoints are deleted next, so a power cut must not find it still in the system's cache.
void flushToDisk([[maybe_unused]] const Path& file) {
#ifndef _WIN32
    const int descriptor = open(file.c_str(), O_WRONLY | O_CLOEXEC);
    const int cause = descriptor < 0 || fsync(descriptor) != 0 ? errno : 0;
    close(descriptor);
    // EINVAL is a file system that cannot flush.
    if (cause != 0 && cause != EINVAL) {
        throw InputError("{}: cannot be written ({})", file.string(), std::generic_category().message(cause));
    }
#endif
}

void writeModelFiles(const Path& folder, Model model, const Backend& backend) {
    const std::string bytes = toSafetensors(model.weights);
    model.card.classes = classesOf(model.card.task);
    if (model.card.identity.trainedOn.empty()) {
        model.card.identity.trainedOn = model.card.identity.demo ? "synthetic slides" : "tissue that was not stated";
    }
    model.card.weightsSha256 = sha256(bytes);
    model.card.knownOutput = backend.referenceOutput(model.card.network, model.weights, knownInput());
    if (!std::ranges::all_of(model.card.knownOutput, [](float value) { return std::isfinite(value); })) {
        throw InputError(
            "the network gives values that are not finite, as when training diverges, so no model was written");
    }
    writeFile(folder / weightsName, bytes);
    writeModelCard(folder, model.card);
    flushToDisk(folder / weightsName);
    flushToDisk(folder / "model.json");
    // What could not be read back is not kept.
    (void)readModelCard(folder);
}

}  // namespace

void requireFreeFolder(const Path& folder) {
    namespace fs = std::filesystem;
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
        throw InputError("{}: this already exists, and a model never replaces anything; choose a new folder",
                         folder.string());
    }
}

Model loadModel(const Path& folder, Method task, const Backend& backend) {
    Model model{.card = readModelCard(folder)};
    if (model.card.task != task) {
        throw InputError("{}: this is a model for \"{}\", not for \"{}\"", folder.string(), nameOf(model.card.task),
                         nameOf(task));
    }
    const Path file = folder / weightsName;
    const std::string bytes = readFile(file, largestWeightsFile);
    std::future<Weights> parsed = std::async(std::launch::async, [&] { return parseSafetensors(bytes, file); });
    if (sha256(bytes) != model.card.weightsSha256) {
        throw InputError("{}: these weights are damaged: their checksum is not the one in model.json", file.string());
    }
    model.weights = parsed.get();
    try {
        checkKnownOutput(model, backend);
    } catch (const InputError& error) {
        throw InputError("{}: this model is damaged: {}", folder.string(), error.what());
    }
    return model;
}

Model loadDetectorOf(const Path& folder, const ModelCard& card, const Backend& backend) {
    Model detector = loadModel(folder / detectorName, Method::Tumor, backend);
    if (detector.card.identity.hash != card.detectorHash) {
        throw InputError("{}: this is not the detector that the model was trained with",
                         (folder / detectorName).string());
    }
    return detector;
}

ModelCard newModelCard(const TrainingSpec& spec, const std::string& stain) {
    requireFreeFolder(spec.out);
    // Finds an unwritable place now, not after hours of training.
    const StagedFolder trial(spec.out);
    const Path named = spec.out.has_filename() ? spec.out : spec.out.parent_path();
    return {
        .identity = {.name = spec.name.empty() ? named.filename().string() : spec.name, .trainedOn = spec.trainedOn},
        .task = spec.method,
        .stain = stain};
}

void saveModel(const Path& folder, Model model, const Backend& backend, const Model* detector) {
    StagedFolder staged(folder);
    if (detector != nullptr) {
        writeModelFiles(staged.path() / detectorName, *detector, backend);
        model.card.detectorHash = readModelCard(staged.path() / detectorName).identity.hash;
    }
    writeModelFiles(staged.path(), std::move(model), backend);
    requireFreeFolder(folder);
    staged.commit();
}

}  // namespace immunoslide
