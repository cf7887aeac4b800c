#include "tests/e2e/cli.h"
#include "tests/support/svg_text.h"

namespace immunoslide {
namespace {

using ::testing::AllOf;
using testing::cli;
using ::testing::HasSubstr;
using testing::runCli;
using ::testing::StartsWith;

class Plots : public ::testing::Test {
protected:
    void SetUp() override {
        for (const char* name : {"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"}) {
            saved_.emplace_back(name, qgetenv(name));
            qunsetenv(name);
        }
    }
    void TearDown() override {
        for (const auto& [name, value] : saved_) {
            qputenv(name, value);
        }
    }

    testing::ScratchFolder folder;

private:
    std::vector<std::pair<const char*, QByteArray>> saved_;
};

TEST_F(Plots, OaksCurvesAreDrawnWithoutADisplay) {
    REQUIRE_TEST_DATA();
    const Json output = cli({"survival", testing::testData() / "cohorts/immunotherapy/OAK_Clinical_Data.csv", "--time",
                             "OS", "--censored", "OS.CNSR=1", "--group", "TRT01P", "--plot", folder / "os.svg",
                             "--plot", "forest=" + (folder / "cox.pdf").string()});
    EXPECT_EQ(output["plots"].size(), 2);
    EXPECT_THAT(
        testing::svgText(folder / "os.svg"),
        AllOf(HasSubstr("|Docetaxel|425|298|9.6 ("), HasSubstr("|MPDL3280A|425|271|13.8 ("), HasSubstr("|0.73 (")));
    EXPECT_THAT(readFile(folder / "cox.pdf", megabyte), AllOf(StartsWith("%PDF"), HasSubstr("/FontFile")));
}

TEST_F(Plots, NothingIsWrittenUnlessEveryPlotCanBe) {
    const std::string table = folder.write("reads.svg", "A,B\n10,20\n50,40\n0,5\n");
    const auto agreement = [&](const std::string& plot) {
        return runCli({"agreement", table, "--raters", "A,B", "--plot", folder / "first.svg", "--plot", plot});
    };
    EXPECT_THAT(agreement(table).errors, HasSubstr("one of the inputs"));
    EXPECT_THAT(agreement(folder / "first.svg").errors, HasSubstr("two outputs"));
    EXPECT_THAT(agreement(folder / "plot.jpg").errors, HasSubstr("must end in"));
    EXPECT_EQ(agreement("curves=x.svg").status, 2);
    EXPECT_FALSE(std::filesystem::exists(folder / "first.svg"));

    EXPECT_EQ(agreement("bland-altman=" + (folder / "second.png").string()).status, 0);
    EXPECT_THAT(testing::svgText(folder / "first.svg"), AllOf(HasSubstr("B against A"), HasSubstr("MAE 8.3")));
}

TEST_F(Plots, AStudyOfTheFirstFormatGivesAReport) {
    const Path study = folder / "old.immunoslide";
    std::filesystem::copy_file(Path(IMMUNOSLIDE_SOURCE_DIR) / "tests/core/study/format_1.immunoslide", study);
    Json output = cli({"study", "report", study, "-o", folder / "report.pdf"});
    EXPECT_GE(output["pages"], 1);
    EXPECT_THAT(readFile(folder / "report.pdf", megabyte), StartsWith("%PDF"));
    output.erase("pages");
    output.erase("file");
    EXPECT_EQ(output, cli({"study", "report", study}));
}

}  // namespace
}  // namespace immunoslide
