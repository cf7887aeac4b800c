#pragma once

#include <functional>
#include <string>

#include "app/cli/commands.h"
#include "core/study/study.h"

namespace immunoslide {

/// Adds subcommands to `study`, each with the study's file as its first argument.
class StudyCommands {
public:
    StudyCommands(CLI::App& study, Commands& commands) : study_(study), commands_(commands) {}

    CLI::App* add(const std::string& name, const std::string& help, std::function<Json(Study&, Invocation&)> action);

private:
    CLI::App& study_;
    Commands& commands_;
};

void addImportCommand(StudyCommands& study);
/// Those that arrange, list and check a study's patients and slides.
void addCohortCommands(StudyCommands& study);
/// Those that show, correct, sign and report a slide's TPS.
void addSignoutCommands(StudyCommands& study);

}  // namespace immunoslide
