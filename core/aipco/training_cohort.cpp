#include "core/aipco/training_cohort.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/base/text.h"
#include "core/model/model_card.h"
#include "core/patches/specimen.h"
#include "core/table/table.h"

namespace immunoslide {
namespace {

/// In lower case.
std::vector<std::string> armsOf(const auto& patients, Role role) {
    std::set<std::string> arms;
    for (const auto& patient : patients) {
        if (patient.role == role && !patient.arm.empty()) {
            arms.insert(folded(patient.arm));
        }
    }
    return {arms.begin(), arms.end()};
}

std::ptrdiff_t countOf(const TrainingCohort& cohort, Role role, bool benefit) {
    return std::ranges::count_if(cohort.patients, [&](const TrainingPatient& patient) {
        return patient.role == role && patient.benefit == benefit;
    });
}

void requireOneTrainingArm(const std::vector<CohortPatient>& patients, const Path& table) {
    const std::vector<std::string> arms = armsOf(patients, Role::Train);
    if (arms.size() > 1) {
        throw InputError(
            "{}: the training patients come from several arms ({}); train only on those who had the "
            "immunotherapy",
            table.string(), listed(arms));
    }
}

/// The optional column `regions`, by the slides' names.
std::map<std::string, Path> outlineFiles(const Path& path) {
    const Table table = Table::read(path, {"patient", "slide"});
    std::map<std::string, Path> files;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        if (!table.text(row, "regions").empty()) {
            std::string name = table.text(row, "slide");
            std::ranges::replace(name, '\\', '/');
            files[name] = table.file(row, "regions");
        }
    }
    return files;
}

void checkSlides(TrainingCohort& cohort, const Path& table, MicronsPerPixel resolution) {
    std::map<std::string, std::string> owners;
    for (TrainingPatient& patient : cohort.patients) {
        for (PatientSlide& source : patient.slides) {
            try {
                source = identifySlide(source.input, resolution);
                const auto [owner, fresh] = owners.try_emplace(source.fingerprint, patient.id);
                if (!fresh) {
                    throw InputError("{}: this is the same slide as one already listed for patient \"{}\"",
                                     source.input.path.string(), owner->second);
                }
                if (patient.role != Role::Test) {
                    cohort.fingerprints.push_back(source.fingerprint);
                    cohort.synthetic = cohort.synthetic || source.synthetic;
                } else {
                    cohort.syntheticTest = cohort.syntheticTest || source.synthetic;
                }
            } catch (const InputError& error) {
                throw InputError("{}, patient \"{}\": {}", table.string(), patient.id, error.what());
            }
        }
    }
}

/// A network that lends its backbone has learnt from its own slides. An AIPCO model's encoder stayed frozen.
void inheritSlides(TrainingCohort& cohort, const Path& encoder) {
    if (encoder.empty() || !std::filesystem::exists(encoder / "model.json")) {
        return;
    }
    const ModelCard card = readModelCard(encoder);
    if (card.task == Method::Aipco) {
        return;
    }
    std::set<std::string> seen(card.trainingSlides.begin(), card.trainingSlides.end());
    for (const TrainingPatient& patient : cohort.patients) {
        for (const PatientSlide& slide : patient.slides) {
            if (seen.erase(slide.fingerprint) > 0 && patient.role == Role::Test) {
                throw InputError(
                    "{}: this encoder was trained on a slide of test patient \"{}\"; choose another "
                    "encoder, or give that patient another role",
                    encoder.string(), patient.id);
            }
        }
    }
    cohort.fingerprints.insert(cohort.fingerprints.end(), seen.begin(), seen.end());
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

PatientSlide identifySlide(const SlideInput& input, MicronsPerPixel resolution) {
    const Slide slide(input.path);
    return {.input = input,
            .fingerprint = slide.info().fingerprint,
            .pixelSize = pixelSizeFor(slide, input.mpp, resolution),
            .outlinesHash = ScoringOutlines::of(input, {}, slide.info()).hash,
            .synthetic = slide.info().synthetic};
}

TrainingCohort listTrainingCohort(const TrainingSpec& spec) {
    const std::vector<CohortPatient> rows = readCohortTable(spec.input);
    requireOneTrainingArm(rows, spec.input);
    std::map<std::string, Path> outlines = outlineFiles(spec.input);
    TrainingCohort cohort;
    for (const CohortPatient& row : rows) {
        TrainingPatient patient{.id = row.id,
                                .role = row.role.value_or(Role::Test),
                                .benefit = benefitOf(row, spec.endpoint, spec.thresholdMonths),
                                .os = row.os,
                                .pfs = row.pfs,
                                .arm = row.arm};
        for (const CohortSlide& slide : row.slides) {
            if (slide.stain == "H&E") {
                patient.slides.push_back({.input = {.path = slide.path,
                                                    .mpp = slide.mpp ? slide.mpp : spec.mpp,
                                                    .regions = outlines[slide.name]}});
            }
        }
        // The cut-off needs no outcome, and a test patient without a label stays in the survival curves.
        const bool usable =
            patient.benefit || patient.role == Role::Cutoff || (patient.role == Role::Test && (row.os || row.pfs));
        if (!row.role) {
            cohort.excluded.push_back({.id = row.id, .reason = "no role"});
        } else if (patient.slides.empty()) {
            cohort.excluded.push_back({.id = row.id, .reason = "no H&E slide"});
        } else if (!usable) {
            cohort.excluded.push_back({.id = row.id,
                                       .reason = spec.endpoint == Endpoint::Response
                                                     ? "no evaluable response"
                                                     : "no follow-up, or censored before the threshold"});
        } else {
            cohort.patients.push_back(std::move(patient));
        }
    }
    requireEnoughPatients(cohort, spec.input);
    return cohort;
}

TrainingCohort readTrainingCohort(const TrainingSpec& spec, MicronsPerPixel resolution) {
    TrainingCohort cohort = listTrainingCohort(spec);
    checkSlides(cohort, spec.input, resolution);
    inheritSlides(cohort, spec.encoder);
    return cohort;
}

std::vector<std::string> remarksOn(const TrainingCohort& cohort) {
    std::vector<std::string> remarks;
    const auto inRole = [&](Role role) { return std::ranges::count(cohort.patients, role, &TrainingPatient::role); };
    if (const auto fewer = std::min(countOf(cohort, Role::Train, true), countOf(cohort, Role::Train, false));
        fewer < 13) {
        remarks.push_back(
            std::format("The smaller training class has only {} patients, so each model is judged on at "
                        "most two of them, and may be kept by luck.",
                        fewer));
    }
    if (inRole(Role::Cutoff) < 20) {
        remarks.push_back(
            std::format("The cut-off rests on fewer than 20 patients ({}), so it is uncertain.", inRole(Role::Cutoff)));
    }
    const auto labelled = std::pair(countOf(cohort, Role::Test, true), countOf(cohort, Role::Test, false));
    if (inRole(Role::Test) == 0) {
        remarks.emplace_back("No patient has the role \"test\", so the model is not validated.");
    } else if (labelled.first == 0 || labelled.second == 0) {
        remarks.emplace_back("The test patients do not include both classes, so there is no test AUC.");
    }
    if (const auto unlabelled = inRole(Role::Test) - labelled.first - labelled.second; unlabelled > 0) {
        remarks.push_back(std::format(
            "Test patients with no label ({}) count in the survival figures, but not in the AUC.", unlabelled));
    }
    if (const std::vector<std::string> arms = armsOf(cohort.patients, Role::Test); arms.size() > 1) {
        remarks.push_back(
            std::format("The test figures pool several arms ({}). To tell whether the score is "
                        "predictive, compare the arms in the study's statistics.",
                        listed(arms)));
    }
    if (cohort.unusedSlides > 0) {
        remarks.push_back(
            std::format("Slides with no usable patch ({}) were left out; their patients' other slides count.",
                        cohort.unusedSlides));
    }
    return remarks;
}

void requireEnoughPatients(const TrainingCohort& cohort, const Path& table) {
    const auto trainingWith = [&](bool benefit) { return countOf(cohort, Role::Train, benefit); };
    std::vector<std::string> left;
    left.reserve(cohort.excluded.size());
    for (const ExcludedPatient& patient : cohort.excluded) {
        left.push_back(std::format("{} ({})", patient.id, patient.reason));
    }
    const std::string leftOut = left.empty() ? "" : ". Left out: " + listed(left, 3);
    constexpr int leastPerClass = 3;
    if (std::min(trainingWith(true), trainingWith(false)) < leastPerClass) {
        const bool oneClass = (trainingWith(true) == 0) != (trainingWith(false) == 0);
        throw InputError(
            "{}: {}training needs at least {} patients who benefited and {} who did not, and has {} and {}{}",
            table.string(),
            oneClass ? "all training patients had the same outcome, so there is nothing to tell apart: " : "",
            leastPerClass, leastPerClass, trainingWith(true), trainingWith(false), leftOut);
    }
    if (!std::ranges::contains(cohort.patients, Role::Cutoff, &TrainingPatient::role)) {
        throw InputError(
            "{}: no usable patient has the role \"cutoff\"; the cut-off is set on patients who did not "
            "train the model{}",
            table.string(), leftOut);
    }
}

}  // namespace immunoslide
