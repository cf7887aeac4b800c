#include "core/nn/torch/head_kernel.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <utility>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include "core/nn/torch/transposing.h"

namespace immunoslide {
namespace {

using std::size_t;

/// The features in a tile.
constexpr size_t chunk = 64;
/// The hidden units that learn, and then go forward, before the next ones do.
constexpr size_t unitsAtOnce = 64;

/// The hidden units in a tile: with six rows, as many sums as there are registers for.
constexpr size_t panelFor(size_t lanes) {
    return lanes == 16 ? 64 : 2 * lanes;
}

constexpr size_t roundedUp(size_t count, size_t multiple) {
    return (count + multiple - 1) / multiple * multiple;
}

/// A chunk's halves as floats. Compilers make a cast of each one a call or a scalar instruction.
template <size_t Lanes>
void widen(const Half* halves, float* into) {
    for (size_t i = 0; i < chunk; ++i) {
        const auto half = std::bit_cast<std::uint16_t>(halves[i]);
        const std::uint32_t size = half & 0x7fffU;
        const float value = size < 0x400U ? static_cast<float>(static_cast<std::int32_t>(size)) * 0x1p-24F
                                          : std::bit_cast<float>((size << 13U) + (112U << 23U));
        into[i] = std::bit_cast<float>(std::bit_cast<std::uint32_t>(value) | (half & 0x8000U) << 16U);
    }
}

#ifdef __x86_64__
template <>
[[gnu::target("avx2,f16c")]] void widen<8>(const Half* halves, float* into) {
#pragma GCC unroll 8
    for (size_t i = 0; i < chunk; i += 8) {
        _mm256_storeu_ps(into + i, _mm256_cvtph_ps(_mm_loadu_si128(reinterpret_cast<const __m128i*>(halves + i))));
    }
}

template <>
[[gnu::target("avx512f")]] void widen<16>(const Half* halves, float* into) {
#pragma GCC unroll 4
    for (size_t i = 0; i < chunk; i += 16) {
        const __m256i packed = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(halves + i));
        _mm512_storeu_ps(into + i, _mm512_maskz_cvtph_ps(0xffff, packed));
    }
}
#endif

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
          stagedBefore_(staged_.size()),
          smallGradient_(3 * units_ + 2),
          errors_(batch_),
          gains_(units_),
          active_(units_ * (batch_ + 1)),
          activeCounts_(units_),
          scratch_((batch_ * units_ + (2 * batch_ + 1) * chunk) / 16),
          hidden_(floats(scratch_)),
          inputs_(hidden_ + batch_ * units_),
          blamed_(inputs_ + batch_ * chunk),
          weights_(floats(head.planes_.front())),
          first_(floats(head.planes_[1])),
          second_(floats(head.planes_.back())) {}

