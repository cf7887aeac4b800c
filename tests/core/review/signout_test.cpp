#include <SQLiteCpp/SQLiteCpp.h>
#include <gmock/gmock.h>

#include "core/annotation/annotation_file.h"
#include "core/patches/scoring_outlines.h"
#include "core/study/outline_store.h"
#include "core/study/score_store.h"
#include "core/table/table.h"
#include "tests/support/test_review.h"
#include "tests/support/tps_maps.h"

namespace immunoslide::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class SignOut : public ::testing::Test, public ReviewStudy {
protected:
    SignOut() : ReviewStudy(2) { study.setPixelSize(1, MicronsPerPixel{0.5}); }

    SlideInput nextInput(Study& by) const { return by.outlines().inputsFor({1}, Method::Tps, folder.path()).at(0); }
    static ScoringOutlines outlinesIn(const SlideInput& input) {
        return ScoringOutlines::of(input, {}, Slide(input.path).info());
    }
    /// Stores what a job with that input would, and returns its id.
    std::string finish(const SlideInput& input, MappedResult mapped = scoredStrip(patientAndControl())) {
        Result& result = mapped.result;
        result.id = std::format("run-{}", ++runs);
        result.slide = input.path;
        result.fingerprint = Slide(input.path).info().fingerprint;
        result.regionsHash = outlinesIn(input).hash;
        std::filesystem::create_directories(folder / result.id);
        writeResultFiles(folder / result.id, mapped);
        study.ingest(folder / result.id);
        return result.id;
    }
    std::string run() { return finish(nextInput(study)); }
    /// "signed TPS 25%".
    static std::string shown(const Study& of, SlideId slide = 1) {
        const StudyContents contents = of.contents();
        const SlideScores scores = tpsScores(contents).at(slide);
        return scores.stale ? "stale" : std::format("{} {}", nameOf(scores.stage()), headline(scores.counting()));
    }
    void draw(const std::string& rater, const Annotation& shape, ShapeLayer layer = ShapeLayer::Own) const {
        as(rater).annotations().apply({.slide = 1, .layer = layer, .put = {shape}});
    }
    [[nodiscard]] Path copyOfFixture(int format) const {
        const std::string name = std::format("format_{}.immunoslide", format);
        std::filesystem::copy_file(Path(IMMUNOSLIDE_SOURCE_DIR) / "tests/core/study" / name, folder / name);
        return folder / name;
    }

    int runs = 0;
};

TEST_F(SignOut, RawCorrectedAndSignedScoresAreKeptApart) {
    const std::string id = run();
    EXPECT_EQ(shown(study), "raw Needs review");
    EXPECT_THAT(refusal([&] { study.scores().sign(id, {}); }), HasSubstr("needs review before it can be signed"));
    study.scores().correct(id, controlMarked());
    EXPECT_EQ(shown(as("rater A")), "corrected TPS 25%");
    study.scores().correct(id, {});
    EXPECT_EQ(shown(study), "raw Needs review");
    as("rater A").scores().sign(id, controlMarked());

    Corrections more = controlMarked();
    more.edits = {{.area = columnsOf(10, 30)}};
    study.scores().correct(id, more);
    const StudyContents contents = study.contents();
    const SlideScores scores = tpsScores(contents).at(1);
    EXPECT_EQ(scores.raw->status, Status::NeedsReview);
    EXPECT_EQ(scores.corrected->result.tps, Percent{50});
    EXPECT_EQ(scores.signedScore->rater, "rater A");
    EXPECT_EQ(scores.counting().tps, Percent{25});
    const AuditEntry entry = study.auditTrail().rbegin()[1];
    EXPECT_EQ(entry.actor + ": " + entry.action, "rater A: sign score");
    EXPECT_THAT(entry.detail, HasSubstr("TPS 25% (raw: Needs review); corrections: 1 fragment marked control"));
}

