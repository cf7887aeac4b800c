#include "core/slide/image_decoding.h"

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <fstream>
#include <memory>

#include <opencv2/imgproc.hpp>
#include <png.h>
#include <turbojpeg.h>

#include "core/base/errors.h"
#include "core/slide/file_kinds.h"
#include "core/slide/pixels.h"
#include "core/slide/tiff_file.h"

// The codecs are called directly: through OpenCV they print to the terminal and pass off half a JPEG as a whole one.

namespace immunoslide {
namespace {

constexpr std::size_t maxJpegBytes = 1024 * megabyte;

[[noreturn]] void refuseAsDamaged(const Path& path, std::string_view format, std::string_view cause) {
    throw InputError("{}: the {} image is truncated or damaged ({}); {}", path.string(), format, cause, copyAgain);
}

RgbImage blankWithinLimit(const Path& path, std::uint64_t width, std::uint64_t height) {
    requirePlainSize(path, width, height);
    return RgbImage::white(static_cast<int>(width), static_cast<int>(height));
}

/// libpng's simple interface, which reads the pixels, does not give it.
std::string iccProfileOfPng(const Path& path) {
    struct Closer {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };
    const std::unique_ptr<std::FILE, Closer> file(std::fopen(path.string().c_str(), "rb"));
    const auto stop = [](png_structp png, png_const_charp) { png_longjmp(png, 1); };
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, stop, [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(png);
    const auto readHeader = [&]() {
        if (setjmp(png_jmpbuf(png)) == 0) {
            png_init_io(png, file.get());
            png_read_info(png, info);
        }
    };
    if (file && info != nullptr) {
        readHeader();
    }
    png_charp name = nullptr;
    png_bytep bytes = nullptr;
    png_uint_32 size = 0;
    int compression = 0;
    png_get_iCCP(png, info, &name, &compression, &bytes, &size);
    std::string profile(bytes, bytes + size);
    png_destroy_read_struct(&png, &info, nullptr);
    return profile;
}

std::string iccProfileOfJpeg(tjhandle decoder) {
    unsigned char* bytes = nullptr;
    std::size_t size = 0;
    const bool found = tj3GetICCProfile(decoder, &bytes, &size) == 0;
    const std::unique_ptr<void, decltype(&tj3Free)> release(bytes, &tj3Free);
    return found ? std::string(bytes, bytes + size) : "";
}

DecodedImage decodePng(const Path& path) {
    png_image png{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> release(&png, &png_image_free);
    if (png_image_begin_read_from_file(&png, path.string().c_str()) == 0) {
        refuseAsDamaged(path, "PNG", png.message);
    }
    RgbImage image = blankWithinLimit(path, png.width, png.height);
    const bool hasAlpha = (png.format & PNG_FORMAT_FLAG_ALPHA) != 0;
    png.format = hasAlpha ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    std::vector<std::uint8_t> rgba(hasAlpha ? image.pixels.size() / 3 * 4 : 0);
    if (png_image_finish_read(&png, nullptr, hasAlpha ? rgba.data() : image.pixels.data(), 0, nullptr) == 0) {
        refuseAsDamaged(path, "PNG", png.message);
    }
    for (std::size_t pixel = 0; pixel < rgba.size() / 4; ++pixel) {
        const int alpha = rgba[pixel * 4 + 3];
        for (std::size_t channel = 0; channel < 3; ++channel) {
            const int darkness = ((255 - rgba[pixel * 4 + channel]) * alpha + 127) / 255;
            image.pixels[pixel * 3 + channel] = static_cast<std::uint8_t>(255 - darkness);
        }
    }
    return {.image = std::move(image), .format = "png", .iccProfile = iccProfileOfPng(path)};
}

DecodedImage decodeJpeg(const Path& path) {
    const std::string file = readFile(path, maxJpegBytes);
    const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
    const std::unique_ptr<void, decltype(&tj3Destroy)> decoder(tj3Init(TJINIT_DECOMPRESS), &tj3Destroy);
    // To libjpeg, a file that ends early is only a warning.
    tj3Set(decoder.get(), TJPARAM_STOPONWARNING, 1);
    if (tj3DecompressHeader(decoder.get(), bytes, file.size()) != 0) {
        refuseAsDamaged(path, "JPEG", tj3GetErrorStr(decoder.get()));
    }
    const int width = tj3Get(decoder.get(), TJPARAM_JPEGWIDTH);
    const int height = tj3Get(decoder.get(), TJPARAM_JPEGHEIGHT);
    if (width <= 0 || height <= 0) {
        refuseAsDamaged(path, "JPEG", "it ends before its first pixel");
    }
    const int colors = tj3Get(decoder.get(), TJPARAM_COLORSPACE);
    if (colors == TJCS_CMYK || colors == TJCS_YCCK) {
        throw InputError("{}: the JPEG image is in print colours (CMYK); save it as RGB", path.string());
    }
    RgbImage image = blankWithinLimit(path, static_cast<std::uint64_t>(width), static_cast<std::uint64_t>(height));
    if (tj3Decompress8(decoder.get(), bytes, file.size(), image.pixels.data(), 0, TJPF_RGB) != 0) {
        refuseAsDamaged(path, "JPEG", tj3GetErrorStr(decoder.get()));
    }
    return {.image = std::move(image), .format = "jpeg", .iccProfile = iccProfileOfJpeg(decoder.get())};
}

DecodedImage decodeTiff(const Path& path) {
    TiffFile file(path);
    const std::vector<TiffImage> images = file.images();
    requireWhole(path, images);
    if (!file.error().empty() || images.empty()) {
        refuseAsDamaged(path, "TIFF", file.error());
    }
    requireFirstImageIsMain(path, images);
    const TiffImage& first = images.front();
    DecodedImage decoded{.image = blankWithinLimit(path, first.width, first.height),
                         .format = "tiff",
                         .pixelSize = file.pixelSize(),
                         .description = file.description(),
                         .iccProfile = file.iccProfile()};
    std::vector<std::uint32_t> premultiplied(first.pixels());
    const int stopOnError = 1;
    if (TIFFReadRGBAImageOriented(file.get(), first.width, first.height, premultiplied.data(), ORIENTATION_TOPLEFT,
                                  stopOnError) == 0 ||
        !file.error().empty()) {
        throw InputError("{}: the TIFF image is damaged or of an unsupported kind ({}); save it again as 8-bit RGB",
                         path.string(), file.error());
    }
    std::ranges::transform(premultiplied, premultiplied.begin(), onWhite);
    cv::cvtColor(cv::Mat(decoded.image.height, decoded.image.width, CV_8UC4, premultiplied.data()),
                 matOf(decoded.image), cv::COLOR_RGBA2RGB);
    return decoded;
}

}  // namespace

void requirePlainSize(const Path& path, std::uint64_t width, std::uint64_t height) {
    if (width * height > maxPlainImagePixels) {
        throw InputError(
            "{}: at {} × {} pixels the image is over the limit of {} megapixels; save it as a tiled, pyramidal TIFF",
            path.string(), width, height, maxPlainImagePixels / 1'000'000);
    }
    if (width * height == 0) {
        throw InputError("{}: the image holds no pixels", path.string());
    }
}

DecodedImage decodeImage(const Path& path) {
    requireFile(path);
    std::array<char, 4> start{};
    std::ifstream(path, std::ios::binary).read(start.data(), start.size());
    const std::string_view magic(start.data(), start.size());
    if (magic == "\x89PNG") {
        return decodePng(path);
    }
    if (magic.starts_with("\xFF\xD8\xFF")) {
        return decodeJpeg(path);
    }
    if (magic.starts_with("II*") || magic.starts_with("II+") ||
        (magic.starts_with("MM") && (magic.ends_with('*') || magic.ends_with('+')))) {
        return decodeTiff(path);
    }
    refuseUnknownFile(path);
}

}  // namespace immunoslide
