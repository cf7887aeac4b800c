#include "core/slide/ome_source.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>

#include <QXmlStreamReader>
#include <opencv2/imgproc.hpp>

#include "core/slide/file_kinds.h"
#include "core/slide/fingerprint.h"
#include "core/slide/level_shape.h"
#include "core/slide/openslide_source.h"
#include "core/slide/pixel_size.h"
#include "core/slide/plain_source.h"
#include "core/slide/tiff_level.h"

namespace immunoslide {
namespace {

constexpr const char* omeVendor = "ome-tiff";

/// What the OME-XML says about its first image.
struct OmePixels {
    QXmlStreamAttributes attributes;
    std::vector<QXmlStreamAttributes> channels;

    [[nodiscard]] int size(QStringView name) const { return attributes.value(name).toInt(); }
};

std::optional<OmePixels> parseOmeXml(const std::string& description) {
    QXmlStreamReader xml(QString::fromStdString(description));
    if (!xml.readNextStartElement() || xml.name() != u"OME") {
        return std::nullopt;
    }
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"Pixels") {
            OmePixels pixels{.attributes = xml.attributes()};
            for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
                if (xml.name() == u"Channel") {
                    pixels.channels.push_back(xml.attributes());
                }
            }
            return pixels;
        }
    }
    return std::nullopt;
}

