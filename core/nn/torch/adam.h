#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <numbers>
#include <string>
#include <vector>

#include <ATen/ATen.h>
#include <ATen/core/grad_mode.h>

#include "core/base/random.h"
#include "core/nn/torch/tensors.h"
#include "core/nn/training.h"

namespace immunoslide {

/// AdamW in one fused kernel. It also saves and restores the tensors that it is given, with its own moments.
class Adam {
public:
    explicit Adam(const CellTrainingSettings& settings) : settings_(settings) {}

    /// Those that require gradients are trained; the others, such as running means, are only saved.
    void add(const std::string& prefix, const std::map<std::string, at::Tensor>& tensors) {
        for (const auto& [name, tensor] : tensors) {
            saved_.emplace(prefix + name, tensor);
            if (tensor.requires_grad()) {
                parameters_.push_back(tensor);
                saved_.emplace(prefix + name + ".mean", means_.emplace_back(at::zeros_like(tensor)));
                saved_.emplace(prefix + name + ".square", squares_.emplace_back(at::zeros_like(tensor)));
            }
        }
    }

    /// Follows the parameters' gradients, and clears them. `done` is the share of the training that lies behind.
    void step(double done) {
        const at::NoGradGuard noGradients;
        std::vector<at::Tensor> gradients;
        gradients.reserve(parameters_.size());
        for (const at::Tensor& parameter : parameters_) {
            gradients.push_back(std::move(parameter.mutable_grad()));
        }
        const std::vector steps(parameters_.size(), count_.add_(1).to(parameters_.front().device()));
        at::_fused_adamw_(parameters_, gradients, means_, squares_, {}, steps, rateAt(done), settings_.adamBeta1, 0.999,
                          settings_.weightDecay, 1e-8, /*amsgrad=*/false, /*maximize=*/false);
    }

    /// The same for each seed and count of steps.
    [[nodiscard]] Random randomForStep() const {
        return Random(~settings_.seed, static_cast<std::uint64_t>(count_.item<float>()));
    }

    [[nodiscard]] Weights state() const {
        Weights state;
        for (const auto& [name, tensor] : saved_) {
            state.emplace(name, toWeightArray(tensor));
        }
        return state;
    }

    void restore(const Weights& state) {
        const at::NoGradGuard noGradients;
        for (const auto& [name, tensor] : saved_) {
            tensor.copy_(viewOf(state, name, tensor.sizes()));
        }
    }

private:
    [[nodiscard]] double rateAt(double done) const {
        constexpr double warmUp = 0.05;
        return settings_.learningRate *
               (settings_.annealed ? std::min(done / warmUp, (1 + std::cos(std::numbers::pi * done)) / 2) : 1);
    }

    CellTrainingSettings settings_;
    at::Tensor count_ = at::zeros({1});
    std::map<std::string, at::Tensor> saved_{{"steps", count_}};
    std::vector<at::Tensor> parameters_;
    std::vector<at::Tensor> means_;
    std::vector<at::Tensor> squares_;
};

}  // namespace immunoslide
