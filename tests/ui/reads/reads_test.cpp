#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>
#include <gmock/gmock.h>

#include "core/study/local_rater.h"
#include "tests/support/test_review.h"
#include "tests/ui/user_input.h"
#include "ui/common/qt_text.h"
#include "ui/review/read_panel.h"
#include "ui/review/review_actions.h"
#include "ui/study/study_session.h"

namespace immunoslide {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using testing::eventually;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class Review : public ::testing::Test, public testing::ReviewStudy {
protected:
    Review() {
        window.resize(290, 560);
        panel->resize(window.size());
        window.show();
        QObject::connect(panel, &ReadPanel::slideChosen, panel, &ReadPanel::setSlide);
        QObject::connect(actions, &ReviewActions::informed, [this](const QString& text) { told = text; });
        QObject::connect(actions, &ReviewActions::failed, [](const QString& text) { ADD_FAILURE() << text; });
    }

    /// An empty name is the login name.
    void open(const Path& path, const QString& name) {
        QSettings().setValue(raterNameKey, name);
        session.open([path, actor = StudySession::actor()] { return Study::open(path, actor); }, [] {});
        settle();
    }
    void settle() {
        bool reached = false;
        session.afterPending({}, [&] { reached = true; });
        ASSERT_TRUE(eventually([&] { return reached; }));
    }
    template <typename Widget>
    Widget* shown(const QString& name = {}) {
        const QList<Widget*> all = name.isEmpty() ? window.findChildren<Widget*>() : window.findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }
    template <typename Widget>
    Widget* await(const QString& name = {}) {
        if (!eventually([&] { return shown<Widget>(name) != nullptr; })) {
            throw std::runtime_error("This never appeared: " + name.toStdString());
        }
        return shown<Widget>(name);
    }
    std::string textOf(const char* name) { return await<QLabel>(name)->text().toStdString(); }
    void click(const char* name) {
        QTest::mouseClick(await<QAbstractButton>(name), Qt::LeftButton, {}, {8, 8});
        settle();
    }
    void tick(const char* list, int row) {
        auto* items = await<QListWidget>(list);
        QTest::mouseClick(items->viewport(), Qt::LeftButton, {},
                          {10, items->visualItemRect(items->item(row)).center().y()});
    }
    void answer(Qt::Key key) {
        QTest::keyClick(await<QMessageBox>(), key);
        ASSERT_TRUE(eventually([&] { return shown<QMessageBox>() == nullptr; }));
        settle();
    }
    void chooseFile(const Path& path) {
        auto* name = await<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit");
        name->setText(pathText(path));
        QTest::keyClick(name, Qt::Key_Return);
    }
    QAction* action(const char* name) { return actions->findChild<QAction*>(name); }
    void picture(const char* name) {
        if (const QString out = qEnvironmentVariable("IMMUNOSLIDE_PICTURES"); !out.isEmpty()) {
            QTest::qWait(50);
            QWidget* dialog = shown<QDialog>();
            (dialog != nullptr ? dialog : &window)->grab().save(out + u'/' + name + ".png");
        }
    }

