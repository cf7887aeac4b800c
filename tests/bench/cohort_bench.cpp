// Imports 100,000 patients with 30 covariates, and times the study and the table of patients.

#include <chrono>
#include <ctime>
#include <iostream>
#include <random>

#include <QApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>
#include <QTimer>

#include "core/table/cohort_mapping.h"
#include "core/table/table.h"
#include "ui/cohort/cohort_page.h"
#include "ui/study/study_session.h"

namespace immunoslide {
namespace {

using Clock = std::chrono::steady_clock;
constexpr int patients = 100'000;

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void timed(const char* what, const std::function<void()>& work) {
    const Clock::time_point start = Clock::now();
    const std::clock_t cpu = std::clock();
    work();
    std::cout << std::format("{:<40}{:7.0f} ms ({:.0f} ms of CPU)\n", what, millisecondsSince(start),
                             1000.0 * static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC);
}

std::string tableText() {
    std::mt19937 random(1);
    std::string text = "id,arm,os_months,os_status";
    for (int column = 0; column < 30; ++column) {
        text += std::format(",c{}", column);
    }
    for (int patient = 0; patient < patients; ++patient) {
        text += std::format("\nP{},arm {},{}.5,{}", patient, random() % 2, random() % 60, random() % 2);
        for (int column = 0; column < 30; ++column) {
            text += column % 3 == 0 ? std::format(",{}.{}", random() % 100, random() % 100)
                                    : std::format(",level {}", random() % 5);
        }
    }
    return text;
}

void timePage(const Path& file) {
    StudySession session;
    CohortPage page(session);
    page.resize(1080, 600);
    page.show();
    auto* table = page.findChild<QTableView*>("cohortTable");
    double longestPause = 0;
    const auto waitForRows = [&](const std::function<void()>& action) {
        QEventLoop loop;
        QTimer pulse;
        Clock::time_point last = Clock::now();
        QObject::connect(&pulse, &QTimer::timeout, [&] {
            longestPause = std::max(longestPause, millisecondsSince(std::exchange(last, Clock::now())));
        });
        QObject::connect(table->model(), &QAbstractItemModel::modelReset, &loop, [&] {
            if (table->model()->rowCount() > 0) {
                QTimer::singleShot(5, &loop, &QEventLoop::quit);
            }
        });
        pulse.start(1);
        action();
        loop.exec();
    };
    timed("Open the study and show it",
          [&] { waitForRows([&] { session.open([&] { return Study::open(file, "bench"); }, [] {}); }); });
    timed("Sort by a number",
          [&] { waitForRows([&] { table->horizontalHeader()->setSortIndicator(4, Qt::AscendingOrder); }); });
    timed("Select all and paint", [&] {
        table->selectAll();
        table->repaint();
    });
    timed("Filter by text in any column",
          [&] { waitForRows([&] { page.findChild<QLineEdit*>("search")->setText("P999"); }); });
    std::cout << std::format("{:<40}{:7.0f} ms\n", "Longest pause of the GUI thread", longestPause);
}

}  // namespace
}  // namespace immunoslide

int main(int argc, char** argv) {
    using namespace immunoslide;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const StagedFolder scratch(std::filesystem::temp_directory_path() / "immunoslide-bench");
    writeFile(scratch.path() / "table.csv", tableText());
    Study study = Study::create(scratch.path() / "bench.immunoslide", "bench");
    Cohort cohort;
    timed("Read and preview the table", [&] {
        const Table table = Table::read(scratch.path() / "table.csv");
        CohortMapping mapping = suggestedMapping(table);
        mapping.os.outcomes = {{"1", Outcome::Event}};
        cohort = readCohort(table, mapping);
    });
    timed("Store it", [&] { study.importCohort(cohort, Differences::Refuse); });
    timed("Read the study", [&] { static_cast<void>(study.contents()); });
    timed("Read it again, as after each result", [&] { static_cast<void>(study.contents()); });
    std::cout << std::format("{:<40}{:7} MB\n", "The study's file",
                             std::filesystem::file_size(study.file()) / megabyte);
    timePage(study.file());
}
