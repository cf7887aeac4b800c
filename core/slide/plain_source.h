#pragma once

#include <memory>

#include "core/slide/slide_source.h"

namespace immunoslide {

/// A PNG, JPEG or untiled TIFF image as a pyramid in memory. Throws InputError for anything else.
[[nodiscard]] std::unique_ptr<SlideSource> openPlainImage(const Path& path);

}  // namespace immunoslide
