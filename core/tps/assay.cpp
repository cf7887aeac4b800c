#include "core/tps/assay.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <functional>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/model/sha256.h"
#include "core/model/shipped_data.h"
#include "core/spec/json.h"

namespace immunoslide {
namespace {

constexpr std::string_view defaultAssay = "SP263";
/// Raise it whenever the counting changes, so that old and new counts are never taken for one method's.
constexpr int cellCountVersion = 1;

struct ProfileField {
    const char* key;
    const char* expected;
    bool (*fits)(const Json&);
};

constexpr std::array profileFields{
    ProfileField{.key = "name", .expected = "a text", .fits = [](const Json& value) { return value.is_string(); }},
    ProfileField{
        .key = "cutoffs",
        .expected = "a list of numbers, such as [1, 25, 50]",
        .fits = [](const Json& value) { return value.is_array() && std::ranges::all_of(value, &Json::is_number); }},
    ProfileField{.key = "least_tumor_cells",
                 .expected = "a whole number from 1 to 100000",
                 .fits = [](const Json& value) { return value.is_number_unsigned() && value <= 100000; }},
    ProfileField{
        .key = "threshold", .expected = "a number", .fits = [](const Json& value) { return value.is_number(); }}};

Assay parseProfile(const std::string& text) {
    const Json json = Json::parse(text);
    if (!json.is_object()) {
        throw InputError("an assay profile is a JSON object");
    }
    for (const auto& [key, expected, fits] : profileFields) {
        if (!json.contains(key) || !fits(json[key])) {
            throw InputError("\"{}\" must be {}", key,
                             json.contains(key) ? expected : std::format("given, as {}", expected));
        }
    }
    for (const auto& entry : json.items()) {
        if (!std::ranges::contains(profileFields, entry.key(), &ProfileField::key)) {
            throw InputError("\"{}\" is not a field of an assay profile", entry.key());
        }
    }
    Assay assay = json;
    std::ranges::sort(assay.cutoffs);
    requireValid(assay);
    return assay;
}

Assay readProfile(const Path& file) {
    const std::string text = readFile(file, megabyte);
    try {
        return parseProfile(text);
    } catch (const InputError& error) {
        throw InputError("{}: {}", file.string(), error.what());
    } catch (const Json::exception& error) {
        throw InputError("{}: this is not an assay profile, which is JSON: {}", file.string(), error.what());
    }
}

}  // namespace

std::vector<Assay> shippedAssays() {
    const Path folder = shippedData() / "resources" / "assays";
    std::vector<Assay> assays;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        if (entry.path().extension() == ".json") {
            assays.push_back(readProfile(entry.path()));
        }
    }
    if (assays.empty()) {
        throw InputError("{}: the assay profiles are missing", folder.string());
    }
    std::ranges::sort(assays, {}, [](const Assay& assay) { return std::pair(assay.name != defaultAssay, assay.name); });
    return assays;
}

Assay loadAssay(const std::string& nameOrFile) {
    std::vector<std::string> names;
    for (const Assay& assay : shippedAssays()) {
        if (folded(assay.name) == folded(nameOrFile.empty() ? defaultAssay : nameOrFile)) {
            return assay;
        }
        names.push_back(assay.name);
    }
    if (std::error_code error; !std::filesystem::exists(nameOrFile, error)) {
        throw InputError("\"{}\" is neither an assay profile's file nor a known assay ({})", nameOrFile, listed(names));
    }
    return readProfile(nameOrFile);
}

void requireValid(const Assay& assay) {
    constexpr std::size_t mostCutoffs = 8;
    if (trimmed(assay.name).empty() || assay.name.size() > 80) {
        throw InputError("\"name\" must have 1 to 80 characters");
    }
    if (assay.cutoffs.empty() || assay.cutoffs.size() > mostCutoffs) {
        throw InputError("\"cutoffs\" must have 1 to {} numbers", mostCutoffs);
    }
    for (const double cutoff : assay.cutoffs) {
        if (const bool inRange = cutoff > 0 && cutoff <= 100; !inRange) {
            throw InputError("\"cutoffs\" are percentages above 0 and up to 100, and one is {}", cutoff);
        }
    }
    if (std::ranges::adjacent_find(assay.cutoffs, std::greater_equal()) != assay.cutoffs.end()) {
        throw InputError("\"cutoffs\" must rise, with none twice");
    }
    if (assay.cutoffs.size() > 1 && assay.cutoffs.back() < 1) {
        throw InputError("\"cutoffs\" are percentages: write 50, not 0.5");
    }
    if (assay.leastTumorCells < 1) {
        throw InputError("\"least_tumor_cells\" must be at least 1");
    }
    if (const bool inRange = assay.threshold >= 0.001 && assay.threshold <= 3; !inRange) {
        throw InputError("\"threshold\" is an optical density from 0.001 to 3, not {}", assay.threshold);
    }
}

ModelIdentity cellCountIdentity(const Assay& assay) {
    return {.name = std::format("Cell count ({} at {:.3g})", assay.name, assay.threshold),
            .hash = sha256(dumped(Json{"cell count", cellCountVersion, assay}))};
}

}  // namespace immunoslide
