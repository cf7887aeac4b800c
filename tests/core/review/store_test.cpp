#include <algorithm>
#include <array>
#include <csignal>
#include <limits>
#include <sstream>

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/test_models.h"
#include "tests/support/test_review.h"

namespace immunoslide {
namespace {

using ::testing::AllOf;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Key;
using ::testing::Not;
using testing::refusal;
using ::testing::SizeIs;
using testing::square;

class Shapes : public ::testing::Test, public testing::ReviewStudy {
protected:
    AnnotationStore store = study.annotations();
};

TEST_F(Shapes, ComeBackExactlyWithTheirAuthorAndInTheirOrder) {
    Annotation first = square("z", 0.1);
    first.note = "'; DROP TABLE shape; --\nµ";
    first.points = {{.x = 1, .y = 2}};
    store.apply({.slide = 1, .put = {first, square("a", 5)}});
    store.apply({.slide = 1, .removed = {"z", "never there"}});
    EXPECT_THAT(store.of(1).byAuthor.at("coordinator"), SizeIs(1));
    store.apply({.slide = 1, .put = {first}});
    first.author = "coordinator";
    EXPECT_THAT(as(" COORDINATOR ").annotations().of(1).byAuthor.at("coordinator"),
                ElementsAre(first, Field(&Annotation::id, "a")));
    EXPECT_THAT(store.of(2).byAuthor, IsEmpty());
}

TEST_F(Shapes, OnlyTheAuthorChangesThemAndAnEditIsAllOrNothing) {
    as("rater A").annotations().apply({.slide = 1, .put = {square("a", 0)}});
    const SlideAnnotations before = store.of(1);
    const Annotation theirs = before.byAuthor.at("rater A").front();
    for (const ShapeEdit& edit : {ShapeEdit{.slide = 1, .put = {square("new", 9), theirs}},
                                  ShapeEdit{.slide = 1, .put = {square("new", 9), square("a", 3)}},
                                  ShapeEdit{.slide = 1, .put = {square("new", 9)}, .removed = {"a"}}}) {
        EXPECT_THAT(refusal([&] { store.apply(edit); }), HasSubstr("by rater A"));
    }
    const Annotation broken = square("b", std::numeric_limits<double>::quiet_NaN());
    EXPECT_THAT(refusal([&] { store.apply({.slide = 1, .put = {broken}}); }), HasSubstr("not a number"));
    EXPECT_THAT(refusal([&] { store.apply({.slide = 99}); }), HasSubstr("no slide 99"));
    EXPECT_EQ(store.revision(1), before.revision);

    store.apply({.slide = 1, .layer = ShapeLayer::Adjudication, .put = {square("a", 0, "TC-")}});
    EXPECT_EQ(store.of(1).byAuthor, before.byAuthor);
    EXPECT_THAT(store.of(1).adjudication, ElementsAre(Field(&Annotation::className, "TC-")));
    EXPECT_NE(store.revision(1), before.revision);
}

TEST_F(Shapes, ImportingTwiceChangesNothingAndKeepsLaterEdits) {
    const std::vector shapes{square("1", 0), square("2", 0), square("3", 5)};
    const ShapeImport first = store.import(1, "rater A", shapes, "a.geojson");
    ASSERT_THAT(first.added, SizeIs(3));
    as("rater A").annotations().apply({.slide = 1, .put = {square(first.added[2], 7)}});
    const std::string revision = store.revision(1);
    EXPECT_EQ(store.import(1, "Rater  a", shapes, "a.geojson").alreadyThere, 3);
    EXPECT_EQ(store.import(1, "rater A", store.of(1).byAuthor.at("rater A"), "export").alreadyThere, 3);
    as("rater B").annotations().undoImport(1, "rater A", first.added);
    EXPECT_EQ(store.revision(1), revision);

    store.undoImport(1, "rater A", first.added);
    EXPECT_THAT(store.of(1).byAuthor.at("rater A"), ElementsAre(Field(&Annotation::id, first.added[2])));
    EXPECT_THAT(store.import(1, "rater A", shapes, "a.geojson").added, SizeIs(2));
}

TEST_F(Shapes, AClassIsAddedOnce) {
    for (const char* name : {" Mucin ", "MUCIN", "tc+", "Artefact"}) {
        store.addClass(name);
    }
    EXPECT_THAT(store.classes(), ElementsAre("Mucin", "Artefact"));
}

/// Edit N adds two shapes, and is then acknowledged with one byte.
[[noreturn]] void drawUntilKilled(const Path& file, SlideId slide, int acknowledgements) {
    const Study study = Study::open(file, "rater A");
    for (int edit = 0; edit < 100'000; ++edit) {
        study.annotations().apply(
            {.slide = slide, .put = {square(std::format("{}a", edit), edit), square(std::format("{}b", edit), edit)}});
        if (write(acknowledgements, "!", 1) != 1) {
            break;
        }
    }
    _exit(1);
}

TEST_F(Shapes, AKillLosesNoAcknowledgedEditAndLeavesNoHalfOfOne) {
    for (const SlideId slide : ids) {
        std::array<int, 2> ends{};
        ASSERT_EQ(pipe(ends.data()), 0);
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            drawUntilKilled(file, slide, ends[1]);
        }
        close(ends[1]);
        std::size_t acknowledged = 0;
        for (char byte = 0; read(ends[0], &byte, 1) == 1;) {
            if (++acknowledged == 5) {
                usleep(static_cast<useconds_t>(slide * 370));
                kill(child, SIGKILL);
            }
        }
        close(ends[0]);
        int status = 0;
        waitpid(child, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status));
        EXPECT_THAT(as("rater A").annotations().of(slide).byAuthor.at("rater A").size(),
                    ::testing::AnyOf(2 * acknowledged, 2 * acknowledged + 2));
    }
    EXPECT_THAT(study.check(), IsEmpty());
}

