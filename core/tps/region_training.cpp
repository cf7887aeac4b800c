#include "core/tps/region_training.h"

#include <algorithm>
#include <set>

#include <opencv2/imgproc.hpp>

#include "core/model/model.h"
#include "core/model/training_loop.h"
#include "core/patches/labelled_cells.h"
#include "core/slide/image_file.h"
#include "core/tps/region_recipe.h"
#include "core/tps/region_validation.h"

namespace immunoslide {
namespace {

constexpr MicronsPerPixel regionMpp{0.49};
constexpr auto labelCount = static_cast<std::size_t>(regionClassCount);

std::string_view nameOfLabel(std::size_t label) {
    return nameOf(static_cast<RegionClass>(label));
}

AnnotatedSlides readSlides(const TrainingSpec& spec) {
    ClassNames classes;
    for (const std::string& name : classesOf(Method::Tps)) {
        classes.push_back({name});
    }
    return readAnnotatedSlides(spec.input, spec.mpp, regionMpp, classes);
}

Json cellCounts(const LabelledCells& cells) {
    Json counts;
    for (std::size_t label = 0; label < labelCount; ++label) {
        counts[nameOfLabel(label)] = cells.count(label);
    }
    return counts;
}

/// The patches side by side, above a caption.
RgbImage sampleSheet(std::span<RgbImage> patches, const std::string& caption) {
    const int side = patches.front().width;
    constexpr int gap = 4;
    RgbImage sheet = RgbImage::white(static_cast<int>(patches.size()) * (side + gap) - gap, side + 20);
    cv::Mat canvas(sheet.height, sheet.width, CV_8UC3, sheet.pixels.data());
    int left = 0;
    for (RgbImage& patch : patches) {
        cv::Mat(side, side, CV_8UC3, patch.pixels.data()).copyTo(canvas(cv::Rect(left, 0, side, side)));
        left += side + gap;
    }
    cv::putText(canvas, caption, {2, side + 15}, cv::FONT_HERSHEY_SIMPLEX, 0.45, {60, 60, 60}, 1, cv::LINE_AA);
    return sheet;
}

class RegionTraining {
public:
    RegionTraining(const TrainingSpec& spec, const Backend& backend)
        : spec_(spec),
          backend_(backend),
          card_(newModelCard(spec, "IHC")),
          start_(spec.startFrom.empty() ? Model{} : loadModel(spec.startFrom, Method::Tps, backend)),
          recipes_(regionRecipes(spec, start_.card.network.architecture)),
          slides_(readSlides(spec)),
          training_(slides_.training, window_, regionMpp, spec.preset == Preset::Paper ? 1e6 : 2e4),
          validation_(slides_.validation, window_, regionMpp),
          readers_(slides_.validation) {
        describeSlides();
        if (!spec.startFrom.empty()) {
            inherit();
        }
        for (const RegionClass needed : {RegionClass::TumorPositive, RegionClass::TumorNegative}) {
            if (training_.count(static_cast<std::size_t>(needed)) == 0) {
                throw InputError(
                    "{}: the training slides have no agreed {} region wide enough for a cell of {:.0f} µm; "
                    "a score needs both TC+ and TC-",
                    spec.input.string(), nameOf(needed), cellPixels * regionMpp.value);
            }
        }
        if (recipes_.size() > 1 && readers_.empty()) {
            throw InputError("{}: comparing networks needs validation slides with a \"tps\" or with outlined tumour",
                             spec.input.string());
        }
    }

    [[nodiscard]] Json check() const {
        double seconds = 0;
        std::size_t bytes = 0;
        for (const RegionRecipe& recipe : recipes_) {
            const auto trainer = trainerFor(recipe);
            seconds += spec_.minutes ? 60 * *spec_.minutes : recipe.steps * loopFor(recipe).secondsPerStep(*trainer);
            // The model, and a checkpoint with the trainer's state and the best weights.
            for (const Weights& part : {trainer->weights(), trainer->weights(), trainer->state()}) {
                for (const auto& [name, array] : part) {
                    bytes += array.values.size() * sizeof(float);
                }
            }
        }
        return {{"counts", counts()},
                {"excluded", Json::array()},
                {"remarks", remarks()},
                {"seconds", seconds},
                {"disk_bytes", bytes},
                {"download_bytes", 0},
                {"resumes", Checkpoints::resumes(spec_)}};
    }

