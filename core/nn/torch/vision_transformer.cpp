#include "core/nn/torch/vision_transformer.h"

#include <cmath>
#include <optional>
#include <set>

#include "core/base/errors.h"
#include "core/nn/torch/fused_convolution.h"
#include "core/nn/torch/tensors.h"

namespace immunoslide {
namespace {

/// Copies weights out by name, and knows which were never asked for.
class WeightReader {
public:
    explicit WeightReader(const Weights& weights) : weights_(weights) {}

    [[nodiscard]] bool has(const std::string& name) const { return weights_.contains(name); }
    [[nodiscard]] std::int64_t side(const std::string& name, std::size_t axis) const {
        return sideOf(weights_, name, axis);
    }
    [[nodiscard]] at::Tensor take(const std::string& name, at::IntArrayRef shape) {
        taken_.insert(name);
        return viewOf(weights_, name, shape).clone();
    }
    [[nodiscard]] at::Tensor takeOr(const std::string& name, at::IntArrayRef shape, double fill) {
        return has(name) ? take(name, shape) : at::full(shape, fill);
    }
    void requireAllTaken() const {
        for (const auto& [name, array] : weights_) {
            if (!taken_.contains(name) && !name.starts_with("head.")) {
                throw InputError("this version cannot run a transformer that has \"{}\"", name);
            }
        }
    }

private:
    const Weights& weights_;
    std::set<std::string> taken_;
};

struct Affine {
    at::Tensor weight;
    at::Tensor bias;

    [[nodiscard]] static Affine ofNorm(WeightReader& reader, const std::string& name, std::int64_t width) {
        return {.weight = reader.take(name + ".weight", {width}), .bias = reader.take(name + ".bias", {width})};
    }
    [[nodiscard]] static Affine ofLinear(WeightReader& reader, const std::string& name, std::int64_t outputs,
                                         std::int64_t inputs) {
        return {.weight = reader.take(name + ".weight", {outputs, inputs}),
                .bias = reader.takeOr(name + ".bias", {outputs}, 0)};
    }
    [[nodiscard]] Affine scaledBy(const at::Tensor& factors) const {
        return {.weight = weight * factors.unsqueeze(1), .bias = bias * factors};
    }
    void moveTo(at::Device device, at::ScalarType type) {
        weight = weight.to(device, type);
        bias = bias.to(device, type);
    }

    [[nodiscard]] at::Tensor linear(const at::Tensor& input) const {
        return at::linear(input.to(weight.scalar_type()), weight, bias);
    }
    [[nodiscard]] at::Tensor norm(const at::Tensor& input) const {
        return at::layer_norm(input, weight.sizes(), weight, bias, 1e-6);
    }
};

struct Block {
    Affine attentionNorm;
    Affine queryKeyValue;
    Affine projection;
    Affine feedNorm;
    Affine expansion;
    Affine contraction;

    [[nodiscard]] static Block read(WeightReader& reader, const std::string& prefix, std::int64_t width) {
        const std::int64_t hidden = reader.side(prefix + "mlp.fc2.weight", 1);
        const bool gated = reader.side(prefix + "mlp.fc1.weight", 0) == 2 * hidden;
        return {.attentionNorm = Affine::ofNorm(reader, prefix + "norm1", width),
                .queryKeyValue = Affine::ofLinear(reader, prefix + "attn.qkv", 3 * width, width),
                .projection = Affine::ofLinear(reader, prefix + "attn.proj", width, width)
                                  .scaledBy(reader.takeOr(prefix + "ls1.gamma", {width}, 1)),
                .feedNorm = Affine::ofNorm(reader, prefix + "norm2", width),
                .expansion = Affine::ofLinear(reader, prefix + "mlp.fc1", gated ? 2 * hidden : hidden, width),
                .contraction = Affine::ofLinear(reader, prefix + "mlp.fc2", width, hidden)
                                   .scaledBy(reader.takeOr(prefix + "ls2.gamma", {width}, 1))};
    }

