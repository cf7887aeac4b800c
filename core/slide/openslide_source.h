#pragma once

#include <memory>

#include "core/slide/slide_source.h"

namespace immunoslide {

/// Null if OpenSlide does not know the format. Throws InputError if it does, but the file is damaged.
[[nodiscard]] std::unique_ptr<SlideSource> openWithOpenSlide(const Path& path);

}  // namespace immunoslide
