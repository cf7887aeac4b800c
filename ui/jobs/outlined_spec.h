#pragma once

#include "core/study/study.h"

namespace immunoslide {

/// Gives each of the spec's slides, which are those of `contents`, the outlines drawn on it as a file in `folder`.
[[nodiscard]] AnalysisSpec withOutlines(AnalysisSpec spec, Study& study, const StudyContents& contents,
                                        const Path& folder);

}  // namespace immunoslide
