#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>

#include <opencv2/core/mat.hpp>

#include "core/slide/slide.h"

namespace immunoslide {

/// 0xffRRGGBB pixels that start out undefined, since clearing them would cost as much as copying them.
class OwnedPixels {
public:
    OwnedPixels(int width, int height)
        : storage_(std::make_unique_for_overwrite<std::uint32_t[]>(static_cast<std::size_t>(width) *
                                                                   static_cast<std::size_t>(height))),
          buffer_{.pixels = storage_.get(), .width = width, .height = height, .stride = width} {}

    [[nodiscard]] const PixelBuffer& buffer() const { return buffer_; }
    [[nodiscard]] std::size_t bytes() const { return static_cast<std::size_t>(buffer_.stride * buffer_.height) * 4; }

private:
    std::unique_ptr<std::uint32_t[]> storage_;
    PixelBuffer buffer_;
};

/// The same memory, which is BGRA on a little-endian machine.
[[nodiscard]] inline cv::Mat matOf(const PixelBuffer& buffer) {
    return {buffer.height, buffer.width, CV_8UC4, buffer.pixels, static_cast<std::size_t>(buffer.stride) * 4};
}

[[nodiscard]] inline cv::Mat matOf(RgbImage& image) {
    return {image.height, image.width, CV_8UC3, image.pixels.data()};
}

inline void fill(const PixelBuffer& buffer, std::uint32_t color) {
    for (int y = 0; y < buffer.height; ++y) {
        std::fill_n(buffer.row(y), buffer.width, color);
    }
}

/// A premultiplied pixel with alpha in its top byte, laid on white.
[[nodiscard]] inline std::uint32_t onWhite(std::uint32_t pixel) {
    const std::uint32_t white = 255U - (pixel >> 24U);
    const auto channel = [&](std::uint32_t shift) {
        return std::min(255U, ((pixel >> shift) & 255U) + white) << shift;
    };
    return 0xFF000000U | channel(16) | channel(8) | channel(0);
}

}  // namespace immunoslide
