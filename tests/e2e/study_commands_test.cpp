#include <gmock/gmock.h>

#include "core/annotation/annotation_file.h"
#include "core/table/table.h"
#include "tests/e2e/cli.h"
#include "tests/support/test_images.h"
#include "tests/support/test_review.h"

namespace immunoslide::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class StudyCommands : public ::testing::Test {
protected:
    /// Runs `study COMMAND STUDY ...`.
    [[nodiscard]] Json run(std::vector<std::string> arguments, int status = 0) const {
        arguments.insert(arguments.begin() + 1, file);
        arguments.insert(arguments.begin(), "study");
        return cli(arguments, status);
    }
    [[nodiscard]] std::string refused(std::vector<std::string> arguments) const {
        return run(std::move(arguments), 1).at("error");
    }
    /// Its slide `two` has a control, and "rater B" is blinded. The slides' files are not there.
    void useScoredStudy() const {
        std::filesystem::copy_file(Path(IMMUNOSLIDE_SOURCE_DIR) / "tests/core/study/format_2.immunoslide", file);
    }

    ScratchFolder folder;
    Path file = folder / "trial.immunoslide";
};

TEST_F(StudyCommands, ASlideIsCorrectedSignedAndReported) {
    useScoredStudy();
    EXPECT_EQ(run({"tps", "two"})["fragments"].size(), 2);
    EXPECT_THAT(refused({"sign", "two", "--as", "rater A"}), HasSubstr("needs review"));
    EXPECT_THAT(refused({"correct", "two", "--control", "3"}), HasSubstr("no fragment 3"));
    EXPECT_THAT(refused({"correct", "two", "--control", "1", "--patient", "1"}), HasSubstr("two roles"));
    const Json corrected = run({"correct", "two", "--control", "2", "--assay", "22c3"});
    EXPECT_EQ(corrected["stage"], "corrected");
    EXPECT_EQ(corrected["category"], "1% to <50%");
    EXPECT_EQ(run({"sign", "two", "--as", "rater A"})["signer"], "rater A");
    const Json reset = run({"correct", "two", "--reset"});
    EXPECT_EQ(reset["tps_percent"], corrected["tps_percent"]);
    EXPECT_EQ(reset["raw"]["status"], "needs_review");

    EXPECT_EQ(run({"case-report", "two", "-o", folder / "two.pdf"})["stage"], "signed");
    EXPECT_THAT(readFile(folder / "two.pdf", megabyte), HasSubstr("/Count 1\n"));
    (void)run({"export", "-o", folder / "patients.csv"});
    const Table table = Table::read(folder / "patients.csv");
    EXPECT_EQ(table.number(1, "tps"), corrected["tps_percent"].get<double>());
    EXPECT_EQ(table.text(0, "tps_signed_slides") + table.text(1, "tps_signed_slides"), "01");
}

TEST_F(StudyCommands, ABlindedRaterGetsNoScore) {
    useScoredStudy();
    for (std::vector<std::string> command :
         std::vector<std::vector<std::string>>{{"tps"},
                                               {"tps", "Case 1"},
                                               {"correct", "Case 1", "--reset"},
                                               {"sign", "Case 1"},
                                               {"case-report", "Case 1", "-o", folder / "r.pdf"},
                                               {"score", "--count-cells"}}) {
        command.insert(command.end(), {"--as", "rater B"});
        EXPECT_THAT(refused(command), AllOf(HasSubstr("blinded"), Not(HasSubstr("two.jpg"))));
    }
}

TEST_F(StudyCommands, ShapesInTheStudySteerItsScoring) {
    const Path slide = writeBoxes(folder / "a.png", 600, 300, {{20, 20, 560, 260, eosin}});
    (void)run({"create"});
    (void)run({"import", folder.write("c.csv", "patient,slide,mpp\np,a.png,1\n")});
    const double tissue = run({"score"})["slides"][0]["tissue_mm2"];
    EXPECT_GT(tissue, 0.1);
    const Polygon all{.outline = {{0, 0}, {600, 0}, {600, 300}, {0, 300}}};
    writeAnnotations(folder / "a.geojson", std::vector<Annotation>{{.className = "Exclude", .polygons = {all}}});
    cli({"shapes", "import", file, slide, folder / "a.geojson"});
    EXPECT_EQ(run({"results"})["results"][0]["stale"], true);
    const Json steered = run({"score"})["slides"].at(0);
    EXPECT_NE(steered["regions_sha256"], "");
    EXPECT_EQ(steered["status"], "not_evaluable");
    EXPECT_EQ(run({"score"})["finished_earlier"], 1);

    (void)run({"assign", slide, "--stain", "IHC"});
    EXPECT_THAT(refused({"score", "--count-cells"}), HasSubstr("inside Tumor outlines"));
}

TEST_F(StudyCommands, ACohortIsImportedMatchedArrangedAndRelinked) {
    (void)run({"create"});
    const Path table = folder.write("t.csv", "id;months;dead\nP1;3,5;yes\nP10;20;no\nP2;7;yes\nTotal;30,5;2\n");
    std::vector<std::string> import{"import",    table,    "--os-time",  "months",
                                    "--os-unit", "months", "--os-event", "dead=yes"};
    EXPECT_EQ(run(import)["os"]["events"], 2);
    EXPECT_EQ(run(import)["new_patients"], 0);

    for (int width = 8; const char* name : {"P1_HE.png", "P10 PD-L1.png", "stray.png"}) {
        writePng(folder / "slides" / name, RgbImage::white(++width, 8));
    }
    EXPECT_EQ(run({"add-folder", folder / "slides", "--preview"})["patients_without_slide"], Json::array({"P2"}));
    EXPECT_EQ(run({"slides"})["slides"].size(), 0);
    EXPECT_EQ(run({"add-folder", folder / "slides"})["matched"], 2);
    EXPECT_EQ(run({"assign", "P10 PD-L1.png", "--mpp", "0.5"})["stain"], "IHC");
    EXPECT_EQ(run({"assign", "stray.png", "--patient", "P2"})["patient"], "P2");
    (void)run({"set", "P1", "P2", "--arm", "Drug"});
    EXPECT_EQ(run({"survival", "--arm", "Drug"})["all"]["n"], 2);
    EXPECT_THAT(refused({"set", "P3", "--arm", "Drug"}), HasSubstr("P3"));

    std::filesystem::rename(folder / "slides", folder / "moved");
    EXPECT_EQ(run({"check"}, 1)["problems"].size(), 3);
    EXPECT_EQ(run({"relink", folder / "moved"})["relinked"].size(), 3);
    EXPECT_THAT(refused({"remove", "--slide", "stray.png"}), HasSubstr("--yes"));
    (void)run({"remove", "--slide", "stray.png", "--yes"});
    (void)run({"backup", "-o", folder / "copy.immunoslide"});
    EXPECT_EQ(cli({"study", "slides", folder / "copy.immunoslide"})["slides"].size(), 2);
    EXPECT_EQ(run({"check"})["ok"], true);
}

}  // namespace
}  // namespace immunoslide::testing
