#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/patches/labelled_cells.h"
#include "core/spec/job_spec.h"

namespace immunoslide {

/// PatchCamelyon's scale and size, which every detector trained here has.
inline constexpr MicronsPerPixel detectorMpp{0.972};
inline constexpr int detectorWindow = 96;

/// A window, by what its central cell shows. It is either a file or a cell of a slide.
struct DetectorExample {
    bool tumor = false;
    /// The examples of a group are never on both sides of the split: a patient's, or those in one subfolder.
    std::string group;
    Path file;
    SlideCell cell;
};

/// The examples that could be read, in parallel lists.
struct LabelledWindows {
    std::vector<RgbImage> images;
    std::vector<bool> tumor;
};

/// What a detector learns from and is judged on. It holds places only: pixels are read when they are needed.
class DetectorData {
public:
    /// From `spec.input`. Slides give about `mostExamples` at most. Throws InputError.
    DetectorData(const TrainingSpec& spec, double mostExamples, const Progress& progress);
    DetectorData(const DetectorData&) = delete;
    DetectorData& operator=(const DetectorData&) = delete;

    /// Nothing where a slide is damaged, or where a Tumor outline takes in glass, ink or blur. Thread-safe.
    [[nodiscard]] std::optional<RgbImage> read(const DetectorExample& example) const;
    [[nodiscard]] LabelledWindows read(std::span<const DetectorExample> examples) const;

    /// It has both classes.
    std::vector<DetectorExample> training;
    /// It has both classes, or is empty.
    std::vector<DetectorExample> validation;
    /// "patient", "group", "patch", or "folder" for the user's own split of patches.
    std::string heldOutBy;
    std::vector<std::string> remarks;
    /// Changes whenever an example does.
    std::string digest;
    /// Empty for patches.
    AnnotatedSlides slides;

private:
    void readFolder(const TrainingSpec& spec, const Progress& progress);
    void readTable(const TrainingSpec& spec, double mostExamples);
    /// Moves a fifth of the groups to validation, if that can leave both classes on both sides.
    void holdOut(std::uint64_t seed);

    std::optional<MicronsPerPixel> patchMpp_;
};

[[nodiscard]] std::size_t countOf(std::span<const DetectorExample> examples, bool tumor);

}  // namespace immunoslide
