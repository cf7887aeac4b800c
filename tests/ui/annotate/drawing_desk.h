#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <QAction>
#include <QBoxLayout>
#include <QPainter>
#include <QToolBar>
#include <QtWidgets/qtestsupport_widgets.h>

#include "core/annotation/editing.h"
#include "tests/support/test_files.h"
#include "tests/ui/user_input.h"
#include "ui/annotate/annotation_editor.h"
#include "ui/annotate/annotation_panel.h"
#include "ui/annotate/shape_document.h"
#include "ui/common/qt_text.h"
#include "ui/study/study_session.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide::testing {

inline Annotation box(const std::string& className, const SlideRect& area) {
    return {.id = newAnnotationId(), .className = className, .polygons = rectangleShape(area)};
}

/// A window with a slide view and the panel, on a new study, worked with the mouse and keys as "rater A".
/// Its slides have no pixel size and are shown pixel for pixel. Each has a purple disc of radius 80 around 600, 200.
class DrawingDesk {
public:
    explicit DrawingDesk(QSize viewSize = {800, 600}) {
        auto* tools = new QToolBar;
        tools->setOrientation(Qt::Vertical);
        tools->addActions(panel->toolActions());
        view->setFixedSize(viewSize);
        panel->setFixedWidth(290);
        auto* layout = new QHBoxLayout(&window);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        for (QWidget* part : std::initializer_list<QWidget*>{tools, view, panel}) {
            layout->addWidget(part);
        }
        QObject::connect(panel, &AnnotationPanel::failed, [this](const QString& text) { failures << text; });
        QObject::connect(&session, &StudySession::failed, [this](const QString& text) { failures << text; });
        QObject::connect(panel, &AnnotationPanel::informed, [this](const QString& text) { news << text; });
        panel->setEditor(editor.get());
        window.show();
        window.activateWindow();
        require(QTest::qWaitForWindowActive(&window, 60'000));
        view->setFocus();

        session.setActor(QStringLiteral("rater A"));
        session.open([this] { return Study::create(studyFile(), "rater A"); }, [] {});
        open(addPaintedSlide());
    }

    [[nodiscard]] Path studyFile() const { return folder / "study.immunoslide"; }
    [[nodiscard]] ShapeDocument& document() const { return *editor->document(); }

    SlideId addSlide(const Path& path) {
        SlideId id = 0;
        change([&](Study& study) { id = study.addSlide(path, Slide(path).info()); });
        return id;
    }

    SlideId addPaintedSlide() {
        const int number = static_cast<int>(session.contents().slides.size());
        QImage image(view->size(), QImage::Format_RGB32);
        image.fill(QColor(240 - number, 215, 225));
        QPainter painter(&image);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(110, 50, 140));
        painter.drawEllipse(QPoint(600, 200), 80, 80);
        painter.end();
        const Path path = folder / ("slide " + std::to_string(number) + ".png");
        require(image.save(pathText(path)));
        return addSlide(path);
    }

    void open(SlideId id) {
        slide = id;
        editor->setSlide(id);
        view->setSlide(std::make_shared<const Slide>(findSlide(session.contents(), id)->path));
        view->setViewport({.size = view->size(), .center = view->slide()->info().bounds.center(), .scale = 1});
        settle();
    }

    /// Waits for the database thread, and for what its answers ask of it in turn.
    void settle() {
        for (int round = 0; round < 2; ++round) {
            bool reached = false;
            session.afterPending({}, [&] { reached = true; });
            require(eventually([&] { return reached; }));
        }
    }

    void change(std::function<void(Study&)> work) {
        session.change(std::move(work));
        settle();
    }

    void give(const std::string& rater, const std::vector<Annotation>& annotations) {
        change([&](Study& study) { study.annotations().import(slide, rater, annotations, "test"); });
    }

    /// What another process would find in the file.
    [[nodiscard]] SlideAnnotations onDisk() {
        settle();
        return Study::open(studyFile(), "an onlooker").annotations().of(slide);
    }
    [[nodiscard]] std::vector<Annotation> saved(const std::string& rater = "rater A") {
        return onDisk().byAuthor[rater];
    }

    void mouse(QTest::MouseAction action, QPoint at, Qt::KeyboardModifiers keys = {},
               Qt::MouseButton button = Qt::LeftButton) const {
        QTest::mouseEvent(action, window.windowHandle(), action == QTest::MouseMove ? Qt::NoButton : button, keys,
                          view->mapTo(&window, at));
    }
    void click(QPoint at, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton) const {
        mouse(QTest::MouseMove, at, keys);
        mouse(QTest::MouseClick, at, keys, button);
    }
    void drag(const std::vector<QPoint>& path, Qt::KeyboardModifiers keys = {}) const {
        mouse(QTest::MousePress, path.front(), keys);
        for (const QPoint at : path) {
            mouse(QTest::MouseMove, at, keys);
        }
        mouse(QTest::MouseRelease, path.back(), keys);
    }
    void key(Qt::Key key, Qt::KeyboardModifiers keys = {}) const { QTest::keyClick(window.windowHandle(), key, keys); }
    void undo() const { key(Qt::Key_Z, Qt::ControlModifier); }
    void redo() const { key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier); }

    void rectangle(QPoint from, QPoint to) const {
        key(Qt::Key_R);
        drag({from, to});
    }

    template <typename Widget>
    [[nodiscard]] Widget& part(const char* name) const {
        auto* found = panel->findChild<Widget*>(name);
        require(found != nullptr);
        return *found;
    }

    [[nodiscard]] QAction& action(const QString& start) const {
        for (QAction* candidate : panel->toolActions() + panel->editActions() + panel->fileActions()) {
            if (candidate->text().startsWith(start)) {
                return *candidate;
            }
        }
        throw std::runtime_error("There is no action " + start.toStdString());
    }

    static void require(bool condition) {
        if (!condition) {
            throw std::runtime_error("The drawing desk is not as expected");
        }
    }

    ScratchFolder folder;
    QStringList failures;
    QStringList news;
    StudySession session;
    QWidget window;
    SlideView* view = new SlideView;
    AnnotationPanel* panel = new AnnotationPanel;
    std::unique_ptr<AnnotationEditor> editor = std::make_unique<AnnotationEditor>(session, *view);
    SlideId slide = 0;
};

}  // namespace immunoslide::testing
