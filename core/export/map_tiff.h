#pragma once

#include <optional>
#include <string>

#include "core/export/map_export.h"

namespace immunoslide {

struct MapTiff {
    /// The slide's, in level-0 pixels.
    std::int64_t width = 0;
    std::int64_t height = 0;
    std::optional<PixelSize> pixelSize;
    std::string description;
    // As in MapExportOptions.
    std::optional<int> downsample;
    MapColors colors;
};

/// A lossless RGBA pyramid over the whole, uncropped slide, clear where the layer has no value. It holds one tile in
/// memory at a time. Throws InputError.
void writeMapTiff(const Path& file, const Layer& layer, const MapTiff& tiff, const Progress& progress);

}  // namespace immunoslide
