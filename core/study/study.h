#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/progress.h"
#include "core/slide/slide.h"
#include "core/study/cohort_import.h"
#include "core/study/review_annotations.h"
#include "core/study/review_store.h"
#include "core/study/study_contents.h"

namespace immunoslide {

inline constexpr std::string_view studyExtension = ".immunoslide";

struct StudyDescription {
    /// Empty means the file's name.
    std::string title;
    /// For the demo study.
    bool synthetic = false;
};

/// What an import does where the study has another value for a patient.
enum class Differences : std::uint8_t { Refuse, Replace };

/// What is not set stays as it is, and an empty text clears it.
struct CohortChange {
    std::optional<std::string> trial;
    std::optional<std::string> arm;
    std::optional<std::string> role;
};

/// The same for slides. A patient whom the study lacks is added.
struct SlideChange {
    std::optional<std::string> patient;
    std::optional<std::string> stain;
    std::optional<MicronsPerPixel> mpp;
};

/// By StudySlide::name.
struct Relinking {
    std::vector<std::string> relinked;
    std::vector<std::string> stillMissing;
};

enum class Ingestion : std::uint8_t {
    Stored,
    AlreadyStored,
    /// A failure on a file that did not open and is not one of the study's slides.
    Skipped,
};

struct AuditEntry {
    /// ISO 8601, UTC.
    std::string time;
    std::string actor;
    std::string action;
    std::string detail;
};

class OutlineStore;
class ScoreStore;
class StudyDatabase;
struct FolderMatch;
struct SlideFolder;

/// A study's SQLite file. Each change is committed whole or not at all, with an entry in the audit trail.
/// Every failure is an InputError. Use it from one thread at a time, and not the GUI's.
/// A blinded rater is refused everything but contents(), ingest(), relinking and their own work.
class Study {
public:
    /// Never replaces a file. Creates missing folders. `actor` is the name that the audit trail records.
    [[nodiscard]] static Study create(const Path& file, const std::string& actor,
                                      const StudyDescription& description = {});
    /// What is not a study, or is one from a newer version, is refused and left untouched. An older one is upgraded,
    /// after a backup beside it, or read as it is if it cannot be written.
    [[nodiscard]] static Study open(const Path& file, const std::string& actor);

    Study(Study&&) noexcept;
    Study& operator=(Study&&) noexcept;
    ~Study();

    /// Absolute.
    [[nodiscard]] const Path& file() const;
    [[nodiscard]] const std::string& actor() const;
    /// Carries on as if `actor` had opened the study.
    void setActor(const std::string& actor);

    /// A slide is its fingerprint: adding one that the study has only updates where it is.
    SlideId addSlide(const Path& path, const SlideInfo& info);
    /// Nothing goes back to the file's own.
    void setPixelSize(SlideId slide, std::optional<MicronsPerPixel> mpp);

    /// Opens the slides whose files are there. Empty cells change nothing.
    CohortImport importCohort(const Cohort& cohort, Differences differences, const Progress& progress = {});
    /// The standard cohort table, whose values replace the study's.
    CohortImport importCohort(const Path& table, const Progress& progress = {});

    /// Adds the slides as they are matched, but for copies and those that do not open. Returns how many are new.
    std::size_t addSlides(const FolderMatch& match);
    /// Points the slides that are no longer where they were at their files in `folder`.
    Relinking relink(const SlideFolder& folder);

    void editSlides(const std::vector<SlideId>& slides, const SlideChange& change);
    void setCohort(const std::vector<std::string>& patients, const CohortChange& change);
    /// With their results. The files stay. Refused if one has annotations, reads or a signed score, or is in a round.
    void removeSlides(const std::vector<SlideId>& slides);
    /// Their slides stay, with no patient. Refused if one has reads of their own.
    void removePatients(const std::vector<std::string>& patients);

    /// A model is its hash: registering one that the study has only updates where it is.
    StudyModel registerModel(const Path& folder);

    /// Stores one slide's result folder, which may then be deleted. A slide that the study lacks is opened and added.
    Ingestion ingest(const Path& resultFolder);

    /// Reads the patients and each result only once, until they change.
    [[nodiscard]] StudyContents contents() const;
    [[nodiscard]] std::vector<Layer> layers(const std::string& resultId) const;
    /// Oldest first.
    [[nodiscard]] std::vector<AuditEntry> auditTrail() const;

    // Cheap handles, which last as long as the study does.
    [[nodiscard]] AnnotationStore annotations() const { return AnnotationStore(*database_); }
    [[nodiscard]] ReviewStore review() const { return ReviewStore(*database_); }
    [[nodiscard]] ScoreStore scores() const;
    [[nodiscard]] OutlineStore outlines() const;

    /// What is damaged in the file, and which models are not where the study says. Empty if all is well.
    [[nodiscard]] std::vector<std::string> checkFile() const;
    /// That, and which slides are not where the study says.
    [[nodiscard]] std::vector<std::string> check() const;
    /// A consistent copy that finds the same slides and models from where it lies. Never replaces a file.
    void backup(const Path& destination) const;

private:
    explicit Study(std::unique_ptr<StudyDatabase> database);

    /// Before any blinding, within a transaction that has changed nothing yet. It lasts until the next call.
    [[nodiscard]] const StudyContents& everything() const;

    std::unique_ptr<StudyDatabase> database_;
    /// What everything() last read.
    mutable std::optional<StudyContents> lastRead_;
};

}  // namespace immunoslide
