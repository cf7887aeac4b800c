#pragma once

// Internal to this folder.

#include <cstddef>
#include <functional>
#include <optional>

#include "core/analysis/analysis_table.h"
#include "core/study/study_contents.h"

namespace immunoslide {

/// The row that a slide belongs to, if any.
using RowOfSlide = std::function<std::optional<std::size_t>(const StudySlide&)>;

/// Each row's mean AIPCO score or pooled TPS, over those of its slides that have a current score from `model`.
[[nodiscard]] Marker markerOf(const StudyContents& contents, const StudyModel& model, std::size_t rows,
                              const RowOfSlide& rowOf);

[[nodiscard]] bool hasSyntheticData(const StudyContents& contents);

/// Throws InputError if the contents are only what a blinded rater may see.
void requireWholeStudy(const StudyContents& contents);

}  // namespace immunoslide
