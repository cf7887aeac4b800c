#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/jobs/cluster_settings.h"
#include "core/spec/json.h"

namespace immunoslide {

/// What the folder records about a slide, each in a small file that appears whole.
enum class SlideMark : std::uint8_t {
    /// A task has begun it at some time.
    Begun,
    /// {`folder`} of its result; for features {`key`, `reason`}.
    Done,
    /// {`reason`}, and the `folder` of the result that says so if there is one. Done overrides it.
    Failed,
    /// The summary of its result, which has been stored.
    Collected,
};

/// An analysis, or the features for an AIPCO training, as tasks of a few slides each. Its folder holds all that the
/// tasks need but the slides, and all that they have done, so any process can take it up. Failures are InputErrors.
class SplitJob {
public:
    static constexpr auto namePrefix = "immunoslide-";

    /// Makes a new folder in `settings.folder`, downloading the encoder first if need be. `study` may be empty.
    [[nodiscard]] static SplitJob create(const JobSpec& spec, const ClusterSettings& settings, const Path& study,
                                         const Progress& progress);
    /// Refuses a job from another version, whose results or features could differ.
    [[nodiscard]] static SplitJob open(const Path& folder);
    [[nodiscard]] static bool isAt(const Path& folder);

    /// Keeps a change to `settings`.
    void save() const;

    [[nodiscard]] std::size_t taskCount() const;
    [[nodiscard]] std::vector<std::size_t> slidesOf(std::size_t task) const;
    [[nodiscard]] bool isExtraction() const { return std::holds_alternative<TrainingSpec>(spec); }
    /// Random, since every user of a cluster sees it.
    [[nodiscard]] std::string name() const { return folder.filename().string(); }
    [[nodiscard]] Path logOf(std::size_t task) const;
    /// As IMMUNOSLIDE_ENCODERS.
    [[nodiscard]] Path encoders() const { return folder / "inputs" / "encoders"; }

    void mark(SlideMark kind, std::size_t slide, const Json& record) const;
    void unmark(SlideMark kind, std::size_t slide) const;
    [[nodiscard]] std::set<std::size_t> marked(SlideMark kind) const;
    [[nodiscard]] Json recordOf(SlideMark kind, std::size_t slide) const;
    [[nodiscard]] Path fileOf(SlideMark kind, std::size_t slide) const;

    /// Says that a task would compute features in this, as "cpu int16".
    void announce(const std::string& ownArithmetic) const;
    /// What all the features must be computed in: what every task has announced, or fp32 if they differ.
    [[nodiscard]] std::string agreedArithmetic() const;

    void setCancelled(bool cancelled) const;
    [[nodiscard]] bool isCancelled() const;

    Path folder;
    /// ISO 8601, UTC.
    std::string created;
    ClusterSettings settings;
    /// As it was asked for, with absolute paths.
    JobSpec spec;
    /// The same for the tasks, naming the copies in the folder. An analysis has no slides in it.
    JobSpec staged;
    std::vector<SlideInput> slides;
    /// For features: those of the slides whose patients train.
    std::set<std::size_t> training;
    /// The cache that the features go to.
    Path features;
    /// The study that the results are for, if any.
    Path study;
    /// For features, Done means done in this. It is not saved.
    std::string arithmetic;

private:
    [[nodiscard]] Path folderOf(SlideMark kind) const;
};

/// With the paths that another process, in another folder, needs.
[[nodiscard]] JobSpec withAbsolutePaths(JobSpec spec);

}  // namespace immunoslide
