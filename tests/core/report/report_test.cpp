#include <QGuiApplication>
#include <QImage>
#include <QSvgGenerator>
#include <gmock/gmock.h>

#include "core/report/axes.h"
#include "core/report/case_report.h"
#include "core/report/figure_file.h"
#include "core/report/figures.h"
#include "core/report/study_report.h"
#include "tests/support/invented_study.h"
#include "tests/support/svg_text.h"
#include "tests/support/test_files.h"
#include "tests/support/tps_maps.h"

namespace immunoslide {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::inventedStudy;
using ::testing::Not;
using testing::refusal;
using ::testing::StartsWith;
using testing::SvgText;

std::vector<Figure> survivalFigures(const StudyContents& study, const SurvivalRequest& request) {
    return figuresOf(std::make_shared<const SurvivalResult>(analyzeSurvival(analysisTableOf(study), request)));
}

std::vector<Figure> agreementFigures(const StudyContents& study) {
    const auto result = std::make_shared<const AgreementResult>(analyzeAgreement(ratingTableOf(study), {}));
    return figuresOf(result, findComparison(*result, "rater A (glass)", "rater B (glass)"));
}

std::vector<Figure> allFigures(const StudyContents& study, const SurvivalRequest& request) {
    std::vector<Figure> figures = survivalFigures(study, request);
    std::ranges::move(agreementFigures(study), std::back_inserter(figures));
    return figures;
}

/// Arm A has events at 10 and 30 and is censored at 20; arm B has events at 2, 4 and 12.
StudyContents sixPatients(const std::string& armA = "A") {
    StudyContents study{.title = "Six"};
    for (const double months : {10, 20, 30, 2, 4, 12}) {
        study.patients.push_back({.id = std::format("P{}", months),
                                  .arm = study.patients.size() < 3 ? armA : "B",
                                  .os = FollowUp{months, months != 20}});
    }
    return study;
}

const SurvivalRequest byArm{.groupBy = {{.name = variable::arm}}};
const SurvivalRequest byAipco{.groupBy = {{.name = variable::aipco}}};

class Figures : public ::testing::Test {
protected:
    Path saved(const Figure& figure, const char* ending = ".svg") {
        saveFigure(figure, folder / (figure.name + ending));
        return folder / (figure.name + ending);
    }
    std::string textOf(const Figure& figure) { return testing::svgText(saved(figure)); }

