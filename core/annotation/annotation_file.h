#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/annotation/annotation.h"
#include "core/base/files.h"
#include "core/slide/slide.h"

namespace immunoslide {

enum class AnnotationFormat : std::uint8_t { QuPath, Asap, ImageScope, Ndpa };

/// Such as "QuPath GeoJSON".
[[nodiscard]] std::string_view nameOf(AnnotationFormat format);

/// Where 0, 0 is in a GeoJSON file. QuPath crops MIRAX and Leica slides to the scanned area and counts from its corner.
/// A file that ImmunoSlide wrote states its origin, which then overrides this.
enum class GeoJsonOrigin : std::uint8_t {
    /// Whichever puts the shapes on the scanned area. If both do: the scanned area's corner for a file from QuPath.
    Automatic,

    Slide,
    ScannedArea,
};

struct AnnotationImport {
    /// The slide that was annotated. Give it whenever it is known: NDPA and cropped coordinates need it.
    std::optional<SlideInfo> slide;
    GeoJsonOrigin origin = GeoJsonOrigin::Automatic;
};

/// A repair, or something else that the user should know about an import.
struct ImportRemark {
    /// Counts from 1 in the file's order. 0 for the file as a whole.
    std::size_t shape = 0;
    /// Of the annotation that it became, if any.
    std::string annotationId;
    std::optional<SlidePoint> place;
    std::string change;
    /// Set if the shape was left out because its outline is missing or of an unknown kind.
    std::optional<std::string> unreadClass;

    /// "Shape 3, near 120, 80: the outline crossed itself…", as plain text.
    [[nodiscard]] std::string text() const;
};

struct AnnotationFile {
    AnnotationFormat format = AnnotationFormat::QuPath;
    /// Valid, not empty, and with distinct ids: the file's own, or else ones that are the same at each reading.
    /// The author is empty unless the file names one.
    std::vector<Annotation> annotations;
    /// Each annotation's number in the file, as remarks count.
    std::vector<std::size_t> shapeNumbers;
    std::vector<ImportRemark> remarks;
    /// False for GeoJSON from QuPath, which may be cropped, when there was no slide .
    bool originKnown = true;
    /// False for NDPA without a slide. Coordinates are then micrometres from the centre of the glass slide.
    bool inPixels = true;
};

/// Tells the format by the content. Throws InputError, naming the file, the place and the cause.
[[nodiscard]] AnnotationFile readAnnotations(const Path& path, const AnnotationImport& options = {});

struct AnnotationExport {
    /// With it, GeoJSON counts from the scanned area's corner, as QuPath expects, and says so for our own reader.
    std::optional<SlideInfo> slide;
    /// Follows "Research use only" in the file, for example to mark the result of a demo model.
    std::string notice;
    /// AnnotationFile::originKnown of what is being converted. Without it, the GeoJSON claims no origin.
    bool originKnown = true;
};

/// ASAP XML for .xml; QuPath GeoJSON for .geojson and .json. Throws InputError for any other name.
[[nodiscard]] AnnotationFormat exportFormatOf(const Path& path);

/// In exportFormatOf(path), whole or not at all. Empty annotations are left out. Throws InputError.
void writeAnnotations(const Path& path, std::span<const Annotation> annotations, const AnnotationExport& options = {});

}  // namespace immunoslide
