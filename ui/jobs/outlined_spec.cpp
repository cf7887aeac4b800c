#include "ui/jobs/outlined_spec.h"

#include <map>

#include "core/base/errors.h"
#include "core/study/outline_store.h"

namespace immunoslide {
namespace {

std::vector<SlideId> idsOf(const std::vector<SlideInput>& inputs, const StudyContents& contents) {
    std::multimap<Path, SlideId> byPath;
    for (const StudySlide& slide : contents.slides) {
        byPath.emplace(slide.path, slide.id);
    }
    std::vector<SlideId> ids;
    for (const SlideInput& input : inputs) {
        // Where a file has been replaced, the slide that was added last is the one that is there now.
        const auto [first, end] = byPath.equal_range(input.path);
        if (first == end) {
            throw InputError("{}: it is not one of the study's slides", input.path.string());
        }
        ids.push_back(std::prev(end)->second);
    }
    return ids;
}

}  // namespace

AnalysisSpec withOutlines(AnalysisSpec spec, Study& study, const StudyContents& contents, const Path& folder) {
    std::filesystem::create_directories(folder);
    spec.slides = study.outlines().inputsFor(idsOf(spec.slides, contents), spec.method, folder);
    return spec;
}

}  // namespace immunoslide
