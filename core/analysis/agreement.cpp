#include "core/analysis/agreement.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>
#include <span>

#include "core/analysis/wording.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/stats/ranking.h"

namespace immunoslide {
namespace {

using enum FlowStep::Kind;
using Ratings = std::vector<std::optional<Rating>>;
/// Indices into a table's cases.
using CaseRows = std::vector<std::size_t>;

constexpr std::size_t maxScorers = 50;
/// Each is a point of some pair's scatter plot.
constexpr std::size_t maxPoints = 10'000'000;

std::vector<Scorer> chosenScorers(const RatingTable& table, const AgreementRequest& request) {
    std::vector<std::string> names(table.scorers.size());
    std::ranges::transform(table.scorers, names.begin(), &Scorer::name);
    std::vector<std::string> wanted = request.scorers;
    for (const Scorer& scorer : table.scorers) {
        if (request.scorers.empty() && !scorer.onlyIfNamed) {
            wanted.push_back(scorer.name);
        }
    }
    std::vector<Scorer> chosen;
    for (const std::string& name : wanted) {
        const auto found = std::ranges::find(names, folded(name), folded);
        if (found == names.end()) {
            throw InputError("{}: there is no scorer named {}; there are {}", table.source, name,
                             names.empty() ? "none" : listed(names, maxScorers));
        }
        if (std::ranges::contains(chosen, *found, &Scorer::name)) {
            throw InputError("{}: {} is named twice among the raters", table.source, name);
        }
        chosen.push_back(table.scorers[static_cast<std::size_t>(found - names.begin())]);
    }
    if (chosen.size() < 2) {
        throw InputError("{}: agreement needs two readers or models, but has {}", table.source, chosen.size());
    }
    if (chosen.size() > maxScorers || chosen.size() * (chosen.size() - 1) / 2 * table.ids.size() > maxPoints) {
        throw InputError("{}: {} scorers of {} are too many; at most {} scorers and {} pairs of scores can be compared",
                         table.source, chosen.size(), counted(table.ids.size(), "case"), maxScorers, maxPoints);
    }
    return chosen;
}

/// A bare call says that the score lies on that side of the cut-off, so from here on all ratings are ranges.
void settleCalls(std::vector<Scorer>& scorers, double cutoff, bool numbersAreCalls) {
    for (Scorer& scorer : scorers) {
        for (std::optional<Rating>& rating : scorer.ratings) {
            if (rating && (rating->call || numbersAreCalls)) {
                rating = rating->call.value_or(rating->low == 1)
                             ? Rating{.low = cutoff, .high = std::numeric_limits<float>::max()}
                             : Rating{.low = 0, .high = std::nextafter(cutoff, 0)};
            }
        }
    }
}

CaseRows comparedCases(const RatingTable& table, const std::vector<Scorer>& scorers, double cutoff, Flow& flow) {
    CaseRows rows;
    for (std::size_t row = 0; row < table.ids.size(); ++row) {
        const auto trained = std::ranges::find_if(scorers, [&](const Scorer& scorer) {
            return !scorer.seenInTraining.empty() && scorer.seenInTraining[row];
        });
        if (trained != scorers.end()) {
            flow.add(Excluded, "used to train " + trained->name, table.ids[row]);
        } else if (std::ranges::count_if(scorers, [&](const Scorer& own) { return own.ratings[row].has_value(); }) <
                   2) {
            flow.add(Excluded, "with fewer than two scores", table.ids[row]);
        } else {
            rows.push_back(row);
        }
    }
    for (const Scorer& scorer : scorers) {
        const std::string unscored = "not scored or not evaluable for " + scorer.name;
        const std::string undecided = std::format("with a category from {} that spans the cut-off", scorer.name);
        for (const std::size_t row : rows) {
            if (const std::optional<Rating>& rating = scorer.ratings[row]; !rating || !rating->positiveAt(cutoff)) {
                flow.add(Partly, rating ? undecided : unscored, table.ids[row]);
            }
        }
    }
    return rows;
}

/// Two scorers' ratings of some cases.
struct PairedScores {
    PairedScores(const Ratings& first, const Ratings& second, std::span<const std::size_t> cases, double cutoff) {
        for (const std::size_t row : cases) {
            if (!first[row] || !second[row]) {
                continue;
            }
            if (first[row]->positiveAt(cutoff) && second[row]->positiveAt(cutoff)) {
                calls.add(*first[row]->positiveAt(cutoff), *second[row]->positiveAt(cutoff));
            }
            if (first[row]->isNumber() && second[row]->isNumber()) {
                rows.push_back(row);
                reference.push_back(first[row]->low);
                other.push_back(second[row]->low);
            }
        }
    }

