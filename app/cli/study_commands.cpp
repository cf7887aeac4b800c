#include "app/cli/commands.h"
#include "app/cli/study_actions.h"
#include "app/cli/survival_output.h"

namespace immunoslide {
namespace {

void addSurvivalCommand(CLI::App& app, Commands& commands) {
    struct Request {
        Path table;
        SurvivalColumns columns;
        std::string reference;
    };
    const auto request = std::make_shared<Request>();
    CLI::App* survival =
        app.add_subcommand("survival", "Kaplan-Meier medians, log-rank and hazard ratios from a table");
    survival->add_option("table", request->table, "CSV or TSV")->required();
    survival->add_option("--time", request->columns.time, "The column of follow-up times")->required();
    CLI::Option* group = survival->add_option("--group", request->columns.group, "The column to compare by");
    survival->add_option("--reference", request->reference, "The group that hazard ratios are against")->needs(group);
    CLI::App* status = survival->add_option_group("status", "Which value means what")->require_option(1);
    for (const bool censored : {false, true}) {
        const std::string name = censored ? "--censored" : "--event";
        status->add_option_function<std::string>(
            name,
            [request, name, censored](const std::string& text) {
                const std::size_t equals = text.find('=');
                if (equals == std::string::npos) {
                    throw CLI::ValidationError(name, "write it as COLUMN=VALUE");
                }
                request->columns.status = text.substr(0, equals);
                request->columns.value = text.substr(equals + 1);
                request->columns.valueMeansCensored = censored;
            },
            "COLUMN=VALUE");
    }
    commands[survival].run = [request](Invocation&) {
        return survivalOutput(readSurvivalTable(request->table, request->columns), request->reference);
    };
}

void addCohortOptions(CLI::App& command, StudyRequest& request) {
    command.add_option("--model", request.model, "The AIPCO model's folder; the study's newest by default");
    command.add_option("--role", request.role, "Which patients")
        ->check(CLI::IsMember({"train", "cutoff", "test", "all"}));
    command.add_option("--arm", request.query.arm, "Only this arm");
    addChoice<Endpoint>(command, "--endpoint", request.query.endpoint,
                        {Endpoint::OverallSurvival, Endpoint::ProgressionFreeSurvival}, "os by default");
}

}  // namespace

void addStudyCommands(CLI::App& app, Commands& commands) {
    addSurvivalCommand(app, commands);
    const auto request = std::make_shared<StudyRequest>();
    CLI::App* study = app.add_subcommand("study", "Work with a study file")->require_subcommand(1);
    const auto add = [&](CLI::App& parent, const std::string& name, const std::string& help, auto action) {
        CLI::App* command = parent.add_subcommand(name, help);
        if (&parent == study) {
            command->add_option("study", request->study, "The study's file")->required();
        }
        commands[command].run = [request, action](Invocation& invocation) { return action(*request, invocation); };
        return command;
    };
    add(*study, "create", "Start an empty study", createStudy)->add_option("--title", request->title, "Its title");
    add(*study, "import", "Add the patients and slides of a cohort table", importCohort)
        ->add_option("table", request->table, "CSV or TSV")
        ->required();
    CLI::App* score = add(*study, "score", "Run a model on the slides that it has not done yet", scoreStudy);
    score->add_option("--model", request->model, "The model's folder; the shipped detector by default");
    score->add_flag("--grad-cam", request->gradCam, "Also keep AIPCO's Grad-CAM");
    commands[score].toText = readableAnalysis;
    add(*study, "results", "List every stored result", listResults);
    addCohortOptions(*add(*study, "report", "Compare survival of AIPCO+ and AIPCO-", reportSurvival), *request);
    CLI::App* exporting = add(*study, "export", "Write one row for each patient as CSV", exportPatients);
    addCohortOptions(*exporting, *request);
    exporting->add_option("-o,--out", request->out, "A new CSV file")->required();
    add(*study, "backup", "Write a consistent copy", backUpStudy)
        ->add_option("-o,--out", request->out, "A new file")
        ->required();
    add(*study, "check", "Check the file, and that its slides and models are in place", checkStudy);
    add(app, "demo", "Write the synthetic demo study, train its models and score it", writeDemo)
        ->add_option("folder", request->out, "Where; an unfinished demo there is resumed")
        ->required();
}

}  // namespace immunoslide
