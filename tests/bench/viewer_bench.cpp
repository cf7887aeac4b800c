// Times the real slide view; docs/performance.md describes the method. Usage: bench-viewer [memory] [cold] [frames]

#include <algorithm>
#include <chrono>
#include <cmath>
#include <format>
#include <fstream>
#include <iostream>
#include <numbers>
#include <thread>

#include <QApplication>
#include <QMouseEvent>
#include <QProcess>
#include <openslide/openslide.h>
#include <unistd.h>

#include "core/base/random.h"
#include "tests/bench/tissue_mosaic.h"
#include "tests/support/test_files.h"
#include "ui/common/qt_text.h"
#include "ui/common/theme.h"
#include "ui/viewer/shape_overlay.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr QSize field(1920, 1080);
constexpr SlidePoint middle{.x = 50'000, .y = 50'000};

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size()))) - 1];
}

double between(double low, double high) {
    static Random random(1);
    return random.uniform(low, high);
}

void runEventsUntil(Clock::time_point end) {
    while (Clock::now() < end) {
        QCoreApplication::processEvents();
        std::this_thread::sleep_until(std::min(end, Clock::now() + 500us));
    }
}

void settle(const SlideView& view) {
    while (!view.settled()) {
        runEventsUntil(Clock::now() + 2ms);
    }
}

/// Returns once the view has been painted there with every tile sharp.
void jump(SlideView& view, const Viewport& to) {
    bool sharp = false;
    view.setViewport(to);
    view.whenSharp([&] { sharp = true; });
    while (!sharp) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// From the level that a caller of OpenSlide would choose, with a new handle.
double timeOpenSlide(const Path& path, SlidePoint corner, double downsample) {
    const std::unique_ptr<openslide_t, void (*)(openslide_t*)> slide(openslide_open(path.c_str()), openslide_close);
    const int level = openslide_get_best_level_for_downsample(slide.get(), 1.01 * downsample);
    const QSize size = field * (downsample / openslide_get_level_downsample(slide.get(), level));
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(size.width()) * static_cast<std::size_t>(size.height()),
                                      1);
    openslide_read_region(slide.get(), pixels.data(), 0, 0, level, 1, 1);
    const auto start = Clock::now();
    openslide_read_region(slide.get(), pixels.data(), std::llround(corner.x), std::llround(corner.y), level,
                          size.width(), size.height());
    const double time = millisecondsSince(start);
    if (const char* error = openslide_get_error(slide.get())) {
        throw InputError("{}: {}", path.string(), error);
    }
    return time;
}

void benchCold(SlideView& view, const Path& path, const std::vector<double>& downsamples, int fields) {
    for (const double downsample : downsamples) {
        std::vector<double> ours;
        std::vector<double> theirs;
        for (int i = 0; i < fields; ++i) {
            // As far out as the view goes, which reads none of the levels that are timed.
            view.setSlide(std::make_shared<const Slide>(path));
            view.setViewport({.center = view.viewport().center, .scale = 0});
            settle(view);
            const SlideRect& bounds = view.slide()->info().bounds;
            const QSizeF size = QSizeF(field) * downsample;
            const SlidePoint corner{.x = 4 * std::floor(between(0, bounds.width - size.width()) / 4),
                                    .y = 4 * std::floor(between(0, bounds.height - size.height()) / 4)};
            theirs.push_back(timeOpenSlide(path, corner, downsample));
            const auto start = Clock::now();
            jump(view, {.center = toSlidePoint(QRectF(toQt(corner), size).center()), .scale = 1 / downsample});
            ours.push_back(millisecondsSince(start));
        }
        std::cout << std::format("cold    {:<28} downsample {:<5} view {:6.1f} ms  OpenSlide {:6.1f} ms  {:4.1f}x\n",
                                 path.filename().string(), downsample, percentile(ours, 0.5), percentile(theirs, 0.5),
                                 percentile(theirs, 0.5) / percentile(ours, 0.5))
                  << std::flush;
    }
}

