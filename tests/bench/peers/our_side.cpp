// ImmunoSlide's side of those comparisons of `./run bench` that are not whole commands, and the files that they need.
// Usage: bench-peers ACTION JSON. It prints one JSON object.
#include <chrono>
#include <ctime>
#include <iostream>
#include <map>

#include <QCoreApplication>

#include "core/model/encoders.h"
#include "core/model/model.h"
#include "core/model/safetensors.h"
#include "core/nn/batching.h"
#include "core/nn/torch/torch_backend.h"
#include "core/patches/patch_reading.h"
#include "core/spec/json.h"
#include "core/spec/layer.h"
#include "tests/bench/tissue_mosaic.h"
#include "tests/support/nn/random_networks.h"
#include "tests/support/test_files.h"

namespace immunoslide::testing {
namespace {

Json timed(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t cpuStart = std::clock();
    work();
    return {{"seconds", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()},
            {"cpu_seconds", static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC}};
}

Path pathOf(const Json& request, const char* key) {
    return request.at(key).get<std::string>();
}

std::unique_ptr<Backend> backendFor(const Json& request) {
    return makeTorchBackend({.device = BackendOptions::Device::Cpu, .fullPrecision = request.value("fp32", false)});
}

Weights weightsOf(const Json& request, const NetworkSpec& spec) {
    if (!request.contains("weights")) {
        return randomWeights(spec);
    }
    const Path file = pathOf(request, "weights");
    return parseSafetensors(readFile(file, largestWeightsFile), file);
}

std::vector<SlideRect> areasOf(const Json& request) {
    const double size = request.at("size");
    std::vector<SlideRect> areas;
    for (const Json& corner : request.at("corners")) {
        areas.push_back({.x = corner.at(0), .y = corner.at(1), .width = size, .height = size});
    }
    return areas;
}

template <typename Value>
void append(std::string& bytes, const std::vector<Value>& values) {
    bytes.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value));
}

Json describeMachine(const Json& request) {
    return {{"cores", coreCount()},
            {"precision", backendFor(request)->device().precision},
            {"detector", shippedDetector().string()},
            {"data", std::filesystem::is_directory(testData()) ? Json(testData().string()) : Json()}};
}

Json writeMosaic(const Json& request) {
    const MosaicStyle style = request.at("style") == "aperio" ? MosaicStyle::Aperio : MosaicStyle::Generic;
    const Path out = pathOf(request, "out");
    if (request.at("stain") == "ihc") {
        writeTissueMosaic(out, testData() / "her2/score3.jpg", style, request.at("side"), {.x = 2300, .y = 1800});
    } else {
        writeTissueMosaic(out, testData() / "slides/aperio/CMU-1-Small-Region.svs", style, request.at("side"));
    }
    return Json::object();
}

/// A head of one hidden unit, which is enough to time what surrounds it.
void addHead(Weights& weights, std::int64_t features) {
    const auto filled = [](const std::vector<std::int64_t>& shape, std::int64_t count, float value) {
        return WeightArray{.shape = shape, .values = std::vector<float>(static_cast<std::size_t>(count), value)};
    };
    weights.insert({{"head.mean", filled({features}, features, 0)},
                    {"head.scale", filled({features}, features, 1)},
                    {"head.fc1.weight", filled({1, features}, features, 1e-3F)},
                    {"head.fc1.bias", filled({1}, 1, 0)},
                    {"head.fc2.weight", {.shape = {2, 1}, .values = {-1, 1}}},
                    {"head.fc2.bias", filled({2}, 2, 0)}});
}

/// Of the given weights, or of random ones.
Json writeModel(const Json& request) {
    const std::string task = request.at("task");
    ModelCard card{.identity = {.name = "Untrained", .demo = true},
                   .task = task == "tps"     ? Method::Tps
                           : task == "tumor" ? Method::Tumor
                                             : Method::Aipco,
                   .network = {.architecture = request.at("architecture")},
                   .mpp = {request.at("mpp").get<double>()},
                   .stain = task == "tps" ? "IHC" : "H&E",
                   .cutoff = 0.5,
                   .patchesPerSlide = 100,
                   .allTissue = true};
    const Architecture& architecture = architectureNamed(card.network.architecture);
    card.network.classCount = card.task == Method::Aipco ? 0 : static_cast<int>(classesOf(card.task).size());
    card.window = request.value("window", architecture.inputSide(1));
    Model model{.card = card, .weights = weightsOf(request, card.network)};
    if (card.task == Method::Aipco) {
        addHead(model.weights, architecture.featureCount);
    } else if (card.task == Method::Tps) {
        // Specks of glass everywhere would break the tissue into thousands of fragments, whose cells are all counted.
        model.weights.at("cells.bias").values.at(static_cast<std::size_t>(RegionClass::NonTissue)) = -100;
    }
    saveModel(pathOf(request, "out"), std::move(model), *backendFor(request));
    return {{"classes", classesOf(card.task)}};
}

