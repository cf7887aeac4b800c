#include "core/slide/openslide_source.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <functional>
#include <map>
#include <mutex>

#include <opencv2/imgproc.hpp>
#include <openslide/openslide.h>

#include "core/slide/decoded_tiles.h"
#include "core/slide/direct_levels.h"
#include "core/slide/file_kinds.h"
#include "core/slide/fingerprint.h"
#include "core/slide/image_decoding.h"
#include "core/slide/level_shape.h"
#include "core/slide/pixel_size.h"
#include "core/slide/ventana_check.h"

namespace immunoslide {
namespace {

using Handle = std::shared_ptr<openslide_t>;

openslide_cache_t* sharedCache() {
    static const std::unique_ptr<openslide_cache_t, decltype(&openslide_cache_release)> cache(
        openslide_cache_create(openSlideCacheBytes), &openslide_cache_release);
    return cache.get();
}

/// Null, in error or good.
Handle openHandle(const Path& path) {
    const char* detected = openslide_detect_vendor(path.string().c_str());
    const std::string_view vendor = detected != nullptr ? detected : "";
    if (vendor == "ventana") {
        requireSoundVentanaAreas(path);
    }
    // OpenSlide reads some CZI slides, but their size, colours and label are unchecked here.
    openslide_t* opened = vendor == "zeiss" ? nullptr : openslide_open(path.string().c_str());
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
    info.vendor = textProperty(handle, OPENSLIDE_PROPERTY_NAME_VENDOR);
    for (std::int32_t index = 0; index < openslide_get_level_count(handle); ++index) {
        SlideLevel level{.downsample = openslide_get_level_downsample(handle, index)};
        openslide_get_level_dimensions(handle, index, &level.width, &level.height);
        if (level.width <= 0 || level.height <= 0 ||
            (index > 0 && info.vendor == "generic-tiff" && !hasShapeOf(info.levels.front(), level))) {
            break;
        }
        const auto tileSide = [&](std::string_view side) {
            const std::string name = std::format("openslide.level[{}].tile-{}", index, side);
            return static_cast<int>(std::clamp(numberProperty(handle, name.c_str()).value_or(0), 0.0, 1e9));
        };
        level.tileWidth = tileSide("width");
        level.tileHeight = tileSide("height");
        info.levels.push_back(level);
    }
    if (info.levels.empty()) {
        throw InputError("{}: the slide is damaged (it holds no pixels); {}", path.string(), copyAgain);
    }
    info.width = info.levels.front().width;
    info.height = info.levels.front().height;
    info.bounds = boundsOf(handle, info.levels.front());
    info.pixelSize =
        plausiblePixelSize(numberProperty(handle, OPENSLIDE_PROPERTY_NAME_MPP_X).value_or(0),
                           numberProperty(handle, OPENSLIDE_PROPERTY_NAME_MPP_Y).value_or(0),
                           info.vendor == "generic-tiff" ? coarsestResolutionTagPixel : coarsestScannerPixel);
    info.fingerprint = sampledFingerprint(path, textProperty(handle, OPENSLIDE_PROPERTY_NAME_QUICKHASH1));
    info.synthetic = textProperty(handle, "tiff.ImageDescription").contains(syntheticSlideMark);
    const std::optional<double> offsetX = numberProperty(handle, "hamamatsu.XOffsetFromSlideCentre");
    const std::optional<double> offsetY = numberProperty(handle, "hamamatsu.YOffsetFromSlideCentre");
    if (offsetX && offsetY) {
        constexpr double nanometersPerMicron = 1000;
        info.centerOffsetMicrons = {.x = *offsetX / nanometersPerMicron, .y = *offsetY / nanometersPerMicron};
    }
    return info;
}

/// The data file that an error of OpenSlide's says is absent; otherwise empty.
Path missingFileIn(std::string_view failure) {
    constexpr std::string_view before = "Couldn't open ";
    const std::size_t end = failure.rfind(": ");
    if (!failure.starts_with(before) || end == std::string_view::npos) {
        return {};
    }
    const Path file = failure.substr(before.size(), end - before.size());
    std::error_code ignored;
    return std::filesystem::exists(file, ignored) ? Path() : file;
}

void copyOnWhite(const PixelBuffer& premultiplied, const PixelBuffer& into) {
    for (int y = 0; y < into.height; ++y) {
        std::transform(premultiplied.row(y), premultiplied.row(y) + into.width, into.row(y),
                       [](std::uint32_t pixel) { return pixel >= 0xFF000000U ? pixel : onWhite(pixel); });
    }
}

class OpenSlideSource final : public SlideSource {
public:
    OpenSlideSource(Path path, Handle handle, std::vector<TiffImage> images)
        : path_(std::move(path)),
          info_(describe(handle.get(), path_)),
          direct_(directLevels(path_, info_, std::move(images))),
          handle_(std::move(handle)) {
        for (const char* const* name = openslide_get_associated_image_names(handle_.get()); *name != nullptr; ++name) {
            associatedNames_.emplace_back(*name);
        }
    }

