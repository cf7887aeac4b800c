#include "core/stats/proportion.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <vector>

#include "core/stats/distributions.h"

namespace immunoslide {
namespace {

/// Walks through every way to share the same successes among the same groups.
class TableWalk {
public:
    TableWalk(const std::vector<Proportion>& groups, const Proportion& all)
        : groups_(groups), logFactorials_(all.total + 1), stepsLeft_(5'000'000 + 2 * all.total) {
        long double sum = 0;
        for (std::size_t number = 1; number <= all.total; ++number) {
            sum += std::log(static_cast<double>(number));
            logFactorials_[number] = static_cast<double>(sum);
        }
        const double start = -logWays(all.total, all.count);
        // Tables that are as likely on paper may differ a little in doubles.
        observed_ = start + 1e-7;
        for (const Proportion& group : groups) {
            observed_ += logWays(group.total, group.count);
        }
        visit(0, all, start);
    }

    /// The chance of a table no likelier than the observed one. Nothing if there were too many.
    [[nodiscard]] std::optional<double> p() const {
        return stepsLeft_ > 0 ? std::optional(std::min(1.0, p_)) : std::nullopt;
    }

private:
    [[nodiscard]] double logWays(std::size_t total, std::size_t chosen) const {
        return logFactorials_[total] - logFactorials_[chosen] - logFactorials_[total - chosen];
    }

    void visit(std::size_t group, const Proportion& left, double logChance) {
        --stepsLeft_;
        const double ofAllBelow = logChance + logWays(left.total, left.count);
        if (ofAllBelow <= observed_) {
            p_ += std::exp(ofAllBelow);
            return;
        }
        if (group + 1 == groups_.size()) {
            return;
        }
        const std::size_t size = groups_[group].total;
        const std::size_t others = left.total - size;
        for (std::size_t count = left.count - std::min(left.count, others);
             count <= std::min(size, left.count) && stepsLeft_ > 0; ++count) {
            visit(group + 1, {.count = left.count - count, .total = others}, logChance + logWays(size, count));
        }
    }

    const std::vector<Proportion>& groups_;
    std::vector<double> logFactorials_;
    std::size_t stepsLeft_;
    double observed_ = 0;
    double p_ = 0;
};

double pearsonP(const std::vector<Proportion>& groups, double rate) {
    double chiSquared = 0;
    for (const Proportion& group : groups) {
        chiSquared += static_cast<double>(group.total) * std::pow(*group.share() - rate, 2) / (rate * (1 - rate));
    }
    return chiSquaredTest(chiSquared, static_cast<int>(groups.size()) - 1).p;
}

}  // namespace

std::optional<double> Proportion::share() const {
    return total == 0 ? std::nullopt : std::optional(static_cast<double>(count) / static_cast<double>(total));
}

std::optional<Estimate> Proportion::estimate() const {
    if (total == 0) {
        return std::nullopt;
    }
    const auto yes = static_cast<double>(count);
    const auto no = static_cast<double>(total - count);
    return Estimate{.value = *share(),
                    .lower = count == 0 ? 0 : betaQuantile(yes, no + 1, 0.025),
                    .upper = count == total ? 1 : betaQuantile(yes + 1, no, 0.975)};
}

std::optional<ProportionTest> fisherTest(std::span<const Proportion> groups) {
    std::vector<Proportion> filled;
    std::ranges::copy_if(groups, std::back_inserter(filled), [](const Proportion& group) { return group.total > 0; });
    if (filled.size() < 2) {
        return std::nullopt;
    }
    // The last group takes what is left, so the walk is shortest if that is the largest.
    std::ranges::sort(filled, {}, &Proportion::total);
    Proportion all;
    for (const Proportion& group : filled) {
        all.count += group.count;
        all.total += group.total;
    }
    const std::optional<double> exact = TableWalk(filled, all).p();
    return ProportionTest{.p = exact ? *exact : pearsonP(filled, *all.share()), .exact = exact.has_value()};
}

}  // namespace immunoslide
