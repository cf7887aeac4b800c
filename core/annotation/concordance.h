#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/annotation/annotation.h"
#include "core/base/progress.h"

// Areas are in square pixels. docs/annotation-files.md states the rules.

namespace immunoslide {

struct RaterAnnotations {
    std::string rater;
    std::vector<Annotation> annotations;
};

enum class AgreementRule : std::uint8_t {
    /// Every rater drew the class there, and none contradicted it.
    Unanimous,
    /// More than half of all the raters drew it there.
    Majority,
};

struct PairDice {
    std::string first;
    std::string second;
    /// Over all that the two drew of the class. Nothing if neither drew it.
    std::optional<double> dice;
    /// Only where both gave an opinion, so that what one left unannotated does not count against the other.
    std::optional<double> diceWhereBothDrew;
};

struct ClassConcordance {
    /// Empty for unclassified shapes.
    std::string className;
    /// With the adjudication applied.
    Polygons agreed;
    double agreedArea = 0;
    /// Given this class by some rater, and not agreed.
    double discardedArea = 0;
    /// Of the raters' own shapes, whatever the rule and the adjudication.
    std::vector<PairDice> pairs;
    /// Means over the pairs that have a value.
    std::optional<double> dice;
    std::optional<double> diceWhereBothDrew;
};

struct Opinion {
    /// Empty for the adjudication, whose own shapes can contradict each other.
    std::string rater;
    std::string className;
    /// How much of the conflict it covers.
    double area = 0;
};

/// One connected area of disagreement.
struct Conflict {
    Polygon shape;
    SlideRect bounds;
    double area = 0;
    /// In the order of the raters.
    std::vector<Opinion> opinions;
};

struct ConcordanceArea {
    Polygons polygons;
    double area = 0;
};

struct Concordance {
    /// Each class that anyone outlined, the standard ones first.
    std::vector<ClassConcordance> classes;

    // These five do not overlap, and together they are all that was annotated.
    ConcordanceArea agreed;
    ConcordanceArea conflicting;
    ConcordanceArea seenByOne;
    /// Drawn alike by several raters, but too few for the rule. Empty with two raters.
    ConcordanceArea seenBySome;
    /// Marked Exclude by any rater.
    ConcordanceArea excluded;

    /// The parts of `conflicting`, largest first, leaving out slivers of less than a pixel.
    std::vector<Conflict> conflicts;
    /// The area that the adjudication decides.
    double adjudicatedArea = 0;

    [[nodiscard]] double discardedArea() const {
        return conflicting.area + seenByOne.area + seenBySome.area + excluded.area;
    }
    [[nodiscard]] double annotatedArea() const { return agreed.area + discardedArea(); }
};

/// Whether it says what some tissue is, which rulers, points, Control and Exclude do not.
[[nodiscard]] bool isOpinion(const Annotation& annotation);

/// Of all who drew on a slide, those with an opinion. The others' Exclude shapes still count, so the first rater takes
/// them.
[[nodiscard]] std::vector<RaterAnnotations> ratersAmong(std::vector<RaterAnnotations> authors);

/// Compares the raters' polygons, which need not be valid. `adjudication` decides wherever it is drawn.
/// Takes seconds with tens of thousands of shapes, so it is not for the GUI thread.
[[nodiscard]] Concordance concordanceOf(std::span<const RaterAnnotations> raters,
                                        AgreementRule rule = AgreementRule::Unanimous,
                                        std::span<const Annotation> adjudication = {}, const Progress& progress = {});

/// One annotation for each separate agreed area, with the author "consensus": what is exported and trained on.
[[nodiscard]] std::vector<Annotation> consensusAnnotations(const Concordance& concordance);

}  // namespace immunoslide
