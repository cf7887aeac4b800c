#include <cstdlib>
#include <iostream>

#include <QCoreApplication>
#ifndef _WIN32
#include <unistd.h>
#endif

#include "app/cli/acting_rater.h"
#include "app/cli/application.h"
#include "app/cli/cluster_commands.h"
#include "app/cli/commands.h"
#include "core/aipco/aipco_training.h"
#include "core/jobs/worker.h"

namespace immunoslide {
namespace {

constexpr int exitBadInput = 1;
constexpr int exitWrongUsage = 2;

void addCommonOptions(CLI::App& app, Invocation& invocation) {
    using enum BackendOptions::Device;
    BackendOptions& options = invocation.backendOptions;
    app.set_version_flag("--version", IMMUNOSLIDE_VERSION);
    app.add_flag("--json", invocation.json, "Print one JSON object");
    app.add_option_function<std::string>(
           "--device",
           [&](const std::string& name) { options.device = name == "auto"  ? Best
                                                           : name == "cpu" ? Cpu
                                                                           : Cuda; },
           "Where networks run; auto is CUDA when present")
        ->check(CLI::IsMember({"auto", "cpu", "cuda"}));
    app.add_flag("--fp32", options.fullPrecision, "Never use reduced precision");
    app.add_option_function<std::string>(
           "--as", [](const std::string& name) { qputenv(raterVariable, name); },
           "Your name in a study; by default the one in Preferences, or else your login name")
        ->check([](const std::string& name) { return name.empty() ? "give a name" : ""; });
    app.fallthrough()->require_subcommand(1);
    app.failure_message(CLI::FailureMessage::help);
    app.footer("Every command takes --json, --device, --fp32 and --as.");
}

void addWorkerCommand(CLI::App& app, Commands& commands) {
    const auto niceness = std::make_shared<int>(0);
    CLI::App* worker = app.add_subcommand("worker", "Run the application's jobs")->group("");
    worker->add_option("--nice", *niceness);
    commands[worker].run = [niceness](Invocation& invocation) {
#ifndef _WIN32
        [[maybe_unused]] const int lowered = nice(*niceness);
#endif
        serveJobs(std::cin, std::cout, invocation.backend(), invocation.gpus());
        return Json::object();
    };
}

int runCommand(const Command& command, Invocation& invocation) try {
    const Json output = command.run(invocation);
    clearProgress();
    const auto toText = output.contains(clusterJobKey) ? readable : command.toText;
    std::cout << (invocation.json ? dumped(output, 2) + '\n' : toText(output)) << std::flush;
    return invocation.partlyFailed || !std::cout ? exitBadInput : 0;
} catch (const std::exception& error) {
    clearProgress();
    std::cerr << "Error: " << error.what() << '\n';
    if (invocation.json) {
        const auto* outcome = dynamic_cast<const NoUsableModel*>(&error);
        Json output = outcome != nullptr ? outcome->summary() : Json::object();
        output["error"] = error.what();
        std::cout << dumped(output, 2) << '\n';
    }
    return exitBadInput;
}

int runProgram(int argc, char** argv) {
    const Application application(argc, argv);
    // As the desktop application, whose settings hold the rater's name.
    QCoreApplication::setOrganizationName(QStringLiteral("ImmunoSlide"));
    QCoreApplication::setApplicationName(QCoreApplication::organizationName());

    CLI::App app("ImmunoSlide: tumour, AIPCO and PD-L1 analysis of whole slides. Research use only.",
                 "immunoslide-cli");
    Invocation invocation;
    Commands commands;
    addCommonOptions(app, invocation);
    for (const auto add :
         {addSlideCommands, addAnalysisCommands, addTrainingCommands, addModelCommands, addAnnotationCommands,
          addStudyCommands, addStatisticsCommands, addReviewCommands, addShapeCommands, addWorkerCommand}) {
        add(app, commands);
    }
    addClusterCommands(app, commands, invocation);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : exitWrongUsage;
    }
    const CLI::App* chosen = &app;
    while (!commands.contains(chosen)) {
        chosen = chosen->get_subcommands().front();
    }
    return runCommand(commands.at(chosen), invocation);
}

}  // namespace
}  // namespace immunoslide

int main(int argc, char** argv) {
    const int status = immunoslide::runProgram(argc, argv);
#ifdef __SANITIZE_ADDRESS__
    // Leaks are looked for on the ordinary way out.
    return status;
#else
    // That way takes a tenth of a second, in which LibTorch deregisters its operators one by one.
    std::cout.flush();
    std::_Exit(status);
#endif
}
