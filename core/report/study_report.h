#pragma once

#include <optional>

#include "core/analysis/agreement.h"
#include "core/base/files.h"
#include "core/report/curves_plot.h"

namespace immunoslide {

struct ReportRequest {
    /// Its endpoint comes first, and the other follows if the study has it.
    SurvivalRequest survival;
    CurveOptions curves;
    /// Nothing leaves agreement out, as does a study with fewer than two scorers.
    std::optional<AgreementRequest> agreement = AgreementRequest();
};

/// Throws InputError unless the name ends in .pdf.
void requireReportName(const Path& file);

/// Every figure and table, and the methods, as a PDF on A4. It appears whole, and replaces any file that is there.
/// `table` is that of `study`. Needs a QGuiApplication. Returns the number of pages. Throws InputError.
int writeStudyReport(const StudyContents& study, const AnalysisTable& table, const ReportRequest& request,
                     const Path& file);

}  // namespace immunoslide
