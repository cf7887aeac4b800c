#include "core/slide/image_file.h"

#include <png.h>

#include "core/base/errors.h"
#include "core/slide/image_decoding.h"

namespace immunoslide {

void writePng(const Path& path, const RgbImage& image) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = PNG_FORMAT_RGB,
                  .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) == 0) {
        throw InputError("{}: cannot be written ({})", path.string(), std::string_view(png.message));
    }
    bytes.resize(size);
    writeFile(path, bytes);
}

RgbImage readImageFile(const Path& path) {
    return decodeImage(path).image;
}

}  // namespace immunoslide
