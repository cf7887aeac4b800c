#include "core/aipco/aipco_training.h"

#include <algorithm>
#include <cmath>

#include "core/aipco/cohort_features.h"
#include "core/aipco/stage_table.h"
#include "core/aipco/three_stages.h"
#include "core/model/encoders.h"
#include "core/stats/ranking.h"

namespace immunoslide {
namespace {

StageSettings stageSettings(const TrainingSpec& spec) {
    const HeadSettings paper{.hiddenUnits = 2048,
                             .epochs = 100,
                             .batchSize = 32,
                             .optimizer = HeadSettings::Optimizer::SgdMomentum,
                             .learningRate = 1e-3,
                             .weightDecay = 5e-5,
                             .seed = spec.seed};
    const HeadSettings quick{.hiddenUnits = 64,
                             .epochs = 10,
                             .minimumSteps = 100,
                             .batchSize = 128,
                             .learningRate = 5e-4,
                             .weightDecay = 0.1,
                             .standardize = true,
                             .seed = spec.seed};
    const bool isPaper = spec.preset == Preset::Paper;
    return {
        .splits = spec.splits.value_or(20), .teachers = isPaper ? paper : quick, .studentEpochs = isPaper ? 20 : 10};
}

ModelCard cardFor(const TrainingSpec& spec) {
    ModelCard card = newModelCard(spec, "H&E");
    // The paper's scales: head and neck cancer was labelled by response, and lung cancer by survival.
    card.mpp = spec.patchMpp.value_or(MicronsPerPixel{spec.endpoint == Endpoint::Response ? 0.92 : 0.46});

    card.patchesPerSlide = spec.patchesPerSlide.value_or(1000);
    card.allTissue = spec.allTissue;
    return card;
}

/// One colour scale for the model, which only the strongest few percent of values exceed.
double gradCamScale(const Model& model, std::span<const RgbImage> examples, const Backend& backend) {
    std::vector<double> strengths;
    for (const PatchScore& patch : backend.patchScorer(model.card.network, model.weights)->score(examples)) {
        std::ranges::transform(patch.gradCam, std::back_inserter(strengths),
                               [](float value) { return std::abs(value); });
    }
    return std::max(1e-6, percentile(strengths, 0.95));
}

struct RoleScores {
    std::vector<double> scores;
    std::vector<bool> benefited;
};

RoleScores scoresOf(const TrainingCohort& cohort, Role role, std::span<const float> patchScores) {
    RoleScores found;
    for (const TrainingPatient& patient : cohort.patients) {
        if (patient.role == role) {
            found.scores.push_back(patientScore(patient, patchScores));
            found.benefited.push_back(patient.benefit.value_or(false));
        }
    }
    return found;
}

/// Holds no patient ids, because it travels with the model.
Json summarize(const TrainingCohort& cohort, const StagesOutcome& stages) {
    Json summary{{"kept_models", std::ranges::count(stages.splits, true, &SplitOutcome::kept)},
                 {"untaught_patients", stages.untaught.size()},
                 {"excluded_patients", cohort.excluded.size()}};
    double byChance = 0;
    for (const SplitOutcome& split : stages.splits) {
        summary["models"].push_back({{"validation_auc", split.auc}, {"kept", split.kept}});
        byChance += split.chance;
    }
    summary["kept_by_chance"] = byChance;
    for (const Role role : {Role::Train, Role::Cutoff, Role::Test}) {
        summary["patients"][nameOf(role)] = std::ranges::count(cohort.patients, role, &TrainingPatient::role);
    }
    return summary;
}

}  // namespace

Json trainAipco(const TrainingSpec& spec, const Backend& backend, const Progress& progress) {
    const bool isPaper = spec.preset == Preset::Paper;
    Model model{.card = cardFor(spec)};
    const Model detectorModel = loadModel(shippedDetector(), Method::Tumor, backend);
    const auto detector = spec.allTissue ? nullptr : std::make_unique<Detector>(detectorModel, backend);
    TrainingCohort cohort = readTrainingCohort(spec, finestResolution(model.card, detector.get()));

    const char* usualEncoder = isPaper ? "timm/resnet50.tv_in1k" : "timm/resnet50.a1_in1k";
    PretrainedEncoder encoder =
        loadEncoder(spec.encoder.empty() ? usualEncoder : spec.encoder, backend, progress.part(0, 0.01));
    model.card.network = encoder.network;
    model.card.window = spec.patchPixels.value_or(encoder.usualWindow());
    if (const int step = architectureNamed(encoder.network.architecture).cellSide; model.card.window % step != 0) {
        throw InputError("{} needs patches whose side is a multiple of {} px, such as {}", encoder.name, step,
                         encoder.usualWindow());
    }
    model.card.licence = "The encoder is under " + encoder.licence;
    model.card.identity.demo = cohort.synthetic || encoder.demo;
    model.card.trainingSlides = cohort.fingerprints;
    model.weights = std::move(encoder.weights);

    const auto views = static_cast<std::size_t>(spec.views.value_or(isPaper ? 8 : 1));
    const double encoding = isPaper ? 0.3 : 0.95;
    const CohortFeatures features =
        encodeCohort(cohort, model, detector.get(), views, backend, progress.part(0.01, encoding));
    requireEnoughPatients(cohort, spec.input);

    StagesOutcome stages =
        runThreeStages(cohort.patients, features.matrix, stageSettings(spec), backend, progress.part(encoding, 1));
    if (!stages.student) {
        throw InputError(
            "{}: no usable model: none of the {} models ranked a patient who benefited first among those "
            "it held out",
            spec.input.string(), stages.splits.size());
    }
    const std::vector<float> patchScores = backend.scoreFeatures(*stages.student, features.matrix);
    model.weights.merge(*stages.student);
    model.card.cutoff = cutoffOf(cohort.patients, patchScores).value();
    model.card.gradCamScale = gradCamScale(model, features.examples, backend);

    const RoleScores test = scoresOf(cohort, Role::Test, patchScores);
    Json summary = summarize(cohort, stages);
    summary.update({{"preset", spec.preset},
                    {"seed", spec.seed},
                    {"encoder", encoder.name},
                    {"endpoint", spec.endpoint},
                    {"threshold_months", spec.endpoint == Endpoint::Response ? Json() : Json(spec.thresholdMonths)},
                    {"views", views},
                    {"cutoff", model.card.cutoff},
                    {"test_auc", orNull(areaUnderRoc(test.scores, test.benefited))}});
    model.card.training = dumped(summary);
    saveModel(spec.out, std::move(model), backend, detector ? &detectorModel : nullptr);

    summary["stages"] = stageTable(cohort.patients, stages, patchScores, summary["cutoff"]);
    summary["untaught"] = stages.untaught;
    summary["excluded"] = Json::array();
    for (const ExcludedPatient& patient : cohort.excluded) {
        summary["excluded"].push_back({{"patient", patient.id}, {"reason", patient.reason}});
    }
    return summary;
}

}  // namespace immunoslide
