#include "core/annotation/concordance.h"

#include <algorithm>
#include <iterator>
#include <map>

#include "core/annotation/checksum.h"
#include "core/annotation/classes.h"
#include "core/annotation/mosaic.h"
#include "core/annotation/verdict.h"

// All outlines together cut the slide into faces, in each of which every rater said one set of things. The rules are
// applied once to each such set, and the faces with the same outcome are joined again.

namespace immunoslide {
namespace {

constexpr double leastConflictArea = 1;

using Faces = Mosaic::Selection;

/// All the faces that bear the same marks.
struct Zone {
    Faces faces;
    double area = 0;
    Verdict verdict;
};

struct DiceSums {
    double shared = 0;
    double drawn = 0;
    double drawnWhereBothDrew = 0;
};

std::optional<double> ratio(double part, double whole) {
    return whole > 0 ? std::optional(part / whole) : std::nullopt;
}

std::optional<double> meanOf(const std::vector<PairDice>& pairs, std::optional<double> PairDice::* figure) {
    double sum = 0;
    double count = 0;
    for (const PairDice& pair : pairs) {
        sum += (pair.*figure).value_or(0);
        count += pair.*figure ? 1 : 0;
    }
    return ratio(sum, count);
}

class Comparison {
public:
    Comparison(std::span<const RaterAnnotations> raters, std::span<const Annotation> adjudication) : raters_(raters) {
        for (const std::string_view name : standardClasses()) {
            numberOf(name);
        }
        numberOf("");
        for (std::size_t rater = 0; rater <= raters.size(); ++rater) {
            for (const Annotation& annotation : rater < raters.size() ? raters[rater].annotations : adjudication) {
                if (!annotation.polygons.empty()) {
                    Polygons& polygons = drawn_[{.rater = rater, .classNumber = numberOf(annotation.className)}];
                    std::ranges::copy(annotation.polygons, std::back_inserter(polygons));
                }
            }
        }
    }

    Concordance run(AgreementRule rule, const Progress& progress) {
        findZones(progress.part(0, 0.7));
        Concordance result;
        std::map<Standing, Faces> byStanding;
        std::map<ClassNumber, std::vector<const Zones::value_type*>> byClass;
        for (auto& entry : zones_) {
            auto& [marks, zone] = entry;
            zone.verdict = verdictOn(marks, raters_.size(), rule);
            std::ranges::copy(zone.faces, std::back_inserter(byStanding[zone.verdict.standing]));
            result.adjudicatedArea += zone.verdict.adjudicated ? zone.area : 0;
            for (const Mark& mark : marks) {
                auto& list = byClass[mark.classNumber];
                if (list.empty() || list.back() != &entry) {
                    list.push_back(&entry);
                }
            }
        }
        for (const auto& [number, zones] : byClass) {
            progress.part(0.7, 0.85).report(comparingStage, result.classes.size(), byClass.size());
            result.classes.push_back(summaryOf(number, zones));
        }
        const auto layer = [&](Standing standing) {
            progress.report(comparingStage, 0.9);
            Polygons polygons = mosaic_->joined(byStanding[standing]);
            const double area = areaOf(polygons);
            return ConcordanceArea{.polygons = std::move(polygons), .area = area};
        };
        result.agreed = layer(Standing::Agreed);
        result.conflicting = layer(Standing::Conflicting);
        result.seenByOne = layer(Standing::SeenByOne);
        result.seenBySome = layer(Standing::SeenBySome);
        result.excluded = layer(Standing::Excluded);
        result.conflicts = conflictsIn(byStanding[Standing::Conflicting]);
        return result;
    }

private:
    using Zones = std::map<Marks, Zone>;

    ClassNumber numberOf(std::string_view className) {
        const auto [entry, isNew] = numbers_.try_emplace(classKey(className), names_.size());
        if (isNew) {
            names_.push_back(canonicalClassName(className));
        }
        return entry->second;
    }

    void findZones(const Progress& progress) {
        std::vector<Mark> markOfLayer;
        std::vector<Polygons> layers;
        for (auto& [mark, polygons] : drawn_) {
            markOfLayer.push_back(mark);
            layers.push_back(std::move(polygons));
        }
        for (const Mosaic::Face& face : mosaic_.emplace(layers, progress).faces()) {
            Marks marks;
            for (const std::size_t layer : face.layers) {
                marks.insert(markOfLayer[layer]);
            }
            Zone& zone = zones_[marks];
            zone.faces.push_back(zoneOfFace_.size());
            zone.area += face.area;
            zoneOfFace_.push_back(&zone);
        }
    }

