#include "core/jobs/analysis.h"

#include <algorithm>

#include <QDateTime>
#include <QUuid>

#include "core/aipco/aipco_scorer.h"
#include "core/jobs/result_folder.h"
#include "core/tps/tps_analysis.h"

namespace immunoslide {
namespace {

/// A method with its model loaded.
struct Analyzer {
    ModelCard card;
    MicronsPerPixel resolution;
    std::function<void(const Specimen&, const MapWatcher&, MappedResult&)> analyze;
    /// Only for TPS.
    std::shared_ptr<const TpsAnalyzer> tps;
};

Analyzer analyzerFor(const AnalysisSpec& spec, const Backend& backend) {
    if (spec.method == Method::Tps) {
        const auto tps = std::make_shared<const TpsAnalyzer>(spec, backend);
        return {.card = tps->card(),
                .resolution = tps->card().mpp,
                .analyze = std::bind_front(&TpsAnalyzer::analyze, tps),
                .tps = tps};
    }
    if (spec.model.empty() && spec.method != Method::Tumor) {
        throw InputError("no {0} model ships with ImmunoSlide: make one with `train {0}` and name it with --model",
                         nameOf(spec.method));
    }
    const Model model = loadModel(spec.model.empty() ? shippedDetector() : spec.model, spec.method, backend);
    Analyzer analyzer{.card = model.card, .resolution = model.card.mpp};
    if (spec.method == Method::Tumor) {
        analyzer.analyze = std::bind_front(&Detector::analyze, std::make_shared<Detector>(model, backend));
    } else {
        const auto scorer = std::make_shared<AipcoScorer>(model, spec, backend);
        analyzer.resolution = scorer->resolution();
        analyzer.analyze = std::bind_front(&AipcoScorer::analyze, scorer);
    }
    return analyzer;
}

Result newResult(const AnalysisSpec& spec, const SlideInput& input, const ModelCard& card, const DeviceInfo& device) {
    return {.id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(),
            .created = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString(),
            .method = spec.method,
            .slide = std::filesystem::current_path() / input.path,
            .model = card.identity,
            .seed = spec.seed,
            .device = device.kind,
            .precision = device.precision,
            .allTissue = spec.allTissue || card.allTissue};
}

void analyzeSlide(const SlideInput& input, const Analyzer& analyzer, const AnalysisSpec& spec,
                  const JobObserver& observer, const Progress& progress, MappedResult& mapped) {
    const Slide slide(input.path);
    Result& result = mapped.result;
    result.fingerprint = slide.info().fingerprint;
    result.syntheticSlide = slide.info().synthetic;
    result.seenInTraining = std::ranges::contains(analyzer.card.trainingSlides, result.fingerprint);
    const PixelSize pixelSize = pixelSizeFor(slide, input.mpp, analyzer.resolution);
    result.mpp = pixelSize.mean();

    constexpr double findingTissue = 0.03;
    const Specimen specimen(slide, pixelSize, progress.part(0, findingTissue),
                            ScoringOutlines::of(input, spec.regions, slide.info()));
    result.regionsHash = specimen.outlines.hash;
    mapped.layers.push_back(specimen.tissue.layer());
    MapWatcher watcher{.progress = progress.part(findingTissue, 1), .focus = spec.focus};
    if (observer.onBlock) {
        watcher.onBlock = std::bind_front(observer.onBlock, result.fingerprint);
    }
    analyzer.analyze(specimen, watcher, mapped);
}

}  // namespace

Json runAnalysis(const AnalysisSpec& spec, const Backend& backend, const JobObserver& observer) {
    // Finds an unwritable place now, not after the first slide.
    requireWritableFolder(spec.out);
    observer.progress.report("Loading the model", 0);
    const Analyzer analyzer = analyzerFor(spec, backend);
    if (!spec.regions.empty()) {
        // A file that cannot be used fails the job, not each slide in turn.
        static_cast<void>(ScoringOutlines::read(spec.regions));
    }

    Json slides = Json::array();
    for (const SlideInput& input : spec.slides) {
        const std::size_t index = slides.size();
        const std::string place =
            spec.slides.size() > 1 ? std::format("Slide {} of {}: ", index + 1, spec.slides.size()) : "";
        const Progress progress(
            [&, share = observer.progress.item(index, spec.slides.size())](std::string_view stage, double fraction) {
                share.report(place + std::string(stage), fraction);
            });
        progress.report("Opening the slide", 0);
        MappedResult mapped{.result = newResult(spec, input, analyzer.card, backend.device())};
        if (analyzer.tps) {
            analyzer.tps->nameMethod(mapped.result);
        }
        try {
            analyzeSlide(input, analyzer, spec, observer, progress, mapped);
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception& error) {
            mapped.result.status = Status::Failed;
            mapped.result.reason = error.what();
        }
        if (mapped.result.status == Status::Failed) {
            mapped.layers.clear();
        }
        slides.push_back(writeResultFolder(spec.out, mapped));
        slides.back()["slide"] = input.path;
        if (observer.onResult) {
            observer.onResult(slides.back()["folder"].get<Path>());
        }
    }
    return {{"slides", slides}};
}

}  // namespace immunoslide
