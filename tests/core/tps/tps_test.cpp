#include <gmock/gmock.h>

#include "core/annotation/annotation_file.h"
#include "core/patches/labelled_cells.h"
#include "core/tps/region_mapper.h"
#include "tests/support/test_files.h"
#include "tests/support/test_images.h"

namespace immunoslide::testing {
namespace {

using ::testing::HasSubstr;
using enum RegionClass;

Annotation band(const std::string& name, double left, double right) {
    return {.className = name, .polygons = {{.outline = {{left, 0}, {right, 0}, {right, 200}, {left, 200}}}}};
}

class Annotated : public ::testing::Test {
protected:
    Annotated() {
        writeBoxes(scratch / "a.png", 600, 200, {{0, 0, 600, 200, eosin}});
        writeAnnotations(scratch / "one.geojson",
                         std::vector{band("TC+", 0, 200), band("Stroma", 400, 600), band("Vessel", 0, 9)});
        writeAnnotations(scratch / "two.geojson", std::vector{band("tc+", 100, 300), band("TC-", 400, 600)});
    }
    [[nodiscard]] AnnotatedSlides read(const std::string& rows) const {
        return readAnnotatedSlides(scratch.write("t.csv", "patient,slide,role,annotations,rater\n" + rows),
                                   MicronsPerPixel{0.49}, {0.49}, {{"TC+"}, {"TC-"}, {"Stroma"}});
    }

    ScratchFolder scratch;
};

TEST_F(Annotated, OnlyCellsWhollyInAgreedAreaAreLabelled) {
    const AnnotatedSlides slides = read("p,a.png,train,one.geojson,A\np,a.png,Train,two.geojson,B\n");
    EXPECT_THAT(slides.ignoredClasses, ::testing::ElementsAre("Vessel"));
    const LabelledCells cells(slides.training, architectureNamed("vgg"), {0.49});
    // On the 20 px grid, 32 px cells start at 100 to 160 across and 0 to 160 down.
    EXPECT_EQ(cells.count(0), 4 * 9);
    EXPECT_EQ(cells.count(1) + cells.count(2), 0);
    Random random(1);
    const CellBatch batch = cells.draw(5, 4, random);
    EXPECT_EQ(batch.images.at(4).width, 224);
    EXPECT_THAT(std::set(batch.labels.begin(), batch.labels.end()), ::testing::ElementsAre(unlabelledCell, 0));
}

TEST_F(Annotated, ValidationNeverOverlapsTraining) {
    EXPECT_THAT(refusal([&] { (void)read("p,a.png,train,one.geojson,\np,a.png,validation,one.geojson,\n"); }),
                HasSubstr("line 3: patient \"p\" is in both"));
    EXPECT_THAT(refusal([&] { (void)read("p,a.png,train,one.geojson,\nq,a.png,validation,one.geojson,\n"); }),
                HasSubstr("also listed under patient \"p\""));
}

TEST_F(Annotated, RatersMustBeNamedToBeCompared) {
    EXPECT_THAT(refusal([&] { (void)read("p,a.png,train,one.geojson,\np,a.png,train,two.geojson,\n"); }),
                HasSubstr("each needs its \"rater\""));
}

TEST_F(Annotated, AnOutlineOfUnknownMeaningIsNeverPassedOver) {
    writeAnnotations(scratch / "r.geojson", std::vector{band("Tumor", 0, 200), band("Positive control", 400, 600)});
    EXPECT_THAT(refusal([&] { (void)ScoringOutlines::read(scratch / "r.geojson"); }),
                HasSubstr("feature 2: the class \"Positive control\""));
}

TEST_F(Annotated, RegionsComeInAnyFormatAndFromCroppedExports) {
    const SlideInfo slide{.width = 900, .height = 900, .bounds = {100, 0, 800, 900}};
    for (const char* name : {"r.geojson", "r.xml"}) {
        writeAnnotations(scratch / name, std::vector{band("Control", 400, 600)}, {.slide = slide});
        EXPECT_THAT(ScoringOutlines::read(scratch / name, slide).excluded.partBounds(),
                    ::testing::ElementsAre(SlideRect{400, 0, 200, 200}));
    }
    const Path unread = scratch.write("r.ndpa", R"(<annotations><ndpviewstate><title>control</title>
        <annotation type="new"/></ndpviewstate></annotations>)");
    EXPECT_THAT(refusal([&] { (void)ScoringOutlines::read(unread); }), HasSubstr("this Control has no outline"));
}

TEST_F(Annotated, RegionsThatSayNothingAboutScoringAreRefused) {
    EXPECT_THAT(refusal([&] { (void)ScoringOutlines::read(scratch / "two.geojson"); }),
                HasSubstr("Tumor, Control or Exclude"));
}

}  // namespace
}  // namespace immunoslide::testing
