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

/// As files spell them: "aipco", "needs_review".
[[nodiscard]] std::string_view nameOf(Method method);
[[nodiscard]] std::string_view nameOf(Status status);

struct ModelIdentity {
    std::string name;
    /// Covers the weights and every setting that affects a result.
    std::string hash;
    /// Trained on synthetic slides. Say so wherever the model or its results appear.
    bool demo = false;
    /// The tissues that it has seen, in words.
    std::string trainedOn;
};

/// A piece of tissue, or several that lie close together.
struct Fragment {
    SlideRect bounds;
    SquareMillimeters tissue;
    SquareMillimeters positive;
    SquareMillimeters negative;
    std::optional<Percent> tps;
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

    std::optional<double> score;
    std::optional<double> cutoff;
    /// The sampled patches that the score is the mean of.
    std::optional<int> patches;
    /// AIPCO scored all tissue, not only what the detector took for tumour.
    bool allTissue = false;

    std::optional<Percent> tps;
    std::vector<Fragment> fragments;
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
