#include "core/base/files.h"

#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include "core/base/errors.h"

namespace immunoslide {
namespace fs = std::filesystem;
namespace {

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

void createFolder(const Path& folder, const Path& wanted) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        throw InputError("{}: cannot be written ({})", wanted.string(), error.message());
    }
}

Path withoutTrailingSlash(const Path& path) {
    const Path normal = fs::absolute(path).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

}  // namespace

void requireFile(const Path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found) {
        throw InputError("{}: there is no such file", path.string());
    }
    if (fs::is_directory(status)) {
        throw InputError("{}: this is a folder, not a file", path.string());
    }
    if (!fs::is_regular_file(status)) {
        throw InputError("{}: cannot be read ({})", path.string(), error ? error.message() : "not an ordinary file");
    }
    if (!std::ifstream(path)) {
        throw InputError("{}: cannot be read ({})", path.string(), lastSystemError());
    }
    if (fs::file_size(path) == 0) {
        throw InputError("{}: the file is empty", path.string());
    }
}

std::string readFile(const Path& path, std::size_t maxBytes) {
    requireFile(path);
    const std::size_t size = fs::file_size(path);
    if (size > maxBytes) {
        throw InputError("{}: the file is {} MB, over the limit of {} MB", path.string(), size / megabyte,
                         maxBytes / megabyte);
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw InputError("{}: cannot be read ({})", path.string(), lastSystemError());
    }
    return bytes;
}

Path temporarySibling(const Path& path) {
    std::random_device entropy;
    return withoutTrailingSlash(path).parent_path() / std::format(".partial-{:08x}{:08x}", entropy(), entropy());
}

void writeFile(const Path& path, std::string_view bytes) {
    const Path temporary = temporarySibling(path);
    createFolder(temporary.parent_path(), path);
    std::ofstream file(temporary, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    std::error_code error(file ? 0 : errno, std::generic_category());
    if (file) {
        fs::rename(temporary, path, error);
    }
    if (!file || error) {
        const std::string cause = error.message();
        fs::remove(temporary, error);
        throw InputError("{}: cannot be written ({})", path.string(), cause);
    }
}

void requireWritableFolder(const Path& folder) {
    const Path trial = temporarySibling(folder / "trial");
    createFolder(trial, folder);
    fs::remove(trial);
}

StagedFolder::StagedFolder(const Path& destination)
    : destination_(withoutTrailingSlash(destination)), staging_(temporarySibling(destination)) {
    createFolder(staging_, destination);
}

StagedFolder::~StagedFolder() {
    std::error_code ignored;
    fs::remove_all(staging_, ignored);
}

void StagedFolder::commit() {
    const Path replaced = temporarySibling(destination_);
    std::error_code error;
    std::error_code ignored;
    if (fs::exists(destination_, ignored)) {
        fs::rename(destination_, replaced, error);
    }
    if (!error) {
        fs::rename(staging_, destination_, error);
    }
    if (error) {
        fs::rename(replaced, destination_, ignored);
        throw InputError("{}: cannot be written ({})", destination_.string(), error.message());
    }
    fs::remove_all(replaced, ignored);
}

}  // namespace immunoslide