Json downloadEncoder(const Json& request) {
    const std::string name = request.at("name");
    (void)loadEncoder(name, *backendFor(request), {});
    const std::vector<CatalogueEncoder> catalogue = encoderCatalogue();
    return {{"file", std::ranges::find(catalogue, name, &CatalogueEncoder::name)->file().string()}};
}

Json findTissue(const Json& request) {
    const Slide slide(pathOf(request, "slide"));
    return {{"tissue_mm2", TissueMask(slide, slide.info().pixelSize.value(), {}).area()}};
}

/// Opens the slide and reads the patches as an analysis does. The first `keep` go to the file `out`.
Json timeReading(const Json& request) {
    const auto backend = backendFor(request);
    DeviceInfo device = backend->device();
    device.lanes = request.at("workers");
    const std::vector<SlideRect> areas = areasOf(request);
    std::vector<RgbImage> kept(request.at("keep").get<std::size_t>());
    const Json times = timed([&] {
        readPatches(Slide(pathOf(request, "slide")), areas, request.at("side"), device, "Reading", {},
                    [&](std::span<const std::size_t> indices, std::span<const RgbImage> images) {
                        for (std::size_t index = 0; index < indices.size(); ++index) {
                            if (indices[index] < kept.size()) {
                                kept[indices[index]] = images[index];
                            }
                        }
                    });
    });
    std::string bytes;
    for (const RgbImage& image : kept) {
        append(bytes, image.pixels);
    }
    writeFile(pathOf(request, "out"), bytes);
    return times;
}

/// Encodes the raw RGB patches in the file `pixels` as AIPCO does, `rounds` times after one pass to warm up.
Json timeEncoder(const Json& request) {
    const int side = request.at("side");
    const std::string pixels = readFile(pathOf(request, "pixels"), 4096 * megabyte);
    std::vector<RgbImage> patches;
    for (auto from = pixels.begin(); from != pixels.end(); from += std::ssize(patches.back().pixels)) {
        RgbImage& patch = patches.emplace_back(RgbImage::white(side, side));
        std::copy_n(from, patch.pixels.size(), patch.pixels.begin());
    }
    const auto available = backendFor(request);
    const Backend& backend = available->withoutBfloat16();
    const NetworkSpec spec{.architecture = "resnet50"};
    const auto encoder = backend.encoder(spec, weightsOf(request, spec));
    std::vector<std::vector<float>> features(patches.size());
    const auto pass = [&] {
        forEachBatch(backend.device(), patches.size(), side, [&](std::size_t first, std::size_t last) {
            std::ranges::move(encoder->encode(std::span(patches).subspan(first, last - first)), &features[first]);
        });
    };
    pass();
    Json rounds;
    for (int round = 0; round < request.at("rounds"); ++round) {
        rounds.push_back(timed(pass));
    }
    std::string bytes;
    for (const std::vector<float>& values : features) {
        append(bytes, values);
    }
    writeFile(pathOf(request, "out"), bytes);
    return {{"precision", backend.device().precision}, {"rounds", rounds}};
}

}  // namespace
}  // namespace immunoslide::testing

int main(int argc, char** argv) try {
    using namespace immunoslide;
    using namespace immunoslide::testing;
    const QCoreApplication application(argc, argv);
    const std::map<std::string, Json (*)(const Json&)> actions{
        {"machine", describeMachine}, {"mosaic", writeMosaic}, {"model", writeModel},        {"tissue", findTissue},
        {"read", timeReading},        {"encode", timeEncoder}, {"download", downloadEncoder}};
    if (argc != 3 || !actions.contains(argv[1])) {
        std::cerr << "`./run bench` runs this program.\n";
        return 2;
    }
    std::cout << dumped(actions.at(argv[1])(Json::parse(argv[2]))) << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
