#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/plot_output.h"
#include "app/cli/statistics_options.h"
#include "app/cli/study_actions.h"
#include "core/analysis/analysis_json.h"
#include "core/analysis/text_tables.h"
#include "core/base/errors.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

/// The JSON or, for people, the tables as `text`.
template <typename Analysed>
Json outputOf(const Analysed& result, const std::string& subject, const Invocation& invocation) {
    if (invocation.json) {
        return toJson(result);
    }
    std::string text = subject + '\n';
    for (const std::string& caution : result.cautions) {
        text += "Caution: " + caution + '\n';
    }
    for (const TextTable& table : textTables(result)) {
        std::vector<std::vector<std::string>> rows{table.header};
        rows.insert(rows.end(), table.rows.begin(), table.rows.end());
        text += std::format("\n{}\n{}", table.title, aligned(rows));
        for (const std::string& note : table.notes) {
            text += "  " + note + '\n';
        }
    }
    text += "\nMethods\n";
    for (const std::string& paragraph : methodsNote(result)) {
        text += paragraph + '\n';
    }
    return {{"text", text}};
}

Json outputOf(const SurvivalResult& result, const Invocation& invocation) {
    return outputOf(result, std::format("{}: {}", result.source, result.selection), invocation);
}

Json agreementOutput(const AgreementResult& result, const PlotRequest& plots, const Invocation& invocation) {
    Json output = outputOf(result, result.source, invocation);
    savePlots(plots, result, output);
    return output;
}

std::string readableStatistics(const Json& output) {
    Json rest = output;
    rest.erase("text");
    return output.at("text").get<std::string>() + readable(rest);
}

void requireNewCsv(const Path& file) {
    if (folded(file.extension().string()) != ".csv" || std::filesystem::exists(file)) {
        throw InputError("{}: the output must be a .csv file that does not exist yet", file.string());
    }
}

void addSurvivalCommand(CLI::App& app, Commands& commands) {
    struct Options {
        Path table;
        Path csv;
        SurvivalColumns columns;
        SurvivalRequest request;
        PlotRequest plots;
    };
    const auto options = std::make_shared<Options>();
    CLI::App* command = app.add_subcommand("survival", "Kaplan-Meier, Cox and response statistics from a table");
    command->add_option("table", options->table, "CSV, TSV or xlsx")->required();
    addColumnOptions(*command, options->columns);
    addSurvivalOptions(*command, options->request);
    command->get_option("--reference")->needs("--group");
    command->add_option("--export", options->csv, "Also write the analysis table to a new CSV file");
    addSurvivalPlotOptions(*command, options->plots);
    const auto run = [options](Invocation& invocation) {
        requireOutputs(options->plots, options->table);
        if (!options->csv.empty()) {
            requireNewCsv(options->csv);
        }
        const auto [table, request] = prepareAnalysis(options->table, options->columns, options->request);
        const SurvivalResult result = analyzeSurvival(table, request);
        if (result.flow.analysed() == 0) {
            const FlowStep& last = result.flow.steps.back();
            throw InputError("{}: no row is left to analyse: {} {}", options->table.string(), last.ids.size(),
                             last.reason);
        }
        Json output = outputOf(result, invocation);
        savePlots(options->plots, result, output);
        if (!options->csv.empty()) {
            writeFile(options->csv, analysisTableCsv(table, request));
            output["file"] = options->csv;
        }
        return output;
    };
    commands[command] = {.run = run, .toText = readableStatistics};
}

void addAgreementCommand(CLI::App& app, Commands& commands) {
    struct Options {
        Path table;
        RatingColumns columns;
        AgreementRequest request;
        PlotRequest plots;
    };
    const auto options = std::make_shared<Options>();
    CLI::App* command = app.add_subcommand("agreement", "Agreement between readers and models, from a table");
    command->add_option("table", options->table, "CSV, TSV or xlsx, with a column for each rater")->required();
    addAgreementOptions(*command, options->request)->required();
    command->add_option("--models", options->columns.models, "Those of the raters that are models")
        ->delimiter(',')
        ->allow_extra_args(false);
    command->add_option("--id", options->columns.id, "The column of case ids, which must differ");
    command->add_option("--sheet", options->columns.sheet, "Of a workbook");
    addAgreementPlotOptions(*command, options->plots);
    const auto run = [options](Invocation& invocation) {
        requireOutputs(options->plots, options->table);
        options->columns.scorers = options->request.scorers;
        const AgreementResult result =
            analyzeAgreement(readRatingTable(options->table, options->columns), options->request);
        return agreementOutput(result, options->plots, invocation);
    };
    commands[command] = {.run = run, .toText = readableStatistics};
}

