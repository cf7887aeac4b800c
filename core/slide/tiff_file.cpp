#include "core/slide/tiff_file.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdarg>
#include <cstdio>

#include "core/base/errors.h"
#include "core/slide/file_kinds.h"
#include "core/slide/pixel_size.h"

namespace immunoslide {
namespace {

constexpr int handled = 1;
constexpr const char* stagedName = "image.tif";

int keepFirstError(TIFF*, void* kept, const char*, const char* format, va_list arguments) {
    auto& error = *static_cast<std::string*>(kept);
    if (error.empty()) {
        std::array<char, 256> text{};
        std::vsnprintf(text.data(), text.size(), format, arguments);
        error = text.data();
    }
    return handled;
}

int ignoreWarning(TIFF*, void*, const char*, const char*, va_list) {
    return handled;
}

}  // namespace

TiffFile::TiffFile(const Path& path, const char* mode) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   &TIFFOpenOptionsFree);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), &keepFirstError, &error_);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), &ignoreWarning, nullptr);
    tiff_.reset(TIFFOpenExt(path.string().c_str(), mode, options.get()));
}

bool TiffFile::moveTo(std::uint64_t directory) {
    return tiff_ && (TIFFCurrentDirOffset(get()) == directory || TIFFSetSubDirectory(get(), directory) != 0);
}

TiffImage TiffFile::currentImage() const {
    TiffImage image{.directory = TIFFCurrentDirOffset(get()), .tiled = TIFFIsTiled(get()) != 0};
    TIFFGetField(get(), TIFFTAG_IMAGEWIDTH, &image.width);
    TIFFGetField(get(), TIFFTAG_IMAGELENGTH, &image.height);
    if (image.tiled) {
        TIFFGetField(get(), TIFFTAG_TILEWIDTH, &image.tileWidth);
        TIFFGetField(get(), TIFFTAG_TILELENGTH, &image.tileHeight);
    } else {
        TIFFGetFieldDefaulted(get(), TIFFTAG_ROWSPERSTRIP, &image.tileHeight);
        image.tileWidth = image.width;
        image.tileHeight = std::min(image.tileHeight, image.height);
    }
    TIFFGetField(get(), TIFFTAG_SAMPLESPERPIXEL, &image.samples);
    TIFFGetField(get(), TIFFTAG_BITSPERSAMPLE, &image.bits);
    TIFFGetField(get(), TIFFTAG_COMPRESSION, &image.compression);
    TIFFGetField(get(), TIFFTAG_PHOTOMETRIC, &image.photometric);
    std::uint16_t layout = PLANARCONFIG_CONTIG;
    TIFFGetField(get(), TIFFTAG_PLANARCONFIG, &layout);
    image.planar = layout == PLANARCONFIG_SEPARATE && image.samples > 1;
    std::uint32_t kind = 0;
    TIFFGetField(get(), TIFFTAG_SUBFILETYPE, &kind);
    image.reduced = (kind & FILETYPE_REDUCEDIMAGE) != 0;
    if (image.isJpeg()) {
        image.jpegTables = bytesOf(TIFFTAG_JPEGTABLES);
    }
    std::uint16_t count = 0;
    const std::uint64_t* offsets = nullptr;
    if (TIFFGetField(get(), TIFFTAG_SUBIFD, &count, &offsets) != 0) {
        image.subdirectories.assign(offsets, offsets + count);
    }
    const std::uint32_t pieces = image.tiled ? TIFFNumberOfTiles(get()) : TIFFNumberOfStrips(get());
    for (std::uint32_t piece = 0; piece < pieces; ++piece) {
        image.pieces.push_back(
            {.offset = TIFFGetStrileOffset(get(), piece), .bytes = TIFFGetStrileByteCount(get(), piece)});
    }
    return image;
}

std::string TiffFile::description() const {
    const char* text = nullptr;
    return tiff_ && TIFFGetField(get(), TIFFTAG_IMAGEDESCRIPTION, &text) != 0 ? text : "";
}

