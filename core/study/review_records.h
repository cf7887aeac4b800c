#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace immunoslide {

/// Stays the same for the life of a study.
using SlideId = std::int64_t;
using RoundId = std::int64_t;

/// What is the same for all spellings of a name, whatever their letter case and stray blanks.
[[nodiscard]] std::string raterKey(std::string_view name);
[[nodiscard]] bool sameRater(std::string_view first, std::string_view second);

/// Exactly one member is set.
struct VisualScore {
    /// 0 to 100.
    std::optional<double> tps;
    /// Where a table gave no number: "<1", "1-49", ">=50", ">90" or "<=5", always spelled in these ways.
    std::string category;
    /// The reason.
    std::string notEvaluable;
    bool operator==(const VisualScore&) const = default;
};

/// "35%", "<1%" or "not evaluable (too few tumour cells)".
[[nodiscard]] std::string describe(const VisualScore& score);

/// A number from 0 to 100 or a category, as people type them: "12,5", "35 %", "< 1%", "1–49", "≥50".
[[nodiscard]] std::optional<VisualScore> parseTps(std::string_view text);

/// A submitted score, which is locked. A rater has at most one for each slide or patient, round and medium.
struct Read {
    /// Empty if the slide has none, and for a blinded rater.
    std::string patient;
    /// 0 for a glass read whose table named only the patient.
    SlideId slide = 0;
    /// Spelled the same throughout a study.
    std::string rater;
    /// 0 outside any round, as every glass read is.
    RoundId round = 0;
    /// Read at a microscope and imported, rather than on screen.
    bool glass = false;
    /// Submitted while the study withheld everything else from the rater.
    bool blinded = false;
    VisualScore score;
    /// ISO 8601, UTC.
    std::string submitted;
    bool operator==(const Read&) const = default;
};

struct Unblinding {
    /// ISO 8601, UTC.
    std::string time;
    std::string by;
    std::string reason;
};

struct RoundRater {
    std::string name;
    /// How many of the round's cases they have submitted.
    std::size_t reads = 0;
    /// Nothing while they are blinded.
    std::optional<Unblinding> unblinding;
};

struct RoundCase {
    SlideId slide = 0;
    /// "Case 03".
    std::string alias;
};

/// A blinded rater is given only the round that they are reading, with no seed and no other rater.
struct Round {
    RoundId id = 0;
    std::string name;
    std::optional<std::uint32_t> seed;
    /// ISO 8601, UTC.
    std::string created;
    /// In the seeded order.
    std::vector<RoundCase> cases;
    std::vector<RoundRater> raters;
};

/// Some rater is still blinded.
[[nodiscard]] bool isOpen(const Round& round);

[[nodiscard]] const RoundRater* findRater(const Round& round, std::string_view name);

/// Where a rater stands with one slide on screen. The pointers point into the arguments of standingOf.
struct ReadStanding {
    /// Their newest round that holds the slide, if any.
    const Round* round = nullptr;
    /// Their read in that round, or outside any if there is no such round. Null while they can still submit one.
    const Read* locked = nullptr;
};

[[nodiscard]] ReadStanding standingOf(const std::vector<Round>& rounds, const std::vector<Read>& reads,
                                      std::string_view rater, SlideId slide);

}  // namespace immunoslide
