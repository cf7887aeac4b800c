// Times each figure of a large invented study on screen and in each kind of file.
// bench-figures [PATIENTS [FOLDER]] keeps the files if a folder is given.

#include <chrono>
#include <format>
#include <iostream>

#include <QGuiApplication>
#include <QImage>

#include "core/report/figure_file.h"
#include "core/report/figures.h"
#include "core/report/study_report.h"
#include "tests/support/invented_study.h"

namespace {

double milliseconds(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

int main(int argc, char** argv) {
    using namespace immunoslide;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const StudyContents study = immunoslide::testing::inventedStudy(argc > 1 ? std::stoul(argv[1]) : 100'000);
    const StagedFolder scratch(std::filesystem::temp_directory_path() / "immunoslide-bench");
    const Path folder = argc > 2 ? Path(argv[2]) : scratch.path();

    const AnalysisTable table = analysisTableOf(study);
    const RatingTable ratings = ratingTableOf(study);
    SurvivalRequest request = defaultRequest(table);
    request.covariates = {{.name = "age"}, {.name = "sex"}};
    request.interaction.emplace();
    std::vector<Figure> figures = figuresOf(std::make_shared<const SurvivalResult>(analyzeSurvival(table, request)));
    const auto agreement = std::make_shared<const AgreementResult>(analyzeAgreement(ratings, {}));
    for (Figure figure : figuresOf(agreement, findComparison(*agreement, {}, {}))) {
        figure.name.insert(0, "agreement-");
        figures.push_back(std::move(figure));
    }

    std::cout << std::format("{} patients\n{:24}{:>11}{:>22}{:>22}{:>22}\n", study.patients.size(), "", "800×600",
                             "SVG", "PDF", "PNG");
    for (const Figure& figure : figures) {
        QImage screen(800, 600, QImage::Format_RGB32);
        QPainter painter(&screen);
        // The first painting also loads the fonts.
        figure.paint(painter, screen.size());
        std::cout << std::format("{:24}{:8.1f} ms", figure.name,
                                 milliseconds([&] { figure.paint(painter, screen.size()); }));
        for (const char* ending : {".svg", ".pdf", ".png"}) {
            const Path file = folder / (figure.name + ending);
            const double time = milliseconds([&] { saveFigure(figure, file); });
            std::cout << std::format("{:9.1f} ms{:7} kB", time, std::filesystem::file_size(file) / 1000);
        }
        std::cout << '\n';
    }
    const double time =
        milliseconds([&] { writeStudyReport(study, table, {.survival = request}, folder / "report.pdf"); });
    std::cout << std::format("The study report, with its analyses: {:.0f} ms, {} kB\n", time,
                             std::filesystem::file_size(folder / "report.pdf") / 1000);
}
