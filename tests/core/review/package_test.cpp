#include <algorithm>
#include <chrono>
#include <set>
#include <thread>

#include <gmock/gmock.h>

#include "core/base/random.h"
#include "core/study/slide_folder.h"
#include "tests/support/test_review.h"

namespace immunoslide {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using testing::refusal;
using testing::square;

class Package : public ::testing::Test, public testing::ReviewStudy {
protected:
    Path exportTo(const std::string& name, bool copySlides = false) {
        const Path path = folder / "post" / (name + ".immunoslide");
        study.review().exportPackage({.round = round, .reader = "rater a", .file = path, .copySlides = copySlides});
        return path;
    }
    Path copyOf(const Path& package, const std::string& name) {
        fs::copy_file(package, folder / name);
        return folder / name;
    }
    /// On the first case, in a package or the study.
    static void edit(const Path& file, const std::vector<Annotation>& put,
                     const std::vector<std::string>& removed = {}) {
        const Study reader = Study::open(file, "rater A");
        reader.annotations().apply({.slide = reader.contents().slides[0].id, .put = put, .removed = removed});
    }
    /// The left edges of rater A's squares on the first case.
    [[nodiscard]] std::multiset<double> edges() const {
        std::multiset<double> found;
        SlideAnnotations drawn = study.annotations().of(firstCase);
        for (const Annotation& shape : drawn.byAuthor["rater A"]) {
            found.insert(shape.polygons[0].outline[0].x);
        }
        return found;
    }
    PackageMerge merge(const Path& package) { return study.review().mergePackage(package); }
    void expectNoChangeFrom(const Path& package) {
        const std::string before = readFile(file, 8 * megabyte);
        EXPECT_FALSE(merge(package).changedAnything());
        EXPECT_TRUE(readFile(file, 8 * megabyte) == before);
    }

