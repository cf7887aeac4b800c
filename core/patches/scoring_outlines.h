#pragma once

#include <optional>
#include <string>

#include "core/annotation/region.h"
#include "core/slide/slide.h"
#include "core/spec/job_spec.h"

namespace immunoslide {

/// The pathologist's say in what is analysed.
struct ScoringOutlines {
    /// If not empty, only this is analysed.
    Region tumor;
    /// Control and Exclude. It wins where it overlaps `tumor`.
    Region excluded;
    /// Of the file; empty if there are no outlines.
    std::string hash;

    [[nodiscard]] bool empty() const { return tumor.empty() && excluded.empty(); }
    [[nodiscard]] bool admits(SlidePoint point) const {
        return (tumor.empty() || tumor.covers(point)) && !excluded.covers(point);
    }
    /// To within a sixteenth of its side.
    [[nodiscard]] bool excludesPartOf(const SlideRect& patch) const;

    // Without `slide`, these two only check the file: the regions may be out of place. All three throw InputError.

    /// Empty if the file has no outlines, or only those of the classes for training.
    [[nodiscard]] static ScoringOutlines readAny(const Path& file, const std::optional<SlideInfo>& slide = {});
    /// Refuses a file that has no Tumor, Control or Exclude outline.
    [[nodiscard]] static ScoringOutlines read(const Path& file, const std::optional<SlideInfo>& slide = {});
    /// From the slide's own file as `readAny`, or else from the job's `shared` one as `read`. Both paths may be empty.
    [[nodiscard]] static ScoringOutlines of(const SlideInput& input, const Path& shared, const SlideInfo& slide);
};

}  // namespace immunoslide
