#include "core/aipco/training_cohort.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/text.h"
#include "core/patches/specimen.h"

namespace immunoslide {
namespace {

void requireOneTrainingArm(const std::vector<CohortPatient>& patients, const Path& table) {
    std::set<std::string> arms;
    for (const CohortPatient& patient : patients) {
        if (patient.role == Role::Train && !patient.arm.empty()) {
            arms.insert(folded(patient.arm));
        }
    }
    if (arms.size() > 1) {
        throw InputError(
            "{}: the training patients come from several arms ({}); train only on those who had the "
            "immunotherapy",
            table.string(), listed(std::vector(arms.begin(), arms.end())));
    }
}

void checkSlides(TrainingCohort& cohort, const Path& table, MicronsPerPixel resolution) {
    std::map<std::string, std::string> owners;
    for (const TrainingPatient& patient : cohort.patients) {
        for (const SlideInput& input : patient.slides) {
            try {
                const Slide slide(input.path);
                (void)pixelSizeFor(slide, input.mpp, resolution);
                const auto [owner, fresh] = owners.try_emplace(slide.info().fingerprint, patient.id);
                if (!fresh) {
                    throw InputError("{}: this is the same slide as one already listed for patient \"{}\"",
                                     input.path.string(), owner->second);
                }
                if (patient.role != Role::Test) {
                    cohort.fingerprints.push_back(slide.info().fingerprint);
                    cohort.synthetic = cohort.synthetic || slide.info().synthetic;
                }
            } catch (const InputError& error) {
                throw InputError("{}, patient \"{}\": {}", table.string(), patient.id, error.what());
            }
        }
    }
}

}  // namespace

std::optional<bool> benefitOf(const Patient& patient, Endpoint endpoint, double thresholdMonths) {
    if (endpoint == Endpoint::Response) {
        if (patient.response.empty() || patient.response == "NE") {
            return std::nullopt;
        }
        return patient.response == "CR" || patient.response == "PR";
    }
    const std::optional<FollowUp>& followUp = endpoint == Endpoint::OverallSurvival ? patient.os : patient.pfs;
    if (!followUp || (!followUp->event && followUp->months < thresholdMonths)) {
        return std::nullopt;
    }
    return !followUp->event || followUp->months > thresholdMonths;
}

TrainingCohort readTrainingCohort(const TrainingSpec& spec, MicronsPerPixel resolution) {
    const std::vector<CohortPatient> rows = readCohortTable(spec.input);
    requireOneTrainingArm(rows, spec.input);
    TrainingCohort cohort;
    for (const CohortPatient& row : rows) {
        TrainingPatient patient{.id = row.id,
                                .role = row.role.value_or(Role::Test),
                                .benefit = benefitOf(row, spec.endpoint, spec.thresholdMonths),
                                .os = row.os};
        for (const CohortSlide& slide : row.slides) {
            if (slide.stain == "H&E") {
                patient.slides.push_back({.path = slide.path, .mpp = slide.mpp ? slide.mpp : spec.mpp});
            }
        }
        if (!row.role) {
            cohort.excluded.push_back({.id = row.id, .reason = "no role"});
        } else if (patient.slides.empty()) {
            cohort.excluded.push_back({.id = row.id, .reason = "no H&E slide"});
        } else if (!patient.benefit && patient.role != Role::Cutoff) {
            cohort.excluded.push_back({.id = row.id,
                                       .reason = spec.endpoint == Endpoint::Response
                                                     ? "no evaluable response"
                                                     : "no follow-up, or censored before the threshold"});
        } else {
            cohort.patients.push_back(std::move(patient));
        }
    }
    requireEnoughPatients(cohort, spec.input);
    checkSlides(cohort, spec.input, resolution);
    return cohort;
}

void requireEnoughPatients(const TrainingCohort& cohort, const Path& table) {
    const auto trainingWith = [&](bool benefit) {
        return std::ranges::count_if(cohort.patients, [&](const TrainingPatient& patient) {
            return patient.role == Role::Train && patient.benefit == benefit;
        });
    };
    std::vector<std::string> left;
    left.reserve(cohort.excluded.size());
    for (const ExcludedPatient& patient : cohort.excluded) {
        left.push_back(std::format("{} ({})", patient.id, patient.reason));
    }
    const std::string leftOut = left.empty() ? "" : ". Left out: " + listed(left, 3);
    constexpr int leastPerClass = 3;
    if (std::min(trainingWith(true), trainingWith(false)) < leastPerClass) {
        throw InputError(
            "{}: training needs at least {} patients who benefited and {} who did not, and has {} and {}{}",
            table.string(), leastPerClass, leastPerClass, trainingWith(true), trainingWith(false), leftOut);
    }
    if (std::ranges::count(cohort.patients, Role::Cutoff, &TrainingPatient::role) == 0) {
        throw InputError(
            "{}: no usable patient has the role \"cutoff\"; the cut-off is set on patients who did not "
            "train the model{}",
            table.string(), leftOut);
    }
}

}  // namespace immunoslide
