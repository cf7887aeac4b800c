#include "core/aipco/three_stages.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "core/base/random.h"
#include "core/stats/ranking.h"

namespace immunoslide {
namespace {

auto allPatches(const TrainingPatient& patient) {
    return std::views::join(patient.patches);
}

/// Holds out a fifth of each class, and oversamples the rest's smaller class to the size of the larger.
HeadExamples split(std::span<const TrainingPatient> patients, Random& random, std::vector<std::size_t>& heldOut) {
    std::array<std::vector<std::size_t>, 2> patchesByClass;
    for (const bool benefit : {false, true}) {
        std::vector<std::size_t> members;
        for (std::size_t index = 0; index < patients.size(); ++index) {
            if (patients[index].role == Role::Train && patients[index].benefit == benefit) {
                members.push_back(index);
            }
        }
        random.shuffle(members);
        const std::size_t held = std::max<std::size_t>(1, (members.size() + 2) / 5);
        std::ranges::copy(members | std::views::take(held), std::back_inserter(heldOut));
        std::vector<std::size_t>& patches = patchesByClass.at(benefit ? 1 : 0);
        for (const std::size_t index : members | std::views::drop(held)) {
            std::ranges::copy(allPatches(patients[index]), std::back_inserter(patches));
        }
        random.shuffle(patches);
    }
    HeadExamples examples;
    for (std::size_t i = 0; i < std::max(patchesByClass[0].size(), patchesByClass[1].size()); ++i) {
        for (std::size_t label = 0; label < 2; ++label) {
            examples.patches.push_back(patchesByClass.at(label)[i % patchesByClass.at(label).size()]);
            examples.targets.push_back(static_cast<float>(label));
        }
    }
    return examples;
}

void judge(std::span<const TrainingPatient> patients, std::span<const float> patchScores, SplitOutcome& outcome) {
    std::vector<double> scores;
    std::vector<bool> benefited;
    std::array<double, 2> topByClass{-1, -1};
    const std::optional<double> cutoff = cutoffOf(patients, patchScores);
    for (const std::size_t index : outcome.heldOut) {
        scores.push_back(patientScore(patients[index], patchScores));
        benefited.push_back(*patients[index].benefit);
        double& top = topByClass.at(benefited.back() ? 1 : 0);
        top = std::max(top, scores.back());
        if (cutoff && isAipcoPositive(scores.back(), *cutoff)) {
            outcome.positive.push_back(index);
        }
    }
    outcome.auc = areaUnderRoc(scores, benefited).value();
    outcome.kept = topByClass[1] > topByClass[0];
    outcome.chance = static_cast<double>(std::count(benefited.begin(), benefited.end(), true)) /
                     static_cast<double>(benefited.size());
}

}  // namespace

double patientScore(const TrainingPatient& patient, std::span<const float> patchScores) {
    std::vector<double> slideScores;
    for (const std::vector<std::size_t>& slide : patient.patches) {
        std::vector<double> scores(slide.size());
        std::ranges::transform(slide, scores.begin(), [&](std::size_t patch) { return patchScores[patch]; });
        slideScores.push_back(mean(scores));
    }
    return mean(slideScores);
}

std::optional<double> cutoffOf(std::span<const TrainingPatient> patients, std::span<const float> patchScores) {
    std::vector<double> scores;
    for (const TrainingPatient& patient : patients) {
        if (patient.role == Role::Cutoff) {
            scores.push_back(patientScore(patient, patchScores));
        }
    }
    return scores.empty() ? std::nullopt : std::optional(percentile(scores, 0.75));
}

StagesOutcome runThreeStages(std::span<const TrainingPatient> patients, const FeatureMatrix& features,
                             const StageSettings& settings, const Backend& backend, const Progress& progress) {
    StagesOutcome outcome{.splits = std::vector<SplitOutcome>(static_cast<std::size_t>(settings.splits))};
    Random random(settings.teachers.seed);
    std::vector<HeadExamples> examples;
    examples.reserve(outcome.splits.size());
    for (SplitOutcome& each : outcome.splits) {
        examples.push_back(split(patients, random, each.heldOut));
    }
    const std::vector<Weights> teachers =
        backend.trainHeads(features, examples, settings.teachers, progress.part(0, 0.9));

    constexpr float noTeacher = -1;
    std::vector teacherScores(features.patchCount(), noTeacher);
    for (std::size_t model = 0; model < teachers.size(); ++model) {
        progress.report("Choosing the models to keep", 0.9);
        SplitOutcome& each = outcome.splits[model];
        const std::vector<float> scores = backend.scoreFeatures(teachers[model], features);
        judge(patients, scores, each);
        for (const std::size_t index : each.kept ? each.heldOut : std::vector<std::size_t>()) {
            for (const std::size_t patch : allPatches(patients[index])) {
                teacherScores[patch] = std::max(teacherScores[patch], scores[patch]);
            }
        }
    }

    HeadExamples lessons;
    for (const TrainingPatient& patient : patients) {
        if (teacherScores[patient.patches.front().front()] != noTeacher) {
            for (const std::size_t patch : allPatches(patient)) {
                lessons.patches.push_back(patch);
                lessons.targets.push_back(teacherScores[patch]);
            }
        } else if (patient.role == Role::Train) {
            outcome.untaught.push_back(patient.id);
        }
    }
    if (!lessons.patches.empty()) {
        HeadSettings student = settings.teachers;
        student.epochs = settings.studentEpochs;
        // The paper lowers the rate after epoch 80, which its student never reaches.
        student.rateDropAfter *= static_cast<double>(settings.teachers.epochs) / settings.studentEpochs;
        student.seed = random.next();
        outcome.student = backend.trainHeads(features, {&lessons, 1}, student, progress.part(0.9, 1)).front();
    }
    return outcome;
}

}  // namespace immunoslide
