#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace immunoslide {

enum class Role : std::uint8_t { Train, Cutoff, Test };

/// As tables spell it: "train", "cutoff", "test".
[[nodiscard]] std::string_view nameOf(Role role);
/// In any letter case. "training" and "cut-off" will do too.
[[nodiscard]] std::optional<Role> roleNamed(std::string_view name);

struct FollowUp {
    double months = 0;
    /// False if the patient was censored.
    bool event = false;
    bool operator==(const FollowUp&) const = default;
};

/// PD-L1 as a clinical table reports it.
struct ReportedPdL1 {
    /// From 0 to 100. Nothing if the table gives only a category: "<1" is not a number.
    std::optional<double> percent;
    /// "<1", "1-49" or ">=50", which a percentage also gives; any other category as typed. Empty if unknown.
    std::string category;

    [[nodiscard]] static ReportedPdL1 ofPercent(double percent);
    bool operator==(const ReportedPdL1&) const = default;
};

/// A cohort is the patients who share a trial, an arm and a role. Text is empty where it is unknown.
struct Patient {
    /// Unique in a study, whatever the trial.
    std::string id;
    std::optional<Role> role;
    std::string arm;
    /// CR, PR, SD, PD, NE or empty.
    std::string response;
    std::optional<FollowUp> os;
    std::optional<FollowUp> pfs;
    std::string trial;
    ReportedPdL1 pdL1;
    bool operator==(const Patient&) const = default;
};

}  // namespace immunoslide
