#include "core/nn/features.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <functional>
#include <numeric>
#include <stdexcept>
#include <string>

#ifdef _WIN32
#include <fstream>
#else
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace immunoslide {
namespace {

/// A file is the values, the note and this. A power cut can leave a whole file's name on half its bytes.
struct Trailer {
    std::uint64_t valueCount;
    std::uint64_t checksum;
};

std::uint64_t checksumOf(std::string_view bytes, std::uint64_t valueCount) {
    return std::hash<std::string_view>()(bytes) ^ valueCount;
}

#ifdef _WIN32
// Read into memory, since a mapped file could not be evicted from the cache there.
std::span<char> mapWhole(const Path& file) {
    std::ifstream stream(file, std::ios::binary | std::ios::ate);
    const std::streamsize size = stream.tellg();
    if (size <= 0) {
        return {};
    }
    auto bytes = std::make_unique<char[]>(static_cast<std::size_t>(size));
    return stream.seekg(0).read(bytes.get(), size) ? std::span(bytes.release(), static_cast<std::size_t>(size))
                                                   : std::span<char>();
}

void unmap(std::span<char> mapped) {
    delete[] mapped.data();
}

void dropPages(std::span<char> /*mapped*/) {}
#else
std::span<char> mapWhole(const Path& file) {
    const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return {};
    }
    const auto size = static_cast<std::size_t>(lseek(descriptor, 0, SEEK_END));
    void* start = mmap(nullptr, size, PROT_READ, MAP_SHARED, descriptor, 0);
    close(descriptor);
    return start == MAP_FAILED ? std::span<char>() : std::span(static_cast<char*>(start), size);
}

void unmap(std::span<char> mapped) {
    munmap(mapped.data(), mapped.size());
}

void dropPages(std::span<char> mapped) {
    madvise(mapped.data(), mapped.size(), MADV_DONTNEED);
}
#endif

}  // namespace

FeatureBlock::FeatureBlock(std::vector<Half> values, std::string note) {
    const auto owned = std::make_shared<std::pair<std::vector<Half>, std::string>>(std::move(values), std::move(note));
    values_ = owned->first;
    note_ = owned->second;
    owner_ = owned;
}

void FeatureBlock::write(const Path& file, std::span<const Half> values, std::string_view note) {
    std::string bytes(reinterpret_cast<const char*>(values.data()), values.size_bytes());
    bytes += note;
    const Trailer trailer{.valueCount = values.size(), .checksum = checksumOf(bytes, values.size())};
    writeFile(file, bytes.append(reinterpret_cast<const char*>(&trailer), sizeof trailer));
}

std::optional<FeatureBlock> FeatureBlock::map(const Path& file) {
    const std::span<char> mapped = mapWhole(file);
    if (mapped.empty()) {
        return std::nullopt;
    }
    FeatureBlock block;
    block.mapped_ = mapped;
    block.owner_ = std::shared_ptr<void>(mapped.data(), [mapped](void* /*start*/) { unmap(mapped); });
    Trailer trailer{};
    if (mapped.size() < sizeof trailer) {
        return std::nullopt;
    }
    const std::string_view bytes(mapped.data(), mapped.size() - sizeof trailer);
    std::memcpy(&trailer, mapped.last(sizeof trailer).data(), sizeof trailer);
    if (trailer.valueCount > bytes.size() / sizeof(Half) || trailer.checksum != checksumOf(bytes, trailer.valueCount)) {
        return std::nullopt;
    }
    block.values_ = {reinterpret_cast<const Half*>(mapped.data()), trailer.valueCount};
    block.note_ = bytes.substr(block.values_.size_bytes());
    block.release();
    return block;
}

void FeatureBlock::release() const {
    if (!mapped_.empty()) {
        dropPages(mapped_);
    }
}

std::vector<std::size_t> FeatureMatrix::add(std::span<const FeatureBlock> views) {
    std::vector<std::size_t> numbers(views.front().values().size() / featureCount_);
    std::ranges::iota(numbers, patchCount());
    for (std::size_t patch = 0; patch < numbers.size(); ++patch) {
        patches_.push_back({.firstRow = rowCount() + patch, .rowsInView = numbers.size(), .views = views.size()});
    }
    for (const FeatureBlock& view : views) {
        if (view.values().size() != numbers.size() * featureCount_) {
            throw std::invalid_argument("a slide's views hold the same whole patches");
        }
        blockEnds_.push_back(rowCount() + numbers.size());
        blocks_.push_back(view);
    }
    return numbers;
}

void FeatureMatrix::read(std::size_t row, Half* into) const {
    const auto end = std::ranges::upper_bound(blockEnds_, row);
    const FeatureBlock& block = blocks_[static_cast<std::size_t>(end - blockEnds_.begin())];
    std::memcpy(into, block.values().last((*end - row) * featureCount_).data(), featureCount_ * sizeof(Half));
    if (*end * featureCount_ * sizeof(Half) > residentBytes_) {
        block.release();
    }
}

}  // namespace immunoslide
