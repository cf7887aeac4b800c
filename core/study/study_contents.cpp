#include "core/study/study_contents.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <unordered_set>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/study/outline_store.h"

namespace immunoslide {
namespace {

bool applies(const Result& result, const StudySlide& slide) {
    return result.status != Status::Failed && !isStale(result, slide);
}

/// `newer` is at least as new as `chosen`, which may be null.
void choose(const Result*& chosen, const Result& newer, const StudySlide& slide) {
    if (chosen == nullptr || applies(newer, slide) || !applies(*chosen, slide)) {
        chosen = &newer;
    }
}

bool isRunOf(const Result& result, const StudyModel& model) {
    // A score over all tissue is another quantity than the one that a tumour-only model's cut-off was set on.
    const bool ownSettings =
        model.task != Method::Aipco || result.allTissue == model.allTissue || result.status == Status::Failed;
    return result.method == model.task && result.model.hash == model.identity.hash && ownSettings;
}

}  // namespace

const StudySlide* findSlide(const StudyContents& contents, SlideId id) {
    const auto found = contents.blinded ? std::ranges::find(contents.slides, id, &StudySlide::id)
                                        : std::ranges::lower_bound(contents.slides, id, {}, &StudySlide::id);
    return found != contents.slides.end() && found->id == id ? &*found : nullptr;
}

const StudySlide* findSlide(const StudyContents& contents, std::string_view fingerprint) {
    const auto found = std::ranges::find(contents.slides, fingerprint, &StudySlide::fingerprint);
    return found != contents.slides.end() ? &*found : nullptr;
}

const StudyModel* findModel(const StudyContents& contents, std::string_view hash) {
    const auto found =
        std::ranges::find_if(contents.models, [&](const StudyModel& model) { return model.identity.hash == hash; });
    return found != contents.models.end() ? &*found : nullptr;
}

const Covariate* findCovariate(const StudyContents& contents, std::string_view name) {
    const auto found = std::ranges::find(contents.covariates, folded(name),
                                         [](const Covariate& covariate) { return folded(covariate.name()); });
    return found != contents.covariates.end() ? &*found : nullptr;
}

const StudyModel* newestModel(const StudyContents& contents, Method task) {
    const auto isCount = [](const StudyModel& model) { return model.task == Method::Tps && model.folder.empty(); };
    const auto slidesOf = [&](const StudyModel& model) {
        return std::ranges::count_if(resultsOf(contents, model), [&](const auto& entry) {
            return applies(*entry.second, *findSlide(contents, entry.first));
        });
    };
    const StudyModel* chosen = nullptr;
    for (const StudyModel& model : contents.models) {
        chosen = model.task == task && !isCount(model) ? &model : chosen;
    }
    // Counting one slide's cells must not take a cohort's statistics from the model that scored it.
    for (const StudyModel& model : contents.models | std::views::reverse) {
        if (model.task == task && isCount(model) && (chosen == nullptr || slidesOf(model) > slidesOf(*chosen))) {
            chosen = &model;
        }
    }
    return chosen;
}

std::map<std::pair<SlideId, Method>, const Result*> newestResults(const StudyContents& contents) {
    std::map<std::pair<SlideId, Method>, const Result*> newest;
    for (const auto& [id, result] : contents.results) {
        if (const StudySlide* slide = findSlide(contents, id)) {
            choose(newest[{id, result.method}], result, *slide);
        }
    }
    return newest;
}

bool isStale(const Result& result, const StudySlide& slide) {
    if (outlinesChanged(result)) {
        return true;
    }
    if (!result.mpp) {
        // Only a run that opened the slide can have failed for want of the pixel size that it now has.
        return slide.mpp && !result.fingerprint.empty();
    }
    return !slide.mpp || std::abs(result.mpp->value - slide.mpp->value) > 1e-6 * slide.mpp->value;
}

bool suits(const StudySlide& slide, const StudyModel& model) {
    return slide.stain.empty() || folded(slide.stain) == folded(model.stain);
}

std::map<SlideId, const Result*> resultsOf(const StudyContents& contents, const StudyModel& model) {
    std::map<SlideId, const Result*> newest;
    for (const auto& [id, result] : contents.results) {
        const StudySlide* slide = findSlide(contents, id);
        if (slide != nullptr && isRunOf(result, model)) {
            choose(newest[id], result, *slide);
        }
    }
    return newest;
}

bool CohortFilter::selects(const Patient& patient) const {
    return (trial.empty() || patient.trial == trial) && (arm.empty() || patient.arm == arm) &&
           (!role || patient.role == role);
}

ScoringPlan planScoring(const StudyContents& contents, const StudyModel& model, const CohortFilter& filter) {
    const bool everyone = filter.selects({});
    std::unordered_set<std::string_view> selected;
    for (const Patient& patient : contents.patients) {
        if (!everyone && filter.selects(patient)) {
            selected.insert(patient.id);
        }
    }
    const std::map<SlideId, const Result*> results = resultsOf(contents, model);
    ScoringPlan plan;
    for (const StudySlide& slide : contents.slides) {
        if (!everyone && !selected.contains(slide.patient)) {
            continue;
        }
        const auto result = results.find(slide.id);
        if (!suits(slide, model)) {
            ++plan.otherStain;
        } else if (result != results.end() && applies(*result->second, slide)) {
            ++plan.finished;
        } else {
            plan.needing.push_back(&slide);
        }
    }
    return plan;
}

std::vector<SlideInput> slidesNeeding(const StudyContents& contents, const StudyModel& model) {
    std::vector<SlideInput> inputs;
    for (const StudySlide* slide : planScoring(contents, model).needing) {
        inputs.push_back(slide->input());
    }
    return inputs;
}

void requireSighted(const StudyContents& contents) {
    if (contents.blinded) {
        throw InputError("{} is reading a blinded round, so the study withholds its patients and files",
                         contents.rater);
    }
}

}  // namespace immunoslide
