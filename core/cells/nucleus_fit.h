#pragma once

#include "core/cells/nucleus.h"
#include "core/cells/stains.h"

namespace immunoslide {

/// Moves a first guess to the edges around it, and measures it. False if that gives no nucleus's size, place or colour.
[[nodiscard]] bool fitNucleus(const Stains& stains, Nucleus& nucleus);

}  // namespace immunoslide
