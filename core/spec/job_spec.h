#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/spec/result.h"

namespace immunoslide {

// A job spec is self-contained: whoever runs it needs the files that it names and nothing else.

struct SlideInput {
    Path path;
    /// Overrides the file's pixel size.
    std::optional<MicronsPerPixel> mpp;
    /// This slide's own outlines, in place of the job's `regions`. May be empty.
    Path regions;
};

struct AnalysisSpec {
    Method method = Method::Tumor;
    std::vector<SlideInput> slides;
    /// A model's folder. Empty means the shipped detector for Method::Tumor, and counting cells for Method::Tps.
    Path model;
    /// An annotation file with Tumor, Control or Exclude outlines. May be empty.
    Path regions;
    /// For TPS: an assay profile's name or file. Empty means SP263.
    std::string assay;
    /// For counting cells: the membrane's optical density from which a cell is positive, in place of the assay's.
    std::optional<double> threshold;
    bool gradCam = false;
    /// For AIPCO: skip the tumour filter.
    bool allTissue = false;
    std::uint64_t seed = 0;
    /// Where the map starts to fill in. It never changes the result.
    std::optional<SlidePoint> focus;
    /// Gets one folder for each slide.
    Path out;
};

enum class Preset : std::uint8_t { Default, Paper, Quick };
/// Sets AIPCO's scale as the paper does for head and neck, or for lung cancer.
enum class Indication : std::uint8_t { Hnscc, Nsclc };
enum class Endpoint : std::uint8_t { Response, OverallSurvival, ProgressionFreeSurvival };

/// As the command line spells them: "paper", "os".
[[nodiscard]] std::string_view nameOf(Preset preset);
[[nodiscard]] std::string_view nameOf(Indication indication);
[[nodiscard]] std::string_view nameOf(Endpoint endpoint);

struct TrainingSpec {
    Method method = Method::Tumor;
    /// A table of slides or, for the detector, a folder of patches.
    Path input;
    /// Overrides the slides' pixel size, and states that of patches.
    std::optional<MicronsPerPixel> mpp;
    Preset preset = Preset::Default;
    std::uint64_t seed = 0;
    /// The model's folder, which must not hold anything yet.
    Path out;
    /// Train nothing, and only tell what would be used, how long it would take and how much disk.
    bool checkOnly = false;

    // What is left empty below follows the preset.
    std::string name;
    /// The tissues in the training set, in words.
    std::string trainedOn;
    /// A name from the catalogue, "detector" for the shipped detector's backbone, or a model's folder.
    std::string encoder;
    std::string network;
    std::optional<int> steps;
    /// A time to train a region network for, in place of `steps`. The same seed then no longer gives the same model.
    std::optional<double> minutes;
    /// Further region networks to train alike, and compare with `network`.
    std::vector<std::string> compare;
    /// A region model to go on training, in place of random weights.
    Path startFrom;

    std::optional<Indication> indication;
    Endpoint endpoint = Endpoint::Response;
    double thresholdMonths = 18;
    std::optional<int> patchesPerSlide;
    std::optional<int> patchPixels;
    std::optional<MicronsPerPixel> patchMpp;
    std::optional<int> splits;
    std::optional<int> views;
    bool allTissue = false;
    /// Also train on shuffled labels, which should find nothing.
    bool shuffledControl = false;
};

/// Writes the demo's slides, outlines and tables for its first `patients` patients, keeping those already there.
struct SynthesisSpec {
    Path folder;
    int patients = 0;
    std::uint64_t seed = 0;
};

/// Checks a model or an encoder, downloading it if it is the catalogue's; with `out`, copies or converts it to there.
struct ModelSpec {
    /// A folder, or a name from the catalogue.
    std::string source;
    Path out;
    /// Of a WSInfer classifier.
    std::string tumorClass;
};

using JobSpec = std::variant<AnalysisSpec, TrainingSpec, SynthesisSpec, ModelSpec>;

/// For a list of jobs: "Detect tumour: case-7.svs".
[[nodiscard]] std::string titleOf(const JobSpec& spec);

}  // namespace immunoslide
