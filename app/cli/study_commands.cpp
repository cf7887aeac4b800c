#include "app/cli/cohort_commands.h"
#include "app/cli/commands.h"
#include "app/cli/study_actions.h"

namespace immunoslide {

void addStudyCommands(CLI::App& app, Commands& commands) {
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
    StudyCommands onStudy(*study, commands);
    addImportCommand(onStudy);
    addCohortCommands(onStudy);
    CLI::App* score = add(*study, "score", "Run a model on the slides that it has not done yet", scoreStudy);
    CLI::Option* model =
        score->add_option("--model", request->model, "The model's folder; the shipped detector by default");
    CLI::Option* count = score
                             ->add_flag("--count-cells", request->countCells,
                                        "Score PD-L1 with no model, by counting the cells in Tumor outlines")
                             ->excludes(model);
    score->add_option("--assay", request->assay, "For PD-L1: an assay profile's name or file; SP263 by default");
    score->add_option("--threshold", request->threshold, "The membrane's DAB density from which a cell is positive")
        ->check(decimalBetween(0.001, 3))
        ->needs(count);
    score->add_flag("--grad-cam", request->gradCam, "Also keep AIPCO's Grad-CAM");
    score->add_option("--trial", request->patients.trial, "Only this trial's patients");
    score->add_option("--arm", request->patients.arm, "Only this arm's");
    addChoice<Role>(*score, "--role", request->patients.role, {Role::Train, Role::Cutoff, Role::Test},
                    "Only those with this role");
    commands[score].toText = readableScoring;
    add(*study, "results", "List every stored result", listResults);
    addSignoutCommands(onStudy);
    add(*study, "backup", "Write a consistent copy", backUpStudy)
        ->add_option("-o,--out", request->out, "A new file")
        ->required();
    add(app, "demo", "Write the synthetic demo study, train its models and score it", writeDemo)
        ->add_option("folder", request->out, "Where; an unfinished demo there is resumed")
        ->required();
}

}  // namespace immunoslide
