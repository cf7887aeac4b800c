#include <format>
#include <numbers>

#include <gmock/gmock.h>

#include "core/annotation/annotation_file.h"
#include "tests/core/annotation/test_shapes.h"
#include "tests/support/test_files.h"

namespace immunoslide {
namespace {

using namespace testing;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

AnnotationFile parsed(std::string_view text, const AnnotationImport& options = {}) {
    const ScratchFolder folder;
    return readAnnotations(folder.write("a.txt", text), options);
}

std::string refusalOf(std::string_view text, const AnnotationImport& options = {}) {
    return refusal([&] { (void)parsed(text, options); });
}

AnnotationFile published(const char* name) {
    return readAnnotations(testData() / "annotations" / name);
}

double area(const AnnotationFile& file, std::string_view className) {
    double sum = 0;
    for (const Annotation& annotation : file.annotations) {
        sum += annotation.className == className ? areaOf(annotation.polygons) : 0;
    }
    return sum;
}

std::vector<std::string> remarks(const AnnotationFile& file) {
    std::vector<std::string> texts;
    std::ranges::transform(file.remarks, std::back_inserter(texts), &ImportRemark::text);
    return texts;
}

std::string asapShape(std::string_view group, const Polyline& points) {
    std::string text =
        std::format(R"(<Annotation Name="Annotation 0" Type="Polygon" PartOfGroup="{}"><Coordinates>)", group);
    for (const SlidePoint& point : points) {
        text += std::format(R"(<Coordinate X="{}" Y="{}"/>)", point.x, point.y);
    }
    return text + "</Coordinates></Annotation>";
}

std::string asap(const std::string& shapes) {
    return "<ASAP_Annotations><Annotations>" + shapes + "</Annotations></ASAP_Annotations>";
}

void expectSameShapes(const AnnotationFile& read, const std::vector<Annotation>& written) {
    ASSERT_EQ(read.annotations.size(), written.size());
    for (std::size_t index = 0; index < written.size(); ++index) {
        Annotation shape = read.annotations[index];
        const Polygons& polygons = written[index].polygons;
        EXPECT_NEAR(areaOf(shape.polygons), areaOf(polygons), 1e-9 * areaOf(polygons));
        EXPECT_NEAR(areaOf(subtract(shape.polygons, polygons)), 0, 1e-6);
        EXPECT_EQ(pathsOf(shape).size(), pathsOf(written[index]).size());
        shape.polygons = polygons;
        EXPECT_EQ(shape, written[index]);
    }
}

TEST(Exchange, EveryPublishedFileReadsAndSurvivesBothExports) {
    REQUIRE_TEST_DATA();
    const ScratchFolder folder;
    int files = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(testData() / "annotations")) {
        if (entry.is_regular_file() && entry.path().extension() != ".md") {
            SCOPED_TRACE(entry.path());
            const std::vector<Annotation> shapes = readAnnotations(entry.path()).annotations;
            EXPECT_FALSE(shapes.empty());
            EXPECT_EQ(readAnnotations(entry.path()).annotations, shapes);
            for (const char* name : {"out.geojson", "out.xml"}) {
                writeAnnotations(folder / name, shapes);
                expectSameShapes(readAnnotations(folder / name), shapes);
            }
            ++files;
        }
    }
    EXPECT_GE(files, 11);
}

TEST(Exchange, RandomShapesSurviveBothExports) {
    Random random(5);
    std::vector<Annotation> shapes;
    const std::array names{"TC-", "", "None", "_2", "Nécrose <\"1\"> & co"};
    shapes.reserve(400);
    for (std::size_t index = 0; index < 400; ++index) {
        shapes.push_back({.id = newAnnotationId(),
                          .className = names.at(index % names.size()),
                          .author = index % 2 == 0 ? "" : "rater A",
                          .note = index % 3 == 0 ? "" : " two\nlines ]]> \t'",
                          .polygons = randomArea(random, index % 2 == 0)});
    }
    shapes.push_back({.id = newAnnotationId(), .lines = {{{0, 0}, {1, 1}, {2, 0.5}}, {{5, 5}, {6, 6}}}});
    shapes.push_back({.id = newAnnotationId(), .points = {{0, 0}, {1, 1}}});
    const ScratchFolder folder;
    for (const char* name : {"a.geojson", "a.XML"}) {
        writeAnnotations(folder / name, shapes);
        const AnnotationFile read = readAnnotations(folder / name);
        expectSameShapes(read, shapes);
        EXPECT_THAT(remarks(read), ElementsAre());
        EXPECT_THAT(readFile(folder / name, 64 * megabyte), HasSubstr("Research use only"));
    }
    EXPECT_THAT(refusal([&] { writeAnnotations(folder / "a.ndpa", shapes); }), HasSubstr("must end in"));
}

TEST(Exchange, InvalidShapesAreRepairedOneByOneAndReported) {
    const AnnotationFile file =
        parsed(asap(asapShape("a", square(0, 0, 10)) + asapShape("b", {{0, 0}, {10, 10}, {10, 0}, {0, 10}}) +
                    asapShape("c", {{0, 0}, {2, 2}, {4, 4}}) + asapShape("d", {})));
    EXPECT_EQ(file.annotations.at(0).polygons.at(0).outline, square(0, 0, 10));
    EXPECT_THAT(
        remarks(file),
        ElementsAre("Shape 2, near 5, 5: its edges crossed or touched; the repair took its area from 0.0 to 50.0 px²",
                    "Shape 3, near 2, 2: it encloses no area, and was left out",
                    "Shape 4: it has no outline that can be read, and was left out"));
    EXPECT_EQ(file.remarks.at(0).annotationId, file.annotations.at(1).id);
}

TEST(Exchange, CopiesOfOneShapeGetTheirOwnIds) {
    const AnnotationFile file = parsed(asap(asapShape("a", square(0, 0, 1)) + asapShape("a", square(0, 0, 1))));
    EXPECT_NE(file.annotations.at(0).id, file.annotations.at(1).id);
}

TEST(Exchange, ARefusalNamesTheFileThePlaceAndTheCause) {
    EXPECT_THAT(refusalOf(R"([{"type": "Point"}, {"type": "Polygon", "coordinates": [[[0, "x"]]]}])"),
                HasSubstr("a.txt, feature 2: a position must be a pair of numbers"));
    EXPECT_THAT(refusalOf(R"({"type": "Polygon", "coordinates": [[[0, 1e300]]]})"), HasSubstr("on no slide"));
    EXPECT_THAT(refusalOf(R"({"type": "Polygon", "coordinates": [[[0, 1e999]]]})"), HasSubstr("too large"));
    EXPECT_THAT(refusalOf(R"({"features": [)"), HasSubstr("cut short"));
    EXPECT_THAT(refusalOf(R"({"name": "settings"})"), HasSubstr("not a GeoJSON feature"));
    EXPECT_THAT(refusalOf(asap("\n" + asapShape("a", {{NAN, 0}}))), HasSubstr("a.txt, line 2: X must be a number"));
    EXPECT_THAT(refusalOf(asap(asapShape("a", square(0, 0, 1))).substr(0, 150)), HasSubstr("cut short"));
    EXPECT_THAT(refusalOf("<svg/>"), HasSubstr("XML, but not"));
    EXPECT_THAT(refusalOf("x,y\n1,2"), HasSubstr("this is not QuPath"));
}

TEST(Exchange, DeepHugeAndExpandingFilesAreRefused) {
    EXPECT_THAT(refusalOf(std::string(1000000, '[')), HasSubstr("levels deep"));
    std::string deep = "<Annotations>";
    for (int level = 0; level < 100000; ++level) {
        deep += "<a>";
    }
    EXPECT_THAT(refusalOf(deep), HasSubstr("levels deep"));
    EXPECT_THAT(refusalOf(R"(<!DOCTYPE a [<!ENTITY x "xx"><!ENTITY y "&x;&x;">]><Annotations>&y;</Annotations>)"),
                HasSubstr("entities"));
    std::string attributes;
    Polyline scribble;
    Random random(6);
    for (int count = 0; count < 5000; ++count) {
        attributes += std::format(" a{}=''", count);
        scribble.push_back({random.uniform(), random.uniform()});
    }
    EXPECT_THAT(refusalOf("<Annotations" + attributes + "/>"), HasSubstr("256 attributes"));
    EXPECT_THAT(refusalOf(asap(asapShape("a", scribble))), HasSubstr("shape 1 crosses itself more than"));
    std::string shapes;
    for (int count = 0; count <= 500000; ++count) {
        shapes += "<Annotation/>";
    }
    EXPECT_THAT(refusalOf(asap(shapes)), HasSubstr("500000 shapes"));
    const ScratchFolder folder;
    std::filesystem::resize_file(folder.write("huge.xml", "<"), 300 * megabyte);
    EXPECT_THAT(refusal([&] { (void)readAnnotations(folder / "huge.xml"); }), HasSubstr("over the limit of 256 MB"));
}

TEST(QuPath, EveryLayoutIsRead) {
    REQUIRE_TEST_DATA();
    // The areas are sums of the shoelace formula over each file's rings.
    EXPECT_NEAR(area(published("qupath/old_array_multipolygon_hole.json"), "Invborder"), 1545939627.6, 1);
    EXPECT_NEAR(area(published("qupath/single_feature_holed.geojson"), ""), 7827735.3, 1);
    const AnnotationFile named = published("qupath/qupath05.geojson");
    EXPECT_NEAR(area(named, "I") + area(named, "UT"), 168998, 1);
    EXPECT_EQ(named.annotations.at(0).id, "6423a977-ffff-48db-affc-cd11632010f0");
    const AnnotationFile ellipses = published("qupath/ellipses_points.geojson");
    EXPECT_NEAR(area(ellipses, "Tumor"), 328610.7, 1);
    EXPECT_THAT(ellipses.annotations.at(0).points, ElementsAre(SlidePoint{11585.84, 14257.66}));
    EXPECT_THAT(remarks(published("qupath/cells_with_nuclei.geojson")), Contains(HasSubstr("nucleus (2)")));
}

TEST(QuPath, TheClassificationComesBeforeTheName) {
    const AnnotationFile file = parsed(
        "\xEF\xBB\xBF"
        R"([{"geometry": {"type": "Point", "coordinates": [1, 2]},
             "properties": {"name": "n", "classification": {"name": "a"}, "measurements": [NaN, -Infinity],
                            "childObjects": [{"type": "Point", "coordinates": [3, 4],
                                              "properties": {"classification": {"names": ["Tumor", "NaN"]}}}]}},
            {"type": "Point", "coordinates": [1, 2], "properties": {"name": "n", "classification": "b"}},
            {"type": "Point", "coordinates": [1, 2], "properties": {"name": "n", "classification": null}}])");
    std::string labels;
    for (const Annotation& annotation : file.annotations) {
        labels += annotation.className + "/" + annotation.note + ";";
    }
    EXPECT_EQ(labels, "a/n;Tumor: NaN/;b/n;n/;");
}

