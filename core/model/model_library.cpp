#include "core/model/model_library.h"

#include <algorithm>
#include <array>

#include <QStandardPaths>

#include "core/model/foreign_config.h"
#include "core/model/foreign_models.h"

namespace immunoslide {
namespace fs = std::filesystem;
namespace {

using enum LibraryEntry::State;

LibraryEntry entryOf(const Path& folder, ModelCard card) {
    constexpr std::array tasks{"Finds tumour", "Scores AIPCO", "Maps PD-L1 regions for the TPS"};
    LibraryEntry entry{
        .name = card.identity.name,
        .source = folder.string(),
        .facts = {{"Task", std::format("{}, on {}", tasks.at(static_cast<std::size_t>(card.task)), card.stain)},
                  {"Trained on", card.identity.trainedOn},
                  {"Network",
                   std::format("{}, {} px at {:.4g} µm/px", card.network.architecture, card.window, card.mpp.value)}}};
    if (card.identity.demo) {
        entry.facts.emplace(entry.facts.begin(), "Demo model",
                            "It has seen only synthetic slides, and means nothing on a real one.");
    }
    if (card.task == Method::Aipco) {
        entry.facts.emplace_back("Cut-off", std::format("{:.3f}", card.cutoff));
    }
    const Json training = Json::parse(card.training);
    for (const auto& [key, value] : training.items()) {
        if (value.is_primitive() && !value.is_null() && key != "cutoff") {
            std::string title = key;
            std::ranges::replace(title, '_', ' ');
            entry.facts.emplace_back("Training: " + title, value.is_string() ? value.get<std::string>()
                                                           : value.is_number_float()
                                                               ? std::format("{:.4g}", value.get<double>())
                                                               : dumped(value));
        }
    }
    entry.facts.insert(entry.facts.end(),
                       {{"Licence", card.licence}, {"Hash", card.identity.hash}, {"Folder", folder.string()}});
    std::erase_if(entry.facts, [](const auto& fact) { return fact.second.empty(); });
    entry.card = std::move(card);
    return entry;
}

LibraryEntry entryOf(const Path& folder) try {
    const ForeignKind kind = foreignKindOf(folder);
    if (kind == ForeignKind::WsinferClassifier) {
        throw InputError("{}: import this WSInfer classifier to use it as a tumour detector", folder.string());
    }
    if (kind == ForeignKind::Encoder) {
        return {.name = folderName(folder),
                .source = folder.string(),
                .facts = {{"Task", "An encoder, to train models on"}, {"Folder", folder.string()}}};
    }
    return entryOf(folder, readModelCard(folder));
} catch (const InputError& error) {
    return {
        .name = folderName(folder), .source = folder.string(), .state = Unusable, .facts = {{"Problem", error.what()}}};
}

LibraryEntry entryOf(const CatalogueEncoder& encoder) {
    return {.name = encoder.name,
            .source = encoder.name,
            .state = fs::exists(encoder.file()) ? Present : NotDownloaded,
            .facts = {{"Task", "An encoder, to train models on"},
                      {"Network", encoder.network.architecture},
                      {"Download", std::format("{} MB, from huggingface.co", encoder.bytes / 1'000'000)},
                      {"Licence", encoder.licence},
                      {"SHA-256", encoder.sha256},
                      {"File", encoder.file().string()}}};
}

/// Loads it as it would be for use, and returns its name.
std::string verify(const std::string& source, const Backend& backend, const Progress& progress) {
    if (!fs::exists(Path(source) / "model.json")) {
        return loadEncoder(source, backend, progress).name;
    }
    const Model model = loadModel(source, readModelCard(source).task, backend);
    if (!model.card.detectorHash.empty()) {
        (void)loadDetectorOf(source, model.card, backend);
    }
    return model.card.identity.name;
}

/// Only the files that make the model: whatever else lies in its folder may be about patients.
void copyVerified(const Path& source, const Path& destination, const Backend& backend, const Progress& progress) {
    (void)verify(source.string(), backend, progress);
    StagedFolder staged(destination);
    for (const Path name : {"model.json", "model.safetensors", "detector/model.json", "detector/model.safetensors",
                            "config.json", "preprocessor_config.json", "README.md", "LICENSE"}) {
        progress.report("Copying", 0.7);
        if (fs::is_regular_file(source / name)) {
            writeFile(staged.path() / name, readFile(source / name, largestWeightsFile));
        }
    }
    requireFreeFolder(destination);
    staged.commit();
}

}  // namespace

std::string_view nameOf(LibraryEntry::State state) {
    return std::array{"shipped", "present", "not_downloaded", "unusable"}.at(static_cast<std::size_t>(state));
}

Path usualModelFolder() {
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return qEnvironmentVariable("IMMUNOSLIDE_MODELS", data + "/immunoslide/models").toStdU16String();
}

std::vector<LibraryEntry> listLibrary(const Path& folder) {
    std::vector<LibraryEntry> entries;
    std::error_code missing;
    for (const auto& child : fs::directory_iterator(folder, missing)) {
        const bool hidden = child.path().filename().string().starts_with('.');
        if (!hidden &&
            (fs::exists(child.path() / "model.json", missing) || fs::exists(child.path() / "config.json", missing))) {
            entries.push_back(entryOf(child.path()));
        }
    }
    std::ranges::sort(entries, {}, [](const LibraryEntry& entry) { return std::pair(entry.isEncoder(), entry.name); });
    entries.insert(entries.begin(), entryOf(shippedDetector(), readModelCard(shippedDetector())))->state = Shipped;
    for (const CatalogueEncoder& encoder : encoderCatalogue()) {
        entries.push_back(entryOf(encoder));
    }
    return entries;
}

LibraryEntry libraryEntry(const std::string& source) {
    const std::vector<CatalogueEncoder> catalogue = encoderCatalogue();
    const auto found = std::ranges::find(catalogue, source, &CatalogueEncoder::name);
    LibraryEntry entry =
        found != catalogue.end() ? entryOf(*found) : entryOf(source == "detector" ? shippedDetector() : Path(source));
    if (entry.state == Unusable) {
        throw InputError("{}", entry.facts.front().second);
    }
    return entry;
}

Path importedPlace(const Path& source, const Path& folder) {
    return folder / folderName(source);
}

Json runModelJob(const ModelSpec& spec, const Backend& backend, const Progress& progress) {
    progress.report("Checking", 0);
    if (spec.out.empty()) {
        return {{"name", verify(spec.source, backend, progress)}, {"verified", true}};
    }
    requireFreeFolder(spec.out);
    if (foreignKindOf(spec.source) == ForeignKind::WsinferClassifier) {
        Model model = readWsinferDetector(spec.source, spec.tumorClass);
        try {
            saveModel(spec.out, std::move(model), backend);
        } catch (const InputError& error) {
            throw InputError("{}: this classifier was not imported: {}", spec.source, error.what());
        }
    } else if (fs::is_directory(spec.source)) {
        copyVerified(spec.source, spec.out, backend, progress);
    } else {
        throw InputError("{}: give the folder of a model, a WSInfer classifier or an encoder", spec.source);
    }
    return {{"name", entryOf(spec.out).name}, {"verified", true}, {"folder", spec.out}};
}

}  // namespace immunoslide
