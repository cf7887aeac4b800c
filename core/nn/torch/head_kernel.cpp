#include "core/nn/torch/head_kernel.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <stdexcept>

namespace immunoslide {
namespace {

using std::size_t;

/// The features in a tile.
constexpr size_t chunk = 64;
/// Between the examples of a chunk. An odd number of cache lines spreads them over the cache's sets.
constexpr size_t chunkStride = chunk + 16;

/// The hidden units in a tile: with six rows, as many sums as there are registers for.
constexpr size_t panelFor(size_t lanes) {
    return lanes == 16 ? 64 : 2 * lanes;
}

constexpr size_t roundedUp(size_t count, size_t multiple) {
    return (count + multiple - 1) / multiple * multiple;
}

/// Of a finite half. Unlike a cast, this is vectorised.
float widened(std::uint16_t half) {
    const std::uint32_t size = half & 0x7fffU;
    const float value = size < 0x400U ? static_cast<float>(static_cast<std::int32_t>(size)) * 0x1p-24F
                                      : std::bit_cast<float>((size << 13U) + (112U << 23U));
    return std::bit_cast<float>(std::bit_cast<std::uint32_t>(value) | (half & 0x8000U) << 16U);
}

/// The optimiser's constants for one step.
struct Update {
    Update(const HeadSettings& settings, size_t step, size_t steps)
        : adam(settings.optimizer == HeadSettings::Optimizer::AdamW) {
        const double now = settings.rateAt(step, steps);
        const auto count = static_cast<double>(step + 1);
        rate = static_cast<float>(adam ? now / (1 - std::pow(0.9, count)) : now);
        decay = static_cast<float>(adam ? 1 - now * settings.weightDecay : settings.weightDecay);
        unbias = static_cast<float>(1 / std::sqrt(1 - std::pow(0.999, count)));
    }

    void apply(const float* __restrict gradient, size_t count, float* __restrict weight, float* __restrict first,
               float* __restrict second) const {
        const Update now = *this;
        if (!adam) {
            for (size_t i = 0; i < count; ++i) {
                first[i] = 0.9F * first[i] + (gradient[i] + now.decay * weight[i]);
                weight[i] -= now.rate * first[i];
            }
            return;
        }
        for (size_t i = 0; i < count; ++i) {
            // Keeps a silent unit's moments from decaying into subnormal numbers, which are slow.
            const float slope = gradient[i] + 1e-17F;
            first[i] = 0.9F * first[i] + 0.1F * slope;
            second[i] = 0.999F * second[i] + 0.001F * slope * slope;
            weight[i] = now.decay * weight[i] - now.rate * first[i] / (std::sqrt(second[i]) * now.unbias + 1e-8F);
        }
    }

    bool adam;
    float rate;
    float decay;
    float unbias;
};

/// Calls `work` with blocks of 6 rows and then of 4, which cover `count`, a multiple of 4.
void forEachRows(size_t count, auto work) {
    size_t row = 0;
    for (; row < count / 12 * 12; row += 6) {
        work(row, std::integral_constant<size_t, 6>());
    }
    for (; row < count; row += 4) {
        work(row, std::integral_constant<size_t, 4>());
    }
}

}  // namespace

template <size_t Lanes>
class HeadSteps {
public:
    HeadSteps(KernelHead& head, const FeatureMatrix& features)
        : head_(head),
          features_(features),
          batch_(static_cast<size_t>(head.settings_.batchSize)),
          units_(head.paddedUnits_),
          stagedStride_(head.paddedFeatures_ + 32),
          rows_(batch_),
          targets_(batch_),
          staged_(batch_ * stagedStride_),
          smallGradient_(3 * units_ + 2),
          scratch_(((head.paddedFeatures_ / chunk + 1) * chunkStride + 2 * units_) * batch_ / 16),
          hidden_(floats(scratch_)),
          slopes_(hidden_ + batch_ * units_),
          weights_(floats(head.planes_.front())),
          first_(floats(head.planes_[1])),
          second_(floats(head.planes_.back())) {
        for (size_t index = 0; index <= head.paddedFeatures_ / chunk; ++index) {
            inputs_.push_back(slopes_ + batch_ * (units_ + index * chunkStride));
        }
    }

