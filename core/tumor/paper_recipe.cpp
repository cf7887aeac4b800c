#include <algorithm>
#include <cmath>
#include <numeric>

#include <opencv2/imgproc.hpp>

#include "core/base/stopwatch.h"
#include "core/nn/batching.h"
#include "core/nn/head_trainer.h"
#include "core/tumor/detector_recipe.h"

namespace immunoslide {
namespace {

constexpr HeadSettings paperHead{.hiddenUnits = 256,
                                 .epochs = 25,
                                 .batchSize = 64,
                                 .optimizer = HeadSettings::Optimizer::SgdMomentum,
                                 .learningRate = 1e-3,
                                 .rateDropAfter = 1};
constexpr int usualViews = 8;
/// The patches whose features are saved together.
constexpr std::size_t patchesInPart = 256;

/// A head whose every step is an epoch. It draws its own batches.
class Epochs final : public CellTrainer {
public:
    Epochs(std::unique_ptr<HeadTrainer> head, int epochs)
        : head_(std::move(head)), epochs_(static_cast<std::size_t>(epochs)) {}

    Losses step(const CellBatch& /*batch*/, double done) override {
        const auto epoch = static_cast<std::size_t>(done * static_cast<double>(epochs_));
        const std::size_t steps = head_->steps() / epochs_;
        const std::vector<float> losses = head_->train(epoch * steps, (epoch + 1) * steps);
        return {{"Training", std::accumulate(losses.begin(), losses.end(), 0.0) / static_cast<double>(steps)}};
    }
    [[nodiscard]] Weights weights() const override { return head_->weights(0); }
    [[nodiscard]] Weights state() const override { return head_->state(0); }
    void restore(const Weights& state) override { head_->restore(0, state); }

private:
    std::unique_ptr<HeadTrainer> head_;
    std::size_t epochs_;
};

class PaperRecipe final : public DetectorRecipe {
public:
    explicit PaperRecipe(const Inputs& inputs)
        : inputs_(inputs), frozen_(inputs.encoder.network), views_(inputs.spec.views.value_or(usualViews)) {
        std::string& name = frozen_.architecture;
        if (name == "resnet18" || name == "resnet34" || name == "resnet50") {
            name += std::format("-window{}", detectorWindow);
        } else if (name != "vgg16-fc") {
            throw InputError("{}: the paper's recipe needs a VGG16 or a whole ResNet, and this is neither",
                             inputs.encoder.name);
        }
        featureCount_ = static_cast<std::size_t>(architectureNamed(name).featureCount);
        settings_.epochs = inputs.spec.steps.value_or(paperHead.epochs);
        settings_.seed = inputs.spec.seed;
    }

    [[nodiscard]] NetworkSpec network() const override {
        NetworkSpec network = frozen_;
        network.classCount = 2;
        return network;
    }

    [[nodiscard]] Cost cost() const override {
        // Random weights take as long as those that are yet to be downloaded.
        const Weights weights = inputs_.encoder.weights.empty()
                                    ? inputs_.backend.cellTrainer(frozen_, {}, {})->weights()
                                    : inputs_.encoder.weights;
        const auto encoder = inputs_.backend.encoder(frozen_, weights);
        const DeviceInfo& device = inputs_.backend.device();
        const std::vector sample(
            static_cast<std::size_t>(device.lanes * (device.batchPixels / detectorWindow / detectorWindow)),
            RgbImage::white(detectorWindow, detectorWindow));
        const auto timed = [&](std::size_t count) {
            const Stopwatch stopwatch;
            forEachBatch(device, count, detectorWindow, [&](std::size_t first, std::size_t last) {
                static_cast<void>(encoder->encode(std::span(sample).subspan(first, last - first)));
            });
            return stopwatch.seconds();
        };
        // The first batch also prepares the kernels.
        timed(sample.size() / static_cast<std::size_t>(device.lanes));
        const std::size_t rows =
            inputs_.data.training.size() * static_cast<std::size_t>(views_) + inputs_.data.validation.size();
        return {.seconds = timed(sample.size()) * static_cast<double>(rows) / static_cast<double>(sample.size()),
                .bytes = bytesOf(weights) + rows * featureCount_ * sizeof(Half)};
    }

