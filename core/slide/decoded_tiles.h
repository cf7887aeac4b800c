#pragma once

#include <cstdint>
#include <functional>
#include <future>
#include <list>
#include <map>
#include <memory>
#include <mutex>

#include "core/slide/pixels.h"

namespace immunoslide {

// All open slides share these two caches, so memory does not grow with their number.
inline constexpr std::size_t ownTileCacheBytes = 60 * megabyte;
inline constexpr std::size_t openSlideCacheBytes = 40 * megabyte;

/// The most recently used tiles. Thread-safe; no lock is held while a tile is decoded.
class DecodedTiles {
public:
    struct Key {
        /// Whose tile it is.
        const void* owner = nullptr;
        int halvings = 0;
        std::size_t index = 0;
        auto operator<=>(const Key&) const = default;
    };
    /// Gives the tile, or throws what its decoding threw.
    using Pending = std::shared_future<OwnedPixels>;

    explicit DecodedTiles(std::size_t budget) : budget_(budget) {}
    [[nodiscard]] static DecodedTiles& shared();

    /// Calls `decode`, unless the tile is cached or another thread is decoding it. Failures are not kept.
    [[nodiscard]] Pending get(const Key& key, const std::function<OwnedPixels()>& decode);
    /// No call of get() for this owner may be under way.
    void forget(const void* owner);

private:
    struct Entry {
        Pending tile;
        /// 0 until it is decoded, and only then is `use` valid.
        std::size_t bytes = 0;
        std::list<Key>::iterator use;
    };
    using Entries = std::map<Key, Entry>;
    Entries::iterator drop(Entries::iterator entry);

    std::size_t budget_;
    std::mutex mutex_;
    Entries entries_;
    std::list<Key> oldestFirst_;
    std::size_t bytes_ = 0;
};

}  // namespace immunoslide
