#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/slide/pixels.h"

namespace immunoslide {

inline constexpr int mostCodecHalvings = 3;

/// One stored tile, and what its file says about it.
struct EncodedTile {
    std::string_view bytes;
    /// A tile at the image's edge may be smaller. A larger one is refused before it is decoded.
    int width = 0;
    int height = 0;
    /// The components are luma and chroma. A JPEG stream's own statement overrides this.
    bool yCbCr = false;
};

// Both decoders give the tile halved `halvings` times, rounding up. They throw SlideReadError with only the cause.

class JpegTile {
public:
    /// Reads only the header. `tables` is a TIFF's JPEGTables, or empty.
    JpegTile(const EncodedTile& tile, std::string_view tables, int halvings);

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    /// `into` has room for width() by height().
    void decode(const PixelBuffer& into) const;

private:
    void require(int status) const;

    std::string stream_;
    std::unique_ptr<void, void (*)(void*)> decoder_;
    int width_ = 0;
    int height_ = 0;
};

[[nodiscard]] OwnedPixels decodeJpeg2000Tile(const EncodedTile& tile, int halvings);

}  // namespace immunoslide
