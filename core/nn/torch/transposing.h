#pragma once

#include <cstdint>

namespace immunoslide {

/// Both sides are multiples of 4. Always inlined, so that files compiled for different processors share no code.
template <std::int64_t Rows, std::int64_t Columns>
[[gnu::always_inline]] inline void transpose(const float* from, std::int64_t fromStride, float* to,
                                             std::int64_t toStride) {
    using Four = float __attribute__((vector_size(4 * sizeof(float)), aligned(alignof(float)), may_alias));
    for (std::int64_t row = 0; row < Rows; row += 4) {
        for (std::int64_t column = 0; column < Columns; column += 4) {
            const float* in = from + row * fromStride + column;
            const Four a = *reinterpret_cast<const Four*>(in);
            const Four b = *reinterpret_cast<const Four*>(in + fromStride);
            const Four c = *reinterpret_cast<const Four*>(in + 2 * fromStride);
            const Four d = *reinterpret_cast<const Four*>(in + 3 * fromStride);
            const Four lowAb = __builtin_shufflevector(a, b, 0, 4, 1, 5);
            const Four lowCd = __builtin_shufflevector(c, d, 0, 4, 1, 5);
            const Four highAb = __builtin_shufflevector(a, b, 2, 6, 3, 7);
            const Four highCd = __builtin_shufflevector(c, d, 2, 6, 3, 7);
            float* out = to + column * toStride + row;
            *reinterpret_cast<Four*>(out) = __builtin_shufflevector(lowAb, lowCd, 0, 1, 4, 5);
            *reinterpret_cast<Four*>(out + toStride) = __builtin_shufflevector(lowAb, lowCd, 2, 3, 6, 7);
            *reinterpret_cast<Four*>(out + 2 * toStride) = __builtin_shufflevector(highAb, highCd, 0, 1, 4, 5);
            *reinterpret_cast<Four*>(out + 3 * toStride) = __builtin_shufflevector(highAb, highCd, 2, 3, 6, 7);
        }
    }
}

}  // namespace immunoslide
