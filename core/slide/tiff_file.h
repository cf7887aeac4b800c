#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <tiffio.h>

#include "core/base/files.h"
#include "core/base/units.h"

namespace immunoslide {

/// Where a tile or strip is stored.
struct TiffPiece {
    std::uint64_t offset = 0;
    /// 0 if the file leaves it out.
    std::uint64_t bytes = 0;
};

inline constexpr std::uint16_t aperioJpeg2000YCbCr = 33003;
inline constexpr std::uint16_t aperioJpeg2000Rgb = 33005;

/// One directory of a TIFF file.
struct TiffImage {
    /// Its place in the file.
    std::uint64_t directory = 0;
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    bool tiled = false;
    /// Of a strip, if it is not tiled.
    std::uint32_t tileWidth = 0;
    std::uint32_t tileHeight = 0;
    std::uint16_t samples = 1;
    std::uint16_t bits = 1;
    std::uint16_t compression = COMPRESSION_NONE;
    std::uint16_t photometric = PHOTOMETRIC_MINISBLACK;
    /// Each sample has its own pieces.
    bool planar = false;
    /// It says that it is a smaller copy of another.
    bool reduced = false;
    std::string jpegTables;
    std::vector<TiffPiece> pieces;
    std::vector<std::uint64_t> subdirectories;

    [[nodiscard]] std::uint64_t pixels() const { return std::uint64_t{width} * height; }
    [[nodiscard]] std::uint64_t tilePixels() const { return std::uint64_t{tileWidth} * tileHeight; }
    [[nodiscard]] std::int64_t tilesAcross() const { return (std::int64_t{width} + tileWidth - 1) / tileWidth; }
    [[nodiscard]] bool isJpeg() const { return compression == COMPRESSION_JPEG; }
    /// Bio-Formats uses Aperio's first code and the one after it.
    [[nodiscard]] bool isJpeg2000() const {
        return (compression >= aperioJpeg2000YCbCr && compression <= aperioJpeg2000Rgb) ||
               compression == COMPRESSION_JP2000;
    }
};

/// A libtiff handle that keeps its first error instead of printing it.
class TiffFile {
public:
    /// A mode for reading that leaves the lists of tiles in the file until they are needed.
    static constexpr const char* lazily = "rmO";

    /// `mode` is TIFFOpen's. The default reads without mapping, which would crash on a file that shrinks.
    explicit TiffFile(const Path& path, const char* mode = "rm");
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;

    /// Null if the file did not open.
    [[nodiscard]] TIFF* get() const { return tiff_.get(); }
    [[nodiscard]] const std::string& error() const { return error_; }

    /// Makes the image at that place in the file the current one.
    [[nodiscard]] bool moveTo(std::uint64_t directory);

    [[nodiscard]] TiffImage currentImage() const;
    // Of the current image.
    [[nodiscard]] std::string description() const;
    /// For a tag that holds a run of bytes; empty if it is absent.
    [[nodiscard]] std::string bytesOf(std::uint32_t tag) const;
    [[nodiscard]] std::string iccProfile() const { return bytesOf(TIFFTAG_ICCPROFILE); }
    /// From the resolution tags, if they are no print setting.
    [[nodiscard]] std::optional<PixelSize> pixelSize() const;

    /// The images up to the first damaged one. Returns to the first image.
    [[nodiscard]] std::vector<TiffImage> images();

private:
    std::string error_;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff_{nullptr, &TIFFClose};
};

/// A BigTIFF file that is written out of sight and appears whole, or not at all. All calls throw InputError.
class StagedTiff {
public:
    explicit StagedTiff(const Path& destination);

    [[nodiscard]] TIFF* get() const { return file_->get(); }
    /// Throws unless a call has `succeeded`, and all before it.
    void require(bool succeeded) const;
    void commit();

private:
    Path destination_;
    /// Never committed: it only holds the file until it is whole, and clears up after a failure.
    StagedFolder folder_;
    std::optional<TiffFile> file_;
};

/// Throws InputError if the images' pixel data runs past the end of their file.
void requireWhole(const Path& path, std::span<const TiffImage> images);

/// Throws InputError if a later image is larger than the first.
void requireFirstImageIsMain(const Path& path, std::span<const TiffImage> images);

/// Sets the tags for square tiles of interleaved 8-bit samples on the image that is being written.
void describeTiles(TIFF* tiff, int side, int samples, int compression, int photometric);
void describePixelSize(TIFF* tiff, PixelSize base, double downsample);

/// Stops libtiff from printing on behalf of OpenSlide, which reports the failures itself.
void silenceLibTiff();

}  // namespace immunoslide
