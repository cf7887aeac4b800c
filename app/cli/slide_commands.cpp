#include <algorithm>
#include <cmath>

#include "app/cli/commands.h"
#include "core/base/text.h"
#include "core/export/map_export.h"
#include "core/slide/image_file.h"
#include "core/slide/slide.h"

namespace immunoslide {
namespace {

struct RegionRequest {
    SlideInput slide;
    std::array<double, 4> rect{};
    double downsample = 1;
    Path out;
};

Json slideInfo(const SlideInput& input) {
    const Slide slide(input.path);
    const SlideInfo& info = slide.info();
    Json downsamples = Json::array();
    for (const SlideLevel& level : info.levels) {
        downsamples.push_back(level.downsample);
    }
    const Json fileMpp = info.pixelSize ? Json(info.pixelSize->mean()) : Json();
    return {{"width", info.width},
            {"height", info.height},
            {"levels", info.levels.size()},
            {"downsamples", downsamples},
            {"mpp", input.mpp ? Json(*input.mpp) : fileMpp},
            {"vendor", info.vendor},
            {"fingerprint", info.fingerprint},
            {"synthetic", info.synthetic}};
}

Json writeRegion(const RegionRequest& request) {
    const Slide slide(request.slide.path);
    const std::string file = request.slide.path.string();
    const auto [x, y, across, down] = request.rect;
    const SlideInfo& info = slide.info();
    const bool overlaps = across > 0 && down > 0 && x + across > 0 && y + down > 0 &&
                          x < static_cast<double>(info.width) && y < static_cast<double>(info.height);
    if (!overlaps) {
        throw InputError("{}: the area {},{},{},{} holds nothing of the slide, which is {} by {} pixels", file, x, y,
                         across, down, info.width, info.height);
    }
    const double width = std::max(1.0, std::round(across / request.downsample));
    const double height = std::max(1.0, std::round(down / request.downsample));
    constexpr double mostPixels = 4e8;
    if (width * height > mostPixels) {
        throw InputError("{}: {:.0f} by {:.0f} pixels is over the limit of {:.0f} megapixels; raise --downsample", file,
                         width, height, mostPixels / 1e6);
    }
    std::error_code absent;
    if (folded(request.out.extension().string()) != ".png" ||
        std::filesystem::equivalent(request.out, slide.path(), absent)) {
        throw InputError("{}: the output must be a .png file other than the slide itself", request.out.string());
    }
    const RgbImage image = slide.read({.x = x, .y = y, .width = across, .height = down}, static_cast<int>(width),
                                      static_cast<int>(height));
    writePng(request.out, image);
    return {{"file", request.out}, {"width", image.width}, {"height", image.height}};
}

struct MapRequest {
    Path folder;
    std::optional<LayerKind> layer;
    std::optional<Path> slide;
    bool uncropped = false;
    MapExportOptions options;
    Path out;
};

const Layer& chosenLayer(const MapRequest& request, const MappedResult& mapped) {
    const Method method = mapped.result.method;
    const LayerKind ofTps = mapped.result.tpsMethod == TpsMethod::CellCount ? LayerKind::Cells : LayerKind::Regions;
    const LayerKind main = method == Method::Tumor   ? LayerKind::Tumor
                           : method == Method::Aipco ? LayerKind::Aipco
                                                     : ofTps;
    const LayerKind wanted = request.layer.value_or(main);
    const auto layer = std::ranges::find(mapped.layers, wanted, &Layer::kind);
    if (layer == mapped.layers.end()) {
        std::vector<std::string> names;
        names.reserve(mapped.layers.size());
        for (const Layer& present : mapped.layers) {
            names.emplace_back(nameOf(present.kind));
        }
        throw InputError("{}: this result has no {} map; it has {}", request.folder.string(), nameOf(wanted),
                         names.empty() ? "none" : listed(names));
    }
    return *layer;
}

Json writeMap(MapRequest request) {
    const MappedResult mapped = readResultFolder(request.folder);
    const Layer& layer = chosenLayer(request, mapped);
    std::error_code absent;
    for (const char* own : {"result.json", "cells.csv", "counted_cells.csv", "heatmap.csv", "grad_cam.csv"}) {
        if (std::filesystem::equivalent(request.out, request.folder / own, absent)) {
            throw InputError("{}: this is part of the result; choose another name for the map", request.out.string());
        }
    }
    if (!request.slide && !std::filesystem::exists(mapped.result.slide, absent)) {
        throw InputError("{}: the slide is no longer there; say where it is with --slide",
                         mapped.result.slide.string());
    }
    request.options.qupathOrigin = !request.uncropped;
    exportMap(request.out, layer, mapped.result, Slide(request.slide.value_or(mapped.result.slide)), request.options,
              Invocation::progress());
    return {
        {"file", request.out}, {"layer", layer.kind}, {"model", mapped.result.model}, {"notice", "Research use only"}};
}

void addMapCommand(CLI::App& app, Commands& commands) {
    using enum LayerKind;
    const auto request = std::make_shared<MapRequest>();
    CLI::App* command = app.add_subcommand("export-map", "Save a result's map as GeoJSON, CSV or pyramidal TIFF");
    command->add_option("result", request->folder, "A slide's result folder")->required();
    command->add_option("-o,--out", request->out, "A .geojson, .csv or .tif file")->required();
    addChoice(*command, "--layer", request->layer, std::vector{Tissue, Tumor, Aipco, GradCam, Regions, Cells},
              "The map; by default the method's own");
    command->add_option("--slide", request->slide, "The slide, if it has moved");
    command->add_option("--threshold", request->options.threshold, "GeoJSON: outline the cells from this value up")
        ->check(decimalBetween(0, 1000));
    command->add_flag("--uncropped", request->uncropped, "GeoJSON: OpenSlide's coordinates instead of QuPath's");
    command->add_option("--downsample", request->options.downsample, "TIFF: slide pixels for each of its pixels")
        ->check(CLI::Range(1, 100000));
    commands[command].run = [request](Invocation&) { return writeMap(*request); };
}

}  // namespace

void addSlideCommands(CLI::App& app, Commands& commands) {
    const auto request = std::make_shared<RegionRequest>();
    CLI::App* info = app.add_subcommand("info", "Describe a slide");
    CLI::App* region = app.add_subcommand("region", "Save part of a slide as a PNG");
    for (CLI::App* command : {info, region}) {
        command->add_option("slide", request->slide.path, "A whole slide, or a PNG, JPEG or TIFF image")->required();
        addMppOption(*command, request->slide.mpp);
    }
    region->add_option("--rect", request->rect, "X,Y,W,H in level-0 pixels")->delimiter(',')->required();
    region->add_option("--downsample", request->downsample, "Slide pixels for each output pixel")
        ->check(decimalBetween(0.01, 100000));
    region->add_option("-o,--out", request->out, "The PNG file")->required();
    commands[info].run = [request](Invocation&) { return slideInfo(request->slide); };
    commands[region].run = [request](Invocation&) { return writeRegion(*request); };
    addMapCommand(app, commands);
}

}  // namespace immunoslide
