#pragma once

#include <string>
#include <vector>

#include "core/spec/result.h"

namespace immunoslide {

/// The profiles that ship, SP263 first. Reads files.
[[nodiscard]] std::vector<Assay> shippedAssays();

/// A shipped profile by its name in any letter case, or a profile's file. Empty means SP263. Throws InputError.
[[nodiscard]] Assay loadAssay(const std::string& nameOrFile);

/// Throws InputError, naming the field and the cause.
void requireValid(const Assay& assay);

/// What stands in a cell count's Result::model. Its hash covers the assay, with the threshold that was used.
[[nodiscard]] ModelIdentity cellCountIdentity(const Assay& assay);

}  // namespace immunoslide
