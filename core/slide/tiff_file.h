#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <tiffio.h>

#include "core/base/files.h"

namespace immunoslide {

struct TiffImage {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    /// Where in the file its pixel data ends.
    std::uint64_t end = 0;

    [[nodiscard]] std::uint64_t pixels() const { return std::uint64_t{width} * height; }
};

/// A libtiff handle that keeps its first error instead of printing it.
class TiffFile {
public:
    /// `mode` is TIFFOpen's. The default reads without mapping, which would crash on a file that shrinks.
    explicit TiffFile(const Path& path, const char* mode = "rm");
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;

    /// Null if the file did not open.
    [[nodiscard]] TIFF* get() const { return tiff_.get(); }
    [[nodiscard]] const std::string& error() const { return error_; }

    [[nodiscard]] TiffImage currentImage() const;
    /// The images up to the first damaged one. Returns to the first image.
    [[nodiscard]] std::vector<TiffImage> images();

private:
    std::string error_;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff_{nullptr, &TIFFClose};
};

/// Throws InputError if `path` is a TIFF file whose pixel data runs past its end.
void requireWholeIfTiff(const Path& path);

/// Stops libtiff from printing on behalf of OpenSlide, which reports the failures itself.
void silenceLibTiff();

}  // namespace immunoslide
