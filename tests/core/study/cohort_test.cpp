#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "core/slide/image_file.h"
#include "core/study/cohort_check.h"
#include "core/study/slide_matching.h"
#include "core/study/study.h"
#include "core/table/cohort_mapping.h"
#include "core/table/table.h"
#include "tests/support/test_files.h"
#include "tests/support/test_models.h"
#include "tests/support/test_review.h"

namespace immunoslide {
namespace {

namespace fs = std::filesystem;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::refusal;
using ::testing::UnorderedElementsAre;

class Cohorts : public ::testing::Test {
protected:
    /// Each is another slide, since each has another width.
    void writeSlides(std::initializer_list<const char*> names) {
        for (const char* name : names) {
            writePng(home / "slides" / name, RgbImage::white(++width, 8));
        }
    }
    Cohort cohortOf(std::string_view text, const std::string& trial = {}, bool trialInIds = false) {
        const Table table = Table::read(folder.write("t.csv", text));
        CohortMapping mapping = suggestedMapping(table);
        mapping.trial.value = trial;
        mapping.trialInIds = trialInIds;
        return readCohort(table, mapping);
    }
    CohortImport import(std::string_view text, const std::string& trial = {}, bool trialInIds = false) {
        return study.importCohort(cohortOf(text, trial, trialInIds), Differences::Refuse);
    }
    FolderMatch match(const MatchOptions& options = {}) {
        return matchSlides(study.contents(), openSlideFolder(home / "slides"), options);
    }
    static std::vector<std::string> worded(const FolderMatch& match) {
        std::vector<std::string> lines;
        lines.reserve(match.slides.size());
        for (const SlideMatch& each : match.slides) {
            lines.push_back(
                std::format("{}: {}", each.slide.path.lexically_relative(match.folder).string(),
                            each.patient.empty() ? std::string(nameOf(each.kind)) : each.patient + " " + each.stain));
        }
        return lines;
    }
    void runSql(const char* sql) { SQLite::Database(study.file().string(), SQLite::OPEN_READWRITE).exec(sql); }