    void train(const KernelHead::Draw& draw, size_t first, size_t steps, std::span<float> losses) {
        for (size_t done = 0; done <= losses.size(); ++done) {
            const bool more = done < losses.size();
            const Update update(head_.settings_, first + done - std::min<size_t>(done, 1), steps);
            if (done > 0) {
                losses[done - 1] = finishStep(update);
            }
            std::swap(staged_, stagedBefore_);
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
    using Vector [[gnu::vector_size(Lanes * sizeof(float)), gnu::may_alias]] = float;
    static constexpr size_t panel = panelFor(Lanes);
    static constexpr size_t vectors = panel / Lanes;
    /// The features whose gradients are summed at once. That much of a batch stays in the first cache.
    static constexpr size_t slice = 4 * Lanes;

    static float* floats(std::vector<KernelHead::CacheLine>& lines) { return reinterpret_cast<float*>(lines.data()); }

    static Vector& vectorAt(float* values) { return *reinterpret_cast<Vector*>(values); }
    static const Vector& vectorAt(const float* values) { return *reinterpret_cast<const Vector*>(values); }

    /// Adds the product of `Rows` examples' chunks and a tile to `sums`.
    template <size_t Rows>
    static void multiply(const float* examples, const float* tile, float* sums) {
        Vector held[Rows * vectors];
#pragma GCC unroll 24
        for (size_t index = 0; index < Rows * vectors; ++index) {
            held[index] = vectorAt(sums + index * Lanes);
        }
#pragma GCC unroll 4
        for (size_t k = 0; k < chunk; ++k) {
#pragma GCC unroll 24
            for (size_t index = 0; index < Rows * vectors; ++index) {
                held[index] +=
                    examples[index / vectors * chunk + k] * vectorAt(tile + k * panel + index % vectors * Lanes);
            }
        }
#pragma GCC unroll 24
        for (size_t index = 0; index < Rows * vectors; ++index) {
            vectorAt(sums + index * Lanes) = held[index];
        }
    }

    /// Updates the hidden layer for the batch before, and applies it to the staged one.
    void sweep(const Update* update, bool forward) {
        std::fill_n(hidden_, batch_ * units_, 0.F);
        for (size_t feature = 0; feature < head_.paddedFeatures_; feature += chunk) {
            for (size_t first = 0; first < units_; first += unitsAtOnce) {
                const size_t last = std::min(first + unitsAtOnce, units_);
                const auto tileOf = [&](size_t unit) { return feature * units_ + unit * chunk; };
                if (update != nullptr) {
                    if (first == 0) {
                        standardize<slice>(&stagedBefore_[feature], feature, blamed_,
                                           [&](size_t example) { return errors_[example]; });
                    }
                    learn(*update, first, last - first, tileOf(first));
                }
                if (forward && first == 0) {
                    standardize<chunk>(&staged_[feature], feature, inputs_, [](size_t) { return 1.F; });
                }
                for (size_t unit = first; forward && unit < last; unit += panel) {
                    forEachRows(batch_, [&](size_t row, auto rows) {
                        multiply<rows>(inputs_ + row * chunk, weights_ + tileOf(unit),
                                       hidden_ + unit * batch_ + row * panel);
                    });
                }
            }
        }
    }

    // With one logit behind a ReLU, a unit's gradient is its gain times the sum of error × input over the examples
    // that it fired for. That takes no product, and skips about half of the batch.
    void unitGradient(size_t unit, const float* blamed, float* gradient) const {
        Vector sums[slice / Lanes]{};
        const std::uint32_t* active = &active_[unit * (batch_ + 1)];
        for (const std::uint32_t* end = active + activeCounts_[unit]; active < end; active += 2) {
            const float* one = blamed + active[0];
            const float* other = blamed + active[1];
#pragma GCC unroll 4
            for (size_t index = 0; index < slice / Lanes; ++index) {
                sums[index] += vectorAt(one + index * Lanes) + vectorAt(other + index * Lanes);
            }
        }
        const float gain = gains_[unit];
#pragma GCC unroll 4
        for (size_t index = 0; index < slice / Lanes; ++index) {
            vectorAt(gradient + index * Lanes) = sums[index] * gain;
        }
    }

    /// Updates one chunk's tiles for `count` units.
    void learn(const Update& update, size_t firstUnit, size_t count, size_t firstTile) {
        alignas(64) float byUnit[unitsAtOnce * chunk];
        for (size_t feature = 0, ahead = firstTile; feature < chunk; feature += slice) {
            for (size_t unit = 0; unit < count; ++unit) {
                for (const size_t end = ahead + slice; ahead < end; ahead += 16) {
                    __builtin_prefetch(weights_ + ahead, 1, 2);
                    __builtin_prefetch(first_ + ahead, 1, 2);
                    __builtin_prefetch(second_ + ahead, 1, 2);
                }
                unitGradient(firstUnit + unit, blamed_ + feature * (batch_ + 1), byUnit + unit * chunk + feature);
            }
        }
        for (size_t unit = 0, tile = firstTile; unit < count; unit += panel, tile += chunk * panel) {
            alignas(64) float gradient[chunk * panel];
            transpose<panel, chunk>(byUnit + unit * chunk, chunk, gradient, panel);
            update.apply(gradient, chunk * panel, weights_ + tile, first_ + tile,
                         update.adam ? second_ + tile : nullptr);
        }
    }

    /// One chunk of each example, times `factor(example)`, as [part][example and one to spare][`Width` features].
    template <size_t Width>
    void standardize(const Half* staged, size_t feature, float* __restrict into, auto factor) const {
        const float* __restrict mean = &head_.mean_[feature];
        const float* __restrict scale = &head_.scale_[feature];
        for (size_t example = 0; example < batch_; ++example, staged += stagedStride_) {
            __builtin_prefetch(staged + chunk, 0, 2);
            __builtin_prefetch(staged + chunk + chunk / 2, 0, 2);
            alignas(64) float values[chunk];
            widen<Lanes>(staged, values);
            const float times = factor(example);
#pragma GCC unroll 16
            for (size_t i = 0; i < chunk; i += Lanes) {
                Vector means;
                Vector scales;
                std::memcpy(&means, mean + i, sizeof means);
                std::memcpy(&scales, scale + i, sizeof scales);
                vectorAt(into + (i / Width * (batch_ + 1) + example) * Width + i % Width) =
                    (vectorAt(values + i) - means) * scales * times;
            }
        }
    }

    /// From the hidden layer's sums to the loss and back to the errors. Updates all but that layer's weights.
    float finishStep(const Update& update) {
        const size_t small = head_.smallArrays();
        const float* bias = weights_ + small;
        const float* output = bias + units_;
        std::ranges::fill(smallGradient_, 0.F);
        std::transform(output + units_, output + 2 * units_, output, gains_.begin(), std::minus());
        float loss = 0;
        for (size_t example = 0; example < batch_; ++example) {
            std::array<float, panel> parts{};
            for (size_t unit = 0; unit < units_; unit += panel) {
                float* sums = hidden_ + unit * batch_ + example * panel;
                for (size_t i = 0; i < panel; ++i) {
                    sums[i] = unit + i < head_.units_ ? std::max(0.F, sums[i] + bias[unit + i]) : 0;
                    parts[i] += sums[i] * gains_[unit + i];
                }
            }
            float logit = output[2 * units_ + 1] - output[2 * units_];
            for (const float part : parts) {
                logit += part;
            }
            // With two classes this is the cross-entropy, and for soft targets KL(teacher‖student) plus a constant.
            loss += std::max(logit, 0.F) - logit * targets_[example] + std::log1p(std::exp(-std::abs(logit)));
            const float probability = 1 / (1 + std::exp(-std::max(logit, -30.F)));
            errors_[example] = (probability - targets_[example]) / static_cast<float>(batch_);
            propagate(example, smallGradient_.data());
        }
        listActive();
        update.apply(smallGradient_.data(), smallGradient_.size(), weights_ + small, first_ + small,
                     update.adam ? second_ + small : nullptr);
        return loss / static_cast<float>(batch_);
    }

    void propagate(size_t example, float* __restrict gradient) {
        const float error = errors_[example];
        const float* __restrict gains = gains_.data();
        for (size_t unit = 0; unit < units_; unit += panel) {
            const float* __restrict active = hidden_ + unit * batch_ + example * panel;
            for (size_t i = 0; i < panel; ++i) {
                gradient[unit + i] += active[i] > 0 ? error * gains[unit + i] : 0;
                gradient[units_ + unit + i] -= error * active[i];
                gradient[2 * units_ + unit + i] += error * active[i];
            }
        }
        gradient[3 * units_] -= error;
        gradient[3 * units_ + 1] += error;
    }

    void listActive() {
        for (size_t unit = 0; unit < units_; ++unit) {
            const float* sums = hidden_ + (unit - unit % panel) * batch_ + unit % panel;
            std::uint32_t* list = &active_[unit * (batch_ + 1)];
            size_t count = 0;
            for (size_t example = 0; example < batch_; ++example) {
                list[count] = static_cast<std::uint32_t>(example * slice);
                count += sums[example * panel] > 0 ? 1 : 0;
            }
            list[count] = static_cast<std::uint32_t>(batch_ * slice);
            activeCounts_[unit] = count;
        }
    }

    const KernelHead& head_;
    const FeatureMatrix& features_;
    size_t batch_;
    size_t units_;
    size_t stagedStride_;
    std::vector<size_t> rows_;
    std::vector<float> targets_;
    std::vector<Half> staged_;
    std::vector<Half> stagedBefore_;
    std::vector<float> smallGradient_;
    /// The loss's slope by each example's logit, and the logit's by each unit.
    std::vector<float> errors_;
    std::vector<float> gains_;
    /// For each unit, where the examples that it fired for lie in `blamed_`, and then its row of zeros.
    std::vector<std::uint32_t> active_;
    std::vector<size_t> activeCounts_;
    std::vector<KernelHead::CacheLine> scratch_;
    /// [panel][example][unit]
    float* hidden_;
    /// One chunk of the staged batch, and of the one before times its errors.
    float* inputs_;
    float* blamed_;
    float* weights_;
    float* first_;
    float* second_;
};

namespace {

// Flattening compiles all of `work` for that processor, and nothing that other code could end up calling.
#ifdef __x86_64__
[[gnu::flatten, gnu::target("avx512f,avx512bw,avx512vl,fma,f16c")]] void withAvx512(auto work) {
    work(std::integral_constant<size_t, 16>());
}
[[gnu::flatten, gnu::target("avx2,fma,f16c")]] void withAvx2(auto work) {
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
