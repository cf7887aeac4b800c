#pragma once

#include <string>

#include "core/study/local_rater.h"

namespace immunoslide {

/// `--as` sets it too.
inline constexpr const char* raterVariable = "IMMUNOSLIDE_RATER";

/// Who a command acts as, which decides what a study withholds from it.
[[nodiscard]] inline std::string actor() {
    return qEnvironmentVariableIsEmpty(raterVariable) ? localRater()
                                                      : qEnvironmentVariable(raterVariable).toStdString();
}

}  // namespace immunoslide
