#include "core/nn/torch/two_teams.h"

#include <atomic>
#include <stdexcept>
#include <vector>

#include <gtest/gtest.h>

namespace immunoslide::testing {
namespace {

TEST(TwoTeams, ASharedLoopTakesEachIndexOnceAndHandsOnItsError) {
    const TwoTeams teams(c10::kCPU);
    std::vector<std::atomic<int>> visits(50);
    constexpr int loops = 2000;
    const auto longer = [&] {
        for (int loop = 0; loop < loops; ++loop) {
            TwoTeams::share(std::ssize(visits), [&](std::int64_t index) { ++visits[static_cast<std::size_t>(index)]; });
        }
        TwoTeams::share(3, [](std::int64_t) { throw std::range_error("failed"); });
    };
    const TwoTeams::Split split(teams);
    EXPECT_THROW(teams.run([] {}, longer), std::range_error);
    EXPECT_THROW(teams.run(longer, [] {}), std::range_error);
    for (const std::atomic<int>& count : visits) {
        EXPECT_EQ(count, 2 * loops);
    }
}

}  // namespace
}  // namespace immunoslide::testing
