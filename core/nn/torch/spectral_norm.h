#pragma once

#include <ATen/ATen.h>

namespace immunoslide {

/// A trained weight divided by an estimate of its largest singular value (Miyato et al., 2018).
/// It keeps out of the graph, where the gradient would take twice as many passes over the weight, in each branch.
struct SpectralNorm {
    at::Tensor weight;
    /// The estimate of its first left singular vector.
    at::Tensor direction;

    void refineDirection() const { direction.copy_(unit(weight.detach().flatten(1).mv(unit(stretched())))); }

    [[nodiscard]] at::Tensor normalized() const { return weight.detach() * stretched().norm().reciprocal(); }

    /// Makes the weight's gradient of that of `result`, which came from `normalized`.
    /// With N = W / σ and σ = uᵀ W v, a gradient G of N is (G - ⟨G, N⟩ u vᵀ) / σ for W.
    void takeGradientOf(const at::Tensor& result) const {
        const at::Tensor right = stretched();
        const at::Tensor shrinking = right.norm().reciprocal();
        const at::Tensor gradient = result.grad().flatten(1);
        const at::Tensor along = gradient.flatten().dot(result.detach().flatten());
        weight.mutable_grad() =
            gradient.addr_(direction * along, right * shrinking, 1, -1).mul_(shrinking).view(weight.sizes());
    }

private:
    /// σ v.
    [[nodiscard]] at::Tensor stretched() const { return weight.detach().flatten(1).t().mv(direction); }
    [[nodiscard]] static at::Tensor unit(const at::Tensor& vector) { return vector / vector.norm().clamp_min(1e-12); }
};

}  // namespace immunoslide
