#pragma once

#include "core/model/model_card.h"
#include "core/nn/backend.h"
#include "core/spec/job_spec.h"

namespace immunoslide {

struct Model {
    ModelCard card;
    Weights weights;
};

/// Reads a model and checks its weights' checksum and its output for the known input.
/// Throws InputError if it is damaged or is not for `task`.
[[nodiscard]] Model loadModel(const Path& folder, Method task, const Backend& backend);

/// The detector in an AIPCO model's folder. Its cut-off holds only for patches that this one selects.
[[nodiscard]] Model loadDetectorOf(const Path& folder, const ModelCard& card, const Backend& backend);

/// Throws InputError if `folder` holds anything.
void requireFreeFolder(const Path& folder);

/// The start of the card for what `spec` trains. Throws InputError unless the model can be written to `spec.out`
/// without replacing anything.
[[nodiscard]] ModelCard newModelCard(const TrainingSpec& spec, const std::string& stain);

/// Writes the folder whole or not at all. Fills in the card's classes, checksums and known output.
void saveModel(const Path& folder, Model model, const Backend& backend, const Model* detector = nullptr);

}  // namespace immunoslide
