#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/files.h"
#include "core/base/units.h"

namespace immunoslide {

enum class Role : std::uint8_t { Train, Cutoff, Test };

/// As tables spell it: "train", "cutoff", "test".
[[nodiscard]] std::string_view nameOf(Role role);
/// In any letter case.
[[nodiscard]] std::optional<Role> roleNamed(std::string_view name);

struct FollowUp {
    double months = 0;
    /// False if the patient was censored.
    bool event = false;
    bool operator==(const FollowUp&) const = default;
};

struct CohortSlide {
    /// Absolute. The file may not exist.
    Path path;
    /// "H&E" or "IHC".
    std::string stain = "H&E";
    /// Overrides the file's pixel size.
    std::optional<MicronsPerPixel> mpp;
    bool operator==(const CohortSlide&) const = default;
};

struct Patient {
    std::string id;
    std::optional<Role> role;
    std::string arm;
    /// CR, PR, SD, PD, NE or empty.
    std::string response;
    std::optional<FollowUp> os;
    std::optional<FollowUp> pfs;
};

struct CohortPatient : Patient {
    std::vector<CohortSlide> slides;
};

/// Reads a table with one row for each slide. Patients keep the table's order. Throws InputError.
[[nodiscard]] std::vector<CohortPatient> readCohortTable(const Path& path);

}  // namespace immunoslide
