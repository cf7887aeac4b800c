#include <csignal>

#include <QComboBox>
#include <QMessageBox>
#include <QTableView>
#include <QTreeWidget>
#include <nlohmann/json.hpp>

#include "core/demo/synthetic_slide.h"
#include "core/jobs/training_folders.h"
#include "core/table/table.h"
#include "tests/ui/shell/window.h"
#include "ui/cohort/study_dialog.h"
#include "ui/common/preferences.h"
#include "ui/models/model_manager.h"
#include "ui/wizard/training_wizard.h"

namespace immunoslide::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Not;

TEST(TrainingPlan, ASplitKeepsTheShareWhoBenefitedAndIgnoresTheSeedAndTheOrder) {
    StudyContents contents;
    for (int number = 0; number < 55; ++number) {
        contents.patients.push_back({.id = std::to_string(number), .response = number < 10 ? "PR" : "PD"});
        contents.slides.push_back({.patient = std::to_string(number), .stain = number < 50 ? "H&E" : "IHC"});
    }
    contents.patients.push_back({.id = "other", .arm = "Chemotherapy", .response = "PR"});
    TrainingPlan plan{.cohorts = {{CohortKey(), CohortUse::AllRoles}}};
    for (const auto& [role, fifths] : {std::pair(Role::Train, 3), {Role::Cutoff, 1}, {Role::Test, 1}}) {
        EXPECT_EQ(benefitCount(contents, plan, role).benefit, 2 * fifths);
        EXPECT_EQ(benefitCount(contents, plan, role).noBenefit, 8 * fifths);
    }
    const auto roles = rolesOf(contents, plan);
    EXPECT_FALSE(roles.contains("other"));
    plan.spec.seed = 7;
    std::ranges::reverse(contents.patients);
    EXPECT_EQ(rolesOf(contents, plan), roles);
}

TEST(TrainingReport, WithNoModelKeptItSaysWhyAndStillShowsTheCurves) {
    const TrainingReport report = trainingReportOf(nlohmann::json::parse(R"({
        "task": "aipco", "error": "None was kept.", "cutoff": null, "kept_models": 0, "kept_by_chance": 0.5,
        "endpoint": "response", "test_patients": [], "patients": {"train": 6, "cutoff": 1, "test": 0},
        "models": [{"validation_auc": 0, "kept": false, "chance": 0.5, "recall": [0, 1], "precision": [0, 0.5]}]})"));
    EXPECT_FALSE(report.hasModel);
    EXPECT_EQ(report.title, "No usable model");
    EXPECT_EQ(report.verdict, "None was kept.");
    ASSERT_EQ(report.exhibits.size(), 2);
    EXPECT_EQ(report.exhibits[1].label, "1 model");
}

class Wizard : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        Preferences{.modelFolder = folder / "models"}.save();
    }

    TrainingWizard* wizard() { return the<TrainingWizard>(); }
    void open() {
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
        QTest::keyClick(window.get(), Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        ASSERT_TRUE(eventually([&] { return wizard()->isVisible(); }));
    }
    void next(const char* headline) {
        press(wizard(), "Next");
        ASSERT_TRUE(shows(wizard(), headline)) << textIn(wizard());
    }
    void type(const char* field, const char* text) {
        auto* entry = wizard()->findChild<QLineEdit*>(field);
        ASSERT_TRUE(entry->isVisible()) << field;
        QTest::keyClick(entry, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(entry, text);
    }
    static void pick(QComboBox* box, const QString& text) {
        const int row = box->findText(text, Qt::MatchStartsWith);
        ASSERT_GE(row, 0) << text;
        QTest::keyClick(box, Qt::Key_Home);
        for (int step = 0; step < row; ++step) {
            QTest::keyClick(box, Qt::Key_Down);
        }
    }
    void pick(const char* field, const QString& text) { pick(wizard()->findChild<QComboBox*>(field), text); }
    QComboBox* roleBox(int row) {
        const auto* table = wizard()->findChild<QTreeWidget*>("roles");
        EXPECT_TRUE(eventually([&] { return table->topLevelItemCount() > row; }));
        return qobject_cast<QComboBox*>(table->itemWidget(table->topLevelItem(row), table->columnCount() - 1));
    }
    void importThrough(const QString& button, const Path& path, const std::function<void()>& answer = [] {}) {
        press(wizard(), button);
        chooseFile(path);
        ASSERT_TRUE(eventually([&] { return the<StudyDialog>() != nullptr; }));
        answer();
        auto* go = the<StudyDialog>()->findChild<QPushButton*>("go");
        ASSERT_TRUE(eventually([&] { return go->isEnabled(); })) << textIn(the<StudyDialog>());
        QTest::mouseClick(go, Qt::LeftButton);
        ASSERT_TRUE(eventually([&] { return the<StudyDialog>() == nullptr; }));
    }

    /// The rows of the tables in sight, with a bar after each cell.
    static std::vector<std::string> rowsIn(const QWidget* widget) {
        std::vector<std::string> rows;
        for (const QTableView* table : widget->findChildren<QTableView*>()) {
            for (int row = 0; table->isVisible() && row < table->model()->rowCount(); ++row) {
                rows.emplace_back();
                for (int column = 0; column < table->model()->columnCount(); ++column) {
                    rows.back() += table->model()->index(row, column).data().toString().toStdString() + '|';
                }
            }
        }
        return rows;
    }
    /// Clicks each tab up to `last`, and paints what it shows.
    std::vector<std::string> visitExhibits(const QString& last = {}) {
        auto* tabs = wizard()->findChild<QTabBar*>("exhibits");
        std::vector<std::string> labels;
        for (int tab = 0; tab < tabs->count() && (tab == 0 || tabs->tabText(tab - 1) != last); ++tab) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
            EXPECT_FALSE(wizard()->grab().isNull());
            labels.push_back(tabs->tabText(tabs->currentIndex()).toStdString());
        }
        return labels;
    }

    /// Three outlined patients, and a fourth who has only a reader's score.
    void startWithOutlines() {
        Study study = Study::create(folder / "ihc.immunoslide", "test");
        std::string table = "patient,slide,stain\n";
        std::vector<SlideRecipe> recipes;
        for (std::uint64_t number = 1; number <= 4; ++number) {
            recipes.push_back({.seed = number, .stain = SyntheticStain::Ihc, .width = 1024, .height = 1024});
            writeSyntheticSlide(folder / std::format("{}.tif", number), recipes.back());
            table += std::format("P{0},{0}.tif,IHC\n", number);
        }
        study.importCohort(folder.write("slides.csv", table));
        for (std::size_t index = 0; index < 3; ++index) {
            study.annotations().import(study.contents().slides[index].id, "", truthOf(recipes[index]).regions, "test");
        }
        Annotation control = truthOf(recipes[3]).regions.front();
        control.className = "Control";
        study.annotations().import(study.contents().slides[3].id, "", {control}, "test");
        study.review().submit(study.contents().slides[3].id, {.tps = 40});
        start({.study = study.file()});
        ASSERT_TRUE(onScreen("1.tif"));
        open();
        press(wizard(), "Map PD-L1");
        next("Which outlines");
    }
};

