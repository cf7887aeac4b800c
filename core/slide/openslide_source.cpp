#include "core/slide/openslide_source.h"

#include <charconv>
#include <cmath>
#include <mutex>

#include <openslide/openslide.h>

#include "core/slide/fingerprint.h"
#include "core/slide/pixel_size.h"
#include "core/slide/tiff_file.h"

namespace immunoslide {
namespace {

using Handle = std::shared_ptr<openslide_t>;

constexpr std::size_t decodedTileCacheBytes = 96 * megabyte;

/// One cache for all slides, so that memory does not grow with the number that are open.
openslide_cache_t* sharedCache() {
    static const std::unique_ptr<openslide_cache_t, decltype(&openslide_cache_release)> cache(
        openslide_cache_create(decodedTileCacheBytes), &openslide_cache_release);
    return cache.get();
}

/// Null, in error or good.
Handle openHandle(const Path& path) {
    openslide_t* opened = openslide_open(reinterpret_cast<const char*>(path.u8string().c_str()));
    if (opened == nullptr) {
        return nullptr;
    }
    openslide_set_cache(opened, sharedCache());
    return {opened, &openslide_close};
}

std::string_view textProperty(openslide_t* handle, const char* name) {
    const char* value = openslide_get_property_value(handle, name);
    return value != nullptr ? value : "";
}

/// Uses from_chars, since Qt adopts the system's locale and atof would then stop at the point.
std::optional<double> numberProperty(openslide_t* handle, const char* name) {
    const std::string_view text = textProperty(handle, name);
    double value = 0;
    const std::from_chars_result parsed = std::from_chars(text.data(), text.data() + text.size(), value);
    return parsed.ec == std::errc() && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

SlideRect boundsOf(openslide_t* handle, const SlideLevel& base) {
    const SlideRect stated{.x = numberProperty(handle, OPENSLIDE_PROPERTY_NAME_BOUNDS_X).value_or(0),
                           .y = numberProperty(handle, OPENSLIDE_PROPERTY_NAME_BOUNDS_Y).value_or(0),
                           .width = numberProperty(handle, OPENSLIDE_PROPERTY_NAME_BOUNDS_WIDTH).value_or(0),
                           .height = numberProperty(handle, OPENSLIDE_PROPERTY_NAME_BOUNDS_HEIGHT).value_or(0)};
    const SlideRect whole{.width = static_cast<double>(base.width), .height = static_cast<double>(base.height)};
    SlideRect inside{.x = std::max(stated.x, 0.0), .y = std::max(stated.y, 0.0)};
    inside.width = std::min(stated.right(), whole.width) - inside.x;
    inside.height = std::min(stated.bottom(), whole.height) - inside.y;
    return inside.width > 0 && inside.height > 0 ? inside : whole;
}

SlideInfo describe(openslide_t* handle, const Path& path) {
    SlideInfo info;
    for (std::int32_t index = 0; index < openslide_get_level_count(handle); ++index) {
        SlideLevel level{.downsample = openslide_get_level_downsample(handle, index)};
        openslide_get_level_dimensions(handle, index, &level.width, &level.height);
        if (level.width <= 0 || level.height <= 0) {
            break;
        }
        info.levels.push_back(level);
    }
    if (info.levels.empty()) {
        throw InputError("{}: the slide is damaged (it holds no pixels)", path.string());
    }
    info.width = info.levels.front().width;
    info.height = info.levels.front().height;
    info.bounds = boundsOf(handle, info.levels.front());
    info.vendor = textProperty(handle, OPENSLIDE_PROPERTY_NAME_VENDOR);
    info.pixelSize =
        plausiblePixelSize(numberProperty(handle, OPENSLIDE_PROPERTY_NAME_MPP_X).value_or(0),
                           numberProperty(handle, OPENSLIDE_PROPERTY_NAME_MPP_Y).value_or(0),
                           info.vendor == "generic-tiff" ? coarsestResolutionTagPixel : coarsestScannerPixel);
    info.fingerprint = sampledFingerprint(path, textProperty(handle, OPENSLIDE_PROPERTY_NAME_QUICKHASH1));
    info.synthetic = textProperty(handle, "tiff.ImageDescription").find(syntheticSlideMark) != std::string_view::npos;
    return info;
}

class OpenSlideSource final : public SlideSource {
public:
    OpenSlideSource(Path path, Handle handle)
        : path_(std::move(path)), info_(describe(handle.get(), path_)), handle_(std::move(handle)) {}

    [[nodiscard]] const SlideInfo& info() const override { return info_; }

    void read(std::size_t level, const LevelRect& area, std::span<std::uint32_t> pixels) const override {
        const double downsample = info_.levels[level].downsample;
        const std::int64_t x = std::llround(static_cast<double>(area.x) * downsample);
        const std::int64_t y = std::llround(static_cast<double>(area.y) * downsample);
        const auto failureWith = [&](const Handle& handle) {
            openslide_read_region(handle.get(), pixels.data(), x, y, static_cast<std::int32_t>(level), area.width,
                                  area.height);
            return openslide_get_error(handle.get());
        };
        if (failureWith(currentHandle()) == nullptr) {
            return;
        }
        // An error is permanent and may be another thread's, so only a handle of our own can blame this area.
        const Handle fresh = openHandle(path_);
        const char* failure = fresh ? failureWith(fresh) : "the file has gone or changed";
        if (failure != nullptr) {
            throw SlideReadError("{}: the area at {}, {} of level {} cannot be read ({})", path_.string(), x, y, level,
                                 failure);
        }
        const std::scoped_lock lock(mutex_);
        handle_ = fresh;
    }

private:
    [[nodiscard]] Handle currentHandle() const {
        const std::scoped_lock lock(mutex_);
        return handle_;
    }

    Path path_;
    SlideInfo info_;
    mutable std::mutex mutex_;
    mutable Handle handle_;
};

/// Frames are only found when first read, so a DICOM file that was cut short still opens.
void requireLastDicomFrame(const Path& path, openslide_t* handle) {
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::uint32_t pixel = 0;
    openslide_get_level0_dimensions(handle, &width, &height);
    openslide_read_region(handle, &pixel, width - 1, height - 1, 0, 1, 1);
    if (const char* failure = openslide_get_error(handle)) {
        throw InputError("{}: the slide is truncated or damaged ({})", path.string(), failure);
    }
}

}  // namespace

std::unique_ptr<SlideSource> openWithOpenSlide(const Path& path) {
    Handle handle = openHandle(path);
    if (!handle) {
        return nullptr;
    }
    if (const char* failure = openslide_get_error(handle.get())) {
        throw InputError("{}: the slide is truncated, damaged or of an unsupported kind ({})", path.string(), failure);
    }
    const std::string_view vendor = textProperty(handle.get(), OPENSLIDE_PROPERTY_NAME_VENDOR);
    if (vendor == "dicom") {
        requireLastDicomFrame(path, handle.get());
    }
    requireWholeIfTiff(path);
    return std::make_unique<OpenSlideSource>(path, std::move(handle));
}

}  // namespace immunoslide
