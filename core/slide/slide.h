#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/errors.h"
#include "core/base/files.h"
#include "core/base/geometry.h"
#include "core/base/rgb_image.h"
#include "core/base/units.h"

namespace immunoslide {

/// In the TIFF description of every slide that the product generates.
inline constexpr std::string_view syntheticSlideMark = "ImmunoSlide synthetic slide";

struct SlideLevel {
    std::int64_t width = 0;
    std::int64_t height = 0;
    double downsample = 1;
};

struct SlideInfo {
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::vector<SlideLevel> levels;
    /// Nothing if the file states none, or an implausible one.
    std::optional<PixelSize> pixelSize;
    /// The scanned area, or the whole slide if the file does not say.
    SlideRect bounds;
    std::string vendor;
    /// Hexadecimal. Identifies the content, wherever the file is moved and whatever it is called.
    std::string fingerprint;
    bool synthetic = false;
};

/// A damaged area of a slide that otherwise works.
class SlideReadError : public InputError {
public:
    using InputError::InputError;
};

class SlideSource;

/// A whole-slide or plain image. Coordinates are uncropped level-0 pixels. Thread-safe.
class Slide {
public:
    /// Throws InputError if the file is missing, damaged or not a slide.
    explicit Slide(const Path& path);
    ~Slide();
    Slide(const Slide&) = delete;
    Slide& operator=(const Slide&) = delete;

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] const SlideInfo& info() const { return info_; }

    /// Reads `area` resampled to `width` by `height`. What is unscanned or outside the slide is pure white.
    /// Memory follows the output's size, not the area's. Throws SlideReadError; the slide stays usable.
    [[nodiscard]] RgbImage read(const SlideRect& area, int width, int height) const;

private:
    Path path_;
    std::unique_ptr<SlideSource> source_;
    SlideInfo info_;
};

}  // namespace immunoslide
