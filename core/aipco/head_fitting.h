#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/model/checkpoint.h"
#include "core/nn/backend.h"
#include "core/nn/head_trainer.h"

namespace immunoslide {

struct HeadFitting {
    /// Of the progress.
    std::string stage;
    /// Of the live curve; empty for none.
    std::string curve;
    /// Where the work is kept, under `name`; null for nowhere.
    const Checkpoints* checkpoints = nullptr;
    std::string name;

    /// Trains the heads to the end, from where they were last kept. Keeps them when cancelled, and every half
    /// minute unless that would take over a twentieth of the time.
    void run(HeadTrainer& trainer, std::size_t heads, const Progress& progress) const;
};

}  // namespace immunoslide
