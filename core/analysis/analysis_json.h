#pragma once

#include "core/analysis/agreement.h"
#include "core/analysis/survival_analysis.h"
#include "core/spec/json.h"

namespace immunoslide {

/// With the keys that docs/statistics.md lists. What is not estimable is null.
[[nodiscard]] Json toJson(const SurvivalResult& result);
[[nodiscard]] Json toJson(const AgreementResult& result);

}  // namespace immunoslide
