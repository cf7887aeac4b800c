#include "core/patches/scoring_outlines.h"

#include <algorithm>
#include <array>

#include "core/annotation/annotation_file.h"
#include "core/model/model_card.h"
#include "core/model/sha256.h"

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

bool ScoringOutlines::excludesPartOf(const SlideRect& patch) const {
    constexpr int side = 16;
    for (int row = 0; row < side && !excluded.empty(); ++row) {
        for (int column = 0; column < side; ++column) {
            if (excluded.covers(SlidePoint{.x = patch.x + (column + 0.5) * patch.width / side,
                                           .y = patch.y + (row + 0.5) * patch.height / side})) {
                return true;
            }
        }
    }
    return false;
}

ScoringOutlines ScoringOutlines::readAny(const Path& file, const std::optional<SlideInfo>& slide) {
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
                             .excluded = unionOf(annotations, excludedNames)};
    if (!outlines.empty()) {
        outlines.hash = sha256(readFile(file, 1024 * megabyte));
    }
    return outlines;
}

ScoringOutlines ScoringOutlines::read(const Path& file, const std::optional<SlideInfo>& slide) {
    ScoringOutlines outlines = readAny(file, slide);
    if (outlines.empty()) {
        throw InputError("{}: none of its outlines has the class Tumor, Control or Exclude", file.string());
    }
    return outlines;
}

ScoringOutlines ScoringOutlines::of(const SlideInput& input, const Path& shared, const SlideInfo& slide) {
    if (!input.regions.empty()) {
        return readAny(input.regions, slide);
    }
    return shared.empty() ? ScoringOutlines{} : read(shared, slide);
}

}  // namespace immunoslide