Layer wavyLayer(LayerKind kind, double cell, float high) {
    const auto cells = static_cast<int>(2 * middle.x / cell);
    Layer layer = Layer::empty(kind, {.cellWidth = cell, .cellHeight = cell, .columns = cells, .rows = cells});
    for (std::size_t i = 0; i < layer.values.size(); ++i) {
        const SlidePoint at = layer.grid.cell(i).center();
        layer.values[i] =
            high * static_cast<float>(0.5 + 0.5 * std::sin(at.x / (6 * cell)) * std::cos(at.y / (5 * cell)));
    }
    return layer;
}

OverlayShape blob(SlidePoint center, double radius, int vertices, int lobes, QRgb color) {
    Polygon polygon;
    for (int i = 0; i < vertices; ++i) {
        const double angle = 2 * std::numbers::pi * i / vertices;
        const double reach = radius * (1 + 0.15 * std::sin(lobes * angle));
        polygon.outline.push_back({.x = center.x + reach * std::cos(angle), .y = center.y + reach * std::sin(angle)});
    }
    return {.polygons = {polygon}, .style = {.color = color}, .label = QStringLiteral("Tumor")};
}

/// Two maps over the whole slide, and polygons that all fit the view at a downsample of 10.
void addOverlays(SlideView& view, ShapeOverlay& shapes) {
    view.maps().setStored(Method::Tumor, {wavyLayer(LayerKind::Tumor, 64, 1)});
    view.maps().setStored(Method::Tps, {wavyLayer(LayerKind::Regions, 64, 6)});
    view.maps().showOnly(Method::Tumor);
    view.maps().setVisible({.method = Method::Tps, .kind = LayerKind::Regions}, true);
    for (int i = 0; i < 10'000; ++i) {
        const SlidePoint center{.x = middle.x + between(-9600, 9600), .y = middle.y + between(-5400, 5400)};
        shapes.put(i, blob(center, between(30, 90), 40, 5, i % 2 == 0 ? 0xd55e00 : 0x0072b2));
    }
    shapes.put(-1, blob({.x = middle.x + 4000, .y = middle.y}, 4000, 100'000, 40, 0x009e73));
    shapes.setSwatches({{.label = QStringLiteral("Tumor"), .color = 0xd55e00}});
    view.addOverlay(&shapes);
}

void sendMouse(QWidget& view, QEvent::Type type, QPointF position) {
    QMouseEvent event(type, position, position, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QCoreApplication::sendEvent(&view, &event);
}

/// Each frame counts from when it was due, so whatever else the GUI thread did counts against it.
void timeFrames(SlideView& view, const std::string& title, const std::function<void(int)>& move) {
    std::vector<double> times;
    auto due = Clock::now();
    for (int frame = 1; frame <= 300; ++frame) {
        due = std::max(due + 16'667us, Clock::now());
        runEventsUntil(due);
        move(frame);
        view.repaint();
        times.push_back(millisecondsSince(due));
    }
    std::cout << std::format("frames  {:<52} p50 {:5.1f} ms  p99 {:5.1f} ms\n", title, percentile(times, 0.5),
                             percentile(times, 0.99))
              << std::flush;
}

void benchFrames(SlideView& view, const std::string& load) {
    for (const double rotation : {0, 30}) {
        for (const double downsample : {1.002, 10.0, 100.0}) {
            jump(view, {.center = middle, .scale = 1 / downsample, .rotation = rotation});
            settle(view);
            // A drag of 25 px a frame, round a circle.
            const double radius = downsample < 100 ? 1200 : 300;
            const auto cursor = [&](int frame) {
                return QPointF(960 + radius * (std::cos(25 * frame / radius) - 1),
                               540 + radius * std::sin(25 * frame / radius));
            };
            sendMouse(view, QEvent::MouseButtonPress, cursor(0));
            timeFrames(view, std::format("{}, panning at downsample {:.0f}, {}°", load, downsample, rotation),
                       [&](int frame) { sendMouse(view, QEvent::MouseMove, cursor(frame)); });
            sendMouse(view, QEvent::MouseButtonRelease, cursor(0));
        }
        timeFrames(view, std::format("{}, zooming between 1 and 20, {}°", load, rotation), [&](int frame) {
            view.setViewport(
                {.center = middle, .scale = std::pow(20, -0.5 - 0.5 * std::cos(frame / 20.0)), .rotation = rotation});
        });
    }
}

void benchFramesBesideWorker(SlideView& view, const Path& slide, const Path& results) {
    QProcess worker;
    // As the interactive lane runs, which is the less polite of the two.
    worker.setChildProcessModifier([] { [[maybe_unused]] const int lowered = nice(5); });
    worker.start(QStringLiteral(IMMUNOSLIDE_CLI), {"tumor", pathText(slide), "--out", pathText(results)});
    runEventsUntil(Clock::now() + 5s);
    benchFrames(view, "worker busy");
    if (worker.state() != QProcess::Running) {
        throw InputError("The worker stopped early, so it was not busy: {}",
                         worker.readAllStandardError().toStdString());
    }
    worker.kill();
    worker.waitForFinished();
}

long statusMegabytes(const std::string& key) {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != key) {
    }
    long kilobytes = 0;
    status >> kilobytes;
    return kilobytes / 1024;
}

void benchMemory(SlideView& view, const Path& path, int sharpEvery) {
    constexpr std::size_t budget = 256;
    view.setCacheBudget(budget * megabyte);
    view.setSlide(std::make_shared<const Slide>(path));
    const SlideRect bounds = view.slide()->info().bounds;
    const double whole = view.viewport().scale;
    for (int i = 0; i < 10'000; ++i) {
        const Viewport to{.center = {.x = between(0, bounds.width), .y = between(0, bounds.height)},
                          .scale = whole * std::pow(2 / whole, between(0, 1)),
                          .rotation = i % 3 == 0 ? between(0, 360) : 0};
        if (i % sharpEvery == 0) {
            jump(view, to);
        } else {
            view.setViewport(to);
            runEventsUntil(Clock::now() + 2ms);
        }
    }
    settle(view);
    std::cout << std::format("memory  {:<28} budget {} MB  resident {} MB  peak so far {} MB\n",
                             path.filename().string(), budget, statusMegabytes("VmRSS:"), statusMegabytes("VmHWM:"))
              << std::flush;
}

void run(const QStringList& parts) {
    const auto wanted = [&](const char* part) { return parts.isEmpty() || parts.contains(part); };
    const Path real = testing::testData() / "slides/aperio";
    const std::vector<Path> jpeg2000{real / "msk-ihc-1065626.svs", real / "tcga-cr-7395-01a-01-ts1.svs"};
    const testing::ScratchFolder folder;
    const Path mosaic = folder / "100000-aperio.svs";
    const Path generic = folder / "100000-generic.tif";
    testing::writeTissueMosaic(mosaic, real / "CMU-1-Small-Region.svs", testing::MosaicStyle::Aperio);
    testing::writeTissueMosaic(generic, real / "CMU-1-Small-Region.svs", testing::MosaicStyle::Generic);

    SlideView view;
    view.resize(field);
    view.show();
    runEventsUntil(Clock::now() + 200ms);
    if (wanted("memory")) {
        benchMemory(view, mosaic, 5);
        for (const Path& path : jpeg2000) {
            benchMemory(view, path, 100);
        }
    }
    if (wanted("cold")) {
        for (const Path& path : {mosaic, generic}) {
            benchCold(view, path, {1, 1.002, 2, 4}, 21);
        }
        for (const Path& path : jpeg2000) {
            benchCold(view, path, {1, 2}, 5);
        }
    }
    if (wanted("frames")) {
        view.setSlide(std::make_shared<const Slide>(mosaic));
        ShapeOverlay shapes(QStringLiteral("Annotations"));
        addOverlays(view, shapes);
        benchFrames(view, "idle");
        benchFramesBesideWorker(view, mosaic, folder / "results");
    }
}

}  // namespace
}  // namespace immunoslide

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    immunoslide::applyTheme();
    try {
        immunoslide::run(QApplication::arguments().mid(1));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