    [[nodiscard]] const SlideInfo& info() const override { return info_; }

    [[nodiscard]] int mostHalvings(std::size_t level) const override {
        return direct_[level] ? direct_[level]->mostHalvings() : 0;
    }

    [[nodiscard]] std::vector<LentPixels> lend(const LevelPoint& corner, int width, int height) const override {
        return isDirect(corner) ? direct_[corner.level]->lend(corner, width, height)
                                : SlideSource::lend(corner, width, height);
    }

    void read(const LevelPoint& corner, const PixelBuffer& into) const override {
        if (isDirect(corner)) {
            direct_[corner.level]->read(corner, into);
            return;
        }
        const double downsample = info_.levels[corner.level].downsample;
        const SlideRect area{.x = std::round(static_cast<double>(corner.x) * downsample),
                             .y = std::round(static_cast<double>(corner.y) * downsample),
                             .width = into.width * downsample,
                             .height = into.height * downsample};
        const OwnedPixels premultiplied(into.width, into.height);
        std::string failure = knownFailure(corner.level, area);
        if (failure.empty()) {
            failure = failureOf([&](openslide_t* handle) {
                openslide_read_region(handle, premultiplied.buffer().pixels, std::llround(area.x), std::llround(area.y),
                                      static_cast<std::int32_t>(corner.level), into.width, into.height);
            });
        }
        if (!failure.empty()) {
            if (info_.vendor == "mirax" && !missingFileIn(failure).empty()) {
                const std::scoped_lock lock(mutex_);
                missingLevels_[corner.level] = failure;
            }
            throw SlideReadError("{}: the area at {:.0f}, {:.0f} of level {} cannot be read ({})", path_.string(),
                                 area.x, area.y, corner.level, failure);
        }
        copyOnWhite(premultiplied.buffer(), into);
    }

    [[nodiscard]] std::string iccProfile() const override {
        std::string profile;
        const std::string failure = failureOf([&](openslide_t* handle) {
            constexpr std::int64_t mostBytes = 64 * megabyte;
            const std::int64_t size = openslide_get_icc_profile_size(handle);
            profile.resize(size > 0 && size <= mostBytes ? static_cast<std::size_t>(size) : 0);
            if (!profile.empty()) {
                openslide_read_icc_profile(handle, profile.data());
            }
        });
        return failure.empty() ? profile : "";
    }

    [[nodiscard]] std::vector<std::string> associatedImageNames() const override { return associatedNames_; }

