#include "core/aipco/three_stages.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <numeric>
#include <ranges>

#include "core/aipco/head_fitting.h"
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
    const std::optional<double> cutoff = cutoffOf(patients, patchScores);
    for (const std::size_t index : outcome.heldOut) {
        scores.push_back(patientScore(patients[index], patchScores));
        benefited.push_back(*patients[index].benefit);
        if (cutoff && isAipcoPositive(scores.back(), *cutoff)) {
            outcome.positive.push_back(index);
        }
    }
    outcome.auc = areaUnderRoc(scores, benefited).value();
    outcome.curve = precisionRecall(scores, benefited);
    outcome.kept = outcome.curve.precision.front() == 1;
    outcome.chance = static_cast<double>(std::count(benefited.begin(), benefited.end(), true)) /
                     static_cast<double>(benefited.size());
}

class Stages {
public:
    Stages(std::span<const TrainingPatient> patients, const FeatureMatrix& features, const StageSettings& settings,
           const Backend& backend)
        : patients_(patients),
          features_(features),
          settings_(settings),
          backend_(backend),
          random_(settings.teachers.seed) {}

    /// Stages 1 and 2. Returns each patch's teacher score.
    std::vector<float> teach(std::vector<SplitOutcome>& splits, const Progress& progress) {
        std::vector<HeadExamples> examples;
        examples.reserve(splits.size());
        for (SplitOutcome& each : splits) {
            examples.push_back(split(patients_, random_, each.heldOut));
        }
        const auto teachers = fit(1, std::format("training {} models", splits.size()), "Mean of the models", examples,
                                  settings_.teachers, progress.part(0, 0.95));
        std::vector teacherScores(features_.patchCount(), noTeacher);
        for (std::size_t model = 0; model < splits.size(); ++model) {
            SplitOutcome& each = splits[model];
            std::vector<std::size_t> judged = each.heldOut;
            for (std::size_t index = 0; index < patients_.size(); ++index) {
                if (patients_[index].role == Role::Cutoff) {
                    judged.push_back(index);
                }
            }
            const std::vector<float> scores =
                score(teachers->weights(model), judged, stage(2, "choosing the models to keep"),
                      progress.part(0.95, 1).item(model, splits.size()));
            judge(patients_, scores, each);
            for (const std::size_t index : each.kept ? each.heldOut : std::vector<std::size_t>()) {
                for (const std::size_t patch : allPatches(patients_[index])) {
                    teacherScores[patch] = std::max(teacherScores[patch], scores[patch]);
                }
            }
        }
        return teacherScores;
    }

    /// Stage 3.
    void learn(std::span<const float> teacherScores, StagesOutcome& outcome, const Progress& progress) {
        std::vector<HeadExamples> lessons(1);
        for (const TrainingPatient& patient : patients_) {
            if (teacherScores[patient.patches.front().front()] != noTeacher) {
                for (const std::size_t patch : allPatches(patient)) {
                    lessons[0].patches.push_back(patch);
                    lessons[0].targets.push_back(teacherScores[patch]);
                }
            } else if (patient.role == Role::Train) {
                outcome.untaught.push_back(patient.id);
            }
        }
        if (lessons[0].patches.empty()) {
            return;
        }
        HeadSettings student = settings_.teachers;
        student.epochs = settings_.studentEpochs;
        // The paper lowers the rate after epoch 80, which its student never reaches.
        student.rateDropAfter *= static_cast<double>(settings_.teachers.epochs) / settings_.studentEpochs;
        student.seed = random_.next();
        outcome.student =
            fit(3, "training the student", "Student", lessons, student, progress.part(0, 0.9))->weights(0);
        std::vector<std::size_t> everyone(patients_.size());
        std::ranges::iota(everyone, 0);
        outcome.patchScores =
            score(*outcome.student, everyone, stage(3, "scoring the patients"), progress.part(0.9, 1));
    }

private:
    static constexpr float noTeacher = -1;

    [[nodiscard]] std::string stage(int number, std::string_view work) const {
        return std::format("{} {}: {}", settings_.control ? "Shuffled control, stage" : "Stage", number, work);
    }

    [[nodiscard]] std::unique_ptr<HeadTrainer> fit(int number, std::string_view work, std::string_view line,
                                                   const std::vector<HeadExamples>& examples, const HeadSettings& heads,
                                                   const Progress& progress) const {
        progress.report(stage(number, work), 0);
        auto trainer = backend_.headTrainer(features_, examples, heads);
        const HeadFitting fitting{.stage = stage(number, work),
                                  .curve = settings_.control ? "" : std::format("Stage {} loss/{}", number, line),
                                  .checkpoints = settings_.checkpoints,
                                  .name = std::format("{}{}", settings_.control ? "control" : "stage", number)};
        fitting.run(*trainer, examples.size(), progress);
        return trainer;
    }

    /// For every patch, but only those of the `chosen` patients are computed.
    [[nodiscard]] std::vector<float> score(const Weights& head, std::span<const std::size_t> chosen,
                                           std::string_view work, const Progress& progress) const {
        std::vector<std::size_t> patches;
        for (const std::size_t index : chosen) {
            std::ranges::copy(allPatches(patients_[index]), std::back_inserter(patches));
        }
        std::vector<float> scores(features_.patchCount());
        constexpr std::size_t betweenReports = 8192;
        for (std::size_t next = 0; next < patches.size();) {
            progress.report(work, next, patches.size());
            const auto some = std::span(patches).subspan(next, std::min(betweenReports, patches.size() - next));
            for (const float value : backend_.scoreFeatures(head, features_, some)) {
                scores[patches[next++]] = value;
            }
        }
        return scores;
    }

    std::span<const TrainingPatient> patients_;
    const FeatureMatrix& features_;
    const StageSettings& settings_;
    const Backend& backend_;
    Random random_;
};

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

std::vector<TrainingPatient> withShuffledLabels(std::vector<TrainingPatient> patients, std::uint64_t seed) {
    Random random(~seed);
    for (const Role role : {Role::Train, Role::Test}) {
        std::vector<TrainingPatient*> labelled;
        for (TrainingPatient& patient : patients) {
            if (patient.role == role && patient.benefit) {
                labelled.push_back(&patient);
                std::swap(patient.benefit, labelled[random.below(labelled.size())]->benefit);
            }
        }
    }
    return patients;
}

StagesOutcome runThreeStages(std::span<const TrainingPatient> patients, const FeatureMatrix& features,
                             const StageSettings& settings, const Backend& backend, const Progress& progress) {
    StagesOutcome outcome{.splits = std::vector<SplitOutcome>(static_cast<std::size_t>(settings.splits))};
    Stages stages(patients, features, settings, backend);
    const double teaching = settings.splits * settings.teachers.epochs;
    const double share = teaching / (teaching + 2 * settings.studentEpochs);
    stages.learn(stages.teach(outcome.splits, progress.part(0, share)), outcome, progress.part(share, 1));
    return outcome;
}

}  // namespace immunoslide
