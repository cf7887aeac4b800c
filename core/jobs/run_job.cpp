#include "core/jobs/run_job.h"

#include "core/aipco/aipco_training.h"
#include "core/demo/synthesis.h"
#include "core/jobs/analysis.h"
#include "core/model/model_library.h"
#include "core/tps/region_training.h"
#include "core/tumor/detector_training.h"

namespace immunoslide {
namespace {

Json runTraining(const TrainingSpec& spec, const Backend& backend, const Progress& progress) try {
    constexpr std::array trainers{trainDetector, trainAipco, trainRegionNetwork};
    Json summary = trainers.at(static_cast<std::size_t>(spec.method))(spec, backend, progress);
    summary["task"] = spec.method;
    if (!spec.checkOnly) {
        summary["model"] = readModelCard(spec.out).identity;
        summary["folder"] = spec.out;
    }
    return summary;
} catch (const NoUsableModel& outcome) {
    Json summary = outcome.summary();
    summary.update({{"task", spec.method}, {"error", outcome.what()}});
    throw NoUsableModel(outcome.what(), std::move(summary));
}

}  // namespace

const Backend& backendFor(const JobSpec& spec, const Backend& available) {
    const auto* analysis = std::get_if<AnalysisSpec>(&spec);
    const auto* training = std::get_if<TrainingSpec>(&spec);
    const bool aipco = (analysis != nullptr && analysis->method == Method::Aipco) ||
                       (training != nullptr && training->method == Method::Aipco);
    const Backend* chosen = aipco ? &available.withoutBfloat16() : &available;
    return *chosen;
}

Json runJob(const JobSpec& spec, const Backend& available, const JobObserver& observer) {
    const Backend& backend = backendFor(spec, available);
    if (const auto* analysis = std::get_if<AnalysisSpec>(&spec)) {
        return runAnalysis(*analysis, backend, observer);
    }
    if (const auto* training = std::get_if<TrainingSpec>(&spec)) {
        return runTraining(*training, backend, observer.progress);
    }
    if (const auto* model = std::get_if<ModelSpec>(&spec)) {
        return runModelJob(*model, backend, observer.progress);
    }
    synthesizeDemo(std::get<SynthesisSpec>(spec), observer.progress);
    return Json::object();
}

}  // namespace immunoslide
