#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/annotation/geos.h"
#include "core/base/progress.h"

namespace immunoslide {

/// The faces into which several layers of polygons, laid over each other, cut the slide. Private to this library.
class Mosaic {
public:
    struct Face {
        const GEOSGeometry* geometry = nullptr;
        double area = 0;
        /// Those that cover it; at least one.
        std::vector<std::size_t> layers;
        /// The faces that share an edge with it.
        std::vector<std::size_t> neighbors;
    };

    /// Positions in faces().
    using Selection = std::vector<std::size_t>;

    /// The polygons need not be valid.
    Mosaic(std::span<const Polygons> layers, const Progress& progress);

    [[nodiscard]] const std::vector<Face>& faces() const { return faces_; }

    /// Splits a selection into groups whose faces hang together by their edges.
    [[nodiscard]] std::vector<Selection> connectedGroups(const Selection& selection) const;
    /// The union.
    [[nodiscard]] Polygons joined(const Selection& selection) const;

private:
    void findNeighbors();

    Geos geos_;
    /// Owns the faces' geometry.
    Geos::Geometry polygons_;
    std::vector<Face> faces_;
};

inline constexpr std::string_view comparingStage = "Comparing the raters";

}  // namespace immunoslide