    /// `tokens` stay fp32 whatever the products' type: a few of their values grow too large for half precision.
    void apply(at::Tensor& tokens, int heads) const {
        const at::Tensor parts =
            queryKeyValue.linear(attentionNorm.norm(tokens)).unflatten(2, {3, heads, -1}).permute({2, 0, 3, 1, 4});
        tokens += projection.linear(
            at::scaled_dot_product_attention(parts[0], parts[1], parts[2]).transpose(1, 2).flatten(2));
        const at::Tensor wide = expansion.linear(feedNorm.norm(tokens));
        const std::int64_t hidden = contraction.weight.size(1);
        tokens += contraction.linear(
            wide.size(2) == hidden ? at::gelu(wide) : at::silu(wide.slice(2, 0, hidden)) * wide.slice(2, hidden));
    }
};

std::optional<std::int64_t> wholeRoot(std::int64_t count) {
    const std::int64_t root = count > 0 ? std::llround(std::sqrt(static_cast<double>(count))) : 1;
    return root * root == count ? std::optional(root) : std::nullopt;
}

class VisionTransformer final : public Backbone {
public:
    VisionTransformer(const Architecture& architecture, const Weights& weights) : architecture_(architecture) {
        WeightReader reader(weights);
        const std::int64_t width = architecture.featureCount / 2;
        embedding_ = {
            .weight = reader.take("patch_embed.proj.weight", {width, 3, architecture.cellSide, architecture.cellSide}),
            .bias = reader.take("patch_embed.proj.bias", {width})};
        prefix_ = reader.take("cls_token", {1, 1, width});
        if (reader.has("reg_token")) {
            prefix_ = at::cat({prefix_, reader.take("reg_token", {1, reader.side("reg_token", 1), width})}, 1);
        }
        at::Tensor positions = reader.take("pos_embed", {1, reader.side("pos_embed", 1), width});
        if (!wholeRoot(positions.size(1))) {
            if (!wholeRoot(positions.size(1) - prefix_.size(1))) {
                throw InputError("the weights' \"pos_embed\" is not for a square image");
            }
            prefix_ += positions.slice(1, 0, prefix_.size(1));
            positions = positions.slice(1, prefix_.size(1));
        }
        positions_ = positions.transpose(1, 2).unflatten(2, {*wholeRoot(positions.size(1)), -1});
        do {
            blocks_.push_back(Block::read(reader, std::format("blocks.{}.", blocks_.size()), width));
        } while (reader.has(std::format("blocks.{}.norm1.weight", blocks_.size())));
        norm_ = Affine::ofNorm(reader, "norm", width);
        reader.requireAllTaken();
    }

    void tune(at::Device device, at::ScalarType products) override {
        const at::ScalarType type = valueType(products);
        prefix_ = prefix_.to(device);
        positions_ = positions_.to(device);
        embedding_.moveTo(device, type);
        norm_.moveTo(device, at::kFloat);
        for (Block& block : blocks_) {
            for (Affine* norm : {&block.attentionNorm, &block.feedNorm}) {
                norm->moveTo(device, at::kFloat);
            }
            for (Affine* product : {&block.queryKeyValue, &block.projection, &block.expansion, &block.contraction}) {
                product->moveTo(device, type);
            }
        }
    }

    [[nodiscard]] at::Tensor featureMap(const at::Tensor& input) override {
        const at::Tensor patches =
            at::conv2d(input, embedding_.weight, embedding_.bias, architecture_.cellSide).to(at::kFloat);
        const at::IntArrayRef grid = patches.sizes().slice(2);
        at::Tensor tokens = at::cat(
            {prefix_.expand({input.size(0), -1, -1}), (patches + positionsFor(grid)).flatten(2).transpose(1, 2)}, 1);
        for (const Block& block : blocks_) {
            block.apply(tokens, architecture_.attentionHeads);
        }
        tokens = norm_.norm(tokens);
        // The class token is repeated at every place, so that a saliency map still adds up to the score.
        const at::Tensor places = tokens.slice(1, prefix_.size(1));
        return at::cat({tokens.slice(1, 0, 1).expand_as(places), places}, 2).transpose(1, 2).unflatten(2, grid);
    }

    [[nodiscard]] at::Tensor cellLogits(const at::Tensor& /*input*/) override {
        throw InputError("the network \"{}\" cannot classify regions", architecture_.name);
    }

private:
    [[nodiscard]] at::Tensor positionsFor(at::IntArrayRef grid) const {
        if (positions_.sizes().slice(2).equals(grid)) {
            return positions_;
        }
        return architecture_.antialiasedPositions
                   ? at::_upsample_bicubic2d_aa(positions_, grid, /*align_corners=*/false)
                   : at::upsample_bicubic2d(positions_, grid, /*align_corners=*/false);
    }

    const Architecture& architecture_;
    Affine embedding_;
    /// The class token and any registers.
    at::Tensor prefix_;
    /// [1, feature, row, column]
    at::Tensor positions_;
    std::vector<Block> blocks_;
    Affine norm_;
};

}  // namespace

std::unique_ptr<Backbone> loadVisionTransformer(const Architecture& architecture, const Weights& weights) {
    return std::make_unique<VisionTransformer>(architecture, weights);
}

}  // namespace immunoslide
