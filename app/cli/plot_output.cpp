#include "app/cli/plot_output.h"

#include <algorithm>
#include <set>

#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/report/figure_file.h"
#include "core/report/figures.h"
#include "core/report/study_report.h"

namespace immunoslide {
namespace {

/// The first of `kinds` is the default.
CLI::Option* addPlotOption(CLI::App& command, PlotRequest& request, const std::vector<std::string>& kinds) {
    const auto take = [&request, kinds](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            // An '=' after anything but a plain word is part of the file's name.
            const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-");
            const bool named = end != std::string::npos && text[end] == '=';
            request.targets.push_back({named ? text.substr(0, end) : kinds.front(), text.substr(named ? end + 1 : 0)});
            if (!std::ranges::contains(kinds, request.targets.back().kind)) {
                throw CLI::ValidationError("--plot", "the kinds are " + listed(kinds));
            }
        }
    };
    return command
        .add_option_function<std::vector<std::string>>(
            "--plot", take, "Save a plot as .svg, .pdf or .png; may be repeated. KIND is one of " + listed(kinds))
        ->type_name("[KIND=]FILE")
        ->allow_extra_args(false);
}

CurveOptions curveOptions(const PlotRequest& request) {
    return {.bands = !request.noBands, .allPatients = !request.noAllPatients};
}

template <typename Input>
void requireNames(const PlotRequest& request, const Input& input) {
    std::vector<Path> files;
    for (const PlotRequest::Target& target : request.targets) {
        requireFigureName(files.emplace_back(target.file));
    }
    if (!request.report.empty()) {
        requireReportName(files.emplace_back(request.report));
    }
    std::set<Path> taken;
    for (const Path& file : files) {
        requireOtherThan(input, file);
        if (!taken.insert(std::filesystem::absolute(file).lexically_normal()).second) {
            throw InputError("{}: two outputs have this name", file.string());
        }
    }
}

void save(const PlotRequest& request, const std::vector<Figure>& figures, Json& output) {
    std::vector<std::string> names(figures.size());
    std::ranges::transform(figures, names.begin(), &Figure::name);
    for (const auto& [kind, file] : request.targets) {
        if (findFigure(figures, kind) == nullptr) {
            throw InputError("{}: this analysis has nothing for a {} plot; it has {}", file.string(), kind,
                             listed(names));
        }
    }
    for (const auto& [kind, file] : request.targets) {
        saveFigure(*findFigure(figures, kind), file);
        output["plots"].push_back({{"kind", kind}, {"file", file}});
    }
}

}  // namespace

void addSurvivalPlotOptions(CLI::App& command, PlotRequest& request) {
    addPlotOption(
        command, request,
        {"curves", "forest", "response", "table1", "violin-pdl1", "scatter-pdl1", "violin-tps", "scatter-tps", "flow"});
    command.add_flag("--no-bands", request.noBands, "Draw the curves without their 95% bands");
    command.add_flag("--no-all-curve", request.noAllPatients, "Leave out the curve of all patients");
}

void addAgreementPlotOptions(CLI::App& command, PlotRequest& request) {
    CLI::Option* plot = addPlotOption(command, request, {"scatter", "bland-altman", "measures", "variability", "flow"});
    command.add_option("--plot-rater", request.other, "Whose scores are plotted; the last rater's by default")
        ->needs(plot);
    command.add_option("--plot-against", request.reference, "An earlier rater; the median of the others by default")
        ->needs(plot);
}

void addReportOptions(CLI::App& command, PlotRequest& request, AgreementRequest& agreement) {
    CLI::Option* out = command.add_option("-o,--out", request.report, "Write the whole report to this PDF file");
    command.add_option("--raters", agreement.scorers, "A,B,...: whose agreement it reports; everyone's by default")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->needs(out);
    command.add_option("--agreement-cutoff", agreement.cutoff, "In percent; 25 by default")
        ->check(decimalBetween(0, 100))
        ->needs(out);
}

void requireOutputs(const PlotRequest& request, const Path& input) {
    requireNames(request, input);
}

void requireOutputs(const PlotRequest& request, const StudyContents& input) {
    requireNames(request, input);
}

void savePlots(const PlotRequest& request, const SurvivalResult& result, Json& output) {
    if (!request.targets.empty()) {
        Application::startDrawing();
        save(request, figuresOf(std::make_shared<const SurvivalResult>(result), curveOptions(request)), output);
    }
}

void savePlots(const PlotRequest& request, const AgreementResult& result, Json& output) {
    if (!request.targets.empty()) {
        Application::startDrawing();
        const auto shared = std::make_shared<const AgreementResult>(result);
        save(request, figuresOf(shared, findComparison(*shared, request.reference, request.other)), output);
    }
}

void saveReport(const PlotRequest& request, const StudyContents& study, const AnalysisTable& table,
                const SurvivalRequest& survival, const AgreementRequest& agreement, Json& output) {
    if (!request.report.empty()) {
        Application::startDrawing();
        output["pages"] = writeStudyReport(
            study, table, {.survival = survival, .curves = curveOptions(request), .agreement = agreement},
            request.report);
        output["file"] = request.report;
    }
}

}  // namespace immunoslide