    Json train(const Progress& progress) {
        const Checkpoints checkpoints(spec_, slides_.digest + start_.card.identity.hash + backend_.device().kind);
        prepare(progress.part(0, 0.03));
        const double trained = readers_.empty() ? 1 : 0.9;
        for (const RegionRecipe& recipe : recipes_) {
            fit(recipe, checkpoints, progress.part(0.03, trained).item(models_.size(), recipes_.size()));
        }
        std::vector<std::string> said = remarks();
        const Json comparison = slides_.validation.empty()
                                    ? Json()
                                    : readers_.compare(models_, networks_, backend_, said, progress.part(trained, 1));
        for (Json& summary : summaries_) {
            summary["comparison"] = comparison;
            // A card is shared, and the names of patients and files are not for that.
            if (!comparison.is_null()) {
                summary["comparison"].erase("slides");
            }
        }
        StagedFolder staged(spec_.out);
        write(staged.path());
        requireFreeFolder(spec_.out);
        staged.commit();
        checkpoints.discard();
        Json summary = summaries_.front();
        summary["comparison"] = comparison;
        summary["annotation_remarks"] = said;
        return summary;
    }

private:
    void describeSlides() {
        card_.mpp = regionMpp;
        card_.window = window_.inputSide(1);
        const bool semiSupervised = std::ranges::any_of(recipes_, &RegionRecipe::unlabelled);
        for (const auto* group : {&slides_.training, &slides_.validation, &slides_.unlabelled}) {
            if (group == &slides_.unlabelled && !semiSupervised) {
                continue;
            }
            for (const AnnotatedSlide& annotated : *group) {
                const SlideInfo& slide = annotated.slide->info();
                card_.trainingSlides.push_back(slide.fingerprint);
                card_.identity.demo = card_.identity.demo || slide.synthetic;
                if (group == &slides_.validation) {
                    heldOut_.insert(slide.fingerprint);
                } else if (semiSupervised) {
                    tissueSlides_.push_back(&annotated);
                }
            }
        }
    }

    /// What the starting model has seen, the new one has too.
    void inherit() {
        const ModelCard& earlier = start_.card;
        for (RegionRecipe& recipe : recipes_) {
            if (recipe.network.architecture != earlier.network.architecture) {
                throw InputError("{}: this is a {} network, so it cannot be trained further as {}",
                                 spec_.startFrom.string(), earlier.network.architecture, recipe.name);
            }
            recipe.network = earlier.network;
        }
        const Json record = Json::parse(earlier.training);
        const Json onlyValidated = record.is_object() ? record.value("validation_slides", Json()) : Json();
        for (const std::string& fingerprint : earlier.trainingSlides) {
            if (heldOut_.contains(fingerprint) &&
                std::count(onlyValidated.begin(), onlyValidated.end(), fingerprint) == 0) {
                throw InputError("{}: this model was trained on one of the validation slides of {}",
                                 spec_.startFrom.string(), spec_.input.string());
            }
            if (!std::ranges::contains(card_.trainingSlides, fingerprint)) {
                card_.trainingSlides.push_back(fingerprint);
            }
        }
        card_.identity.demo = card_.identity.demo || earlier.identity.demo;
    }

    [[nodiscard]] Json counts() const {
        Json rows = Json::array();
        const auto add = [&](const char* role, const Json& name, const std::set<const AnnotatedSlide*>& slides,
                             const Json& examples) {
            std::set<std::string> patients;
            for (const AnnotatedSlide* slide : slides) {
                patients.insert(slide->patient);
            }
            if (!slides.empty()) {
                rows.push_back({{"role", role},
                                {"class", name},
                                {"patients", patients.size()},
                                {"slides", slides.size()},
                                {"examples", examples}});
            }
        };
        for (const auto& [role, cells] : {std::pair{"train", &training_}, {"validation", &validation_}}) {
            for (std::size_t label = 0; label < labelCount; ++label) {
                std::set<const AnnotatedSlide*> slides;
                for (const SlideCell& cell : cells->of(label)) {
                    slides.insert(cell.slide);
                }
                add(role, nameOfLabel(label), slides, cells->count(label));
            }
        }
        add("unlabelled", nullptr, {tissueSlides_.begin(), tissueSlides_.end()}, nullptr);
        return rows;
    }

    [[nodiscard]] std::vector<std::string> remarks() const {
        std::vector<std::string> remarks = slides_.remarks;
        if (training_.count(static_cast<std::size_t>(RegionClass::Stroma)) == 0) {
            remarks.emplace_back("No stroma is outlined, so the network may take stroma for tumour.");
        }
        if (!slides_.unlabelled.empty() && tissueSlides_.empty()) {
            remarks.emplace_back("Only acgan, vgg-ae and inception-ae learn from the unlabelled slides.");
        }
        return remarks;
    }

    void prepare(const Progress& progress) {
        tissue_.emplace(tissueSlides_, window_, regionMpp, progress);
        validationWindows_ = validation_.sample(2000);
    }

    [[nodiscard]] std::unique_ptr<CellTrainer> trainerFor(const RegionRecipe& recipe) const {
        return backend_.cellTrainer(recipe.network, start_.weights, recipe.settings);
    }