TEST_F(SignOut, NothingButAnAmendmentWithAReasonReplacesASignedScore) {
    const std::string first = run();
    study.scores().sign(first, controlMarked());
    const std::size_t entries = study.auditTrail().size();
    study.scores().sign(first, controlMarked());
    study.scores().correct(first, controlMarked());
    EXPECT_EQ(study.auditTrail().size(), entries);

    draw("coordinator", square(newAnnotationId(), 0, "Tumor"));
    const std::string second = finish(nextInput(study), scoredStrip({{0, 20, RegionClass::TumorNegative}}));
    EXPECT_EQ(shown(study), "signed TPS 25%");
    EXPECT_THAT(refusal([&] { study.scores().sign(second, {.note = " "}); }), HasSubstr("give a note"));
    study.scores().sign(second, {.note = "Macrophages'; -- only"});
    EXPECT_EQ(shown(study), "signed TPS 0%");
    EXPECT_THAT(study.contents().correctedScores,
                ElementsAre(Field(&CorrectedScore::resultId, first), Field(&CorrectedScore::resultId, second)));

    SQLite::Database database(file.string(), SQLite::OPEN_READWRITE);
    EXPECT_THROW(database.exec("UPDATE score SET rater = 'x'"), SQLite::Exception);
    EXPECT_THROW(database.exec("DELETE FROM score"), SQLite::Exception);
}

TEST_F(SignOut, ASlideIsRemovedWithItsCorrectionsButNeverWithASignature) {
    study.scores().correct(run(), controlMarked());
    study.setPixelSize(2, MicronsPerPixel{0.5});
    study.scores().sign(finish({.path = slide(2)}), controlMarked());
    EXPECT_THAT(refusal([&] { study.removeSlides({1, 2}); }), HasSubstr("it has a signed score"));
    study.removeSlides({1});
    EXPECT_EQ(study.contents().correctedScores.size(), 1);
    EXPECT_THAT(study.check(), IsEmpty());
}

TEST_F(SignOut, AStaleOrFailedResultCannotBeSigned) {
    const std::string id = run();
    study.setPixelSize(1, MicronsPerPixel{0.25});
    EXPECT_THAT(refusal([&] { study.scores().sign(id, controlMarked()); }), HasSubstr("pixel size has changed"));
    study.setPixelSize(1, MicronsPerPixel{0.5});
    draw("rater A", square(newAnnotationId(), 0, "Exclude"));
    EXPECT_THAT(refusal([&] { study.scores().sign(id, controlMarked()); }), HasSubstr("outlines have changed"));
    const std::string failed = finish(nextInput(study), {.result = {.method = Method::Tps}});
    EXPECT_THAT(refusal([&] { study.scores().correct(failed, controlMarked()); }), HasSubstr("the analysis failed"));
}

TEST_F(SignOut, ABlindedRaterLearnsNothingOfScoresOrOthersOutlines) {
    const std::string id = run();
    study.scores().sign(id, controlMarked());
    startRound();
    Study blinded = as("rater A");
    EXPECT_THAT(blinded.contents().correctedScores, IsEmpty());
    for (const std::function<void()>& attempt : std::vector<std::function<void()>>{
             [&] { blinded.scores().correct(id, {}); }, [&] { blinded.scores().sign(id, {}); },
             [&] { (void)blinded.outlines().of(1); }, [&] { nextInput(blinded); },
             [&] { (void)blinded.outlines().outlinedSlides(Method::Tps); },
             [&] { (void)blinded.outlines().writeTrainingTable({{.slide = 1}}, folder.path()); }}) {
        EXPECT_THAT(refusal(attempt), HasSubstr("is blinded"));
    }
}

TEST_F(SignOut, AResultIsStaleExactlyWhileItsOutlinesDiffer) {
    study.scores().correct(run(), controlMarked());
    draw("coordinator", square(newAnnotationId(), 0, "TC+"));
    EXPECT_EQ(shown(study), "corrected TPS 25%");
    Annotation tumor = square(newAnnotationId(), 0, "tumour");
    draw("coordinator", tumor);
    EXPECT_EQ(shown(study), "stale");
    study.annotations().apply({.slide = 1, .removed = {tumor.id}});
    EXPECT_EQ(shown(study), "corrected TPS 25%");

    draw("coordinator", tumor);
    run();
    tumor.note = "A note moves nothing";
    draw("coordinator", tumor);
    draw("rater A", square(newAnnotationId(), 9, "Tumor"));
    EXPECT_EQ(shown(as("rater A")), "raw Needs review");
    draw("coordinator", movedBy(tumor, 1, 0));
    EXPECT_EQ(shown(study), "stale");
}

