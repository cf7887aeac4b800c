#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTableView>

#include "tests/support/svg_text.h"
#include "tests/ui/language/in_language.h"
#include "tests/ui/shell/window.h"
#include "ui/common/preferences.h"
#include "ui/shell/preferences_dialog.h"
#include "ui/study/fields.h"
#include "ui/study/study_panel.h"

namespace immunoslide::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class GermanWindow : public ScoredStudy {
protected:
    void TearDown() override { window.reset(); }

    void type(const char* field, const char* text) {
        the<QLineEdit>(field)->selectAll();
        QTest::keyClicks(the<QLineEdit>(field), text);
        ASSERT_TRUE(eventually([&] { return !the<StudyPanel>()->busy(); }));
    }
    std::string saved(const char* button, const char* name) {
        press(window.get(), button);
        EXPECT_TRUE(eventually([&] { return the<QFileDialog>() != nullptr; }));
        chooseFile(folder / name);
        EXPECT_TRUE(eventually([&] { return std::filesystem::exists(folder / name); }));
        return readFile(folder / name, megabyte);
    }

    InLanguage german{"de", "de_DE"};
};

TEST_F(GermanWindow, APixelSizeIsTypedAndShownWithACommaAndStoredAsANumber) {
    open(false);
    EXPECT_THAT(card("aipco"), AllOf(HasSubstr("0,900, AIPCO+"), HasSubstr("Cut-off: 0,500")));
    EXPECT_THAT(card("tps"), HasSubstr("Zu prüfen"));
    press(window.get(), "0,5 µm/px");
    enterPixelSize("0,251");
    ASSERT_TRUE(eventually([&] { return contents().slides.at(0).userMpp == MicronsPerPixel{0.251}; }));

    // What the dialog shows, it reads back as the same number.
    press(window.get(), "0,251 µm/px");
    ASSERT_TRUE(eventually([&] { return the<PixelSizeDialog>() != nullptr; }));
    EXPECT_EQ(the<PixelSizeDialog>()->findChild<QLineEdit*>()->text(), "0,251");
    EXPECT_EQ(the<PixelSizeDialog>()->pixelSize(), MicronsPerPixel{0.251});
    EXPECT_NE(buttonIn(the<PixelSizeDialog>(), "Abbrechen"), nullptr);
}

TEST_F(GermanWindow, StatisticsTakeAndShowCommasAndFilesKeepPoints) {
    open(false);
    key(Qt::Key_3, Qt::ControlModifier);
    ASSERT_TRUE(shows(window.get(), "Gesamtüberleben nach AIPCO-Status"));
    type("cutoff", "0,450");
    ASSERT_TRUE(shows(window.get(), "Log-Rank-Test: χ² = 2,56, 1 FG, p = 0,11")) << textIn(window.get());
    EXPECT_EQ(the<QTableView>()->model()->index(1, 3).data().toString(), "4,0 (2,0–12,0)");

    saved("Grafik speichern", "curves.svg");
    EXPECT_THAT(svgText(folder / "curves.svg"), AllOf(HasSubstr("Rolle: Test|"), HasSubstr("4.0 (2.0–12.0)"),
                                                      HasSubstr("auf 0.450 verschoben (Modell: 0.500)")));
    EXPECT_THAT(saved("Analysetabelle", "table.csv"),
                AllOf(HasSubstr(",0.9,"), HasSubstr("Research use only"), Not(HasSubstr("0,9,"))));
}

TEST_F(GermanWindow, ANumberThatCouldBeTwoIsRefused) {
    NumberField field(0, 5000, [] {});
    const auto typed = [&](const char* text) -> NumberField& {
        field.setText(text);
        return field;
    };
    QWidget parent;
    field.setParent(&parent);
    field.show();
    EXPECT_EQ(typed("1,250").number(), 1.25);
    EXPECT_EQ(typed("1.25").number(), 1.25);
    EXPECT_THROW(std::ignore = typed("1.250").number(), InputError);
    EXPECT_THROW(std::ignore = typed("1.250,5").number(), InputError);
    EXPECT_EQ(typed("0,5; 12, 24").numbers(), (std::vector{0.5, 12.0, 24.0}));
    EXPECT_THROW(std::ignore = typed("1,25,50").numbers(), InputError);
    EXPECT_THROW(std::ignore = typed("6 1.000").numbers(), InputError);
    field.setParent(nullptr);
}

TEST_F(GermanWindow, AnErrorFromTheCoreIsInGermanAndKeepsTheFilesName) {
    start({});
    drop(folder.write("Test, patient 1.5.svs", "%PDF-1.4 and so on, for some bytes"));
    EXPECT_TRUE(shows(the<Notices>(), "Test, patient 1.5.svs: dies ist ein PDF-Dokument, kein Schnitt")) << notices();
}

TEST_F(GermanWindow, TheLanguageIsChosenInPreferencesAndMarkedAsModelTranslated) {
    start({});
    chooseInMenu("Einstellungen…");
    auto* language = the<QComboBox>("language");
    EXPECT_EQ(language->currentText(), "Wie das System");
    EXPECT_THAT(textIn(the<PreferencesDialog>()), HasSubstr("hat ein KI-Modell übersetzt"));
    QTest::keyClick(language, Qt::Key_End);
    press(the<PreferencesDialog>(), "OK");
    EXPECT_EQ(Preferences::load().language, "zh_CN");

    useLanguage(Preferences::load().language);
    start({});
    EXPECT_TRUE(shows(window.get(), "仅供科研使用"));
}

}  // namespace
}  // namespace immunoslide::testing
