#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/files.h"
#include "core/base/units.h"
#include "core/spec/layer.h"

namespace immunoslide {

enum class Method : std::uint8_t { Tumor, Aipco, Tps };
enum class Status : std::uint8_t { Ok, NeedsReview, NotEvaluable, Failed };

enum class TpsMethod : std::uint8_t { RegionNetwork, CellCount };

/// As files spell them: "aipco", "needs_review".
[[nodiscard]] std::string_view nameOf(Method method);
[[nodiscard]] std::string_view nameOf(Status status);
[[nodiscard]] std::string_view nameOf(TpsMethod method);

struct ModelIdentity {
    std::string name;
    /// Covers the weights and every setting that affects a result.
    std::string hash;
    /// Trained on synthetic slides. Say so wherever the model or its results appear.
    bool demo = false;
    /// The tissues that it has seen, in words.
    std::string trainedOn;
};

/// Tumour cells, counted one by one.
struct CellCount {
    int tumor = 0;
    int positive = 0;
    /// Taken for lymphocytes or stroma.
    int setAside = 0;
};

/// How a PD-L1 stain is read.
struct Assay {
    std::string name;
    /// Ascending, in percent.
    std::vector<double> cutoffs;
    int leastTumorCells = 0;
    /// The membrane's DAB optical density from which a cell is positive.
    double threshold = 0;
};

/// A piece of tissue, or several that lie close together.
struct Fragment {
    SlideRect bounds;
    SquareMillimeters tissue;
    SquareMillimeters positive;
    SquareMillimeters negative;
    std::optional<Percent> tps;
    std::optional<CellCount> cells;
};

/// What one method found on one slide, and all that is needed to tell whether it still applies. Immutable once made.
struct Result {
    /// Unique to the run, so that storing a result twice changes nothing.
    std::string id;
    /// ISO 8601, UTC.
    std::string created;
    Method method = Method::Tumor;
    Status status = Status::Failed;
    /// Why the status is not Ok.
    std::string reason;

    Path slide;
    /// Empty if the slide did not open.
    std::string fingerprint;
    bool syntheticSlide = false;
    /// The mean of the two axes, as the analysis used it.
    std::optional<MicronsPerPixel> mpp;
    /// Of the regions file, if one was given.
    std::string regionsHash;
    ModelIdentity model;
    /// The model was trained, or its cut-off set, on this slide.
    bool seenInTraining = false;
    std::uint64_t seed = 0;
    std::string device;
    std::string precision;

    std::optional<SquareMillimeters> tissue;
    /// Tissue that damaged parts of the file kept from being analysed.
    std::optional<SquareMillimeters> unreadable;
    std::optional<SquareMillimeters> tumor;
    /// Tissue that was too far out of focus to analyse.
    std::optional<SquareMillimeters> blurred;

    std::optional<double> score;
    std::optional<double> cutoff;
    /// The sampled patches that the score is the mean of.
    std::optional<int> patches;
    /// The standard deviation of the patches' scores.
    std::optional<double> spread;
    /// How far the score may lie from that of another sample of patches: half of a 95% interval.
    std::optional<double> scoreMargin;
    std::optional<bool> nearCutoff;
    /// How far the slide's features lie from the training slides', where above 1 is unlike them.
    std::optional<double> unfamiliarity;
    /// AIPCO scored all tissue, not only what the detector took for tumour.
    bool allTissue = false;

    std::optional<Percent> tps;
    std::vector<Fragment> fragments;
    /// A TPS result without one is a region network's, read as SP263.
    std::optional<TpsMethod> tpsMethod;
    std::optional<Assay> assay;
    std::optional<CellCount> cells;
};

[[nodiscard]] inline bool isAipcoPositive(double score, double cutoff) {
    return score >= cutoff;
}

/// "AIPCO+" or "AIPCO-".
[[nodiscard]] std::string_view aipcoLabel(bool positive);
/// The score and the cut-off, with enough decimals (at least three) that they never seem to contradict the label.
[[nodiscard]] std::pair<std::string, std::string> formatScoreAndCutoff(double score, double cutoff);
/// Whole percent, and never across a cut-off (1, 25, 50) from the true value: 0.6 is "<1%" and 24.7 is "24%".
[[nodiscard]] std::string formatTps(Percent tps);
/// The result in a few words: "0.712, AIPCO+", "TPS 35%", "1.24 mm² tumour", "Needs review".
[[nodiscard]] std::string headline(const Result& result);

[[nodiscard]] std::string toJsonText(const Result& result);
/// Throws InputError.
[[nodiscard]] Result resultFromJsonText(std::string_view text);

struct MappedResult {
    Result result;
    std::vector<Layer> layers;
};

/// Writes result.json and the layers into an existing folder.
void writeResultFiles(const Path& folder, const MappedResult& mapped);
/// Throws InputError.
[[nodiscard]] MappedResult readResultFolder(const Path& folder);

}  // namespace immunoslide