TEST_F(SignOut, OutlinesChangedWhileAJobRunsMakeItsResultStale) {
    for (const double x : {0, 9}) {
        const SlideInput input = nextInput(study);
        draw("coordinator", square(newAnnotationId(), x, "Tumor"));
        finish(input);
        EXPECT_EQ(shown(study), "stale");
    }
}

TEST_F(SignOut, AJobGetsTheActorsTumorOrElseTheAgreedAndEveryonesControl) {
    EXPECT_EQ(nextInput(study).regions, Path());
    draw("rater A", square(newAnnotationId(), 0, "Tumor"));
    draw("rater B", square(newAnnotationId(), 1, "Tumor"));
    draw("rater B", square(newAnnotationId(), 20, "Control"));
    EXPECT_TRUE(study.outlines().of(1).hasTumor);
    const ScoringOutlines agreed = outlinesIn(nextInput(study));
    EXPECT_THAT(agreed.tumor.partBounds(), ElementsAre(SlideRect{1, 0, 3, 4}));
    EXPECT_THAT(agreed.excluded.partBounds(), ElementsAre(SlideRect{20, 0, 4, 4}));
    Study own = as("rater A");
    EXPECT_THAT(outlinesIn(nextInput(own)).tumor.partBounds(), ElementsAre(SlideRect{0, 0, 4, 4}));
    EXPECT_THAT(outlinesIn(nextInput(own)).excluded.partBounds(), ElementsAre(SlideRect{20, 0, 4, 4}));

    draw("coordinator", square(newAnnotationId(), 30, "Exclude"));
    draw("rater C", square(newAnnotationId(), 2, "TC+"), ShapeLayer::Adjudication);
    EXPECT_THAT(outlinesIn(nextInput(study)).tumor.partBounds(), ElementsAre(SlideRect{1, 0, 3, 4}));
    draw("rater C", square(newAnnotationId(), 20, "Tumor"), ShapeLayer::Adjudication);
    const ScoringOutlines decided = outlinesIn(nextInput(study));
    EXPECT_EQ(decided.tumor.partBounds().size(), 2);
    EXPECT_THAT(decided.excluded.partBounds(), ElementsAre(SlideRect{30, 0, 4, 4}));
}

TEST_F(SignOut, OutlinesWithNothingInCommonAdmitNothing) {
    draw("rater A", square(newAnnotationId(), 0, "Tumor"));
    draw("rater B", square(newAnnotationId(), 9, "Tumor"));
    const ScoringOutlines outlines = outlinesIn(nextInput(study));
    for (const double x : {2, 7, 11}) {
        EXPECT_FALSE(outlines.admits({x, 2}));
    }
}

TEST_F(SignOut, OfARoundsReadersOnlyAControlSteersTheModel) {
    run();
    startRound();
    draw("rater A", square(newAnnotationId(), 0, "Tumor"));
    draw("rater B", square(newAnnotationId(), 0, "Exclude"));
    EXPECT_EQ(shown(study), "raw Needs review");
    EXPECT_FALSE(study.outlines().of(1).hasTumor);
    EXPECT_EQ(nextInput(study).regions, Path());
    draw("rater B", square(newAnnotationId(), 9, "Control"));
    EXPECT_EQ(shown(study), "stale");
}

TEST_F(SignOut, ATrainingTableHasARowForEachRaterWhoDrewItsClasses) {
    draw("rater A", square(newAnnotationId(), 0, "TC+"));
    draw("rater B", square(newAnnotationId(), 1, "tc+"));
    draw("rater C", square(newAnnotationId(), 1, "Tumor"));
    EXPECT_THAT(study.outlines().outlinedSlides(Method::Tps),
                ElementsAre(AllOf(Field(&OutlinedSlide::raters, ElementsAre("rater A", "rater B")),
                                  Field(&OutlinedSlide::classes, ElementsAre("TC+")))));
    const Table table = Table::read(study.outlines().writeTrainingTable(
        {{.slide = 1}, {.slide = 2, .role = TrainingRole::Unlabelled}}, folder / "set"));
    ASSERT_EQ(table.rowCount(), 3);
    EXPECT_EQ(table.text(1, "rater") + ' ' + table.text(1, "mpp") + ' ' + table.text(2, "role"),
              "rater B 0.5 unlabelled");
    EXPECT_EQ(boundsOf(readAnnotations(table.file(1, "annotations")).annotations.at(0)), (SlideRect{1, 0, 4, 4}));
    EXPECT_THAT(refusal([&] { (void)study.outlines().writeTrainingTable({{.slide = 2}}, folder / "set"); }),
                HasSubstr("no outlined area"));
}

