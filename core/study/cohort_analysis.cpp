#include "core/study/cohort_analysis.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/stats/ranking.h"
#include "core/table/csv_writer.h"

namespace immunoslide {
namespace {

/// What one patient's slides say.
struct Evidence {
    std::vector<double> scores;
    /// Why the other slides have no score.
    std::set<Exclusion> obstacles;
    bool seenInTraining = false;
};

std::optional<Exclusion> obstacleIn(const Result& result, const StudySlide& slide) {
    if (isStale(result, slide)) {
        return Exclusion::Stale;
    }
    if (result.status == Status::Ok && result.score) {
        return std::nullopt;
    }
    if (result.status == Status::Failed) {
        return Exclusion::Failed;
    }
    return result.status == Status::NeedsReview ? Exclusion::NeedsReview : Exclusion::NotEvaluable;
}

std::map<std::string, Evidence> evidenceByPatient(const StudyContents& contents, const StudyModel& model) {
    const std::map<SlideId, const Result*> results = resultsOf(contents, model);
    const std::set<std::string> trainingSlides(model.trainingSlides.begin(), model.trainingSlides.end());
    std::map<std::string, Evidence> byPatient;
    for (const StudySlide& slide : contents.slides) {
        Evidence& evidence = byPatient[slide.patient];
        evidence.seenInTraining |= trainingSlides.contains(slide.fingerprint);
        if (!suits(slide, model)) {
            continue;
        }
        const auto found = results.find(slide.id);
        if (found == results.end()) {
            evidence.obstacles.insert(Exclusion::NotScored);
        } else if (const std::optional<Exclusion> obstacle = obstacleIn(*found->second, slide)) {
            evidence.obstacles.insert(*obstacle);
        } else {
            evidence.scores.push_back(*found->second->score);
            evidence.seenInTraining |= found->second->seenInTraining;
        }
    }
    return byPatient;
}

PatientRow rowOf(const Patient& patient, const Evidence& evidence, Endpoint endpoint, double cutoff) {
    PatientRow row{.patient = patient,
                   .scoredSlides = evidence.scores.size(),
                   .followUp = endpoint == Endpoint::OverallSurvival ? patient.os : patient.pfs,
                   .seenInTraining = evidence.seenInTraining};
    if (evidence.scores.empty()) {
        // The reasons are declared with those that running the model may cure first.
        row.exclusion = evidence.obstacles.empty() ? Exclusion::NoSlide : *evidence.obstacles.begin();
        return row;
    }
    row.score = mean(evidence.scores);
    row.positive = isAipcoPositive(*row.score, cutoff);
    if (!row.followUp) {
        row.exclusion = Exclusion::NoFollowUp;
    }
    return row;
}

void addCurves(CohortAnalysis& analysis) {
    std::array groups{SurvivalGroup{.name = std::string(aipcoLabel(false))},
                      SurvivalGroup{.name = std::string(aipcoLabel(true))}};
    std::vector<Observation> everyone;
    for (const PatientRow& row : analysis.rows) {
        if (row.exclusion) {
            ++analysis.excluded[*row.exclusion];
            continue;
        }
        everyone.push_back({.time = row.followUp->months, .event = row.followUp->event});
        groups[*row.positive ? 1 : 0].observations.push_back(everyone.back());
        analysis.seenInTraining += row.seenInTraining ? 1 : 0;
    }
    const SurvivalComparison comparison = compareSurvival(groups, aipcoLabel(false));
    analysis.negative = comparison.groups[0];
    analysis.positive = comparison.groups[1];
    analysis.all = {.name = "All", .curve = kaplanMeier(everyone)};
    analysis.logRank = comparison.logRank;
    analysis.hazardRatio = analysis.positive.hazardRatio;
}

std::string flag(bool value) {
    return value ? "1" : "0";
}

std::string monthsOf(const std::optional<FollowUp>& followUp) {
    return followUp ? std::format("{}", followUp->months) : "";
}

std::string eventOf(const std::optional<FollowUp>& followUp) {
    return followUp ? flag(followUp->event) : "";
}

}  // namespace

std::string_view describe(Exclusion exclusion) {
    constexpr std::array<std::string_view, 7> words{
        "with no H&E slide", "not scored yet", "with a stale score", "failed",
        "not evaluable",     "needing review", "with no follow-up"};
    return words.at(static_cast<std::size_t>(exclusion));
}

CohortAnalysis analyzeCohort(const StudyContents& contents, const CohortQuery& query) {
    const StudyModel* model = findModel(contents, query.modelHash);
    if (model == nullptr || model->task != Method::Aipco) {
        throw InputError("{}: the study has no AIPCO model {}", contents.file.string(), query.modelHash);
    }
    if (query.endpoint == Endpoint::Response) {
        throw InputError("Survival curves need the endpoint os or pfs, not response");
    }
    CohortAnalysis analysis{.query = query, .model = model->identity, .cutoff = model->cutoff};
    std::map<std::string, Evidence> evidence = evidenceByPatient(contents, *model);
    for (const Patient& patient : contents.patients) {
        if ((!query.role || patient.role == query.role) &&
            (query.arm.empty() || folded(patient.arm) == folded(query.arm))) {
            analysis.rows.push_back(rowOf(patient, evidence[patient.id], query.endpoint, model->cutoff));
        }
    }
    addCurves(analysis);
    return analysis;
}

std::string patientTableCsv(const CohortAnalysis& analysis) {
    std::string csv = csvLine({"patient", "role", "arm", "response", "os_months", "os_event", "pfs_months", "pfs_event",
                               "score", "cutoff", "aipco", "scored_slides", "seen_in_training", "excluded", "model",
                               "model_hash", "demo_model"});
    for (const PatientRow& row : analysis.rows) {
        const Patient& patient = row.patient;
        // Numbers are written in full, so that the class can be recomputed from them.
        csv +=
            csvLine({patient.id, std::string(patient.role ? nameOf(*patient.role) : ""), patient.arm, patient.response,
                     monthsOf(patient.os), eventOf(patient.os), monthsOf(patient.pfs), eventOf(patient.pfs),
                     row.score ? std::format("{}", *row.score) : "", std::format("{}", analysis.cutoff),
                     std::string(row.positive ? aipcoLabel(*row.positive) : ""), std::to_string(row.scoredSlides),
                     flag(row.seenInTraining), std::string(row.exclusion ? describe(*row.exclusion) : ""),
                     analysis.model.name, analysis.model.hash, flag(analysis.model.demo)});
    }
    return csv;
}

}  // namespace immunoslide
