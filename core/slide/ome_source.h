#pragma once

#include <memory>

#include "core/slide/slide_source.h"

namespace immunoslide {

/// The first image of an OME-TIFF file; null for any other file.
/// Throws InputError if it is damaged, or is not one plane of 8-bit RGB or grey.
[[nodiscard]] std::unique_ptr<SlideSource> openOmeTiff(const Path& path);

}  // namespace immunoslide
