#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "core/base/progress.h"
#include "core/slide/slide.h"
#include "core/spec/result.h"

namespace immunoslide {

enum class MapFormat : std::uint8_t { GeoJson, Csv, Tiff };

/// By the file's extension: .geojson or .json, .csv, .tif or .tiff. Throws InputError for any other.
[[nodiscard]] MapFormat mapFormatOf(const Path& file);

/// 0xAARRGGBB, not premultiplied, for a layer's value. It is never given NaN.
using MapColors = std::function<std::uint32_t(float value)>;

struct MapExportOptions {
    /// GeoJSON: the cells from this value up are outlined (for Grad-CAM also those from its negative down).
    /// By default 0.5, or half of Grad-CAM's scale. A map of classes has no use for it.
    std::optional<float> threshold;
    /// GeoJSON: count from the corner of the scanned area, as QuPath does. Otherwise uncropped, as OpenSlide does.
    bool qupathOrigin = true;
    /// TIFF: by default, colours that stay distinct under colour blindness.
    MapColors colors;
    /// TIFF: slide pixels for each of the map's pixels. By default a power of two that keeps the cells' edges sharp.
    std::optional<int> downsample;
};

/// Writes one of `result`'s layers in the format that `file`'s extension names, whole or not at all. `slide` is the one
/// that was analysed; only its geometry is used. It can take seconds. Throws InputError, also if `file` is the slide.
void exportMap(const Path& file, const Layer& layer, const Result& result, const Slide& slide,
               const MapExportOptions& options = {}, const Progress& progress = {});

}  // namespace immunoslide
