#include "core/base/errors.h"
#include "core/spec/json.h"
#include "core/spec/result.h"

namespace immunoslide {
namespace {

constexpr int formatVersion = 1;

Path layerFile(const Path& folder, LayerKind kind) {
    return folder / std::format("{}.layer", nameOf(kind));
}

}  // namespace

std::string toJsonText(const Result& result) {
    Json json = result;
    json["format_version"] = formatVersion;
    json["notice"] = "Research use only";
    return dumped(json, 2) + '\n';
}

Result resultFromJsonText(std::string_view text) try {
    const Json json = Json::parse(text);
    if (json.at("format_version") > formatVersion) {
        throw InputError("this result was written by a newer version of ImmunoSlide");
    }
    return json;
} catch (const Json::exception& error) {
    throw InputError("a stored result is damaged: {}", error.what());
}

void writeResultFiles(const Path& folder, const MappedResult& mapped) {
    for (const Layer& layer : mapped.layers) {
        writeFile(layerFile(folder, layer.kind), packLayer(layer));
    }
    writeFile(folder / "result.json", toJsonText(mapped.result));
}

MappedResult readResultFolder(const Path& folder) {
    const std::string text = readFile(folder / "result.json", 16 * megabyte);
    try {
        MappedResult mapped{.result = resultFromJsonText(text)};
        using enum LayerKind;
        for (const LayerKind kind : {Tissue, Tumor, Aipco, GradCam, Regions, Cells}) {
            if (std::filesystem::exists(layerFile(folder, kind))) {
                mapped.layers.push_back(unpackLayer(readFile(layerFile(folder, kind), 1024 * megabyte)));
            }
        }
        return mapped;
    } catch (const InputError& error) {
        throw InputError("{}: {}", folder.string(), error.what());
    }
}

}  // namespace immunoslide
