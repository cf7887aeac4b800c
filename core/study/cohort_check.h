#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/progress.h"
#include "core/study/study_contents.h"

namespace immunoslide {

enum class Concern : std::uint8_t {
    /// The file has gone, does not open, or is no longer the slide that was added.
    DoesNotOpen,
    NoPixelSize,
    Duplicate,
    /// A test patient has a slide that a model was trained on, or had its cut-off set on.
    SeenInTraining,
    NoPatient,
    NoStain,
    /// A patient with no slide, or a slide that a table names and that has no file.
    NoSlide,
};

/// As the command line spells them: "no_pixel_size".
[[nodiscard]] std::string_view nameOf(Concern concern);

struct Finding {
    Concern concern = Concern::DoesNotOpen;
    /// 0 if it is not about one slide.
    SlideId slide = 0;
    std::string text;
};

/// What would spoil a run, most serious first. It opens every slide, so call it off the GUI's and the database's
/// thread. Refuses a blinded rater.
[[nodiscard]] std::vector<Finding> checkCohort(const StudyContents& contents, const Progress& progress = {});

}  // namespace immunoslide
