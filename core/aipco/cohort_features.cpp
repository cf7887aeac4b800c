#include "core/aipco/cohort_features.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "core/aipco/patch_selection.h"
#include "core/base/stopwatch.h"
#include "core/patches/patch_reading.h"

namespace immunoslide {
namespace {

/// A slide's features in each view, with the area of one of its patches as their note; or else why it gave none.
struct SlideFeatures {
    std::vector<FeatureBlock> views;
    std::string reason;
};

class CohortEncoder {
public:
    CohortEncoder(const AipcoRecipe& recipe, const Weights& encoder, const FeatureCache& cache,
                  const ExtractedFeatures* extracted = nullptr)
        : recipe_(recipe),
          cache_(cache),
          extracted_(extracted),
          card_(recipe.card),
          encoder_(recipe.backend.encoder(card_.network, encoder)),
          features_{.matrix = FeatureMatrix(recipe.featureCount())} {}

    SlideFeatures featuresOf(const PatientSlide& source, std::size_t views, const Progress& progress) {
        progress.report("Looking for cached features", 0);
        std::vector<FeatureBlock> blocks = cached(source, views);
        if (blocks.size() == views) {
            return {.views = std::move(blocks)};
        }
        if (extracted_ == nullptr) {
            return encode(source, views, std::move(blocks), progress);
        }
        const auto reason = extracted_->reasons.find(recipe_.keyOf(source, 0));
        if (reason == extracted_->reasons.end()) {
            throw InputError(
                "{}: its features are not in {}. They were deleted, or the slide, the table or the settings have "
                "changed since. Train again to extract what is missing",
                source.input.path.string(), cache_.folder().string());
        }
        return {.reason = reason->second};
    }

    /// Returns why the slide gave no patches, if it did not.
    std::string add(const PatientSlide& source, TrainingPatient& patient, const Progress& progress) {
        const SlideFeatures found = featuresOf(source, recipe_.viewsOf(patient), progress);
        if (found.views.empty()) {
            return found.reason;
        }
        patient.patches.push_back(features_.matrix.add(found.views));
        if (const std::string_view note = found.views.front().note();
            patient.role == Role::Train && features_.examples.size() < 24 && note.size() == sizeof(SlideRect)) {
            SlideRect area;
            std::memcpy(static_cast<void*>(&area), note.data(), note.size());
            features_.examples.push_back(Slide(source.input.path).read(area, card_.window, card_.window));
        }
        return {};
    }

    [[nodiscard]] CohortFeatures take() { return std::move(features_); }

private:
    /// As many of the first views as there are.
    [[nodiscard]] std::vector<FeatureBlock> cached(const PatientSlide& source, std::size_t views) const {
        std::vector<FeatureBlock> blocks;
        while (blocks.size() < views) {
            const std::optional<FeatureBlock> block = cache_.find(recipe_.keyOf(source, blocks.size()));
            if (!block || (!blocks.empty() && block->values().size() != blocks.front().values().size())) {
                break;
            }
            blocks.push_back(*block);
        }
        return blocks;
    }

    SlideFeatures encode(const PatientSlide& source, std::size_t views, std::vector<FeatureBlock> blocks,
                         const Progress& progress) {
        const Stopwatch selecting;
        const Slide slide(source.input.path);
        const Specimen specimen(slide, source.pixelSize, progress.part(0, 0.02),
                                ScoringOutlines::of(source.input, {}, slide.info()));
        const PatchSelection selection(specimen, card_, recipe_.detector.get(), {.progress = progress.part(0.02, 0.2)});
        // Scoring's default seed, so that a slide scores later as it does here.
        const std::vector<SlideRect> sample = selection.sample(AnalysisSpec().seed);
        features_.selectingSeconds += selecting.seconds();

        const Stopwatch encoding;
        const std::size_t known = blocks.size();
        // By view and patch. A patch that cannot be read stays empty.
        std::vector encoded(views - known, std::vector<std::vector<Half>>(sample.size()));
        readPatches(slide, sample, card_.window, recipe_.backend.device(), "Encoding patches", progress.part(0.2, 1),
                    [&](std::span<const std::size_t> indices, std::span<const RgbImage> images) {
                        for (std::size_t view = known; view < views; ++view) {
                            encodeView(indices, images, view, encoded[view - known]);
                        }
                    });
        features_.encodingSeconds += encoding.seconds();

        std::vector<SlideRect> read;
        for (std::size_t patch = 0; patch < sample.size(); ++patch) {
            if (!encoded.front()[patch].empty()) {
                read.push_back(sample[patch]);
            }
        }
        if (known > 0 && blocks.front().values().size() != read.size() * recipe_.featureCount()) {
            // Other patches were readable when the first views were made.
            return encode(source, views, {}, progress);
        }
        if (Result outcome{.status = Status::Ok}; !selection.record(sample.size(), read.size(), outcome)) {
            if (outcome.status == Status::Failed) {
                throw InputError("{}", outcome.reason);
            }
            return {.reason = outcome.reason};
        }
        const std::string_view note(reinterpret_cast<const char*>(&read[read.size() / 2]), sizeof(SlideRect));
        for (const std::vector<std::vector<Half>>& view : encoded) {
            std::vector<Half> values;
            for (const std::vector<Half>& patch : view) {
                values.insert(values.end(), patch.begin(), patch.end());
            }
            blocks.push_back(cache_.store(recipe_.keyOf(source, blocks.size()), values, note));
            features_.encoded += read.size();
        }
        return {.views = std::move(blocks)};
    }

