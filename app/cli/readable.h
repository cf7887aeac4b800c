#pragma once

#include <string>

#include "core/spec/json.h"

namespace immunoslide {

/// A command's output for people: one line for each value, and lists of records as tables.
[[nodiscard]] std::string readable(const Json& output);

/// An analysis's output for people, with each figure worded as the application words it.
[[nodiscard]] std::string readableAnalysis(const Json& output);

}  // namespace immunoslide
