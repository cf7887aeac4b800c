#include "core/analysis/slide_evidence.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/errors.h"
#include "core/stats/ranking.h"
#include "core/tps/tps_score.h"

namespace immunoslide {
namespace {

std::optional<Obstacle> obstacleIn(const Result& result, const StudySlide& slide) {
    if (isStale(result, slide)) {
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

std::optional<double> pooled(const std::vector<const Result*>& results, Method task) {
    if (task == Method::Aipco) {
        std::vector<double> scores(results.size());
        std::ranges::transform(results, scores.begin(), [](const Result* result) { return result->score.value(); });
        return mean(scores);
    }
    SquareMillimeters positive;
    SquareMillimeters negative;
    for (const Result* result : results) {
        for (const Fragment& fragment : result->fragments) {
            positive.value += fragment.positive.value;
            negative.value += fragment.negative.value;
        }
    }
    const std::optional<Percent> tps = tumorProportionScore(positive, negative);
    return tps ? std::optional(tps->value) : std::nullopt;
}

}  // namespace

Marker markerOf(const StudyContents& contents, const StudyModel& model, std::size_t rows, const RowOfSlide& rowOf) {
    const std::map<SlideId, const Result*> results = resultsOf(contents, model);
    const std::set<std::string> trainingSlides(model.trainingSlides.begin(), model.trainingSlides.end());
    Marker marker{.model = model.identity,
                  .cutoff = model.cutoff,
                  .stain = model.stain,
                  .patients = std::vector<MarkerValue>(rows)};
    std::map<std::size_t, std::vector<const Result*>> scored;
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
        if (const auto obstacle = found == results.end() ? Obstacle::NotScored : obstacleIn(*found->second, slide)) {
            patient.obstacle =
                patient.obstacle == Obstacle::NoSlide ? *obstacle : std::min(patient.obstacle, *obstacle);
        } else {
            scored[*row].push_back(found->second);
            patient.seenInTraining |= found->second->seenInTraining;
        }
    }
    for (const auto& [row, own] : scored) {
        MarkerValue& patient = marker.patients[row];
        patient.value = pooled(own, model.task);
        patient.scoredSlides = static_cast<std::uint32_t>(own.size());
        patient.obstacle = Obstacle::NotEvaluable;
    }
    return marker;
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
