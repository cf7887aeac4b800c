#pragma once

// Internal to this folder.

#include <cstddef>
#include <string>
#include <vector>

#include "core/study/review_store.h"

namespace immunoslide {

struct GlassScore {
    /// "file, line N", to start a message with.
    std::string place;
    /// As typed. At least one is given.
    std::string patient;
    std::string slide;
    std::string rater;
    VisualScore score;
};

struct GlassScores {
    std::vector<GlassScore> scores;
    std::size_t emptyCells = 0;
};

/// Throws InputError, naming the file, the place and the cause.
[[nodiscard]] GlassScores readGlassScores(const GlassTable& source);

}  // namespace immunoslide
