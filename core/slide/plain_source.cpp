#include "core/slide/plain_source.h"

#include <algorithm>

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

#include "core/slide/pixels.h"

namespace immunoslide {
namespace {

constexpr int smallestPlainLevel = 512;

/// Exactly half the size, with an odd last row or column doubled, so that no level drifts against level 0.
cv::Mat halved(const cv::Mat& image) {
    cv::Mat even = image;
    if (image.cols % 2 != 0 || image.rows % 2 != 0) {
        even = cv::Mat();
        cv::copyMakeBorder(image, even, 0, image.rows % 2, 0, image.cols % 2, cv::BORDER_REPLICATE);
    }
    cv::Mat half;
    cv::resize(even, half, {even.cols / 2, even.rows / 2}, 0, 0, cv::INTER_AREA);
    return half;
}

class PlainSource final : public SlideSource {
public:
    PlainSource(DecodedImage decoded, std::string fingerprint)
        : base_(std::move(decoded.image)), iccProfile_(std::move(decoded.iccProfile)) {
        levels_.push_back(matOf(base_));
        while (std::max(levels_.back().cols, levels_.back().rows) > smallestPlainLevel) {
            levels_.push_back(halved(levels_.back()));
        }
        info_ = {.width = base_.width,
                 .height = base_.height,
                 .pixelSize = decoded.pixelSize,
                 .bounds = {.width = static_cast<double>(base_.width), .height = static_cast<double>(base_.height)},
                 .vendor = std::move(decoded.format),
                 .fingerprint = std::move(fingerprint),
                 .synthetic = decoded.description.contains(syntheticSlideMark)};
        double downsample = 1;
        for (const cv::Mat& level : levels_) {
            info_.levels.push_back({.width = level.cols, .height = level.rows, .downsample = downsample});
            downsample *= 2;
        }
    }

    [[nodiscard]] const SlideInfo& info() const override { return info_; }

    void read(const LevelPoint& corner, const PixelBuffer& into) const override {
        const cv::Rect wanted(static_cast<int>(corner.x), static_cast<int>(corner.y), into.width, into.height);
        cv::cvtColor(levels_[corner.level](wanted), matOf(into), cv::COLOR_RGB2BGRA);
    }

    [[nodiscard]] std::string iccProfile() const override { return iccProfile_; }

private:
    RgbImage base_;
    std::string iccProfile_;
    std::vector<cv::Mat> levels_;
    SlideInfo info_;
};

}  // namespace

std::unique_ptr<SlideSource> plainSource(DecodedImage decoded, std::string fingerprint) {
    return std::make_unique<PlainSource>(std::move(decoded), std::move(fingerprint));
}

}  // namespace immunoslide