class Reads : public ::testing::Test, public testing::ReviewStudy {
protected:
    GlassImport importTable(std::string_view text, const std::vector<std::string>& raters = {}) {
        return study.review().importGlassScores({.file = folder.write("glass.csv", text), .raters = raters});
    }
    std::string tableRefusal(std::string_view text, const std::vector<std::string>& raters = {}) {
        const std::vector<Read> before = study.contents().reads;
        std::string message = refusal([&] { importTable(text, raters); });
        EXPECT_EQ(study.contents().reads, before);
        return message;
    }
    [[nodiscard]] std::vector<std::string> described() const {
        std::vector<std::string> lines;
        for (const Read& read : study.contents().reads) {
            lines.push_back(std::format("{} {} {}: {}", read.patient, read.slide, read.rater, describe(read.score)));
        }
        return lines;
    }
};

TEST_F(Reads, SubmittingLocksEvenAgainstSql) {
    study.review().submit(1, {.tps = 12.5});
    study.review().submit(2, {.notEvaluable = " no  tumour"});
    EXPECT_THAT(refusal([&] { as("Coordinator").review().submit(1, {.tps = 13}); }), HasSubstr("locked"));
    SQLite::Database direct(file.string(), SQLite::OPEN_READWRITE);
    for (const char* sql : {"UPDATE read SET tps = 1 WHERE slide = 1", "UPDATE read SET blinded = 1",
                            "DELETE FROM read", "INSERT OR REPLACE INTO read SELECT * FROM read"}) {
        EXPECT_THAT([&] { direct.exec(sql); }, ::testing::ThrowsMessage<SQLite::Exception>(HasSubstr("locked")));
    }
    EXPECT_THAT(described(),
                ElementsAre("secret-1 1 coordinator: 12.5%", "secret-2 2 coordinator: not evaluable (no tumour)"));
}

