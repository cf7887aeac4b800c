#include "core/study/study.h"

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "core/model/model_card.h"
#include "core/slide/image_file.h"
#include "tests/support/test_files.h"
#include "tests/support/test_models.h"

namespace immunoslide {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::refusal;

class StudyFile : public ::testing::Test {
protected:
    /// Slides of different widths have different fingerprints.
    Path writeSlide(const Path& name, int width) {
        writePng(home / name, RgbImage::white(width, 8));
        return home / name;
    }
    SlideId add(const Path& slide) { return study.addSlide(slide, Slide(slide).info()); }
    CohortImport importTable(std::string_view text) { return study.importCohort(folder.write("home/c.csv", text)); }

    Path writeModel() { return testing::writeAipcoCard(home / "model", 0.4, {"ab"}); }
    Path writeResult(const Result& result) {
        Layer layer = Layer::empty(LayerKind::Tumor, {.cellWidth = 4, .cellHeight = 4, .columns = 2, .rows = 1});
        layer.values = {0, 1};
        fs::create_directories(folder / result.id);
        writeResultFiles(folder / result.id, {.result = result, .layers = {layer}});
        return folder / result.id;
    }
    static Result resultOn(const Path& slide) {
        return {.id = "r1",
                .created = "2027-01-01T10:00:00Z",
                .status = Status::Ok,
                .slide = slide,
                .fingerprint = Slide(slide).info().fingerprint,
                .mpp = MicronsPerPixel{0.5}};
    }
    static std::string openRefusal(const Path& path) {
        const std::string before = readFile(path, megabyte);
        std::string message = refusal([&] { static_cast<void>(Study::open(path, "ana")); });
        EXPECT_EQ(readFile(path, megabyte), before);
        return message;
    }
    Path copyOfFormat1() {
        fs::copy_file(format1, home / "old.immunoslide");
        return home / "old.immunoslide";
    }
    static std::string schemaOf(const Path& path) {
        return SQLite::Database(path.string())
            .execAndGet("SELECT group_concat(sql) || (SELECT * FROM pragma_user_version) FROM sqlite_schema");
    }

