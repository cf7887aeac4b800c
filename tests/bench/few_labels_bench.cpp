// The five region networks on real tissue with few labels: PatchCamelyon, 100 labels a class, an equal budget.
//
//   bench-few-labels RESULTS.jsonl [SECONDS [SEED...]]
//
// Each run is appended to RESULTS, and those already there are skipped. Without SECONDS it only prints the table.
// The budget is processor time, so set OMP_NUM_THREADS=1; on a GPU it is wall time.
#include <algorithm>
#include <chrono>
#include <ctime>
#include <fstream>
#include <iostream>
#include <set>

#include <opencv2/imgproc.hpp>

#include "core/base/random.h"
#include "core/nn/batching.h"
#include "core/nn/torch/torch_backend.h"
#include "core/slide/image_file.h"
#include "core/spec/json.h"
#include "core/stats/ranking.h"
#include "core/tps/region_recipe.h"
#include "tests/support/test_files.h"

namespace immunoslide {
namespace {

constexpr std::array networks{"acgan", "vgg", "vgg-ae", "inception", "inception-ae"};
constexpr std::size_t labelsPerClass = 100;
constexpr std::size_t batchSize = 16;
constexpr int window = 128;

/// By class.
using Patches = std::array<std::vector<RgbImage>, 2>;

Patches readSplit(const char* split) {
    Patches patches;
    for (const std::size_t label : {0, 1}) {
        const std::filesystem::directory_iterator folder(testing::testData() / "pcam" / split /
                                                         (label == 1 ? "tumor" : "other"));
        for (const Path& file : std::set<Path>(begin(folder), end(folder))) {
            patches.at(label).push_back(readImageFile(file));
        }
    }
    return patches;
}

RgbImage enlarged(RgbImage patch) {
    RgbImage result = RgbImage::white(window, window);
    cv::resize(cv::Mat(patch.height, patch.width, CV_8UC3, patch.pixels.data()),
               cv::Mat(window, window, CV_8UC3, result.pixels.data()), {window, window});
    return result;
}

Json test(const CellClassifier& classifier, const Patches& unseen, const DeviceInfo& device) {
    std::vector<double> scores;
    std::vector<bool> tumor;
    double accuracy = 0;
    for (const std::size_t label : {0, 1}) {
        const std::vector<RgbImage>& patches = unseen.at(label);
        std::vector<double> own(patches.size());
        forEachBatch(device, patches.size(), window, [&](std::size_t first, std::size_t last) {
            std::vector<RgbImage> windows;
            std::ranges::transform(std::span(patches).subspan(first, last - first), back_inserter(windows), enlarged);
            for (const CellProbabilities& cell : classifier.classify(windows)) {
                own[first++] = cell.values[1];
            }
        });
        const auto right = std::ranges::count_if(own, [&](double score) { return (score >= 0.5) == (label == 1); });
        accuracy += static_cast<double>(right) / static_cast<double>(2 * own.size());
        scores.insert(scores.end(), own.begin(), own.end());
        tumor.resize(scores.size(), label == 1);
    }
    return {{"auc", orNull(areaUnderRoc(scores, tumor))}, {"accuracy", accuracy}};
}

/// The default preset on single windows. The last weights are tested: choosing among them would take more labels.
Json run(const Backend& backend, const char* network, std::uint64_t seed, double budget, Patches training,
         const Patches& unseen) {
    RegionRecipe recipe = regionRecipes({.seed = seed, .network = network}).front();
    recipe.network.classCount = 2;
    const auto trainer = backend.cellTrainer(recipe.network, {}, recipe.settings);
    Random random(seed);
    for (std::vector<RgbImage>& patches : training) {
        random.shuffle(patches);
    }
    const auto now = [cpu = backend.device().kind == "cpu"] {
        return cpu ? static_cast<double>(std::clock()) / CLOCKS_PER_SEC
                   : std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    };
    int steps = 0;
    Losses losses;
    for (const double start = now(); now() - start < budget; ++steps) {
        CellBatch batch;
        for (std::size_t index = 0; index < batchSize; ++index) {
            batch.labels.push_back(static_cast<int>(index % 2));
            batch.images.push_back(enlarged(training.at(index % 2).at(random.below(labelsPerClass))));
            if (recipe.unlabelled > 0) {
                const std::size_t others = training[0].size();
                const std::size_t any = random.below(others + training[1].size());
                batch.unlabelled.push_back(enlarged(any < others ? training[0][any] : training[1][any - others]));
            }
        }
        losses = trainer->step(batch, std::min(1.0, (now() - start) / budget));
    }
    Json result = test(*backend.cellClassifier(recipe.network, trainer->weights()), unseen, backend.device());
    result.update({{"network", network}, {"seed", seed}, {"seconds", budget}, {"steps", steps}, {"losses", losses}});
    return result;
}

std::vector<Json> resultsOf(const Path& file, std::string_view network) {
    std::vector<Json> results;
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
        if (Json result = Json::parse(line); result.at("network") == network) {
            results.push_back(std::move(result));
        }
    }
    std::ranges::sort(results, {}, [](const Json& result) { return result.at("seed").get<int>(); });
    return results;
}

void printTable(const Path& file) {
    std::cout
        << "| Network | Steps | AUC for each seed | Mean AUC | Mean accuracy |\n| --- | --- | --- | --- | --- |\n";
    for (const char* network : networks) {
        std::map<std::string, std::vector<double>> figures;
        std::string aucs;
        for (const Json& result : resultsOf(file, network)) {
            for (const char* name : {"steps", "auc", "accuracy"}) {
                figures[name].push_back(result.at(name).get<double>());
            }
            aucs += std::format("{}{:.3f}", aucs.empty() ? "" : ", ", figures["auc"].back());
        }
        if (!figures.empty()) {
            std::cout << std::format("| `{}` | {:.0f} | {} | {:.3f} | {:.1f}% |\n", network, mean(figures["steps"]),
                                     aucs, mean(figures["auc"]), 100 * mean(figures["accuracy"]));
        }
    }
}

void runMissing(const Path& file, double budget, const std::vector<std::string>& seeds) {
    const auto backend = makeTorchBackend({.fullPrecision = true});
    const Patches training = readSplit("train");
    const Patches unseen = readSplit("valid");
    for (const std::string& text : seeds) {
        const std::uint64_t seed = std::stoull(text);
        for (const char* network : networks) {
            const auto same = [&](const Json& result) { return result.at("seed") == seed; };
            if (std::ranges::none_of(resultsOf(file, network), same)) {
                const std::string line = run(*backend, network, seed, budget, training, unseen).dump() + "\n";
                std::ofstream(file, std::ios::app) << line;
                std::cerr << line;
            }
        }
    }
}

}  // namespace
}  // namespace immunoslide

int main(int count, char** words) try {
    const std::vector<std::string> arguments(words + 1, words + count);
    if (arguments.empty()) {
        std::cerr << "usage: bench-few-labels RESULTS.jsonl [SECONDS [SEED...]]\n";
        return 2;
    }
    if (arguments.size() > 1) {
        const std::vector<std::string> usual{"1", "2", "3"};
        immunoslide::runMissing(arguments[0], std::stod(arguments[1]),
                                arguments.size() > 2 ? std::vector(arguments.begin() + 2, arguments.end()) : usual);
    }
    immunoslide::printTable(arguments[0]);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