    [[nodiscard]] FittedDetector fit(const Checkpoints& checkpoints, const Progress& progress) const override {
        FeatureMatrix features(featureCount_);
        auto encoder = inputs_.backend.encoder(frozen_, inputs_.encoder.weights);
        const std::vector<HeadExamples> training{encode(*encoder, true, checkpoints, progress.part(0, 0.9), features)};
        const HeadExamples validation = encode(*encoder, false, checkpoints, progress.part(0.9, 0.95), features);
        encoder.reset();
        if (!hasBothClasses(training.front())) {
            throw InputError("{}: the outlines hold no sharp tumour that can be read. Were they drawn on these slides?",
                             inputs_.spec.input.string());
        }
        const auto scoresOf = [&](const Weights& head) {
            ValidationScores scores;
            if (hasBothClasses(validation)) {
                const std::vector<float> found = inputs_.backend.scoreFeatures(head, features, validation.patches);
                scores.probabilities.assign(found.begin(), found.end());
                scores.tumor.assign(validation.targets.begin(), validation.targets.end());
            }
            return scores;
        };
        TrainingLoop loop{.stage = "Training the detector",
                          .steps = settings_.epochs,
                          .draw = [](int /*step*/, Random& /*random*/) { return CellBatch(); },
                          .validationCurve = "AUC/Validation",
                          // More than its steps, so that rounding skips no epoch.
                          .checks = 2 * settings_.epochs};
        if (hasBothClasses(validation)) {
            loop.validate = [&](const Weights& head) { return scoresOf(head).auc().value(); };
        }
        Epochs trainer(inputs_.backend.headTrainer(features, training, settings_), settings_.epochs);
        FittedDetector fitted{.outcome = loop.run(trainer, checkpoints, progress.part(0.95, 1)), .views = views_};
        fitted.validation = scoresOf(fitted.outcome.weights);
        fitted.outcome.weights.insert(inputs_.encoder.weights.begin(), inputs_.encoder.weights.end());
        return fitted;
    }

private:
    static bool hasBothClasses(const HeadExamples& examples) {
        return std::ranges::contains(examples.targets, 0.F) && std::ranges::contains(examples.targets, 1.F);
    }

    /// Adds the training examples' crops, or the validation examples as they are. Parts saved earlier are reused.
    HeadExamples encode(const Encoder& encoder, bool training, const Checkpoints& checkpoints, const Progress& progress,
                        FeatureMatrix& features) const {
        const std::span examples(training ? inputs_.data.training : inputs_.data.validation);
        HeadExamples encoded;
        for (std::size_t first = 0; first < examples.size(); first += patchesInPart) {
            const auto part = examples.subspan(first, std::min(patchesInPart, examples.size() - first));
            std::optional<LabelledWindows> windows;
            std::vector<FeatureBlock> blocks;
            for (int view = 0; view < (training ? views_ : 1); ++view) {
                progress.report("Encoding patches", first, examples.size());
                const Path file = checkpoints.fileOf(std::format("features-{}-{}-{}", training, first, view));
                if (!FeatureBlock::map(file)) {
                    if (!windows) {
                        windows = inputs_.data.read(part);
                    }
                    Random random(inputs_.spec.seed, first * static_cast<std::size_t>(views_) + blocks.size() + 1);
                    write(file, encoder, *windows, training ? &random : nullptr);
                }
                blocks.push_back(FeatureBlock::map(file).value());
            }
            std::ranges::copy(features.add(blocks), std::back_inserter(encoded.patches));
            for (const char label : blocks.front().note()) {
                encoded.targets.push_back(label == 'T' ? 1 : 0);
            }
        }
        return encoded;
    }

    /// With the labels as its note. With `cropping`, of a random crop of each window.
    void write(const Path& file, const Encoder& encoder, LabelledWindows windows, Random* cropping) const {
        std::string labels;
        for (RgbImage& image : windows.images) {
            labels += windows.tumor[labels.size()] ? 'T' : 'O';
            if (cropping != nullptr) {
                image = randomResizedCrop(image, *cropping);
            }
        }
        std::vector<Half> values(labels.size() * featureCount_);
        forEachBatch(inputs_.backend.device(), labels.size(), detectorWindow, [&](std::size_t first, std::size_t last) {
            Half* next = &values[first * featureCount_];
            for (const std::vector<float>& row :
                 encoder.encode(std::span(windows.images).subspan(first, last - first))) {
                next = std::ranges::transform(row, next, [](float value) { return static_cast<Half>(value); }).out;
            }
        });
        FeatureBlock::write(file, values, labels);
    }

    Inputs inputs_;
    NetworkSpec frozen_;
    int views_;
    std::size_t featureCount_ = 0;
    HeadSettings settings_ = paperHead;
};

}  // namespace

RgbImage randomResizedCrop(const RgbImage& window, Random& random) {
    const auto offset = [&](int room) { return static_cast<int>(random.below(static_cast<std::size_t>(room) + 1)); };
    cv::Rect crop(0, 0, window.width, window.height);
    // As torchvision does, it gives up on a crop after ten that did not fit.
    for (int attempt = 0; attempt < 10; ++attempt) {
        const double area = random.uniform(0.08, 1) * window.width * window.height;
        const double aspect = std::exp(random.uniform(std::log(3.0 / 5), std::log(4.0 / 3)));
        const cv::Size size(cvRound(std::sqrt(area * aspect)), cvRound(std::sqrt(area / aspect)));
        if (size.width <= window.width && size.height <= window.height) {
            const int x = offset(window.width - size.width);
            crop = {{x, offset(window.height - size.height)}, size};
            break;
        }
    }
    RgbImage resized = RgbImage::white(window.width, window.height);
    cv::Mat pixels(window.height, window.width, CV_8UC3, resized.pixels.data());
    cv::resize(cv::Mat(window.pixels).reshape(3, window.height)(crop), pixels, pixels.size(), 0, 0, cv::INTER_LINEAR);
    if (random.chance(0.5)) {
        cv::flip(pixels, pixels, 1);
    }
    return resized;
}

std::unique_ptr<DetectorRecipe> paperRecipe(const DetectorRecipe::Inputs& inputs) {
    return std::make_unique<PaperRecipe>(inputs);
}

}  // namespace immunoslide
