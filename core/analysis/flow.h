#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace immunoslide {

struct FlowStep {
    enum class Kind : std::uint8_t {
        /// Left out by a filter or a draw.
        NotSelected,
        /// Selected, but lacking something.
        Excluded,
        /// In the main figures, but not in those that `reason` names. These may overlap.
        Partly,
    };

    Kind kind = Kind::Excluded;
    /// In words that follow a count: "not scored yet".
    std::string reason;
    /// Never empty.
    std::vector<std::string> ids;
};

/// Who was left out of an analysis, and why. A patient is under the first reason that holds.
struct Flow {
    std::size_t total = 0;
    std::vector<FlowStep> steps;

    [[nodiscard]] std::size_t count(FlowStep::Kind kind) const;
    [[nodiscard]] std::size_t excluded() const { return count(FlowStep::Kind::Excluded); }
    [[nodiscard]] std::size_t analysed() const { return total - count(FlowStep::Kind::NotSelected) - excluded(); }

    void add(FlowStep::Kind kind, const std::string& reason, const std::string& id);
};

}  // namespace immunoslide
