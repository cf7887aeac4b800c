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
};

struct AnalysisSpec {
    Method method = Method::Tumor;
    std::vector<SlideInput> slides;
    /// A model's folder. Empty means the shipped detector, for Method::Tumor only.
    Path model;
    /// For TPS: GeoJSON with Tumor, Control or Exclude outlines. May be empty.
    Path regions;
    bool gradCam = false;
    /// For AIPCO: skip the tumour filter.
    bool allTissue = false;
    std::uint64_t seed = 0;
    /// Where the map starts to fill in. It never changes the result.
    std::optional<SlidePoint> focus;
    /// Gets one folder for each slide.
    Path out;
};

enum class Preset : std::uint8_t { Default, Paper };
enum class Endpoint : std::uint8_t { Response, OverallSurvival, ProgressionFreeSurvival };

/// As the command line spells them: "paper", "os".
[[nodiscard]] std::string_view nameOf(Preset preset);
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

    // What is left empty below follows the preset.
    std::string name;
    /// The tissues in the training set, in words.
    std::string trainedOn;
    /// A name from the catalogue, "detector" for the shipped detector's backbone, or a model's folder.
    std::string encoder;
    std::string network;
    std::optional<int> steps;

    Endpoint endpoint = Endpoint::Response;
    double thresholdMonths = 18;
    std::optional<int> patchesPerSlide;
    std::optional<int> patchPixels;
    std::optional<MicronsPerPixel> patchMpp;
    std::optional<int> splits;
    std::optional<int> views;
    bool allTissue = false;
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
