#include "core/annotation/concordance.h"

#include <algorithm>
#include <map>

#include "core/annotation/classes.h"
#include "core/annotation/geos.h"
#include "core/annotation/verdict.h"

// All outlines together cut the slide into faces, in each of which every rater said one set of things. The rules are
// applied once to each such set, and the faces with the same outcome are joined again.

namespace immunoslide {
namespace {

constexpr std::string_view stage = "Comparing the raters";
constexpr double leastConflictArea = 1;

using Faces = std::vector<const GEOSGeometry*>;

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
            progress.part(0.7, 0.85).report(stage, result.classes.size(), byClass.size());
            result.classes.push_back(summaryOf(number, zones));
        }
        const auto layer = [&](const Geos::Geometry& area) {
            progress.report(stage, 0.9);
            return ConcordanceArea{.polygons = geos_.polygonsOf(area.get()), .area = geos_.area(area.get())};
        };
        const Geos::Geometry conflicting = joined(byStanding[Standing::Conflicting]);
        result.agreed = layer(joined(byStanding[Standing::Agreed]));
        result.conflicting = layer(conflicting);
        result.seenByOne = layer(joined(byStanding[Standing::SeenByOne]));
        result.seenBySome = layer(joined(byStanding[Standing::SeenBySome]));
        result.excluded = layer(joined(byStanding[Standing::Excluded]));
        result.conflicts = conflictsIn(geos_.partsOf(conflicting.get()));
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
        std::vector<Geos::Geometry> layers;
        std::vector<Geos::Geometry> outlines;
        Faces parts;
        std::vector<Mark> markOfPart;
        for (const auto& [mark, polygons] : drawn_) {
            progress.part(0, 0.3).report(stage, layers.size(), drawn_.size());
            layers.push_back(geos_.validUnion(polygons));
            for (const GEOSGeometry* part : geos_.partsOf(layers.back().get())) {
                parts.push_back(part);
                markOfPart.push_back(mark);
                outlines.push_back(geos_.make(GEOSBoundary_r, part));
            }
        }
        const Geos::Geometry noded =
            geos_.make(GEOSUnaryUnion_r, geos_.collection(GEOS_GEOMETRYCOLLECTION, std::move(outlines)).get());
        progress.report(stage, 0.6);
        const GEOSGeometry* edges = noded.get();
        faces_ = geos_.make(GEOSPolygonize_r, &edges, 1U);
        progress.report(stage, 0.8);
        PolygonIndex index(geos_, std::move(parts));
        for (const GEOSGeometry* face : geos_.partsOf(faces_.get())) {
            Marks marks;
            for (const std::size_t part : index.covering(geos_.pointInside(face))) {
                marks.insert(markOfPart[part]);
            }
            if (!marks.empty()) {
                Zone& zone = zones_[marks];
                zone.faces.push_back(face);
                zone.area += geos_.area(face);
            }
        }
    }

    [[nodiscard]] Geos::Geometry joined(const Faces& faces) const {
        Geos::Geometry all = geos_.multiPolygon(faces);
        if (faces.size() <= 1) {
            return all;
        }
        // The quick union checks its own area, and rounding can fail that check on slivers.
        GEOSGeometry* quick = GEOSCoverageUnion_r(geos_.handle(), all.get());
        return quick != nullptr ? geos_.own(quick) : geos_.make(GEOSUnaryUnion_r, all.get());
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
        summary.agreed = geos_.polygonsOf(joined(agreed).get());
        for (std::size_t first = 0; first < raters_.size(); ++first) {
            for (std::size_t second = first + 1; second < raters_.size(); ++second) {
                summary.pairs.push_back(diceOf(number, zones, first, second));
            }
        }
        summary.dice = meanOf(summary.pairs, &PairDice::dice);
        summary.diceWhereBothDrew = meanOf(summary.pairs, &PairDice::diceWhereBothDrew);
        return summary;
    }

    [[nodiscard]] std::vector<Conflict> conflictsIn(const Faces& parts) const {
        std::vector<std::map<Mark, double>> said(parts.size());
        PolygonIndex index(geos_, parts);
        for (const auto& [marks, zone] : zones_) {
            if (zone.verdict.disputed.empty()) {
                continue;
            }
            for (const GEOSGeometry* face : zone.faces) {
                for (const std::size_t part : index.covering(geos_.pointInside(face))) {
                    for (const Mark& mark : zone.verdict.disputed) {
                        said[part][mark] += geos_.area(face);
                    }
                }
            }
        }
        std::vector<Conflict> conflicts;
        for (std::size_t part = 0; part < parts.size(); ++part) {
            Conflict conflict{.shape = geos_.polygonsOf(parts[part]).front(), .area = geos_.area(parts[part])};
            conflict.bounds = boundsOf(conflict.shape.outline);
            for (const auto& [mark, area] : said[part]) {
                conflict.opinions.push_back({.rater = mark.rater < raters_.size() ? raters_[mark.rater].rater : "",
                                             .className = names_[mark.classNumber],
                                             .area = area});
            }
            if (conflict.area >= leastConflictArea) {
                conflicts.push_back(std::move(conflict));
            }
        }
        std::ranges::stable_sort(conflicts, std::greater(), &Conflict::area);
        return conflicts;
    }

    std::span<const RaterAnnotations> raters_;
    std::map<std::string, ClassNumber> numbers_;
    std::vector<std::string> names_;
    std::map<Mark, Polygons> drawn_;
    Geos geos_;
    /// Owns the faces of the zones.
    Geos::Geometry faces_;
    Zones zones_;
};

}  // namespace

Concordance concordanceOf(std::span<const RaterAnnotations> raters, AgreementRule rule,
                          std::span<const Annotation> adjudication, const Progress& progress) {
    return Comparison(raters, adjudication).run(rule, progress);
}

std::vector<Annotation> consensusAnnotations(const Concordance& concordance) {
    std::vector<Annotation> annotations;
    for (const ClassConcordance& summary : concordance.classes) {
        for (const Polygon& polygon : summary.agreed) {
            annotations.push_back({.id = newAnnotationId(),
                                   .className = summary.className,
                                   .author = "consensus",
                                   .polygons = {polygon}});
        }
    }
    return annotations;
}

}  // namespace immunoslide
