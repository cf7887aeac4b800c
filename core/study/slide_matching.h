#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/study/slide_folder.h"
#include "core/study/study_contents.h"

namespace immunoslide {

struct MatchOptions {
    /// For a slide whose stain neither a table nor its name gives.
    std::string stain = "H&E";
    /// Match file names only to this trial's patients. Empty for all.
    std::string trial;
    /// A slide that fits nobody gets a patient named after its TCGA barcode, or else after the file.
    bool newPatients = false;
};

enum class MatchKind : std::uint8_t {
    ByTable,
    ByName,
    NewPatient,
    /// The study has it under a patient already.
    InStudy,
    // These are added with no patient.
    Unmatched,
    Ambiguous,
    // These are not added.
    Duplicate,
    Unreadable,
};

/// As the command line spells them: "by_table".
[[nodiscard]] std::string_view nameOf(MatchKind kind);

struct SlideMatch {
    FoundSlide slide;
    MatchKind kind = MatchKind::Unmatched;
    std::string patient;
    std::string stain;
    /// The table's entry, for ByTable.
    std::optional<AwaitedSlide> awaited;
    /// Which patients fit, which file it is a copy of, or why it does not open.
    std::string detail;
};

struct FolderMatch {
    Path folder;
    /// The trial of new patients.
    std::string trial;
    std::vector<SlideMatch> slides;
    /// Those who would still have none, within the chosen trial.
    std::vector<std::string> patientsWithoutSlide;
    /// What tables name and the folder lacks.
    std::vector<AwaitedSlide> notFound;

    /// How many slides have, or will have, a patient.
    [[nodiscard]] std::size_t matched() const;
    [[nodiscard]] std::size_t count(MatchKind kind) const;
    /// Leaves only the slides that have, or will have, a patient.
    void dropUnmatched();
};

/// Matches by the tables that were imported, and then by file name. What could be two patients' stays unmatched.
[[nodiscard]] FolderMatch matchSlides(const StudyContents& contents, const SlideFolder& folder,
                                      const MatchOptions& options);

}  // namespace immunoslide