TEST_F(Reads, WhatIsNotAScoreIsRefused) {
    for (const VisualScore& score :
         {VisualScore{}, VisualScore{.tps = 100.5}, VisualScore{.tps = -1}, VisualScore{.notEvaluable = " "},
          VisualScore{.tps = std::numeric_limits<double>::quiet_NaN()}, VisualScore{.category = "high"},
          VisualScore{.tps = 5, .notEvaluable = "both"}, VisualScore{.tps = 5, .category = "<1"}}) {
        EXPECT_THROW(study.review().submit(1, score), InputError);
    }
    EXPECT_THAT(described(), IsEmpty());
}

TEST(Tps, IsReadAsPeopleTypeIt) {
    for (const auto& [typed, meant] : {std::pair{"12,5", "12.5%"},
                                       {" 35 %", "35%"},
                                       {"100", "100%"},
                                       {"< 1 %", "<1%"},
                                       {"1–49", "1-49%"},
                                       {"5% to 24%", "5-24%"},
                                       {"Jan-49", "1-49%"},
                                       {"≥50%", ">=50%"}}) {
        EXPECT_EQ(describe(parseTps(typed).value_or(VisualScore{})), meant);
    }
    for (const char* typed : {"", "101", "-5", "49-1", "<0", "1.2.3", "5 5", "nan", "positive"}) {
        EXPECT_EQ(parseTps(typed), std::nullopt) << typed;
    }
}

TEST_F(Reads, LongAndWideTablesGiveTheSameReads) {
    const GlassImport wide =
        importTable("Patient ID;age;rater A;rater B\nSECRET-1;61;<1;12,5\nsecret-2;70;NE;\n", {"Rater a", "rater B"});
    EXPECT_EQ(wide.added, 3);
    EXPECT_EQ(wide.empty, 1);
    EXPECT_THAT(described(), ElementsAre("secret-1 0 rater A: <1%", "secret-1 0 rater B: 12.5%",
                                         "secret-2 0 rater A: not evaluable (the table gives no reason)"));
    EXPECT_THAT(study.contents().reads, Each(AllOf(Field(&Read::glass, true), Field(&Read::blinded, false))));
    const std::size_t entries = study.auditTrail().size();
    const GlassImport again = importTable(
        "slide,Reader,TPS (%)\nsecret-file-1,rater A,< 1%\nC:\\scans\\secret-file-1.png,RATER B,12.5\n"
        "secret-file-2.png,rater A,not evaluable\n");
    EXPECT_EQ(again.alreadyThere, 3);
    EXPECT_EQ(study.auditTrail().size(), entries);
    importTable("slide,tps,reason\nsecret-file-3,NE,folded\n", {"rater C"});
    EXPECT_EQ(described().back(), "secret-3 3 rater C: not evaluable (folded)");
}

TEST_F(Reads, ADoubtfulTableImportsNothingAndSaysWhy) {
    importTable("patient,rater,tps\nsecret-1,rater A,40\n");
    const std::string start = "patient,rater,tps\nsecret-2,rater A,10\n";
    EXPECT_THAT(tableRefusal(start + "secret-1,rater A,45\n"), AllOf(HasSubstr("line 3"), HasSubstr("locked")));
    EXPECT_THAT(tableRefusal(start + "secret-2,rater a,11\n"), AllOf(HasSubstr("line 3"), HasSubstr("line 2")));
    EXPECT_THAT(tableRefusal(start + "nobody,rater A,5\n"), HasSubstr("no patient called nobody"));
    EXPECT_THAT(tableRefusal(start + "secret-3,rater A,150\n"), HasSubstr("\"150\""));
    EXPECT_THAT(tableRefusal(start + "secret-3,,5\n"), HasSubstr("no rater"));
    EXPECT_THAT(tableRefusal("patient,slide,rater,tps\nsecret-2,secret-file-3,A,5\n"), HasSubstr("not a slide of"));
    EXPECT_THAT(tableRefusal("patient,age,A\nsecret-2,61,5\n"), HasSubstr("age, A"));
    EXPECT_THAT(tableRefusal("patient,tps\nsecret-2,5\n"), HasSubstr("name one rater"));
    EXPECT_THAT(tableRefusal("patient,A\nsecret-2,0.35\nsecret-3,<1\n", {"A"}), HasSubstr("fractions"));
    EXPECT_EQ(importTable("patient,A\nsecret-2,1%\n", {"A"}).added, 1);
}

