#include "core/study/patient_changes.h"

#include <format>

#include "core/table/cell_value.h"

namespace immunoslide {
namespace {

std::string worded(const std::string& text) {
    return text;
}
std::string worded(const std::optional<Role>& role) {
    return role ? std::string(nameOf(*role)) : "";
}
std::string worded(const std::optional<FollowUp>& followUp) {
    return followUp ? std::format("{:.6g} months ({})", followUp->months, followUp->event ? "event" : "censored") : "";
}
std::string worded(const ReportedPdL1& pdL1) {
    return pdL1.percent ? std::format("{}%", *pdL1.percent) : pdL1.category;
}

/// A workbook and the CSV saved from it spell one number in two ways.
bool sameValue(const std::string& first, const std::string& second, bool numeric) {
    return first == second || (numeric && parseNumber(first) == parseNumber(second));
}

}  // namespace

PatientChanges::PatientChanges(const StudyContents& contents, const Cohort& cohort)
    : contents_(contents), cohort_(cohort) {
    for (std::size_t patient = 0; patient < contents.patients.size(); ++patient) {
        indexOfId_[contents.patients[patient].id] = patient;
    }
    for (const Covariate& covariate : cohort.covariates) {
        knownCovariates_.push_back(findCovariate(contents, covariate.name()));
    }
}

PatientChanges::Change PatientChanges::of(std::size_t patient) const {
    const Patient& stated = cohort_.patients[patient];
    const auto found = indexOfId_.find(stated.id);
    if (found == indexOfId_.end()) {
        return {.merged = stated, .changesAnything = true};
    }
    Change change{.known = found->second, .merged = contents_.patients[found->second]};
    change.otherTrial = !stated.trial.empty() && !change.merged.trial.empty() && stated.trial != change.merged.trial;
    const auto note = [&](const std::string& what, const std::string& before, const std::string& after) {
        change.changesAnything = true;
        if (!before.empty()) {
            change.replaced.push_back(std::format("{} from {} to {}", what, before, after));
        }
    };
    const auto overlay = [&]<typename Value>(Value Patient::* member, const char* what) {
        if (stated.*member != Value{} && stated.*member != change.merged.*member) {
            note(what, worded(change.merged.*member), worded(stated.*member));
            change.merged.*member = stated.*member;
        }
    };
    overlay(&Patient::trial, "trial");
    overlay(&Patient::os, "OS");
    overlay(&Patient::pfs, "PFS");
    overlay(&Patient::arm, "arm");
    overlay(&Patient::role, "role");
    overlay(&Patient::response, "response");
    overlay(&Patient::pdL1, "PD-L1");
    for (std::size_t column = 0; column < knownCovariates_.size(); ++column) {
        const Covariate& covariate = cohort_.covariates[column];
        const Covariate* known = knownCovariates_[column];
        const std::string before = known != nullptr ? known->text(found->second) : "";
        if (const std::string& after = covariate.text(patient);
            !after.empty() && !sameValue(before, after, covariate.isNumeric())) {
            note(covariate.name(), before, after);
        }
    }
    return change;
}

}  // namespace immunoslide
