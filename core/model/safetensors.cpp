#include "core/model/safetensors.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

#include "core/model/shallow_json.h"
#include "core/nn/features.h"

namespace immunoslide {
namespace {

constexpr std::size_t lengthBytes = sizeof(std::uint64_t);

template <typename Stored, typename Widen>
std::vector<float> widened(std::string_view data, Widen widen) {
    std::vector<float> values(data.size() / sizeof(Stored));
    for (std::size_t i = 0; i < values.size(); ++i) {
        Stored stored;
        std::memcpy(&stored, &data[i * sizeof stored], sizeof stored);
        values[i] = widen(stored);
    }
    return values;
}

std::vector<float> floatsOf(const std::string& name, const std::string& type, std::string_view data) {
    if (type == "F32") {
        return widened<float>(data, std::identity());
    }
    if (type == "F16") {
        return widened<Half>(data, [](auto half) { return static_cast<float>(half); });
    }
    if (type == "BF16") {
        return widened<std::uint16_t>(data, [](std::uint32_t bits) { return std::bit_cast<float>(bits << 16U); });
    }
    throw InputError("\"{}\" is of type {}, not F32, F16 or BF16", name, type);
}

WeightArray arrayOf(const std::string& name, const Json& entry, std::string_view data) {
    WeightArray array{.shape = entry.at("shape"), .values = floatsOf(name, entry.at("dtype"), data)};
    double count = 1;
    for (const std::int64_t side : array.shape) {
        // Two negative sides, or a huge one beside a 0, would still multiply to the right size.
        if (side < 0 || side > std::numeric_limits<std::int32_t>::max()) {
            throw InputError("\"{}\" has a side of {}", name, side);
        }
        count *= static_cast<double>(side);
    }
    if (count != static_cast<double>(array.values.size())) {
        throw InputError("the shape of \"{}\" does not match its size", name);
    }
    if (!std::ranges::all_of(array.values, [](float value) { return std::isfinite(value); })) {
        throw InputError("\"{}\" holds values that are not finite", name);
    }
    return array;
}

Weights parse(std::string_view bytes) {
    std::uint64_t headerSize = 0;
    std::memcpy(&headerSize, bytes.data(), std::min(lengthBytes, bytes.size()));
    if (bytes.size() < lengthBytes || headerSize > bytes.size() - lengthBytes || headerSize > 16 * megabyte) {
        throw InputError("it has no safetensors header");
    }
    const Json header = parseShallowJson(bytes.substr(lengthBytes, headerSize));
    const std::string_view data = bytes.substr(lengthBytes + headerSize);
    std::size_t claimed = 0;
    Weights weights;
    for (const auto& [name, entry] : header.items()) {
        if (name == "__metadata__" || entry.at("dtype") == "I64") {
            continue;
        }
        const auto [begin, end] = entry.at("data_offsets").get<std::pair<std::size_t, std::size_t>>();
        claimed += end - begin;
        if (begin > end || end > data.size() || claimed > data.size()) {
            throw InputError("it ends before \"{}\" does", name);
        }
        weights.emplace(name, arrayOf(name, entry, data.substr(begin, end - begin)));
    }
    return weights;
}

}  // namespace

Weights parseSafetensors(std::string_view bytes, const Path& file) try {
    return parse(bytes);
} catch (const InputError& error) {
    throw InputError("{}: these weights are damaged: {}", file.string(), error.what());
} catch (const Json::exception& error) {
    throw InputError("{}: these weights are damaged: {}", file.string(), error.what());
}

std::string toSafetensors(const Weights& weights) {
    Json header = Json::object();
    std::size_t offset = 0;
    for (const auto& [name, array] : weights) {
        const std::size_t end = offset + array.values.size() * sizeof(float);
        header[name] = {{"dtype", "F32"}, {"shape", array.shape}, {"data_offsets", {offset, end}}};
        offset = end;
    }
    std::string text = header.dump();
    text.resize((text.size() + 7) / 8 * 8, ' ');
    const auto length = std::bit_cast<std::array<char, lengthBytes>>(std::uint64_t{text.size()});
    std::string bytes(length.begin(), length.end());
    bytes.reserve(lengthBytes + text.size() + offset);
    bytes += text;
    for (const auto& [name, array] : weights) {
        bytes.append(reinterpret_cast<const char*>(array.values.data()), array.values.size() * sizeof(float));
    }
    return bytes;
}

}  // namespace immunoslide
