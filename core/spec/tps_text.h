#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/spec/result.h"

namespace immunoslide {

/// The result's own or, for one that names none, SP263 as it was read then.
[[nodiscard]] Assay assayOf(const Result& result);

/// Whole percent where that can be, and never across one of the cut-offs from the true value.
[[nodiscard]] std::string formatTps(Percent tps, std::span<const double> cutoffs);

/// Where a score stands at one cut-off.
struct CutoffCall {
    double cutoff = 0;
    /// The unrounded score is at or above it.
    bool reached = false;
    /// Within 5 points. For a low cut-off, between half and twice of it.
    bool near = false;

    /// "≥25%" or "<25%".
    [[nodiscard]] std::string text() const;
};

[[nodiscard]] std::vector<CutoffCall> cutoffCalls(Percent tps, std::span<const double> cutoffs);

/// "<1%", "1% to <25%" or "≥50%".
[[nodiscard]] std::string tpsCategory(Percent tps, std::span<const double> cutoffs);

/// "Cell count" or "Region network (by area)".
[[nodiscard]] std::string_view tpsMethodTitle(const Result& result);

}  // namespace immunoslide