    void train(const KernelHead::Draw& draw, size_t first, size_t steps, std::span<float> losses) {
        for (size_t done = 0; done <= losses.size(); ++done) {
            const bool more = done < losses.size();
            const Update update(head_.settings_, first + done - std::min<size_t>(done, 1), steps);
            if (done > 0) {
                losses[done - 1] = finishStep(update);
            }
            if (more) {
                draw(first + done, rows_, targets_);
                for (size_t example = 0; example < batch_; ++example) {
                    features_.read(rows_[example], &staged_[example * stagedStride_]);
                }
            }
            sweep(done > 0 ? &update : nullptr, more);
        }
    }

private:
    using Vector [[gnu::vector_size(Lanes * sizeof(float))]] = float;
    static constexpr size_t panel = panelFor(Lanes);
    static constexpr size_t vectors = panel / Lanes;

    static float* floats(std::vector<KernelHead::CacheLine>& lines) { return reinterpret_cast<float*>(lines.data()); }

    /// sums[row][unit] = the sum over k < depth of left[row * RowStride + k * DepthStride] * right[k][unit].
    template <size_t Rows, size_t RowStride, size_t DepthStride, bool Add>
    static void multiply(const float* left, const float* right, size_t depth, float* sums) {
        Vector held[Rows * vectors]{};
#pragma GCC unroll 24
        for (size_t index = 0; index < (Add ? Rows * vectors : 0); ++index) {
            std::memcpy(&held[index], sums + index * Lanes, sizeof(Vector));
        }
#pragma GCC unroll 2
        for (size_t k = 0; k < depth; ++k) {
#pragma GCC unroll 24
            for (size_t index = 0; index < Rows * vectors; ++index) {
                Vector units;
                std::memcpy(&units, right + k * panel + index % vectors * Lanes, sizeof units);
                held[index] += left[index / vectors * RowStride + k * DepthStride] * units;
            }
        }
#pragma GCC unroll 24
        for (size_t index = 0; index < Rows * vectors; ++index) {
            std::memcpy(sums + index * Lanes, &held[index], sizeof(Vector));
        }
    }

    /// Updates the hidden layer for the batch before, and applies it to the staged one.
    void sweep(const Update* update, bool forward) {
        std::fill_n(hidden_, batch_ * units_, 0.F);
        for (size_t feature = 0, tile = 0; feature < head_.paddedFeatures_; feature += chunk) {
            float*& before = inputs_[feature / chunk];
            float*& next = inputs_.back();
            if (forward) {
                standardize(feature, next);
            }
            for (size_t unit = 0; unit < units_; unit += panel, tile += chunk * panel) {
                if (update != nullptr) {
                    learn(*update, before, slopes_ + unit * batch_, tile);
                }
                forEachRows(forward ? batch_ : 0, [&](size_t row, auto rows) {
                    multiply<rows, chunkStride, 1, true>(next + row * chunkStride, weights_ + tile, chunk,
                                                         hidden_ + unit * batch_ + row * panel);
                });
            }
            std::swap(before, next);
        }
    }

    void learn(const Update& update, const float* inputs, const float* slopes, size_t tile) {
        forEachRows(chunk, [&](size_t row, auto rows) {
            const size_t place = tile + row * panel;
            const size_t ahead = std::min(place + chunk * panel, head_.smallArrays() - rows * panel);
            for (size_t line = 0; line < rows * panel; line += 16) {
                __builtin_prefetch(weights_ + ahead + line, 1, 2);
                __builtin_prefetch(first_ + ahead + line, 1, 2);
            }
            alignas(64) std::array<float, rows * panel> gradient;
            multiply<rows, 1, chunkStride, false>(inputs + row, slopes, batch_, gradient.data());
            update.apply(gradient.data(), gradient.size(), weights_ + place, first_ + place,
                         update.adam ? second_ + place : nullptr);
        });
    }

