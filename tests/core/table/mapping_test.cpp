#include <gmock/gmock.h>

#include "core/table/clinical_values.h"
#include "core/table/cohort_mapping.h"
#include "core/table/cohort_table.h"
#include "core/table/table.h"
#include "tests/support/test_files.h"

namespace immunoslide {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::refusal;

EndpointMapping endpoint(std::string time, TimeUnit unit, std::string status, std::string_view value,
                         Outcome outcome = Outcome::Event) {
    return {
        .time = std::move(time), .unit = unit, .status = std::move(status), .outcomes = {{statusKey(value), outcome}}};
}

std::vector<std::size_t> counts(const std::optional<Cohort::Tally>& tally) {
    return tally ? std::vector{tally->events, tally->censored, tally->missing} : std::vector<std::size_t>();
}

class Mapping : public ::testing::Test {
protected:
    [[nodiscard]] Table table(std::string_view text) const { return Table::read(folder.write("t.csv", text)); }
    [[nodiscard]] Cohort read(std::string_view text) const { return readCohort(table(text), mapping); }
    void useDates() { mapping.os = {.time = "t", .start = "from", .status = "s", .outcomes = {{"1", Outcome::Event}}}; }

    testing::ScratchFolder folder;
    CohortMapping mapping{.patient = "id", .os = endpoint("t", TimeUnit::Months, "s", "1")};
};

TEST_F(Mapping, TheHeaderIsFoundWithoutKnowingItsColumns) {
    for (const char* text :
         {"id,t,s\na,1.5,1\n", "id;t;s\na;1,5;1\nb;2,5;0\n", "id t s\na 1,5 1\nb 2,5 0\n", "sep=;\nid;t;s\na;1,5;1\n",
          "Trial export, final\nMade on Monday\n\nid\tt\ts\na\t1.5\t1\n",
          "Export,Monday,\n,,\nid,t,s\na,1.5,1\n\n\"Times are in months\",,\n", "#x,y,z\nid,t,s\na,1.5,1\n"}) {
        EXPECT_THAT(table(text).columns(), ElementsAre("id", "t", "s")) << text;
        EXPECT_EQ(read(text).patients.at(0).os, (FollowUp{.months = 1.5, .event = true})) << text;
    }
    EXPECT_THAT(table("Patient ID\np1\np2\np3\np4\np5\n").columns(), ElementsAre("Patient ID"));
    EXPECT_THAT(table(",id\nx,a\n").columns(), ElementsAre("Column 1", "id"));
    EXPECT_THAT(refusal([&] { static_cast<void>(table("1,2\n3,4\n")); }), HasSubstr("names should be"));
}

TEST_F(Mapping, WhichValueIsTheEventIsNeverGuessed) {
    const Table lung = table("id,time,status\na,1,1\nb,2,2\n");
    const Cohort suggested = readCohort(lung, suggestedMapping(lung));
    EXPECT_THAT(suggested.questions,
                ElementsAre(Field(&Question::topic, Topic::Unit), Field(&Question::topic, Topic::Status)));
    EXPECT_EQ(suggested.os.has_value(), false);
    EXPECT_THROW(suggested.requireComplete(), InputError);

    for (const char* text : {"id,t,s\na,1,0\nb,1,1\nc,1,2\n", "id,t,s\na,1,Dead\n", "id,t,s\na,1,Dead\nb,1,Alive\n"}) {
        EXPECT_THAT(read(text).questions, ElementsAre(Field(&Question::topic, Topic::Status))) << text;
    }
    mapping.os.outcomes = {{"1", Outcome::Event}, {"2", Outcome::Event}, {"9", Outcome::Unknown}};
    EXPECT_THAT(counts(read("id,t,s\na,1,0\nb,1,1.0\nc,1,2\nd,1,9\n").os), ElementsAre(2, 1, 1));
}

TEST_F(Mapping, TimesBecomeMonths) {
    for (const auto& [unit, time] :
         {std::pair(TimeUnit::Days, "365.25"), {TimeUnit::Weeks, "52.17857142857143"}, {TimeUnit::Years, "1"}}) {
        mapping.os.unit = unit;
        EXPECT_NEAR(read(std::format("id,t,s\na,{},1\n", time)).patients.at(0).os.value().months, 12, 1e-12);
    }
}

TEST(Dates, EveryUsualSpellingIsTheSameDay) {
    for (const char* text :
         {"2020-03-25", "2020/3/25", "20200325", "2020-03-25T14:00:00Z", "2020-03-25 00:00:00", "25/03/2020", "25.3.20",
          "3/25/2020 2:00 PM", "25-Mar-20", "25MAR2020", "25MAR2020:14:00:00", "March 25th, 2020",
          "Wednesday, 25 March 2020", "2020-Mar-25", "43915", "43915.5"}) {
        const DateReadings readings = parseDate(text);
        EXPECT_EQ(readings.dayFirst ? readings.dayFirst : readings.monthFirst, 43915) << text;
    }
    for (const char* text : {"2020", "2020-02-30", "Mar 2020", "31/31/2020", "soon", "9999-12-31", "12"}) {
        EXPECT_FALSE(parseDate(text).dayFirst || parseDate(text).monthFirst) << text;
    }
}

TEST_F(Mapping, DayOrMonthFirstComesFromTheTableOrTheUser) {
    useDates();
    const char* unclear = "id,from,t,s\na,01/02/2020,01/03/2020,1\n";
    EXPECT_THAT(read(unclear).questions,
                ElementsAre(Field(&Question::text, HasSubstr("\"01/02/2020\" (from, line 2)"))));
    EXPECT_EQ(read(std::string(unclear) + "b,01/01/2020,13/01/2020,0\n").patients.at(0).os.value().months,
              29 / 30.4375);
    EXPECT_EQ(read(std::string(unclear) + "b,01/01/2020,01/13/2020,0\n").patients.at(0).os.value().months, 1 / 30.4375);
    EXPECT_THAT(read("id,from,t,s\na,13/01/2020,02/13/2020,1\n").problems,
                ElementsAre(HasSubstr("has the month first")));
    mapping.dateOrder = DateOrder::MonthFirst;
    EXPECT_EQ(read(unclear).patients.at(0).os.value().months, 1 / 30.4375);
    EXPECT_THAT(read("id,from,t,s\na,2020-02-01,2020-01-01,1\n").problems,
                ElementsAre(AllOf(HasSubstr("line 2"), HasSubstr("negative"))));
}

TEST_F(Mapping, TheLastContactStandsInOnlyForTheCensored) {
    mapping.os.fallback = "seen";
    const char* text = "id,t,seen,s\na,5,2,1\nb,,7,0\nc,,3,1\n";
    EXPECT_THAT(counts(read(text).os), ElementsAre(1, 1, 1));
    EXPECT_EQ(read(text).patients.at(0).os.value().months, 5);
    mapping.os.status.clear();
    mapping.os.timeMeansEvent = true;
    EXPECT_THAT(counts(read(text).os), ElementsAre(1, 2, 0));
}

TEST_F(Mapping, EveryBadRowIsNamedWithItsCause) {
    EXPECT_THAT(
        read("id,t,s\na,1,1\nb,-2,0\na,1,1\nc,soon,0\n").problems,
        ElementsAre(HasSubstr("line 3: t is -2, but a time cannot be negative"),
                    HasSubstr("line 4: patient a is a duplicate of line 2"), HasSubstr("line 5: t is \"soon\"")));
}

TEST_F(Mapping, RowsWithMissingValuesAreListed) {
    mapping.response = "r";
    const Cohort cohort = read("id,t,s,r\n007,.,1,PR\n7,2,0,[Not Available]\n,3,1,CR\n8,4,1,Stable disease\n");
    EXPECT_THAT(counts(cohort.os), ElementsAre(1, 1, 1));
    ASSERT_EQ(cohort.incomplete.size(), 3);
    EXPECT_EQ(cohort.incomplete[0].patient, "007");
    EXPECT_THAT(cohort.incomplete[1].missing, ElementsAre("response"));
    EXPECT_EQ(cohort.incomplete[2].line, 4);
    EXPECT_EQ(cohort.patients.size(), 3);
}

TEST_F(Mapping, ATotalIsNoPatientAndANoBreakSpaceIsASpace) {
    mapping.arm.column = "arm";
    const Cohort cohort = read("id,t,s,arm\na,1,1,Drug\u00A0A\nb,2,0,Drug A\nTotal,3,1,\n");
    EXPECT_THAT(cohort.patients, ElementsAre(Field(&Patient::arm, "Drug A"), Field(&Patient::arm, "Drug A")));
    EXPECT_THAT(cohort.notes, ElementsAre("Left out, as a total: line 4"));
}

TEST_F(Mapping, ATotalsSumsAreNoStatusAndSayNothingOfAScale) {
    mapping.pdL1 = "p";
    const Cohort cohort = read("id,t,s,p\na,1,1,0.9\nb,2,0,0.5\nc,2,1,0\nTotal,5,2,1.4\n");
    EXPECT_THAT(counts(cohort.os), ElementsAre(2, 1, 0));
    EXPECT_THAT(cohort.questions, ElementsAre(Field(&Question::topic, Topic::PdL1Scale)));
}

TEST_F(Mapping, ARangeThatBecameADateIsNoCategory) {
    mapping = {.patient = "id", .pdL1 = "p"};
    EXPECT_THAT(read("id,p\na,2024-05-10\nb,1949-01-01\nc,5-10\nd,1-24\n").problems,
                ElementsAre(HasSubstr("line 2: p is the date 2024-05-10")));
}

TEST_F(Mapping, PdL1IsANumberOrACategory) {
    EXPECT_EQ(parsePdL1("< 1 %"), (ReportedPdL1{.category = "<1"}));
    EXPECT_EQ(parsePdL1("≥50%"), (ReportedPdL1{.category = ">=50"}));
    EXPECT_EQ(parsePdL1("Jan-49"), (ReportedPdL1{.category = "1-49"}));
    EXPECT_EQ(parsePdL1("49,5%"), (ReportedPdL1{.percent = 49.5, .category = "1-49"}));
    EXPECT_EQ(parsePdL1("TC3 or IC3").category, "TC3 or IC3");
    mapping = {.patient = "id", .pdL1 = "p"};
    EXPECT_THAT(read("id,p\na,101\n").problems, ElementsAre(HasSubstr("from 0 to 100")));
    EXPECT_THAT(read("id,p\na,0.5\nb,0\n").questions, ElementsAre(Field(&Question::topic, Topic::PdL1Scale)));
    mapping.pdL1Scale = PdL1Scale::Fraction;
    EXPECT_EQ(read("id,p\na,0.29\n").patients.at(0).pdL1.percent, 29);
}

TEST_F(Mapping, OtherColumnsAreCovariatesKeptAsTyped) {
    mapping = {.patient = "id", .slide = "file", .ignored = {"name"}};
    const Cohort cohort = read("id;file;age;site;tmb;name;block\na;1;61,50;007;<1;x;1\nb;2;NA;12;4;y;1\na;3;;;;;2\n");
    ASSERT_EQ(cohort.covariates.size(), 3);
    EXPECT_EQ(cohort.covariates[0].text(0), "61,50");
    EXPECT_EQ(cohort.covariates[0].number(0), 61.5);
    EXPECT_EQ(cohort.covariates[0].number(1), std::nullopt);
    EXPECT_FALSE(cohort.covariates[1].isNumeric());
    EXPECT_FALSE(cohort.covariates[2].isNumeric());
    EXPECT_THAT(cohort.notes, ElementsAre(HasSubstr("block")));
}

TEST_F(Mapping, TwoTrialsInOneTableAreKeptApart) {
    mapping = {.patient = "id", .trial = {.column = "study"}};
    EXPECT_THAT(read("id,study\n1,A\n1,B\n").problems, ElementsAre(HasSubstr("is in B here and in A")));
    mapping.trialInIds = true;
    EXPECT_THAT(read("id,study\n1,A\n1,B\n").patients,
                ElementsAre(Field(&Patient::id, "A-1"), Field(&Patient::id, "B-1")));
}

TEST(Workbook, CellsAreReadAsTheSheetShowsThem) {
    const Path file = Path(IMMUNOSLIDE_SOURCE_DIR) / "tests/core/table/everyday.xlsx";
    EXPECT_THAT(Table::sheetsOf(file), ElementsAre("Notes", "Patients"));
    EXPECT_THAT(refusal([&] { static_cast<void>(Table::read(file)); }), HasSubstr("choose one of its sheets"));
    EXPECT_THAT(refusal([&] { static_cast<void>(Table::read(file, {}, "x")); }), HasSubstr("it has Notes, Patients"));
    EXPECT_EQ(Table::read(file, {"id"}).sheet(), "Patients");
    const Table table = Table::read(file, {}, "patients");
    std::vector<std::string> rows;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        rows.emplace_back();
        for (const std::string& column : table.columns()) {
            rows.back() += table.text(row, column) + "|";
        }
    }
    EXPECT_THAT(
        rows,
        ElementsAre("007|2020-03-04|2020-04-03|TRUE|29%|A|0.125|", "008|2020-03-04|2020-04-03|FALSE|<1|A||",
                    "100000|2020-03-04|2020-04-03|TRUE|55|two runs||", "P9|2020-03-04|2020-04-03|FALSE|#N/A|inline||"));
    EXPECT_THAT(table.place(0), ::testing::EndsWith("sheet Patients, row 4"));

