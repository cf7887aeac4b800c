#include "core/slide/tiff_level.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <mutex>
#include <ranges>
#include <system_error>

#include <fcntl.h>
#include <opencv2/imgproc.hpp>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "core/slide/decoded_tiles.h"

namespace immunoslide {
namespace {

#ifdef _WIN32
int openToRead(const Path& path) {
    return _wopen(path.c_str(), O_RDONLY | O_BINARY | O_NOINHERIT);
}

std::ptrdiff_t readAt(int descriptor, char* into, std::size_t bytes, std::int64_t offset) {
    static std::mutex position;
    const std::scoped_lock lock(position);
    return _lseeki64(descriptor, offset, SEEK_SET) < 0 ? -1 : _read(descriptor, into, static_cast<unsigned>(bytes));
}
#else
int openToRead(const Path& path) {
    return open(path.c_str(), O_RDONLY | O_CLOEXEC);
}

std::ptrdiff_t readAt(int descriptor, char* into, std::size_t bytes, std::int64_t offset) {
    return pread(descriptor, into, bytes, offset);
}
#endif

}  // namespace

SharedFile::SharedFile(const Path& path) : path_(path), descriptor_(openToRead(path)) {
    if (descriptor_ < 0) {
        throw InputError("{}: cannot be read ({})", path.string(), std::generic_category().message(errno));
    }
}

SharedFile::~SharedFile() {
    close(descriptor_);
}

std::string SharedFile::read(const TiffPiece& piece) const {
    std::string bytes(piece.bytes, '\0');
    for (std::size_t done = 0; done < bytes.size();) {
        const std::ptrdiff_t count =
            readAt(descriptor_, &bytes[done], bytes.size() - done, static_cast<std::int64_t>(piece.offset + done));
        if (count > 0) {
            done += static_cast<std::size_t>(count);
        } else if (count == 0 || errno != EINTR) {
            throw SlideReadError("{}", count == 0 ? "the file ends early" : std::generic_category().message(errno));
        }
    }
    return bytes;
}

/// What one tile gives to a read.
struct TiffLevel::Part {
    std::size_t index = 0;
    cv::Point from;
    cv::Rect place;
    DecodedTiles::Pending tile;
};

TiffLevel::TiffLevel(std::shared_ptr<const SharedFile> file, std::vector<TiffImage> images, bool yCbCr)
    : file_(std::move(file)), images_(std::move(images)), yCbCr_(yCbCr) {}

TiffLevel::~TiffLevel() {
    DecodedTiles::shared().forget(this);
}

int TiffLevel::mostHalvings() const {
    constexpr std::uint32_t step = 1U << static_cast<unsigned>(mostCodecHalvings);
    const bool divides = image().tileWidth % step == 0 && image().tileHeight % step == 0;
    return divides && (image().isJpeg() || image().isJpeg2000()) ? mostCodecHalvings : 0;
}

cv::Size TiffLevel::tileSize(int halvings) const {
    return {static_cast<int>(image().tileWidth >> halvings), static_cast<int>(image().tileHeight >> halvings)};
}

std::vector<TiffLevel::Part> TiffLevel::partsOf(const LevelPoint& corner, cv::Size size) const {
    const cv::Size tile = tileSize(corner.halvings);
    std::vector<Part> parts;
    for (std::int64_t row = corner.y / tile.height; row * tile.height < corner.y + size.height; ++row) {
        for (std::int64_t column = corner.x / tile.width; column * tile.width < corner.x + size.width; ++column) {
            const cv::Point start(static_cast<int>(column * tile.width - corner.x),
                                  static_cast<int>(row * tile.height - corner.y));
            const cv::Rect place = cv::Rect(start, tile) & cv::Rect({}, size);
            parts.push_back({.index = static_cast<std::size_t>(row * image().tilesAcross() + column),
                             .from = place.tl() - start,
                             .place = place});
        }
    }
    return parts;
}

void TiffLevel::fetch(Part& part, int halvings) const {
    part.tile = DecodedTiles::shared().get({.owner = this, .halvings = halvings, .index = part.index},
                                           [&] { return decodeTile(part.index, halvings); });
}

void TiffLevel::read(const LevelPoint& corner, const PixelBuffer& into) const {
    const auto placeOf = [&](const Part& part) {
        return into.part(part.place.x, part.place.y, part.place.width, part.place.height);
    };
    const auto copy = [&](const Part& part) { matOf(pixelsOf(part)).copyTo(matOf(placeOf(part))); };
    // Tiles that another thread is decoding come last, so that this one does not idle.
    std::vector<Part> awaited;
    for (Part part : partsOf(corner, {into.width, into.height})) {
        if (corner.keptByReader && part.place.size() == tileSize(corner.halvings) &&
            decodeInPlace(part.index, corner.halvings, placeOf(part))) {
            continue;
        }
        fetch(part, corner.halvings);
        if (part.tile.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            copy(part);
        } else {
            awaited.push_back(std::move(part));
        }
    }
    std::ranges::for_each(awaited, copy);
}

std::vector<LentPixels> TiffLevel::lend(const LevelPoint& corner, int width, int height) const {
    const int tileHeight = tileSize(corner.halvings).height;
    std::vector<Part> parts =
        partsOf(corner, {width, std::min(height, tileHeight - static_cast<int>(corner.y % tileHeight))});
    for (Part& part : parts) {
        fetch(part, corner.halvings);
    }
    const auto lent = [&](const Part& part) {
        return LentPixels{.pixels = pixelsOf(part), .owner = std::make_shared<DecodedTiles::Pending>(part.tile)};
    };
    return parts | std::views::transform(lent) | std::ranges::to<std::vector>();
}

PixelBuffer TiffLevel::pixelsOf(const Part& part) const try {
    const PixelBuffer& tile = part.tile.get().buffer();
    if (tile.width < part.from.x + part.place.width || tile.height < part.from.y + part.place.height) {
        throw SlideReadError("it is too small");
    }
    return tile.part(part.from.x, part.from.y, part.place.width, part.place.height);
} catch (const SlideReadError& error) {
    blame(part.index, error.what());
}

void TiffLevel::blame(std::size_t index, std::string_view cause) const {
    const auto across = static_cast<std::size_t>(image().tilesAcross());
    throw SlideReadError("{}: the tile at {}, {} of the {} × {} pixel level cannot be read ({})",
                         file_->path().string(), index % across * image().tileWidth,
                         index / across * image().tileHeight, image().width, image().height, cause);
}

bool TiffLevel::decodeInPlace(std::size_t index, int halvings, const PixelBuffer& place) const try {
    if (!image().isJpeg() || images_.size() > 1 || image().planar || image().pieces.at(index).bytes == 0) {
        return false;
    }
    const JpegTile tile(encoded(storedBytes(image().pieces[index])), image().jpegTables, halvings);
    if (tile.width() != place.width || tile.height() != place.height) {
        return false;
    }
    tile.decode(place);
    return true;
} catch (const SlideReadError& error) {
    blame(index, error.what());
}

std::string TiffLevel::storedBytes(const TiffPiece& piece) const {
    if (piece.bytes > 16 * image().tilePixels() + 4 * megabyte) {
        throw SlideReadError("it claims to have {} bytes", piece.bytes);
    }
    return file_->read(piece);
}

EncodedTile TiffLevel::encoded(std::string_view bytes) const {
    return {.bytes = bytes,
            .width = static_cast<int>(image().tileWidth),
            .height = static_cast<int>(image().tileHeight),
            .yCbCr = yCbCr_};
}

OwnedPixels TiffLevel::decodeTile(std::size_t index, int halvings) const {
    OwnedPixels pixels = decodePiece(image(), index, halvings);
    if (images_.size() == 1 && !image().planar) {
        return pixels;
    }
    // That was red, as grey.
    cv::Mat merged = matOf(pixels.buffer());
    for (const std::size_t plane : {1U, 2U}) {
        const OwnedPixels grey = image().planar
                                     ? decodePiece(image(), index + plane * (image().pieces.size() / 3), halvings)
                                     : decodePiece(images_[plane], index, halvings);
        const cv::Mat from = matOf(grey.buffer());
        if (from.size() != merged.size()) {
            throw SlideReadError("a tile's colours differ in size");
        }
        const std::array<int, 2> fromTo{0, 2 - static_cast<int>(plane)};
        cv::mixChannels(&from, 1, &merged, 1, fromTo.data(), 1);
    }
    return pixels;
}

OwnedPixels TiffLevel::decodePiece(const TiffImage& image, std::size_t index, int halvings) const {
    const TiffPiece& piece = image.pieces.at(index);
    if (piece.bytes == 0) {
        OwnedPixels blank(static_cast<int>(image.tileWidth >> halvings),
                          static_cast<int>(image.tileHeight >> halvings));
        fill(blank.buffer(), whitePixel);
        return blank;
    }
    if (image.isJpeg2000()) {
        return decodeJpeg2000Tile(encoded(storedBytes(piece)), halvings);
    }
    if (!image.isJpeg()) {
        return decodeWithLibTiff(image, index);
    }
    const JpegTile tile(encoded(storedBytes(piece)), image.jpegTables, halvings);
    OwnedPixels pixels(tile.width(), tile.height());
    tile.decode(pixels.buffer());
    return pixels;
}

OwnedPixels TiffLevel::decodeWithLibTiff(const TiffImage& image, std::size_t index) const {
    std::unique_ptr<TiffFile> handle;
    if (const std::scoped_lock lock(mutex_); !idleHandles_.empty()) {
        handle = std::move(idleHandles_.back());
        idleHandles_.pop_back();
    }
    if (!handle) {
        handle = std::make_unique<TiffFile>(file_->path(), TiffFile::lazily);
    }
    const int samples = image.planar ? 1 : image.samples;
    cv::Mat stored =
        cv::Mat::zeros(static_cast<int>(image.tileHeight), static_cast<int>(image.tileWidth), CV_8UC(samples));
    const auto readPiece = image.tiled ? &TIFFReadEncodedTile : &TIFFReadEncodedStrip;
    if (!handle->moveTo(image.directory) ||
        readPiece(handle->get(), static_cast<std::uint32_t>(index), stored.data, stored.dataend - stored.data) < 0 ||
        !handle->error().empty()) {
        throw SlideReadError("{}", handle->error());
    }
    OwnedPixels pixels(stored.cols, stored.rows);
    cv::cvtColor(stored, matOf(pixels.buffer()), samples == 1 ? cv::COLOR_GRAY2BGRA : cv::COLOR_RGB2BGRA);
    const std::scoped_lock lock(mutex_);
    idleHandles_.push_back(std::move(handle));
    return pixels;
}

}  // namespace immunoslide
