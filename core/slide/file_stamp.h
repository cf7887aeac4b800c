#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <system_error>

#include "core/base/files.h"

namespace immunoslide {

/// Tells, without reading a file, that it has been written to or replaced.
struct FileStamp {
    std::uintmax_t size = 0;
    std::filesystem::file_time_type written;

    /// Nothing if the file is out of reach.
    [[nodiscard]] static std::optional<FileStamp> of(const Path& file) {
        std::error_code noSize;
        std::error_code noTime;
        const FileStamp stamp{.size = std::filesystem::file_size(file, noSize),
                              .written = std::filesystem::last_write_time(file, noTime)};
        return noSize || noTime ? std::nullopt : std::optional(stamp);
    }

    bool operator==(const FileStamp&) const = default;
};

}  // namespace immunoslide
