#include "core/slide/slide.h"

#include <algorithm>
#include <cmath>
#include <mutex>

#include <opencv2/core/utility.hpp>

#include "core/slide/file_kinds.h"
#include "core/slide/fingerprint.h"
#include "core/slide/ome_source.h"
#include "core/slide/openslide_source.h"
#include "core/slide/pixels.h"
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
    refuseFolder(path);
    requireFile(path);
    // OpenSlide would take some OME-TIFF files for generic ones, with no pyramid and wrong colours.
    for (const auto open : {openOmeTiff, openWithOpenSlide}) {
        if (std::unique_ptr<SlideSource> source = open(path)) {
            return source;
        }
    }
    refusePreview(path);
    DecodedImage decoded = decodeImage(path);
    return plainSource(std::move(decoded), wholeFileFingerprint(path));
}

void requireReadable(const Path& path, const SlideRect& area, int width, int height) {
    const bool finite = std::isfinite(area.right()) && std::isfinite(area.bottom());
    if (!finite || area.width <= 0 || area.height <= 0 || width <= 0 || height <= 0) {
        throw InputError("{}: cannot read {} × {} pixels at {}, {} into an image of {} × {}", path.string(), area.width,
                         area.height, area.x, area.y, width, height);
    }
}

/// Not a SlideReadError: callers work around those, and would finish on part of a slide, or on parts of two.
[[noreturn]] void refuseLostSlide(const Path& path, std::string_view how) {
    throw InputError("{}: the slide was {} while it was being read; put it back or relink it, and try again",
                     path.string(), how);
}

}  // namespace

Slide::Slide(const Path& path) : path_(path), source_(openSource(path)), info_(source_->info()) {
    source_->stamp = FileStamp::of(path);
}

Slide::~Slide() = default;

RgbImage Slide::read(const SlideRect& area, int width, int height) const {
    requireReadable(path_, area, width, height);
    RgbImage image;
    try {
        image = resample(*source_, area, width, height);
    } catch (const SlideReadError&) {
        if (const std::optional<FileStamp> now = FileStamp::of(path_); now != source_->stamp) {
            refuseLostSlide(path_, now ? "changed" : "removed or disconnected");
        }
        throw;
    }
    // Pixels that still come from a removed file are its own.
    if (const std::optional<FileStamp> now = FileStamp::of(path_); now && now != source_->stamp) {
        refuseLostSlide(path_, "changed");
    }
    return image;
}

void Slide::draw(const SlideRect& area, const PixelBuffer& into) const {
    requireReadable(path_, area, into.width, into.height);
    resampleForDisplay(*source_, area, into);
}

void Slide::drawLevel(std::size_t level, std::int64_t x, std::int64_t y, const PixelBuffer& into) const {
    const SlideLevel& size = info_.levels.at(level);
    const LevelPoint corner{.level = level,
                            .x = std::max<std::int64_t>(x, 0),
                            .y = std::max<std::int64_t>(y, 0),
                            .forDisplay = true,
                            .keptByReader = true};
    const std::int64_t across = std::min(x + into.width, size.width) - corner.x;
    const std::int64_t down = std::min(y + into.height, size.height) - corner.y;
    if (across < into.width || down < into.height) {
        fill(into, whitePixel);
    }
    if (across > 0 && down > 0) {
        source_->read(corner, into.part(static_cast<int>(corner.x - x), static_cast<int>(corner.y - y),
                                        static_cast<int>(across), static_cast<int>(down)));
    }
}

std::string Slide::iccProfile() const {
    return source_->iccProfile();
}

std::vector<std::string> Slide::associatedImageNames() const {
    return source_->associatedImageNames();
}

RgbImage Slide::associatedImage(const std::string& name) const {
    if (!std::ranges::contains(associatedImageNames(), name)) {
        throw InputError("{}: the slide has no {} image", path_.string(), name);
    }
    return source_->associatedImage(name);
}

}  // namespace immunoslide
