#include "core/aipco/extracted_features.h"

#include "core/model/checkpoint.h"
#include "core/spec/json.h"

namespace immunoslide {
namespace {

Path extractionNote(const Path& model) {
    return checkpointFolder(model) / "features.json";
}

}  // namespace

std::optional<ExtractedFeatures> ExtractedFeatures::of(const Path& model) try {
    const Json note = Json::parse(readFile(extractionNote(model), 64 * megabyte));
    return ExtractedFeatures{
        .folder = note.at("folder").get<Path>(), .arithmetic = note.at("arithmetic"), .reasons = note.at("reasons")};
} catch (const std::exception&) {
    return std::nullopt;
}

void ExtractedFeatures::noteFor(const Path& model) const {
    writeFile(extractionNote(model), dumped({{"folder", folder}, {"arithmetic", arithmetic}, {"reasons", reasons}}));
}

void ExtractedFeatures::forget(const Path& model) {
    std::error_code ignored;
    std::filesystem::remove(extractionNote(model), ignored);
}

}  // namespace immunoslide