TEST_F(SignOut, ACellCountIsAModelThatIsPinnedOnlyIfItScoredMore) {
    const MappedResult counted = scoredStrip(patientAndControl(), TpsMethod::CellCount);
    finish(nextInput(study), counted);
    study.backup(folder / "copy.immunoslide");
    const Study copy = Study::open(folder / "copy.immunoslide", "coordinator");
    EXPECT_THAT(copy.contents().models, ElementsAre(Field(&StudyModel::folder, Path())));
    StudyContents contents = copy.contents();
    contents.models.insert(contents.models.begin(), {.identity = {.hash = "abc"}, .task = Method::Tps, .folder = "m"});
    EXPECT_EQ(newestModel(contents, Method::Tps), &contents.models[1]);
    contents.results.push_back({.slide = 1, .result = scoredStrip(patientAndControl()).result});
    EXPECT_EQ(newestModel(contents, Method::Tps), contents.models.data());
    EXPECT_EQ(planScoring(copy.contents(), cellCountModel(counted.result.assay.value())).finished, 1);
    EXPECT_THAT(copy.check(), IsEmpty());
}

TEST_F(SignOut, AFormat2StudyOpensWholeAndItsResultsCanBeSigned) {
    const Path old = copyOfFixture(2);
    Study opened = Study::open(old, "coordinator");
    EXPECT_TRUE(std::filesystem::exists(folder / "format_2.format-2-backup.immunoslide"));
    const StudyContents contents = opened.contents();
    EXPECT_EQ(contents.patients.at(1).os, (FollowUp{.months = 20, .event = false}));
    EXPECT_EQ(contents.covariates.at(0).text(1), "70");
    EXPECT_EQ(contents.reads.size(), 2);
    EXPECT_EQ(opened.annotations().of(1).byAuthor.at("rater A").size(), 2);
    EXPECT_TRUE(Study::open(old, "rater B").contents().blinded);
    // Slide 1 had a Tumor outline before its run, which did not use it.
    EXPECT_EQ(shown(opened), "raw TPS 58%");
    EXPECT_EQ(shown(opened, 2), "raw Needs review");

    const Result& raw = contents.results.at(0).result;
    EXPECT_NEAR(TpsScorer(raw, opened.layers(raw.id)).score().result.tps.value().value, raw.tps.value().value, 0.01);
    opened.scores().sign(contents.results.at(1).result.id,
                         {.marks = {{.at = {9700, 1300}, .role = PieceRole::Control}}});
    EXPECT_EQ(shown(opened, 2), "signed TPS 14%");
    opened.annotations().apply({.slide = 1, .put = {square(newAnnotationId(), 0, "Exclude")}});
    EXPECT_EQ(shown(opened), "stale");
}

TEST_F(SignOut, AReadOnlyFormat2StudyStillGivesItsOutlinesToAJob) {
    const Path old = copyOfFixture(2);
    std::filesystem::permissions(old, std::filesystem::perms::owner_read);
    Study opened = Study::open(old, "coordinator");
    EXPECT_EQ(shown(opened), "raw TPS 58%");
    EXPECT_FALSE(ScoringOutlines::read(nextInput(opened).regions).tumor.empty());
}

TEST_F(SignOut, AFormat3StudyKeepsItsCorrectionsAndSignatures) {
    const Study opened = Study::open(copyOfFixture(3), "coordinator");
    EXPECT_EQ(shown(opened, 2), "signed TPS 14%");
    const StudyContents contents = opened.contents();
    EXPECT_EQ(tpsScores(contents).at(1).stage(), ScoreStage::Corrected);
    ASSERT_EQ(contents.correctedScores.size(), 3);
    for (const CorrectedScore& score : contents.correctedScores) {
        const TpsScorer scorer(*findResult(contents, score.resultId), opened.layers(score.resultId));
        EXPECT_EQ(scorer.score(correctionsFromJsonText(score.corrections)).result.tps, score.result.tps);
    }
}

}  // namespace
}  // namespace immunoslide::testing
