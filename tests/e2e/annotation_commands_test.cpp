#include "core/annotation/annotation_file.h"
#include "core/annotation/editing.h"
#include "tests/e2e/cli.h"

namespace immunoslide::testing {
namespace {

using ::testing::HasSubstr;

TEST(AnnotationCommands, ConsensusComparesFilesOfDifferentFormats) {
    const ScratchFolder scratch;
    const auto draw = [&](const char* name, const char* className, double left, double width) {
        writeAnnotations(scratch / name, std::vector<Annotation>{{.className = className,
                                                                  .polygons = rectangleShape({left, 0, width, 10})}});
        return (scratch / name).string();
    };
    const std::string out = scratch / "out.xml";
    std::vector<std::string> command{"annotations",
                                     "consensus",
                                     "-o",
                                     out,
                                     draw("a.json", "TC+", 0, 10),
                                     draw("b.xml", "tc+", 4, 10),
                                     draw("c.json", "TC-", 0, 5)};
    const Json unanimous = cli(command);
    EXPECT_EQ(unanimous["shapes"], 0);
    EXPECT_EQ(unanimous["areas"]["discarded"], 140);
    EXPECT_EQ(unanimous["conflicts"][0]["rect"], Json({0, 0, 5, 10}));
    EXPECT_EQ(unanimous["by_class"][0]["pairs"][0]["dice"], 0.6);
    command.insert(command.end(), {"--majority", "--adjudication", draw("d.json", "TC-", 0, 2)});
    EXPECT_THAT(runCli(command).out, HasSubstr("majority"));
    EXPECT_EQ(cli({"annotations", "info", out})["classes"], Json({{"TC+", 60}, {"TC-", 20}}));
    EXPECT_THAT(cli({"annotations", "convert", out, out}, 1)["error"], HasSubstr("would replace an input"));
}

TEST(AnnotationCommands, NdpaHasNoPixelsWithoutItsSlide) {
    REQUIRE_TEST_DATA();
    const ScratchFolder scratch;
    const std::string file = testData() / "annotations/handwritten/annotations_mixed.ndpa";
    const Json info = cli({"annotations", "info", file});
    EXPECT_EQ(info["shapes"], 3);
    EXPECT_TRUE(info["classes"]["Tumor"].is_null());
    EXPECT_DOUBLE_EQ(info["classes_mm2"]["Tumor"].get<double>(), 0.02);
    EXPECT_NEAR(cli({"annotations", "info", file, "--mpp", "0.5"})["classes"]["Tumor"].get<double>(), 80000, 1e-6);
    EXPECT_THAT(cli({"annotations", "convert", file, scratch / "a.json"}, 1)["error"], HasSubstr("--slide"));
}

}  // namespace
}  // namespace immunoslide::testing