    RoundId round = startRound();
    SlideId firstCase = study.contents().rounds[0].cases[0].slide;
};

TEST_F(Package, ItsBytesHoldNothingThatTheReaderMayNotSee) {
    study.annotations().import(firstCase, "rater A", {square("own", 1)}, "secret.geojson");
    Annotation other = square("secret-shape", 2);
    other.note = "secret note";
    as("rater B").annotations().apply({.slide = firstCase, .put = {other}});
    as("rater B").review().submit(firstCase, {.notEvaluable = "secret reason"});
    study.annotations().apply({.slide = firstCase, .layer = ShapeLayer::Adjudication, .put = {other}});
    study.review().importGlassScores(
        {.file = folder.write("g.csv", "patient,rater,tps\nsecret-1,rater A,NE: secret\n")});
    as("rater A").review().submit(firstCase, {.notEvaluable = "own reason"});
    for (const bool copySlides : {false, true}) {
        const std::string bytes = readFile(exportTo(copySlides ? "with" : "without", copySlides), megabyte);
        EXPECT_NE(bytes.find("own reason"), std::string::npos);
        for (const char* leak : {"secret", "rater B", "rater b", "coordinator", "trial.immunoslide"}) {
            EXPECT_EQ(bytes.find(leak), std::string::npos) << leak;
        }
    }
}

TEST_F(Package, OpensBlindedAsItsReaderWhoeverIsLoggedInAndWhereverItLies) {
    exportTo("a", true);
    fs::rename(folder / "post", folder / "elsewhere");
    Study package = Study::open(folder / "elsewhere/a.immunoslide", "coordinator");
    const StudyContents contents = package.contents();
    EXPECT_TRUE(contents.blinded && contents.readersPackage);
    EXPECT_EQ(contents.rater, "rater A");
    ASSERT_EQ(contents.slides.size(), ids.size());
    for (std::size_t index = 0; index < ids.size(); ++index) {
        EXPECT_EQ(contents.slides[index].path.filename(), std::format("Case {}.png", index + 1));
        EXPECT_EQ(Slide(contents.slides[index].path).info().fingerprint,
                  as("rater A").contents().slides[index].fingerprint);
    }
    package.annotations().apply({.slide = 1, .put = {square("a", 0)}});
    EXPECT_TRUE(package.annotations().of(1).byAuthor.contains("rater A"));
    EXPECT_THAT(refusal([&] { package.review().unblind(1, "curious"); }), HasSubstr("cannot be unblinded"));
}

TEST_F(Package, WithoutCopiesTheReaderRelinksAndLearnsNoFileName) {
    Study package = Study::open(exportTo("a"), "login");
    const Relinking outcome = package.relink(openSlideFolder(folder / "secret-folder"));
    EXPECT_THAT(outcome.relinked, ElementsAre("Case 1", "Case 2", "Case 3", "Case 4", "Case 5", "Case 6"));
    const StudySlide first = package.contents().slides.at(0);
    EXPECT_EQ(first.name, "Case 1");
    EXPECT_TRUE(fs::equivalent(first.path, slide(static_cast<int>(firstCase))));
}

TEST_F(Package, AFailedExportLeavesNothingAndNeverReplacesAFile) {
    exportTo("a");
    EXPECT_THAT(refusal([&] { exportTo("a"); }), HasSubstr("already exists"));
    fs::remove(slide(3));
    EXPECT_THAT(refusal([&] { exportTo("b", true); }), AllOf(HasSubstr("cannot be copied"), Not(HasSubstr("secret"))));
    EXPECT_EQ(std::distance(fs::directory_iterator(folder / "post"), {}), 1);
}

TEST_F(Package, LaterWorkArrivesAndAnOlderPackageNeverRevertsIt) {
    const Path package = exportTo("a");
    edit(package, {square("moved", 1), square("erased", 2)});
    Study::open(package, "login").review().submit(1, {.tps = 40});
    Study::open(package, "login").annotations().addClass("Mucin");
    const Path older = copyOf(package, "older");
    const PackageMerge first = merge(package);
    EXPECT_EQ(std::tuple(first.readsAdded, first.shapesAdded, first.classesAdded), std::tuple(1, 2, 1));
    EXPECT_THAT(study.contents().reads,
                ElementsAre(AllOf(Field(&Read::slide, firstCase), Field(&Read::rater, "rater A"),
                                  Field(&Read::round, round), Field(&Read::blinded, true))));
    expectNoChangeFrom(package);

    edit(package, {square("moved", 3), square("new", 4)}, {"erased"});
    const std::string sent = readFile(package, megabyte);
    const PackageMerge second = merge(package);
    EXPECT_EQ(std::tuple(second.shapesAdded, second.shapesChanged, second.shapesRemoved), std::tuple(1, 1, 1));
    EXPECT_THAT(second.conflicts, IsEmpty());
    expectNoChangeFrom(older);
    EXPECT_THAT(edges(), ElementsAre(3, 4));
    EXPECT_TRUE(readFile(package, megabyte) == sent);
}

TEST_F(Package, WhatBothSidesChangedIsKeptAndReported) {
    edit(file, {square("both", 1), square("gone here", 2), square("gone there", 3), square("alike", 4)});
    const Path package = exportTo("a");
    edit(file, {square("both", 11), square("gone there", 13), square("alike", 14)}, {"gone here"});
    edit(package, {square("both", 21), square("gone here", 22), square("alike", 14)}, {"gone there"});
    EXPECT_THAT(merge(package).conflicts,
                ElementsAre(HasSubstr("both versions kept"), HasSubstr("brought back"), HasSubstr("and kept")));
    EXPECT_THAT(edges(), ElementsAre(11, 13, 14, 21, 22));
    expectNoChangeFrom(package);

    edit(package, {square("both", 31)});
    EXPECT_THAT(merge(package).conflicts, IsEmpty());
    EXPECT_THAT(edges(), ElementsAre(11, 13, 14, 22, 31));
}

TEST_F(Package, CopiesEditedApartLoseNoWorkInAnyOrderOfMerging) {
    Random random(5);
    edit(file, {square("s", 0)});
    std::vector<Path> copies{exportTo("a")};
    std::vector<Path> snapshots;
    std::vector<double> latest{0};
    for (int step = 1; step <= 30; ++step) {
        std::size_t which = random.below(copies.size());
        if (random.chance(0.2)) {
            copies.push_back(copyOf(copies[which], std::format("fork {}", step)));
            latest.push_back(0);
            edit(copies[which], {square("s", latest[which] = 100 + step)});
            which = copies.size() - 1;
        }
        edit(copies[which], {square("s", latest[which] = step)});
        snapshots.push_back(copyOf(copies[which], std::format("snapshot {}", step)));
    }
    snapshots.insert(snapshots.end(), copies.begin(), copies.end());
    random.shuffle(snapshots);
    std::ranges::for_each(snapshots, [&](const Path& package) { merge(package); });
    EXPECT_GT(latest.size(), 2);
    EXPECT_THAT(edges(), ::testing::UnorderedElementsAreArray(latest));
    std::ranges::for_each(snapshots, [&](const Path& package) { expectNoChangeFrom(package); });
}

TEST_F(Package, ADifferingLockedReadIsReportedAndStays) {
    const Path package = exportTo("a");
    as("rater A").review().submit(firstCase, {.tps = 10});
    Study::open(package, "login").review().submit(1, {.tps = 60});
    EXPECT_THAT(merge(package).conflicts, ElementsAre(AllOf(HasSubstr("60%"), HasSubstr("10% is locked"))));
    EXPECT_THAT(as("rater B").review().mergePackage(package).conflicts,
                ElementsAre(AllOf(Not(HasSubstr("%")), Not(HasSubstr("secret")))));
    EXPECT_THAT(study.contents().reads, ElementsAre(Field(&Read::score, VisualScore{.tps = 10})));
}

TEST_F(Package, AReadMadeAfterUnblindingIsNotBlinded) {
    const Study package = Study::open(exportTo("a"), "login");
    package.review().submit(1, {.tps = 10});
    std::this_thread::sleep_for(std::chrono::milliseconds(3));
    study.review().unblind(round, "interim look");
    std::this_thread::sleep_for(std::chrono::milliseconds(3));
    package.review().submit(2, {.tps = 20});
    merge(package.file());
    EXPECT_THAT(study.contents().reads, ElementsAre(Field(&Read::blinded, true), Field(&Read::blinded, false)));
    EXPECT_THAT(refusal([&] { exportTo("b"); }), HasSubstr("has been unblinded"));
}

TEST_F(Package, OnlyAPackageOfThisStudyIsMerged) {
    testing::ReviewStudy twin;
    twin.startRound();
    const Path package = exportTo("a");
    EXPECT_THAT(refusal([&] { twin.study.review().mergePackage(package); }), HasSubstr("another study"));
    EXPECT_THAT(refusal([&] { merge(twin.file); }), HasSubstr("not a reader's package"));
    EXPECT_THAT(refusal([&] { merge(slide(1)); }), HasSubstr("not an ImmunoSlide study"));
    EXPECT_THAT(refusal([&] { Study::open(package, "login").review().mergePackage(package); }), HasSubstr("itself"));
    const Path released = Path(IMMUNOSLIDE_SOURCE_DIR) / "tests/core/study/format_1.immunoslide";
    const Path old = copyOf(released, "old.immunoslide");
    EXPECT_THAT(refusal([&] { merge(old); }), HasSubstr("not a reader's package"));
    EXPECT_TRUE(readFile(old, megabyte) == readFile(released, megabyte));
}

}  // namespace
}  // namespace immunoslide
