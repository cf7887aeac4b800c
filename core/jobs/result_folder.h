#pragma once

#include "core/spec/json.h"

namespace immunoslide {

/// The result as the commands print it, with the `folder` that holds it.
[[nodiscard]] Json resultSummary(const Result& result, const Path& folder);

/// Writes one slide's result, its layers and their CSV tables into a folder under `out`, whole or not at all.
/// Only a run on the same slide with the same model and settings replaces it. Returns the result with those paths.
Json writeResultFolder(const Path& out, const MappedResult& mapped);

}  // namespace immunoslide
