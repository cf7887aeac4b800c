#pragma once

// Internal to this folder.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/analysis_table.h"
#include "core/study/study_contents.h"

namespace immunoslide {

/// The row that a slide belongs to, if any.
using RowOfSlide = std::function<std::optional<std::size_t>(const StudySlide&)>;

enum class Figures : std::uint8_t {
    /// Each slide's signed TPS, else its corrected one, else the raw.
    Reviewed,
    /// As the model left them.
    Raw,
};

/// Each row's mean AIPCO score or pooled TPS, over those of its slides that have a current score from `model`.
[[nodiscard]] Marker markerOf(const StudyContents& contents, const StudyModel& model, std::size_t rows,
                              const RowOfSlide& rowOf, Figures figures = Figures::Reviewed);

/// What a plot must say of TPS figures that are not all the raw ones of the model `name`.
[[nodiscard]] std::vector<std::string> stageCautions(const std::string& name, const StageCounts& stages);

[[nodiscard]] bool hasSyntheticData(const StudyContents& contents);

/// Throws InputError if the contents are only what a blinded rater may see.
void requireWholeStudy(const StudyContents& contents);

}  // namespace immunoslide
