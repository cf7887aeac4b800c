#pragma once

#include <array>
#include <memory>
#include <set>
#include <vector>

#include "core/annotation/region.h"
#include "core/slide/slide.h"
#include "core/spec/layer.h"

namespace immunoslide {

struct AnnotatedSlide {
    std::unique_ptr<Slide> slide;
    PixelSize pixelSize;
    /// For each RegionClass, what every rater gave that class and none gave another.
    std::array<Region, regionClassCount> agreed;
};

struct AnnotatedSlides {
    std::vector<AnnotatedSlide> training;
    std::vector<AnnotatedSlide> validation;
    /// Names in the annotations that are not region classes.
    std::set<std::string> ignoredClasses;
    /// What reading the annotation files repaired or left out.
    std::vector<std::string> remarks;
};

/// Reads a table with one row for each slide and rater. `mpp` overrides the files' pixel size, and an `mpp` column
/// overrides both. Throws InputError, also if a patient or a slide is in both roles.
[[nodiscard]] AnnotatedSlides readAnnotatedSlides(const Path& table, std::optional<MicronsPerPixel> mpp,
                                                  MicronsPerPixel needed);

}  // namespace immunoslide