TEST(QuPath, TheCroppedOriginIsHandledBothWays) {
    using enum GeoJsonOrigin;
    const SlideInfo slide{.width = 9000, .height = 9000, .bounds = {1000, 2000, 5000, 5000}};
    const auto placed = [&](int y, bool fromQuPath, GeoJsonOrigin origin) {
        const std::string text =
            std::format(R"({{"type": "Point", "coordinates": [1500, {}], "{}": "PathAnnotationObject"}})", y,
                        fromQuPath ? "id" : "other");
        return parsed(text, {.slide = slide, .origin = origin}).annotations.at(0).points.at(0).y;
    };
    EXPECT_EQ(placed(100, false, Automatic), 2100);
    EXPECT_EQ(placed(6000, true, Automatic), 6000);
    EXPECT_EQ(placed(3000, true, Automatic), 5000);

    EXPECT_EQ(placed(3000, false, Automatic), 3000);
    EXPECT_EQ(placed(3000, false, ScannedArea), 5000);
    EXPECT_EQ(placed(100, true, Slide), 100);

    const ScratchFolder folder;
    const std::vector<Annotation> shapes{{.id = newAnnotationId(), .points = {{3500, 4500}}}};
    writeAnnotations(folder / "cropped.json", shapes, {.slide = slide});
    writeAnnotations(folder / "whole.json", shapes);
    EXPECT_THAT(readFile(folder / "cropped.json", megabyte), HasSubstr("[2500.0,2500.0]"));
    for (const char* name : {"cropped.json", "whole.json"}) {
        EXPECT_EQ(readAnnotations(folder / name).annotations, shapes);
        EXPECT_EQ(readAnnotations(folder / name, {.slide = slide}).annotations, shapes);
    }
}

