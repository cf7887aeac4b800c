#pragma once

#include <string>
#include <vector>

#include <CLI/CLI.hpp>

#include "core/analysis/agreement.h"
#include "core/analysis/survival_analysis.h"
#include "core/spec/json.h"

namespace immunoslide {

struct PlotRequest {
    struct Target {
        /// A figure's name.
        std::string kind;
        Path file;
    };

    std::vector<Target> targets;
    bool noBands = false;
    bool noAllPatients = false;
    /// Which comparison the agreement plots show.
    std::string reference;
    std::string other;
    /// The study report's file, or empty.
    Path report;
};

// The requests must outlive the parse.
void addSurvivalPlotOptions(CLI::App& command, PlotRequest& request);
void addAgreementPlotOptions(CLI::App& command, PlotRequest& request);
void addReportOptions(CLI::App& command, PlotRequest& request, AgreementRequest& agreement);

// Before any work, these throw InputError for a name that is not of its format, or that is an input's.
void requireOutputs(const PlotRequest& request, const Path& input);
void requireOutputs(const PlotRequest& request, const StudyContents& input);

// These name what they wrote in `output`. They start Qt's drawing only if there is something to draw.
void savePlots(const PlotRequest& request, const SurvivalResult& result, Json& output);
void savePlots(const PlotRequest& request, const AgreementResult& result, Json& output);
void saveReport(const PlotRequest& request, const StudyContents& study, const AnalysisTable& table,
                const SurvivalRequest& survival, const AgreementRequest& agreement, Json& output);

}  // namespace immunoslide