TEST_F(Reads, PublishedBinaryCallsAreNotTakenForPercentages) {
    REQUIRE_TEST_DATA();
    const std::string calls = readFile(testing::testData() / "cohorts/raters/NCCN_22c3_t.csv", megabyte);
    EXPECT_THAT(tableRefusal(calls), HasSubstr("no column is named patient or slide"));
    std::istringstream lines(calls);
    std::string table;
    int row = 0;
    for (std::string line; std::getline(lines, line); ++row) {
        table += std::format("{},{}\n", row == 0 ? "patient" : std::format("secret-{}", row), line);
    }
    EXPECT_THAT(tableRefusal(table, {"V1", "V13"}), HasSubstr("codes for positive"));
}

class Blinding : public ::testing::Test, public testing::ReviewStudy {
protected:
    static std::vector<SlideId> orderIn(const Study& study) {
        std::vector<SlideId> order;
        std::ranges::transform(study.contents().slides, std::back_inserter(order), &StudySlide::id);
        return order;
    }
};

TEST_F(Blinding, TheStoreWithholdsAllButTheRatersOwnWork) {
    const Result result{.id = "r1",
                        .created = "2027-01-01T10:00:00Z",
                        .status = Status::Ok,
                        .slide = slide(1),
                        .fingerprint = Slide(slide(1)).info().fingerprint};
    std::filesystem::create_directories(folder / "result");
    writeResultFiles(folder / "result", {.result = result});
    study.ingest(folder / "result");
    study.registerModel(testing::writeAipcoCard(folder / "model", 0.4, {"ab"}));
    study.review().importGlassScores({.file = folder.write("g.csv", "patient,rater,tps\nsecret-1,rater A,40\n")});
    study.annotations().apply({.slide = 1, .layer = ShapeLayer::Adjudication, .put = {square("c", 0)}});
    Study reader = as("  RATER   a");
    ASSERT_THAT(reader.contents().patients, SizeIs(6));
    reader.review().submit(1, {.tps = 30});
    ids.pop_back();
    startRound();
    const std::string revision = reader.annotations().revision(1);
    as("rater B").annotations().apply({.slide = 1, .put = {square("b", 0)}});
    as("rater B").review().submit(1, {.tps = 80});
    EXPECT_EQ(reader.annotations().revision(1), revision);
    reader.annotations().apply({.slide = 1, .put = {square("a", 0)}});
    reader.review().submit(1, {.tps = 20});

    const StudyContents seen = reader.contents();
    EXPECT_TRUE(seen.blinded);
    EXPECT_TRUE(seen.patients.empty() && seen.covariates.empty() && seen.results.empty() && seen.models.empty());
    EXPECT_THAT(seen.slides, AllOf(SizeIs(5), Each(Field(&StudySlide::patient, "")),
                                   Each(Field(&StudySlide::name, ::testing::StartsWith("Case ")))));
    EXPECT_THAT(seen.reads, ElementsAre(AllOf(Field(&Read::score, VisualScore{.tps = 20}), Field(&Read::patient, ""),
                                              Field(&Read::blinded, true))));
    EXPECT_THAT(seen.rounds.at(0).raters, ElementsAre(Field(&RoundRater::name, "rater A")));
    EXPECT_EQ(seen.rounds.at(0).seed, std::nullopt);
    EXPECT_THAT(reader.annotations().of(1).byAuthor, ElementsAre(Key("rater A")));
    EXPECT_THAT(reader.annotations().of(1).adjudication, IsEmpty());

    const std::vector<std::function<void()>> refused{
        [&] { static_cast<void>(reader.layers("r1")); },
        [&] { static_cast<void>(reader.auditTrail()); },
        [&] { static_cast<void>(reader.check()); },
        [&] { reader.backup(folder / "copy.immunoslide"); },
        [&] { reader.addSlide(slide(1), Slide(slide(1)).info()); },
        [&] { reader.registerModel(folder / "model"); },
        [&] { reader.importCohort(folder / "secret-folder/secret-table.csv"); },
        [&] { reader.review().importGlassScores({.file = folder / "g.csv"}); },
        [&] { reader.review().createRound({.raters = {"rater C"}, .slides = {6}}); },
        [&] { reader.review().submit(6, {.tps = 1}); },
        [&] { reader.review().exportPackage({.round = 1, .reader = "rater B", .file = folder / "copy.immunoslide"}); },
        [&] { static_cast<void>(reader.annotations().of(6)); },
        [&] { reader.annotations().import(1, "rater B", {square("x", 0)}, "x"); },
        [&] { reader.annotations().apply({.slide = 1, .layer = ShapeLayer::Adjudication}); }};
    for (const auto& attempt : refused) {
        EXPECT_THAT(refusal(attempt), AllOf(HasSubstr("blinded"), Not(HasSubstr("secret-file"))));
    }
    EXPECT_FALSE(std::filesystem::exists(folder / "copy.immunoslide"));
    EXPECT_THAT(study.contents().reads, SizeIs(4));
}

