#pragma once

// Internal to this folder: changes to the slide table. Call these inside a transaction; each audits what it changes.

#include <optional>
#include <string>

#include "core/slide/slide.h"
#include "core/spec/job_spec.h"
#include "core/study/review_records.h"

namespace immunoslide {

class StudyDatabase;

[[nodiscard]] std::optional<MicronsPerPixel> fileMpp(const SlideInfo& info);
[[nodiscard]] std::optional<SlideId> slideWith(StudyDatabase& database, const std::string& fingerprint);
/// Throws InputError if the study has no such slide.
[[nodiscard]] Path slidePath(StudyDatabase& database, SlideId slide);
/// Without outlines. Throws InputError if the study has no such slide.
[[nodiscard]] SlideInput slideInput(StudyDatabase& database, SlideId slide);
/// Empty if it has none.
[[nodiscard]] std::string patientOf(StudyDatabase& database, SlideId slide);

/// Adds the slide, or relinks it if the study has its fingerprint.
SlideId storeSlide(StudyDatabase& database, const Path& path, const SlideInfo& info);
void storePixelSize(StudyDatabase& database, SlideId slide, std::optional<MicronsPerPixel> mpp);
/// Empty means none.
void storeAssignment(StudyDatabase& database, SlideId slide, const std::string& patient, const std::string& stain);

/// Why the file at `path` is not the slide with this fingerprint. Empty if it is.
[[nodiscard]] std::string whyNotAt(const Path& path, const std::string& fingerprint);

}  // namespace immunoslide