    int width = 8;
    testing::ScratchFolder folder;
    Path home = fs::canonical(folder.path());
    Study study = Study::create(home / "s.immunoslide", "rater A");
};

TEST_F(Cohorts, ASecondTableJoinsItsColumnsToTheSamePatients) {
    import("id,age,PD-L1\n007,61,<1\n7,,35\n", "A");
    const CohortImport second = import("id,sex,AGE\n7,F,70\nnew,M,\n");
    EXPECT_EQ(second.newPatients, 1);
    const StudyContents contents = Study::open(study.file(), "rater A").contents();
    EXPECT_EQ(contents.patients.at(0), (Patient{.id = "007", .trial = "A", .pdL1 = {.category = "<1"}}));
    EXPECT_EQ(contents.patients.at(1).pdL1.percent, 35);
    ASSERT_EQ(contents.covariates.size(), 2);
    EXPECT_EQ(findCovariate(contents, "age")->number(0), 61);
    EXPECT_EQ(findCovariate(contents, "age")->number(1), 70);
    EXPECT_EQ(findCovariate(contents, "sex")->text(0), "");
    EXPECT_EQ(findCovariate(contents, "sex")->text(2), "M");
}

TEST_F(Cohorts, TwoTrialsWhoseIdsCollideAreNeverMerged) {
    import("id,age\n1,61\n2,50\n", "A");
    const char* other = "id,age\n3,40\n1,72\n";
    EXPECT_THAT(refusal([&] { import(other); }),
                HasSubstr("line 3: patient 1 is in the study, and this would change age from 61 to 72"));
    EXPECT_THAT(refusal([&] { study.importCohort(cohortOf(other, "B"), Differences::Replace); }),
                HasSubstr("is in B here, but in A"));
    EXPECT_EQ(study.contents().patients.size(), 2);
    EXPECT_EQ(import(other, "B", true).newPatients, 2);
    EXPECT_EQ(study.contents().patients.back().id, "B-1");
}

TEST_F(Cohorts, RowNumbersAreNotTakenForTheSamePeople) {
    import("age,sex\n61,F\n50,M\n", "T");
    EXPECT_EQ(study.contents().patients.at(0).id, "T-t-1");
    EXPECT_THAT(refusal([&] { import("size,grade\n3,II\n", "T"); }), HasSubstr("does not say who it is"));
    EXPECT_EQ(study.contents().covariates.size(), 2);
}

TEST_F(Cohorts, AnUnnamedColumnDoesNotCostTheFirstPatient) {
    const Cohort cohort = cohortOf("id,arm,response,\nP1,A,PR,see note\nP2,B,SD,\nP3,B,PD,\n");
    EXPECT_EQ(cohort.patients.at(0).id, "P1");
}

TEST_F(Cohorts, AnUnconfirmedResponseIsNotCountedAsOne) {
    EXPECT_THAT(refusal([&] { import("id,response\n1,PR (unconfirmed)\n"); }), HasSubstr("PR (unconfirmed)"));
    EXPECT_EQ(cohortOf("id,response\n1,Partial response (PR)\n").patients.at(0).response, "PR");
}

TEST_F(Cohorts, AnotherMarkersSlideIsNotTakenForHAndE) {
    import("id,age\nP1,1\n");
    writeSlides({"P1_CD8.png"});
    EXPECT_THAT(worded(match()), ElementsAre("P1_CD8.png: P1 CD8"));
}

TEST_F(Cohorts, ReplacingAValueKeepsTheOldOneInTheAuditTrail) {
    import("id,arm\n1,A\n");
    const Cohort corrected = cohortOf("id,arm\n1,B\n");
    EXPECT_EQ(previewImport(study.contents(), corrected).differing, 1);
    study.importCohort(corrected, Differences::Replace);
    EXPECT_EQ(study.contents().patients.at(0).arm, "B");
    EXPECT_THAT(study.auditTrail().back().detail, HasSubstr("arm from A to B"));
}

TEST_F(Cohorts, FileNamesMatchWholeIdsOrNobody) {
    import("id,age\nP1,1\nP10,1\nP2,1\n2,1\nTCGA-HE-4244,1\nlonely,1\n");
    writeSlides({"P1_HE.png", "p10-PD-L1.png", "P100.png", "P1 P2.png", "99_2.png", "P2/IHC/scan.png",
                 "TCGA-HE-4244-01Z-00-DX1.2.png", ".hidden/P1.png"});
    fs::copy_file(home / "slides/P1_HE.png", home / "slides/z.png");
    folder.write("slides/broken.svs", "not a slide");
    const FolderMatch found = match({.stain = "PAS"});
    EXPECT_THAT(worded(found),
                UnorderedElementsAre("P1_HE.png: P1 H&E", "p10-PD-L1.png: P10 IHC", "P100.png: unmatched",
                                     "P1 P2.png: ambiguous", "99_2.png: unmatched", "P2/IHC/scan.png: P2 IHC",
                                     "TCGA-HE-4244-01Z-00-DX1.2.png: TCGA-HE-4244 PAS", "z.png: duplicate",
                                     "broken.svs: unreadable"));
    EXPECT_THAT(found.patientsWithoutSlide, ElementsAre("2", "lonely"));
    EXPECT_THAT(study.contents().slides, IsEmpty());
    EXPECT_EQ(study.addSlides(found), 7);
    const std::size_t entries = study.auditTrail().size();
    EXPECT_EQ(study.addSlides(match()), 0);
    EXPECT_EQ(study.auditTrail().size(), entries);
}

TEST_F(Cohorts, OneSlideUnderTwoPatientsBelongsToNeither) {
    import("id,age\nP1,1\nP2,1\n");
    writeSlides({"P1.png"});
    fs::copy_file(home / "slides/P1.png", home / "slides/P2.png");
    EXPECT_THAT(worded(match()), ElementsAre("P1.png: ambiguous", "P2.png: duplicate"));
}

TEST_F(Cohorts, ATrialsFolderMatchesIdsWithoutTheirPrefix) {
    import("id,age\n1,1\n", "A", true);
    import("id,age\n1,1\n", "B", true);
    writeSlides({"1.png", "TCGA-05-4244-01Z.png"});
    EXPECT_EQ(match().matched(), 0);
    study.addSlides(match({.trial = "B", .newPatients = true}));
    EXPECT_THAT(study.contents().slides,
                ElementsAre(Field(&StudySlide::patient, "B-1"), Field(&StudySlide::patient, "TCGA-05-4244")));
}

TEST_F(Cohorts, ATableOfSlideNamesMatchesWhicheverComesFirst) {
    const char* table =
        "filename,patient,stain\nx-DX1,a,HE\nold\\y.png,a,22C3\np1/s.png,b,HE\np2/s.png,c,HE\ngone,d,HE\n";
    writeSlides({"x-DX1.5f3a.png", "Y.png", "p1/s.png", "p2/s.png", "p3/s.png"});
    const auto assignments = [&] {
        std::vector<std::string> all;
        for (const StudySlide& slide : study.contents().slides) {
            all.push_back(slide.patient + " " + slide.stain);
        }
        return all;
    };
    const auto expected = ElementsAre("a IHC", "b H&E", "c H&E", " H&E", "a H&E");
    EXPECT_EQ(import(table).awaitedSlides, 5);
    EXPECT_THAT(match().notFound, ElementsAre(Field(&AwaitedSlide::name, "gone")));
    study.addSlides(match());
    EXPECT_THAT(assignments(), expected);
    EXPECT_EQ(study.contents().awaitedSlides.size(), 1);

    study = Study::create(home / "other.immunoslide", "rater A");
    study.addSlides(match());
    EXPECT_EQ(import(table).awaitedSlides, 1);
    EXPECT_THAT(assignments(), expected);
}

TEST_F(Cohorts, MovedSlidesRelinkByContentAndCopiesMoveNothing) {
    writeSlides({"a.png", "b.png", "c.png"});
    study.addSlides(match());
    fs::create_directories(home / "new");
    fs::rename(home / "slides/a.png", home / "new/renamed.png");
    fs::copy_file(home / "slides/b.png", home / "new/b.png");
    fs::remove(home / "slides/c.png");
    writePng(home / "new/c.png", RgbImage::white(99, 8));
    const Relinking outcome = study.relink(openSlideFolder(home / "new"));
    EXPECT_THAT(outcome.relinked, ElementsAre("a.png"));
    EXPECT_THAT(outcome.stillMissing, ElementsAre("c.png"));
    EXPECT_EQ(study.contents().slides.at(0).path, home / "new/renamed.png");
    EXPECT_EQ(study.contents().slides.at(1).path, home / "slides/b.png");
}

TEST_F(Cohorts, TheCheckFindsWhatWouldSpoilARun) {
    import("id,role\nP-007,test\np7,train\n");
    writeSlides({"P-007.png", "gone.png", "again/P-007.png"});
    study.addSlides(match());
    const StudyContents before = study.contents();
    study.setPixelSize(before.slides[0].id, MicronsPerPixel{0.5});
    study.setPixelSize(before.slides[2].id, MicronsPerPixel{0.5});
    study.registerModel(testing::writeAipcoCard(home / "model", 0.5, {before.slides[0].fingerprint}));
    fs::remove(home / "slides/gone.png");
    std::vector<std::string_view> concerns;
    for (const Finding& finding : checkCohort(study.contents())) {
        concerns.push_back(nameOf(finding.concern));
    }
    EXPECT_THAT(concerns, ElementsAre("does_not_open", "no_pixel_size", "duplicate", "duplicate", "seen_in_training",
                                      "no_patient", "no_slide"));
}

TEST_F(Cohorts, APlanHasTheChosenPatientsSlidesOfTheModelsStain) {
    import("id,role,arm\na,test,IO\nb,train,IO\nc,test,chemo\n");
    writeSlides({"a.png", "a_IHC.png", "b.png", "c.png", "nobody.png"});
    study.addSlides(match());
    const StudyModel model = study.registerModel(testing::writeAipcoCard(home / "model", 0.5));
    const StudyContents contents = study.contents();
    const ScoringPlan plan = planScoring(contents, model, {.arm = "IO", .role = Role::Test});
    ASSERT_EQ(plan.needing.size(), 1);
    EXPECT_EQ(plan.needing[0]->name, "a.png");
    EXPECT_EQ(plan.otherStain, 1);
    EXPECT_EQ(slidesNeeding(contents, model).size(), 4);
}

TEST_F(Cohorts, EditsByHandAreWholeOrNotAtAll) {
    import("id,arm\na,IO\nb,IO\n");
    writeSlides({"x.png"});
    study.addSlides(match());
    study.editSlides({study.contents().slides[0].id}, {.patient = " c ", .stain = "pd-l1"});
    EXPECT_EQ(study.contents().slides[0].stain, "IHC");
    EXPECT_THAT(refusal([&] { study.setCohort({"a", "nobody"}, {.role = "test"}); }), HasSubstr("no patient nobody"));
    study.setCohort({"b", "c"}, {.arm = "", .role = "Cut-off"});
    EXPECT_THAT(study.contents().patients,
                ElementsAre(Patient{.id = "a", .arm = "IO"}, Patient{.id = "b", .role = Role::Cutoff},
                            Patient{.id = "c", .role = Role::Cutoff}));
}

TEST_F(Cohorts, RemovingNeverDestroysAnnotationsOrReads) {
    import("id,note\na,secret-word\nb,\n");
    writeSlides({"a.png", "b.png", "c.png"});
    study.addSlides(match());
    runSql(
        "INSERT INTO rater VALUES ('r', 'r');"
        "INSERT INTO shape (slide, adjudication, author, id, history, class, note, geometry) "
        "VALUES (2, 0, 'r', 's', 'h', 'Tumor', '', x'00');"
        "INSERT INTO read (patient, rater, glass, blinded, tps) VALUES ('b', 'r', 1, 0, 5);"
        "INSERT INTO read (slide, rater, glass, blinded, tps) VALUES (3, 'r', 0, 0, 5)");
    EXPECT_THAT(refusal([&] { study.removeSlides({1, 2}); }), HasSubstr("b.png cannot be removed: it has annotations"));
    EXPECT_THAT(refusal([&] { study.removeSlides({3}); }), HasSubstr("submitted reads"));
    EXPECT_THAT(refusal([&] { study.removePatients({"a", "b"}); }), HasSubstr("submitted reads"));
    EXPECT_EQ(study.contents().slides.at(0).patient, "a");

    study.removePatients({"a"});
    EXPECT_EQ(study.contents().slides.at(0).patient, "");
    EXPECT_THAT(study.contents().covariates, IsEmpty());
    EXPECT_EQ(readFile(study.file(), megabyte).find("secret-word"), std::string::npos);
    study.removeSlides({1});
    EXPECT_EQ(study.contents().slides.size(), 2);
    EXPECT_TRUE(fs::exists(home / "slides/a.png"));
    EXPECT_THAT(study.auditTrail(), Contains(Field(&AuditEntry::action, "remove slide")));
}

TEST(BlindedCohort, ARaterMayRelinkButLearnsNoName) {
    testing::ReviewStudy review(2);
    review.startRound();
    Study rater = review.as("rater A");
    fs::create_directories(review.folder / "moved");
    fs::rename(review.slide(1), review.folder / "moved/secret.png");
    fs::remove(review.slide(2));
    const SlideFolder moved = openSlideFolder(review.folder / "moved");
    const Relinking outcome = rater.relink(moved);
    EXPECT_THAT(outcome.relinked, ElementsAre(HasSubstr("Case")));
    EXPECT_THAT(outcome.stillMissing, ElementsAre(HasSubstr("Case")));
    EXPECT_EQ(review.study.contents().slides.at(0).name, "secret.png");
    EXPECT_THROW(static_cast<void>(checkCohort(rater.contents())), InputError);
    EXPECT_THROW(static_cast<void>(matchSlides(rater.contents(), moved, {})), InputError);
    EXPECT_THROW(rater.editSlides({1}, {.patient = "x"}), InputError);
    EXPECT_THROW(rater.removePatients({"secret-1"}), InputError);
    EXPECT_THAT(refusal([&] { review.study.removeSlides({1}); }), HasSubstr("blinded round"));
}

}  // namespace
}  // namespace immunoslide
