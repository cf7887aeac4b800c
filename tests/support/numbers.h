#pragma once

#include <charconv>
#include <cmath>
#include <string_view>

namespace immunoslide::testing {

/// The number that `text` starts with. Tests run under de_DE, where std::stod would stop at the point.
inline double numberIn(std::string_view text) {
    double value = NAN;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

}  // namespace immunoslide::testing
