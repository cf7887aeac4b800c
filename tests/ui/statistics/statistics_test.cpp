#include <format>

#include <QAbstractItemView>
#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>
#include <gmock/gmock.h>

#include "core/report/figure_file.h"
#include "tests/support/invented_study.h"
#include "tests/support/svg_text.h"
#include "tests/support/test_files.h"
#include "tests/support/test_models.h"
#include "tests/ui/user_input.h"
#include "ui/common/qt_text.h"
#include "ui/common/theme.h"
#include "ui/study/fields.h"
#include "ui/study/figure_view.h"
#include "ui/study/study_panel.h"
#include "ui/study/study_session.h"

namespace immunoslide {
namespace {

using ::testing::AllOf;
using testing::eventually;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

class Statistics : public ::testing::Test {
protected:
    void open(const std::function<void(Study&)>& fill) {
        bool opened = false;
        session.open(
            [&] {
                Study study = Study::create(folder / std::format("trial{}.immunoslide", ++studies), "rater A");
                fill(study);
                return study;
            },
            [&] { opened = true; }, [](const QString& message) { ADD_FAILURE() << message; });
        ASSERT_TRUE(eventually([&] { return opened; }));
        panel.resize(1080, 600);
        panel.show();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&panel));
        settle();
    }

    /// A clinical table alone, with no slide and no model.
    void openClinical(std::size_t patients) {
        open([&](Study& study) {
            const StudyContents invented = testing::inventedStudy(patients);
            Cohort cohort{.covariates = invented.covariates};
            for (const Patient& patient : invented.patients) {
                cohort.patients.push_back({patient});
            }
            study.importCohort(cohort, Differences::Refuse);
            std::string reads = "patient,rater A,rater B\n";
            for (std::size_t row = 0; row < std::min<std::size_t>(patients, 200); ++row) {
                const Read* own = &invented.reads[3 * row];
                reads += std::format("{},{},{}\n", own->patient, *own[0].score.tps, *own[1].score.tps);
            }
            study.review().importGlassScores(
                {.file = folder.write("reads.csv", reads), .raters = {"rater A", "rater B"}});
        });
    }

    /// Seven test patients, of whom the last has no score, and one from training.
    void openScored(bool demoModel) {
        open([&](Study& study) {
            const std::vector<std::pair<const char*, double>> patients{
                {"test,10,1,1,1", 0.9}, {"test,20,0,1,1", 0.8}, {"test,30,1,1,1", 0.5}, {"test,2,1,1,1", 0.1},
                {"test,4,1,1,1", 0.2},  {"test,12,1,,", 0.4},   {"test,50,1,1,1", -1},  {"train,7,1,1,1", 0.9}};
            std::string table = "patient,slide,mpp,role,os_months,os_event,pfs_months,pfs_event\n";
            for (int index = 0; const auto& patient : patients) {
                QImage image(40 + index, 40, QImage::Format_RGB32);
                image.fill(Qt::magenta);
                EXPECT_TRUE(image.save(pathText(folder / std::format("{}.png", index))));
                table += std::format("P{0},{0}.png,0.5,{1}\n", index++, patient.first);
            }
            study.importCohort(folder.write("cohort.csv", table));
            const std::vector<StudySlide> slides = study.contents().slides;
            const StudyModel model = study.registerModel(
                testing::writeAipcoCard(folder / "model", 0.5, {slides.back().fingerprint}, demoModel));
            for (std::size_t index = 0; index < slides.size(); ++index) {
                if (patients[index].second >= 0) {
                    store(study, slides[index], model, patients[index].second);
                }
            }
        });
    }

    void store(Study& study, const StudySlide& slide, const StudyModel& model, double score) {
        const Path result = folder / std::format("result{}", slide.id);
        std::filesystem::create_directory(result);
        writeResultFiles(result, {.result = {.id = result.filename(),
                                             .created = "2027-01-01T10:00:00Z",
                                             .method = Method::Aipco,
                                             .status = Status::Ok,
                                             .slide = slide.path,
                                             .fingerprint = slide.fingerprint,
                                             .mpp = slide.mpp,
                                             .model = model.identity,
                                             .score = score,
                                             .cutoff = model.cutoff}});
        study.ingest(result);
    }