    [[nodiscard]] RgbImage associatedImage(const std::string& name) const override {
        RgbImage image;
        const std::string failure = failureOf([&](openslide_t* handle) {
            std::int64_t width = 0;
            std::int64_t height = 0;
            openslide_get_associated_image_dimensions(handle, name.c_str(), &width, &height);
            if (width > 0 && height > 0) {
                requirePlainSize(path_, static_cast<std::uint64_t>(width), static_cast<std::uint64_t>(height));
                image = RgbImage::white(static_cast<int>(width), static_cast<int>(height));
                const OwnedPixels pixels(image.width, image.height);
                openslide_read_associated_image(handle, name.c_str(), pixels.buffer().pixels);
                copyOnWhite(pixels.buffer(), pixels.buffer());
                cv::cvtColor(matOf(pixels.buffer()), matOf(image), cv::COLOR_BGRA2RGB);
            }
        });
        if (!failure.empty()) {
            throw SlideReadError("{}: the {} image cannot be read ({})", path_.string(), name, failure);
        }
        return image;
    }

private:
    [[nodiscard]] bool isDirect(const LevelPoint& corner) const {
        const double downsample = info_.levels[corner.level].downsample;
        // At 4.0001, OpenSlide moves pixels by a fraction. Stored results were made from those, and models can tell.
        return direct_[corner.level] && (corner.forDisplay || downsample == std::round(downsample));
    }

    /// Empty if `action` succeeded.
    [[nodiscard]] std::string failureOf(const std::function<void(openslide_t*)>& action) const {
        const auto failureWith = [&](const Handle& handle) {
            action(handle.get());
            return openslide_get_error(handle.get());
        };
        std::unique_lock lock(mutex_);
        const Handle current = handle_;
        lock.unlock();
        if (failureWith(current) == nullptr) {
            return {};
        }
        // An error is permanent and may be another thread's, so only a handle of our own can blame this action.
        const Handle fresh = openHandle(path_);
        if (const char* failure = fresh ? failureWith(fresh) : "the file has gone or changed") {
            return failure;
        }
        lock.lock();
        handle_ = fresh;
        return {};
    }

    /// MIRAX keeps a level in one file. While that is absent, asking OpenSlide would cost a new handle each time.
    [[nodiscard]] std::string knownFailure(std::size_t level, const SlideRect& area) const {
        const SlideRect& scanned = info_.bounds;
        std::unique_lock lock(mutex_);
        const auto known = missingLevels_.find(level);
        if (known == missingLevels_.end() || area.right() <= scanned.x || area.x >= scanned.right() ||
            area.bottom() <= scanned.y || area.y >= scanned.bottom()) {
            return {};
        }
        const std::string failure = known->second;
        lock.unlock();
        return missingFileIn(failure).empty() ? "" : failure;
    }

    Path path_;
    SlideInfo info_;
    std::vector<std::unique_ptr<TiffLevel>> direct_;
    std::vector<std::string> associatedNames_;
    mutable std::mutex mutex_;
    mutable Handle handle_;
    mutable std::map<std::size_t, std::string> missingLevels_;
};

/// Frames are only found when first read, so a DICOM file that was cut short still opens.
void requireLastDicomFrame(const Path& path, openslide_t* handle) {
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::uint32_t pixel = 0;
    openslide_get_level0_dimensions(handle, &width, &height);
    openslide_read_region(handle, &pixel, width - 1, height - 1, 0, 1, 1);
    if (const char* failure = openslide_get_error(handle)) {
        throw InputError("{}: the slide is truncated or damaged ({}); {}", path.string(), failure, copyAgain);
    }
}

}  // namespace

std::unique_ptr<SlideSource> openWithOpenSlide(const Path& path) {
    Handle handle = openHandle(path);
    if (!handle) {
        return nullptr;
    }
    if (const char* failure = openslide_get_error(handle.get())) {
        refuseFailedSlide(path, failure);
    }
    const std::string_view vendor = textProperty(handle.get(), OPENSLIDE_PROPERTY_NAME_VENDOR);
    if (vendor == "dicom") {
        requireLastDicomFrame(path, handle.get());
    }
    std::vector<TiffImage> images = TiffFile(path).images();
    requireWhole(path, images);
    return std::make_unique<OpenSlideSource>(path, std::move(handle), std::move(images));
}

std::optional<std::string> openSlideQuickHash(const Path& path) {
    const Handle handle = openHandle(path);
    if (!handle || openslide_get_error(handle.get()) != nullptr) {
        return std::nullopt;
    }
    return std::string(textProperty(handle.get(), OPENSLIDE_PROPERTY_NAME_QUICKHASH1));
}

}  // namespace immunoslide
