#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace immunoslide {

using Path = std::filesystem::path;

inline constexpr std::size_t megabyte = std::size_t{1} << 20U;

/// Throws InputError unless `path` is a readable file with something in it.
void requireFile(const Path& path);

/// The whole file. Throws InputError if it is missing, empty or larger than `maxBytes`.
[[nodiscard]] std::string readFile(const Path& path, std::size_t maxBytes);

/// Replaces `path` in one step, so that no reader sees half a file. Creates missing folders.
void writeFile(const Path& path, std::string_view bytes);

/// Creates the folder if need be. Throws InputError if nothing can be written in it.
void requireWritableFolder(const Path& folder);

/// A hidden, unused name in the folder of `path`, for something that will be renamed to it.
[[nodiscard]] Path temporarySibling(const Path& path);

/// A folder that is filled out of sight and appears whole, or not at all.
class StagedFolder {
public:
    explicit StagedFolder(const Path& destination);
    ~StagedFolder();
    StagedFolder(const StagedFolder&) = delete;
    StagedFolder& operator=(const StagedFolder&) = delete;

    [[nodiscard]] const Path& path() const { return staging_; }

    /// Moves the folder to its destination, replacing what is there.
    void commit();

private:
    Path destination_;
    Path staging_;
};

}  // namespace immunoslide
