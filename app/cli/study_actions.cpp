#include "app/cli/study_actions.h"

#include <algorithm>
#include <map>

#include "app/cli/acting_rater.h"
#include "app/cli/cluster_commands.h"
#include "app/cli/readable.h"
#include "core/base/text.h"
#include "core/demo/demo_plan.h"
#include "core/model/model_card.h"
#include "core/study/outline_store.h"
#include "core/study/score_store.h"
#include "core/study/study.h"
#include "core/tps/assay.h"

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

StudyModel modelFor(Study& study, const StudyRequest& request) {
    if (request.countCells) {
        Assay assay = loadAssay(request.assay);
        assay.threshold = request.threshold.value_or(assay.threshold);
        return cellCountModel(assay);
    }
    const Path folder = request.model.empty() ? shippedDetector() : request.model;
    if (!request.assay.empty() && readModelCard(folder).task != Method::Tps) {
        throw InputError("--assay is for PD-L1: give it with a TPS model or with --count-cells");
    }
    return study.registerModel(folder);
}

Json scoreSlides(Study& study, const StudyModel& model, const std::vector<SlideId>& slides, const StudyRequest& request,
                 Invocation& invocation) {
    const StagedFolder scratch(std::filesystem::temp_directory_path() / "immunoslide");
    const AnalysisSpec spec{.method = model.task,
                            .slides = study.outlines().inputsFor(slides, model.task, scratch.path()),
                            .model = model.folder,
                            .assay = request.assay,
                            .threshold = request.threshold,
                            .gradCam = request.gradCam,
                            .out = scratch.path()};
    if (!invocation.cluster.folder.empty()) {
        return analyzeOnCluster(spec, &study, invocation);
    }
    Json output = runInto(study, spec, invocation);
    for (Json& slide : output["slides"]) {
        for (const char* key : {"cells", "counted_cells", "heatmap", "grad_cam"}) {
            slide.erase(key);
        }
        slide["folder"] = study.file();
    }
    return output;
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
    const StudyModel model = modelFor(study, request);
    const StudyContents contents = study.contents();
    requireSighted(contents);
    const ScoringPlan plan = planScoring(contents, model, request.patients);
    if (plan.needing.empty() && plan.finished == 0) {
        throw InputError(
            "{}: it has no {} slide{}; import a table that gives each slide's \"stain\", or use `study assign`",
            request.study.string(), model.stain,
            request.patients == CohortFilter() ? "" : " of that trial, arm and role");
    }
    std::vector<SlideId> slides;
    std::vector<std::string> notOutlined;
    for (const StudySlide* slide : plan.needing) {
        // A result that only asks for outlines would hide a model's score of the slide.
        if (request.countCells && !study.outlines().of(slide->id).hasTumor) {
            notOutlined.push_back(slide->name);
        } else {
            slides.push_back(slide->id);
        }
    }
    if (!notOutlined.empty() && slides.empty() && plan.finished == 0) {
        throw InputError(
            "{}: cells are counted inside Tumor outlines, and none of its IHC slides has one; draw them, or use "
            "`shapes import`",
            request.study.string());
    }
    Json output =
        slides.empty() ? Json{{"slides", Json::array()}} : scoreSlides(study, model, slides, request, invocation);
    output["finished_earlier"] = plan.finished;
    output["without_outlines"] = notOutlined;
    output["corrections_left_behind"] = Json::array();
    const std::map<SlideId, SlideScores> before = tpsScores(contents);
    for (const SlideId slide : slides) {
        if (model.task == Method::Tps && before.contains(slide) && before.at(slide).stage() == ScoreStage::Corrected) {
            output["corrections_left_behind"].push_back(findSlide(contents, slide)->name);
        }
    }
    return output;
}

std::string readableScoring(const Json& output) {
    const std::vector<std::string> notOutlined = output.at("without_outlines");
    std::string text;
    if (const std::size_t finished = output.at("finished_earlier"); finished > 0) {
        text += std::format("Slides that were finished earlier: {}\n", finished);
    }
    if (!notOutlined.empty()) {
        text += std::format("Left out, with no Tumor outline: {}\n", listed(notOutlined));
    }
    if (const std::vector<std::string> corrected = output.at("corrections_left_behind"); !corrected.empty()) {
        text +=
            std::format("Earlier corrections do not apply until `study correct --carry-over`: {}\n", listed(corrected));
    }
    return text + readableAnalysis(output);
}

Json listResults(const StudyRequest& request, Invocation& invocation) {
    const StudyContents contents = openStudy(request).contents();
    std::map<std::string, std::string> reviewed;
    for (const auto& [slide, scores] : tpsScores(contents)) {
        if (scores.stage() != ScoreStage::Raw && !scores.stale) {
            reviewed[scores.counting().id] =
                std::format("{} ({})", headline(scores.counting()), nameOf(scores.stage()));
        }
    }
    Json results = Json::array();
    for (const auto& [slideId, result] : contents.results) {
        const StudySlide& slide = *findSlide(contents, slideId);
        Json entry = invocation.json ? Json(result) : Json{{"name", slide.path.filename()}, {"task", result.method}};
        const bool stale = isStale(result, slide);
        entry.update({{"patient", slide.patient},
                      {"stale", stale},
                      {"result", stale ? "Stale" : headline(result)},
                      {"reviewed", reviewed.contains(result.id) ? Json(reviewed[result.id]) : Json()},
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
