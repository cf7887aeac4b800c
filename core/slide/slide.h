#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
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
    /// Of the tiles in the file; 0 if unknown.
    int tileWidth = 0;
    int tileHeight = 0;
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
    /// Hamamatsu only: where the image's centre is, in micrometres from the centre of the glass slide.
    std::optional<SlidePoint> centerOffsetMicrons;
};

/// A damaged area of a slide that otherwise works.
class SlideReadError : public InputError {
public:
    using InputError::InputError;
};

/// The caller's 0xffRRGGBB pixels, as in a QImage of Format_RGB32.
struct PixelBuffer {
    std::uint32_t* pixels = nullptr;
    int width = 0;
    int height = 0;
    /// From one row to the next, in pixels.
    std::ptrdiff_t stride = 0;

    [[nodiscard]] std::uint32_t* row(int y) const { return pixels + y * stride; }
    [[nodiscard]] PixelBuffer part(int x, int y, int across, int down) const {
        return {.pixels = row(y) + x, .width = across, .height = down, .stride = stride};
    }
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

    /// As read(), for display only: where it saves time, tiles are decoded at a half, quarter or eighth of their size,
    /// so colours may differ slightly from read()'s. After a SlideReadError the buffer's content is undefined.
    void draw(const SlideRect& area, const PixelBuffer& into) const;

    /// As draw(), for the whole pixels of one level from `x`, `y` of that level. What overhangs its edge is white.
    /// A JPEG tile that lies wholly inside the buffer is decoded straight into it, in both calls.
    void drawLevel(std::size_t level, std::int64_t x, std::int64_t y, const PixelBuffer& into) const;

    /// The ICC profile's bytes; empty if there is none or it is unreadable. Neither read() nor draw() applies it.
    /// It reads the file.
    [[nodiscard]] std::string iccProfile() const;

    /// Such as "label", "macro" and "thumbnail". They can identify the patient: show them only on request.
    [[nodiscard]] std::vector<std::string> associatedImageNames() const;
    /// Throws InputError if there is no such image or it is damaged.
    [[nodiscard]] RgbImage associatedImage(const std::string& name) const;

private:
    Path path_;
    std::unique_ptr<SlideSource> source_;
    SlideInfo info_;
};

}  // namespace immunoslide