    void change(const std::function<void(Study&)>& work) {
        bool done = false;
        session.change(work, [&] { done = true; });
        ASSERT_TRUE(eventually([&] { return done; }));
    }
    void settle() {
        ASSERT_TRUE(eventually([&] { return !panel.busy(); }));
        QCoreApplication::processEvents();
    }
    template <typename Widget>
    Widget* the(const QString& name = {}) {
        return panel.findChild<Widget*>(name);
    }
    void click(QWidget* widget) {
        ASSERT_TRUE(widget != nullptr && widget->isVisible());
        QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
        settle();
    }
    void press(const QString& text) {
        const auto buttons = panel.findChildren<QAbstractButton*>();
        const auto found = std::ranges::find_if(
            buttons, [&](const auto* button) { return button->isVisible() && button->text().startsWith(text); });
        ASSERT_NE(found, buttons.end()) << text;
        click(*found);
    }
    void showTab(const char* bar, const QString& text) {
        auto* tabs = the<QTabBar>(bar);
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == text) {
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
            }
        }
        settle();
    }
    /// Opens the list and clicks an entry, without waiting for the analysis.
    void clickEntry(const char* name, const QString& text) {
        auto* box = the<QComboBox>(name);
        ASSERT_TRUE(box->isVisible()) << name;
        ASSERT_GE(box->findText(text), 0) << text;
        QTest::keyClick(box, Qt::Key_F4);
        QAbstractItemView* list = box->view();
        const QModelIndex entry = box->model()->index(box->findText(text), 0);
        list->scrollTo(entry);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(entry).center());
        if (list->isVisible()) {
            QTest::keyClick(list, Qt::Key_Escape);
        }
    }
    void choose(const char* name, const QString& text) {
        clickEntry(name, text);
        settle();
    }
    void type(QWidget* field, const QString& text) {
        ASSERT_TRUE(field->isVisible());
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(field, Qt::Key_Delete);
        QTest::keyClicks(field, text);
        settle();
    }
    void type(const char* name, const QString& text) { type(the<QLineEdit>(name), text); }
    /// Returns what the panel then reports.
    QString saveAs(const QString& button, const Path& file) {
        QSignalSpy informed(&panel, &StudyPanel::informed);
        QSignalSpy failed(&panel, &StudyPanel::failed);
        press(button);
        the<QLineEdit>("fileNameEdit")->setText(pathText(file));
        QTest::keyClick(the<QLineEdit>("fileNameEdit"), Qt::Key_Return);
        EXPECT_TRUE(eventually([&] { return informed.size() + failed.size() == 1 && the<QFileDialog>() == nullptr; }));
        return (informed + failed).value(0).value(0).toString();
    }

    FigureView& view() { return *static_cast<FigureView*>(the<QWidget>("figure")); }
    /// The text of the plot on screen, or nothing if there is none.
    std::string plot() {
        if (!view().isVisible()) {
            return {};
        }
        saveFigure(*view().figure(), folder / "shown.svg");
        return testing::svgText(folder / "shown.svg");
    }
    /// The labels and the cells of the tables, with a bar after each.
    std::string text() {
        QString all;
        for (const QLabel* label : panel.findChildren<QLabel*>()) {
            all += label->isVisible() ? label->text() + u'|' : QString();
        }
        for (const QTableView* table : panel.findChildren<QTableView*>()) {
            for (int row = 0; table->isVisible() && row < std::min(table->model()->rowCount(), 100); ++row) {
                for (int column = 0; column < table->model()->columnCount(); ++column) {
                    all += table->model()->index(row, column).data().toString() + u'|';
                }
            }
        }
        return all.toStdString();
    }
    /// For looking at: IMMUNOSLIDE_SCREENSHOTS names a folder.
    void photograph(const QString& name) {
        if (const QString place = qEnvironmentVariable("IMMUNOSLIDE_SCREENSHOTS"); !place.isEmpty()) {
            QTest::qWait(50);
            EXPECT_TRUE(panel.grab().save(place + u'/' + name + ".png"));
        }
    }

    testing::ScratchFolder folder;
    int studies = 0;
    StudySession session;
    StudyPanel panel{session};
};

TEST_F(Statistics, AScoredStudyOpensOnTheAipcoCurvesOfItsTestCohort) {
    openScored(false);
    // Worked out on paper: chi-squared is 1.5167² / 0.8997, and the partial likelihood peaks at 0.185.
    EXPECT_THAT(plot(),
                AllOf(HasSubstr("AIPCO+|3|2|30.0 ("), HasSubstr("|0.18 ("), HasSubstr("AIPCO-|3|3|4.0 ("),
                      HasSubstr("All|6|5|10.0 ("), HasSubstr("Log-rank p = 0.11"), Not(HasSubstr("Development"))));
    QTest::mouseMove(&view(), view().rect().center());
    ASSERT_EQ(view().reading().lines.size(), 4);
    EXPECT_THAT(view().reading().lines[1].text.toStdString(), StartsWith("AIPCO+: 66.7%"));
    photograph("scored");

    QTest::keyClick(the<QComboBox>("endpoint"), Qt::Key_Down);
    settle();
    EXPECT_THAT(plot(), HasSubstr("AIPCO-|2|2|1.0 ("));
    showTab("views", "Flow");
    EXPECT_THAT(plot(), AllOf(HasSubstr("Patients: 8|"), HasSubstr("1 not scored yet"), HasSubstr("Analysed: 5")));
    EXPECT_THAT(text(), AllOf(HasSubstr("P6|not scored yet|"), HasSubstr("P5|with no follow-up|")));
    photograph("flow");

    showTab("views", "Curves");
    choose("role", "All patients");
    EXPECT_THAT(plot(), HasSubstr("Development figures: 1 of 6"));
    type("cutoff", "0,85");
    EXPECT_THAT(plot(), AllOf(HasSubstr("cut-off moved to 0.85"), HasSubstr("AIPCO+|2|")));
    photograph("marked");
    type("cutoff", "85");
    EXPECT_EQ(plot(), "");
    EXPECT_THAT(text(), HasSubstr("Cut-off: give one number from 0 to 1"));
}

