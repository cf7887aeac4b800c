#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/nn/network_spec.h"
#include "core/spec/job_spec.h"

namespace immunoslide {

/// Where an unfinished training keeps its work: "MODEL.unfinished", beside the model to be.
[[nodiscard]] Path checkpointFolder(const Path& model);

/// The spec of the unfinished training in `folder`, to resume it with. Nothing if there is none.
[[nodiscard]] std::optional<TrainingSpec> unfinishedTraining(const Path& folder);

/// What a training has finished so far. Running the same spec again picks it up.
class Checkpoints {
public:
    /// `inputs` stands for all else that the work depends on: labels, slides' fingerprints, starting weights, device.
    /// What was saved under another spec or other inputs is discarded.
    Checkpoints(const TrainingSpec& spec, std::string_view inputs);

    /// Whether running `spec` would find an unfinished training with the same settings. It changes nothing.
    [[nodiscard]] static bool resumes(const TrainingSpec& spec);

    /// The file of a part that its owner writes and checks itself. It is discarded with the others.
    [[nodiscard]] Path fileOf(std::string_view name) const;
    /// Replaces the part called `name` in one step.
    void save(std::string_view name, const Weights& arrays) const;
    /// Nothing if it was never saved, or is damaged.
    [[nodiscard]] std::optional<Weights> load(std::string_view name) const;
    /// For when the training has ended, with or without a model.
    void discard() const;

private:
    Path folder_;
};

}  // namespace immunoslide
