#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QTableView>
#include <QToolButton>

#include "core/demo/synthetic_slide.h"
#include "core/study/outline_store.h"
#include "tests/support/tps_maps.h"
#include "tests/ui/shell/window.h"
#include "ui/cohort/score_dialog.h"
#include "ui/common/preferences.h"
#include "ui/signout/score_review.h"
#include "ui/signout/sign_dialog.h"
#include "ui/signout/signout_panel.h"
#include "ui/workspace/model_dialog.h"

namespace immunoslide::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

class Results : public ScoredStudy {
protected:
    void SetUp() override {
        Window::SetUp();
        Preferences{.raterName = "rater A"}.save();
    }

    /// Opens a study of one grey slide with this result.
    void openWith(const MappedResult& mapped, const char* stain = "IHC") {
        QImage image(32 * 220, 32 * stripRows, QImage::Format_Grayscale8);
        image.fill(200);
        ASSERT_TRUE(image.save(pathText(folder / "case.png")));
        Study study = Study::create(folder / "cases.immunoslide", "test");
        study.importCohort(
            folder.write("cohort.csv", std::format("patient,slide,stain,mpp\nP,case.png,{},0.5\n", stain)));
        store(study, study.contents().slides.at(0), mapped.result, mapped.layers);
        start({.study = study.file()});
        ASSERT_TRUE(eventually([&] { return !view().maps().all().empty(); })) << notices();
    }
    /// The patient's tissue is 25% positive, in two foci. Far from it lies a control.
    void openStrip(TpsMethod method, bool withControl) {
        std::vector<Band> bands{{0, 8, RegionClass::TumorPositive},
                                {8, 30, RegionClass::TumorNegative},
                                {30, 32, RegionClass::TumorPositive},
                                {32, 40, RegionClass::TumorNegative}};
        if (withControl) {
            bands.push_back({200, 220, RegionClass::TumorPositive});
        }
        openWith(scoredStrip(bands, method));
    }
    void click(const char* name) {
        ASSERT_TRUE(eventually([&] { return the<QAbstractButton>(name)->isEnabled(); })) << name;
        QTest::mouseClick(the<QAbstractButton>(name), Qt::LeftButton);
    }
    void drawAround(const SlideRect& area) {
        const QRect box = view().viewport().toScreen(area).toAlignedRect();
        QTest::mousePress(&view(), Qt::LeftButton, {}, box.topLeft());
        for (const QPoint corner : {box.topRight(), box.bottomRight(), box.bottomLeft()}) {
            QTest::mouseMove(&view(), corner);
        }
        QTest::mouseRelease(&view(), Qt::LeftButton, {}, box.bottomLeft());
    }
    /// The raw, the corrected and the signed score come to read so.
    ::testing::AssertionResult scoresRead(const std::string& expected) {
        const auto scores = [&] {
            return (the<QLabel>("raw")->text() + u' ' + the<QLabel>("corrected")->text() + u' ' +
                    the<QLabel>("signed")->text())
                .toStdString();
        };
        return eventually([&] { return scores() == expected && review().settled(); })
                   ? ::testing::AssertionSuccess()
                   : ::testing::AssertionFailure() << scores() << notices();
    }
    void sign(const char* note) {
        click("sign");
        ASSERT_NE(the<SignDialog>(), nullptr);
        QTest::keyClicks(the<QLineEdit>("note"), note);
        press(the<SignDialog>(), "Sign");
        ASSERT_TRUE(eventually([&] { return the<SignDialog>() == nullptr; })) << textIn(the<SignDialog>());
    }
    ScoreReview& review() { return panes().active().review(); }
    std::string panel() { return textIn(the<SignoutPanel>()); }
};

