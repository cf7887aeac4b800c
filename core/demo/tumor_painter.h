#pragma once

#include "core/demo/tissue_block.h"

namespace immunoslide {

/// Nests of polygonal cells with their nuclei, membrane DAB and necrosis.
void paintTumor(TissueBlock& block);

}  // namespace immunoslide
