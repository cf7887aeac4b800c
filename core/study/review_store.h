#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/study/review_records.h"

namespace immunoslide {

class StudyDatabase;

struct RoundPlan {
    /// Raters see it. Empty means "Round 1", "Round 2" and so on.
    std::string name;
    std::vector<std::string> raters;
    /// Their order does not matter.
    std::vector<SlideId> slides;
    /// Nothing draws one, which the round records.
    std::optional<std::uint32_t> seed;
};

enum class GlassLayout : std::uint8_t {
    /// A row for each case and rater.
    Long,
    /// A row for each case, and a column for each rater.
    Wide,
    /// One column of scores, and no name.
    OneRater,
};

struct GlassTable {
    Path file;
    /// Of a workbook that has several.
    std::string sheet;
    /// Whose scores to take. Empty means everyone's in a long table. The others need it, since a column of ages would
    /// pass for scores and then be locked.
    std::vector<std::string> raters;
};

struct GlassOutline {
    GlassLayout layout = GlassLayout::Long;
    /// The raters of a long table, or the columns of a wide one that could be raters.
    std::vector<std::string> raters;
};

/// Reads the table, and nothing of any study. Throws InputError.
[[nodiscard]] GlassOutline outlineOf(const GlassTable& table);

struct GlassImport {
    std::size_t added = 0;
    std::size_t alreadyThere = 0;
    /// Cells with no score.
    std::size_t empty = 0;
    std::vector<std::string> raters;
};

struct PackageRequest {
    RoundId round = 0;
    std::string reader;
    /// Never replaced.
    Path file;
    /// Copies the slides, under their aliases, to a folder beside the package. Otherwise the reader relinks them.
    bool copySlides = false;
};

/// Where a package's copies of the slides go.
[[nodiscard]] Path slideFolderOf(const Path& package);

struct PackageMerge {
    std::string reader;
    std::string round;
    std::size_t readsAdded = 0;
    std::size_t shapesAdded = 0;
    std::size_t shapesChanged = 0;
    std::size_t shapesRemoved = 0;
    std::size_t classesAdded = 0;
    /// Sentences on what needs a look: shapes changed on both sides, and locked reads that differ.
    std::vector<std::string> conflicts;

    [[nodiscard]] bool changedAnything() const {
        return readsAdded + shapesAdded + shapesChanged + shapesRemoved + classesAdded > 0;
    }
};

/// Changes a study's reads and rounds, which StudyContents lists. A handle that lasts as long as its Study, with the
/// same rules for threads and failures.
class ReviewStore {
public:
    explicit ReviewStore(StudyDatabase& database) : database_(&database) {}

    /// Locks the actor's score. It belongs to the round that awaits it, if any.
    void submit(SlideId slide, const VisualScore& score);

    /// All or nothing. A score that differs from a locked one is refused.
    GlassImport importGlassScores(const GlassTable& table);

    /// Blinds its raters at once. Refused if one of them has cases left in another open round.
    RoundId createRound(const RoundPlan& plan);
    /// For good, and logged. An empty `rater` means all of the round's. A blinded rater may do this too.
    void unblind(RoundId round, const std::string& reason, const std::string& rater = {});

    /// Writes a fresh study that holds only what the reader may see.
    void exportPackage(const PackageRequest& request, const Progress& progress = {});
    /// Takes in the reader's work, all or nothing, and overwrites no one's. The package is left as it is.
    PackageMerge mergePackage(const Path& package);

private:
    StudyDatabase* database_;
};

}  // namespace immunoslide
