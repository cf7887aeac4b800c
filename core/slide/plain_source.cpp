#include "core/slide/plain_source.h"

#include <algorithm>
#include <array>

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

#include "core/base/text.h"
#include "core/slide/fingerprint.h"
#include "core/slide/image_decoding.h"

namespace immunoslide {
namespace {

constexpr int smallestLevelSide = 512;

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
    PlainSource(DecodedImage decoded, std::string fingerprint) : base_(std::move(decoded.image)) {
        levels_.emplace_back(base_.height, base_.width, CV_8UC3, base_.pixels.data());
        while (std::max(levels_.back().cols, levels_.back().rows) > smallestLevelSide) {
            levels_.push_back(halved(levels_.back()));
        }
        info_ = {.width = base_.width,
                 .height = base_.height,
                 .pixelSize = decoded.pixelSize,
                 .bounds = {.width = static_cast<double>(base_.width), .height = static_cast<double>(base_.height)},
                 .vendor = std::move(decoded.format),
                 .fingerprint = std::move(fingerprint),
                 .synthetic = decoded.description.find(syntheticSlideMark) != std::string::npos};
        double downsample = 1;
        for (const cv::Mat& level : levels_) {
            info_.levels.push_back({.width = level.cols, .height = level.rows, .downsample = downsample});
            downsample *= 2;
        }
    }

    [[nodiscard]] const SlideInfo& info() const override { return info_; }

    void read(std::size_t level, const LevelRect& area, std::span<std::uint32_t> pixels) const override {
        const cv::Rect wanted(static_cast<int>(area.x), static_cast<int>(area.y), area.width, area.height);
        // ARGB in a little-endian word.
        cv::Mat bgra(area.height, area.width, CV_8UC4, pixels.data());
        cv::cvtColor(levels_[level](wanted), bgra, cv::COLOR_RGB2BGRA);
    }

private:
    RgbImage base_;
    std::vector<cv::Mat> levels_;
    SlideInfo info_;
};

/// These files often decode as an image, but it is only the slide's preview or label.
void refuseScannerFormats(const Path& path) {
    const std::string extension = folded(path.extension().string());
    if (extension == ".mrxs") {
        throw InputError(
            "{}: this MIRAX file is only a preview; its folder \"{}\" with Slidedat.ini must lie beside it",
            path.string(), path.stem().string());
    }
    constexpr std::array<std::string_view, 8> scannerExtensions{".svs", ".ndpi", ".scn",     ".bif",
                                                                ".vms", ".vmu",  ".svslide", ".dcm"};
    if (std::ranges::find(scannerExtensions, extension) != scannerExtensions.end()) {
        throw InputError("{}: the file is truncated or damaged, or not a slide of the kind that its name says",
                         path.string());
    }
}

}  // namespace

std::unique_ptr<SlideSource> openPlainImage(const Path& path) {
    refuseScannerFormats(path);
    DecodedImage decoded = decodeImage(path);
    return std::make_unique<PlainSource>(std::move(decoded), wholeFileFingerprint(path));
}

}  // namespace immunoslide
