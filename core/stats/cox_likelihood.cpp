#include "core/stats/cox_likelihood.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/stats/spectrum.h"

namespace immunoslide {
namespace {

/// Over some patients: the sum of their hazards, and of those times each term and each product of two terms.
struct HazardSums {
    explicit HazardSums(std::size_t size) : first(size), second(size * size) {}

    void add(double hazard, std::span<const double> terms) {
        total += hazard;
        for (std::size_t row = 0; row < terms.size(); ++row) {
            // Many terms are mostly the levels of a factor, and 0. With a few, the test costs more than it saves.
            if (terms.size() <= 8 || terms[row] != 0) {
                const double weighted = hazard * terms[row];
                first[row] += weighted;
                for (std::size_t column = 0; column <= row; ++column) {
                    second[row * terms.size() + column] += weighted * terms[column];
                }
            }
        }
    }

    void add(const HazardSums& others) {
        total += others.total;
        std::ranges::transform(first, others.first, first.begin(), std::plus());
        std::ranges::transform(second, others.second, second.begin(), std::plus());
    }

    void scale(double factor) {
        total *= factor;
        for (std::vector<double>* sums : {&first, &second}) {
            for (double& sum : *sums) {
                sum *= factor;
            }
        }
    }

    double total = 0;
    std::vector<double> first;
    std::vector<double> second;
};

/// Efron: the k-th of d tied events sees the risk set less k/d of each of them. Its share of the derivatives is linear
/// in a few sums over k, so the matrices are gone through once however many are tied.
void addEvents(Likelihood& likelihood, const HazardSums& atRisk, const HazardSums& tied, int events) {
    double inverse = 0;
    double goneInverse = 0;
    double square = 0;
    double goneSquare = 0;
    double goneGoneSquare = 0;
    double product = 1;
    for (int earlier = 0; earlier < events; ++earlier) {
        const double gone = static_cast<double>(earlier) / events;
        const double share = 1 / (atRisk.total - gone * tied.total);
        product *= share;
        // One logarithm serves as many shares as a double can hold.
        if (earlier + 1 == events || product < 1e-250 || product > 1e250) {
            likelihood.value += std::log(std::exchange(product, 1));
        }
        inverse += share;
        goneInverse += gone * share;
        square += share * share;
        goneSquare += gone * share * share;
        goneGoneSquare += gone * gone * share * share;
    }
    const std::size_t size = atRisk.first.size();
    for (std::size_t row = 0; row < size; ++row) {
        likelihood.gradient[row] -= inverse * atRisk.first[row] - goneInverse * tied.first[row];
        const double withAtRisk = square * atRisk.first[row] - goneSquare * tied.first[row];
        const double withTied = goneGoneSquare * tied.first[row] - goneSquare * atRisk.first[row];
        for (std::size_t column = 0; column <= row; ++column) {
            const std::size_t cell = row * size + column;
            likelihood.information[cell] += inverse * atRisk.second[cell] - goneInverse * tied.second[cell] -
                                            withAtRisk * atRisk.first[column] - withTied * tied.first[column];
        }
    }
}

}  // namespace

Likelihood likelihoodAt(std::vector<double> coefficients, std::span<const Exit> exits, std::span<const double> design) {
    const std::size_t size = coefficients.size();
    Likelihood likelihood{.coefficients = std::move(coefficients),
                          .gradient = std::vector<double>(size),
                          .information = std::vector<double>(size * size)};
    std::size_t row = 0;
    HazardSums atRisk(size);
    HazardSums tied(size);
    for (const std::span<const Exit> stratum : byStratum(exits)) {
        atRisk.scale(0);
        // Hazards are relative to the highest in the risk set, so that none overflows as a coefficient runs off.
        double highest = dotProduct(design.subspan(row * size, size), likelihood.coefficients);
        int events = 0;
        const auto join = [&](const Exit& exit) {
            const std::span<const double> terms = design.subspan(row++ * size, size);
            const double risk = dotProduct(terms, likelihood.coefficients);
            if (risk > highest) {
                atRisk.scale(std::exp(highest - risk));
                tied.scale(std::exp(highest - risk));
                likelihood.value -= events * (risk - highest);
                highest = risk;
            }
            (exit.event ? tied : atRisk).add(std::exp(risk - highest), terms);
            if (exit.event) {
                ++events;
                likelihood.value += risk - highest;
                std::ranges::transform(likelihood.gradient, terms, likelihood.gradient.begin(), std::plus());
            }
        };
        sweepRiskSets(stratum, join, [&] {
            atRisk.add(tied);
            addEvents(likelihood, atRisk, tied, std::exchange(events, 0));
            tied.scale(0);
        });
    }
    return likelihood;
}

}  // namespace immunoslide
