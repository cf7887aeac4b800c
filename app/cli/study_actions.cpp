#include "app/cli/study_actions.h"

#include <algorithm>

#include "app/cli/acting_rater.h"
#include "core/demo/demo_plan.h"
#include "core/model/model_card.h"
#include "core/study/study.h"

namespace immunoslide {
namespace {

Study openStudy(const StudyRequest& request) {
    return Study::open(request.study, actor());
}

/// Stores each slide's result as it comes, so that an interruption loses at most one.
Json runInto(Study& study, const JobSpec& job, Invocation& invocation) {
    return invocation.run(job, [&](const Path& folder) {
        study.ingest(folder);
        std::filesystem::remove_all(folder);
    });
}

Json overview(const Study& study) {
    const StudyContents contents = study.contents();
    return {{"study", study.file()},
            {"title", contents.title},
            {"synthetic", contents.synthetic},
            {"patients", contents.patients.size()},
            {"slides", contents.slides.size()},
            {"results", contents.results.size()}};
}

}  // namespace

StudyContents readStudy(const Path& file) {
    return Study::open(file, actor()).contents();
}

Json createStudy(const StudyRequest& request, Invocation& /*invocation*/) {
    return overview(Study::create(request.study, actor(), {.title = request.title}));
}

Json scoreStudy(const StudyRequest& request, Invocation& invocation) {
    Study study = openStudy(request);
    const StudyModel model = study.registerModel(request.model.empty() ? shippedDetector() : request.model);
    const StudyContents contents = study.contents();
    const ScoringPlan plan = planScoring(contents, model, request.patients);
    if (plan.needing.empty() && plan.finished == 0) {
        throw InputError(
            "{}: it has no {} slide{}; import a table that gives each slide's \"stain\", or use `study assign`",
            request.study.string(), model.stain,
            request.patients == CohortFilter() ? "" : " of that trial, arm and role");
    }
    std::vector<SlideInput> slides(plan.needing.size());
    std::ranges::transform(plan.needing, slides.begin(), &StudySlide::input);
    const StagedFolder scratch(std::filesystem::temp_directory_path() / "immunoslide");
    Json output = runInto(study,
                          AnalysisSpec{.method = model.task,
                                       .slides = slides,
                                       .model = model.folder,
                                       .gradCam = request.gradCam,
                                       .out = scratch.path()},
                          invocation);
    for (Json& slide : output["slides"]) {
        for (const char* key : {"cells", "heatmap", "grad_cam"}) {
            slide.erase(key);
        }
        slide["folder"] = study.file();
    }
    output["finished_earlier"] = plan.finished;
    return output;
}

Json listResults(const StudyRequest& request, Invocation& invocation) {
    const StudyContents contents = openStudy(request).contents();
    Json results = Json::array();
    for (const auto& [slideId, result] : contents.results) {
        const StudySlide& slide = *findSlide(contents, slideId);
        Json entry = invocation.json ? Json(result) : Json{{"name", slide.path.filename()}, {"task", result.method}};
        const bool stale = isStale(result, slide);
        entry.update({{"patient", slide.patient},
                      {"stale", stale},
                      {"result", stale ? "Stale" : headline(result)},
                      {"model_name", result.model.name + (result.model.demo ? " (demo model)" : "")}});
        results.push_back(std::move(entry));
    }
    return {{"results", results}, {"notice", "Research use only"}};
}

Json backUpStudy(const StudyRequest& request, Invocation& /*invocation*/) {
    openStudy(request).backup(request.out);
    return {{"file", request.out}};
}

Json writeDemo(const StudyRequest& request, Invocation& invocation) {
    Study study = openDemoStudy(request.out);
    while (const std::optional<JobSpec> job = nextDemoJob(request.out, study.contents())) {
        runInto(study, *job, invocation);
        recordJob(study, *job);
    }
    return overview(study);
}

}  // namespace immunoslide
