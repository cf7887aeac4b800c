#include "core/stats/spectrum.h"

#include <Eigen/Eigenvalues>

namespace immunoslide {

std::vector<EigenPair> spectrumOf(std::span<const double> matrix, std::size_t size) {
    const auto side = static_cast<Eigen::Index>(size);
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(
        Eigen::MatrixXd(Eigen::Map<const Eigen::MatrixXd>(matrix.data(), side, side).transpose()));
    std::vector<EigenPair> axes;
    for (Eigen::Index index = 0; index < side; ++index) {
        const double* const direction = solver.eigenvectors().col(index).data();
        axes.push_back({.value = solver.eigenvalues()(index), .direction = {direction, direction + side}});
    }
    return axes;
}

}  // namespace immunoslide
