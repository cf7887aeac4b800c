#pragma once

// Internal to this folder. Both throw InputError.

#include <filesystem>
#include <system_error>

#include <QFile>

#include "core/base/errors.h"
#include "core/base/files.h"

namespace immunoslide {

inline void requireUnused(const Path& path) {
    if (std::error_code error; std::filesystem::exists(std::filesystem::symlink_status(path, error))) {
        throw InputError("{}: this already exists, and will not be replaced", path.string());
    }
}

/// QFile's rename is one step that never replaces anything, and moves folders too.
inline void moveToUnused(const Path& from, const Path& to) {
    requireUnused(to);
    if (QFile file(from); !file.rename(to)) {
        throw InputError("{}: cannot be written ({})", to.string(), file.errorString().toStdString());
    }
}

}  // namespace immunoslide