    testing::ScratchFolder folder;
};

TEST_F(Figures, TheCurvesCarryTheirNumbersAndEachCountAtRiskLiesUnderItsTime) {
    const Figure curves = survivalFigures(sixPatients(), {.groupBy = byArm.groupBy, .reference = "B"}).front();
    // Worked out on paper: chi-squared is 1.5167² / 0.8997, and the partial likelihood peaks at 0.185.
    EXPECT_THAT(textOf(curves), AllOf(HasSubstr("|A|3|2|30.0 ("), HasSubstr("|0.18 ("), HasSubstr("|B|3|3|4.0 ("),
                                      HasSubstr("|All|6|5|10.0 ("), HasSubstr("Log-rank p = 0.11"),
                                      HasSubstr("|0|3|6|9|12|15|18|21|24|27|30|Months|"),
                                      HasSubstr("|Number at risk|3|3|3|3|2|2|2|1|1|1|1|A|3|2|1|1|1|0|0|0|0|0|0|B|")));

    const std::vector<SvgText> texts = testing::svgTexts(saved(curves));
    const auto middle = [](const SvgText& each) { return each.at.x() + (textWidth(printable(each.text)) / 2); };
    const auto ticks = std::ranges::find(texts, "Months", &SvgText::text) - 11;
    const auto counts = std::ranges::find(texts, "Number at risk", &SvgText::text) + 1;
    for (int index = 0; index < 11; ++index) {
        EXPECT_NEAR(middle(ticks[index]), middle(counts[index]), 0.01);
    }
}

TEST_F(Figures, HoveringReadsEachCurveAtThePointersTime) {
    const Figure curves = survivalFigures(sixPatients(), byArm).front();
    QImage screen(800, 600, QImage::Format_RGB32);
    QPainter painter(&screen);
    const Probe probe = curves.paint(painter, screen.size());
    EXPECT_TRUE(probe({2, 2}).lines.empty());

    const PlotReading reading = probe({450, 300});
    ASSERT_EQ(reading.lines.size(), 4);
    EXPECT_THAT(reading.lines[0].text.toStdString(), StartsWith("Months: 1"));
    EXPECT_THAT(reading.lines[1].text.toStdString(), AllOf(StartsWith("A: 66.7% ("), HasSubstr("2 at risk")));
    EXPECT_EQ(reading.lines[2].text.toStdString(), "B: nobody at risk");
    // The curve is where the reading says, in the colour of its key.
    const QPointF point = reading.lines[1].point.value();
    EXPECT_EQ(screen.pixelColor(static_cast<int>(point.x()), static_cast<int>(point.y())).hslHue() / 4,
              reading.lines[1].pen->color().hslHue() / 4);
}

TEST_F(Figures, EveryPlotIsMarkedWithWhatItMustNotBeSeenWithout) {
    StudyContents study = inventedStudy(60);
    study.synthetic = true;
    study.models[0].identity.demo = true;
    study.models[0].trainingSlides = {"P000003"};
    const std::vector<Figure> figures = survivalFigures(study, {.groupBy = byAipco.groupBy, .aipcoCutoff = 0.4});
    std::vector<std::string> names;
    for (const Figure& figure : figures) {
        names.push_back(figure.name);
        EXPECT_THAT(textOf(figure),
                    AllOf(HasSubstr("Development figures: 1 of 60"), HasSubstr("cut-off moved"),
                          HasSubstr("Demo model"), HasSubstr("Synthetic"), HasSubstr("Research use only")))
            << figure.name;
    }
    EXPECT_THAT(names, ElementsAre("curves", "forest", "response", "table1", "violin-pdl1", "scatter-pdl1", "flow"));
    names.clear();
    for (const Figure& figure : agreementFigures(study)) {
        names.push_back(figure.name);
        EXPECT_THAT(textOf(figure), AllOf(HasSubstr("Synthetic"), HasSubstr("Research use only"))) << figure.name;
    }
    EXPECT_THAT(names, ElementsAre("scatter", "bland-altman", "measures", "variability", "flow"));
}

TEST_F(Figures, UsersTextStaysText) {
    const Figure curves = survivalFigures(sixPatients("<b>\"R&D\"\x01≥1%2"), byArm).front();
    EXPECT_THAT(textOf(curves), HasSubstr("<b>\"R&D\" "));
}

TEST_F(Figures, DegenerateCohortsDrawNoNaN) {
    for (const std::size_t patients : {1, 2, 9}) {
        for (const FollowUp same : {FollowUp{0, true}, {5, true}, {5, false}}) {
            StudyContents study = inventedStudy(patients);
            for (Patient& patient : study.patients) {
                patient.os = same;
            }
            for (const Figure& figure : allFigures(study, {.groupBy = byAipco.groupBy, .aipcoCutoff = 1})) {
                EXPECT_THAT(readFile(saved(figure), megabyte), AllOf(Not(HasSubstr("nan")), Not(HasSubstr("inf"))))
                    << figure.name;
            }
        }
    }
    EXPECT_THAT(textOf(survivalFigures(inventedStudy(9), {.groupBy = byAipco.groupBy, .aipcoCutoff = 1}).front()),
                HasSubstr("|AIPCO+|0|0|not estimable|not estimable|"));
}

TEST_F(Figures, ManyGroupsWithLongNamesNeverOverlapOrLeaveThePage) {
    const std::vector<Figure> figures = survivalFigures(inventedStudy(600), {.groupBy = {{.name = "site"}}});
    for (const char* name : {"curves", "forest", "response", "table1"}) {
        std::vector<QRectF> taken;
        int lastSite = 0;
        for (const SvgText& piece : testing::svgTexts(saved(*findFigure(figures, name)))) {
            const QRectF box(piece.at, QSizeF(textWidth(printable(piece.text), Type::Small), -9));
            lastSite += piece.text.ends_with("13") ? 1 : 0;
            // The title of the vertical axis is turned, and has its own coordinates.
            if (piece.at.x() > 0) {
                EXPECT_LT(box.right(), Figure::pageWidth) << name << ": " << piece.text;
                EXPECT_TRUE(std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
                    << name << ": " << piece.text;
                taken.push_back(box);
            }
        }
        EXPECT_GT(lastSite, 0) << name;
    }
}

TEST_F(Figures, AHundredThousandPatientsGiveSmallFiles) {
    for (const Figure& figure : allFigures(inventedStudy(100'000), byAipco)) {
        EXPECT_LT(std::filesystem::file_size(saved(figure)), 500'000) << figure.name;
    }
}

TEST_F(Figures, TheNameDecidesTheFormat) {
    const Figure curves = survivalFigures(sixPatients(), byArm).front();
    EXPECT_THAT(readFile(saved(curves, ".PDF"), megabyte), AllOf(StartsWith("%PDF"), HasSubstr("/FontFile")));
    const QImage image(QString::fromStdString(saved(curves, ".png").string()));
    EXPECT_EQ(image.width(), 2244);
    EXPECT_EQ(image.dotsPerMeterX(), 11811);
    EXPECT_EQ(image.pixelColor(0, 0), QColor(Qt::white));
    EXPECT_THAT(refusal([&] { saved(curves, ".jpg"); }), HasSubstr("curves.jpg: a plot's name must end in .svg"));

    const StudyContents study{.slides = {{.path = folder / "curves.png"}}};
    EXPECT_THAT(refusal([&] { requireOtherThan(study, folder / "." / "curves.png"); }), HasSubstr("one of the inputs"));
}

TEST_F(Figures, TheReportGrowsWithWhatTheStudyHas) {
    const auto pages = [&](const StudyContents& study, const SurvivalRequest& request) {
        return writeStudyReport(study, analysisTableOf(study), {.survival = request}, folder / "r.pdf");
    };
    EXPECT_EQ(pages({.title = "Empty"}, {}), 1);
    const int small = pages(sixPatients(), byArm);
    EXPECT_GE(small, 2);
    const int whole = pages(inventedStudy(80), byAipco);
    EXPECT_GE(whole, small + 6);
    EXPECT_THAT(readFile(folder / "r.pdf", megabyte), HasSubstr(std::format("/Count {}\n", whole)));
}

TEST_F(Figures, AipcoKeepsItsColoursWhenCrossed) {
    const Ink ink;
    const SurvivalResult plain{.groups = {{.name = "AIPCO+"}, {.name = "AIPCO-"}}};
    const SurvivalResult crossed{.groups = {{.name = "A, AIPCO+"}, {.name = "A, AIPCO-"}, {.name = "B, AIPCO+"}}};
    const auto pen = [&](const SurvivalResult& result, std::size_t group) {
        return groupPen(result, result.groups[group], ink);
    };
    EXPECT_EQ(pen(crossed, 0), pen(plain, 0));
    EXPECT_EQ(pen(crossed, 1), pen(plain, 1));
    EXPECT_NE(pen(crossed, 2), pen(crossed, 0));
    EXPECT_GT(pen(crossed, 2).color().red(), pen(crossed, 2).color().blue());
}

class Case : public ::testing::Test {
protected:
    void sign(const Corrections& corrections) {
        report.corrected = {.rater = "<b>rater A</b>",
                            .time = "2027-01-02T09:30:00Z",
                            .corrections = toJsonText(corrections),
                            .result = TpsScorer(report.raw, report.layers).score(corrections).result,
                            .isSigned = true};
    }
    [[nodiscard]] std::string text() const {
        {
            QSvgGenerator svg;
            svg.setFileName(QString::fromStdString((folder / "case.svg").string()));
            QPainter painter(&svg);
            paintCaseReport(painter, report);
        }
        return testing::svgText(folder / "case.svg");
    }

    testing::ScratchFolder folder;
    MappedResult mapped = testing::scoredStrip(testing::patientAndControl());
    CaseReport report{.slide = {.patient = "007", .mpp = {{0.5}}}, .raw = mapped.result, .layers = mapped.layers};
};

TEST_F(Case, TheReportHasTheScoreItsOriginAndItsSigner) {
    EXPECT_THAT(text(), AllOf(HasSubstr("Unsigned"), HasSubstr("|Score|Needs review|"), Not(HasSubstr("Demo"))));
    report.raw.model.demo = true;
    sign(testing::controlMarked());
    EXPECT_THAT(text(), AllOf(HasSubstr("|Score|Needs review|TPS 25%|"), HasSubstr("≥25% (near the cut-off)"),
                              HasSubstr("|2 control|"), HasSubstr("|Method|Region network"),
                              HasSubstr("|Model hash|abc|"), HasSubstr("|Signed|<b>rater A</b>, 2027-01-02 09:30 UTC|"),
                              HasSubstr("Demo model"), HasSubstr("Research use only"), Not(HasSubstr("Unsigned"))));
}

TEST_F(Case, TheReportIsOnePageWhateverItsTexts) {
    Corrections corrections = testing::controlMarked();
    corrections.note = report.study = report.raw.model.name = std::string(1000, 'W');
    sign(corrections);
    writeCaseReport(folder / "case.pdf", report);
    EXPECT_THAT(readFile(folder / "case.pdf", 9 * megabyte), HasSubstr("/Count 1\n"));
    EXPECT_THAT(refusal([&] { writeCaseReport(folder / "case.png", report); }), HasSubstr("must end in .pdf"));
}

TEST(Axis, TicksAreExactlyWhatTheirLabelsSay) {
    EXPECT_THAT(timeAxis(0.42, 5, false, {}).ticks, ElementsAre(0, 0.1, 0.2, 0.3, 0.4));
    EXPECT_THAT(timeAxis(130, 8, true, {}).ticks, ElementsAre(0, 24, 48, 72, 96, 120));
    EXPECT_THAT(ratioAxis(1e-9, 3, {}).ticks, ElementsAre(0.01, 0.1, 1));
}

}  // namespace
}  // namespace immunoslide

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    testing::InitGoogleTest(&argc, argv);
    const QGuiApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
