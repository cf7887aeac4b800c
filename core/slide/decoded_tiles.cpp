#include "core/slide/decoded_tiles.h"

namespace immunoslide {
namespace {

/// About what the bookkeeping takes, which matters for tiles of a few pixels.
constexpr std::size_t entryBytes = 320;

}  // namespace

DecodedTiles& DecodedTiles::shared() {
    // Never destroyed, since a slide may be closed while the program ends.
    static auto* const tiles = new DecodedTiles(ownTileCacheBytes);
    return *tiles;
}

DecodedTiles::Pending DecodedTiles::get(const Key& key, const std::function<OwnedPixels()>& decode) {
    std::unique_lock lock(mutex_);
    const auto [entry, isNew] = entries_.try_emplace(key);
    if (!isNew) {
        if (entry->second.bytes > 0) {
            oldestFirst_.splice(oldestFirst_.end(), oldestFirst_, entry->second.use);
        }
        return entry->second.tile;
    }
    std::promise<OwnedPixels> promise;
    Pending tile = entry->second.tile = promise.get_future().share();
    lock.unlock();
    try {
        promise.set_value(decode());
    } catch (...) {
        promise.set_exception(std::current_exception());
        lock.lock();
        entries_.erase(entry);
        return tile;
    }
    lock.lock();
    entry->second.bytes = tile.get().bytes() + entryBytes;
    entry->second.use = oldestFirst_.insert(oldestFirst_.end(), key);
    bytes_ += entry->second.bytes;
    while (bytes_ > budget_) {
        drop(entries_.find(oldestFirst_.front()));
    }
    return tile;
}

void DecodedTiles::forget(const void* owner) {
    const std::scoped_lock lock(mutex_);
    auto entry = entries_.lower_bound({.owner = owner});
    while (entry != entries_.end() && entry->first.owner == owner) {
        entry = drop(entry);
    }
}

DecodedTiles::Entries::iterator DecodedTiles::drop(Entries::iterator entry) {
    bytes_ -= entry->second.bytes;
    oldestFirst_.erase(entry->second.use);
    return entries_.erase(entry);
}

}  // namespace immunoslide
