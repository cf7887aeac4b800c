#include "core/spec/json.h"

#include <limits>

#include "core/base/errors.h"

namespace immunoslide {
namespace {

template <typename Enum>
Enum enumNamed(const Json& json, Enum last) {
    for (int index = 0; index <= static_cast<int>(last); ++index) {
        if (nameOf(static_cast<Enum>(index)) == json.get_ref<const std::string&>()) {
            return static_cast<Enum>(index);
        }
    }
    throw InputError("{} is not a name that this version knows", dumped(json));
}

}  // namespace

#define IMMUNOSLIDE_JSON_ENUM(Type, last)           \
    void to_json(Json& json, const Type& value) {   \
        json = nameOf(value);                       \
    }                                               \
    void from_json(const Json& json, Type& value) { \
        value = enumNamed(json, Type::last);        \
    }

IMMUNOSLIDE_JSON_ENUM(Method, Tps)
IMMUNOSLIDE_JSON_ENUM(Status, Failed)
IMMUNOSLIDE_JSON_ENUM(LayerKind, Cells)
IMMUNOSLIDE_JSON_ENUM(Preset, Quick)
IMMUNOSLIDE_JSON_ENUM(Indication, Nsclc)
IMMUNOSLIDE_JSON_ENUM(TpsMethod, CellCount)
IMMUNOSLIDE_JSON_ENUM(Endpoint, ProgressionFreeSurvival)

IMMUNOSLIDE_JSON_FIELDS(SlidePoint) {
    field("x", value.x);
    field("y", value.y);
}

IMMUNOSLIDE_JSON_FIELDS(SlideRect) {
    field("minx", value.x);
    field("miny", value.y);
    field("width", value.width);
    field("height", value.height);
}

IMMUNOSLIDE_JSON_FIELDS(Grid) {
    field("origin", value.origin);
    field("cell_width", value.cellWidth);
    field("cell_height", value.cellHeight);
    field("columns", value.columns);
    field("rows", value.rows);
}

void to_json(Json& json, const LayerBlock& value) {
    json = {{"kind", value.kind}, {"grid", value.grid},       {"scale", value.scale},  {"column", value.column},
            {"row", value.row},   {"columns", value.columns}, {"values", value.values}};
}

void from_json(const Json& json, LayerBlock& value) {
    value = {.kind = json.at("kind"),
             .grid = json.at("grid"),
             .scale = json.at("scale"),
             .column = json.at("column"),
             .row = json.at("row"),
             .columns = json.at("columns")};
    // JSON writes NaN as null.
    for (const Json& cell : json.at("values")) {
        value.values.push_back(cell.is_number() ? cell.get<float>() : Layer::noValue);
    }
}

IMMUNOSLIDE_JSON_FIELDS(ModelIdentity) {
    field("name", value.name);
    field("hash", value.hash);
    field("demo", value.demo);
    field("trained_on", value.trainedOn);
}

IMMUNOSLIDE_JSON_FIELDS(CellCount) {
    field("tumor", value.tumor);
    field("positive", value.positive);
    field("set_aside", value.setAside);
}

IMMUNOSLIDE_JSON_FIELDS(Assay) {
    field("name", value.name);
    field("cutoffs", value.cutoffs);
    field("least_tumor_cells", value.leastTumorCells);
    field("threshold", value.threshold);
}

IMMUNOSLIDE_JSON_FIELDS(Fragment) {
    field("bounds", value.bounds);
    field("tissue_mm2", value.tissue);
    field("positive_mm2", value.positive);
    field("negative_mm2", value.negative);
    field("tps_percent", value.tps);
    field("cell_count", value.cells);
}

IMMUNOSLIDE_JSON_FIELDS(Result) {
    field("id", value.id);
    field("created", value.created);
    field("task", value.method);
    field("status", value.status);
    field("reason", value.reason);
    field("slide", value.slide);
    field("fingerprint", value.fingerprint);
    field("synthetic_slide", value.syntheticSlide);
    field("mpp", value.mpp);
    field("regions_sha256", value.regionsHash);
    field("model", value.model);
    field("seen_in_training", value.seenInTraining);
    field("seed", value.seed);
    field("device", value.device);
    field("precision", value.precision);
    field("tissue_mm2", value.tissue);
    field("unreadable_mm2", value.unreadable);
    field("tumor_mm2", value.tumor);
    field("blurred_mm2", value.blurred);
    field("score", value.score);
    field("cutoff", value.cutoff);
    field("patches", value.patches);
    field("spread", value.spread);
    field("score_margin", value.scoreMargin);
    field("near_cutoff", value.nearCutoff);
    field("unfamiliarity", value.unfamiliarity);
    field("all_tissue", value.allTissue);
    field("tps_percent", value.tps);
    field("fragments", value.fragments);
    field("method", value.tpsMethod);
    field("assay", value.assay);
    field("cell_count", value.cells);
}

IMMUNOSLIDE_JSON_FIELDS(SlideInput) {
    field("path", value.path);
    field("mpp", value.mpp);
    field("regions", value.regions);
}

IMMUNOSLIDE_JSON_FIELDS(AnalysisSpec) {
    field("task", value.method);
    field("slides", value.slides);
    field("model", value.model);
    field("regions", value.regions);
    field("assay", value.assay);
    field("threshold", value.threshold);
    field("grad_cam", value.gradCam);
    field("all_tissue", value.allTissue);
    field("seed", value.seed);
    field("focus", value.focus);
    field("out", value.out);
}

IMMUNOSLIDE_JSON_FIELDS(TrainingSpec) {
    field("task", value.method);
    field("input", value.input);
    field("mpp", value.mpp);
    field("preset", value.preset);
    field("seed", value.seed);
    field("out", value.out);
    field("name", value.name);
    field("trained_on", value.trainedOn);
    field("encoder", value.encoder);
    field("network", value.network);
    field("steps", value.steps);
    field("minutes", value.minutes);
    field("check_only", value.checkOnly);
    field("compare", value.compare);
    field("start_from", value.startFrom);
    field("indication", value.indication);
    field("shuffled_control", value.shuffledControl);
    field("endpoint", value.endpoint);
    field("threshold_months", value.thresholdMonths);
    field("patches_per_slide", value.patchesPerSlide);
    field("patch_pixels", value.patchPixels);
    field("patch_mpp", value.patchMpp);
    field("splits", value.splits);
    field("views", value.views);
    field("all_tissue", value.allTissue);
}

IMMUNOSLIDE_JSON_FIELDS(SynthesisSpec) {
    field("folder", value.folder);
    field("patients", value.patients);
    field("seed", value.seed);
}

IMMUNOSLIDE_JSON_FIELDS(ModelSpec) {
    field("source", value.source);
    field("out", value.out);
    field("tumor_class", value.tumorClass);
}

Json toJson(const JobSpec& spec) {
    constexpr std::array kinds{"analysis", "training", "synthesis", "model"};
    return std::visit([&](const auto& job) { return Json{{kinds.at(spec.index()), job}}; }, spec);
}

JobSpec jobSpecFromJson(const Json& json) {
    if (json.contains("analysis")) {
        return json["analysis"].get<AnalysisSpec>();
    }
    if (json.contains("training")) {
        return json["training"].get<TrainingSpec>();
    }
    if (json.contains("model")) {
        return json["model"].get<ModelSpec>();
    }
    return json.at("synthesis").get<SynthesisSpec>();
}

}  // namespace immunoslide
