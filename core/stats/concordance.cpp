#include "core/stats/concordance.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/stats/ranking.h"
#include "core/stats/risk_sets.h"

namespace immunoslide {
namespace {

/// A Fenwick tree of how many patients have each rank.
class RankCounts {
public:
    explicit RankCounts(std::size_t ranks) : tree_(ranks + 1) {}

    void add(std::size_t rank) {
        ++total_;
        for (std::size_t node = rank + 1; node < tree_.size(); node += node & (~node + 1)) {
            ++tree_[node];
        }
    }
    [[nodiscard]] double total() const { return total_; }
    /// With those at `rank` counting half.
    [[nodiscard]] double below(std::size_t rank) const { return (under(rank) + under(rank + 1)) / 2.0; }

private:
    [[nodiscard]] double under(std::size_t rank) const {
        int sum = 0;
        for (std::size_t node = rank; node > 0; node &= node - 1) {
            sum += tree_[node];
        }
        return sum;
    }

    std::vector<int> tree_;
    int total_ = 0;
};

/// The ordered pairs that one patient is in.
struct Pairs {
    double all = 0;
    double concordant = 0;
};

/// `exits` is one stratum's, latest first.
void addPairs(std::span<const Exit> exits, std::span<const double> risks, std::vector<Pairs>& pairs) {
    std::vector<double> own(exits.size());
    std::ranges::transform(exits, own.begin(), [&](const Exit& exit) { return risks[exit.patient]; });
    const std::vector<double> ranks = meanRanks(own);
    const auto rankOf = [&](std::size_t index) { return static_cast<std::size_t>(ranks[index]) - 1; };
    const std::size_t first = pairs.size();
    pairs.resize(first + exits.size());

    // Events at one time are in no order among themselves, so each joins the counts only once its time has passed.
    const auto sweep = [&](bool forwards) {
        const auto at = [&](std::size_t step) { return forwards ? step : exits.size() - 1 - step; };
        RankCounts passed(exits.size());
        for (std::size_t step = 0, joined = 0; step < exits.size(); ++step) {
            const Exit& exit = exits[at(step)];
            for (; exits[at(joined)].time != exit.time || exits[at(joined)].event != exit.event; ++joined) {
                if (forwards || exits[at(joined)].event) {
                    passed.add(rankOf(at(joined)));
                }
            }
            if (!forwards || exit.event) {
                const double lower = passed.below(rankOf(at(step)));
                pairs[first + at(step)].all += passed.total();
                pairs[first + at(step)].concordant += forwards ? lower : passed.total() - lower;
            }
        }
    };
    sweep(true);
    sweep(false);
}

}  // namespace

std::optional<Estimate> concordanceIndex(std::span<const Observation> observations, std::span<const double> risks,
                                         std::span<const int> strata) {
    const std::vector<Exit> exits = latestFirst(observations, strata);
    std::vector<Pairs> pairs;
    for (const std::span<const Exit> stratum : byStratum(exits)) {
        addPairs(stratum, risks, pairs);
    }
    Pairs sum;
    for (const Pairs& patient : pairs) {
        sum.all += patient.all / 2;
        sum.concordant += patient.concordant / 2;
    }
    if (sum.all == 0 || allTied(exits)) {
        return std::nullopt;
    }
    const double index = sum.concordant / sum.all;
    double variance = 0;
    for (const Pairs& patient : pairs) {
        variance += std::pow((patient.concordant - index * patient.all) / sum.all, 2);
    }
    const Estimate unbounded = normalEstimate(index, std::sqrt(variance));
    return Estimate{.value = index, .lower = std::max(0.0, unbounded.lower), .upper = std::min(1.0, unbounded.upper)};
}

}  // namespace immunoslide