TEST_F(Results, AControlIsMarkedARegionExcludedAndTheScoreSignedAndReported) {
    openStrip(TpsMethod::RegionNetwork, true);
    EXPECT_THAT(card("tps"), AllOf(HasSubstr("Needs review"), HasSubstr("Region network"), Not(HasSubstr("TPS"))));
    press(window.get(), "Review and sign");
    ASSERT_TRUE(scoresRead("? – –"));
    EXPECT_FALSE(the<QPushButton>("sign")->isEnabled());
    EXPECT_EQ(view().frames().size(), 2);

    QTest::keyClick(the<QComboBox>("role2"), Qt::Key_C);
    ASSERT_TRUE(scoresRead("? 25% –"));
    EXPECT_THAT(panel(),
                AllOf(HasSubstr("≥1% · ≥25% · <50%"), HasSubstr("Near the 25% cut-off"), HasSubstr("0.10 mm²")));

    key(Qt::Key_J);
    key(Qt::Key_J);
    EXPECT_THAT(panel(), HasSubstr("2 of 2"));
    ASSERT_TRUE(eventually([&] { return view().settled() && std::abs(view().viewport().center.x - 32 * 31) < 2; }));
    press(the<SignoutPanel>(), "Draw");
    drawAround({.x = 32 * 30, .y = -8, .width = 64, .height = 32 * stripRows + 16});
    ASSERT_TRUE(scoresRead("? 21% –"));
    EXPECT_FALSE(view().maps().shown().at(0).layer->valueAt({.x = 32 * 31, .y = 600}).has_value());
    key(Qt::Key_Z, Qt::ControlModifier);
    ASSERT_TRUE(scoresRead("? 25% –"));
    click("redo");
    ASSERT_TRUE(scoresRead("? 21% –"));
    EXPECT_TRUE(eventually([&] { return listed(0).ends_with("TPS 21% · corrected · network"); })) << listed(0);

    sign("");
    ASSERT_TRUE(scoresRead("? 21% 21%"));
    EXPECT_FALSE(the<QComboBox>("role2")->isEnabled());
    EXPECT_EQ(view().tool(), nullptr);
    press(the<SignoutPanel>(), "Case report");
    ASSERT_TRUE(eventually([&] { return the<QFileDialog>() != nullptr; }));
    chooseFile(folder / "report");
    ASSERT_TRUE(shows(the<Notices>(), "report.pdf")) << notices();
    EXPECT_THAT(readFile(folder / "report.pdf", 16 * megabyte), ::testing::StartsWith("%PDF"));

    start();
    EXPECT_TRUE(shows(the<ResultCard>("tps"), "Signed by rater A"));
    EXPECT_THAT(card("tps"), HasSubstr("TPS 21%"));
}

TEST_F(Results, ARerunLeavesTheSignedScoreUntilItIsAmendedWithAReason) {
    openStrip(TpsMethod::RegionNetwork, false);
    key(Qt::Key_S);
    ASSERT_TRUE(scoresRead("25% – –"));
    sign("");
    window->session().change([this](Study& study) {
        const MappedResult again = scoredStrip({{0, 40, RegionClass::TumorPositive}});
        store(study, study.contents().slides.at(0), again.result, again.layers);
    });
    ASSERT_TRUE(scoresRead("100% – 25%"));
    EXPECT_THAT(panel(), HasSubstr("earlier run"));
    EXPECT_THAT(listed(0), HasSubstr("TPS 25% · signed"));

    click("sign");
    EXPECT_FALSE(buttonIn(the<SignDialog>(), "Sign")->isEnabled());
    press(the<SignDialog>(), "Cancel");
    ASSERT_TRUE(eventually([&] { return the<SignDialog>() == nullptr; }));
    sign("Stained again");
    EXPECT_TRUE(scoresRead("100% – 100%"));
}

TEST_F(Results, ARerunSaysThatCorrectionsWereLeftBehindAndTakesThemOver) {
    openStrip(TpsMethod::RegionNetwork, true);
    key(Qt::Key_S);
    ASSERT_TRUE(scoresRead("? – –"));
    QTest::keyClick(the<QComboBox>("role2"), Qt::Key_C);
    ASSERT_TRUE(scoresRead("? 25% –"));
    window->session().change([this](Study& study) {
        const MappedResult again =
            scoredStrip({{0, 40, RegionClass::TumorNegative}, {200, 220, RegionClass::TumorPositive}});
        store(study, study.contents().slides.at(0), again.result, again.layers);
    });
    ASSERT_TRUE(shows(the<SignoutPanel>(), "corrections are not in this one"));
    QTest::keyClick(the<QComboBox>("role1"), Qt::Key_Down);
    click("carryOver");
    ASSERT_TRUE(scoresRead("? 0% –"));
    EXPECT_THAT(panel(), AllOf(HasSubstr("1 fragment marked patient"), Not(HasSubstr("are not in this one"))));
}

