#include "core/annotation/annotation_file.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "core/annotation/formats.h"
#include "core/annotation/plane.h"
#include "core/annotation/xml_reader.h"
#include "core/base/errors.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

constexpr std::size_t maxFileBytes = 256 * megabyte;
constexpr std::string_view formatList = "QuPath GeoJSON, ASAP XML, ImageScope XML or Hamamatsu NDPA";

DrawnFile readByContent(const Path& path) try {
    std::string bytes = readFile(path, maxFileBytes);
    // Only a byte order mark and white space can come first.
    const std::size_t start = bytes.find_first_not_of(std::string_view("\xEF\xBB\xBF\xFE\xFF\0 \t\r\n", 10));
    const char first = start == std::string::npos ? ' ' : bytes[start];
    if (first == '{' || first == '[') {
        return readGeoJson(path, std::move(bytes));
    }
    if (first != '<') {
        throw InputError("{}: this is not {}", path.string(), formatList);
    }
    XmlReader xml(path, bytes);
    const auto reader = xml.name() == u"ASAP_Annotations" ? readAsap
                        : xml.name() == u"Annotations"    ? readImageScope
                        : xml.name() == u"annotations"    ? readNdpa
                                                          : nullptr;
    if (reader == nullptr) {
        xml.fail(std::format("this is XML, but not {}", formatList));
    }
    DrawnFile file = reader(xml);
    xml.finish();
    return file;
} catch (const std::length_error&) {
    throw InputError("{}: the file is over the limit of {} shapes", path.string(), maxShapes);
}

void transform(DrawnFile& file, SlidePoint scale, SlidePoint shift) {
    for (DrawnShape& shape : file.shapes) {
        for (Polyline* path : pathsOf(shape.annotation)) {
            for (SlidePoint& point : *path) {
                point = {.x = point.x * scale.x + shift.x, .y = point.y * scale.y + shift.y};
            }
        }
    }
}

void placeNdpa(DrawnFile& file, const SlideInfo& slide, const Path& path) {
    if (!slide.centerOffsetMicrons || !slide.pixelSize) {
        throw InputError(
            "{}: NDPA positions count from the centre of the glass slide, and this slide does not say where that is; "
            "use the Hamamatsu slide that was annotated",
            path.string());
    }
    const SlidePoint scale{.x = 1 / slide.pixelSize->x.value, .y = 1 / slide.pixelSize->y.value};
    transform(file, scale,
              {.x = static_cast<double>(slide.width) / 2 - slide.centerOffsetMicrons->x * scale.x,
               .y = static_cast<double>(slide.height) / 2 - slide.centerOffsetMicrons->y * scale.y});
}

std::ptrdiff_t shapesOn(const SlideRect& area, const DrawnFile& file) {
    return std::ranges::count_if(file.shapes, [&](const DrawnShape& shape) {
        const SlidePoint center = boundsOf(shape.annotation).center();
        return !shape.annotation.empty() && boxesMeet(area, {.x = center.x, .y = center.y});
    });
}

/// Returns whether the origin is known.
bool placeGeoJson(DrawnFile& file, const AnnotationImport& options) {
    using enum GeoJsonOrigin;
    if (file.origin) {
        transform(file, {1, 1}, *file.origin);
        return true;
    }
    if (options.origin == Slide || !options.slide) {
        return options.origin == Slide || !file.fromQuPath;
    }
    const SlideRect& scanned = options.slide->bounds;
    if (scanned.x == 0 && scanned.y == 0) {
        return true;
    }
    const auto asItIs = shapesOn(scanned, file);
    const auto ifCropped = shapesOn({.width = scanned.width, .height = scanned.height}, file);
    if (options.origin == ScannedArea || (file.fromQuPath ? ifCropped >= asItIs : ifCropped > 0 && asItIs == 0)) {
        transform(file, {1, 1}, {.x = scanned.x, .y = scanned.y});
        file.remarks.push_back(std::format(
            "positions were counted from the scanned area's corner at {:.0f}, {:.0f}, as QuPath does for such slides",
            scanned.x, scanned.y));
    }
    return true;
}

void checkAgainst(const SlideInfo& slide, DrawnFile& file) {
    const SlideRect whole{.width = static_cast<double>(slide.width), .height = static_cast<double>(slide.height)};
    for (DrawnShape& shape : file.shapes) {
        if (!boxesMeet(whole, boundsOf(shape.annotation))) {
            shape.remarks.emplace_back("it lies outside the slide; was it drawn on another one?");
        }
    }
    const double stated = file.micronsPerPixel.value_or(0);
    if (stated > 0 && slide.pixelSize && std::abs(stated / slide.pixelSize->mean().value - 1) > 0.01) {
        file.remarks.push_back(std::format("it was drawn on a slide of {:.4g} µm per pixel, and this one has {:.4g}",
                                           stated, slide.pixelSize->mean().value));
    }
}

}  // namespace

std::string_view nameOf(AnnotationFormat format) {
    constexpr std::array names{"QuPath GeoJSON", "ASAP XML", "ImageScope XML", "Hamamatsu NDPA"};
    return names.at(static_cast<std::size_t>(format));
}

std::string ImportRemark::text() const {
    const std::string where = place ? std::format(", near {:.0f}, {:.0f}", place->x, place->y) : "";
    return shape == 0 ? "The file: " + change : std::format("Shape {}{}: {}", shape, where, change);
}

AnnotationFile readAnnotations(const Path& path, const AnnotationImport& options) {
    DrawnFile drawn = readByContent(path);
    AnnotationFile file{.format = drawn.format, .inPixels = drawn.format != AnnotationFormat::Ndpa || options.slide};
    if (drawn.format == AnnotationFormat::QuPath) {
        file.originKnown = placeGeoJson(drawn, options);
    } else if (drawn.format == AnnotationFormat::Ndpa && options.slide) {
        placeNdpa(drawn, *options.slide, path);
    }
    if (options.slide) {
        checkAgainst(*options.slide, drawn);
    }
    if (drawn.shapes.empty()) {
        drawn.remarks.emplace_back("it holds no shapes");
    }
    for (std::string& change : drawn.remarks) {
        file.remarks.push_back({.change = std::move(change)});
    }
    try {
        finishShapes(std::move(drawn.shapes), file);
    } catch (const InputError& error) {
        throw InputError("{}: {}", path.string(), error.what());
    }
    return file;
}

AnnotationFormat exportFormatOf(const Path& path) {
    const std::string extension = folded(path.extension().string());
    if (extension != ".xml" && extension != ".geojson" && extension != ".json") {
        throw InputError("{}: the name must end in .geojson or .json for QuPath, or .xml for ASAP", path.string());
    }
    return extension == ".xml" ? AnnotationFormat::Asap : AnnotationFormat::QuPath;
}

void writeAnnotations(const Path& path, std::span<const Annotation> annotations, const AnnotationExport& options) {
    const std::string notice = "Research use only" + (options.notice.empty() ? "" : ". " + options.notice);
    const SlideRect scanned = options.slide ? options.slide->bounds : SlideRect{};
    const auto origin = options.originKnown ? std::optional(SlidePoint{.x = scanned.x, .y = scanned.y}) : std::nullopt;
    writeFile(path, exportFormatOf(path) == AnnotationFormat::Asap ? asapText(annotations, notice)
                                                                   : geoJsonText(annotations, origin, notice));
}

}  // namespace immunoslide
