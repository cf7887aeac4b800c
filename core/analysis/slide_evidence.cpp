#include "core/analysis/slide_evidence.h"

#include <algorithm>
#include <format>
#include <map>
#include <set>

#include "core/base/errors.h"
#include "core/stats/ranking.h"
#include "core/study/score_store.h"
#include "core/tps/tps_scorer.h"

namespace immunoslide {
namespace {

std::optional<Obstacle> obstacleIn(const SlideScores& scores) {
    const Result& result = scores.counting();
    if (scores.stale) {
        return Obstacle::Stale;
    }
    if (result.status == Status::Ok && (result.score || result.tps)) {
        return std::nullopt;
    }
    if (result.status == Status::Failed) {
        return Obstacle::Failed;
    }
    return result.status == Status::NeedsReview ? Obstacle::NeedsReview : Obstacle::NotEvaluable;
}

std::map<SlideId, SlideScores> scoresOf(const StudyContents& contents, const StudyModel& model, Figures figures) {
    if (model.task == Method::Tps && figures == Figures::Reviewed) {
        return tpsScores(contents, &model);
    }
    std::map<SlideId, SlideScores> scores;
    for (const auto& [slide, result] : resultsOf(contents, model)) {
        scores[slide] = {.raw = result, .stale = isStale(*result, *findSlide(contents, slide))};
    }
    return scores;
}

TpsMethod methodOf(const SlideScores* scores) {
    return scores->counting().tpsMethod.value_or(TpsMethod::RegionNetwork);
}

void poolTps(std::vector<const SlideScores*> slides, const StudyModel& model, MarkerValue& patient) {
    // Cells and areas cannot be added up. The latest signature says which of the two this patient's score is.
    const TpsMethod method = methodOf(std::ranges::max(slides, {}, [](const SlideScores* own) {
        return own->signedScore != nullptr ? std::string_view(own->signedScore->time) : std::string_view();
    }));
    std::erase_if(slides, [&](const SlideScores* own) { return methodOf(own) != method; });
    std::vector<const Result*> results;
    for (const SlideScores* own : slides) {
        results.push_back(&own->counting());
        patient.stages.raw += own->stage() == ScoreStage::Raw ? 1 : 0;
        patient.stages.corrected += own->stage() == ScoreStage::Corrected ? 1 : 0;
        patient.stages.signedScores += own->stage() == ScoreStage::Signed ? 1 : 0;
        patient.stages.otherModel += own->counting().model.hash != model.identity.hash ? 1 : 0;
    }
    const std::optional<Percent> tps = pooledTps(results);
    patient.value = tps ? std::optional(tps->value) : std::nullopt;
    patient.scoredSlides = static_cast<std::uint32_t>(slides.size());
    patient.method = method;
}

void poolAipco(const std::vector<const SlideScores*>& slides, MarkerValue& patient) {
    std::vector<double> scores(slides.size());
    std::ranges::transform(slides, scores.begin(), [](const SlideScores* own) { return own->raw->score.value(); });
    patient.value = mean(scores);
    patient.scoredSlides = static_cast<std::uint32_t>(slides.size());
}

}  // namespace

Marker markerOf(const StudyContents& contents, const StudyModel& model, std::size_t rows, const RowOfSlide& rowOf,
                Figures figures) {
    const std::map<SlideId, SlideScores> results = scoresOf(contents, model, figures);
    const std::set<std::string> trainingSlides(model.trainingSlides.begin(), model.trainingSlides.end());
    Marker marker{.model = model.identity,
                  .cutoff = model.cutoff,
                  .stain = model.stain,
                  .patients = std::vector<MarkerValue>(rows)};
    std::map<std::size_t, std::vector<const SlideScores*>> scored;
    for (const StudySlide& slide : contents.slides) {
        const std::optional<std::size_t> row = rowOf(slide);
        if (!row) {
            continue;
        }
        MarkerValue& patient = marker.patients[*row];
        patient.seenInTraining |= trainingSlides.contains(slide.fingerprint);
        if (!suits(slide, model)) {
            continue;
        }
        ++patient.slides;
        const auto found = results.find(slide.id);
        if (const auto obstacle = found == results.end() ? Obstacle::NotScored : obstacleIn(found->second)) {
            patient.obstacle =
                patient.obstacle == Obstacle::NoSlide ? *obstacle : std::min(patient.obstacle, *obstacle);
        } else {
            scored[*row].push_back(&found->second);
            const Result& result = found->second.counting();
            patient.seenInTraining |= result.seenInTraining;
            // A signed score may be another model's.
            marker.model.demo |= result.model.demo && result.model.hash != model.identity.hash;
        }
    }
    for (const auto& [row, own] : scored) {
        MarkerValue& patient = marker.patients[row];
        model.task == Method::Tps ? poolTps(own, model, patient) : poolAipco(own, patient);
        patient.obstacle = Obstacle::NotEvaluable;
    }
    return marker;
}

std::vector<std::string> stageCautions(const std::string& name, const StageCounts& stages) {
    std::vector<std::string> lines;
    if (stages.reviewed()) {
        lines.push_back(std::format("Slides scored by {}: {}", name, stages.text()));
    }
    if (stages.otherModel > 0) {
        lines.push_back(std::format("Mixed: {} of the signed scores {} from another model or method", stages.otherModel,
                                    stages.otherModel == 1 ? "is" : "are"));
    }
    return lines;
}

bool hasSyntheticData(const StudyContents& contents) {
    return contents.synthetic || std::ranges::any_of(contents.slides, &StudySlide::synthetic);
}

void requireWholeStudy(const StudyContents& contents) {
    if (contents.blinded) {
        throw InputError("{}: statistics are withheld while {} is blinded; finish the round, or unblind it",
                         contents.file.string(), contents.rater);
    }
}

}  // namespace immunoslide