    [[nodiscard]] AgreementMeasures measures() const {
        return {.numbers = rows.size(),
                .lin = linConcordance(reference, other),
                .pearson = pearson(reference, other),
                .mae = meanAbsoluteError(reference, other),
                .calls = calls};
    }

    [[nodiscard]] Comparison comparison(const std::string& referenceName, const std::string& otherName) const {
        Comparison made{.reference = referenceName,
                        .other = otherName,
                        .measures = measures(),
                        .kappa = cohenKappa(calls),
                        .blandAltman = blandAltman(reference, other)};
        for (std::size_t index = 0; index < rows.size(); ++index) {
            made.points.push_back({.row = rows[index], .reference = reference[index], .other = other[index]});
        }
        return made;
    }

    CallCounts calls;
    /// Of the cases with two numbers.
    CaseRows rows;
    std::vector<double> reference;
    std::vector<double> other;
};

/// Of those who scored each case. The median of ranges lies between the medians of their ends, and may be a number.
Ratings medianOf(const std::vector<const Scorer*>& scorers, const CaseRows& rows, std::size_t cases) {
    Ratings medians(cases);
    std::vector<double> lows;
    std::vector<double> highs;
    for (const std::size_t row : rows) {
        lows.clear();
        highs.clear();
        for (const Scorer* scorer : scorers) {
            if (const std::optional<Rating>& rating = scorer->ratings[row]) {
                lows.push_back(rating->low);
                highs.push_back(rating->high);
            }
        }
        if (!lows.empty()) {
            medians[row] = Rating{.low = percentile(lows, 0.5), .high = percentile(highs, 0.5)};
        }
    }
    return medians;
}

FleissKappa fleissOf(const std::vector<const Scorer*>& scorers, const CaseRows& rows, double cutoff) {
    std::vector<std::size_t> positives;
    for (const std::size_t row : rows) {
        Proportion calls;
        for (const Scorer* scorer : scorers) {
            const std::optional<bool> call =
                scorer->ratings[row] ? scorer->ratings[row]->positiveAt(cutoff) : std::nullopt;
            calls.total += call ? 1 : 0;
            calls.count += call.value_or(false) ? 1 : 0;
        }
        if (calls.total == scorers.size()) {
            positives.push_back(calls.count);
        }
    }
    return {.kappa = fleissKappa(positives, scorers.size()), .cases = positives.size()};
}

std::optional<double> variabilityOf(const std::vector<const Scorer*>& readers, std::size_t row) {
    std::vector<double> numbers;
    double sum = 0;
    double pairs = 0;
    for (const Scorer* reader : readers) {
        if (const std::optional<Rating>& rating = reader->ratings[row]; rating && rating->isNumber()) {
            for (const double earlier : numbers) {
                sum += std::abs(rating->low - earlier);
                ++pairs;
            }
            numbers.push_back(rating->low);
        }
    }
    // Rounding error must not put a variability of exactly 10 past that limit.
    return pairs > 0 ? std::optional(std::round(sum / pairs * 1e9) / 1e9) : std::nullopt;
}

/// `medians` has the reference of each scorer.
void addCurves(AgreementResult& result, const std::vector<Scorer>& scorers, const std::vector<Ratings>& medians,
               CaseRows rows) {
    const auto variability = [&](std::size_t row) { return *result.variability[row]; };
    std::erase_if(rows, [&](std::size_t row) { return !result.variability[row]; });
    if (rows.empty()) {
        return;
    }
    std::ranges::stable_sort(rows, {}, variability);
    std::vector<double> values(rows.size());
    std::ranges::transform(rows, values.begin(), variability);
    result.meanVariability = mean(values);
    for (auto limit = static_cast<int>(std::ceil(values.front())); limit <= std::ceil(values.back()); ++limit) {
        const auto cases = static_cast<std::size_t>(std::ranges::upper_bound(values, 1.0 * limit) - values.begin());
        VariabilityLevel level{.limit = 1.0 * limit, .cases = cases, .share = *Proportion{cases, rows.size()}.share()};
        for (std::size_t index = 0; index < scorers.size(); ++index) {
            level.measures.push_back(PairedScores(medians[index], scorers[index].ratings, std::span(rows).first(cases),
                                                  result.request.cutoff)
                                         .measures());
        }
        result.curves.push_back(std::move(level));
    }
}

bool mayBeFractions(const Scorer& scorer) {
    return std::ranges::all_of(scorer.ratings,
                               [](const auto& own) { return !own || (own->isNumber() && own->low <= 1); }) &&
           std::ranges::any_of(scorer.ratings, [](const auto& own) { return own && own->low > 0 && own->low < 1; });
}

std::vector<std::string> cautionsOf(const RatingTable& table, const std::vector<Scorer>& scorers,
                                    bool numbersAreCalls) {
    std::vector<std::string> cautions;
    if (std::ranges::any_of(scorers, &Scorer::demoModel)) {
        cautions.emplace_back(demoModelCaution);
    }
    if (table.synthetic) {
        cautions.emplace_back(syntheticDataCaution);
    }
    if (numbersAreCalls) {
        cautions.emplace_back("Every score is 0 or 1, and is read as negative or positive");
    }
    std::vector<std::string> unblinded;
    for (const Scorer& scorer : scorers) {
        cautions.insert(cautions.end(), scorer.cautions.begin(), scorer.cautions.end());
        if (scorer.unblindedReads > 0) {
            unblinded.push_back(std::format("{} by {}", scorer.unblindedReads, scorer.name));
        }
        if (!scorer.isModel && mayBeFractions(scorer)) {
            cautions.push_back(std::format("No score of {} is above 1; they are read as percentages", scorer.name));
        }
    }
    if (!unblinded.empty()) {
        cautions.push_back("Reads that were not blinded: " + listed(unblinded, 4));
    }
    return cautions;
}

}  // namespace

AgreementResult analyzeAgreement(const RatingTable& table, const AgreementRequest& request) {
    const double cutoff = request.cutoff;
    if (!(cutoff > 0 && cutoff <= 100)) {
        throw InputError("The cut-off cannot be {}; it is a percentage above 0", cutoff);
    }
    std::vector<Scorer> scorers = chosenScorers(table, request);
    const bool numbersAreCalls =
        (table.zerosAndOnes || (std::ranges::all_of(scorers, &Scorer::onlyIfNamed) && hasOnlyZerosAndOnes(scorers))) &&
        cutoff > 1;
    AgreementResult result{.request = request,
                           .source = table.source,
                           .cautions = cautionsOf(table, scorers, numbersAreCalls),
                           .ids = table.ids,
                           .flow = {.total = table.ids.size()}};
    settleCalls(scorers, cutoff, numbersAreCalls);
    const CaseRows rows = comparedCases(table, scorers, cutoff, result.flow);

    std::vector<const Scorer*> everyone;
    std::vector<const Scorer*> readers;
    for (const Scorer& scorer : scorers) {
        result.scorers.push_back(scorer.name);
        everyone.push_back(&scorer);
        if (!scorer.isModel) {
            readers.push_back(&scorer);
        }
    }
    std::vector<Ratings> medians;
    for (auto scorer = scorers.begin(); scorer != scorers.end(); ++scorer) {
        for (const Scorer& other : std::span(scorer + 1, scorers.end())) {
            result.pairs.push_back(
                PairedScores(scorer->ratings, other.ratings, rows, cutoff).comparison(scorer->name, other.name));
        }
        const bool againstReaders = scorer->isModel && !readers.empty();
        std::vector<const Scorer*> others = againstReaders ? readers : everyone;
        std::erase(others, &*scorer);
        medians.push_back(medianOf(others, rows, table.ids.size()));
        result.againstMedian.push_back(
            PairedScores(medians.back(), scorer->ratings, rows, cutoff)
                .comparison(againstReaders ? "Median of the readers" : "Median of the others", scorer->name));
    }
    result.fleiss = fleissOf(everyone, rows, cutoff);
    if (readers.size() >= 2 && readers.size() < everyone.size()) {
        result.fleissOfReaders = fleissOf(readers, rows, cutoff);
    }
    result.variability.resize(table.ids.size());
    for (const std::size_t row : rows) {
        result.variability[row] = variabilityOf(readers, row);
    }
    addCurves(result, scorers, medians, rows);
    return result;
}

}  // namespace immunoslide
