#include "core/aipco/aipco_training.h"

#include <algorithm>
#include <cmath>

#include "core/aipco/cohort_features.h"
#include "core/aipco/familiarity.h"
#include "core/aipco/training_check.h"
#include "core/aipco/training_summary.h"
#include "core/base/stopwatch.h"
#include "core/stats/ranking.h"

namespace immunoslide {
namespace {

/// One colour scale for the model, which only the strongest few percent of values exceed.
double gradCamScale(const Model& model, std::span<const RgbImage> examples, const Backend& backend) {
    const auto scorer = backend.patchScorer(model.card.network, model.weights);
    std::vector<double> strengths;
    for (const RgbImage& example : examples) {
        std::ranges::transform(scorer->score({&example, 1}).front().gradCam, std::back_inserter(strengths),
                               [](float value) { return std::abs(value); });
    }
    return std::max(1e-6, percentile(strengths, 0.95));
}

Json settingsOf(const TrainingSpec& spec, const AipcoRecipe& recipe, const std::string& encoder) {
    return {{"preset", spec.preset},
            {"seed", spec.seed},
            {"encoder", encoder},
            {"endpoint", spec.endpoint},
            {"threshold_months", spec.endpoint == Endpoint::Response ? Json() : Json(spec.thresholdMonths)},
            {"indication", orNull(spec.indication)},
            {"mpp", recipe.card.mpp},
            {"window", recipe.card.window},
            {"views", recipe.views}};
}

/// Patients without a tumour patch have left by now. Too few end the training for good, so nothing is left to resume.
void requireEnoughLeft(const TrainingCohort& cohort, const TrainingSpec& spec, const Checkpoints& checkpoints) try {
    requireEnoughPatients(cohort, spec.input);
} catch (const InputError&) {
    ExtractedFeatures::forget(spec.out);
    checkpoints.discard();
    throw;
}

CohortFeatures featuresFor(const TrainingSpec& spec, TrainingCohort& cohort, const AipcoRecipe& recipe,
                           const Weights& weights, const FeatureCache& usual,
                           const std::optional<ExtractedFeatures>& extracted, const Progress& progress) try {
    return encodeCohort(cohort, recipe, weights, extracted ? FeatureCache(extracted->folder) : usual, extracted,
                        progress);
} catch (const InputError&) {
    // The next try then extracts them again.
    ExtractedFeatures::forget(spec.out);
    throw;
}

/// Also adds the points that are plotted to `curves`.
Progress recording(const Progress& progress, Json& curves) {
    return Progress([&](std::string_view stage, double fraction) { progress.report(stage, fraction); },
                    [&](std::string_view curve, double step, double value) {
                        curves[curve].push_back(Json::array({step, value}));
                        progress.plot(curve, step, value);
                    });
}

Json shuffledControl(const TrainingCohort& cohort, const FeatureMatrix& features, const AipcoRecipe& recipe,
                     const Progress& progress) {
    StageSettings settings = recipe.stages;
    settings.control = true;
    const std::vector<TrainingPatient> shuffled = withShuffledLabels(cohort.patients, settings.teachers.seed);
    return controlFigures(cohort, shuffled, runThreeStages(shuffled, features, settings, recipe.backend, progress));
}

}  // namespace

Json trainAipco(const TrainingSpec& spec, const Backend& backend, const Progress& progress) {
    progress.report("Opening the slides", 0);
    AipcoRecipe recipe(spec, backend);
    TrainingCohort cohort = readTrainingCohort(spec, recipe.resolution());
    const FeatureCache cache = FeatureCache::usual();
    if (spec.checkOnly) {
        return {{"check", checkAipcoTraining(spec, cohort, recipe, cache, progress)}};
    }
    PretrainedEncoder encoder = loadEncoder(recipe.encoderName, backend, progress.part(0, 0.01));
    const std::optional<ExtractedFeatures> extracted = ExtractedFeatures::of(spec.out);
    if (extracted) {
        recipe.arithmetic = extracted->arithmetic;
    }
    recipe.adopt(encoder);
    const Checkpoints checkpoints(spec, recipe.keyOf(cohort));
    recipe.stages.checkpoints = &checkpoints;

    const double encoded = spec.preset == Preset::Paper ? 0.3 : 0.95;
    const double trained = std::lerp(encoded, 1.0, spec.shuffledControl ? 0.5 : 1);
    const CohortFeatures features =
        featuresFor(spec, cohort, recipe, encoder.weights, cache, extracted, progress.part(0.01, encoded));
    requireEnoughLeft(cohort, spec, checkpoints);

    const Stopwatch training;
    Json curves = Json::object();
    StagesOutcome stages = runThreeStages(cohort.patients, features.matrix, recipe.stages, backend,
                                          recording(progress.part(encoded, trained), curves));
    Json details{{"seconds",
                  {{"selecting", features.selectingSeconds},
                   {"encoding", features.encodingSeconds},
                   {"stages", training.seconds()}}},
                 {"sampled_patches", features.matrix.patchCount()},
                 {"encoded_patches", features.encoded},
                 {"features_computed_in", recipe.arithmetic},
                 {"synthetic", cohort.synthetic || cohort.syntheticTest},
                 {"curves", curves}};
    details.update(patientFigures(cohort, stages));
    Json summary = settingsOf(spec, recipe, encoder.name);
    summary.update(cohortFigures(cohort, stages));
    summary["shuffled_control"] = stages.student && spec.shuffledControl
                                      ? shuffledControl(cohort, features.matrix, recipe, progress.part(trained, 1))
                                      : Json();
    details.update(summary);

    if (stages.student) {
        progress.report("Writing the model", 1);
        Model model{.card = recipe.card, .weights = std::move(encoder.weights)};
        model.weights.merge(*stages.student);
        model.weights.merge(Familiarity::fit(cohort.patients, features.matrix).arrays());
        model.card.identity.demo = cohort.synthetic || encoder.demo;
        model.card.trainingSlides = cohort.fingerprints;
        model.card.cutoff = summary["cutoff"];
        model.card.gradCamScale = gradCamScale(model, features.examples, backend);
        model.card.training = dumped(summary);
        saveModel(spec.out, std::move(model), backend, recipe.detectorModel ? &*recipe.detectorModel : nullptr);
    }
    ExtractedFeatures::forget(spec.out);
    checkpoints.discard();
    cache.trim();
    if (!stages.student) {
        throw NoUsableModel(
            std::format("{}: no usable model: none of the {} models ranked a patient who benefited first among those "
                        "it held out. These slides may not show who benefits, or there may be too few patients to "
                        "learn it from",
                        spec.input.string(), stages.splits.size()),
            std::move(details));
    }
    return details;
}

}  // namespace immunoslide
