#pragma once

#include "core/demo/tissue_block.h"

namespace immunoslide {

/// Collagen and fibroblasts, everywhere: the rest is painted over them.
void paintStroma(TissueBlock& block);

void paintVesselsAndGlands(TissueBlock& block);

}  // namespace immunoslide
