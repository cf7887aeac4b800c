#include "core/tps/region_validation.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>
#include <set>

#include "core/nn/batching.h"
#include "core/stats/correlation.h"
#include "core/stats/kappa.h"
#include "core/stats/ranking.h"
#include "core/tps/region_mapper.h"
#include "core/tps/tps_score.h"
#include "core/tps/tps_scorer.h"

namespace immunoslide {
namespace {

/// The paper's.
constexpr double cutoff = 25;

std::optional<double> outlinedScore(const AnnotatedSlide& slide, const RaterOpinion& opinion) {
    const auto areaOf = [&](RegionClass regionClass) {
        const auto label = static_cast<std::size_t>(regionClass);
        return slide.pixelSize.areaOf(opinion.drawn.at(label).subtracted(slide.outlines.excluded).area());
    };
    const std::optional<Percent> score =
        tumorProportionScore(areaOf(RegionClass::TumorPositive), areaOf(RegionClass::TumorNegative));
    return score ? std::optional(score->value) : std::nullopt;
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

/// As `tps` scores it, but with no count of cells.
Result mappedResult(const Specimen& specimen, const RegionMapper& mapper, const Progress& progress) {
    // The mapper's own stage would not say that this is validation.
    const Progress renamed(
        [&](std::string_view, double done) { progress.report("Scoring the validation slides", done); });
    CellMap map = mapper.map(specimen, {.progress = renamed});
    const std::vector layers{specimen.tissue.layer(), std::move(map.layer)};
    Result raw{.method = Method::Tps, .mpp = specimen.pixelSize.mean()};
    Result scored = TpsScorer(raw, layers, !specimen.outlines.tumor.empty()).score().result;
    return recordTissue(specimen, map.unreadable, raw, scored.tumor) ? std::move(scored) : std::move(raw);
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
                           std::vector<std::string>& remarks, const Progress& progress) const {
    std::vector<RegionMapper> mappers;
    mappers.reserve(models.size());
    for (const Model& model : models) {
        mappers.emplace_back(model, backend);
    }
    std::vector<Scores> scores(models.size());
    Json slides = Json::array();
    for (const Case& scored : cases_) {
        const AnnotatedSlide& slide = *scored.slide;
        const Progress own = progress.item(slides.size(), cases_.size());
        const Specimen specimen(*slide.slide, slide.pixelSize, own.part(0, 0.1), scoredPart(slide, stated_));
        const std::string file = slide.slide->path().filename().string();
        Json byNetwork;
        for (std::size_t index = 0; index < models.size(); ++index) {
            const Result result = mappedResult(specimen, mappers[index], own.part(0.1, 1).item(index, models.size()));
            const std::string network = networks[index].at("network");
            const bool usable = result.status == Status::Ok && result.tps;
            scores[index].push_back(usable ? std::optional(result.tps->value) : std::nullopt);
            byNetwork[network] = orNull(scores[index].back());
            if (!usable) {
                remarks.push_back(
                    std::format("{} is left out of the agreement of {}. {}", file, network, result.reason));
            }
        }
        slides.push_back({{"patient", slide.patient},
                          {"slide", file},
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
