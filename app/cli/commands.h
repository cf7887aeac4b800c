#pragma once

#include <format>
#include <functional>
#include <map>

#include <CLI/CLI.hpp>
// On Windows it brings in a macro of that name.
#undef near

#include "app/cli/invocation.h"
#include "app/cli/readable.h"
#include "core/table/cell_value.h"

namespace immunoslide {

struct Command {
    std::function<Json(Invocation&)> run;
    std::string (*toText)(const Json&) = readable;
};

/// What to do once each subcommand's arguments are parsed.
using Commands = std::map<const CLI::App*, Command>;

void addSlideCommands(CLI::App& app, Commands& commands);
void addAnalysisCommands(CLI::App& app, Commands& commands);
void addModelCommands(CLI::App& app, Commands& commands);
void addTrainingCommands(CLI::App& app, Commands& commands);
void addAnnotationCommands(CLI::App& app, Commands& commands);
void addStudyCommands(CLI::App& app, Commands& commands);
void addReviewCommands(CLI::App& app, Commands& commands);
void addShapeCommands(CLI::App& app, Commands& commands);
/// After the study commands, which it adds to.
void addStatisticsCommands(CLI::App& app, Commands& commands);

/// The parser alone would read "0,5" as 5, and accept "nan".
inline CLI::Validator decimalBetween(double low, double high) {
    const auto check = [=](const std::string& text) {
        const std::optional<double> value = parseNumber(text);
        const bool good = value && !text.contains(',') && *value >= low && *value <= high;
        return good ? "" : std::format("give a number from {} to {}, with a decimal point if any", low, high);
    };
    return {check, ""};
}

inline CLI::Option* addMppOption(CLI::App& command, std::optional<MicronsPerPixel>& mpp,
                                 const std::string& name = "--mpp",
                                 const std::string& help = "Pixel size in µm, instead of the file's") {
    return command.add_option_function<double>(
                      name, [&mpp](double value) { mpp = MicronsPerPixel{value}; }, help)
        ->check(decimalBetween(0.01, 1000));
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