    const testing::ScratchFolder folder;
    const Path cut = folder.write("cut.xlsx", readFile(file, megabyte).substr(0, 3000));
    EXPECT_THAT(refusal([&] { static_cast<void>(Table::read(cut)); }), HasSubstr("damaged"));

    // An entry of the archive's directory has its checksum 30 bytes before its name.
    std::string bytes = readFile(file, megabyte);
    bytes.at(bytes.rfind("xl/workbook.xml") - 30) ^= 1;
    const Path changed = folder.write("changed.xlsx", bytes);
    EXPECT_THAT(refusal([&] { static_cast<void>(Table::read(changed)); }), HasSubstr("does not unpack"));
}

TEST(Suggestions, AColumnOfDeathsIsTheStatusOfOverallSurvivalOnly) {
    const testing::ScratchFolder folder;
    const CohortMapping mapping =
        suggestedMapping(Table::read(folder.write("a.csv", "ID,OS months,PFS months,Died\nA,12,3,yes\n")));
    EXPECT_EQ(mapping.os.status, "Died");
    EXPECT_EQ(mapping.pfs.status, "");
    const Path dates = folder.write("b.csv", "ID,OS months,Death\nA,1,2020-01-02\nB,2,2020-03-04\nC,3,2021-05-06\n");
    EXPECT_EQ(suggestedMapping(Table::read(dates)).os.status, "");
}

