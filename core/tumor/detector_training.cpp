#include "core/tumor/detector_training.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <set>

#include "core/base/parallel.h"
#include "core/model/safetensors.h"
#include "core/model/sha256.h"
#include "core/tumor/detector_recipe.h"
#include "core/tumor/patch_filter.h"
#include "core/tumor/patch_folder.h"

namespace immunoslide {
namespace {

std::string encoderNameFor(const TrainingSpec& spec) {
    if (!spec.encoder.empty()) {
        return spec.encoder;
    }
    if (spec.preset == Preset::Paper) {
        return "timm/vgg16.tv_in1k";
    }
    return spec.preset == Preset::Quick ? "detector" : "timm/resnet18.a1_in1k";
}

/// A check downloads nothing, so its encoder may be without weights.
PretrainedEncoder encoderFor(const TrainingSpec& spec, const Backend& backend, const Progress& progress) {
    const std::string name = encoderNameFor(spec);
    const std::vector<CatalogueEncoder> catalogue = encoderCatalogue();
    const auto entry = std::ranges::find(catalogue, name, &CatalogueEncoder::name);
    PretrainedEncoder encoder = entry != catalogue.end() ? PretrainedEncoder{.name = name, .network = entry->network}
                                                         : loadEncoder(name, backend, progress);
    const bool dense = spec.preset == Preset::Paper && encoder.network.architecture == "vgg16";
    if (spec.checkOnly && downloadBytes(name) > 0) {
        encoder.network.architecture += dense ? "-fc" : "";
        return encoder;
    }
    if (dense) {
        return loadVgg16WithDenseLayers(name, backend, progress);
    }
    if (encoder.weights.empty()) {
        encoder = loadEncoder(name, backend, progress);
    }
    return encoder;
}

/// The share of one class that is called rightly, or of both.
double shareRight(const ValidationScores& scores, std::optional<bool> tumor = {}) {
    double counted = 0;
    double right = 0;
    for (std::size_t index = 0; index < scores.tumor.size(); ++index) {
        if (!tumor || scores.tumor[index] == *tumor) {
            ++counted;
            right += (scores.probabilities[index] >= tumorThreshold) == scores.tumor[index] ? 1 : 0;
        }
    }
    return right / counted;
}

/// About 200 of its points.
Json rocCurve(const ValidationScores& scores) {
    std::vector<std::size_t> order(scores.tumor.size());
    std::ranges::iota(order, 0);
    std::ranges::sort(order, std::greater(), [&](std::size_t index) { return scores.probabilities[index]; });
    const auto positives = static_cast<double>(std::ranges::count(scores.tumor, true));
    const double negatives = static_cast<double>(order.size()) - positives;
    Json points = Json::array({Json::array({0, 0})});
    double found = 0;
    for (std::size_t called = 1; called <= order.size(); ++called) {
        found += scores.tumor[order[called - 1]] ? 1 : 0;
        if (called == order.size() || (scores.probabilities[order[called]] != scores.probabilities[order[called - 1]] &&
                                       called * 200 >= points.size() * order.size())) {
            points.push_back(Json::array({(static_cast<double>(called) - found) / negatives, found / positives}));
        }
    }
    return points;
}

class DetectorTraining {
public:
    DetectorTraining(const TrainingSpec& spec, const Backend& backend, const Progress& progress)
        : spec_(spec),
          backend_(backend),
          card_(newModelCard(spec, "H&E")),
          // The paper's recipe encodes every example, where fine-tuning only draws from them.
          data_(spec, spec.preset == Preset::Paper ? 2e4 : 2e5, progress.part(0, 0.5)),
          encoder_(encoderFor(spec, backend, progress.part(0.5, 1))),
          recipe_((spec.preset == Preset::Paper ? paperRecipe : fineTuningRecipe)(
              {.spec = spec, .data = data_, .encoder = encoder_, .backend = backend})),
          remarks_(data_.remarks) {
        card_.network = recipe_->network();
        card_.mpp = detectorMpp;
        card_.window = detectorWindow;
        card_.identity.demo = encoder_.demo;
        std::set<const AnnotatedSlide*> used;
        for (const auto* examples : {&data_.training, &data_.validation}) {
            std::ranges::transform(*examples, std::inserter(used, used.end()),
                                   [](const DetectorExample& example) { return example.cell.slide; });
        }
        for (const auto* slides : {&data_.slides.training, &data_.slides.validation}) {
            for (const AnnotatedSlide& slide : *slides) {
                card_.trainingSlides.push_back(slide.slide->info().fingerprint);
                card_.identity.demo = card_.identity.demo || slide.slide->info().synthetic;
                if (!used.contains(&slide)) {
                    excluded_.push_back({{"patient", slide.patient},
                                         {"reason", slide.slide->path().filename().string() +
                                                        " gives no cell inside an agreed Tumor or Other outline"}});
                }
            }
        }
        if (!spec.encoder.empty() && std::filesystem::exists(Path(spec.encoder) / "model.json")) {
            inherit(readModelCard(spec.encoder));
        }
        if (spec.views && spec.preset != Preset::Paper) {
            remarks_.emplace_back(
                "Only the paper's recipe has a set number of views; this one varies every patch anew.");
        }
    }

