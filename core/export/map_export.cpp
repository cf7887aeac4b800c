#include "core/export/map_export.h"

#include <cmath>
#include <format>
#include <map>
#include <string>
#include <vector>

#include "core/annotation/annotation_file.h"
#include "core/base/text.h"
#include "core/export/cell_outlines.h"
#include "core/export/map_table.h"
#include "core/export/map_tiff.h"

namespace immunoslide {
namespace {

/// What follows "Research use only". It has no commas, and nothing that a user typed.
std::string cautionsFor(const Result& result) {
    std::string text = "Made by a model";
    text += result.model.demo ? ". Demo model trained on synthetic slides" : "";
    text += result.syntheticSlide ? std::format(". {}", syntheticSlideMark) : "";
    text += result.status != Status::Ok ? std::format(". Status: {}", nameOf(result.status)) : "";
    return text;
}

std::vector<Annotation> pointsOf(const Layer& cells, const Result& result) {
    std::map<std::string_view, std::vector<SlidePoint>> classes;
    for (const CountedCell& cell : cells.cells) {
        classes[classOf(cell, cells.scale)].push_back({.x = cell.x, .y = cell.y});
    }
    std::vector<Annotation> annotations;
    annotations.reserve(classes.size());
    for (auto& [className, points] : classes) {
        annotations.push_back({.className = std::string(className),
                               .author = std::format("Model {}", result.model.name),
                               .note = std::format("Counted cells, positive from a membrane density of {:.3g}. "
                                                   "Research use only. {}",
                                                   cells.scale, cautionsFor(result)),
                               .points = std::move(points)});
    }
    return annotations;
}

std::vector<Annotation> outlinesOf(const Layer& layer, const Result& result, const SlideRect& bounds,
                                   std::optional<float> chosenThreshold) {
    const float threshold = chosenThreshold.value_or(layer.kind == LayerKind::GradCam ? layer.scale / 2 : 0.5F);
    std::vector<Annotation> annotations;
    const auto add = [&](std::string_view className, std::string_view rule, const std::function<bool(float)>& chosen) {
        annotations.push_back({.className = std::string(className),
                               .author = std::format("Model {}", result.model.name),
                               .note = std::format("{}Research use only. {}", rule, cautionsFor(result)),
                               .polygons = outlineCells(layer, bounds, chosen)});
    };
    const auto addFrom = [&](std::string_view className, float lowest) {
        add(className, std::format("Cells of {} or more. ", lowest), [=](float value) { return value >= lowest; });
    };
    switch (layer.kind) {
        case LayerKind::Tissue:
            add("Tissue", "", [](float value) { return value > 0; });
            break;
        case LayerKind::Cells:
            return pointsOf(layer, result);
        case LayerKind::Tumor:
            addFrom("Tumor", threshold);
            break;
        case LayerKind::Aipco:
            addFrom("Benefit", threshold);
            break;
        case LayerKind::GradCam:
            addFrom("For benefit", std::abs(threshold));
            add("Against benefit", std::format("Cells of {} or less. ", -std::abs(threshold)),
                [=](float value) { return value < 0 && value <= -std::abs(threshold); });
            break;
        case LayerKind::Regions:
            for (int index = 0; index < regionClassCount; ++index) {
                add(nameOf(static_cast<RegionClass>(index)), "",
                    [=](float value) { return value == static_cast<float>(index); });
            }
            break;
    }
    return annotations;
}

/// With it the file states an origin of 0, 0, so that no reader of ours has to guess.
SlideInfo uncropped(SlideInfo slide) {
    slide.bounds = {.width = static_cast<double>(slide.width), .height = static_cast<double>(slide.height)};
    return slide;
}

/// The one that the analysis used, which the user may have given.
std::optional<PixelSize> pixelSizeOf(const Result& result, const SlideInfo& slide) {
    const bool fromFile =
        !result.mpp || (slide.pixelSize && std::abs(slide.pixelSize->mean().value - result.mpp->value) < 1e-9);
    return fromFile ? slide.pixelSize : PixelSize::square(*result.mpp);
}

}  // namespace

MapFormat mapFormatOf(const Path& file) {
    const std::string extension = folded(file.extension().string());
    if (extension == ".geojson" || extension == ".json") {
        return MapFormat::GeoJson;
    }
    if (extension == ".csv") {
        return MapFormat::Csv;
    }
    if (extension == ".tif" || extension == ".tiff") {
        return MapFormat::Tiff;
    }
    throw InputError("{}: a map's name must end in .geojson, .csv or .tif", file.string());
}

void exportMap(const Path& file, const Layer& layer, const Result& result, const Slide& slide,
               const MapExportOptions& options, const Progress& progress) {
    const MapFormat format = mapFormatOf(file);
    const SlideInfo& info = slide.info();
    std::error_code absent;
    if (std::filesystem::equivalent(file, slide.path(), absent)) {
        throw InputError("{}: this is the slide itself; choose another name for the map", file.string());
    }
    if (result.fingerprint != info.fingerprint) {
        throw InputError("{}: this is not the slide that the map was made from", slide.path().string());
    }
    const bool ofProbabilities = layer.kind == LayerKind::Tumor || layer.kind == LayerKind::Aipco;
    if (format == MapFormat::GeoJson && ofProbabilities && options.threshold > 1) {
        throw InputError("{}: the threshold of a map of probabilities is from 0 to 1, not {}", file.string(),
                         *options.threshold);
    }
    if (format == MapFormat::Tiff && layer.kind == LayerKind::Cells) {
        throw InputError("{}: counted cells are a list, not an image; end the name in .geojson or .csv", file.string());
    }
    const std::string notice = std::format("Research use only. {}", cautionsFor(result));
    switch (format) {
        case MapFormat::GeoJson:
            writeAnnotations(file, outlinesOf(layer, result, info.bounds, options.threshold),
                             {.slide = options.qupathOrigin ? info : uncropped(info), .notice = cautionsFor(result)});
            break;
        case MapFormat::Csv:
            writeFile(file, standaloneMapCsv(layer, notice));
            break;
        case MapFormat::Tiff:
            writeMapTiff(file, layer,
                         {.width = info.width,
                          .height = info.height,
                          .pixelSize = pixelSizeOf(result, info),
                          .description = std::format("ImmunoSlide {} map. {}.", nameOf(layer.kind), notice),
                          .downsample = options.downsample,
                          .colors = options.colors},
                         progress);
            break;
    }
}

}  // namespace immunoslide
