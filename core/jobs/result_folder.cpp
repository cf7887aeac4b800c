#include "core/jobs/result_folder.h"

#include <cmath>
#include <format>

#include "core/model/sha256.h"

namespace immunoslide {
namespace {

struct LayerTable {
    /// In the summary, and the name of the file.
    const char* key;
    const char* valueColumn;
};

std::optional<LayerTable> tableFor(LayerKind kind, Method method) {
    switch (kind) {
        case LayerKind::Tumor:
            return method == Method::Tumor ? std::optional(LayerTable{"cells", "prob_Tumor"}) : std::nullopt;
        case LayerKind::Aipco:
            return LayerTable{"heatmap", "prob_Benefit"};
        case LayerKind::GradCam:
            return LayerTable{"grad_cam", "grad_cam"};
        case LayerKind::Regions:
            return LayerTable{"cells", "class"};
        case LayerKind::Tissue:
            break;
    }
    return std::nullopt;
}

std::string toCsv(const Layer& layer, std::string_view valueColumn) {
    std::string csv = std::format("minx,miny,width,height,{}\n", valueColumn);
    for (std::size_t index = 0; index < layer.values.size(); ++index) {
        const float value = layer.values[index];
        if (std::isnan(value)) {
            continue;
        }
        // Edges are rounded, not sizes, so that cells still meet.
        const SlideRect cell = layer.grid.cell(index);
        const std::int64_t x = std::llround(cell.x);
        const std::int64_t y = std::llround(cell.y);
        const auto end = std::back_inserter(csv);
        std::format_to(end, "{},{},{},{},", x, y, std::llround(cell.right()) - x, std::llround(cell.bottom()) - y);
        layer.kind == LayerKind::Regions ? std::format_to(end, "{}\n", nameOf(static_cast<RegionClass>(value)))
                                         : std::format_to(end, "{}\n", value);
    }
    return csv;
}

std::string folderName(const MappedResult& mapped) {
    const Result& result = mapped.result;
    const Json inputs{result.slide,       result.fingerprint, result.model.hash, orNull(result.mpp),
                      result.regionsHash, result.seed,        result.allTissue,  mapped.layers.size()};
    // A name that is near the file system's limit leaves no room for more.
    const std::string stem = result.slide.stem().string();
    return std::format("{}.{}.{}", stem.size() <= 200 ? stem : "slide", nameOf(result.method),
                       sha256(dumped(inputs)).substr(0, 8));
}

}  // namespace

Json writeResultFolder(const Path& out, const MappedResult& mapped) {
    const Result& result = mapped.result;
    const Path folder = std::filesystem::absolute(out) / folderName(mapped);
    Json summary = result;
    summary["folder"] = folder;
    if (result.method == Method::Aipco) {
        summary["positive"] = result.score ? Json(isAipcoPositive(*result.score, result.cutoff.value())) : Json();
        summary["heatmap"] = summary["grad_cam"] = nullptr;
    } else {
        summary["cells"] = nullptr;
    }
    if (result.method == Method::Tps) {
        summary["method"] = "region_network";
    }

    StagedFolder staged(folder);
    writeResultFiles(staged.path(), mapped);
    for (const Layer& layer : mapped.layers) {
        if (const std::optional<LayerTable> table = tableFor(layer.kind, result.method)) {
            const std::string name = std::format("{}.csv", table->key);
            writeFile(staged.path() / name, toCsv(layer, table->valueColumn));
            summary[table->key] = folder / name;
        }
    }
    staged.commit();
    return summary;
}

}  // namespace immunoslide
