#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/base/files.h"
#include "core/base/rgb_image.h"
#include "core/base/units.h"

namespace immunoslide {

/// A plain image is held whole in memory.
inline constexpr std::uint64_t maxPlainImagePixels = 250'000'000;

struct DecodedImage {
    RgbImage image;
    /// "png", "jpeg" or "tiff".
    std::string format;
    std::optional<PixelSize> pixelSize;
    std::string description;
    std::string iccProfile;
};

/// Throws InputError if an image of this size is empty or over the limit.
void requirePlainSize(const Path& path, std::uint64_t width, std::uint64_t height);

/// Decodes a PNG, JPEG or TIFF file, whatever it is called, with transparency on white and in silence.
/// Throws InputError if it is something else, too large, truncated or damaged.
[[nodiscard]] DecodedImage decodeImage(const Path& path);

}  // namespace immunoslide