    const Path format1 = Path(IMMUNOSLIDE_SOURCE_DIR) / "tests/core/study/format_1.immunoslide";
    testing::ScratchFolder folder;
    Path home = fs::canonical(folder.path()) / "home";
    Path file = home / "Prüfung.immunoslide";
    Study study = Study::create(file, "ana");
};

TEST_F(StudyFile, CreatingNeverReplacesAFile) {
    add(writeSlide("a.png", 8));
    EXPECT_THAT(refusal([&] { static_cast<void>(Study::create(file, "ana")); }), HasSubstr("already exists"));
    EXPECT_THAT(refusal([&] { study.backup(file); }), HasSubstr("already exists"));
    EXPECT_EQ(Study::open(file, "ana").contents().slides.size(), 1);
    EXPECT_EQ(std::distance(fs::directory_iterator(home), {}), 2);
}

TEST_F(StudyFile, WhatThisVersionCannotReadIsRefusedUntouched) {
    SQLite::Database((folder / "other.db").string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
        .exec("CREATE TABLE study (x); PRAGMA user_version = 1");
    EXPECT_THAT(openRefusal(folder / "other.db"), HasSubstr("not an ImmunoSlide study"));
    EXPECT_THAT(openRefusal(folder.write("notes.immunoslide", "notes")), HasSubstr("not an ImmunoSlide study"));
    EXPECT_THAT(openRefusal(folder.write("cut.immunoslide", readFile(file, megabyte).substr(0, 5000))),
                HasSubstr("damaged"));
    SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 4");
    EXPECT_THAT(openRefusal(file), HasSubstr("newer version"));
}

TEST_F(StudyFile, AStudyThatANewerVersionUpgradesWhileItIsOpenIsLeftAlone) {
    SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 99");
    const std::string before = readFile(file, megabyte);
    EXPECT_THAT(refusal([&] { add(writeSlide("a.png", 8)); }), HasSubstr("newer version"));
    EXPECT_EQ(readFile(file, megabyte), before);
}

TEST_F(StudyFile, OneThatIsMovedOrReplacedWhileOpenSaysSo) {
    fs::rename(file, home / "moved");
    EXPECT_THAT(refusal([&] { add(writeSlide("a.png", 8)); }), HasSubstr("was moved"));
    fs::copy_file(home / "moved", file);
    EXPECT_THAT(refusal([&] { add(home / "a.png"); }), HasSubstr("was replaced"));
}

TEST_F(StudyFile, TheJournalOfAnEarlierStudyNeverMeetsANewFileOfItsName) {
    const Path journal = folder.write("home/b.immunoslide-journal", "left by a crash");
    EXPECT_THAT(refusal([&] { study.backup(home / "b.immunoslide"); }), HasSubstr("left from an earlier study"));
    EXPECT_FALSE(fs::exists(home / "b.immunoslide"));
    EXPECT_EQ(readFile(journal, megabyte), "left by a crash");
}

TEST_F(StudyFile, AMovedSlideIsRelinkedAndKeepsItsPixelSize) {
    const SlideId id = add(writeSlide("a.png", 8));
    study.setPixelSize(id, MicronsPerPixel{0.25});
    fs::rename(home / "a.png", home / "b.png");
    EXPECT_THAT(study.check(), ElementsAre(HasSubstr("a.png: there is no such file")));
    EXPECT_EQ(add(home / "b.png"), id);
    const StudySlide slide = study.contents().slides.at(0);
    EXPECT_EQ(slide.path, home / "b.png");
    EXPECT_EQ(slide.mpp, MicronsPerPixel{0.25});
    EXPECT_THAT(study.check(), IsEmpty());
    EXPECT_THROW(study.setPixelSize(id, MicronsPerPixel{0}), InputError);
}

TEST_F(StudyFile, EverythingIsFoundAgainAfterTheFolderMoves) {
    study.registerModel(writeModel());
    EXPECT_EQ(study.ingest(writeResult(resultOn(writeSlide("slides/a.png", 8)))), Ingestion::Stored);
    const Path moved = home.parent_path() / "moved";
    fs::rename(home, moved);

    const Study reopened = Study::open(moved / file.filename(), "ana");
    const StudyContents contents = reopened.contents();
    EXPECT_EQ(contents.title, "Prüfung");
    EXPECT_EQ(contents.results.at(0).result.slide, moved / "slides/a.png");
    EXPECT_FALSE(isStale(contents.results.at(0).result, contents.slides.at(0)));
    EXPECT_EQ(contents.models.at(0).folder, moved / "model");
    EXPECT_EQ(contents.models.at(0).cutoff, 0.4);
    EXPECT_THAT(contents.models.at(0).trainingSlides, ElementsAre("ab"));
    EXPECT_THAT(reopened.layers("r1").at(0).values, ElementsAre(0, 1));
    EXPECT_EQ(readFile(reopened.file(), megabyte).find(home.string()), std::string::npos);
}

TEST_F(StudyFile, DoingTheSameTwiceChangesNothing) {
    const Path result = writeResult(resultOn(writeSlide("a.png", 8)));
    const char* table = "patient,slide,role,os_months,os_event,mpp\nO'Neil; 007,a.png,test,3.5,1,0.5\n";
    EXPECT_EQ(importTable(table).newSlides, 1);
    study.registerModel(writeModel());
    study.ingest(result);
    const std::size_t entries = study.auditTrail().size();

    EXPECT_EQ(importTable(table).newPatients, 0);
    study.registerModel(home / "model/");
    EXPECT_EQ(study.ingest(result), Ingestion::AlreadyStored);
    EXPECT_EQ(study.auditTrail().size(), entries);
    EXPECT_EQ(study.contents().slides.at(0).patient, "O'Neil; 007");
}

TEST_F(StudyFile, ALaterTableUpdatesWhatItStatesAndKeepsTheRest) {
    writeSlide("a.png", 8);
    importTable("patient,slide,role,os_months,os_event\n007,a.png,test,3.5,0\n");
    importTable("patient,slide,os_months,os_event\n007,a.png,9,1\n");
    const Patient patient = study.contents().patients.at(0);
    EXPECT_EQ(patient.id, "007");
    EXPECT_EQ(patient.role, Role::Test);
    EXPECT_EQ(patient.os, (FollowUp{.months = 9, .event = true}));
}

TEST_F(StudyFile, AnImportIsAllOrNothing) {
    writeSlide("a.png", 8);
    writeSlide("copy.png", 8);
    writeSlide("b.png", 9);
    importTable("patient,slide\np,a.png\n");
    EXPECT_THAT(refusal([&] { importTable("patient,slide\nq,b.png\nr,gone.png\n"); }), HasSubstr("patient r"));
    EXPECT_THAT(refusal([&] { importTable("patient,slide\np,a.png\nq,copy.png\n"); }), HasSubstr("the same slide"));
    EXPECT_THAT(refusal([&] { importTable("patient,slide\nq,b.png\nr,copy.png\n"); }),
                HasSubstr("under patient p in the study"));
    const StudyContents contents = study.contents();
    EXPECT_EQ(contents.patients.size(), 1);
    ASSERT_EQ(contents.slides.size(), 1);
    EXPECT_EQ(contents.slides[0].path, home / "a.png");
}

TEST_F(StudyFile, AFailureWithNoFingerprintIsMatchedByPathOrSkipped) {
    const SlideId id = add(writeSlide("a.png", 8));
    EXPECT_EQ(study.ingest(writeResult({.id = "known", .slide = home / "a.png"})), Ingestion::Stored);
    EXPECT_EQ(study.ingest(writeResult({.id = "unknown", .slide = home / "b.png"})), Ingestion::Skipped);
    EXPECT_EQ(study.contents().results.at(0).slide, id);
}

TEST_F(StudyFile, TheAuditTrailNamesWhoChangedWhat) {
    Study::open(file, "ben").setPixelSize(add(writeSlide("a.png", 8)), MicronsPerPixel{0.5});
    const std::vector<AuditEntry> trail = study.auditTrail();
    ASSERT_EQ(trail.size(), 3);
    EXPECT_EQ(trail[1].actor + ": " + trail[1].action, "ana: add slide");
    EXPECT_EQ(trail[2].actor + ": " + trail[2].action, "ben: set pixel size");
}

TEST_F(StudyFile, ABackupWorksFromWhereItLies) {
    study.registerModel(writeModel());
    study.ingest(writeResult(resultOn(writeSlide("a.png", 8))));
    study.backup(folder / "backups/monday/copy.immunoslide");
    const Study copy = Study::open(folder / "backups/monday/copy.immunoslide", "ana");
    EXPECT_EQ(copy.contents().results.at(0).result.slide, home / "a.png");
    EXPECT_THAT(copy.check(), IsEmpty());
}

TEST_F(StudyFile, TheCheckFindsADamagedLayer) {
    study.ingest(writeResult(resultOn(writeSlide("a.png", 8))));
    SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("INSERT INTO layer VALUES ('r1', 1, x'00')");
    EXPECT_THAT(study.check(), ElementsAre(HasSubstr("result r1")));
}

TEST_F(StudyFile, AFormat1StudyStillOpens) {
    const Study old = Study::open(copyOfFormat1(), "ana");
    const StudyContents contents = old.contents();
    EXPECT_EQ(contents.patients.at(0).id, "007");
    EXPECT_EQ(contents.patients.at(0).os, (FollowUp{.months = 3.5, .event = true}));
    EXPECT_EQ(contents.slides.at(0).patient, "007");
    EXPECT_EQ(resultsOf(contents, contents.models.at(0)).at(contents.slides.at(0).id)->score, 0.75);
    EXPECT_THAT(old.layers("r1").at(0).values, ElementsAre(0, 1));
}

TEST_F(StudyFile, AnUpgradeKeepsTheOldFileAndGivesTheSchemaOfANewStudy) {
    const Path old = copyOfFormat1();
    folder.write("home/old.format-1-backup.immunoslide", "someone else's");
    EXPECT_EQ(Study::open(old, "ana").auditTrail().back().action, "upgrade");
    EXPECT_EQ(schemaOf(old), schemaOf(file));
    EXPECT_EQ(readFile(home / "old.format-1-backup.immunoslide", megabyte), "someone else's");
    EXPECT_EQ(schemaOf(home / "old.format-1-backup-2.immunoslide"), schemaOf(format1));
    static_cast<void>(Study::open(old, "ana"));
    EXPECT_FALSE(fs::exists(home / "old.format-1-backup-3.immunoslide"));
}

TEST_F(StudyFile, AFailedUpgradeLeavesFormat1) {
    const Path old = copyOfFormat1();
    SQLite::Database(old.string(), SQLite::OPEN_READWRITE).exec("CREATE TABLE covariate (x)");
    EXPECT_THAT(openRefusal(old), HasSubstr("covariate already exists"));
}

TEST_F(StudyFile, AReadOnlyFormat1StudyOpensWholeAndUntouched) {
    const Path old = copyOfFormat1();
    fs::permissions(old, fs::perms::owner_read);
    Study opened = Study::open(old, "ana");
    const StudyContents contents = opened.contents();
    EXPECT_TRUE(contents.readOnly);
    EXPECT_EQ(contents.patients.at(0).id, "007");
    EXPECT_EQ(contents.slides.at(0).path.parent_path().string().rfind(home.string(), 0), 0);
    EXPECT_THAT(opened.layers("r1").at(0).values, ElementsAre(0, 1));
    EXPECT_THAT(refusal([&] { opened.setPixelSize(contents.slides[0].id, MicronsPerPixel{9}); }),
                HasSubstr("read-only"));
    opened.backup(home / "writable.immunoslide");
    EXPECT_EQ(Study::open(home / "writable.immunoslide", "ana").contents().results.size(), 1);
    EXPECT_EQ(readFile(old, megabyte), readFile(format1, megabyte));
    EXPECT_FALSE(fs::exists(home / "old.format-1-backup.immunoslide"));
}

TEST_F(StudyFile, ASnapshotNoticesAnotherProgramsChange) {
    writeSlide("a.png", 8);
    importTable("patient,slide,arm\np,a.png,A\n");
    const std::int64_t revision = study.contents().patientRevision;
    add(writeSlide("b.png", 9));
    EXPECT_EQ(study.contents().patientRevision, revision);
    Study::open(file, "ben").importCohort(folder.write("home/d.csv", "patient,slide,arm\np,a.png,B\n"));
    EXPECT_EQ(study.contents().patients.at(0).arm, "B");
}

}  // namespace
}  // namespace immunoslide
