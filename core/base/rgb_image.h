#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace immunoslide {

/// 8-bit RGB pixels, row after row with no padding.
struct RgbImage {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;

    [[nodiscard]] static RgbImage white(int width, int height) {
        const std::size_t bytes = static_cast<std::size_t>(width) * static_cast<std::size_t>(height) * 3;
        return {.width = width, .height = height, .pixels = std::vector<std::uint8_t>(bytes, 255)};
    }
    bool operator==(const RgbImage&) const = default;
};

}  // namespace immunoslide
