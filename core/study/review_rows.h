#pragma once

// Internal to this folder: the tables of review_schema.h, with no regard to blinding. Call these inside a transaction.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/study/review_records.h"
#include "core/study/study_database.h"

namespace immunoslide {

/// Without stray blanks. Throws InputError if nothing is left, or far too much. `what` is such as "A rater's name".
[[nodiscard]] std::string typedText(std::string_view text, std::string_view what);

/// Returns the rater's key. The first spelling of a name is the one that the study keeps.
std::string enrolRater(StudyDatabase& database, std::string_view name);

/// Oldest first.
[[nodiscard]] std::vector<Round> allRounds(StudyDatabase& database);
/// Throws InputError if there is none.
[[nodiscard]] Round roundWith(StudyDatabase& database, RoundId id);
/// Throws InputError if the round has no such rater.
[[nodiscard]] RoundRater raterIn(const Round& round, std::string_view name);
/// Ignores the round's id, and gives it the time now if it has none. All its raters start blinded.
RoundId insertRound(StudyDatabase& database, const Round& round, const std::string& uid);

/// Oldest first.
[[nodiscard]] std::vector<Read> allReads(StudyDatabase& database);
/// Gives the read the time now if it has none. Throws InputError if its score is not one.
void insertRead(StudyDatabase& database, const Read& read);

/// Returns whether the class is new.
bool insertClass(StudyDatabase& database, std::string_view name);
[[nodiscard]] std::vector<std::string> allClasses(StudyDatabase& database);

/// A UUID that depends only on `source`.
[[nodiscard]] std::string derivedId(std::string_view source);

inline constexpr std::size_t historyTokenLength = 16;

/// One state of a shape.
struct ShapeRow {
    std::string id;
    std::string history;
    std::string className;
    std::string note;
    /// Empty once the shape is removed.
    std::string geometry;
    std::string importer;

    [[nodiscard]] bool removed() const { return geometry.empty(); }
    [[nodiscard]] std::string content() const;
};

/// One author's shapes in one layer of a slide, with the removed ones.
class ShapeRows {
public:
    ShapeRows(StudyDatabase& database, SlideId slide, bool adjudication, std::string authorKey);

    /// In the order first stored.
    [[nodiscard]] std::vector<ShapeRow> all() const;
    [[nodiscard]] std::optional<ShapeRow> find(const std::string& id);
    /// As it is, history included.
    void store(const ShapeRow& row);
    /// As the next version after `before`.
    void revise(ShapeRow row, const std::optional<ShapeRow>& before);

private:
    StudyDatabase& database_;
    SlideId slide_;
    bool adjudication_;
    std::string author_;
    SQLite::Statement find_;
    SQLite::Statement store_;
};

}  // namespace immunoslide
