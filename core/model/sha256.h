#pragma once

#include <string>
#include <string_view>

namespace immunoslide {

/// In hexadecimal.
[[nodiscard]] std::string sha256(std::string_view bytes);

}  // namespace immunoslide
