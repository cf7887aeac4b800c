#include <gmock/gmock.h>

#include "core/annotation/annotation_file.h"
#include "core/table/table.h"
#include "tests/e2e/cli.h"
#include "tests/support/test_review.h"

namespace immunoslide {
namespace {

using testing::cli;
using ::testing::HasSubstr;
using ::testing::Not;
using testing::square;

class ReviewCommands : public ::testing::Test, public testing::ReviewStudy {};

TEST_F(ReviewCommands, ARoundIsReadBlindedHereAndInAPackage) {
    cli({"round", "start", file, "--raters", "rater A,rater B", "--seed", "7", "--as", "coordinator"});
    const std::string package = folder / "b.immunoslide";
    cli({"package", "export", file, "--reader", "rater B", "-o", package, "--as", "coordinator"});
    EXPECT_EQ(cli({"reads", "submit", package, "case 1", "--tps", "77"})["rater"], "rater B");
    EXPECT_EQ(cli({"package", "merge", file, package, "--as", "coordinator"})["packages"][0]["reads_added"], 1);
    cli({"reads", "submit", file, "Case 1", "--not-evaluable", "no tumour", "--as", "rater A"});
    cli({"reads", "submit", file, "secret-file-2", "--tps", "5", "--as", "rater A"}, 1);

    for (const auto& [group, command] : {std::pair{"reads", "list"},
                                         {"round", "cases"},
                                         {"round", "list"},
                                         {"study", "results"},
                                         {"study", "report"},
                                         {"study", "check"}}) {
        const testing::CliRun run = testing::runCli({group, command, file, "--json", "--as", "Rater A"});
        for (const char* leak : {"secret-file", "secret-1", "secret-arm", "rater B"}) {
            EXPECT_THAT(run.out + run.errors, Not(HasSubstr(leak))) << group << ' ' << command;
        }
    }
    cli({"round", "unblind", file, "--reason", "finished", "--as", "coordinator"});
    const Json reads = cli({"reads", "list", file, "--as", "rater A"})["reads"];
    ASSERT_EQ(reads.size(), 2);
    EXPECT_EQ(reads[0]["tps"], 77);
    EXPECT_EQ(reads[0]["patient"], reads[1]["patient"]);
    EXPECT_EQ(reads[1]["blinded"], true);
}

TEST_F(ReviewCommands, OnlyAgreedRegionsGoToTraining) {
    writeAnnotations(folder / "a.geojson", std::vector{square(newAnnotationId(), 0)});
    EXPECT_EQ(cli({"shapes", "import", file, "secret-file-1", folder / "a.geojson", "--rater", "rater A"})["added"], 1);
    study.annotations().import(2, "rater A", {square("", 0)}, "test");
    study.annotations().import(3, "rater A", {square("", 0)}, "test");
    study.annotations().import(1, "rater B", {square("", 1)}, "test");
    study.annotations().import(2, "rater B", {square("", 2)}, "test");

    const Json output = cli({"shapes", "training-set", file, "-o", folder / "set", "--validation", "secret-2"});
    EXPECT_EQ(output["left_out"][0]["name"], "secret-file-3.png");
    const Table table = Table::read(folder / "set/slides.csv", {"patient", "slide", "role", "annotations"});
    ASSERT_EQ(table.rowCount(), 2);
    EXPECT_EQ(table.text(0, "role") + ' ' + table.text(1, "role"), "train validation");
    EXPECT_TRUE(std::filesystem::equivalent(table.file(0, "slide"), slide(1)));
    EXPECT_DOUBLE_EQ(areaOf(readAnnotations(table.file(0, "annotations")).annotations.at(0).polygons), 12);
    const Annotation mark{.id = newAnnotationId(), .points = {{1, 1}}};
    study.annotations().import(2, "rater C", {mark}, "test");
    EXPECT_EQ(cli({"shapes", "export", file, slide(2), "--agreed", "-o", folder / "agreed.xml"})["shapes"], 1);
    EXPECT_DOUBLE_EQ(areaOf(readAnnotations(folder / "agreed.xml").annotations.at(0).polygons), 8);
}

}  // namespace
}  // namespace immunoslide
