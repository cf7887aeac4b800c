#include "core/table/table.h"

#include <gmock/gmock.h>

#include "core/table/cohort_table.h"
#include "core/table/csv_writer.h"
#include "tests/support/test_files.h"

namespace immunoslide {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::refusal;
using namespace std::string_view_literals;

class TableFile : public ::testing::Test {
protected:
    [[nodiscard]] Path file(std::string_view bytes) const { return folder.write("t.csv", bytes); }
    [[nodiscard]] Table table(std::string_view bytes) const { return Table::read(file(bytes), {"id", "time"}); }
    [[nodiscard]] std::string tableRefusal(std::string_view bytes) const {
        return refusal([&] { static_cast<void>(table(bytes).number(0, "time")); });
    }
    [[nodiscard]] std::string cohortRefusal(std::string_view bytes) const {
        return refusal([&] { static_cast<void>(readCohortTable(file(bytes))); });
    }

    testing::ScratchFolder folder;
};
using CohortTable = TableFile;

TEST_F(TableFile, SeparatorHeaderAndLineEndingAreFound) {
    for (const char* text :
         {"id,time\n007,1.5", "ID;Time\r\n007;1,5\r\n", "id\ttime\r007\t1.5\r", " id   time \n 007  1.5 \n",
          "sep=;\nid;time\n007;1,5\n", "\xEF\xBB\xBFid,time\n\n,\n007 , 1.5\n,\n", "#,id,time\n1,007,1.5\n",
          "Each id and time so far\n\"Draft\n#id,time\nid,time\n# a note\n007,1.5\n", "\"id\",\"time\"\n007,\"1,5\""}) {
        const Table read = table(text);
        ASSERT_EQ(read.rowCount(), 1) << text;
        EXPECT_EQ(read.text(0, "id"), "007") << text;
        EXPECT_EQ(read.number(0, "TIME"), 1.5) << text;
    }
}

TEST_F(TableFile, QuotedValuesKeepSeparatorsQuotesAndLineBreaks) {
    const Table read = table("id,time\n\"a,\"\"b\"\"\r\nc\",1\n#12,2\n5\" disk,3\n");
    EXPECT_EQ(read.text(0, "id"), "a,\"b\"\r\nc");
    EXPECT_EQ(read.text(1, "id"), "#12");
    EXPECT_EQ(read.text(2, "id"), "5\" disk");
    EXPECT_THAT(read.place(1), ::testing::EndsWith("t.csv, line 4"));
}

TEST_F(TableFile, MissingMarksAndAbsentColumnsGiveNothing) {
    const Table read = table("id,time\na,\nb,NA\nc,.\nd,[Not Available]\ne,NaN\n");
    ASSERT_EQ(read.rowCount(), 5);
    for (std::size_t row = 0; row < read.rowCount(); ++row) {
        EXPECT_EQ(read.number(row, "time"), std::nullopt);
    }
    EXPECT_FALSE(read.has("arm"));
    EXPECT_EQ(read.text(0, "arm"), "");
}

TEST_F(TableFile, ANumberThatCouldMeanTwoThingsIsRefused) {
    EXPECT_THAT(tableRefusal("id;time\na;1,234\n"), AllOf(HasSubstr("line 2"), HasSubstr("decimals or thousands")));
    EXPECT_THAT(tableRefusal("id;time\na;1.234\nb;2,5\n"), HasSubstr("decimals or thousands"));
    EXPECT_EQ(table("id;time\na;1,234\nb;2,5\n").number(0, "time"), 1.234);
    EXPECT_EQ(table("id;time\na;0,234\n").number(0, "time"), 0.234);
}

TEST_F(TableFile, ARefusalSaysWhereAndWhy) {
    EXPECT_THAT(tableRefusal("id,time\na,>12\n"), HasSubstr("t.csv, line 2: time is \">12\""));
    EXPECT_THAT(tableRefusal("id,time\na,inf\n"), HasSubstr("not a number"));
    EXPECT_THAT(tableRefusal("id,time\na,1,5\n"), HasSubstr("line 2: the row has 3 values"));
    EXPECT_THAT(tableRefusal("id,time\n\"a,1\nb,2\n"), HasSubstr("line 2: a quoted value is not closed"));
    EXPECT_THAT(tableRefusal("id,time,Time\na,1,2\n"), HasSubstr("more than one column is named time"));
    EXPECT_THAT(tableRefusal("id;days\na;1\n"), HasSubstr("no column named time; line 1 has id, days"));
    EXPECT_THAT(tableRefusal("\n\n"), HasSubstr("empty"));
}

TEST_F(TableFile, Utf16IsReadAndUndecodableTextIsRefused) {
    EXPECT_EQ(table("\xFF\xFEi\0d\0,\0t\0i\0m\0e\0\n\0\xE9\0,\0005\0"sv).text(0, "id"), "é");
    EXPECT_THAT(tableRefusal("id,time\nM\xFCller,1\n"), HasSubstr("line 2: the text is not valid UTF-8"));
    EXPECT_THAT(tableRefusal("time,id\n1,Andr\xE9"), HasSubstr("not valid UTF-8"));
    EXPECT_THAT(tableRefusal("\xD0\xCF\0\0workbook"sv), HasSubstr("not a table in plain text"));
    EXPECT_THAT(tableRefusal("PK\3\4\0\0workbook"sv), HasSubstr("not an xlsx workbook"));
}

TEST_F(TableFile, AnOversizedFileIsRefusedUnread) {
    const Path path = file("id,time\n");
    std::filesystem::resize_file(path, 200 * megabyte);
    EXPECT_THAT(refusal([&] { static_cast<void>(Table::read(path, {"id"})); }), HasSubstr("over the limit"));
}

TEST(CsvWriter, QuotesWhatNeedsItAndDisarmsFormulas) {
    EXPECT_EQ(csvLine({"", "a,b", "say \"hi\"", "-1.5", "AIPCO-"}), ",\"a,b\",\"say \"\"hi\"\"\",-1.5,AIPCO-\n");
    EXPECT_EQ(csvLine({"=1+1", "@A1", "-2+3", " +A1"}), "'=1+1,'@A1,'-2+3,' +A1\n");
}

TEST_F(CohortTable, RowsOfOnePatientAreMerged) {
    const std::vector<CohortPatient> patients =
        readCohortTable(file("patient,slide,role,arm,response,os_months,os_event,stain,mpp\n"
                             "007,s/a.svs,Train,IO,pr,12.5,1,,\n7,b.svs,,,,3,NA,,\n007,c.svs,,IO,,,,ihc,0.5\n"));
    ASSERT_EQ(patients.size(), 2);
    const CohortPatient& first = patients[0];
    EXPECT_EQ(first.id, "007");
    EXPECT_EQ(first.role, Role::Train);
    EXPECT_EQ(first.response, "PR");
    EXPECT_EQ(first.os, (FollowUp{.months = 12.5, .event = true}));
    const Path root = std::filesystem::canonical(folder.path());
    EXPECT_THAT(first.slides,
                ElementsAre(CohortSlide{.path = root / "s/a.svs", .stain = "H&E"},
                            CohortSlide{.path = root / "c.svs", .stain = "IHC", .mpp = MicronsPerPixel{0.5}}));
    EXPECT_EQ(patients[1].role, std::nullopt);
    EXPECT_EQ(patients[1].os, std::nullopt);
}

TEST_F(CohortTable, ContradictionsAndImpossibleValuesAreRefused) {
    EXPECT_THAT(cohortRefusal("patient,slide,role\np,a,train\np,b,test\n"),
                HasSubstr("line 3: patient p has a different role"));
    EXPECT_THAT(cohortRefusal("patient,slide,os_months,os_event\np,a,1,1\np,b,1,0\n"), HasSubstr("different os_"));
    EXPECT_THAT(cohortRefusal("patient,slide,os_months,os_event\np,a,-1,1\n"), HasSubstr("negative"));
    EXPECT_THAT(cohortRefusal("patient,slide,pfs_months,pfs_event\np,a,1,2\n"), HasSubstr("pfs_event is 2"));
    EXPECT_THAT(cohortRefusal("patient,slide,os_months\np,a,1\n"), HasSubstr("needs both columns"));
    EXPECT_THAT(cohortRefusal("patient,slide,role\np,a,validation\n"), HasSubstr("one of train, cutoff, test"));
    EXPECT_THAT(cohortRefusal("patient,slide,response\np,a,MR\n"), HasSubstr("\"MR\""));
    EXPECT_THAT(cohortRefusal("patient,slide\np,a\nq,./a\n"), HasSubstr("under patient p on line 2"));
    EXPECT_THAT(cohortRefusal("patient,slide\n,a\n"), HasSubstr("patient is empty"));
    EXPECT_THAT(cohortRefusal("patient,slide,mpp\np,a,0\n"), HasSubstr("above 0"));
}

TEST(RealTables, CbioportalsCommentLinesAreSkipped) {
    REQUIRE_TEST_DATA();
    const Path path = testing::testData() / "cohorts/tcga/cbioportal_bladder_data_clinical_patient.txt";
    EXPECT_EQ(Table::read(path, {"sex"}).rowCount(), 1244);
}

}  // namespace
}  // namespace immunoslide