TEST_F(Wizard, ASpreadsheetAndAFolderBecomeAValidatedAipcoModel) {
    std::string table = "Patient ID;BOR;os_months;os_status\nP99;PR;30;dead\n";
    for (std::uint64_t number = 10; number < 30; ++number) {
        const bool responds = number % 2 == 0;
        writeSyntheticSlide(folder / std::format("slides/P{}.tif", number),
                            {.seed = number, .width = 768, .height = 768, .infiltration = responds ? 1.0 : 0.0});
        table += std::format("P{};{};{};dead\n", number, responds ? "PR" : "PD", responds ? number + 10 : number - 9);
    }
    start();
    press(window.get(), "Train a model");
    next("This study has no patients yet");
    next("Import your spreadsheet and slides first");
    importThrough("Import table", folder.write("cohort.csv", table), [&] {
        ASSERT_TRUE(eventually([&] { return the<QComboBox>("meaning dead") != nullptr; }));
        pick(the<QComboBox>("meaning dead"), "An event");
    });
    ASSERT_TRUE(shows(wizard(), "No patient has an H&E slide yet"));
    importThrough("Add folder", folder / "slides");
    pick(roleBox(0), "Training");
    next("Give a cohort the role Cut-off");
    pick(roleBox(0), "Split: 60%");
    next("6 benefited, 6 did not");

    press(wizard(), "Lung cancer");
    type("months", "100");
    EXPECT_THAT(textIn(wizard()), AllOf(HasSubstr("0 benefited, 12 did not"), HasSubstr("both kinds")));
    next("How should it be trained?");
    type("name", "../<b>Benefit");
    pick("encoder", "The built-in");
    next("This cannot be trained yet");
    EXPECT_THAT(textIn(wizard()), AllOf(HasSubstr("at least 3 patients who benefited"), Not(HasSubstr(".csv"))));
    EXPECT_FALSE(buttonIn(wizard(), "Train")->isEnabled());

    press(wizard(), "Endpoint");
    press(wizard(), "Head and neck");
    next("How should it be trained?");
    press(wizard(), "Also train on shuffled");
    press(wizard(), "Advanced");
    press(wizard(), "Use all of it");
    pick("patchPixels", "128");
    type("patchesPerSlide", "4.5");
    next("Patches per slide: give a whole number");
    type("patchesPerSlide", "6");
    next("is ready to train");
    EXPECT_THAT(rowsIn(wizard()), IsSupersetOf({"P99|no H&E slide|"}));
    press(wizard(), "Train");
    press(wizard(), "Go on working");
    press(window.get(), "Training results");

    EXPECT_THAT(textIn(wizard()),
                AllOf(HasSubstr("../<b>Benefit (demo model)"), HasSubstr("the AUC is"), HasSubstr("shuffled")));
    EXPECT_THAT(visitExhibits(), IsSupersetOf({"Summary", "20 models", "Three stages", "Test OS", "Left out"}));
    const StudyModel* model = newestModel(contents(), Method::Aipco);
    ASSERT_NE(model, nullptr);
    EXPECT_EQ(model->folder.parent_path(), folder / "models");
    EXPECT_EQ(model->trainingSlides.size(), 16);
    EXPECT_EQ(trainingResultsOf(model->folder)["test_patients"].size(), 4);
    press(wizard(), "Save report");
    chooseFile(folder / "report.pdf");
    ASSERT_TRUE(shows(wizard(), "Saved as"));
    EXPECT_TRUE(readFile(folder / "report.pdf", 16 * megabyte).starts_with("%PDF"));

    press(wizard(), "Show in Models");
    press(the<ModelManager>(), "Training results");
    EXPECT_TRUE(shows(the<ModelManager>(), "the AUC is"));
}