TEST(Asap, OrderAndDecimalCommasAreHonoured) {
    const AnnotationFile file = parsed(asap(R"(<Annotation Name="stroma" Type="Polygon" PartOfGroup="None"><Coordinates>
        <Coordinate Order="0" X="0" Y="0"/><Coordinate Order="2" X="2,5" Y="4"/>
        <Coordinate Order="1" X="2,5" Y="0"/><Coordinate Order="3" X="0" Y="4"/></Coordinates></Annotation>)"));
    EXPECT_EQ(area(file, "Stroma"), 10);
}

TEST(Asap, CamelyonsExclusionsBecomeHoles) {
    const auto read = [](const char* outer, const char* inner) {
        return parsed(asap(asapShape(outer, square(0, 0, 10)) + asapShape(inner, square(2, 2, 3))));
    };
    EXPECT_EQ(area(read("_0", "_2"), "Tumor"), 91);
    EXPECT_EQ(area(read("Tumor", "Exclusion"), "Tumor"), 91);
    EXPECT_EQ(area(read("metastases", "normal"), "metastases"), 91);
    EXPECT_EQ(area(read("Tumor", "normal"), "normal"), 9);
}

TEST(ImageScope, StoredAreasAreMatched) {
    REQUIRE_TEST_DATA();
    const auto expectNear = [](double read, double stored) { EXPECT_NEAR(read / stored, 1, 0.005); };
    const AnnotationFile layers = published("imagescope/TCGA-EJ-5518.xml");
    expectNear(area(layers, "CaP"), 29046449.6 + 641099844.1);
    expectNear(area(layers, "Layer 3"), 3853031.2);
    expectNear(area(layers, "Layer 4"), 8308723.7);
    const AnnotationFile negative = published("imagescope/NP391-16_negative_rulers.xml");
    expectNear(area(negative, "Layer 1"), 172764736.0 - 109652 - 79695 - 48707);
    // Two of the negative regions reach over the outline. This is what Shapely leaves.
    EXPECT_NEAR(area(negative, "Layer 1"), 172538643, 1);
    EXPECT_EQ(negative.annotations.size(), 11);
    for (const AnnotationFile& file : {layers, negative}) {
        EXPECT_THAT(remarks(file), ::testing::Not(Contains(HasSubstr("the file states"))));
    }
}

TEST(ImageScope, NegativeRegionsCutOnlyTheirOwnLayer) {
    const auto region = [](int type, int negative, int from, int to) {
        return std::format(R"(<Region Type="{0}" NegativeROA="{1}"><Vertices><Vertex X="{2}" Y="{2}"/>
                              <Vertex X="{3}" Y="{3}"/></Vertices></Region>)",
                           type, negative, from, to);
    };
    const AnnotationFile file = parsed(std::format(
        R"(<Annotations><Annotation Name="tumor"><Regions>{}{}{}</Regions></Annotation>
           <Annotation Id="7"><Regions>{}</Regions></Annotation></Annotations>)",
        region(1, 1, 90, 110), region(1, 0, 0, 100), region(1, 1, 200, 203), region(2, 0, 0, 200)));
    EXPECT_EQ(area(file, "Tumor"), 9900);
    EXPECT_EQ(area(file, "Exclude"), 9);
    EXPECT_NEAR(area(file, "Layer 7"), std::numbers::pi * 10000, 20);
}

