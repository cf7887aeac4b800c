#pragma once

// Turns a study's cohorts or outlines into the table that a training reads. Failures are InputErrors.

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/study/outline_store.h"

namespace immunoslide {

class Study;

/// What the patients of one cohort share.
struct CohortKey {
    std::string trial;
    std::string arm;
    std::optional<Role> role;
    auto operator<=>(const CohortKey&) const = default;
};

enum class CohortUse : std::uint8_t {
    Unused,
    Train,
    Cutoff,
    Test,
    /// 70% and 30% of its patients.
    TrainAndTest,
    /// 60% train, 20% set the cut-off and 20% test.
    AllRoles,
};

/// A patient, or a slide that has none, with something for a detector or a region network to learn or be judged by.
struct OutlinedPatient {
    std::string name;
    /// Those with outlines.
    std::vector<SlideId> slides;
    std::set<std::string> raters;
    std::vector<std::string> classes;
    /// Those that a reader gave a TPS, which can validate without outlines.
    std::vector<SlideId> readSlides;
    bool operator==(const OutlinedPatient&) const = default;
};

struct OutlinedPatients {
    std::vector<OutlinedPatient> patients;
    /// Outlined slides that the method cannot learn from.
    std::size_t otherStain = 0;
};

struct TrainingPlan {
    /// With no `input`, it trains on the study.
    TrainingSpec spec;
    /// For AIPCO. A cohort that is not here is unused.
    std::map<CohortKey, CohortUse> cohorts;
    /// By OutlinedPatient::name; nothing is unused. One who is not here trains, if they have outlines.
    std::map<std::string, std::optional<TrainingRole>> outlined;
    /// The IHC slides of patients who neither validate nor are unused are learnt from without labels.
    bool unlabelled = false;
};

[[nodiscard]] std::map<CohortKey, std::vector<const Patient*>> cohortsOf(const StudyContents& contents);
/// The ids of those with an H&E slide, or one of unknown stain.
[[nodiscard]] std::set<std::string> patientsWithHeSlide(const StudyContents& contents);

/// By id. A split keeps the share who benefited alike in each role, and depends on the patients and the endpoint alone,
/// so that trying other seeds or settings never picks other test patients.
[[nodiscard]] std::map<std::string, Role> rolesOf(const StudyContents& contents, const TrainingPlan& plan);

struct BenefitCount {
    int benefit = 0;
    int noBenefit = 0;
    int unknown = 0;
};

/// Of those with an H&E slide who have `role`.
[[nodiscard]] BenefitCount benefitCount(const StudyContents& contents, const TrainingPlan& plan, Role role);

/// For Method::Tumor or Method::Tps.
[[nodiscard]] OutlinedPatients outlinedPatients(const Study& study, Method method);

/// Writes the table into `folder`, with the outlines that it names, and returns its path.
[[nodiscard]] Path writeTrainingInput(Study& study, const TrainingPlan& plan, const Path& folder);

}  // namespace immunoslide