/// 0 if the unit is no length.
double microns(const OmePixels& pixels, const QString& name) {
    static const std::map<std::string, double> units{{"", 1},      {"\u00B5m", 1}, {"\u03BCm", 1},   {"um", 1},
                                                     {"nm", 1e-3}, {"pm", 1e-6},   {"\u00C5", 1e-4}, {"mm", 1e3},
                                                     {"cm", 1e4},  {"m", 1e6},     {"in", 25'400}};
    const auto unit = units.find(pixels.attributes.value(name + "Unit").toString().toStdString());
    return unit != units.end() ? pixels.attributes.value(name).toDouble() * unit->second : 0;
}

std::optional<PixelSize> pixelSizeOf(const OmePixels& pixels, const TiffFile& file) {
    if (!pixels.attributes.hasAttribute("PhysicalSizeX")) {
        return file.pixelSize();
    }
    // Converters copy print resolutions into the XML, so it deserves no more trust than the tags.
    return plausiblePixelSize(microns(pixels, "PhysicalSizeX"), microns(pixels, "PhysicalSizeY"),
                              coarsestResolutionTagPixel);
}

/// QuPath can store each colour as a channel of its own.
bool isRedGreenBlue(const OmePixels& pixels) {
    constexpr std::array<std::uint32_t, 3> rgb{0xFF0000, 0x00FF00, 0x0000FF};
    return std::ranges::equal(pixels.channels, rgb, {}, [](const QXmlStreamAttributes& channel) {
        return static_cast<std::uint32_t>(channel.value("Color").toLongLong()) >> 8U;
    });
}

/// How many of the file's images make up the picture.
std::size_t planeCount(const Path& path, const OmePixels& pixels, const TiffImage& first) {
    const auto refuse = [&](const std::string& what) {
        throw InputError(
            "{}: this OME-TIFF {}, and only one plane of 8-bit RGB or grey can be read; export it from QuPath as a "
            "rendered RGB image",
            path.string(), what);
    };
    const int channels = pixels.size(u"SizeC");
    if (pixels.size(u"SizeZ") > 1) {
        refuse(std::format("is a z-stack of {} planes", pixels.size(u"SizeZ")));
    }
    if (pixels.size(u"SizeT") > 1) {
        refuse(std::format("is a series of {} time points", pixels.size(u"SizeT")));
    }
    if (first.bits != 8) {
        refuse(std::format("has {}-bit pixels", first.bits));
    }
    if (first.samples == 1 && isRedGreenBlue(pixels)) {
        return 3;
    }
    const bool interleavedStains =
        first.photometric == PHOTOMETRIC_MINISBLACK && pixels.channels.size() > 1 && !isRedGreenBlue(pixels);
    if ((first.samples != 1 && first.samples != 3) || channels > first.samples || interleavedStains) {
        refuse(std::format("has {} separate channels", std::max<int>(channels, first.samples)));
    }
    const bool plainColors = first.photometric == PHOTOMETRIC_RGB || first.photometric == PHOTOMETRIC_MINISBLACK ||
                             (first.photometric == PHOTOMETRIC_YCBCR && (first.isJpeg() || first.isJpeg2000()));
    if (!plainColors) {
        refuse("has a palette or an unusual colour space");
    }
    if (!first.isJpeg2000() && TIFFIsCODECConfigured(first.compression) == 0) {
        refuse(std::format("uses the unknown compression {}", first.compression));
    }
    return 1;
}

[[noreturn]] void refuseAsDamaged(const Path& path, std::string_view cause) {
    throw InputError("{}: the OME-TIFF is truncated or damaged ({}); {}", path.string(), cause, copyAgain);
}

/// Each level's planes, the largest level first.
using Pyramid = std::vector<std::vector<TiffImage>>;

Pyramid pyramidOf(const Path& path, TiffFile& file, const std::vector<TiffImage>& images, std::size_t planes) {
    if (images.size() < planes) {
        refuseAsDamaged(path, "a colour is missing");
    }
    const TiffImage& first = images.front();
    Pyramid pyramid(1 + first.subdirectories.size());
    for (const TiffImage& plane : std::span(images).first(planes)) {
        pyramid.front().push_back(plane);
        for (std::size_t level = 1; level < pyramid.size(); ++level) {
            if (level > plane.subdirectories.size() || !file.moveTo(plane.subdirectories[level - 1])) {
                refuseAsDamaged(path, "a level is missing");
            }
            pyramid[level].push_back(file.currentImage());
        }
    }
    if (pyramid.size() == 1 && planes == 1) {
        // Some writers put the levels after the image, as in a generic TIFF.
        for (const TiffImage& image : std::span(images).subspan(1)) {
            if (image.reduced && image.tiled && image.pixels() < pyramid.back().front().pixels() &&
                hasShapeOf(first, image)) {
                pyramid.push_back({image});
            }
        }
    }
    const auto colors = [](const TiffImage& image) { return std::tie(image.samples, image.bits, image.planar); };
    const auto layout = [](const TiffImage& image) {
        return std::tie(image.width, image.height, image.tileWidth, image.tileHeight, image.compression);
    };
    for (const std::vector<TiffImage>& level : pyramid) {
        requireWhole(path, level);
        for (const TiffImage& plane : level) {
            if (colors(plane) != colors(first) || layout(plane) != layout(level.front()) || plane.pixels() == 0 ||
                plane.tilePixels() == 0 || plane.pixels() > first.pixels()) {
                refuseAsDamaged(path, "its levels do not match");
            }
        }
    }
    std::ranges::sort(pyramid, std::greater(), [](const auto& level) { return level.front().pixels(); });
    return pyramid;
}

/// QuPath shrinks by a whole factor and drops the remainder, so the ratio of the sizes would be slightly off.
double downsampleOf(const TiffImage& level, const TiffImage& base) {
    const double across = base.width;
    const double down = base.height;
    const double ratio = (across / level.width + down / level.height) / 2;
    for (const double whole : {std::exp2(std::round(std::log2(ratio))), std::round(ratio)}) {
        if (std::abs(across / whole - level.width) < 1 && std::abs(down / whole - level.height) < 1) {
            return whole;
        }
    }
    return ratio;
}

/// Studies hold the fingerprints that these files had as OpenSlide's or as plain images.
std::string fingerprintOf(const Path& path, const TiffImage& base) {
    const std::optional<std::string> quickHash = openSlideQuickHash(path);
    return quickHash || base.pixels() > maxPlainImagePixels ? sampledFingerprint(path, quickHash.value_or(""))
                                                            : wholeFileFingerprint(path);
}

class OmeSource final : public SlideSource {
public:
    /// `info` lacks only the levels.
    OmeSource(const Path& path, SlideInfo info, Pyramid pyramid) : path_(path), info_(std::move(info)) {
        const auto file = std::make_shared<const SharedFile>(path);
        for (std::vector<TiffImage>& planes : pyramid) {
            const bool yCbCr = planes.front().photometric == PHOTOMETRIC_YCBCR;
            const TiffImage& image =
                levels_.emplace_back(std::make_unique<TiffLevel>(file, std::move(planes), yCbCr))->image();
            info_.levels.push_back({.width = image.width,
                                    .height = image.height,
                                    .downsample = downsampleOf(image, levels_.front()->image()),
                                    .tileWidth = static_cast<int>(image.tileWidth),
                                    .tileHeight = static_cast<int>(image.tileHeight)});
        }
    }

    [[nodiscard]] const SlideInfo& info() const override { return info_; }
    [[nodiscard]] int mostHalvings(std::size_t level) const override { return levels_[level]->mostHalvings(); }
    void read(const LevelPoint& corner, const PixelBuffer& into) const override {
        levels_[corner.level]->read(corner, into);
    }
    [[nodiscard]] std::vector<LentPixels> lend(const LevelPoint& corner, int width, int height) const override {
        return levels_[corner.level]->lend(corner, width, height);
    }
    [[nodiscard]] std::string iccProfile() const override { return TiffFile(path_, TiffFile::lazily).iccProfile(); }

private:
    Path path_;
    SlideInfo info_;
    std::vector<std::unique_ptr<TiffLevel>> levels_;
};

std::unique_ptr<SlideSource> heldInMemory(const SlideSource& source) {
    const SlideInfo& info = source.info();
    DecodedImage decoded{.image = RgbImage::white(static_cast<int>(info.width), static_cast<int>(info.height)),
                         .format = omeVendor,
                         .pixelSize = info.pixelSize,
                         .iccProfile = source.iccProfile()};
    const OwnedPixels pixels(decoded.image.width, decoded.image.height);
    source.read({}, pixels.buffer());
    cv::cvtColor(matOf(pixels.buffer()), matOf(decoded.image), cv::COLOR_BGRA2RGB);
    return plainSource(std::move(decoded), info.fingerprint);
}

}  // namespace

std::unique_ptr<SlideSource> openOmeTiff(const Path& path) {
    const std::optional<OmePixels> pixels = parseOmeXml(TiffFile(path, TiffFile::lazily).description());
    if (!pixels) {
        return nullptr;
    }
    TiffFile file(path);
    const std::vector<TiffImage> images = file.images();
    if (images.empty() || !file.error().empty()) {
        refuseAsDamaged(path, file.error());
    }
    requireFirstImageIsMain(path, images);
    const TiffImage& base = images.front();
    SlideInfo info{.width = base.width,
                   .height = base.height,
                   .pixelSize = pixelSizeOf(*pixels, file),
                   .bounds = {.width = static_cast<double>(base.width), .height = static_cast<double>(base.height)},
                   .vendor = omeVendor};
    Pyramid pyramid = pyramidOf(path, file, images, planeCount(path, *pixels, base));
    const bool onDemand = base.tiled && std::ranges::all_of(pyramid, [](const std::vector<TiffImage>& level) {
                              return level.front().tilePixels() <= mostTilePixels;
                          });
    if (!onDemand) {
        requirePlainSize(path, base.width, base.height);
        requirePlainSize(path, base.tileWidth, base.tileHeight);
    }
    info.fingerprint = fingerprintOf(path, base);
    std::unique_ptr<SlideSource> source = std::make_unique<OmeSource>(path, std::move(info), std::move(pyramid));
    return onDemand ? std::move(source) : heldInMemory(*source);
}

}  // namespace immunoslide
