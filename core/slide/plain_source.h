#pragma once

#include <memory>
#include <string>

#include "core/slide/image_decoding.h"
#include "core/slide/slide_source.h"

namespace immunoslide {

/// An image as a pyramid in memory.
[[nodiscard]] std::unique_ptr<SlideSource> plainSource(DecodedImage decoded, std::string fingerprint);

}  // namespace immunoslide
