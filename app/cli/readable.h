#pragma once

#include <string>
#include <vector>

#include "core/spec/json.h"

namespace immunoslide {

/// A line for each row, with the cells in columns.
[[nodiscard]] std::string aligned(const std::vector<std::vector<std::string>>& rows);

/// A command's output for people: one line for each value, and lists of records as tables.
[[nodiscard]] std::string readable(const Json& output);

/// An analysis's output for people, with each figure worded as the application words it.
[[nodiscard]] std::string readableAnalysis(const Json& output);

}  // namespace immunoslide
