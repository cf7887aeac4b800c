#pragma once

#include <string>
#include <string_view>

#include "core/spec/layer.h"

namespace immunoslide {

/// "TC+", "TC-", "Lymphocytes" or "Stroma".
[[nodiscard]] std::string_view classOf(const CountedCell& cell, float threshold);

/// CSV in WSInfer's layout: minx, miny, width and height in uncropped level-0 pixels, then the value, for each cell
/// that has one. Counted cells are listed as x, y, radius, class and membrane_od.
[[nodiscard]] std::string mapCsv(const Layer& layer);

/// The same for a file that travels without its result: each row ends with `notice`, which must need no quoting, and
/// a class is also given as prob_ columns of 0 and 1, since WSInfer's tools look for those.
[[nodiscard]] std::string standaloneMapCsv(const Layer& layer, std::string_view notice);

}  // namespace immunoslide