TEST_F(Statistics, ADemoModelIsMarkedAndNeverChosenForRealPatients) {
    openScored(true);
    EXPECT_THAT(plot(), AllOf(HasSubstr("All|7|"), Not(HasSubstr("AIPCO"))));
    choose("model", "Benefit · demo model");
    EXPECT_THAT(plot(), AllOf(HasSubstr("AIPCO+|3|"), HasSubstr("Demo model")));
    showTab("views", "Table 1");
    EXPECT_THAT(text(), HasSubstr("Demo model"));
}

TEST_F(Statistics, NewResultsAreAnalysedOnlyWhileThePanelIsVisible) {
    openScored(false);
    panel.hide();
    change([&](Study& study) {
        const StudyContents contents = study.contents();
        store(study, contents.slides[6], contents.models[0], 0.7);
    });
    EXPECT_FALSE(panel.busy());
    panel.show();
    EXPECT_EQ(plot(), "");
    settle();
    EXPECT_THAT(plot(), HasSubstr("AIPCO+|4|"));
}

TEST_F(Statistics, EmptyStatesSayWhatToDoNext) {
    const QSignalSpy import(&panel, &StudyPanel::importRequested);
    const QSignalSpy patients(&panel, &StudyPanel::patientsRequested);
    open([](Study& /*study*/) {});
    photograph("empty");
    press("Import a table");
    EXPECT_EQ(import.size(), 1);
    showTab("views", "Agreement");
    EXPECT_THAT(text(), HasSubstr("needs two sets"));

    showTab("views", "Curves");
    openClinical(20);
    change([&](Study& study) { study.registerModel(testing::writeAipcoCard(folder / "model", 0.5, {}, false)); });
    settle();
    EXPECT_THAT(text(), HasSubstr("20 with no H&E slide"));
    photograph("unscored");
    press("Go to Patients");
    EXPECT_EQ(patients.size(), 1);
}

TEST_F(Statistics, ABlindedReaderSeesNothing) {
    openScored(false);
    change([](Study& study) { study.review().createRound({.raters = {"rater A"}, .slides = {1, 2}}); });
    EXPECT_EQ(plot(), "");
    EXPECT_THAT(text(), AllOf(HasSubstr("Withheld while you read blinded"), Not(HasSubstr("AIPCO"))));
    change([](Study& study) { study.review().unblind(study.contents().rounds.at(0).id, "Done"); });
    settle();
    EXPECT_THAT(plot(), HasSubstr("AIPCO+|3|"));
}

TEST_F(Statistics, AClinicalTableAloneOpensOnItsArmsAndEveryControlReachesThePlot) {
    openClinical(300);
    EXPECT_THAT(plot(), AllOf(HasSubstr("Overall survival by Arm"), HasSubstr("Immunotherapy|150|")));
    photograph("clinical");
    choose("reference", "Immunotherapy");
    EXPECT_THAT(plot(), HasSubstr("|reference|All|"));
    choose("andBy", "PD-L1 category");
    type("andBySplit", "1,50");
    EXPECT_THAT(text(), HasSubstr("“1,50” is not a number"));
    type("andBySplit", "1, 50");
    EXPECT_THAT(plot(), HasSubstr("|Chemotherapy, PD-L1 1–49%|"));
    photograph("crossed");
    choose("andBy", "Nothing else");
    choose("trials", "North");
    EXPECT_THAT(plot(), HasSubstr("|All|100|"));
    choose("trials", "North");
    choose("where", "sex");
    choose("whereValues", "F");
    EXPECT_THAT(plot(), HasSubstr("sex: F"));
    choose("where", "No condition");

    showTab("views", "Cox");
    press("Cox model");
    choose("covariates", "age");
    choose("strata", "Trial");
    choose("marker", "sex");
    EXPECT_THAT(plot(),
                AllOf(HasSubstr("|age|per unit|"), HasSubstr("Stratified by Trial"), HasSubstr("Interaction of")));
    photograph("cox");
    choose("coding", "split at the median");
    EXPECT_THAT(plot(), HasSubstr("|age <"));
    press("Cox model");

    showTab("views", "Curves");
    press("Time points");
    type("horizon", "10");
    type("times", "3 7");
    type("landmark", "2");
    EXPECT_THAT(plot(), HasSubstr("from the landmark at 2"));
    type("landmark", "");
    press("Time points");

    press("Synthetic cohort");
    click(the<QCheckBox>("draw"));
    for (QSpinBox* count : panel.findChildren<QSpinBox*>("count")) {
        type(count, "12");
    }
    const std::string drawn = plot();
    EXPECT_THAT(drawn, AllOf(HasSubstr("|All|48|"), HasSubstr("Synthetic cohort")));
    photograph("synthetic");
    type(the<QSpinBox>("seed"), "5");
    EXPECT_THAT(plot(), AllOf(HasSubstr("|All|48|"), HasSubstr("seed 5")));
    type(the<QSpinBox>("seed"), "0");
    EXPECT_EQ(plot(), drawn);
    click(the<QCheckBox>("draw"));

    showTab("views", "Response");
    EXPECT_THAT(plot(), HasSubstr("Fisher"));
    photograph("response");
    showTab("views", "Table 1");
    photograph("table1");
    showTab("views", "AIPCO vs PD-L1");
    EXPECT_THAT(text(), HasSubstr("No patient here has both"));
    press("Plots");
    choose("score", "age");
    EXPECT_THAT(plot(), HasSubstr("Spearman, by category: "));
    photograph("violins");
}

