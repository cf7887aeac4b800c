#include "core/table/patient.h"

#include <array>
#include <cstddef>

#include "core/base/text.h"

namespace immunoslide {

std::string_view nameOf(Role role) {
    constexpr std::array<std::string_view, 3> names{"train", "cutoff", "test"};
    return names.at(static_cast<std::size_t>(role));
}

std::optional<Role> roleNamed(std::string_view name) {
    const std::string word = folded(name);
    if (word == "train" || word == "training") {
        return Role::Train;
    }
    if (word == "cutoff" || word == "cut-off" || word == "cut off") {
        return Role::Cutoff;
    }
    return word == "test" || word == "testing" ? std::optional(Role::Test) : std::nullopt;
}

ReportedPdL1 ReportedPdL1::ofPercent(double percent) {
    if (percent < 1) {
        return {.percent = percent, .category = "<1"};
    }
    return {.percent = percent, .category = percent < 50 ? "1-49" : ">=50"};
}

}  // namespace immunoslide