    StudySession session;
    QWidget window;
    ReadPanel* panel = new ReadPanel(session, &window);
    ReviewActions* actions = new ReviewActions(session, &window);
    QString told;
};

TEST_F(Review, ABlindedRaterScoresOneCaseAfterAnother) {
    startRound();
    const std::vector<RoundCase> cases = study.contents().rounds[0].cases;
    as("rater B").review().submit(cases[0].slide, {.tps = 80});
    open(file, "Rater A");
    click("nextCase");
    EXPECT_EQ(textOf("readHeading"), "Case 1 of 6");
    auto* tps = await<QLineEdit>("tps");
    QTest::keyClicks(tps, "125");
    EXPECT_FALSE(await<QPushButton>("submit")->isEnabled());
    QTest::keyClick(tps, Qt::Key_Backspace);
    QTest::keyClicks(tps, ",5");
    picture("entry");
    QTest::keyClick(tps, Qt::Key_Return);
    picture("confirm");
    answer(Qt::Key_Escape);
    EXPECT_THAT(session.contents().reads, IsEmpty());
    click("submit");
    answer(Qt::Key_Return);
    EXPECT_EQ(textOf("lockedScore"), "12.5%");
    EXPECT_THAT(textOf("readProgress"), HasSubstr("1 of 6"));
    EXPECT_FALSE(tps->isVisible());
    EXPECT_EQ(shown<QLabel>("otherReads"), nullptr);

    click("nextCase");
    EXPECT_EQ(textOf("readHeading"), "Case 2 of 6");
    EXPECT_EQ(tps->text(), "");
    click("notEvaluable");
    EXPECT_FALSE(await<QPushButton>("submit")->isEnabled());
    QTest::keyClicks(await<QComboBox>("reason"), "<b>bleached</b>");
    picture("not-evaluable");
    QTest::keyClick(await<QComboBox>("reason"), Qt::Key_Return);
    answer(Qt::Key_Return);
    EXPECT_THAT(textOf("lockedFacts"), HasSubstr("<b>bleached</b>"));
    EXPECT_THAT(session.contents().reads,
                ElementsAre(Field(&Read::slide, cases[0].slide), Field(&Read::slide, cases[1].slide)));

    action("unblind")->trigger();
    EXPECT_FALSE(await<QPushButton>("action")->isEnabled());
    QTest::keyClicks(await<QLineEdit>("reason"), "consensus meeting");
    picture("unblind");
    click("action");
    panel->setSlide(cases[0].slide);
    EXPECT_THAT(textOf("otherReads"), HasSubstr("rater B: 80%"));
    picture("locked");
    action("showRounds")->trigger();
    const QTreeWidgetItem* round = await<QTreeWidget>()->topLevelItem(0);
    EXPECT_THAT(round->child(0)->text(2).toStdString(), AllOf(HasSubstr("by rater A"), HasSubstr("consensus meeting")));
    EXPECT_EQ(round->child(1)->text(2), "Blinded");
    picture("rounds");
}

TEST_F(Review, AScoreIsNeverSubmittedForAnotherSlide) {
    open(file, "rater A");
    panel->setSlide(1);
    QTest::keyClicks(await<QLineEdit>("tps"), "50");
    click("submit");
    ASSERT_NE(shown<QMessageBox>(), nullptr);
    panel->setSlide(2);
    settle();
    EXPECT_EQ(shown<QMessageBox>(), nullptr);
    EXPECT_EQ(await<QLineEdit>("tps")->text(), "");
    EXPECT_THAT(study.contents().reads, IsEmpty());
}

TEST_F(Review, ARoundGoesOutInAPackageAndComesBack) {
    open(file, "coordinator");
    EXPECT_FALSE(action("exportPackage")->isEnabled());
    action("newRound")->trigger();
    auto* raters = await<QPlainTextEdit>("raters");
    QTest::keyClicks(raters, "rater A");
    QTest::keyClick(raters, Qt::Key_Return);
    QTest::keyClicks(raters, "RATER A");
    QTest::keyClicks(await<QLineEdit>("seed"), "7");
    tick("roundSlides", 1);
    click("action");
    EXPECT_THAT(textOf("problem"), HasSubstr("twice"));
    picture("new-round");
    QTest::keyClicks(raters, "2");
    click("action");
    ASSERT_THAT(session.contents().rounds, ElementsAre(Field(&Round::seed, 7)));
    EXPECT_EQ(session.contents().rounds[0].cases.size(), 5);

    action("exportPackage")->trigger();
    click("copy");
    picture("package");
    click("action");
    chooseFile(folder / "a");
    ASSERT_TRUE(eventually([&] { return told.startsWith("Send"); }));
    open(folder / "a.immunoslide", "");
    EXPECT_FALSE(action("unblind")->isEnabled() || action("importGlassScores")->isEnabled());
    click("nextCase");
    QTest::keyClicks(await<QLineEdit>("tps"), "<1");
    click("submit");
    answer(Qt::Key_Return);

    open(file, "coordinator");
    action("mergePackages")->trigger();
    chooseFile(folder / "a.immunoslide");
    EXPECT_THAT(await<QPlainTextEdit>("summary")->toPlainText().toStdString(), HasSubstr("Reads added: 1"));
    picture("merge");
    EXPECT_THAT(session.contents().reads,
                ElementsAre(AllOf(Field(&Read::rater, "rater A"), Field(&Read::score, VisualScore{.category = "<1"}))));
}

TEST_F(Review, OnlyTheTickedColumnsOfAWideTableAreImported) {
    open(file, "coordinator");
    action("importGlassScores")->trigger();
    chooseFile(folder.write("glass.csv", "patient,age,rater A\nsecret-1,61,35\n"));
    EXPECT_FALSE(await<QPushButton>("action")->isEnabled());
    tick("raters", 1);
    picture("glass");
    click("action");
    panel->setSlide(1);
    EXPECT_EQ(textOf("otherReads"), "rater A: 35% (on glass)");
}

TEST_F(Review, SomeoneWithNoNameIsAskedBeforeSeeingAStudyWithAnOpenRound) {
    startRound();
    open(file, "");
    QTest::keyClick(await<QDialog>(), Qt::Key_Escape);
    window.resize(600, 600);
    settle();
    EXPECT_EQ(await<QWidget>("cover")->geometry(), window.rect());
    QTest::mouseClick(await<QWidget>("cover")->findChild<QPushButton*>(), Qt::LeftButton);
    QTest::keyClicks(await<QComboBox>("name"), "rater B");
    picture("who");
    click("action");
    EXPECT_TRUE(session.contents().blinded);
    EXPECT_TRUE(eventually([&] { return shown<QWidget>("cover") == nullptr; }));
}

}  // namespace
}  // namespace immunoslide
