#pragma once

#include <string>

#include <CLI/CLI.hpp>

#include "core/analysis/agreement.h"
#include "core/analysis/survival_request.h"
#include "core/analysis/table_files.h"

namespace immunoslide {

/// The options that a table and a study share. `request` must outlive the parse. An interaction's treatment is left
/// without a name unless the user gave one.
void addSurvivalOptions(CLI::App& command, SurvivalRequest& request);
void addColumnOptions(CLI::App& command, SurvivalColumns& columns);
/// Returns --raters.
CLI::Option* addAgreementOptions(CLI::App& command, AgreementRequest& request);

struct StudyAnalysisOptions {
    Path model;
    Path tpsModel;
    /// Empty means the test patients if there are any, else all.
    std::string role;
    bool ungrouped = false;
    SurvivalRequest request;
};

void addStudyAnalysisOptions(CLI::App& command, StudyAnalysisOptions& options);

struct PreparedAnalysis {
    AnalysisTable table;
    SurvivalRequest request;
};

// These fill in the defaults, and throw InputError if no patient is selected.
[[nodiscard]] PreparedAnalysis prepareAnalysis(const StudyContents& contents, const StudyAnalysisOptions& options);
[[nodiscard]] PreparedAnalysis prepareAnalysis(const Path& table, const SurvivalColumns& columns,
                                               SurvivalRequest request);

}  // namespace immunoslide