    [[nodiscard]] TrainingLoop loopFor(const RegionRecipe& recipe) const {
        const auto draw = [this, &recipe](int /*step*/, Random& random) {
            CellBatch batch = training_.draw(recipe.labelled, recipe.cropCells, random);
            // A check does not wait for the tissue to be found.
            batch.unlabelled = tissue_ && tissue_->count() > 0
                                   ? tissue_->draw(recipe.unlabelled, recipe.cropCells, random)
                                   : training_.draw(recipe.unlabelled, recipe.cropCells, random).images;
            return batch;
        };
        return {.name = recipe.name,
                .stage = "Training the region network" + (recipes_.size() > 1 ? " " + recipe.name : ""),
                .plotPrefix = recipes_.size() > 1 ? recipe.name + ": " : "",
                .steps = recipe.steps,
                .seconds = spec_.minutes ? std::optional(60 * *spec_.minutes) : std::nullopt,
                .seed = spec_.seed,
                .draw = draw,
                .checks = std::clamp(recipe.steps / 200, 2, 50)};
    }

    void fit(const RegionRecipe& recipe, const Checkpoints& checkpoints, const Progress& progress) {
        const auto confusionOf = [&](const Weights& weights) {
            return confusionOn(validationWindows_, recipe.network, weights, backend_);
        };
        TrainingLoop loop = loopFor(recipe);
        if (!validationWindows_.images.empty()) {
            loop.validate = [&](const Weights& weights) { return confusionOf(weights).accuracy(); };
        }
        const auto trainer = trainerFor(recipe);
        TrainingOutcome outcome = loop.run(*trainer, checkpoints, progress);
        drawSamples(*trainer);

        Json summary{{"network", recipe.name},
                     {"steps", outcome.steps},
                     {"seconds_per_step", outcome.seconds / outcome.steps},
                     {"validation_accuracy", orNull(outcome.validation)}};
        networks_.emplace_back(summary)["folder"] = models_.empty() ? "" : recipe.name;
        summary.update({{"preset", spec_.preset},
                        {"seed", spec_.seed},
                        {"kept_step", outcome.keptStep},
                        {"seconds", outcome.seconds},
                        {"started_from", spec_.startFrom.empty() ? Json() : Json(start_.card.identity.hash)},
                        {"training_cells", cellCounts(training_)},
                        {"validation_cells", cellCounts(validation_)},
                        {"validation_slides", heldOut_},
                        {"unlabelled_patches", recipe.unlabelled > 0 && tissue_ ? tissue_->count() : 0},
                        {"ignored_classes", slides_.ignoredClasses},
                        {"confusion", nullptr},
                        {"samples", Json::object()}});
        if (loop.validate) {
            summary["confusion"] = {{"classes", classesOf(Method::Tps)},
                                    {"counts", confusionOf(outcome.weights).counts}};
        }
        for (const auto& [name, points] : outcome.curves) {
            for (const auto [step, value] : points) {
                summary["curves"][name].push_back({step, value});
            }
        }
        summaries_.push_back(std::move(summary));
        Model& model = models_.emplace_back(Model{.card = card_, .weights = std::move(outcome.weights)});
        model.card.network = recipe.network;
        model.card.identity.name += models_.size() > 1 ? " (" + recipe.name + ")" : "";
    }

    void drawSamples(const CellTrainer& trainer) {
        for (std::size_t label = 0; label < labelCount; ++label) {
            std::vector<RgbImage> patches = trainer.generate(std::vector(6, static_cast<int>(label)));
            if (!patches.empty() && training_.count(label) > 0) {
                samples_[label] = sampleSheet(
                    patches, std::format("Generated {}, not tissue. Research use only", nameOfLabel(label)));
            }
        }
    }

    void write(const Path& folder) {
        const auto fileOf = [](std::size_t label) { return std::format("generated-{}.png", label + 1); };
        for (const auto& [label, sheet] : samples_) {
            summaries_.front()["samples"][nameOfLabel(label)] = fileOf(label);
        }
        for (std::size_t index = 0; index < models_.size(); ++index) {
            models_[index].card.training = dumped(summaries_[index]);
            saveModel(index == 0 ? folder : folder / recipes_[index].name, models_[index], backend_);
        }
        for (const auto& [label, sheet] : samples_) {
            writePng(folder / fileOf(label), sheet);
        }
    }

    const TrainingSpec& spec_;
    const Backend& backend_;
    /// Every region network classifies a cell from the same window.
    const Architecture& window_ = architectureNamed("vgg");
    ModelCard card_;
    Model start_;
    std::vector<RegionRecipe> recipes_;
    AnnotatedSlides slides_;
    LabelledCells training_;
    LabelledCells validation_;
    ReaderScores readers_;
    /// The validation slides' fingerprints.
    std::set<std::string> heldOut_;
    std::vector<const AnnotatedSlide*> tissueSlides_;
    std::optional<TissueCells> tissue_;
    CellBatch validationWindows_;

    // One for each recipe that has been trained.
    std::vector<Model> models_;
    std::vector<Json> summaries_;
    Json networks_ = Json::array();
    std::map<std::size_t, RgbImage> samples_;
};

}  // namespace

Json trainRegionNetwork(const TrainingSpec& spec, const Backend& backend, const Progress& progress) {
    progress.report("Reading the outlines", 0);
    RegionTraining training(spec, backend);
    return spec.checkOnly ? Json{{"check", training.check()}} : training.train(progress);
}

}  // namespace immunoslide
