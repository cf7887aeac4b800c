#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "core/slide/pixels.h"
#include "core/slide/slide_source.h"
#include "core/slide/tiff_file.h"
#include "core/slide/tile_codecs.h"

namespace immunoslide {

/// Larger tiles would crowd all else out of the cache.
inline constexpr std::uint64_t mostTilePixels = std::uint64_t{2048} * 2048;

/// A file that many threads read at once.
class SharedFile {
public:
    /// Throws InputError.
    explicit SharedFile(const Path& path);
    ~SharedFile();
    SharedFile(const SharedFile&) = delete;
    SharedFile& operator=(const SharedFile&) = delete;

    [[nodiscard]] const Path& path() const { return path_; }
    /// Throws SlideReadError with nothing but the cause.
    [[nodiscard]] std::string read(const TiffPiece& piece) const;

private:
    Path path_;
    int descriptor_;
};

/// One image of a TIFF pyramid, decoded tile by tile through the shared cache. Strips count as tiles. Thread-safe.
class TiffLevel {
public:
    /// `images` is one 8-bit image of 1 or 3 samples, or equal grey ones for red, green and blue.
    /// `yCbCr` says that its JPEG or JPEG 2000 tiles hold luma and chroma.
    TiffLevel(std::shared_ptr<const SharedFile> file, std::vector<TiffImage> images, bool yCbCr);
    ~TiffLevel();
    TiffLevel(const TiffLevel&) = delete;
    TiffLevel& operator=(const TiffLevel&) = delete;

    [[nodiscard]] const TiffImage& image() const { return images_.front(); }
    [[nodiscard]] int mostHalvings() const;
    /// As SlideSource::read. Tiles that the file leaves out are white.
    void read(const LevelPoint& corner, const PixelBuffer& into) const;
    /// As SlideSource::lend, as far down as the first row of tiles goes.
    [[nodiscard]] std::vector<LentPixels> lend(const LevelPoint& corner, int width, int height) const;

private:
    struct Part;
    /// Row after row, without their tiles.
    [[nodiscard]] std::vector<Part> partsOf(const LevelPoint& corner, cv::Size size) const;
    [[nodiscard]] cv::Size tileSize(int halvings) const;
    void fetch(Part& part, int halvings) const;
    /// Waits for its tile.
    [[nodiscard]] PixelBuffer pixelsOf(const Part& part) const;
    [[noreturn]] void blame(std::size_t index, std::string_view cause) const;
    /// Decodes an interleaved JPEG tile straight into its place. False for any other, and for one of another size.
    [[nodiscard]] bool decodeInPlace(std::size_t index, int halvings, const PixelBuffer& place) const;
    [[nodiscard]] std::string storedBytes(const TiffPiece& piece) const;
    [[nodiscard]] EncodedTile encoded(std::string_view bytes) const;
    [[nodiscard]] OwnedPixels decodeTile(std::size_t index, int halvings) const;
    [[nodiscard]] OwnedPixels decodePiece(const TiffImage& image, std::size_t index, int halvings) const;
    [[nodiscard]] OwnedPixels decodeWithLibTiff(const TiffImage& image, std::size_t index) const;

    std::shared_ptr<const SharedFile> file_;
    std::vector<TiffImage> images_;
    bool yCbCr_;
    mutable std::mutex mutex_;
    /// A libtiff handle serves one thread at a time.
    mutable std::vector<std::unique_ptr<TiffFile>> idleHandles_;
};

}  // namespace immunoslide
