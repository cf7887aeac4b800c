#include "app/cli/commands.h"

namespace immunoslide {
namespace {

void addAipcoOptions(CLI::App& aipco, TrainingSpec& spec) {
    addChoice<Endpoint>(aipco, "--endpoint", spec.endpoint,
                        {Endpoint::Response, Endpoint::OverallSurvival, Endpoint::ProgressionFreeSurvival},
                        "What benefit means")
        ->required();
    aipco.add_option("--threshold-months", spec.thresholdMonths, "Survival beyond this is benefit (18)")
        ->check(decimalBetween(0.1, 600));
    aipco.add_option("--patches-per-slide", spec.patchesPerSlide, "The most that are sampled (1000)")
        ->check(CLI::Range(1, 100000));
    aipco.add_option("--patch-pixels", spec.patchPixels, "The side of a patch (512; 224 for a transformer)")
        ->check(CLI::IsMember({96, 128, 224, 256, 384, 512, 1024}));
    addMppOption(aipco, spec.patchMpp, "--patch-mpp", "The patches' µm per pixel (0.92 for response, else 0.46)")
        ->check(CLI::Range(0.1, 16.0));
    aipco.add_option("--splits", spec.splits, "The models of stage 1 (20)")->check(CLI::Range(1, 100));
    aipco.add_option("--views", spec.views, "Flips and turns of each training patch")->check(CLI::Range(1, 8));
    aipco.add_flag("--all-tissue", spec.allTissue, "Use all tissue, not only detected tumour");
}

}  // namespace

void addTrainingCommands(CLI::App& app, Commands& commands) {
    const auto spec = std::make_shared<TrainingSpec>();
    CLI::App* train = app.add_subcommand("train", "Train a model")->require_subcommand(1);
    const auto add = [&](Method method, const std::string& help) {
        CLI::App* command = train->add_subcommand(std::string(nameOf(method)), help);
        const bool fromPatches = method == Method::Tumor;
        command
            ->add_option(fromPatches ? "--patches" : "--slides", spec->input,
                         fromPatches ? "Holds the folders tumor and other" : "The table of slides")
            ->required();
        command->add_option("--out", spec->out, "A new folder for the model")->required();
        addMppOption(*command, spec->mpp)->required(fromPatches);
        addChoice<Preset>(*command, "--preset", spec->preset, {Preset::Default, Preset::Paper},
                          "The settings to start from");
        command->add_option("--seed", spec->seed, "The same seed gives the same model on one machine");
        command->add_option("--name", spec->name, "Shown with its results; the folder's name by default");
        command->add_option("--trained-on", spec->trainedOn, "The tissues that it learns from, in words");
        if (method != Method::Tps) {
            command->add_option(
                "--encoder", spec->encoder,
                "A name such as timm/resnet18.a1_in1k, \"detector\", or the folder of a model or an encoder");
        }
        if (method != Method::Aipco) {
            command->add_option("--steps", spec->steps, "Training steps")->check(CLI::Range(1, 10000000));
        }
        commands[command].run = [spec, method](Invocation& invocation) {
            spec->method = method;
            return invocation.run(*spec);
        };
        return command;
    };
    add(Method::Tumor, "Train a tumour detector on patches");
    addAipcoOptions(*add(Method::Aipco, "Train an AIPCO model and set its cut-off"), *spec);
    add(Method::Tps, "Train a PD-L1 region network on outlines")
        ->add_option("--network", spec->network, "vgg, or the narrower vgg-small")
        ->check(CLI::IsMember({"vgg", "vgg-small"}));
}

}  // namespace immunoslide
