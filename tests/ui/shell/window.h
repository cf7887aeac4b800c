#pragma once

#include <algorithm>
#include <cmath>

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>
#include <QUrl>
#include <gmock/gmock.h>

#include "tests/support/test_files.h"
#include "tests/support/test_models.h"
#include "tests/ui/user_input.h"
#include "ui/common/qt_text.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notices.h"
#include "ui/viewer/slide_view.h"
#include "ui/workspace/pane_pair.h"
#include "ui/workspace/pixel_size_dialog.h"
#include "ui/workspace/result_card.h"

namespace immunoslide::testing {

/// What the user can read in `widget`, with a bar after each label.
inline std::string textIn(const QWidget* widget) {
    QString text;
    for (const QLabel* label : widget->findChildren<QLabel*>()) {
        if (label->isVisible()) {
            text += label->text() + u'|';
        }
    }
    return text.toStdString();
}

inline QAbstractButton* buttonIn(const QWidget* widget, const QString& text) {
    QAbstractButton* found = nullptr;
    for (QAbstractButton* button : widget->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && (button->text() == text || (found == nullptr && button->text().startsWith(text)))) {
            found = button;
        }
    }
    return found;
}

inline void press(const QWidget* widget, const QString& text) {
    const auto pressable = [&] { return buttonIn(widget, text) != nullptr && buttonIn(widget, text)->isEnabled(); };
    ASSERT_TRUE(eventually(pressable)) << text;
    QAbstractButton* button = buttonIn(widget, text);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

inline Path realSlide(const char* name) {
    return testData() / "slides" / "aperio" / name;
}

/// A widget that is shown before it has a parent flashes up as a window, and takes the keys away from ours.
class StrayWindowWatch : public QObject {
public:
    StrayWindowWatch() { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* object, QEvent* event) override {
        const auto* widget = qobject_cast<QWidget*>(object);
        if (event->type() == QEvent::Show && widget != nullptr && widget->parent() == nullptr) {
            EXPECT_TRUE(widget->inherits("QMainWindow")) << widget->metaObject()->className();
        }
        return false;
    }
};

class Window : public ::testing::Test {
protected:
    void SetUp() override {
        QSettings().clear();
        std::filesystem::remove(defaultStudyFile());
    }

    /// Ends the application if it is running, and starts it.
    void start(const Launch& launch = {}) {
        if (window) {
            window->close();
        }
        window.reset();
        window = std::make_unique<MainWindow>(QCoreApplication::applicationDirPath() + "/immunoslide-cli");
        window->resize(1366, 700);
        window->show();
        window->open(launch);
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
        ASSERT_TRUE(eventually([&] { return !contents().file.empty(); }));
    }
    void drop(const Path& file) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(pathText(file))});
        QDragEnterEvent enter(QPointF(600, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.get(), &enter);
        ASSERT_TRUE(enter.isAccepted());
        QDropEvent release({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.get(), &release);
    }
    Path writeImage(const Path& name, int width) {
        QImage image(width, 40, QImage::Format_RGB32);
        image.fill(Qt::magenta);
        EXPECT_TRUE(image.save(pathText(folder / name)));
        return folder / name;
    }
    void chooseInMenu(const QString& text) {
        const auto actions = window->findChildren<QAction*>();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        ASSERT_NE(action, actions.end()) << text;
        (*action)->trigger();
    }
    void chooseFile(const Path& file) {
        ASSERT_NE(the<QFileDialog>(), nullptr);
        auto* name = the<QLineEdit>("fileNameEdit");
        name->setText(pathText(file));
        QTest::keyClick(name, Qt::Key_Return);
        ASSERT_TRUE(eventually([&] { return the<QFileDialog>() == nullptr; }));
    }
    void enterPixelSize(const char* text) {
        ASSERT_TRUE(
            eventually([&] { return the<PixelSizeDialog>() != nullptr && the<PixelSizeDialog>()->isVisible(); }));
        auto* entry = the<PixelSizeDialog>()->findChild<QLineEdit*>();
        entry->selectAll();
        QTest::keyClicks(entry, text);
        QTest::keyClick(entry, Qt::Key_Return);
        ASSERT_TRUE(eventually([&] { return the<PixelSizeDialog>() == nullptr; }));
    }
    /// Large pixels make a small slide a long job.
    void startLongDetection() {
        start({.slides = {realSlide("CMU-1-Small-Region.svs")}});
        press(window.get(), "0.499 µm/px");
        enterPixelSize("2");
        ASSERT_TRUE(eventually([&] { return contents().slides.at(0).userMpp.has_value(); }));
        press(window.get(), "Detect tumour");
        ASSERT_TRUE(eventually([&] { return mappedCells() > 0; })) << notices();
    }

    /// Each pane has its own panels, so one that is in sight comes first.
    template <typename Widget>
    Widget* the(const QString& name = {}) {
        const auto found = window->findChildren<Widget*>(name);
        const auto visible = std::ranges::find_if(found, &QWidget::isVisible);
        return visible != found.end() ? *visible : found.value(0);
    }
    const StudyContents& contents() { return window->session().contents(); }
    PanePair& panes() { return *the<PanePair>(); }
    SlideView& view() { return panes().active().view(); }
    QListView& slideList() { return *the<QListView>("slides"); }
    std::string listed(int row) { return slideList().model()->index(row, 0).data().toString().toStdString(); }
    void chooseInList(int row) {
        QTest::mouseClick(slideList().viewport(), Qt::LeftButton, {},
                          slideList().visualRect(slideList().model()->index(row, 0)).center());
    }
    void showDock(const QString& title) {
        for (QTabBar* bar : window->findChildren<QTabBar*>()) {
            for (int tab = 0; tab < bar->count(); ++tab) {
                if (bar->isVisible() && bar->tabText(tab) == title) {
                    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                }
            }
        }
    }
    void key(Qt::Key which, Qt::KeyboardModifiers modifiers = {}) {
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
        QTest::keyClick(&view(), which, modifiers);
    }
    [[nodiscard]] bool onScreen(const char* name, std::size_t side = 0) {
        return eventually([&] { return panes().panes()[side]->name() == name; });
    }
    std::string notices() { return textIn(the<Notices>()); }
    std::string card(const char* method) { return textIn(the<ResultCard>(method)); }
    [[nodiscard]] bool shows(const QWidget* widget, const std::string& text) {
        return eventually([&] { return textIn(widget).contains(text); });
    }
    [[nodiscard]] bool jobsEnd() {
        return eventually([&] { return window->runner().idle(); });
    }
    /// The cells on screen that have a value.
    std::ptrdiff_t mappedCells() {
        const auto maps = view().paintedMaps();
        return maps.empty() ? 0 : std::ranges::count_if(maps[0].layer->values, [](float v) { return !std::isnan(v); });
    }

    StrayWindowWatch watch;
    ScratchFolder folder;
    std::unique_ptr<MainWindow> window;
};

