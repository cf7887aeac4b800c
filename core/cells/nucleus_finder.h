#pragma once

#include <vector>

#include "core/cells/nucleus.h"
#include "core/cells/stains.h"
#include "core/spec/layer.h"

namespace immunoslide {

/// Outlines the nuclei, touching ones apart. The image's sides must be even.
[[nodiscard]] std::vector<Nucleus> findNuclei(const Stains& stains);

/// By size and shape alone.
[[nodiscard]] CellKind kindOf(const Nucleus& nucleus);

}  // namespace immunoslide