    [[nodiscard]] Json check() const {
        const DetectorRecipe::Cost cost = recipe_->cost();
        const std::size_t download = downloadBytes(encoderNameFor(spec_));
        return {{"counts", counts()},
                {"excluded", excluded_},
                {"remarks", remarks_},
                {"seconds", cost.seconds},
                {"disk_bytes", cost.bytes + download},
                {"download_bytes", download},
                {"resumes", Checkpoints::resumes(spec_)}};
    }

    Json train(const Progress& progress) {
        const DeviceInfo& device = backend_.device();
        const Checkpoints checkpoints(
            spec_, data_.digest + sha256(toSafetensors(encoder_.weights)) + device.kind + device.precision);
        const double fitted = data_.slides.training.empty() ? 1 : 0.95;
        FittedDetector detector = recipe_->fit(checkpoints, progress.part(0, fitted));
        Model model{.card = card_, .weights = std::move(detector.outcome.weights)};
        Json summary{{"preset", nameOf(spec_.preset)},
                     {"encoder", encoder_.name},
                     {"seed", spec_.seed},
                     {"steps", detector.outcome.steps},
                     {"kept_step", detector.outcome.keptStep},
                     {"tumor_patches", countOf(data_.training, true)},
                     {"other_patches", countOf(data_.training, false)},
                     {"validation", validationSummary(detector.validation)},
                     {"filter", setFilter(model, progress.part(fitted, 1))}};
        if (detector.views) {
            summary["views"] = *detector.views;
        }
        for (const auto& [name, points] : detector.outcome.curves) {
            for (const auto [step, value] : points) {
                summary["curves"][name].push_back(Json::array({step, value}));
            }
        }
        // A card is shared, and the names of patients and files are not for that.
        model.card.training = dumped(summary);
        saveModel(spec_.out, std::move(model), backend_);
        checkpoints.discard();

        if (!summary["validation"].is_null()) {
            summary["validation"]["patients"] = patientsOf(data_.validation);
        }
        summary["excluded"] = excluded_;
        summary["remarks"] = remarks_;
        return summary;
    }

private:
    /// What the model that lends its encoder has seen, the new one has too.
    void inherit(const ModelCard& earlier) {
        const std::set seen(earlier.trainingSlides.begin(), earlier.trainingSlides.end());
        for (const DetectorExample& example : data_.validation) {
            if (const AnnotatedSlide* slide = example.cell.slide;
                slide != nullptr && seen.contains(slide->slide->info().fingerprint)) {
                throw InputError(
                    "{}: this model has seen {}, so that slide cannot validate one that starts from it; give other "
                    "patients the role validation",
                    spec_.encoder, slide->slide->path().string());
            }
        }
        std::erase_if(card_.trainingSlides, [&](const std::string& slide) { return seen.contains(slide); });
        card_.trainingSlides.insert(card_.trainingSlides.end(), seen.begin(), seen.end());
    }

    /// Empty where they are not known.
    [[nodiscard]] std::set<std::string> patientsOf(std::span<const DetectorExample> examples) const {
        std::map<std::string, std::string> spellings;
        for (const DetectorExample& example : examples) {
            if (data_.heldOutBy == "patient" || data_.heldOutBy == "group") {
                spellings.try_emplace(example.group,
                                      example.cell.slide != nullptr ? example.cell.slide->patient : example.group);
            }
        }
        const auto names = std::views::values(spellings);
        return {names.begin(), names.end()};
    }

