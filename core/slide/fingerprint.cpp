#include "core/slide/fingerprint.h"

#include <algorithm>
#include <fstream>
#include <limits>

#include <QCryptographicHash>

#include "core/base/errors.h"

namespace immunoslide {
namespace {

constexpr std::size_t blockBytes = std::size_t{128} << 10U;
constexpr std::size_t sampledBlocks = 64;

std::string hashBlocks(const Path& path, std::size_t mostBlocks, std::string_view extra) {
    const std::size_t size = std::filesystem::file_size(path);
    const std::size_t blocks = (size + blockBytes - 1) / blockBytes;
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    hash.addData(std::format("{} {} ", size, extra));
    std::ifstream file(path, std::ios::binary);
    std::string block;
    for (std::size_t index = 0; index < std::min(blocks, mostBlocks); ++index) {
        const std::size_t start =
            blocks <= mostBlocks ? index * blockBytes : (size - blockBytes) * index / (mostBlocks - 1);
        block.resize(std::min(blockBytes, size - start));
        file.seekg(static_cast<std::streamoff>(start));
        if (!file.read(block.data(), static_cast<std::streamsize>(block.size()))) {
            throw InputError("{}: cannot be read at byte {}", path.string(), start);
        }
        hash.addData(block);
    }
    return hash.result().toHex().toStdString();
}

}  // namespace

std::string wholeFileFingerprint(const Path& path) {
    return hashBlocks(path, std::numeric_limits<std::size_t>::max(), "");
}

std::string sampledFingerprint(const Path& path, std::string_view formatHash) {
    return hashBlocks(path, sampledBlocks, formatHash);
}

}  // namespace immunoslide
