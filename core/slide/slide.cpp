#include "core/slide/slide.h"

#include <cmath>
#include <mutex>

#include <opencv2/core/utility.hpp>

#include "core/slide/openslide_source.h"
#include "core/slide/plain_source.h"
#include "core/slide/resampling.h"
#include "core/slide/tiff_file.h"

namespace immunoslide {
namespace {

std::unique_ptr<SlideSource> openSource(const Path& path) {
    static std::once_flag configured;
    std::call_once(configured, [] {
        // Callers already read in parallel.
        cv::setNumThreads(1);
        silenceLibTiff();
    });
    requireFile(path);
    std::unique_ptr<SlideSource> source = openWithOpenSlide(path);
    return source ? std::move(source) : openPlainImage(path);
}

}  // namespace

Slide::Slide(const Path& path) : path_(path), source_(openSource(path)), info_(source_->info()) {}

Slide::~Slide() = default;

RgbImage Slide::read(const SlideRect& area, int width, int height) const {
    const bool finite = std::isfinite(area.right()) && std::isfinite(area.bottom());
    if (!finite || area.width <= 0 || area.height <= 0 || width <= 0 || height <= 0) {
        throw InputError("{}: cannot read {} × {} pixels at {}, {} into an image of {} × {}", path_.string(),
                         area.width, area.height, area.x, area.y, width, height);
    }
    return resample(*source_, area, width, height);
}

}  // namespace immunoslide