    void standardize(size_t feature, float* __restrict into) const {
        const float* __restrict mean = &head_.mean_[feature];
        const float* __restrict scale = &head_.scale_[feature];
        for (size_t example = 0; example < batch_; ++example) {
            const Half* staged = &staged_[example * stagedStride_ + feature];
            __builtin_prefetch(staged + chunk, 0, 2);
            std::array<std::uint16_t, chunk> halves;
            std::memcpy(halves.data(), staged, sizeof halves);
            for (size_t i = 0; i < chunk; ++i) {
                into[example * chunkStride + i] = (widened(halves[i]) - mean[i]) * scale[i];
            }
        }
    }

    /// From the hidden layer's sums to the loss and back to their slopes. Updates all but that layer's weights.
    float finishStep(const Update& update) {
        const size_t small = head_.smallArrays();
        const float* bias = weights_ + small;
        const float* output = bias + units_;
        std::ranges::fill(smallGradient_, 0.F);
        float loss = 0;
        for (size_t example = 0; example < batch_; ++example) {
            std::array<float, panel> parts{};
            for (size_t unit = 0; unit < units_; unit += panel) {
                float* sums = hidden_ + unit * batch_ + example * panel;
                for (size_t i = 0; i < panel; ++i) {
                    sums[i] = unit + i < head_.units_ ? std::max(0.F, sums[i] + bias[unit + i]) : 0;
                    parts[i] += sums[i] * (output[units_ + unit + i] - output[unit + i]);
                }
            }
            float logit = output[2 * units_ + 1] - output[2 * units_];
            for (const float part : parts) {
                logit += part;
            }
            // With two classes this is the cross-entropy, and for soft targets KL(teacher‖student) plus a constant.
            loss += std::max(logit, 0.F) - logit * targets_[example] + std::log1p(std::exp(-std::abs(logit)));
            const float probability = 1 / (1 + std::exp(-std::max(logit, -30.F)));
            propagate((probability - targets_[example]) / static_cast<float>(batch_), example, output,
                      smallGradient_.data());
        }
        update.apply(smallGradient_.data(), smallGradient_.size(), weights_ + small, first_ + small,
                     update.adam ? second_ + small : nullptr);
        return loss / static_cast<float>(batch_);
    }

    void propagate(float error, size_t example, const float* __restrict output, float* __restrict gradient) {
        for (size_t unit = 0; unit < units_; unit += panel) {
            const float* __restrict active = hidden_ + unit * batch_ + example * panel;
            float* __restrict slopes = slopes_ + unit * batch_ + example * panel;
            for (size_t i = 0; i < panel; ++i) {
                const float slope = error * (output[units_ + unit + i] - output[unit + i]);
                slopes[i] = active[i] > 0 ? slope : 0;
                gradient[unit + i] += slopes[i];
                gradient[units_ + unit + i] -= error * active[i];
                gradient[2 * units_ + unit + i] += error * active[i];
            }
        }
        gradient[3 * units_] -= error;
        gradient[3 * units_ + 1] += error;
    }

    const KernelHead& head_;
    const FeatureMatrix& features_;
    size_t batch_;
    size_t units_;
    size_t stagedStride_;
    std::vector<size_t> rows_;
    std::vector<float> targets_;
    std::vector<Half> staged_;
    std::vector<float> smallGradient_;
    std::vector<KernelHead::CacheLine> scratch_;
    /// Both are [panel][example][unit].
    float* hidden_;
    float* slopes_;
    /// Each chunk of the last batch, and one to spare.
    std::vector<float*> inputs_;
    float* weights_;
    float* first_;
    float* second_;
};

namespace {

// Flattening compiles all of `work` for that processor, and nothing that other code could end up calling.
#ifdef __x86_64__
[[gnu::flatten, gnu::target("avx512f,avx512bw,avx512vl,fma")]] void withAvx512(auto work) {
    work(std::integral_constant<size_t, 16>());
}
[[gnu::flatten, gnu::target("avx2,fma")]] void withAvx2(auto work) {
    work(std::integral_constant<size_t, 8>());
}
#endif

void withLanes([[maybe_unused]] size_t lanes, auto work) {
#ifdef __x86_64__
    if (lanes > 4) {
        return lanes == 16 ? withAvx512(work) : withAvx2(work);
    }
#endif
    work(std::integral_constant<size_t, 4>());
}

}  // namespace

size_t widestLanes() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") ? 16 : 8;
    }
