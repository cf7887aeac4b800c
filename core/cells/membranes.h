#pragma once

#include <span>
#include <vector>

#include "core/cells/nucleus.h"
#include "core/cells/stains.h"

namespace immunoslide {

/// For each nucleus, the DAB density that about a quarter of its cell's outline reaches. Only a thin brown line around
/// the nucleus is membrane, and only its height above both sides counts. A line that lies against a neighbour who is
/// stained all round is the neighbour's, unless this cell is too.
[[nodiscard]] std::vector<float> measureMembranes(const Stains& stains, std::span<const Nucleus> nuclei);

}  // namespace immunoslide