TEST_F(Results, TheThresholdMovesTheScoreWhileHeldAndIsStoredWhenLetGo) {
    openStrip(TpsMethod::CellCount, false);
    EXPECT_THAT(card("tps"), AllOf(HasSubstr("Cell count"), HasSubstr("Tumour cells: 1,600 (400 positive)")));
    ASSERT_EQ(view().maps().shown().at(0).key.kind, LayerKind::Cells);
    key(Qt::Key_S);
    ASSERT_TRUE(scoresRead("25% – –"));

    auto* slider = the<QSlider>("cellThreshold");
    scroll(*slider, {5, 5}, -3);
    EXPECT_TRUE(review().corrections().empty());
    const QPoint handle(8 + (slider->width() - 16) * 39 / 99, slider->height() / 2);
    QTest::mousePress(slider, Qt::LeftButton, {}, handle);
    QTest::mouseMove(slider, {1, handle.y()});
    ASSERT_TRUE(scoresRead("25% 100% –"));
    EXPECT_FLOAT_EQ(view().maps().shown().at(0).layer->scale, 0.005F);
    EXPECT_THAT(contents().correctedScores, IsEmpty());
    QTest::mouseRelease(slider, Qt::LeftButton, {}, {1, handle.y()});
    ASSERT_TRUE(eventually([&] { return contents().correctedScores.size() == 1; }));
    click("resetThreshold");
    ASSERT_TRUE(scoresRead("25% – –"));

    QTest::keyClick(the<QComboBox>("assay"), Qt::Key_Down);
    ASSERT_TRUE(shows(the<SignoutPanel>(), "Cell count · 22C3"));
    EXPECT_THAT(panel(), AllOf(HasSubstr("Cut-offs: ≥1% · "), Not(HasSubstr("25% · "))));
}

TEST_F(Results, BlindingClosesTheReviewAndItsDialog) {
    openStrip(TpsMethod::CellCount, false);
    key(Qt::Key_S);
    click("sign");
    window->session().change([](Study& study) { study.review().createRound({.raters = {"rater A"}, .slides = {1}}); });
    ASSERT_TRUE(
        eventually([&] { return contents().blinded && view().slide() != nullptr && the<SignDialog>() == nullptr; }));
    key(Qt::Key_J);
    showDock("Results");
    EXPECT_THAT(textIn(window.get()) + listed(0),
                AllOf(HasSubstr("withheld"), Not(HasSubstr("25%")), Not(HasSubstr("Cell count"))));
    EXPECT_THAT(view().maps().all(), IsEmpty());
    EXPECT_THAT(view().frames(), IsEmpty());
}

