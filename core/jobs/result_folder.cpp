#include "core/jobs/result_folder.h"

#include <format>

#include "core/export/map_table.h"
#include "core/model/sha256.h"

namespace immunoslide {
namespace {

/// The key in the summary, and the name of the file; null for a layer with no table.
const char* tableFor(LayerKind kind, Method method) {
    switch (kind) {
        case LayerKind::Tumor:
            return method == Method::Tumor ? "cells" : nullptr;
        case LayerKind::Aipco:
            return "heatmap";
        case LayerKind::GradCam:
            return "grad_cam";
        case LayerKind::Regions:
            return "cells";
        case LayerKind::Cells:
            return "counted_cells";
        case LayerKind::Tissue:
            break;
    }
    return nullptr;
}

std::string folderName(const MappedResult& mapped) {
    const Result& result = mapped.result;
    Json inputs{result.slide,       result.fingerprint, result.model.hash, orNull(result.mpp),
                result.regionsHash, result.seed,        result.allTissue,  mapped.layers.size()};
    if (result.assay) {
        inputs.push_back(*result.assay);
    }
    // A name that is near the file system's limit leaves no room for more.
    const std::string stem = result.slide.stem().string();
    return std::format("{}.{}.{}", stem.size() <= 200 ? stem : "slide", nameOf(result.method),
                       sha256(dumped(inputs)).substr(0, 8));
}

}  // namespace

Json resultSummary(const Result& result, const Path& folder) {
    Json summary = result;
    summary["folder"] = folder;
    if (result.method == Method::Aipco) {
        summary["positive"] = result.score ? Json(isAipcoPositive(*result.score, result.cutoff.value())) : Json();
    }
    return summary;
}

Json writeResultFolder(const Path& out, const MappedResult& mapped) {
    const Result& result = mapped.result;
    const Path folder = std::filesystem::absolute(out) / folderName(mapped);
    Json summary = resultSummary(result, folder);
    if (result.method == Method::Aipco) {
        summary["heatmap"] = summary["grad_cam"] = nullptr;
    } else {
        summary["cells"] = nullptr;
    }
    if (result.method == Method::Tps) {
        summary["counted_cells"] = nullptr;
    }

    StagedFolder staged(folder);
    writeResultFiles(staged.path(), mapped);
    for (const Layer& layer : mapped.layers) {
        if (const char* table = tableFor(layer.kind, result.method)) {
            const std::string name = std::format("{}.csv", table);
            writeFile(staged.path() / name, mapCsv(layer));
            summary[table] = folder / name;
        }
    }
    if (result.tpsMethod == TpsMethod::CellCount) {
        summary["cells"] = summary["counted_cells"];
    }
    staged.commit();
    return summary;
}

}  // namespace immunoslide
