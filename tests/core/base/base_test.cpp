#include <gmock/gmock.h>

#include "core/base/parallel.h"
#include "core/base/progress.h"
#include "core/base/random.h"
#include "tests/support/test_files.h"

namespace immunoslide::testing {
namespace {

using ::testing::HasSubstr;

TEST(Files, AMissingEmptyOrOversizedFileIsNamed) {
    const ScratchFolder scratch;
    EXPECT_THAT(refusal([&] { (void)readFile(scratch / "absent", 9); }), HasSubstr("absent: there is no such file"));
    EXPECT_THAT(refusal([&] { (void)readFile(scratch.write("void", ""), 9); }), HasSubstr("void: the file is empty"));
    EXPECT_THAT(refusal([&] { (void)readFile(scratch.write("big", "abc"), 2); }), HasSubstr("over the limit"));
    EXPECT_EQ(readFile(scratch.write("Größe/ü", "abc"), 3), "abc");
}

TEST(Files, AnAbandonedFolderLeavesTheOldOneAlone) {
    const ScratchFolder scratch;
    scratch.write("result/a", "old");
    writeFile(StagedFolder(scratch / "result").path() / "a", "new");
    EXPECT_EQ(readFile(scratch / "result/a", 9), "old");
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(scratch.path())), 1);

    StagedFolder staged(scratch / "result/");
    writeFile(staged.path() / "a", "new");
    staged.commit();
    EXPECT_EQ(readFile(scratch / "result/a", 9), "new");
}

TEST(Files, AFolderThatCannotTakeItsPlacePutsTheOldOneBack) {
    const ScratchFolder scratch;
    scratch.write("result/a", "old");
    StagedFolder staged(scratch / "result");
    std::filesystem::remove(staged.path());
    EXPECT_THAT(refusal([&] { staged.commit(); }), HasSubstr("result: cannot be written"));
    EXPECT_EQ(readFile(scratch / "result/a", 9), "old");
}

TEST(ParallelFor, VisitsEachIndexOnceAndRethrows) {
    std::vector<int> visits(500);
    parallelFor(visits.size(), 4, [&](std::size_t index) { ++visits[index]; });
    EXPECT_EQ(std::ranges::count(visits, 1), 500);
    EXPECT_THROW(parallelFor(500, 4, [](std::size_t) { throw Cancelled(); }), Cancelled);
}

TEST(Progress, PartsNest) {
    double seen = 0;
    Progress([&](std::string_view, double fraction) { seen = fraction; }).part(0.5, 1).item(1, 2).report("", 0.5);
    EXPECT_DOUBLE_EQ(seen, 0.875);
}

TEST(Random, FollowsItsSeedAndStream) {
    EXPECT_EQ(Random(7, 1).next(), Random(7, 1).next());
    EXPECT_NE(Random(7, 1).next(), Random(7, 2).next());
    EXPECT_NE(Random(7, 1).next(), Random(8, 1).next());
}

}  // namespace
}  // namespace immunoslide::testing
