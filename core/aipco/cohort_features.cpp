#include "core/aipco/cohort_features.h"

#include <algorithm>

#include "core/patches/patch_reading.h"

namespace immunoslide {
namespace {

class CohortEncoder {
public:
    CohortEncoder(const Model& model, const Detector* detector, std::size_t views, const Backend& backend)
        : card_(model.card),
          detector_(detector),
          device_(backend.device()),
          encoder_(backend.encoder(card_.network, model.weights)) {
        const int featureCount = architectureNamed(card_.network.architecture).featureCount;
        features_.matrix = {.featureCount = static_cast<std::size_t>(featureCount), .views = views};
    }

    /// Returns why the slide gave no patches, or nothing if it did.
    std::optional<std::string> add(const SlideInput& input, TrainingPatient& patient, const Progress& progress) {
        const Slide slide(input.path);
        const Specimen specimen(slide, pixelSizeFor(slide, input.mpp, finestResolution(card_, detector_)),
                                progress.part(0, 0.02));
        const PatchSelection selection(specimen, card_, detector_, {.progress = progress.part(0.02, 0.2)});
        // Scoring's default seed, so that a slide scores later as it does here.
        const std::vector<SlideRect> sample = selection.sample(AnalysisSpec().seed);
        // Only training patches are augmented; the others repeat their one view.
        const std::size_t views = patient.role == Role::Train ? features_.matrix.views : 1;
        std::vector<std::vector<FeatureMatrix::Half>> encoded(sample.size());
        readPatches(slide, sample, card_.window, device_, "Encoding patches", progress.part(0.2, 1),
                    [&](std::span<const std::size_t> indices, std::span<const RgbImage> images) {
                        for (std::size_t view = 0; view < views; ++view) {
                            encodeView(indices, images, view, encoded);
                        }
                        if (indices.front() == 0 && patient.role == Role::Train && features_.examples.size() < 24) {
                            features_.examples.push_back(images.front());
                        }
                    });
        std::erase_if(encoded, [](const auto& patch) { return patch.empty(); });

        Result outcome{.status = Status::Ok};
        if (!selection.record(sample.size(), encoded.size(), outcome)) {
            if (outcome.status == Status::Failed) {
                throw InputError("{}", outcome.reason);
            }
            return outcome.reason;
        }
        std::vector<std::size_t>& rows = patient.patches.emplace_back();
        for (const std::vector<FeatureMatrix::Half>& patch : encoded) {
            rows.push_back(features_.matrix.patchCount());
            for (std::size_t copy = 0; copy < features_.matrix.views / views; ++copy) {
                features_.matrix.values.insert(features_.matrix.values.end(), patch.begin(), patch.end());
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] CohortFeatures take() { return std::move(features_); }

private:
    void encodeView(std::span<const std::size_t> indices, std::span<const RgbImage> images, std::size_t view,
                    std::vector<std::vector<FeatureMatrix::Half>>& encoded) const {
        std::vector<RgbImage> turned;
        for (const RgbImage& image : images) {
            turned.push_back(viewOf(image, view));
        }
        auto index = indices.begin();
        for (const std::vector<float>& features : encoder_->encode(turned)) {
            std::ranges::transform(features, std::back_inserter(encoded[*index++]),
                                   [](float value) { return static_cast<FeatureMatrix::Half>(value); });
        }
    }

    const ModelCard& card_;
    const Detector* detector_;
    DeviceInfo device_;
    std::unique_ptr<Encoder> encoder_;
    CohortFeatures features_;
};

}  // namespace

CohortFeatures encodeCohort(TrainingCohort& cohort, const Model& model, const Detector* detector, std::size_t views,
                            const Backend& backend, const Progress& progress) {
    CohortEncoder encoder(model, detector, views, backend);
    for (std::size_t index = 0; index < cohort.patients.size(); ++index) {
        TrainingPatient& patient = cohort.patients[index];
        const Progress own([&](std::string_view, double fraction) {
            progress.item(index, cohort.patients.size())
                .report(std::format("Encoding patient {} of {}", index + 1, cohort.patients.size()), fraction);
        });
        std::string reason;
        for (std::size_t slide = 0; slide < patient.slides.size(); ++slide) {
            reason = encoder.add(patient.slides[slide], patient, own.item(slide, patient.slides.size())).value_or("");
        }
        if (patient.patches.empty()) {
            cohort.excluded.push_back({.id = patient.id, .reason = reason});
        }
    }
    std::erase_if(cohort.patients, [](const TrainingPatient& patient) { return patient.patches.empty(); });
    return encoder.take();
}

}  // namespace immunoslide