    [[nodiscard]] PairDice diceOf(ClassNumber number, std::span<const Zones::value_type* const> zones,
                                  std::size_t first, std::size_t second) const {
        DiceSums sums;
        for (const auto* entry : zones) {
            const Marks& marks = entry->first;
            const auto drew = [&](std::size_t rater) {
                return marks.contains({.rater = rater, .classNumber = number}) ? entry->second.area : 0;
            };
            const auto hasOpinion = [&](std::size_t rater) {
                return std::ranges::any_of(marks, [&](const Mark& mark) {
                    return mark.rater == rater && !goTogether(mark.classNumber, number);
                });
            };
            sums.shared += std::min(drew(first), drew(second));
            sums.drawn += drew(first) + drew(second);
            sums.drawnWhereBothDrew += hasOpinion(first) && hasOpinion(second) ? drew(first) + drew(second) : 0;
        }
        return {.first = raters_[first].rater,
                .second = raters_[second].rater,
                .dice = ratio(2 * sums.shared, sums.drawn),
                .diceWhereBothDrew = ratio(2 * sums.shared, sums.drawnWhereBothDrew)};
    }

    [[nodiscard]] ClassConcordance summaryOf(ClassNumber number,
                                             std::span<const Zones::value_type* const> zones) const {
        ClassConcordance summary{.className = names_[number]};
        Faces agreed;
        for (const auto* entry : zones) {
            const Zone& zone = entry->second;
            if (zone.verdict.agreed.contains(number)) {
                std::ranges::copy(zone.faces, std::back_inserter(agreed));
                summary.agreedArea += zone.area;
            } else {
                summary.discardedArea += zone.area;
            }
        }
        summary.agreed = mosaic_->joined(agreed);
        for (std::size_t first = 0; first < raters_.size(); ++first) {
            for (std::size_t second = first + 1; second < raters_.size(); ++second) {
                summary.pairs.push_back(diceOf(number, zones, first, second));
            }
        }
        summary.dice = meanOf(summary.pairs, &PairDice::dice);
        summary.diceWhereBothDrew = meanOf(summary.pairs, &PairDice::diceWhereBothDrew);
        return summary;
    }

    [[nodiscard]] std::vector<Conflict> conflictsIn(const Faces& faces) const {
        std::vector<Conflict> conflicts;
        for (const Faces& group : mosaic_->connectedGroups(faces)) {
            std::map<Mark, double> said;
            for (const std::size_t face : group) {
                for (const Mark& mark : zoneOfFace_[face]->verdict.disputed) {
                    said[mark] += mosaic_->faces()[face].area;
                }
            }
            std::vector<Opinion> opinions;
            opinions.reserve(said.size());
            for (const auto& [mark, area] : said) {
                opinions.push_back({.rater = mark.rater < raters_.size() ? raters_[mark.rater].rater : "",
                                    .className = names_[mark.classNumber],
                                    .area = area});
            }
            for (const Polygon& shape : mosaic_->joined(group)) {
                if (const double area = areaOf({&shape, 1}); area >= leastConflictArea) {
                    conflicts.push_back(
                        {.shape = shape, .bounds = boundsOf(shape.outline), .area = area, .opinions = opinions});
                }
            }
        }
        std::ranges::stable_sort(conflicts, std::greater(), &Conflict::area);
        return conflicts;
    }

    std::span<const RaterAnnotations> raters_;
    std::map<std::string, ClassNumber> numbers_;
    std::vector<std::string> names_;
    std::map<Mark, Polygons> drawn_;
    std::optional<Mosaic> mosaic_;
    Zones zones_;
    std::vector<const Zone*> zoneOfFace_;
};

}  // namespace

bool isOpinion(const Annotation& annotation) {
    return !annotation.polygons.empty() && !isClass(annotation, "Control") && !isClass(annotation, "Exclude");
}

std::vector<RaterAnnotations> ratersAmong(std::vector<RaterAnnotations> authors) {
    std::vector<RaterAnnotations> raters;
    std::vector<Annotation> excluded;
    for (RaterAnnotations& author : authors) {
        if (std::ranges::any_of(author.annotations, isOpinion)) {
            raters.push_back(std::move(author));
        } else {
            std::ranges::copy_if(author.annotations, std::back_inserter(excluded),
                                 [](const Annotation& shape) { return isClass(shape, "Exclude"); });
        }
    }
    if (!excluded.empty()) {
        (raters.empty() ? raters.emplace_back() : raters.front()).annotations.append_range(excluded);
    }
    return raters;
}

Concordance concordanceOf(std::span<const RaterAnnotations> raters, AgreementRule rule,
                          std::span<const Annotation> adjudication, const Progress& progress) {
    return Comparison(raters, adjudication).run(rule, progress);
}

std::vector<Annotation> consensusAnnotations(const Concordance& concordance) {
    std::vector<Annotation> annotations;
    for (const ClassConcordance& summary : concordance.classes) {
        for (const Polygon& polygon : summary.agreed) {
            Annotation shape{.className = summary.className, .author = "consensus", .polygons = {polygon}};
            shape.id = contentIdOf(shape).toString(QUuid::WithoutBraces).toStdString();
            annotations.push_back(std::move(shape));
        }
    }
    return annotations;
}

}  // namespace immunoslide
