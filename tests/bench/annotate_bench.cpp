// How long the GUI thread works for each event of an edit, with its repaint, on a crowded slide and on a huge shape.
// It counts that thread's CPU time, so other load on the machine matters little.

#include <algorithm>
#include <cmath>
#include <ctime>
#include <format>
#include <functional>
#include <iostream>
#include <numbers>
#include <vector>

#include <QApplication>
#include <QTabWidget>

#include "core/annotation/classes.h"
#include "tests/ui/annotate/drawing_desk.h"
#include "ui/annotate/concordance_review.h"
#include "ui/common/theme.h"

namespace immunoslide {
namespace {

using testing::DrawingDesk;

constexpr QSize viewSize(1600, 900);

double threadMilliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// `prepare` is not counted.
void measure(const char* name, int repeats, const std::function<void(int)>& event,
             const std::function<void(int)>& prepare = {}) {
    std::vector<double> times;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        if (prepare) {
            prepare(repeat);
        }
        QCoreApplication::processEvents();
        const double start = threadMilliseconds();
        event(repeat);
        QCoreApplication::processEvents();
        times.push_back(threadMilliseconds() - start);
    }
    std::ranges::sort(times);
    std::cout << std::format("  {:<28}{:>9.1f}{:>9.1f}\n", name, times[times.size() / 2], times.back()) << std::flush;
}

Annotation blob(SlidePoint center, double radius, int vertices, std::string_view className) {
    Polyline ring;
    for (int vertex = 0; vertex < vertices; ++vertex) {
        const double angle = 2 * std::numbers::pi * vertex / vertices;
        const double reach = radius * (1 + 0.01 * std::sin(300 * angle));
        ring.push_back({.x = center.x + reach * std::cos(angle), .y = center.y + reach * std::sin(angle)});
    }
    return {.className = std::string(className), .polygons = {{.outline = std::move(ring)}}};
}

void measureStroke(DrawingDesk& desk, const char* name, const std::function<QPoint(int)>& start, QPoint offset,
                   const std::function<void(int)>& prepare = {}) {
    const QUndoStack& history = desk.document().history(ShapeLayer::Own);
    const int before = history.index();
    measure(
        name, 9, [&](int n) { desk.mouse(QTest::MouseRelease, start(n) + offset); },
        [&](int n) {
            if (prepare) {
                prepare(n);
            }
            desk.mouse(QTest::MousePress, start(n));
            desk.mouse(QTest::MouseMove, start(n) + offset);
        });
    // A stroke that changed nothing would flatter the figure.
    DrawingDesk::require(history.index() == before + 9);
}

/// `inside` lies in a shape, and `edge` gives places on outlines.
void measureEditing(const char* title, const std::vector<Annotation>& shapes, double scale, QPoint inside,
                    const std::function<SlidePoint(int)>& edge) {
    DrawingDesk desk(viewSize);
    desk.give("rater A", shapes);
    std::cout << std::format("{:<30}{:>9}{:>9}  (ms)\n", title, "median", "worst");
    measure(
        "load", 3, [&](int /*n*/) { desk.editor->setSlide(desk.slide), desk.settle(); },
        [&](int /*n*/) { desk.editor->setSlide(0); });
    desk.view->setViewport({.size = viewSize, .center = edge(4), .scale = scale});
    DrawingDesk::require(testing::eventually([&] { return desk.view->settled(); }));
    const auto at = [&](int n) { return desk.view->viewport().toScreen(edge(n)).toPoint(); };
    const auto wander = [&](int n) { desk.mouse(QTest::MouseMove, at(4) + QPoint(n % 50 * 3 - 75, n / 4)); };

    desk.key(Qt::Key_V);
    measure("select", 9, [&](int /*n*/) { desk.click(at(4) + inside); }, [&](int /*n*/) { desk.editor->select({}); });
    measure("hover", 100, wander);
    // A shape that is small on screen has no handles.
    if (inside.y() > 20) {
        measureStroke(desk, "drop a vertex", at, {0, -5}, [&](int n) { desk.click(at(n) + inside); });
    }
    desk.click(at(4) + inside);
    measure("change class", 8, [&](int n) { desk.key(n % 2 == 0 ? Qt::Key_2 : Qt::Key_1); });
    desk.mouse(QTest::MousePress, at(4) + inside);
    measure("drag the shape", 100, wander);
    desk.key(Qt::Key_Escape);
    desk.mouse(QTest::MouseRelease, at(4));

    desk.key(Qt::Key_B);
    measureStroke(desk, "brush, on release", at, {10, -40});
    measure("undo", 9, [&](int /*n*/) { desk.undo(); });
    measure("redo", 9, [&](int /*n*/) { desk.redo(); });
    desk.mouse(QTest::MousePress, at(4));
    measure("brush, in a stroke", 200, wander);
    desk.mouse(QTest::MouseRelease, at(4));
    desk.key(Qt::Key_X);
    measureStroke(desk, "eraser, on release", at, {-10, 40});
    desk.key(Qt::Key_R);
    measureStroke(desk, "new rectangle", at, {30, 30});
    measure(
        "select all", 3, [&](int /*n*/) { desk.key(Qt::Key_A, Qt::ControlModifier); },
        [&](int /*n*/) { desk.editor->select({}); });
    measure("delete all, or undo that", 2, [&](int n) { n == 0 ? desk.key(Qt::Key_Delete) : desk.undo(); });

    desk.give("rater B", {blob(edge(4), 100, 64, "TC-")});
    measure("show the concordance", 1, [&](int /*n*/) {
        desk.panel->findChild<QTabWidget*>()->setCurrentIndex(1);
        DrawingDesk::require(testing::eventually([&] { return desk.editor->concordance().result() != nullptr; }));
    });
    DrawingDesk::require(desk.failures.empty());
}

void run() {
    std::vector<Annotation> many;
    for (int row = 0; row < 80; ++row) {
        for (int column = 0; column < 125; ++column) {
            many.push_back(blob({50.0 + 12 * column, 10.0 + 11 * row}, 5, 32, standardClasses()[row % 4]));
        }
    }
    const auto topOfOne = [](int n) { return SlidePoint{746.0 + 12 * (n - 4), 445}; };
    measureEditing("10,000 shapes, all in sight", many, 1, {0, 5}, topOfOne);
    measureEditing("10,000 shapes, zoomed in", many, 8, {0, 40}, topOfOne);

    const Annotation huge = blob({800, 450}, 400, 100'000, "TC+");
    const auto onHuge = [&](int n) { return huge.polygons[0].outline.at(71'000 + 1000 * static_cast<std::size_t>(n)); };
    measureEditing("100,000 vertices", {huge}, 1, {0, 100}, onHuge);
}

}  // namespace
}  // namespace immunoslide

int main(int argc, char** argv) {
    const immunoslide::testing::ScratchFolder home;
    qputenv("XDG_CONFIG_HOME", home.path().string());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("ImmunoSlide benchmark"));
    immunoslide::applyTheme();
    immunoslide::run();
}
