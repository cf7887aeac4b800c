#pragma once

// Internal to this folder.

#include "core/report/canvas.h"
#include "core/report/case_report.h"
#include "core/tps/tps_scorer.h"

namespace immunoslide {

/// The scored map over the slide in grey, with the fragments' numbers, the corrected regions, a legend and a scale.
/// Returns where it ends, which for a wide specimen is above the bottom of `box`.
double paintCaseMap(const FigureCanvas& canvas, const QRectF& box, const CaseReport& report, const TpsScore& score,
                    const Corrections& corrections);

}  // namespace immunoslide
