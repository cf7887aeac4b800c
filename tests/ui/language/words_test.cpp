#include <clocale>
#include <ctime>

#include <QFile>
#include <QRegularExpression>
#include <gmock/gmock.h>

#include "core/report/figure_file.h"
#include "core/report/figures.h"
#include "core/report/table_plots.h"
#include "tests/support/invented_study.h"
#include "tests/support/svg_text.h"
#include "tests/support/test_files.h"
#include "tests/ui/language/in_language.h"
#include "tests/ui/user_input.h"
#include "ui/annotate/shape_wording.h"
#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

using ::testing::HasSubstr;
using testing::InLanguage;

// NOLINTNEXTLINE(cert-err58-cpp): it must be read before a test has reset it.
const std::string markAtStart = (std::setlocale(LC_NUMERIC, ""), std::localeconv()->decimal_point);

std::string said(const char* english, Phrase phrase = Phrase::Text) {
    return shownText(english, phrase).toStdString();
}

TEST(Locale, TheTestsRunUnderGermanNumbers) {
    if (qEnvironmentVariable("LC_NUMERIC") != u"de_DE") {
        GTEST_SKIP() << "only ctest sets the locale";
    }
    EXPECT_EQ(markAtStart, ",");
    EXPECT_EQ(QLocale::system().toString(0.25), "0,25");
}

TEST(Words, EnglishWithADecimalPointIsLeftAlone) {
    const InLanguage english("en", "en_GB");
    EXPECT_EQ(said("Log-rank test: χ² = 14.26, 1 df, p < 0.001"), "Log-rank test: χ² = 14.26, 1 df, p < 0.001");
}

TEST(Words, NumbersFollowTheLocaleAndWordsTheLanguage) {
    const char* test = "Log-rank test: χ² = 14.26, 1 df, p < 0.001";
    {
        const InLanguage german("de", "de_DE");
        EXPECT_EQ(said(test), "Log-Rank-Test: χ² = 14,26, 1 FG, p < 0,001");
        EXPECT_EQ(said("31.0 (13.0–not reached)"), "31,0 (13,0–nicht erreicht)");
        EXPECT_EQ(said("1234.5"), "1234,5");
        EXPECT_EQ(said("TPS 24.9%"), "TPS 24,9%");
        EXPECT_EQ(said("0.512, AIPCO+"), "0,512, AIPCO+");
        EXPECT_EQ(said("Slide 2 of 3: Counting cells"), "Schnitt 2 von 3: Zellen werden gezählt");
        EXPECT_EQ(said("1 region excluded, threshold 0.25"), "1 Region ausgeschlossen, Schwellenwert 0,25");
    }
    {
        const InLanguage swiss("de", "de_CH");
        EXPECT_EQ(said(test), "Log-Rank-Test: χ² = 14.26, 1 FG, p < 0.001");
    }
    const InLanguage english("en", "de_DE");
    EXPECT_EQ(said(test), "Log-rank test: χ² = 14,26, 1 df, p < 0,001");
}

TEST(Words, ANumberIsNeverSplitBetweenTwoArguments) {
    const InLanguage chinese("zh_CN", "zh_CN");
    EXPECT_THAT(said("t.csv: training needs at least 5 patients who benefited and 5 who did not, and has 3 and 12"),
                ::testing::EndsWith("3 位和 12 位"));
}

TEST(Words, UsersTextIsNeverAltered) {
    const InLanguage german("de", "de_DE");
    for (const std::string file : {"/data/1.10.svs", "Biopsy, patient 12.svs", "Test, 1.5.svs", "a, row 5.csv",
                                   "Overall survival. 1.svs", "export, sheet 1.csv", "%2 and 3 more.svs"}) {
        EXPECT_EQ(said((file + ": there is no such file").c_str()), file + ": diese Datei gibt es nicht");
    }
    EXPECT_EQ(said("a.xlsx, sheet All, row 7: os is \"1.5 months\", which is not a number"),
              "a.xlsx, Blatt All, Zeile 7: os ist „1.5 months“, also keine Zahl");
    EXPECT_EQ(said("Patients 1.10 and Failed may be one person"),
              "Die Patienten 1.10 und Failed könnten dieselbe Person sein");
    EXPECT_EQ(said("A library's own words, version: 1.10"), "A library's own words, version: 1.10");
    EXPECT_EQ(said("1.10", Phrase::Name), "1.10");
    EXPECT_EQ(said("Necrosis", Phrase::Stock), "Nekrose");
    EXPECT_EQ(said("Necrosis 1.5", Phrase::Stock), "Necrosis 1.5");

    EXPECT_EQ(said("Dose <2.5, All", Phrase::Name), "Dose <2,5, Alle");
    keepAsTyped(std::vector<std::string>{"Dose <2.5", "All"});
    EXPECT_EQ(said("Dose <2.5, All, age ≥65.5", Phrase::Name), "Dose <2.5, All, age ≥65,5");

    const TextTable table{.header = {"Patient", "Group", "p"}, .rows = {{"1.10", "1.10", "0.10"}}};
    EXPECT_EQ(wordedCell(table, 0, 0) + wordedCell(table, 0, 1), "1.101.10");
    EXPECT_EQ(wordedCell(table, 0, 2), QString("0") + openDecimalMark + "10");
}

