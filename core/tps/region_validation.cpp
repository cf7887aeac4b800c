#include "core/tps/region_validation.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>
#include <set>

#include "core/nn/batching.h"
#include "core/patches/dense_pass.h"
#include "core/stats/correlation.h"
#include "core/stats/kappa.h"
#include "core/stats/ranking.h"
#include "core/tps/region_mapper.h"
#include "core/tps/tps_score.h"

namespace immunoslide {
namespace {

/// The paper's.
constexpr double cutoff = 25;
constexpr auto positiveIndex = static_cast<std::size_t>(RegionClass::TumorPositive);
constexpr auto negativeIndex = static_cast<std::size_t>(RegionClass::TumorNegative);

std::optional<double> scoreOf(SquareMillimeters positiveArea, SquareMillimeters negativeArea) {
    const std::optional<Percent> score = tumorProportionScore(positiveArea, negativeArea);
    return score ? std::optional(score->value) : std::nullopt;
}

std::optional<double> outlinedScore(const AnnotatedSlide& slide, const RaterOpinion& opinion) {
    const auto areaOf = [&](std::size_t label) {
        return slide.pixelSize.areaOf(opinion.drawn.at(label).subtracted(slide.outlines.excluded).area());
    };
    return scoreOf(areaOf(positiveIndex), areaOf(negativeIndex));
}

/// What the readers looked at.
ScoringOutlines scoredPart(const AnnotatedSlide& slide, bool whole) {
    if (whole) {
        return slide.outlines;
    }
    ScoringOutlines outlines{.excluded = slide.outlines.excluded};
    for (const auto& [rater, opinion] : slide.raters) {
        for (const Region& region : opinion.drawn) {
            outlines.tumor = outlines.tumor.united(region);
        }
    }
    return outlines;
}

std::optional<double> mappedScore(const Specimen& specimen, const ModelCard& card, const CellClassifier& classifier,
                                  int lanes, const Progress& progress) {
    const DensePass pass{
        .classifier = classifier,
        .architecture = architectureNamed(card.network.architecture),
        .mpp = card.mpp,
        .lanes = lanes,
        .kind = LayerKind::Regions,
        .valueOf = [](std::span<const float> shares) { return static_cast<float>(likeliestClass(shares)); },
        .accepts = [&](SlidePoint point) { return specimen.outlines.admits(point); }};
    const CellMap map = pass.run(specimen, "Scoring the validation slides", {.progress = progress});
    std::array<double, regionClassCount> areas{};
    for (std::size_t cell = 0; cell < map.layer.values.size(); ++cell) {
        if (const float value = map.layer.values[cell]; !std::isnan(value)) {
            areas.at(static_cast<std::size_t>(value)) += specimen.tissueIn(map.layer.grid.cell(cell)).value;
        }
    }
    const bool readable = map.unreadable.value <= mostUnreadable * (areas[positiveIndex] + areas[negativeIndex]);
    return readable ? scoreOf({areas[positiveIndex]}, {areas[negativeIndex]}) : std::nullopt;
}

std::optional<double> variabilityOf(std::span<const double> scores) {
    double sum = 0;
    double pairs = 0;
    for (std::size_t first = 0; first < scores.size(); ++first) {
        for (const double second : scores.first(first)) {
            sum += std::abs(scores[first] - second);
            ++pairs;
        }
    }
    // Rounding error must not put a variability of exactly 10 past that limit.
    return pairs > 0 ? std::optional(std::round(sum / pairs * 1e9) / 1e9) : std::nullopt;
}

}  // namespace

double Confusion::accuracy() const {
    double recalls = 0;
    double classes = 0;
    for (std::size_t label = 0; label < counts.size(); ++label) {
        const auto& row = counts.at(label);
        if (const double total = std::accumulate(row.begin(), row.end(), 0.0); total > 0) {
            recalls += row.at(label) / total;
            ++classes;
        }
    }
    return recalls / classes;
}

Confusion confusionOn(const CellBatch& windows, const NetworkSpec& network, const Weights& weights,
                      const Backend& backend) {
    const auto classifier = backend.cellClassifier(network, weights);
    Confusion confusion;
    std::mutex mutex;
    const auto count = [&](std::size_t first, std::size_t last) {
        const auto cells = classifier->classify(std::span(windows.images).subspan(first, last - first));
        const std::scoped_lock lock(mutex);
        for (const CellProbabilities& cell : cells) {
            auto& row = confusion.counts.at(static_cast<std::size_t>(windows.labels[first++]));
            ++row.at(static_cast<std::size_t>(likeliestClass(cell.values)));
        }
    };
    forEachBatch(backend.device(), windows.images.size(), windows.images.front().width, count);
    return confusion;
}

ReaderScores::ReaderScores(std::span<const AnnotatedSlide> slides) {
    for (const AnnotatedSlide& slide : slides) {
        stated_ =
            stated_ || std::ranges::any_of(slide.raters, [](const auto& own) { return own.second.tps.has_value(); });
    }
    for (const AnnotatedSlide& slide : slides) {
        Case scored{.slide = &slide};
        std::vector<double> scores;
        for (const auto& [rater, opinion] : slide.raters) {
            if (const std::optional<double> score = stated_ ? opinion.tps : outlinedScore(slide, opinion)) {
                scored.readers.emplace(rater.empty() ? "reader" : rater, scores.emplace_back(*score));
            }
        }
        if (!scores.empty()) {
            scored.median = percentile(scores, 0.5);
            scored.variability = variabilityOf(scores);
            cases_.push_back(std::move(scored));
        }
    }
}

Json ReaderScores::agreement(const Scores& scores, std::optional<double> mostVariability) const {
    std::vector<double> readers;
    std::vector<double> network;
    CallCounts calls;
    for (std::size_t index = 0; index < cases_.size(); ++index) {
        const Case& scored = cases_[index];
        const bool admitted = !mostVariability || (scored.variability && scored.variability <= mostVariability);
        if (const std::optional<double> score = scores[index]; score && admitted) {
            calls.add(readers.emplace_back(scored.median) >= cutoff, network.emplace_back(*score) >= cutoff);
        }
    }
    return {{"n", readers.size()},
            {"lin", orNull(linConcordance(readers, network))},
            {"pearson", orNull(pearson(readers, network))},
            {"mae", orNull(meanAbsoluteError(readers, network))},
            {"opa", orNull(calls.opa().share())},
            {"npa", orNull(calls.npa().share())},
            {"ppa", orNull(calls.ppa().share())}};
}

Json ReaderScores::byVariability(const Scores& scores) const {
    std::set<double> limits;
    for (const Case& scored : cases_) {
        if (scored.variability) {
            limits.insert(std::ceil(*scored.variability));
        }
    }
    Json levels = Json::array();
    for (const double limit : limits) {
        levels.emplace_back(agreement(scores, limit))["limit"] = limit;
    }
    return levels;
}

Json ReaderScores::compare(std::span<const Model> models, Json networks, const Backend& backend,
                           const Progress& progress) const {
    std::vector<std::unique_ptr<CellClassifier>> classifiers;
    for (const Model& model : models) {
        classifiers.push_back(backend.cellClassifier(model.card.network, model.weights));
    }
    std::vector<Scores> scores(models.size());
    Json slides = Json::array();
    for (const Case& scored : cases_) {
        const AnnotatedSlide& slide = *scored.slide;
        const Progress own = progress.item(slides.size(), cases_.size());
        const Specimen specimen(*slide.slide, slide.pixelSize, own.part(0, 0.1), scoredPart(slide, stated_));
        Json byNetwork;
        for (std::size_t index = 0; index < models.size(); ++index) {
            scores[index].push_back(mappedScore(specimen, models[index].card, *classifiers[index],
                                                backend.device().lanes, own.part(0.1, 1).item(index, models.size())));
            byNetwork[networks[index].at("network").get<std::string>()] = orNull(scores[index].back());
        }
        slides.push_back({{"patient", slide.patient},
                          {"slide", slide.slide->path().filename().string()},
                          {"readers", scored.readers},
                          {"median", scored.median},
                          {"variability", orNull(scored.variability)},
                          {"networks", byNetwork}});
    }
    for (std::size_t index = 0; index < models.size(); ++index) {
        networks[index].update(agreement(scores[index], std::nullopt));
        networks[index]["by_variability"] = byVariability(scores[index]);
    }
    return {{"reference", stated_ ? "The median of the readers' stated scores"
                                  : "The median of the scores that the readers' outlines give"},
            {"cutoff", cutoff},
            {"slides", slides},
            {"networks", networks}};
}

}  // namespace immunoslide
