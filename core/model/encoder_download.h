#pragma once

#include "core/model/encoders.h"

namespace immunoslide {

/// Puts it at its `file()` unless it is there, and checks it. Needs no backend. Throws InputError.
void downloadEncoder(const CatalogueEncoder& entry, const Progress& progress);

}  // namespace immunoslide
