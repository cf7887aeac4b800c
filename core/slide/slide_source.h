#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/slide/file_stamp.h"
#include "core/slide/slide.h"

namespace immunoslide {

inline constexpr std::uint32_t whitePixel = 0xFFFFFFFFU;

/// A whole pixel of one pyramid level, once that has been halved in size `halvings` times.
struct LevelPoint {
    std::size_t level = 0;
    int halvings = 0;
    std::int64_t x = 0;
    std::int64_t y = 0;
    bool forDisplay = false;
    /// The reader keeps what it reads, so tiles that lie wholly inside the area need no caching.
    bool keptByReader = false;
};

/// Pixels to read for as long as `owner` is held.
struct LentPixels {
    PixelBuffer pixels;
    std::shared_ptr<const void> owner;
};

/// One family of file formats, as a pyramid of pixels. Thread-safe.
class SlideSource {
public:
    virtual ~SlideSource() = default;

    [[nodiscard]] virtual const SlideInfo& info() const = 0;

    /// How often the level's decoder can halve it, which is quicker than decoding it whole.
    [[nodiscard]] virtual int mostHalvings(std::size_t /*level*/) const { return 0; }

    /// Fills `into`, on white, with the area that starts at `corner` and lies inside the level. Throws SlideReadError.
    virtual void read(const LevelPoint& corner, const PixelBuffer& into) const = 0;

    /// The same pixels without a copy, where the source holds them anyway: pieces of one height that lie side by side.
    /// They span `width`, and may end before `height`.
    [[nodiscard]] virtual std::vector<LentPixels> lend(const LevelPoint& corner, int width, int height) const;

    [[nodiscard]] virtual std::string iccProfile() const = 0;
    [[nodiscard]] virtual std::vector<std::string> associatedImageNames() const { return {}; }
    /// `name` is one of associatedImageNames().
    [[nodiscard]] virtual RgbImage associatedImage(const std::string& /*name*/) const { return {}; }

    /// Of the slide's file, when it was opened.
    std::optional<FileStamp> stamp;
};

}  // namespace immunoslide