TEST(Ndpa, NanometresFromTheCentreBecomePixels) {
    const std::string text = R"(<annotations><ndpviewstate><title>Control</title><details>cell line</details><x>1</x>
        <annotation type="circle"><x>3100000</x><y>-1050000</y><radius>50000</radius></annotation></ndpviewstate>
        <ndpviewstate><annotation type="linearmeasure"><x1>3000000</x1><y1>-1000000</y1><x2>0</x2><y2>0</y2></annotation>
        </ndpviewstate></annotations>)";
    SlideInfo slide{.width = 2000, .height = 1000, .pixelSize = PixelSize{{0.5}, {0.25}}};
    EXPECT_THAT(refusalOf(text, {.slide = slide}), HasSubstr("use the Hamamatsu slide"));
    slide.centerOffsetMicrons = {3000, -1000};
    const AnnotationFile file = parsed(text, {.slide = slide});
    EXPECT_EQ(boundsOf(file.annotations.at(0)), (SlideRect{1100, 100, 200, 400}));
    EXPECT_EQ(file.annotations.at(0).note, "cell line");
    EXPECT_EQ(file.annotations.at(1).lines.at(0).at(0), (SlidePoint{1000, 500}));
    EXPECT_TRUE(file.inPixels);
    EXPECT_FALSE(parsed(text).inPixels);
}

}  // namespace
}  // namespace immunoslide
