#pragma once

#include <functional>
#include <map>

#include <CLI/CLI.hpp>

#include "app/cli/invocation.h"
#include "app/cli/readable.h"

namespace immunoslide {

struct Command {
    std::function<Json(Invocation&)> run;
    std::string (*toText)(const Json&) = readable;
};

/// What to do once each subcommand's arguments are parsed.
using Commands = std::map<const CLI::App*, Command>;

void addSlideCommands(CLI::App& app, Commands& commands);
void addAnalysisCommands(CLI::App& app, Commands& commands);
void addTrainingCommands(CLI::App& app, Commands& commands);
void addStudyCommands(CLI::App& app, Commands& commands);

inline CLI::Option* addMppOption(CLI::App& command, std::optional<MicronsPerPixel>& mpp,
                                 const std::string& name = "--mpp",
                                 const std::string& help = "Pixel size in µm, instead of the file's") {
    return command.add_option_function<double>(
        name,
        [&mpp, name](double value) {
            if (!(value >= 0.01 && value <= 1000)) {
                throw CLI::ValidationError(name, "a pixel size is from 0.01 to 1000 µm");
            }
            mpp = MicronsPerPixel{value};
        },
        help);
}

/// An option that takes the name of one of `choices`.
template <typename Enum, typename Target>
CLI::Option* addChoice(CLI::App& command, const std::string& name, Target& target, const std::vector<Enum>& choices,
                       const std::string& help) {
    std::map<std::string, Enum> named;
    for (const Enum choice : choices) {
        named.emplace(nameOf(choice), choice);
    }
    return command
        .add_option_function<std::string>(
            name, [&target, named](const std::string& text) { target = named.at(text); }, help)
        ->transform(CLI::IsMember(named, CLI::ignore_case));
}

}  // namespace immunoslide
