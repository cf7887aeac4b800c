#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/slide/slide_source.h"

namespace immunoslide {

/// Null if OpenSlide does not know the format. Throws InputError if it does, but the file is damaged.
[[nodiscard]] std::unique_ptr<SlideSource> openWithOpenSlide(const Path& path);

/// OpenSlide's quickhash, which may be empty. Nothing if it does not open the file.
[[nodiscard]] std::optional<std::string> openSlideQuickHash(const Path& path);

}  // namespace immunoslide
