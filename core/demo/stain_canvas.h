#pragma once

#include <cstddef>
#include <vector>

#include <opencv2/core.hpp>

#include "core/base/rgb_image.h"
#include "core/demo/noise.h"
#include "core/demo/synthetic_slide.h"

namespace immunoslide {

inline constexpr float pixelsPerMicron = static_cast<float>(1 / syntheticPixel.value);

/// How much of each dye a spot would take up.
struct Dyes {
    float hematoxylin = 0;
    float eosin = 0;
    float dab = 0;

    [[nodiscard]] Dyes operator*(float factor) const { return {hematoxylin * factor, eosin * factor, dab * factor}; }
    /// Moves `share` of the way, which is kept between 0 and 1.
    void blend(const Dyes& toward, float share) {
        share = std::min(std::max(share, 0.0F), 1.0F);
        hematoxylin += share * (toward.hematoxylin - hematoxylin);
        eosin += share * (toward.eosin - eosin);
        dab += share * (toward.dab - dab);
    }
};

/// Repeating textures with mean 0 and deviation 1, at about 1, 3 and 10 µm.
struct Texture {
    float fine = 0;
    float medium = 0;
    float coarse = 0;
};

class Textures {
public:
    [[nodiscard]] static const Textures& shared();
    [[nodiscard]] const Texture& at(int x, int y) const {
        return texels_[static_cast<std::size_t>(y & (side - 1)) * side + static_cast<std::size_t>(x & (side - 1))];
    }

private:
    static constexpr int side = 512;
    Textures();
    std::vector<Texture> texels_;
};

/// An uneven ellipse with a rim: a nucleus, a cell or a lumen. Lengths are µm.
struct Blob {
    Microns center;
    cv::Point2f axis{1, 0};
    float along = 1;
    float across = 1;
    /// How far its edge wanders.
    float unevenness = 0;
    Dyes inside;
    Dyes rim;
    float rimWidth = 1;
    /// How much the dyes vary from spot to spot, as a share.
    float mottle = 0;
};

/// Dyes on one block of a slide. Pixel coordinates are the slide's.
class StainCanvas {
public:
    explicit StainCanvas(const cv::Rect& area)
        : area_(area), dyes_(static_cast<std::size_t>(area.area())), textures_(Textures::shared()) {}

    [[nodiscard]] const cv::Rect& area() const { return area_; }
    [[nodiscard]] const Texture& texture(int x, int y) const { return textures_.at(x, y); }
    [[nodiscard]] std::size_t indexOf(int x, int y) const {
        return static_cast<std::size_t>(y - area_.y) * static_cast<std::size_t>(area_.width) +
               static_cast<std::size_t>(x - area_.x);
    }
    [[nodiscard]] Dyes& at(int x, int y) { return dyes_[indexOf(x, y)]; }
    /// The pixels within `reach` of `center`.
    [[nodiscard]] cv::Rect around(Microns center, Microns reach) const;

    void paint(const Blob& blob);
    /// A soft-edged line. Consecutive ones join without a seam.
    void stroke(Microns from, Microns to, float width, const Dyes& dyes, float opacity);

    /// What a scanner would see of `part`, with the stain and the focus that `recipe`'s seed gives.
    [[nodiscard]] RgbImage scan(const cv::Rect& part, const SlideRecipe& recipe);

private:
    cv::Rect area_;
    std::vector<Dyes> dyes_;
    const Textures& textures_;
};

}  // namespace immunoslide
