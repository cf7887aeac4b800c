#include <iostream>

#include "app/cli/application.h"
#include "app/cli/cluster_commands.h"
#include "app/cli/commands.h"
#include "core/aipco/aipco_training.h"
#include "core/report/study_report.h"
#include "core/report/training_report.h"

namespace immunoslide {
namespace {

std::string tableText(const TextTable& table) {
    std::vector<std::vector<std::string>> rows{table.header};
    rows.insert(rows.end(), table.rows.begin(), table.rows.end());
    std::string text = std::format("\n{}\n{}", table.title, aligned(rows));
    for (const std::string& note : table.notes) {
        text += note + '\n';
    }
    return table.rows.empty() ? "" : text;
}

std::string readableCheck(const TrainingCheck& check) {
    std::string text = "Ready to train\n" + tableText(check.counts) + tableText(check.excluded) + '\n';
    for (const std::string& remark : check.remarks) {
        text += remark + '\n';
    }
    for (const auto& [name, estimate] : check.costs) {
        text += std::format("{}: {}\n", name, estimate);
    }
    return text;
}

TrainingReport reportOf(const Json& summary) {
    // Its figures measure their text, even where only its tables are printed.
    Application::startDrawing();
    return trainingReportOf(summary);
}

std::string readableTables(const TrainingReport& report) {
    std::string text;
    for (const TrainingReport::Exhibit& exhibit : report.exhibits) {
        text += exhibit.table ? tableText(*exhibit.table) : "";
    }
    for (const std::string& caution : report.cautions) {
        text += '\n' + caution;
    }
    return text + "\nResearch use only\n";
}

std::string readableTraining(const Json& summary) {
    if (summary.contains("check")) {
        return readableCheck(trainingCheckOf(summary));
    }
    const TrainingReport report = reportOf(summary);
    return std::format("{}, in {}\n{}\n{}", report.title, summary.value("folder", ""), report.verdict,
                       readableTables(report));
}

Json runTraining(const TrainingSpec& spec, const Path& reportFile, Invocation& invocation) {
    if (!reportFile.empty()) {
        requireReportName(reportFile);
        requireWritableFolder(std::filesystem::absolute(reportFile).parent_path());
    }
    if (const std::optional<Json> status = awaitFeatures(spec, invocation)) {
        return *status;
    }
    const auto saveReport = [&](const Json& summary) {
        if (!reportFile.empty()) {
            writeTrainingReport(reportOf(summary), reportFile);
        }
    };
    try {
        Json summary = invocation.run(spec);
        saveReport(summary);
        return summary;
    } catch (const NoUsableModel& outcome) {
        saveReport(outcome.summary());
        clearProgress();
        std::cout << (invocation.json ? "" : readableTables(reportOf(outcome.summary()))) << std::flush;
        throw;
    }
}

void addAipcoOptions(CLI::App& aipco, TrainingSpec& spec) {
    CLI::App* benefit = aipco.add_option_group("What to predict")->require_option(1, 2);
    const CLI::Option* endpoint = addChoice<Endpoint>(
        *benefit, "--endpoint", spec.endpoint,
        {Endpoint::Response, Endpoint::OverallSurvival, Endpoint::ProgressionFreeSurvival}, "What benefit means");
    addChoice<Indication>(*benefit, "--indication", spec.indication, {Indication::Hnscc, Indication::Nsclc},
                          "As in the paper: response at 0.92 µm per pixel, or os at 0.46");
    aipco.callback([&spec, endpoint] {
        if (endpoint->empty() && spec.indication == Indication::Nsclc) {
            spec.endpoint = Endpoint::OverallSurvival;
        }
    });
    aipco.add_option("--threshold-months", spec.thresholdMonths, "Survival beyond this is benefit (18)")
        ->check(decimalBetween(0.1, 600));
    aipco.add_option("--patches-per-slide", spec.patchesPerSlide, "The most that are sampled (1000)")
        ->check(CLI::Range(1, 100000));
    aipco.add_option("--patch-pixels", spec.patchPixels, "The side of a patch (512; 224 for a transformer)")
        ->check(CLI::IsMember({96, 128, 224, 256, 384, 512, 1024}));
    addMppOption(aipco, spec.patchMpp, "--patch-mpp", "The patches' µm per pixel, instead of the indication's")
        ->check(CLI::Range(0.1, 16.0));
    aipco.add_option("--splits", spec.splits, "The models of stage 1 (20)")->check(CLI::Range(1, 100));
    aipco.add_flag("--all-tissue", spec.allTissue, "Use all tissue, not only detected tumour");
    aipco.add_flag("--shuffled-control", spec.shuffledControl,
                   "Also train on shuffled labels, which should find nothing");
}

void addRegionOptions(CLI::App& tps, TrainingSpec& spec) {
    const CLI::Validator network =
        CLI::IsMember({"acgan", "vgg", "vgg-ae", "inception", "inception-ae", "vgg-small"}, CLI::ignore_case);
    tps.add_option("--network", spec.network, "The network that the model is made of")->transform(network);
    tps.add_option("--compare", spec.compare, "Further networks to train alike and compare, separated by commas")
        ->delimiter(',')
        ->transform(network);
    tps.add_option("--start-from", spec.startFrom, "A region model to go on training");
    tps.add_option("--minutes", spec.minutes, "Train for this long; the same seed then gives no identical model")
        ->check(decimalBetween(0.01, 100000))
        ->excludes("--steps");
}

void addInputOptions(CLI::App& command, Method method, TrainingSpec& spec) {
    CLI::Option* mpp = addMppOption(command, spec.mpp);
    if (method != Method::Tumor) {
        command.add_option("--slides", spec.input, "The table of slides")->required();
        return;
    }
    CLI::App* source = command.add_option_group("What to learn from")->require_option(1);
    source->add_option("--patches", spec.input, "Holds the folders tumor and other")->needs(mpp);
    source->add_option("--slides", spec.input, "A table of slides and their outlines");
}

}  // namespace

void addTrainingCommands(CLI::App& app, Commands& commands) {
    const auto spec = std::make_shared<TrainingSpec>();
    const auto report = std::make_shared<Path>();
    CLI::App* train = app.add_subcommand("train", "Train a model")->require_subcommand(1);
    const auto add = [&](Method method, const std::string& help) {
        CLI::App* command = train->add_subcommand(std::string(nameOf(method)), help);
        addInputOptions(*command, method, *spec);
        command->add_option("--out", spec->out, "A new folder for the model")->required();
        command->add_flag("--check", spec->checkOnly, "Train nothing: count the patients, and estimate time and disk");
        command->add_option("--report", *report, "A PDF for the results, with their figures")->excludes("--check");
        addChoice<Preset>(*command, "--preset", spec->preset, {Preset::Default, Preset::Paper, Preset::Quick},
                          "The settings to start from");
        command->add_option("--seed", spec->seed, "The same seed gives the same model on one machine");
        command->add_option("--name", spec->name, "Shown with its results; the folder's name by default");
        command->add_option("--trained-on", spec->trainedOn, "The tissues that it learns from, in words");
        if (method != Method::Tps) {
            command->add_option(
                "--encoder", spec->encoder,
                "A name such as timm/resnet18.a1_in1k, \"detector\", or the folder of a model or an encoder");
            command->add_option("--views", spec->views, "Flips and turns of each training patch")
                ->check(CLI::Range(1, method == Method::Tumor ? 25 : 8));
        }
        if (method != Method::Aipco) {
            command->add_option("--steps", spec->steps, "Training steps; epochs for the paper's detector")
                ->check(CLI::Range(1, 10000000));
        }
        commands[command].toText = readableTraining;
        commands[command].run = [spec, report, method](Invocation& invocation) {
            spec->method = method;
            return runTraining(*spec, *report, invocation);
        };
        return command;
    };
    add(Method::Tumor, "Train a tumour detector on patches or outlines");
    addAipcoOptions(*add(Method::Aipco, "Train an AIPCO model and set its cut-off"), *spec);
    addRegionOptions(*add(Method::Tps, "Train a PD-L1 region network on outlines"), *spec);
}

}  // namespace immunoslide
