#pragma once

// Internal to this folder. Call these inside a transaction.

#include <optional>
#include <string>

#include "core/study/review_records.h"

namespace immunoslide {

class StudyDatabase;
struct StudyContents;

/// Who is using the study, and what that lets them see.
struct ActingRater {
    /// As the study spells it. In a reader's package it is the reader, whoever opened the file.
    std::string name;
    std::string key;
    /// The newest round in which they are still blinded.
    std::optional<RoundId> blindedIn;
    bool inPackage = false;
};

[[nodiscard]] ActingRater actingRater(StudyDatabase& database);

/// Throws InputError, which says why, if the actor is blinded.
void requireUnblinded(StudyDatabase& database);

/// The actor, once it is clear that the study has the slide and that they may see it. Throws InputError otherwise.
[[nodiscard]] ActingRater raterOn(StudyDatabase& database, SlideId slide);

/// Adds the rounds and reads to `everything`, and returns the part of it that the actor may see.
[[nodiscard]] StudyContents visibleContents(StudyDatabase& database, StudyContents everything);

}  // namespace immunoslide
