#include <algorithm>
#include <cmath>
#include <map>
#include <regex>
#include <set>
#include <span>

#include "core/model/foreign_config.h"
#include "core/model/foreign_models.h"

namespace immunoslide {
namespace {

std::string transformerName(const Weights& weights, int heads) {
    const auto embedding = weights.find("patch_embed.proj.weight");
    if (embedding == weights.end() || embedding->second.shape.size() != 4) {
        throw InputError("the weights beside it are not a vision transformer's");
    }
    const std::int64_t width = embedding->second.shape[0];
    // The weights do not say; these are timm's numbers for each width.
    static const std::map<std::int64_t, int> usualHeads{{192, 3},   {384, 6},   {768, 12}, {1024, 16},
                                                        {1280, 16}, {1408, 16}, {1536, 24}};
    if (heads == 0 && !usualHeads.contains(width)) {
        throw InputError("give the number of attention heads, as \"num_heads\" in \"model_args\"");
    }
    return std::format("vit-w{}-h{}-p{}", width, heads != 0 ? heads : usualHeads.at(width), embedding->second.shape[2]);
}

NetworkSpec timmNetwork(const Json& config, const Weights& weights) {
    const Json& inputs = config.contains("pretrained_cfg") ? config["pretrained_cfg"] : config;
    NetworkSpec network{
        .architecture = config.at("architecture"), .mean = inputs.at("mean"), .deviation = inputs.at("std")};
    const Json arguments = config.value("model_args", Json::object());
    // Other variants have the same weights as these, but another activation or normalisation.
    static const std::regex plainTransformer(R"(vit_(tiny|small|base|large|huge|giant)_patch\d+_(\d+|(reg4_)?dinov2))");
    if (network.architecture.size() < 64 && std::regex_match(network.architecture, plainTransformer)) {
        network.architecture = transformerName(weights, arguments.value("num_heads", 0));
    } else if (!std::set<std::string>{"resnet18", "resnet34", "resnet50", "vgg16"}.contains(network.architecture)) {
        throw InputError(
            "this version cannot run \"{}\"; it runs resnet18, resnet34, resnet50, vgg16 and plain vit networks",
            network.architecture);
    }
    for (const char* changing : {"act_layer", "norm_layer", "block_fn", "output_stride"}) {
        if (arguments.contains(changing)) {
            throw InputError("this version cannot follow \"{}\" in \"model_args\"", changing);
        }
    }
    return network;
}

NetworkSpec dinoNetwork(const Json& config, const Weights& weights) {
    const std::string type = config.at("model_type");
    if (type != "dinov2" && type != "dinov2_with_registers") {
        throw InputError("of the transformers library's networks this version runs DINOv2, and this is \"{}\"", type);
    }
    if (config.value("hidden_act", "gelu") != "gelu" || std::abs(config.value("layer_norm_eps", 1e-6) - 1e-6) > 1e-9) {
        throw InputError("this version runs DINOv2 only with its usual \"hidden_act\" and \"layer_norm_eps\"");
    }
    return {.architecture =
                transformerName(weights, config.at("num_attention_heads")) + (type == "dinov2" ? "-plain" : "")};
}

void append(WeightArray& whole, const WeightArray& part) {
    if (whole.shape.empty() || part.shape.empty()) {
        whole = part;
    } else if (!std::ranges::equal(std::span(whole.shape).subspan(1), std::span(part.shape).subspan(1))) {
        throw InputError("the weights of an attention layer's query, key and value differ in shape");
    } else {
        whole.shape[0] += part.shape[0];
        whole.values.insert(whole.values.end(), part.values.begin(), part.values.end());
    }
}

/// Its registers have no position, so the class token's goes into the token itself.
void foldClassPosition(Weights& weights) {
    WeightArray& token = weights["cls_token"];
    WeightArray& positions = weights["pos_embed"];
    if (positions.shape.size() == 3 && positions.shape[0] == 1 && positions.shape[1] > 1 &&
        std::ssize(token.values) == positions.shape[2]) {
        std::ranges::transform(token.values, positions.values, token.values.begin(), std::plus());
        positions.values.erase(positions.values.begin(), positions.values.begin() + positions.shape[2]);
        --positions.shape[1];
    }
}

}  // namespace

Weights inTimmLayout(Weights weights) {
    if (!weights.contains("embeddings.cls_token")) {
        return weights;
    }
    weights.erase("embeddings.mask_token");
    static const std::vector<std::pair<std::string_view, std::string_view>> renamings{
        {"embeddings.patch_embeddings.projection", "patch_embed.proj"},
        {"embeddings.position_embeddings", "pos_embed"},
        {"embeddings.register_tokens", "reg_token"},
        {"embeddings.cls_token", "cls_token"},
        {"encoder.layer", "blocks"},
        {"attention.output.dense", "attn.proj"},
        {"layer_scale", "ls"},
        {"lambda1", "gamma"},
        {"weights_in", "fc1"},
        {"weights_out", "fc2"},
        {"layernorm", "norm"}};
    const auto replaced = [](std::string name, std::string_view from, std::string_view to) {
        const std::size_t at = name.find(from);
        return at == std::string::npos ? name : name.replace(at, from.size(), to);
    };
    Weights renamed;
    for (auto& [name, array] : weights) {
        std::string timmName = name;
        for (const auto& [from, to] : renamings) {
            timmName = replaced(timmName, from, to);
        }
        renamed[timmName] = std::move(array);
    }
    for (const std::string_view part :
         {"attention.attention.query", "attention.attention.key", "attention.attention.value"}) {
        for (auto entry = renamed.begin(); entry != renamed.end();) {
            if (const std::string whole = replaced(entry->first, part, "attn.qkv"); whole != entry->first) {
                append(renamed[whole], entry->second);
                entry = renamed.erase(entry);
            } else {
                ++entry;
            }
        }
    }
    foldClassPosition(renamed);
    return renamed;
}

ForeignKind foreignKindOf(const Path& folder) {
    if (std::filesystem::exists(folder / "model.json") || !std::filesystem::exists(folder / "config.json")) {
        return ForeignKind::None;
    }
    return withConfig(folder / "config.json", [](const Json& config) {
        return config.contains("spacing_um_px") ? ForeignKind::WsinferClassifier : ForeignKind::Encoder;
    });
}

PretrainedEncoder readForeignEncoder(const Path& folder, const Backend& backend) {
    PretrainedEncoder encoder{
        .name = folderName(folder), .weights = foreignWeights(folder), .licence = "its own licence"};
    bool fromTransformers = false;
    encoder.network = withConfig(folder / "config.json", [&](const Json& config) {
        encoder.weights = inTimmLayout(std::move(encoder.weights));
        fromTransformers = config.contains("model_type");
        return fromTransformers ? dinoNetwork(config, encoder.weights) : timmNetwork(config, encoder.weights);
    });
    if (fromTransformers) {
        // Pathology models often have their own normalisation, so ImageNet's is never assumed.
        withConfig(folder / "preprocessor_config.json", [&](const Json& config) {
            const bool normalized = config.value("do_normalize", true);
            encoder.network.mean = normalized ? config.at("image_mean") : Json{0, 0, 0};
            encoder.network.deviation = normalized ? config.at("image_std") : Json{1, 1, 1};
        });
    }
    try {
        const std::vector<float> features =
            backend.referenceOutput(encoder.network, encoder.weights, RgbImage::white(64, 64));
        if (!std::ranges::all_of(features, [](float value) { return std::isfinite(value); })) {
            throw InputError("it gives features that are not finite");
        }
    } catch (const InputError& error) {
        throw InputError("{}: this encoder cannot be used: {}", folder.string(), error.what());
    }
    return encoder;
}

}  // namespace immunoslide