    [[nodiscard]] Json counts() const {
        Json rows = Json::array();
        for (const auto& [role, all] : {std::pair{"train", &data_.training}, {"validation", &data_.validation}}) {
            for (const bool tumor : {true, false}) {
                std::vector<DetectorExample> examples;
                std::set<const AnnotatedSlide*> slides;
                for (const DetectorExample& example : *all) {
                    if (example.tumor == tumor) {
                        examples.push_back(example);
                        slides.insert(example.cell.slide);
                    }
                }
                if (const std::size_t patients = patientsOf(examples).size(); !examples.empty()) {
                    rows.push_back({{"role", role},
                                    {"class", tumor ? "Tumor" : "Other"},
                                    {"patients", patients > 0 ? Json(patients) : Json()},
                                    {"slides", slides.contains(nullptr) ? Json() : Json(slides.size())},
                                    {"examples", examples.size()}});
                }
            }
        }
        return rows;
    }

    [[nodiscard]] Json validationSummary(const ValidationScores& scores) const {
        const std::optional<double> auc = scores.auc();
        if (!auc) {
            return {};
        }
        return {{"auc", *auc},
                {"accuracy", shareRight(scores)},
                {"sensitivity", shareRight(scores, true)},
                {"specificity", shareRight(scores, false)},
                {"tumor_patches", std::ranges::count(scores.tumor, true)},
                {"other_patches", std::ranges::count(scores.tumor, false)},
                {"by", data_.heldOutBy},
                {"roc", rocCurve(scores)}};
    }

    Json setFilter(Model& model, const Progress& progress) {
        const PatchShares shares = data_.slides.training.empty()
                                       ? PatchShares()
                                       : patchShares(Detector(model, backend_), data_.validation, progress);
        const std::optional<PatchFilter> filter = calibrateFilter(shares);
        model.card.tumorFraction = filter ? filter->tumorFraction : readModelCard(shippedDetector()).tumorFraction;
        if (filter && filter->freePassing > 0.1) {
            remarks_.emplace_back(
                "Over a tenth of the tumour-free validation patches look wholly like tumour to this detector, so it "
                "cannot keep them from AIPCO.");
        }
        return {
            {"tumor_fraction", model.card.tumorFraction}, {"calibrated", filter.has_value()},
            {"free_patches", shares.free.size()},         {"free_passing", filter ? Json(filter->freePassing) : Json()},
            {"tumor_patches", shares.tumor.size()},       {"sensitivity", filter ? Json(filter->sensitivity) : Json()}};
    }

    const TrainingSpec& spec_;
    const Backend& backend_;
    ModelCard card_;
    DetectorData data_;
    PretrainedEncoder encoder_;
    std::unique_ptr<DetectorRecipe> recipe_;
    std::vector<std::string> remarks_;
    Json excluded_ = Json::array();
};

}  // namespace

Json trainDetector(const TrainingSpec& spec, const Backend& backend, const Progress& progress) {
    constexpr double preparing = 0.03;
    DetectorTraining training(spec, backend, progress.part(0, spec.checkOnly ? 0.7 : preparing));
    return spec.checkOnly ? Json{{"check", training.check()}} : training.train(progress.part(preparing, 1));
}

Json evaluateDetector(const Path& model, const Path& patches, MicronsPerPixel mpp, const Backend& backend,
                      const Progress& progress) {
    const Model loaded = loadModel(model, Method::Tumor, backend);
    const Detector detector(loaded, backend);
    const std::vector<LabelledFile> files = listPatches(patches);
    ValidationScores scores;
    Json byFile;
    // In parts, so that memory does not grow with the folder.
    const auto inPart = static_cast<std::size_t>(std::max(64, 40'000'000 / loaded.card.window / loaded.card.window));
    for (std::size_t first = 0; first < files.size(); first += inPart) {
        std::vector<RgbImage> windows(std::min(inPart, files.size() - first));
        parallelFor(windows.size(), coreCount(), [&](std::size_t index) {
            windows[index] =
                centralWindow(patches / files[first + index].file, mpp, loaded.card.mpp, loaded.card.window);
        });
        const Progress part = progress.item(first / inPart, (files.size() + inPart - 1) / inPart);
        for (const double probability : detector.classify(windows, part)) {
            const LabelledFile& patch = files[scores.tumor.size()];
            byFile[patch.file.generic_string()] = probability;
            scores.probabilities.push_back(probability);
            scores.tumor.push_back(patch.tumor);
        }
    }
    return {{"model", loaded.card.identity},
            {"n", files.size()},
            {"accuracy", shareRight(scores)},
            {"auc", orNull(scores.auc())},
            {"scores", byFile}};
}

}  // namespace immunoslide
