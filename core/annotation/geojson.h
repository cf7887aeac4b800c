#pragma once

#include <span>
#include <vector>

#include "core/annotation/annotation.h"
#include "core/base/files.h"

namespace immunoslide {

/// One annotation for each feature, in any of QuPath's layouts. Throws InputError, naming the file and the feature.
[[nodiscard]] std::vector<Annotation> readGeoJson(const Path& path);

/// In QuPath's layout. Annotations with no polygons are left out. Throws InputError.
void writeGeoJson(const Path& path, std::span<const Annotation> annotations);

}  // namespace immunoslide
