#pragma once

#include <cstdint>
#include <span>

#include "core/slide/slide.h"

namespace immunoslide {

/// Whole pixels of one pyramid level.
struct LevelRect {
    std::int64_t x = 0;
    std::int64_t y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] std::size_t size() const {
        return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    }
};

/// One family of file formats, as a pyramid of pixels. Thread-safe.
class SlideSource {
public:
    virtual ~SlideSource() = default;

    [[nodiscard]] virtual const SlideInfo& info() const = 0;

    /// Fills `pixels` with premultiplied ARGB. `area` lies inside the level. Throws SlideReadError.
    virtual void read(std::size_t level, const LevelRect& area, std::span<std::uint32_t> pixels) const = 0;
};

}  // namespace immunoslide
