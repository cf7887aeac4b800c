#pragma once

// Internal to this folder.

#include "core/model/safetensors.h"
#include "core/model/shallow_json.h"

namespace immunoslide {

/// What `use` returns from a JSON file. Any failure comes to name the file.
template <typename Use>
auto withConfig(const Path& file, const Use& use) {
    const std::string text = readFile(file, 16 * megabyte);
    try {
        return use(parseShallowJson(text));
    } catch (const InputError& error) {
        throw InputError("{}: {}", file.string(), error.what());
    } catch (const Json::exception& error) {
        throw InputError("{}: this is damaged or incomplete: {}", file.string(), error.what());
    }
}

inline Weights foreignWeights(const Path& folder) {
    const Path file = folder / "model.safetensors";
    if (!std::filesystem::exists(file)) {
        throw InputError(
            "{}: this has no model.safetensors. Weights in .pt or .bin files are not read, because they can run code",
            folder.string());
    }
    return parseSafetensors(readFile(file, largestWeightsFile), file);
}

inline std::string folderName(const Path& folder) {
    return (std::filesystem::absolute(folder) / "").lexically_normal().parent_path().filename().string();
}

}  // namespace immunoslide
