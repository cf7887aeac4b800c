#include "app/cli/commands.h"
#include "core/demo/synthesis.h"
#include "core/model/model_card.h"
#include "core/tumor/detector_training.h"

namespace immunoslide {
namespace {

struct Request {
    AnalysisSpec spec;
    std::vector<Path> slides;
    std::optional<MicronsPerPixel> mpp;
    Path patches;
};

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
    const auto request = std::make_shared<Request>();
    AnalysisSpec& spec = request->spec;
    const auto add = [&](Method method, const std::string& help) {
        CLI::App* command = app.add_subcommand(std::string(nameOf(method)), help);
        command->add_option("slides", request->slides, "Whole slides or plain images")->required();
        command->add_option("--model", spec.model, "The model's folder")->required(method == Method::Aipco);
        command->add_option("--out", spec.out, "Gets a folder for each slide")->required();
        addMppOption(*command, request->mpp);
        commands[command].toText = readableAnalysis;
        commands[command].run = [request, method](Invocation& invocation) {
            request->spec.method = method;
            for (const Path& slide : request->slides) {
                request->spec.slides.push_back({.path = slide, .mpp = request->mpp});
            }
            return invocation.run(request->spec);
        };
        return command;
    };
    add(Method::Tumor, "Find tumour on H&E slides");
    CLI::App* aipco = add(Method::Aipco, "Score H&E slides for likely benefit from immunotherapy");
    aipco->add_flag("--grad-cam", spec.gradCam, "Also map what speaks for and against benefit");
    aipco->add_flag("--all-tissue", spec.allTissue, "Score all tissue, not only detected tumour");
    aipco->add_option("--seed", spec.seed, "For the sample of patches");
    add(Method::Tps, "Map PD-L1 regions and give the tumour proportion score")
        ->add_option("--regions", spec.regions, "An annotation file with Tumor, Control or Exclude outlines");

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
