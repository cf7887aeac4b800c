#pragma once

#include "core/demo/tissue_block.h"

namespace immunoslide {

/// Macrophages and lymphocytes. Those inside the tumour are the demo's planted signal.
void paintImmuneCells(TissueBlock& block);

}  // namespace immunoslide
