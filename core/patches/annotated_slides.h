#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/patches/scoring_outlines.h"
#include "core/slide/slide.h"

namespace immunoslide {

/// For each class of a network, the names of the outlines that stand for it.
using ClassNames = std::vector<std::vector<std::string>>;

/// What one rater said of a slide.
struct RaterOpinion {
    /// For each class.
    std::vector<Region> drawn;
    /// From the table's optional `tps` column.
    std::optional<double> tps;
};

struct AnnotatedSlide {
    std::unique_ptr<Slide> slide;
    PixelSize pixelSize;
    std::string patient;
    /// For each class, what every rater who drew anything gave that class and none gave another.
    std::vector<Region> agreed;
    /// The Tumor, Control and Exclude outlines of all raters.
    ScoringOutlines outlines;
    std::map<std::string, RaterOpinion> raters;
};

struct AnnotatedSlides {
    std::vector<AnnotatedSlide> training;
    std::vector<AnnotatedSlide> validation;
    std::vector<AnnotatedSlide> unlabelled;
    /// False if no row has a role. All are then for training.
    bool rolesStated = false;
    /// Names in the annotations that stand for none of the classes.
    std::set<std::string> ignoredClasses;
    /// What reading the annotation files repaired or left out.
    std::vector<std::string> remarks;
    /// Changes whenever a slide, an outline or a role does. For Checkpoints.
    std::string digest;
};

/// Reads a table with one row for each slide and rater. `mpp` overrides the files' pixel size, and an `mpp` column
/// overrides both. Throws InputError, also if a validation patient or slide has another role too.
[[nodiscard]] AnnotatedSlides readAnnotatedSlides(const Path& table, std::optional<MicronsPerPixel> mpp,
                                                  MicronsPerPixel needed, const ClassNames& classes);

}  // namespace immunoslide
