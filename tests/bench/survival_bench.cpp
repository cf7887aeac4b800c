// Times Kaplan-Meier plus Cox on a table that survival_bench.py writes: the columns time, event and arm, and
// covariates.

#include <chrono>
#include <iostream>

#include "core/analysis/analysis_json.h"
#include "core/analysis/table_files.h"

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
    const auto start = std::chrono::steady_clock::now();
    const SurvivalResult result = analyzeSurvival(table, request);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    Json output = toJson(result);
    output["seconds"] = elapsed.count();
    std::cout << dumped(output) << '\n';
}
