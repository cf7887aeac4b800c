#pragma once

#include <string_view>

#include "core/base/files.h"

// Each refusal is an InputError that says what the file is and what to do.

namespace immunoslide {

inline constexpr std::string_view copyAgain = "copy it again from the scanner or the archive";
inline constexpr std::string_view convertSlide =
    "export it from the scanner's software as SVS or tiled TIFF, or from QuPath as an RGB OME-TIFF";

void refuseFolder(const Path& path);

/// Refuses a scanner's file that no slide reader took. It may decode as an image, but that is its preview or label.
void refusePreview(const Path& path);

/// For a file that OpenSlide knows but fails to open.
[[noreturn]] void refuseFailedSlide(const Path& path, std::string_view failure);

/// For a file that is neither a slide nor an image that we read.
[[noreturn]] void refuseUnknownFile(const Path& path);

}  // namespace immunoslide
