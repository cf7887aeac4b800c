#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace immunoslide {

/// An eigenvalue and its unit vector.
struct EigenPair {
    double value = 0;
    std::vector<double> direction;
};

/// Of a symmetric matrix that is not empty, row by row, of which only the lower triangle is read. Least first.
[[nodiscard]] std::vector<EigenPair> spectrumOf(std::span<const double> matrix, std::size_t size);

[[nodiscard]] inline double dotProduct(std::span<const double> first, std::span<const double> second) {
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

}  // namespace immunoslide