TEST_F(Blinding, TheSeedAloneDecidesTheOrder) {
    startRound();
    study.review().createRound({.raters = {"rater C"}, .slides = {6, 5, 4, 3, 2, 1, 1}, .seed = 7});
    study.review().createRound({.raters = {"rater D"}, .slides = ids, .seed = 8});
    EXPECT_THAT(orderIn(as("rater A")), AllOf(::testing::UnorderedElementsAreArray(ids), Not(ids)));
    EXPECT_EQ(orderIn(as("rater C")), orderIn(as("rater A")));
    EXPECT_NE(orderIn(as("rater D")), orderIn(as("rater A")));
}

TEST_F(Blinding, UnblindingIsLoggedAndLaterReadsAreNotBlinded) {
    const RoundId round = startRound();
    Study reader = as("rater A");
    reader.review().submit(1, {.tps = 10});
    EXPECT_THAT(refusal([&] { reader.review().unblind(round, " "); }), HasSubstr("reason"));
    reader.review().unblind(round, "to discuss case 3", "rater a");
    reader.review().submit(2, {.tps = 20});

    EXPECT_THAT(reader.contents().reads, ElementsAre(AllOf(Field(&Read::round, round), Field(&Read::blinded, true)),
                                                     AllOf(Field(&Read::round, round), Field(&Read::blinded, false))));
    EXPECT_EQ(reader.contents().rounds[0].raters[0].unblinding.value_or(Unblinding{}).by, "rater A");
    EXPECT_THAT(study.auditTrail(),
                ::testing::Contains(AllOf(Field(&AuditEntry::action, "unblind"), Field(&AuditEntry::actor, "rater A"),
                                          Field(&AuditEntry::detail, HasSubstr("to discuss")))));
    EXPECT_TRUE(as("rater B").contents().blinded);
    study.review().unblind(round, "finished");
    EXPECT_FALSE(as("rater B").contents().blinded);
    EXPECT_THAT(refusal([&] { study.review().unblind(round, "again"); }), HasSubstr("already"));
}

TEST_F(Blinding, ASecondRoundWaitsForTheFirstAndHidesItsReads) {
    const RoundPlan plan{.raters = {"rater A"}, .slides = {1}};
    study.review().createRound(plan);
    EXPECT_THAT(refusal([&] { study.review().createRound(plan); }), HasSubstr("0 of 1"));
    EXPECT_THAT(refusal([&] { study.review().createRound({.raters = {"É", " é"}, .slides = ids}); }),
                HasSubstr("twice"));
    as("rater A").review().submit(1, {.tps = 10});
    study.review().createRound(plan);
    EXPECT_THAT(as("rater A").contents().reads, IsEmpty());
    as("rater A").review().submit(1, {.tps = 15});
    EXPECT_THAT(study.contents().reads, ElementsAre(Field(&Read::round, 1), Field(&Read::round, 2)));
}

}  // namespace
}  // namespace immunoslide
