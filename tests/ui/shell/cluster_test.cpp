#include <QComboBox>
#include <QSpinBox>

#include "core/demo/synthetic_slide.h"
#include "core/jobs/training_folders.h"
#include "core/spec/json.h"
#include "tests/support/mock_slurm.h"
#include "tests/ui/shell/window.h"
#include "ui/cohort/score_dialog.h"
#include "ui/common/preferences.h"
#include "ui/jobs/cluster_scoring.h"
#include "ui/wizard/training_wizard.h"

namespace immunoslide::testing {
namespace {

class OnCluster : public Window {
protected:
    void openCohort(std::uint64_t patients) {
        Preferences{.modelFolder = folder / "models"}.save();
        std::string table = "patient,slide,role,response\n";
        for (std::uint64_t number = 0; number < patients; ++number) {
            const bool responds = number % 2 == 0;
            writeSyntheticSlide(folder / std::format("{}.tif", number),
                                {.seed = number, .width = 512, .height = 512, .infiltration = responds ? 1.0 : 0.0});
            table +=
                std::format("P{0},{0}.tif,{1},{2}\n", number, number < 6 ? "train" : "cutoff", responds ? "PR" : "PD");
        }
        Study::create(study, "test").importCohort(folder.write("cohort.csv", table));
        start({.study = study});
    }
    void type(const char* field, const QString& text) {
        auto* entry = the<QWidget>(field);
        ASSERT_TRUE(entry->isVisible()) << field;
        QTest::keyClick(entry, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(entry, text);
    }
    /// For the first time, which asks for its settings.
    void chooseCluster(const char* slidesPerTask) {
        QTest::keyClick(the<QComboBox>("place"), Qt::Key_Down);
        ASSERT_TRUE(eventually([&] { return the<QLineEdit>("folder") != nullptr; }));
        QWidget* dialog = the<QLineEdit>("folder")->window();
        press(dialog, "Save");
        ASSERT_TRUE(shows(dialog, "Give the whole path"));
        type("folder", pathText(folder / "shared"));
        type("partition", "long");
        type("slidesPerTask", slidesPerTask);
        press(dialog, "Save");
        ASSERT_TRUE(eventually([&] { return the<QLineEdit>("folder") == nullptr; }));
    }
    void askToScore() {
        key(Qt::Key_2, Qt::ControlModifier);
        press(window.get(), "Score cohort");
        ASSERT_TRUE(shows(the<ScoreDialog>(), "Slides to score"));
    }
    TrainingWizard* wizard() { return the<TrainingWizard>(); }

    MockSlurm slurm;
    Path study = folder / "trial.immunoslide";
};

TEST_F(OnCluster, ACohortsScoresAreCollectedAfterQuittingAndCancellingKeepsThem) {
    openCohort(2);
    askToScore();
    chooseCluster("1");
    slurm.refuse("sbatch: error: invalid partition");
    press(the<ScoreDialog>(), "Score");
    ASSERT_TRUE(shows(the<Notices>(), "invalid partition"));
    slurm.refuse("");
    askToScore();
    press(the<ScoreDialog>(), "Score");
    ASSERT_TRUE(shows(the<ClusterScoring>(), "0 of 2 · Waiting in the queue (Resources)"));
    EXPECT_THAT(slurm.arguments(), ::testing::Contains("--partition=long"));
    EXPECT_FALSE(buttonIn(window.get(), "Scoring…")->isEnabled());

    ASSERT_TRUE(window->close());
    window.reset();
    MockSlurm::run(slurm.waiting().at(0));
    start({.study = study});
    ASSERT_TRUE(shows(the<ClusterScoring>(), "1 of 2"));
    ASSERT_TRUE(eventually([&] { return contents().results.size() == 1; }));
    press(the<ClusterScoring>(), "Cancel");
    ASSERT_TRUE(eventually([&] { return !the<ClusterScoring>()->isScoring(); }));
    EXPECT_TRUE(slurm.waiting().empty());

    askToScore();
    ASSERT_TRUE(shows(the<ScoreDialog>(), "Slides to score: 1"));
    press(the<ScoreDialog>(), "Score");
    ASSERT_TRUE(shows(the<ClusterScoring>(), "0 of 1"));
    slurm.runAll();
    ASSERT_TRUE(shows(the<Notices>(), "The cluster has finished"));
    EXPECT_EQ(contents().results.size(), 2);
    EXPECT_TRUE(std::filesystem::is_empty(folder / "shared"));
}

TEST_F(OnCluster, TheWizardTrainsOnItsFeaturesAfterQuitting) {
    openCohort(8);
    key(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
    for (int page = 0; page < 3; ++page) {
        press(wizard(), "Next");
    }
    ASSERT_TRUE(shows(wizard(), "How should it be trained?")) << textIn(wizard());
    QTest::keyClick(the<QComboBox>("encoder"), Qt::Key_Down);
    press(wizard(), "Advanced");
    press(wizard(), "Use all of it");
    QTest::keyClick(the<QComboBox>("patchPixels"), Qt::Key_Down);
    type("patchesPerSlide", "3");
    press(wizard(), "Next");
    ASSERT_TRUE(shows(wizard(), "is ready to train")) << textIn(wizard());
    chooseCluster("8");
    QTest::mouseClick(the<QPushButton>("next"), Qt::LeftButton);
    ASSERT_TRUE(shows(wizard(), "0 of 8")) << textIn(wizard());

    ASSERT_TRUE(window->close());
    window.reset();
    slurm.runAll();
    start({.study = study});
    press(window.get(), "Unfinished training");
    press(wizard(), "Resume");
    ASSERT_TRUE(eventually([&] { return newestModel(contents(), Method::Aipco) != nullptr; })) << textIn(wizard());
    EXPECT_EQ(trainingResultsOf(newestModel(contents(), Method::Aipco)->folder)["encoded_patches"], 0);
}

}  // namespace
}  // namespace immunoslide::testing