/// Seven test patients, of whom the last has no score, and one from training.
class ScoredStudy : public Window {
protected:
    void open(bool demoModel) {
        const std::vector<std::pair<const char*, double>> patients{
            {"test,10,1,1,1", 0.9}, {"test,20,0,1,1", 0.8}, {"test,30,1,1,1", 0.5}, {"test,2,1,1,1", 0.1},
            {"test,4,1,1,1", 0.2},  {"test,12,1,,", 0.4},   {"test,50,1,1,1", -1},  {"train,7,1,1,1", 0.9}};
        std::string table = "patient,slide,mpp,role,os_months,os_event,pfs_months,pfs_event\n";
        for (std::size_t index = 0; index < patients.size(); ++index) {
            writeImage(std::format("{}.png", index), 40 + static_cast<int>(index));
            table += std::format("P{0},{0}.png,0.5,{1}\n", index, patients[index].first);
        }
        Study study = Study::create(folder / "trial.immunoslide", "test");
        study.importCohort(folder.write("cohort.csv", table));
        const std::vector<StudySlide> slides = study.contents().slides;
        writeAipcoCard(folder / "model", 0.5, {slides.back().fingerprint}, demoModel);
        const StudyModel model = study.registerModel(folder / "model");
        for (std::size_t index = 0; index < patients.size(); ++index) {
            if (patients[index].second >= 0) {
                store(study, slides[index],
                      {.method = Method::Aipco,
                       .status = Status::Ok,
                       .model = model.identity,
                       .score = patients[index].second,
                       .cutoff = model.cutoff});
            }
        }
        store(study, slides[0],
              {.method = Method::Tps,
               .status = Status::NeedsReview,
               .reason = "Is one a control?",
               .fragments = {{.tps = Percent{0.6}}, {.tps = Percent{24.7}}}});
        start({.study = study.file()});
        ASSERT_TRUE(eventually([&] { return view().slide() != nullptr; }));
    }
    void store(Study& study, const StudySlide& slide, Result result, const std::vector<Layer>& layers = {}) {
        result.id = std::format("result-{}", ++stored);
        result.created = std::format("2027-01-01T10:{:02}:00Z", layers.empty() ? 0 : stored);
        result.slide = slide.path;
        result.fingerprint = slide.fingerprint;
        result.mpp = slide.mpp;
        std::filesystem::create_directory(folder / result.id);
        writeResultFiles(folder / result.id, {.result = result, .layers = layers});
        study.ingest(folder / result.id);
    }

    int stored = 0;
};

}  // namespace immunoslide::testing
