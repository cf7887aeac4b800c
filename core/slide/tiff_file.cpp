#include "core/slide/tiff_file.h"

#include <algorithm>
#include <array>
#include <cstdarg>
#include <cstdio>

#include "core/base/errors.h"

namespace immunoslide {
namespace {

constexpr int handled = 1;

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

TiffImage TiffFile::currentImage() const {
    TiffImage image;
    TIFFGetField(get(), TIFFTAG_IMAGEWIDTH, &image.width);
    TIFFGetField(get(), TIFFTAG_IMAGELENGTH, &image.height);
    const std::uint32_t pieces = TIFFIsTiled(get()) != 0 ? TIFFNumberOfTiles(get()) : TIFFNumberOfStrips(get());
    for (std::uint32_t piece = 0; piece < pieces; ++piece) {
        if (const std::uint64_t bytes = TIFFGetStrileByteCount(get(), piece); bytes > 0) {
            image.end = std::max(image.end, TIFFGetStrileOffset(get(), piece) + bytes);
        }
    }
    return image;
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

void requireWholeIfTiff(const Path& path) {
    const std::uint64_t size = std::filesystem::file_size(path);
    for (const TiffImage& image : TiffFile(path).images()) {
        if (image.end > size) {
            throw InputError("{}: the file is truncated (it has {} bytes, and its pixels run to at least byte {})",
                             path.string(), size, image.end);
        }
    }
}

void silenceLibTiff() {
    TIFFSetWarningHandler(nullptr);
    TIFFSetErrorHandler(nullptr);
}

}  // namespace immunoslide
