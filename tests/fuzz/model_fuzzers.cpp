#include <bit>
#include <cstring>

#include "core/model/foreign_models.h"
#include "core/model/model_library.h"
#include "core/model/safetensors.h"
#include "core/nn/torch/torch_backend.h"
#include "core/spec/result.h"
#include "tests/fuzz/fuzzers.h"

namespace immunoslide::fuzz {
namespace {

/// The header's length comes first, and a changed header would rarely have the length that is stated.
std::string safetensorsOf(std::string_view header, std::string_view data) {
    const auto length = std::bit_cast<std::array<char, 8>>(std::uint64_t{header.size()});
    return std::string(length.begin(), length.end()).append(header).append(data);
}

void requireWhole(const Weights& weights) {
    for (const auto& [name, array] : weights) {
        double count = 1;
        for (const std::int64_t side : array.shape) {
            count *= static_cast<double>(side);
        }
        const bool absent = array.shape.empty() && array.values.empty();
        require(absent || count == static_cast<double>(array.values.size()), "weights fill their shape");
    }
}

}  // namespace

// A model.json or a WSInfer config.json, a safetensors header, and its data.
void models(std::string_view bytes) {
    const std::vector<std::string_view> parts = partsOf(bytes, 3);
    if (parts[1].empty()) {
        static_cast<void>(libraryEntry(scratchFile("ours/model.json", parts[0]).parent_path().string()));
    } else if (parts[0].empty()) {
        requireWhole(inTimmLayout(parseSafetensors(safetensorsOf(parts[1], parts[2]), "weights")));
    } else {
        scratchFile("wsinfer/model.safetensors", safetensorsOf(parts[1], parts[2]));
        requireWhole(readWsinferDetector(scratchFile("wsinfer/config.json", parts[0]).parent_path(), "").weights);
    }
}

// A config.json, a preprocessor_config.json and a safetensors header. The network is built from them, and run.
void encoders(std::string_view bytes) {
    static const std::unique_ptr<Backend> backend = makeTorchBackend({.device = BackendOptions::Device::Cpu});
    const std::vector<std::string_view> parts = partsOf(bytes, 3);
    scratchFile("config.json", parts[0]);
    scratchFile("preprocessor_config.json", parts[1]);
    const Path weights = scratchFile("model.safetensors", safetensorsOf(parts[2], std::string(16384, '\x3C')));
    requireWhole(readForeignEncoder(weights.parent_path(), *backend).weights);
}

// What a study or a result folder holds: a result, or else a map.
void results(std::string_view bytes) {
    if (bytes.starts_with("{\n")) {
        static_cast<void>(toJsonText(resultFromJsonText(bytes)));
    } else {
        const Layer layer = unpackLayer(bytes);
        require(layer.values.size() == layer.grid.size(), "a map fills its grid");
        static_cast<void>(layer.valueAt({.x = 1, .y = 1}));
    }
}

}  // namespace immunoslide::fuzz