TEST_F(Results, WithNoModelCellsAreCountedInTheOutlineThatIsAskedForAndRedrawingOutdatesThem) {
    writeSyntheticSlide(folder / "ihc.tif", {.stain = SyntheticStain::Ihc, .width = 1024, .height = 1024});
    start({.slides = {folder / "ihc.tif"}});
    press(window.get(), "Map PD-L1");
    ASSERT_TRUE(shows(the<ModelDialog>(), "no Tumor outline"));
    EXPECT_FALSE(buttonIn(the<ModelDialog>(), "Count cells")->isEnabled());
    press(the<ModelDialog>(), "Outline the tumour");
    ASSERT_TRUE(eventually([&] { return the<ModelDialog>() == nullptr; }));
    drawAround({.x = 60, .y = 60, .width = 900, .height = 900});

    press(window.get(), "Map PD-L1");
    press(the<ModelDialog>(), "Count cells");
    ASSERT_TRUE(shows(the<ResultCard>("tps"), "Tumour cells:")) << card("tps") << notices();
    EXPECT_THAT(card("tps"), AllOf(HasSubstr("TPS "), HasSubstr("Cell count"), HasSubstr("outlines were applied")));
    ASSERT_TRUE(eventually([&] { return review().settled() && !view().maps().shown().at(0).filling; }));
    const CellCount counted = contents().results.at(0).result.cells.value();
    EXPECT_EQ(view().maps().shown().at(0).layer->cells.size(), counted.tumor + counted.setAside);

    EXPECT_EQ(view().tool(), nullptr);
    key(Qt::Key_D);
    drawAround({.x = 10, .y = 10, .width = 40, .height = 900});
    ASSERT_TRUE(shows(the<ResultCard>("tps"), "outlines have changed"));
    EXPECT_THAT(card("tps") + listed(0), Not(HasSubstr("%")));
    EXPECT_THAT(view().maps().all(), IsEmpty());
    key(Qt::Key_Z, Qt::ControlModifier);
    ASSERT_TRUE(shows(the<ResultCard>("tps"), "Tumour cells:"));

    // The cohort's run takes the new outlines, and leaves out the slide that has none.
    key(Qt::Key_Y, Qt::ControlModifier);
    ASSERT_TRUE(shows(the<ResultCard>("tps"), "Out of date"));
    writeSyntheticSlide(folder / "bare.tif", {.stain = SyntheticStain::Ihc, .width = 256, .height = 256});
    drop(folder / "bare.tif");
    ASSERT_TRUE(eventually([&] { return contents().slides.size() == 2; }));
    key(Qt::Key_2, Qt::ControlModifier);
    press(window.get(), "Score cohort");
    ASSERT_TRUE(shows(the<ScoreDialog>(), "Slides to score"));
    QTest::keyClick(the<QComboBox>("model"), Qt::Key_P);
    ASSERT_TRUE(shows(the<ScoreDialog>(), "outline their tumour: 1"));
    press(the<ScoreDialog>(), "Score");
    ASSERT_TRUE(jobsEnd());
    ASSERT_EQ(contents().results.size(), 2) << notices();
    EXPECT_EQ(contents().results[1].result.status, Status::Ok);
    EXPECT_FALSE(isStale(contents().results[1].result, contents().slides[0]));
}

TEST_F(Results, AnAipcoScoreComesWithItsFlagsAndGalleriesThatLeadToTheSlide) {
    Layer map = Layer::empty(LayerKind::Aipco, {.cellWidth = 512, .cellHeight = 512, .columns = 8, .rows = 1});
    map.values = {0.5F, 0.1F, 0.6F, 0.2F, 0.9F, 0.4F, 0.8F, 0.3F};
    openWith({.result = {.method = Method::Aipco,
                         .status = Status::Ok,
                         .tumor = SquareMillimeters{0.52},
                         .score = 0.51,
                         .cutoff = 0.5,
                         .spread = 0.25,
                         .nearCutoff = true,
                         .unfamiliarity = 1.4},
              .layers = {map}},
             "H&E");
    EXPECT_THAT(card("aipco"), AllOf(HasSubstr("Tumour: 0.52 mm²"), HasSubstr("SD 0.250"),
                                     HasSubstr("Near the cut-off"), HasSubstr("Unlike the training slides")));
    EXPECT_THAT(listed(0), HasSubstr("near cut-off · unlike training"));

    press(window.get(), "Highest and lowest patches");
    auto* patches = the<QTableView>("patches");
    ASSERT_EQ(patches->model()->rowCount(), 2);
    EXPECT_EQ(patches->model()->index(0, 1).data().toString(), "0.100");
    const QModelIndex highest = patches->model()->index(0, 0);
    ASSERT_TRUE(eventually([&] { return !highest.data(Qt::DecorationRole).value<QImage>().isNull(); }));
    QTest::mouseClick(patches->viewport(), Qt::LeftButton, {}, patches->visualRect(highest).center());
    EXPECT_TRUE(eventually([&] { return std::abs(view().viewport().center.x - 4.5 * 512) < 2; }));
    EXPECT_EQ(view().frames().at(0).label, "Score 0.900");
    press(window.get(), "All results");
    EXPECT_THAT(view().frames(), IsEmpty());
}

}  // namespace
}  // namespace immunoslide::testing
