#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace immunoslide {

/// The eight classes of the TPS map (TC+ first), then Tumor, Other, Control and Exclude.
[[nodiscard]] std::span<const std::string_view> standardClasses();

/// Equal for two spellings of one class: letter case, outer spaces and the kind of dash do not count.
[[nodiscard]] std::string classKey(std::string_view className);

/// The standard spelling of a standard class. Any other name is only trimmed.
[[nodiscard]] std::string canonicalClassName(std::string_view className);

/// 0xRRGGBB. The standard classes stay distinct under colour blindness; any other name always gets the same colour.
[[nodiscard]] std::uint32_t annotationColor(std::string_view className);

}  // namespace immunoslide