TEST(RealCohorts, EveryFileImportsAsItIs) {
    REQUIRE_TEST_DATA();
    struct Case {
        const char* file;
        const char* sheet;
        EndpointMapping endpoint;
        std::size_t patients;
        std::vector<std::size_t> counts;
    };
    using enum TimeUnit;
    const EndpointMapping cnsr = endpoint("OS", Months, "OS.CNSR", "1", Outcome::Censored);
    const char* workbook = "immunotherapy/POPLAR_OAK_41591_2018_134_MOESM3_ESM.xlsx";
    for (const Case& each :
         std::vector<Case>{{"classic/lung_R.csv", "", endpoint("time", Days, "status", "2"), 228, {165, 63, 0}},
                           {"classic/gbsg2.csv", "", endpoint("time", Days, "cens", "1"), 686, {299, 387, 0}},
                           {"classic/veteran.csv", "", endpoint("time", Days, "status", "1"), 137, {128, 9, 0}},
                           {"classic/aml.csv", "", endpoint("time", Weeks, "status", "1"), 23, {18, 5, 0}},
                           {"classic/leukemia_anderson.csv", "", endpoint("t", Weeks, "status", "1"), 42, {30, 12, 0}},
                           {"immunotherapy/OAK_Clinical_Data.csv", "", cnsr, 850, {569, 281, 0}},
                           {"immunotherapy/POPLAR_Clinical_Data.csv", "", cnsr, 287, {200, 87, 0}},
                           {workbook, "OAK_Clinical_Data", cnsr, 850, {569, 281, 0}},
                           {workbook, "POPLAR_Clinical_Data", cnsr, 287, {200, 87, 0}},
                           {"immunotherapy/lung_msk_mind_2020_clinical_data.tsv",
                            "",
                            endpoint("PFS Months", Months, "PFS Status", "1:PROGRESS"),
                            247,
                            {209, 37, 1}},
                           {"tcga/cbioportal_bladder_data_clinical_patient.txt",
                            "",
                            endpoint("OS_MONTHS", Months, "OS_STATUS", "deceased"),
                            1244,
                            {435, 733, 76}},
                           {"clini_slide/TCGA-LUAD-DX_CLINI.xlsx", "", {}, 522, {}},
                           {"clini_slide/TCGA-LUAD-DX_SLIDE.csv", "", {}, 478, {}},
                           {"raters/NCCN_22c3_t.csv", "", {}, 90, {}}}) {
        const Table table = Table::read(testing::testData() / "cohorts" / each.file, {}, each.sheet);
        CohortMapping mapping = suggestedMapping(table);
        mapping.os = each.endpoint;
        mapping.pfs = {};
        const Cohort cohort = readCohort(table, mapping);
        EXPECT_THAT(cohort.problems, IsEmpty()) << each.file;
        EXPECT_THAT(cohort.questions, IsEmpty()) << each.file;
        EXPECT_EQ(cohort.patients.size(), each.patients) << each.file;
        EXPECT_EQ(counts(cohort.os), each.counts) << each.file;
    }
}

}  // namespace
}  // namespace immunoslide
