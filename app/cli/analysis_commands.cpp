#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "app/cli/cluster_commands.h"
#include "app/cli/commands.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/demo/synthesis.h"
#include "core/model/model_card.h"
#include "core/tumor/detector_training.h"

namespace immunoslide {
namespace {

struct AnalysisOptions {
    AnalysisSpec spec;
    std::vector<Path> slides;
    std::optional<MicronsPerPixel> mpp;
    Path patches;
};

/// The annotation file in `folder` that has the slide's name. If there is none, one that will be reported as missing.
Path regionsFor(const Path& slide, const Path& folder) {
    const std::array names{folded(slide.stem().string()), folded(slide.filename().string())};
    constexpr std::array<std::string_view, 4> extensions{".geojson", ".json", ".xml", ".ndpa"};
    std::vector<std::string> found;
    for (const Path& file : std::filesystem::directory_iterator(folder)) {
        if (std::ranges::contains(names, folded(file.stem().string())) &&
            std::ranges::contains(extensions, folded(file.extension().string()))) {
            found.push_back(file.filename().string());
        }
    }
    if (found.size() > 1) {
        throw InputError("{}: {} each have the name of {}; keep one", folder.string(), listed(found), slide.string());
    }
    return folder / (found.empty() ? slide.stem().string() + ".geojson" : found.front());
}

AnalysisSpec specOf(const AnalysisOptions& request, Method method) {
    AnalysisSpec spec = request.spec;
    spec.method = method;
    const Path folder = std::filesystem::is_directory(spec.regions) ? std::exchange(spec.regions, {}) : Path();
    std::map<Path, Path> owners;
    for (const Path& slide : request.slides) {
        const Path regions = folder.empty() ? Path() : regionsFor(slide, folder);
        if (const Path& owner = owners.emplace(regions, slide).first->second; !regions.empty() && owner != slide) {
            throw InputError("{} and {} have one name, so {} cannot be told to be either's; score them one at a time",
                             owner.string(), slide.string(), regions.string());
        }
        spec.slides.push_back({.path = slide, .mpp = request.mpp, .regions = regions});
    }
    return spec;
}

void addBiopsiesCommand(CLI::App& app, Commands& commands) {
    const auto request = std::make_shared<SynthesisSpec>(SynthesisSpec{.patients = 10});
    CLI::App* command = app.add_subcommand("biopsies", "Write synthetic PD-L1 biopsies with known outlines and TPS");
    command->add_option("folder", request->folder, "A new or empty folder")->required();
    command->add_option("--count", request->patients, "How many; 10 by default")->check(CLI::Range(1, 1000));
    command->add_option("--seed", request->seed, "No two seeds share a biopsy");
    commands[command].run = [request](Invocation&) -> Json {
        const Path& folder = request->folder;
        synthesizeBiopsies(folder, request->patients, request->seed, Invocation::progress());
        return {{"biopsies", request->patients},
                {"truth", folder / demoTruthTable},
                {"training_table", folder / demoTpsTable},
                {"tumor_outlines", folder / "tumor"},
                {"notice", "Synthetic data. Research use only"}};
    };
}

}  // namespace

void addAnalysisCommands(CLI::App& app, Commands& commands) {
    const auto request = std::make_shared<AnalysisOptions>();
    AnalysisSpec& spec = request->spec;
    const auto add = [&](Method method, const std::string& help) {
        CLI::App* command = app.add_subcommand(std::string(nameOf(method)), help);
        command->add_option("slides", request->slides, "Whole slides or plain images")->required();
        command->add_option("--model", spec.model, "The model's folder")->required(method == Method::Aipco);
        command->add_option("--out", spec.out, "Gets a folder for each slide")->required();
        command->add_option(
            "--regions", spec.regions,
            std::format("An annotation file, or a folder with one named after each slide. {}",
                        method == Method::Tps ? "Only Tumor is scored, and never Control or Exclude. Without --model, "
                                                "the cells inside Tumor are counted"
                                              : "Only Tumor outlines count as tumour, and Exclude is left out"));
        addMppOption(*command, request->mpp);
        commands[command].toText = readableAnalysis;
        commands[command].run = [request, method](Invocation& invocation) {
            const AnalysisSpec job = specOf(*request, method);
            return invocation.cluster.folder.empty() ? invocation.run(job) : analyzeOnCluster(job, nullptr, invocation);
        };
        return command;
    };
    add(Method::Tumor, "Find tumour on H&E slides");
    CLI::App* aipco = add(Method::Aipco, "Score H&E slides for likely benefit from immunotherapy");
    aipco->add_flag("--grad-cam", spec.gradCam, "Also map what speaks for and against benefit");
    aipco->add_flag("--all-tissue", spec.allTissue, "Score all tissue, not only detected tumour");
    aipco->add_option("--seed", spec.seed, "For the sample of patches");
    CLI::App* tps = add(Method::Tps, "Give the PD-L1 tumour proportion score, by a model or by counting cells");
    tps->add_option("--assay", spec.assay, "An assay's name or profile file; SP263 by default");
    tps->add_option("--threshold", spec.threshold, "The membrane's DAB optical density from which a cell is positive")
        ->excludes("--model");

    CLI::App* evaluate = app.add_subcommand("evaluate", "Measure a model on labelled data")
                             ->require_subcommand(1)
                             ->add_subcommand("tumor", "Measure a detector on patches");
    evaluate->add_option("--patches", request->patches, "Holds the folders tumor and other")->required();
    evaluate->add_option("--model", spec.model, "The detector's folder");
    addMppOption(*evaluate, request->mpp, "--mpp", "The patches' pixel size in µm")->required();
    commands[evaluate].run = [request](Invocation& invocation) {
        const Path model = request->spec.model.empty() ? shippedDetector() : request->spec.model;
        Json output =
            evaluateDetector(model, request->patches, *request->mpp, invocation.backend(), Invocation::progress());
        if (!invocation.json) {
            output.erase("scores");
        }
        return output;
    };
    addBiopsiesCommand(app, commands);
}

}  // namespace immunoslide