    void encodeView(std::span<const std::size_t> indices, std::span<const RgbImage> images, std::size_t view,
                    std::vector<std::vector<Half>>& encoded) const {
        std::vector<RgbImage> turned;
        for (const RgbImage& image : view == 0 ? std::span<const RgbImage>() : images) {
            turned.push_back(viewOf(image, view));
        }
        auto index = indices.begin();
        for (const std::vector<float>& features : encoder_->encode(view == 0 ? images : turned)) {
            constexpr float largestHalf = 65504;
            if (!std::ranges::all_of(features, [](float value) { return std::abs(value) <= largestHalf; })) {
                throw InputError("the encoder's features are too large for half precision; choose another encoder");
            }
            std::ranges::transform(features, std::back_inserter(encoded[*index++]),
                                   [](float value) { return static_cast<Half>(value); });
        }
    }

    const AipcoRecipe& recipe_;
    const FeatureCache& cache_;
    const ExtractedFeatures* extracted_;
    const ModelCard& card_;
    std::unique_ptr<Encoder> encoder_;
    CohortFeatures features_;
};

}  // namespace

CohortFeatures encodeCohort(TrainingCohort& cohort, const AipcoRecipe& recipe, const Weights& weights,
                            const FeatureCache& cache, const std::optional<ExtractedFeatures>& extracted,
                            const Progress& progress) {
    CohortEncoder encoder(recipe, weights, cache, extracted ? &*extracted : nullptr);
    for (std::size_t index = 0; index < cohort.patients.size(); ++index) {
        TrainingPatient& patient = cohort.patients[index];
        const Progress own([&](std::string_view stage, double fraction) {
            progress.item(index, cohort.patients.size())
                .report(std::format("Patient {} of {}: {}", index + 1, cohort.patients.size(), stage), fraction);
        });
        std::string reason;
        for (std::size_t slide = 0; slide < patient.slides.size(); ++slide) {
            reason = encoder.add(patient.slides[slide], patient, own.item(slide, patient.slides.size()));
            cohort.unusedSlides += reason.empty() ? 0 : 1;
        }
        if (patient.patches.empty()) {
            cohort.excluded.push_back({.id = patient.id, .reason = reason});
            cohort.unusedSlides -= patient.slides.size();
        }
    }
    std::erase_if(cohort.patients, [](const TrainingPatient& patient) { return patient.patches.empty(); });
    return encoder.take();
}

struct FeatureExtractor::Parts {
    AipcoRecipe recipe;
    FeatureCache cache;
    PretrainedEncoder pretrained;
    std::optional<CohortEncoder> encoder;
};

FeatureExtractor::FeatureExtractor(const TrainingSpec& spec, const Backend& backend, const Path& folder)
    : parts_(std::make_unique<Parts>(AipcoRecipe(spec, backend), FeatureCache(folder),
                                     loadEncoder(AipcoRecipe::encoderOf(spec), backend, {}))) {
    parts_->recipe.adopt(parts_->pretrained);
    parts_->encoder.emplace(parts_->recipe, parts_->pretrained.weights, parts_->cache);
}

FeatureExtractor::~FeatureExtractor() = default;

FeatureExtractor::Outcome FeatureExtractor::extract(const SlideInput& input, bool trains, const Progress& progress) {
    const AipcoRecipe& recipe = parts_->recipe;
    const PatientSlide source = identifySlide(input, recipe.resolution());
    const std::size_t views = recipe.viewsOf({.role = trains ? Role::Train : Role::Test});
    return {.key = recipe.keyOf(source, 0), .reason = parts_->encoder->featuresOf(source, views, progress).reason};
}

}  // namespace immunoslide