#endif
    return 4;
}

std::vector<std::string> statePrefixes(const HeadSettings& settings) {
    std::vector<std::string> prefixes{"", "first.", "second."};
    prefixes.resize(settings.optimizer == HeadSettings::Optimizer::AdamW ? 3 : 2);
    return prefixes;
}

std::vector<KernelHead::Array> KernelHead::arrays() const {
    const auto units = static_cast<std::int64_t>(units_);
    const size_t small = smallArrays();
    return {{"head.fc1.weight", {units, static_cast<std::int64_t>(features_)}, 0},
            {"head.fc1.bias", {units}, small},
            {"head.fc2.weight", {2, units}, small + paddedUnits_},
            {"head.fc2.bias", {2}, small + 3 * paddedUnits_}};
}

void KernelHead::forEachValue(const Array& array, auto visit) const {
    const size_t panel = panelFor(lanes_);
    const auto rows = static_cast<size_t>(array.shape.size() == 2 ? array.shape.front() : 1);
    const auto columns = static_cast<size_t>(array.shape.back());
    const bool tiled = array.start == 0;
    for (size_t row = 0; row < rows; ++row) {
        const size_t start = tiled ? row / panel * panel * chunk + row % panel : array.start + row * paddedUnits_;
        for (size_t column = 0; column < columns; ++column) {
            const size_t inChunk = column % chunk;
            visit(row * columns + column,
                  start + (tiled ? (column - inChunk) * paddedUnits_ + inChunk * panel : column));
        }
    }
}

KernelHead::KernelHead(const Weights& state, const HeadSettings& settings, size_t lanes)
    : settings_(settings),
      lanes_(lanes),
      features_(state.at("head.mean").values.size()),
      units_(static_cast<size_t>(settings.hiddenUnits)),
      paddedFeatures_(roundedUp(features_, chunk)),
      paddedUnits_(roundedUp(units_, panelFor(lanes))),
      mean_(state.at("head.mean").values),
      scale_(state.at("head.scale").values) {
    if (settings.batchSize % 4 != 0) {
        throw std::invalid_argument("a head's batch size is a multiple of 4");
    }
    mean_.resize(paddedFeatures_);
    scale_.resize(paddedFeatures_);
    for (const std::string& prefix : statePrefixes(settings)) {
        std::vector<CacheLine>& plane = planes_.emplace_back((smallArrays() + 3 * paddedUnits_) / 16 + 2);
        for (const Array& array : arrays()) {
            if (const auto found = state.find(prefix + array.name); found != state.end()) {
                forEachValue(array, [&](size_t index, size_t place) {
                    plane[place / 16].values[place % 16] = found->second.values.at(index);
                });
            }
        }
    }
}

Weights KernelHead::state(bool withMoments) const {
    const auto count = static_cast<std::int64_t>(features_);
    Weights state{{"head.mean", {.shape = {count}, .values = {mean_.begin(), mean_.begin() + count}}},
                  {"head.scale", {.shape = {count}, .values = {scale_.begin(), scale_.begin() + count}}}};
    for (size_t plane = 0; plane < (withMoments ? planes_.size() : 1); ++plane) {
        for (const Array& array : arrays()) {
            WeightArray& stored = state[statePrefixes(settings_)[plane] + array.name] = {.shape = array.shape};
            forEachValue(array, [&](size_t, size_t place) {
                stored.values.push_back(planes_[plane][place / 16].values[place % 16]);
            });
        }
    }
    return state;
}

void KernelHead::train(const FeatureMatrix& features, const Draw& draw, size_t first, size_t steps,
                       std::span<float> losses) {
    withLanes(lanes_, [&](auto lanes) { HeadSteps<lanes>(*this, features).train(draw, first, steps, losses); });
}

}  // namespace immunoslide
