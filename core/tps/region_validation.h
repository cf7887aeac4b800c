#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/model/model.h"
#include "core/patches/annotated_slides.h"
#include "core/spec/json.h"

namespace immunoslide {

struct Confusion {
    /// By outlined class, then by predicted class.
    std::array<std::array<int, regionClassCount>, regionClassCount> counts{};

    /// The mean recall of the classes that were outlined.
    [[nodiscard]] double accuracy() const;
};

/// `windows` have one cell each.
[[nodiscard]] Confusion confusionOn(const CellBatch& windows, const NetworkSpec& network, const Weights& weights,
                                    const Backend& backend);

/// The readers' scores of the validation slides, and how well networks agree with them.
/// If any slide has a stated TPS, only stated ones count, and a network scores the whole slide. Otherwise a reader's
/// score comes from the TC+ and TC- that they outlined, and a network scores what any reader outlined.
class ReaderScores {
public:
    /// Keeps a view of `slides`.
    explicit ReaderScores(std::span<const AnnotatedSlide> slides);

    [[nodiscard]] bool empty() const { return cases_.empty(); }

    /// Maps the slides with each of the models, and returns the summary's "comparison".
    /// `networks` has an object for each model, with its "network", to which its figures are added.
    /// A slide that is not evaluable or needs review counts in none of them, and gets one of the `remarks`.
    [[nodiscard]] Json compare(std::span<const Model> models, Json networks, const Backend& backend,
                               std::vector<std::string>& remarks, const Progress& progress) const;

private:
    struct Case {
        const AnnotatedSlide* slide;
        std::map<std::string, double> readers;
        double median = 0;
        /// The mean difference over pairs of readers.
        std::optional<double> variability;
    };
    using Scores = std::vector<std::optional<double>>;

    [[nodiscard]] Json agreement(const Scores& scores, std::optional<double> mostVariability) const;
    [[nodiscard]] Json byVariability(const Scores& scores) const;

    bool stated_ = false;
    std::vector<Case> cases_;
};

}  // namespace immunoslide