/// No pattern takes another's text for its own, loses an argument or changes a name.
TEST(Words, EveryMessageComesOutAsItsOwnTranslation) {
    const InLanguage german("de", "de_DE");
    const auto filled = [](QString text, const char* number) {
        // Text that directly follows another argument is an optional clause.
        text.remove(QRegularExpression("%[A-Z]?[1-9]\\K%T[1-9]"));
        text.replace(QRegularExpression("%[LT]([1-9])"), QString("\\1") + number);
        return text.replace(QRegularExpression("%[NPS]?([1-9])"), "x\\1.5.svs");
    };
    QFile list(":/translations/patterns.txt");
    ASSERT_TRUE(list.open(QIODevice::ReadOnly));
    int messages = 0;
    for (const QString& line : QString::fromUtf8(list.readAll()).split(u'\n')) {
        const QString english = line.section(u' ', 1);
        if (line.startsWith(u"text") && english.contains(QRegularExpression("[a-z]{2}"))) {
            QString expected = QCoreApplication::translate("Patterns", qUtf8Printable(english));
            expected.replace(QRegularExpression(R"((?<!%)(\d)\.(\d))"), "\\1,\\2");
            EXPECT_EQ(shownText(filled(english, ".25")).toStdString(), filled(expected, ",25").toStdString());
            ++messages;
        }
    }
    EXPECT_GT(messages, 1000);
}

TEST(Words, AnOwnClassNeverLooksLikeAStandardOne) {
    const InLanguage german("de", "de_DE");
    const std::string shown = classLabel("Control").toStdString();
    ASSERT_NE(shown, "Control");
    EXPECT_EQ(classShownAs(" " + shown), "Control");
    EXPECT_NE(classLabel(shown).toStdString(), shown);
    EXPECT_EQ(classLabel("Gefäß").toStdString(), "Gefäß");
}

TEST(Words, AHugeMessageIsShownPromptly) {
    const InLanguage german("de", "de_DE");
    const QString list = QString("No role. a: b, c and d; 1.5, ").repeated(300);
    const std::clock_t start = std::clock();
    EXPECT_TRUE(shownText(list, Phrase::Name).size() >= list.size());
    EXPECT_THAT(shownText("a.csv: choose one of its sheets: " + list).toStdString(), HasSubstr(list.toStdString()));
    EXPECT_LT(std::clock() - start, 5 * CLOCKS_PER_SEC);
}

/// Many of these texts are put together in ways that the catalogue's check cannot follow.
TEST(Words, NoEnglishIsLeftInTheStatistics) {
    const InLanguage chinese("zh_CN", "de_DE");
    StudyContents study = testing::inventedStudy(60);
    study.patients[0].os.reset();
    study.patients[1].response.clear();
    const auto survival = std::make_shared<const SurvivalResult>(analyzeSurvival(
        analysisTableOf(study), {.filters = {{.variable = variable::trial, .values = {"South"}}},
                                 .groupBy = {{.name = variable::aipco}, {.name = "age", .cutoffs = {55.5, 70}}},
                                 .aipcoCutoff = 0.5,
                                 .covariates = {{.name = variable::pdl1}},
                                 .strata = {{.name = "sex"}},
                                 .interaction = Interaction(),
                                 .survivalTimes = {6.5},
                                 .landmark = 0.5}));
    const auto agreement = std::make_shared<const AgreementResult>(analyzeAgreement(ratingTableOf(study), {}));

    QStringList texts;
    const auto add = [&](const auto& result, const std::vector<Figure>& figures) {
        const testing::ScratchFolder folder;
        for (const Figure& figure : figures) {
            saveFigure(figure, folder / "figure.svg");
            const QString text = toQt(testing::svgText(folder / "figure.svg"));
            EXPECT_FALSE(text.contains(QRegularExpression(R"(\d[,⎖]\d)"))) << "a file has the locale's mark: " << text;
            texts << text.split(u'|');
        }
        for (const TextTable& table : textTables(result)) {
            texts << wordedTitle(table.title);
            for (std::size_t column = 0; column < table.header.size(); ++column) {
                texts << worded(table.header[column]);
                for (std::size_t row = 0; row < table.rows.size(); ++row) {
                    texts << wordedCell(table, row, column);
                    EXPECT_FALSE(texts.back().contains(QRegularExpression(R"(\d\.\d)"))) << texts.back();
                }
            }
            for (const std::string& note : table.notes) {
                texts << worded(note);
            }
        }
        for (const std::string& paragraph : methodsNote(result)) {
            texts << worded(paragraph);
        }
    };
    add(*survival, figuresOf(survival));
    add(*agreement, figuresOf(agreement, agreement->againstMedian.front()));

    const QRegularExpression names(
        "Invented study|Benefit|a{12}|South|North|Immunotherapy|Chemotherapy|rater|age|sex|Cox|[Ll]og|rank|Lin|Pearson|"
        "Spearman|Cohen|Fleiss|Fisher|Bland|Altman|Kaplan|Meier|Greenwood|Efron|Wald|Harrell|Clopper|Scott|\\de[-+]");
    texts.removeDuplicates();
    EXPECT_GT(texts.size(), 300);
    for (const QString& text : texts) {
        EXPECT_FALSE(QString(text).remove(names).contains(QRegularExpression("[A-Za-z][a-z]"))) << text;
    }
}

}  // namespace
}  // namespace immunoslide