TEST_F(Statistics, AgreementFollowsItsReferenceAndCutOff) {
    openClinical(120);
    showTab("views", "Agreement");
    EXPECT_THAT(plot(), AllOf(HasSubstr("against Median of the others"), HasSubstr("n = 120")));
    photograph("agreement");
    choose("against", "rater B (glass)");
    choose("other", "rater A (glass)");
    type("agreementCutoff", "50");
    EXPECT_THAT(plot(), AllOf(HasSubstr("rater A (glass) against rater B"), HasSubstr("Positive at 50%")));
    showTab("plots", "Bland-Altman");
    EXPECT_THAT(plot(), HasSubstr("rater A (glass) minus rater B"));
    showTab("plots", "By variability");
    applyTheme(Theme::Dark);
    QTest::mouseMove(&view(), {180, 160});
    photograph("dark");
    applyTheme(Theme::Light);
    choose("scorers", "rater A (glass)");
    choose("scorers", "rater B (glass)");
    EXPECT_THAT(text(), HasSubstr("Tick at least two"));
}

TEST_F(Statistics, PlotsTablesAndTheReportAreSaved) {
    openClinical(60);
    applyTheme(Theme::Dark);
    EXPECT_THAT(saveAs("Save plot", folder / "dark.png").toStdString(), StartsWith("Saved"));
    photograph("dark-curves");
    applyTheme(Theme::Light);
    EXPECT_EQ(QImage(pathText(folder / "dark.png")).pixelColor(1, 1), QColor(Qt::white));
    saveAs("Save plot", folder / "curves");
    EXPECT_EQ(testing::svgText(folder / "curves.svg"), plot());
    EXPECT_THAT(saveAs("Save plot", folder / "curves.gif").toStdString(), HasSubstr("must end in .svg"));

    choose("arm", "Chemotherapy");
    saveAs("Export analysis table", folder / "table");
    EXPECT_EQ(std::ranges::count(readFile(folder / "table.csv", megabyte), '\n'), 31);
    saveAs("Study report", folder / "report");
    EXPECT_THAT(readFile(folder / "report.pdf", megabyte), StartsWith("%PDF"));

    showTab("views", "Table 1");
    press("Copy");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
                AllOf(HasSubstr("\tTotal\t10\t"), HasSubstr("Research use only")));
    QTest::keyClick(the<QTableView>(), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(the<QTableView>(), Qt::Key_C, Qt::ControlModifier);
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), StartsWith("North\tTotal\t10\t"));
}

TEST_F(Statistics, WithAHundredThousandPatientsTheNewestChoiceWinsAndNoOldPlotShows) {
    openClinical(100'000);
    photograph("large");
    clickEntry("groupBy", "sex");
    // The click has returned while the analysis runs.
    EXPECT_TRUE(panel.busy());
    EXPECT_FALSE(view().isVisible());
    clickEntry("groupBy", "site");
    clickEntry("groupBy", "Trial");
    ASSERT_TRUE(eventually([&] { return view().isVisible(); }));
    EXPECT_THAT(plot(), AllOf(HasSubstr("by Trial"), HasSubstr("|All|100000|")));
    choose("arm", "Immunotherapy");
    showTab("views", "Flow");
    EXPECT_EQ(panel.findChildren<QTableView*>().back()->model()->rowCount(), 50'000);
}

}  // namespace
}  // namespace immunoslide