TEST_F(Wizard, OutlinesTrainAModelThatIsJudgedByReadsAndMapsTheSlide) {
    startWithOutlines();
    EXPECT_EQ(roleBox(2)->currentText(), "Validation");
    EXPECT_EQ(roleBox(3)->currentText(), "Not used");
    auto* roles = wizard()->findChild<QTreeWidget*>("roles");
    for (const int row : {1, 3}) {
        QTest::mouseClick(roles->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          roles->visualRect(roles->model()->index(row, 0)).center());
    }
    roleBox(3)->setFocus();
    pick(roleBox(3), "Validation");
    EXPECT_EQ(roleBox(0)->currentText(), "Training");
    EXPECT_EQ(roleBox(1)->currentText(), "Validation");
    roles->clearSelection();
    pick(roleBox(1), "Training");
    next("How should it be trained?");
    pick("network", "Small VGG");
    press(wizard(), "Advanced");
    type("steps", "4");
    next("is ready to train");
    press(wizard(), "Train");
    ASSERT_TRUE(shows(wizard(), "On the validation slides")) << textIn(wizard());
    EXPECT_THAT(visitExhibits("Networks"), IsSupersetOf({"Loss curves", "Confusion", "Networks"}));
    const nlohmann::json compared = trainingResultsOf(folder / "models" / "PD-L1 regions")["comparison"]["slides"];
    EXPECT_THAT(compared.dump(), AllOf(HasSubstr("\"P4\""), HasSubstr("\"median\":40.0")));
    EXPECT_THAT(textIn(wizard()), HasSubstr("Reads that were not blinded: 1."));
    const Table table = Table::read(folder / "models" / "PD-L1 regions.training" / "training.csv");
    const std::size_t last = table.rowCount() - 1;
    EXPECT_EQ(table.text(last, "patient"), "P4");
    EXPECT_THAT(readFile(table.file(last, "annotations"), megabyte), HasSubstr("Control"));

    press(wizard(), "Use on this slide");
    ASSERT_TRUE(eventually([&] { return !contents().results.empty(); })) << notices();
    EXPECT_EQ(contents().results[0].result.model.name, "PD-L1 regions");
}

TEST_F(Wizard, ATrainingSurvivesItsWorkerAndTheApplicationAndCanBeDiscarded) {
    startWithOutlines();
    roleBox(0);
    next("How should it be trained?");
    pick("network", "Small VGG");
    press(wizard(), "Advanced");
    type("minutes", "2");
    next("is ready to train");
    press(wizard(), "Train");
    ASSERT_TRUE(eventually([&] { return the<QWidget>("figure")->isVisible(); })) << textIn(wizard());
    const qint64 worker = window->runner().queue().workerProcessId(Lane::Batch);
    ASSERT_GT(worker, 0);
    kill(static_cast<pid_t>(worker), SIGKILL);
    ASSERT_TRUE(shows(wizard(), "stopped unexpectedly"));
    press(wizard(), "Resume");
    ASSERT_TRUE(shows(wizard(), "Training the region network"));
    EXPECT_THAT(notices(), IsEmpty());

    window.reset();
    start();
    press(window.get(), "Unfinished training");
    press(wizard(), "Resume");
    ASSERT_TRUE(shows(wizard(), "Training the region network"));
    press(wizard(), "Stop");
    ASSERT_TRUE(shows(wizard(), "was stopped"));
    press(wizard(), "New model");
    press(wizard(), "Discard…");
    press(the<QMessageBox>(), "Discard");
    EXPECT_TRUE(eventually([&] { return std::filesystem::is_empty(folder / "models"); }));
}

TEST_F(Wizard, QuickTrainingWithNoOutlinesSaysWhatToDrawAndLeavesNothing) {
    start();
    QTest::keyClick(window.get(), Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
    ASSERT_TRUE(shows(wizard(), "Outline some TC+, TC- and Stroma"));
    EXPECT_TRUE(std::filesystem::is_empty(folder / "models"));
}

}  // namespace
}  // namespace immunoslide::testing
