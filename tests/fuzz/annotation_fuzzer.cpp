#include <cmath>

#include "core/annotation/annotation_file.h"
#include "tests/fuzz/fuzzers.h"

namespace immunoslide::fuzz {

void annotations(std::string_view bytes) {
    AnnotationImport options;
    if (bytes.size() % 2 == 0) {
        options.slide = {.width = 4000,
                         .height = 3000,
                         .pixelSize = PixelSize{.x = {0.5}, .y = {0.5}},
                         .bounds = {.x = 100, .y = 200, .width = 2000, .height = 2000},
                         .centerOffsetMicrons = SlidePoint{}};
    }
    for (const Annotation& shape : readAnnotations(scratchFile("shapes", bytes), options).annotations) {
        const double area = areaOf(shape.polygons);
        require(!shape.empty() && !shape.id.empty(), "a shape has an outline and an id");
        require(std::isfinite(area) && area >= 0, "a shape has an area");
        const Annotation stored = unpackGeometry(packGeometry(shape));
        require(stored.polygons == shape.polygons && stored.lines == shape.lines && stored.points == shape.points,
                "a shape is stored exactly");
    }
}

}  // namespace immunoslide::fuzz
