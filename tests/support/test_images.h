#pragma once

#include <algorithm>
#include <array>

#include "core/slide/image_file.h"

namespace immunoslide::testing {

using Color = std::array<std::uint8_t, 3>;
inline constexpr Color glass{243, 243, 241};
inline constexpr Color eosin{220, 140, 190};

struct Box {
    int x;
    int y;
    int width;
    int height;
    Color color;
};

/// Writes a PNG of flat boxes on glass.
inline Path writeBoxes(const Path& file, int width, int height, std::vector<Box> boxes) {
    RgbImage image = RgbImage::white(width, height);
    boxes.insert(boxes.begin(), {0, 0, width, height, glass});
    for (const Box& box : boxes) {
        for (std::ptrdiff_t y = box.y; y < box.y + box.height; ++y) {
            for (std::ptrdiff_t x = box.x; x < box.x + box.width; ++x) {
                std::ranges::copy(box.color, image.pixels.begin() + (y * width + x) * 3);
            }
        }
    }
    writePng(file, image);
    return file;
}

}  // namespace immunoslide::testing
