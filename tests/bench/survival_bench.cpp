// Times Kaplan-Meier plus Cox, and then a whole analysis, on a table that survival_bench.py writes. It has the columns
// time, event and arm (0 or 1), and covariates that are numbers.

#include <array>
#include <chrono>
#include <format>
#include <iostream>

#include "core/analysis/survival_analysis.h"
#include "core/analysis/table_files.h"

namespace immunoslide {
namespace {

/// Each arm's median, and then each column's hazard ratio. The arm is the first column.
std::vector<double> kaplanMeierAndCox(const AnalysisTable& table) {
    std::vector<Observation> everyone;
    std::array<std::vector<Observation>, 2> arms;
    std::vector<std::vector<double>> terms(table.columns.size());
    for (std::size_t row = 0; row < table.ids.size(); ++row) {
        for (std::size_t term = 0; term < terms.size(); ++term) {
            terms[term].push_back(table.columns[term].number(row).value());
        }
        everyone.push_back(table.outcomes.front().patients[row].value());
        arms.at(static_cast<std::size_t>(terms.front().back())).push_back(everyone.back());
    }
    std::vector figures{kaplanMeier(arms[0]).median.time.value(), kaplanMeier(arms[1]).median.time.value()};
    const CoxModel model(everyone, terms);
    for (std::size_t term = 0; term < terms.size(); ++term) {
        figures.push_back(model.ratio(term).value().ratio);
    }
    return figures;
}

std::vector<double> wholeAnalysis(const AnalysisTable& table, const SurvivalRequest& request) {
    const SurvivalResult result = analyzeSurvival(table, request);
    std::vector figures{result.groups.at(0).curve.median.time.value(), result.groups.at(1).curve.median.time.value()};
    for (const CoxTerm& term : result.cox.terms) {
        if (term.ratio) {
            figures.push_back(term.ratio->ratio);
        }
    }
    return figures;
}

/// One line: the seconds, and then the figures.
void printTimed(const auto& compute) {
    const auto start = std::chrono::steady_clock::now();
    const std::vector<double> figures = compute();
    std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    for (const double figure : figures) {
        std::cout << std::format(" {}", figure);
    }
    std::cout << '\n';
}

}  // namespace
}  // namespace immunoslide

int main(int argc, char** argv) {
    using namespace immunoslide;
    if (argc < 2) {
        std::cerr << "Usage: bench-survival TABLE COVARIATE...\n";
        return 2;
    }
    SurvivalRequest request{.groupBy = {{.name = "arm"}}};
    for (int index = 2; index < argc; ++index) {
        request.covariates.push_back({.name = argv[index]});
    }
    const AnalysisTable table = readAnalysisTable(argv[1], {.time = "time", .status = "event", .value = "1"}, request);
    printTimed([&] { return kaplanMeierAndCox(table); });
    printTimed([&] { return wholeAnalysis(table, request); });
}