struct StudyOptions {
    Path study;
    Path out;
    StudyAnalysisOptions analysis;
    AgreementRequest agreement;
    PlotRequest plots;
};

Json studySurvival(const StudyOptions& options, Invocation& invocation) {
    const StudyContents study = readStudy(options.study);
    requireOutputs(options.plots, study);
    const auto [table, request] = prepareAnalysis(study, options.analysis);
    const SurvivalResult result = analyzeSurvival(table, request);
    Json output = outputOf(result, invocation);
    savePlots(options.plots, result, output);
    saveReport(options.plots, study, table, request, options.agreement, output);
    if (invocation.json) {
        const auto role = std::ranges::find(request.filters, variable::role, &Filter::variable);
        output.update(
            {{"endpoint", request.endpoint}, {"role", role == request.filters.end() ? "all" : listed(role->values)}});
    }
    return output;
}

Json studyReport(const StudyOptions& options, Invocation& invocation) {
    Json output = studySurvival(options, invocation);
    if (invocation.json && output["groups"] != Json::array({output["all"]})) {
        output["groups"].push_back(output["all"]);
    }
    return output;
}

Json studyAgreement(const StudyOptions& options, Invocation& invocation) {
    const StudyContents study = readStudy(options.study);
    requireOutputs(options.plots, study);
    return agreementOutput(analyzeAgreement(ratingTableOf(study), options.agreement), options.plots, invocation);
}

Json exportPatients(const StudyOptions& options, Invocation& /*invocation*/) {
    requireNewCsv(options.out);
    StudyAnalysisOptions everyone = options.analysis;
    everyone.role = everyone.role.empty() ? "all" : everyone.role;
    const auto [table, request] = prepareAnalysis(readStudy(options.study), everyone);
    writeFile(options.out, analysisTableCsv(table, request));
    return {{"file", options.out}, {"patients", selectedPatients(table, request)}};
}

void addStudyStatistics(CLI::App& study, Commands& commands) {
    const auto options = std::make_shared<StudyOptions>();
    const auto add = [&](const std::string& name, const std::string& help, auto action) -> CLI::App& {
        CLI::App* command = study.add_subcommand(name, help);
        command->add_option("study", options->study, "The study's file")->required();
        commands[command] = {.run = [options, action](Invocation& invocation) { return action(*options, invocation); },
                             .toText = readableStatistics};
        return *command;
    };
    CLI::App& survival = add("survival", "Survival by AIPCO status, TPS category or any column", studySurvival);
    CLI::App& agreement = add("agreement", "Agreement between the study's readers and TPS models", studyAgreement);
    addAgreementOptions(agreement, options->agreement);
    addAgreementPlotOptions(agreement, options->plots);
    CLI::App& report = add("report", "The study's survival figures, and its report as PDF", studyReport);
    for (CLI::App* command : {&survival, &report}) {
        addStudyAnalysisOptions(*command, options->analysis);
        addSurvivalPlotOptions(*command, options->plots);
    }
    addReportOptions(report, options->plots, options->agreement);
    CLI::App& exporting = add("export", "Write one row for each patient as CSV", exportPatients);
    addStudyAnalysisOptions(exporting, options->analysis);
    exporting.add_option("-o,--out", options->out, "A new CSV file")->required();
    commands[&exporting].toText = readable;
}

}  // namespace

void addStatisticsCommands(CLI::App& app, Commands& commands) {
    addSurvivalCommand(app, commands);
    addAgreementCommand(app, commands);
    addStudyStatistics(*app.get_subcommand("study"), commands);
}

}  // namespace immunoslide
