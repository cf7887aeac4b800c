#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/annotation/annotation_file.h"

// Each format's reader and writer. Private to this library.

namespace immunoslide {

class XmlReader;

inline constexpr int maxNesting = 64;
inline constexpr std::size_t maxShapes = 500000;
/// Where QuPath keeps what its "Description" box holds.
inline constexpr const char* descriptionKey = "ANNOTATION_DESCRIPTION";
/// Our own member of a GeoJSON collection, which QuPath ignores.
inline constexpr const char* ownKey = "immunoslide";

/// A shape as its file has it, before any repair.
struct DrawnShape {
    Annotation annotation;
    std::size_t number = 0;
    std::vector<std::string> remarks;
    /// It is cut out of the other shapes of its layer.
    bool negative = false;
    std::size_t layer = 0;
    /// In square pixels, by the program that wrote the file.
    std::optional<double> storedArea;
};

struct DrawnFile {
    AnnotationFormat format = AnnotationFormat::QuPath;
    std::vector<DrawnShape> shapes;
    std::vector<std::string> remarks;
    /// Where the file says that its 0, 0 is on the slide.
    std::optional<SlidePoint> origin;
    /// Its features have ids, as QuPath's do.
    bool fromQuPath = false;
    std::optional<double> micronsPerPixel;

    /// Throws std::length_error past maxShapes.
    DrawnShape& addShape() {
        if (shapes.size() == maxShapes) {
            throw std::length_error("too many shapes");
        }
        return shapes.emplace_back(DrawnShape{.number = shapes.size() + 1});
    }
};

/// Whether it can be a position on a slide, in pixels or nanometres. The limit also keeps areas exact enough.
[[nodiscard]] inline bool isPlausible(double coordinate) {
    return coordinate >= -1e9 && coordinate <= 1e9;
}

[[nodiscard]] DrawnFile readGeoJson(const Path& path, std::string text);
[[nodiscard]] DrawnFile readAsap(XmlReader& xml);
[[nodiscard]] DrawnFile readImageScope(XmlReader& xml);
/// In micrometres from the centre of the glass slide.
[[nodiscard]] DrawnFile readNdpa(XmlReader& xml);

/// Repairs each shape, cuts out the negative ones and gives ids, adding to `file` and saying what changed.
void finishShapes(std::vector<DrawnShape> shapes, AnnotationFile& file);

/// `origin` is subtracted from every position, and stated in the file.
[[nodiscard]] std::string geoJsonText(std::span<const Annotation> annotations, std::optional<SlidePoint> origin,
                                      const std::string& notice);
[[nodiscard]] std::string asapText(std::span<const Annotation> annotations, const std::string& notice);

/// One ring that runs out to each hole, round it the other way and back, so that it encloses just the polygon.
[[nodiscard]] Polyline keyholeRing(const Polygon& polygon);
/// The reverse. Any other ring becomes the outline as it is.
[[nodiscard]] Polygon polygonOfKeyholeRing(Polyline ring);

}  // namespace immunoslide
