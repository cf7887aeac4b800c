#pragma once

#include <vector>

#include <QStringList>

#include "core/base/files.h"

namespace immunoslide {

/// What the user asks to open, by argument or by drop.
struct Launch {
    /// Not empty for the demo.
    Path demoFolder;
    /// Empty means the study that is open, or was last.
    Path study;
    std::vector<Path> slides;
    /// To import.
    Path table;
    Path annotations;
};

/// Tells the files apart by their extensions. Throws InputError for what cannot be opened together.
[[nodiscard]] Launch launchOf(const QStringList& files);

[[nodiscard]] Path defaultDemoFolder();
/// Holds the slides of a user who has not made a study.
[[nodiscard]] Path defaultStudyFile();

}  // namespace immunoslide
