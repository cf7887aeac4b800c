#include "core/tps/region_mapper.h"

#include <algorithm>

#include "core/annotation/annotation_file.h"
#include "core/model/sha256.h"
#include "core/patches/dense_pass.h"
#include "core/tps/tps_score.h"

namespace immunoslide {

namespace {

constexpr std::array tumorNames{"Tumor"};
/// "Ignore*" is QuPath's.
constexpr std::array excludedNames{"Control", "Exclude", "Ignore", "Ignore*"};

bool isAnyOf(const Annotation& annotation, const auto& names) {
    return std::ranges::any_of(names, [&](std::string_view name) { return isClass(annotation, name); });
}

bool decidesScoring(const Annotation& annotation) {
    return isAnyOf(annotation, tumorNames) || isAnyOf(annotation, excludedNames);
}

Region unionOf(std::span<const Annotation> annotations, std::span<const char* const> names) {
    Region region;
    for (const char* name : names) {
        region = region.united(Region::ofClass(annotations, name));
    }
    return region;
}

/// An outline that was meant to keep a control out must not be passed over because of its name or its shape.
void requireUnderstood(const Annotation& annotation, std::size_t number, const Path& file) {
    const bool decides = decidesScoring(annotation);
    if (decides && annotation.polygons.empty()) {
        throw InputError("{}, feature {}: this {} is a point or a line; draw it as an area", file.string(), number,
                         annotation.className);
    }
    const bool forTraining = isAnyOf(annotation, classesOf(Method::Tps)) || isClass(annotation, "Other");
    if (!decides && !forTraining && !annotation.polygons.empty()) {
        throw InputError(
            "{}, feature {}: the class \"{}\" does not say whether to score it; make it Tumor, Control or Exclude",
            file.string(), number, annotation.className);
    }
}

}  // namespace

ScoringOutlines ScoringOutlines::read(const Path& file, const std::optional<SlideInfo>& slide) {
    const AnnotationFile read = readAnnotations(file, {.slide = slide});
    const std::vector<Annotation>& annotations = read.annotations;
    for (std::size_t index = 0; index < annotations.size(); ++index) {
        requireUnderstood(annotations[index], read.shapeNumbers[index], file);
    }
    for (const ImportRemark& remark : read.remarks) {
        const Annotation unread{.className = remark.unreadClass.value_or("")};
        if (decidesScoring(unread)) {
            throw InputError("{}, feature {}: this {} has no outline that can be read", file.string(), remark.shape,
                             unread.className);
        }
    }
    ScoringOutlines outlines{.tumor = unionOf(annotations, tumorNames),
                             .excluded = unionOf(annotations, excludedNames),
                             .hash = sha256(readFile(file, 1024 * megabyte))};
    if (outlines.tumor.empty() && outlines.excluded.empty()) {
        throw InputError("{}: none of its outlines has the class Tumor, Control or Exclude", file.string());
    }
    return outlines;
}

RegionMapper::RegionMapper(const Model& model, const Backend& backend, Path regions)
    : card_(model.card),
      lanes_(backend.device().lanes),
      regions_(std::move(regions)),
      classifier_(backend.cellClassifier(card_.network, model.weights)) {
    if (!regions_.empty()) {
        static_cast<void>(ScoringOutlines::read(regions_));
    }
}

void RegionMapper::analyze(const Specimen& specimen, const MapWatcher& watcher, MappedResult& mapped) const {
    if (specimen.tissue.stain() == StainLook::Eosin) {
        mapped.result.status = Status::NotEvaluable;
        mapped.result.reason = "This slide has the colours of H&E, and a TPS needs a PD-L1 stain.";
        return;
    }
    // Where the outlines lie can depend on the slide.
    const ScoringOutlines outlines =
        regions_.empty() ? ScoringOutlines{} : ScoringOutlines::read(regions_, specimen.slide.info());
    const DensePass pass{
        .classifier = *classifier_,
        .architecture = architectureNamed(card_.network.architecture),
        .mpp = card_.mpp,
        .lanes = lanes_,
        .kind = LayerKind::Regions,
        .valueOf =
            [](std::span<const float> probabilities) { return static_cast<float>(likeliestClass(probabilities)); },
        .accepts =
            [&](SlidePoint point) {
                return (outlines.tumor.empty() || outlines.tumor.covers(point)) && !outlines.excluded.covers(point);
            }};
    CellMap regions = pass.run(specimen, "Mapping PD-L1 regions", watcher);
    Result& result = mapped.result;
    result.regionsHash = outlines.hash;
    Result scored = result;
    scoreRegionMap(specimen, regions.layer, !outlines.tumor.empty(), scored);
    // All that was lost may be tumour of one kind.
    if (recordTissue(specimen, regions.unreadable, result, scored.tumor)) {
        scored.tissue = result.tissue;
        scored.unreadable = result.unreadable;
        result = std::move(scored);
        if (result.fragments.empty() && !outlines.hash.empty()) {
            result.reason = "The outlines leave no tissue to score. Were they drawn on this slide?";
        }
    }
    mapped.layers.push_back(std::move(regions.layer));
}

int likeliestClass(std::span<const float> probabilities) {
    return static_cast<int>(std::ranges::max_element(probabilities) - probabilities.begin());
}

}  // namespace immunoslide