std::string TiffFile::bytesOf(std::uint32_t tag) const {
    std::uint32_t count = 0;
    const char* bytes = nullptr;
    return tiff_ && TIFFGetField(get(), tag, &count, &bytes) != 0 ? std::string(bytes, count) : "";
}

std::optional<PixelSize> TiffFile::pixelSize() const {
    float x = 0;
    float y = 0;
    std::uint16_t unit = RESUNIT_NONE;
    TIFFGetFieldDefaulted(get(), TIFFTAG_RESOLUTIONUNIT, &unit);
    if (unit == RESUNIT_NONE || TIFFGetField(get(), TIFFTAG_XRESOLUTION, &x) == 0 ||
        TIFFGetField(get(), TIFFTAG_YRESOLUTION, &y) == 0) {
        return std::nullopt;
    }
    const double unitMicrons = unit == RESUNIT_CENTIMETER ? 10'000 : 25'400;
    return plausiblePixelSize(unitMicrons / x, unitMicrons / y, coarsestResolutionTagPixel);
}

std::vector<TiffImage> TiffFile::images() {
    if (!tiff_) {
        return {};
    }
    std::vector<TiffImage> found{currentImage()};
    while (TIFFReadDirectory(get()) != 0) {
        found.push_back(currentImage());
    }
    if (TIFFSetDirectory(get(), 0) == 0) {
        found.clear();
    }
    return found;
}

StagedTiff::StagedTiff(const Path& destination)
    : destination_(destination), folder_(destination), file_(std::in_place, folder_.path() / stagedName, "w8") {
    require(get() != nullptr);
}

void StagedTiff::require(bool succeeded) const {
    if (!succeeded || !file_->error().empty()) {
        // libtiff says what it was writing, but not why it could not.
        const std::string cause = errno != 0 ? ": " + std::generic_category().message(errno) : "";
        throw InputError("{}: cannot be written ({}{})", destination_.string(), file_->error(), cause);
    }
    errno = 0;
}

void StagedTiff::commit() {
    file_.reset();
    std::error_code error;
    std::filesystem::rename(folder_.path() / stagedName, destination_, error);
    if (error) {
        throw InputError("{}: cannot be written ({})", destination_.string(), error.message());
    }
}

void requireWhole(const Path& path, std::span<const TiffImage> images) {
    const std::uint64_t size = std::filesystem::file_size(path);
    std::uint64_t end = 0;
    for (const TiffImage& image : images) {
        for (const TiffPiece& piece : image.pieces) {
            end = piece.bytes > 0 ? std::max(end, piece.offset + piece.bytes) : end;
        }
    }
    if (end > size) {
        throw InputError("{}: the file is truncated (it has {} bytes, and its pixels run to at least byte {}); {}",
                         path.string(), size, end, copyAgain);
    }
}

void requireFirstImageIsMain(const Path& path, std::span<const TiffImage> images) {
    if (std::ranges::any_of(images, [&](const TiffImage& image) { return image.pixels() > images[0].pixels(); })) {
        throw InputError("{}: this kind of TIFF slide is not supported, and its first image is only a preview; {}",
                         path.string(), convertSlide);
    }
}

void describeTiles(TIFF* tiff, int side, int samples, int compression, int photometric) {
    TIFFSetField(tiff, TIFFTAG_TILEWIDTH, side);
    TIFFSetField(tiff, TIFFTAG_TILELENGTH, side);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, samples);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, compression);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, photometric);
}

void describePixelSize(TIFF* tiff, PixelSize base, double downsample) {
    constexpr double micronsPerCentimeter = 10'000;
    TIFFSetField(tiff, TIFFTAG_RESOLUTIONUNIT, RESUNIT_CENTIMETER);
    TIFFSetField(tiff, TIFFTAG_XRESOLUTION, micronsPerCentimeter / (base.x.value * downsample));
    TIFFSetField(tiff, TIFFTAG_YRESOLUTION, micronsPerCentimeter / (base.y.value * downsample));
}

void silenceLibTiff() {
    TIFFSetWarningHandler(nullptr);
    TIFFSetErrorHandler(nullptr);
}

}  // namespace immunoslide
