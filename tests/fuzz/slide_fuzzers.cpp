#include "core/slide/slide.h"
#include "core/slide/tile_codecs.h"
#include "tests/fuzz/fuzzers.h"

namespace immunoslide::fuzz {

// A byte of options, and a JPEG or JPEG 2000 tile.
void tiles(std::string_view bytes) {
    if (bytes.empty()) {
        return;
    }
    const auto options = static_cast<unsigned char>(bytes.front());
    const EncodedTile tile{.bytes = bytes.substr(1), .width = 64, .height = 64, .yCbCr = (options & 4U) != 0};
    const int halvings = options % (mostCodecHalvings + 1);
    if ((options & 8U) != 0) {
        const OwnedPixels pixels = decodeJpeg2000Tile(tile, halvings);
        require(pixels.buffer().width <= tile.width && pixels.buffer().height <= tile.height, "a tile fits its place");
    } else {
        const JpegTile jpeg(tile, "", halvings);
        jpeg.decode(OwnedPixels(jpeg.width(), jpeg.height()).buffer());
    }
}

// A whole file, read as the viewer and the analyses do.
void slides(std::string_view bytes) {
    const Slide slide(scratchFile("slide.tif", bytes));
    const OwnedPixels pixels(40, 40);
    const auto orDamaged = [](const auto& read) {
        try {
            read();
        } catch (const SlideReadError& error) {
            require(*error.what() != '\0', "damage is explained");
        }
    };
    for (std::size_t level = 0; level < std::min<std::size_t>(3, slide.info().levels.size()); ++level) {
        const SlideLevel& size = slide.info().levels[level];
        orDamaged([&] { slide.drawLevel(level, 0, 0, pixels.buffer()); });
        orDamaged([&] { slide.drawLevel(level, size.width - 20, size.height - 20, pixels.buffer()); });
    }
    orDamaged([&] { slide.draw({.width = 320, .height = 320}, pixels.buffer()); });
    orDamaged([&] { static_cast<void>(slide.read({.x = -3, .y = 5.5, .width = 70, .height = 70}, 24, 24)); });
    static_cast<void>(slide.iccProfile());
}

}  // namespace immunoslide::fuzz
