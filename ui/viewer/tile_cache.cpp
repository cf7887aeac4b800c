#include "ui/viewer/tile_cache.h"

#include <utility>

namespace immunoslide {

TileCache::TileCache(std::size_t budgetBytes, int threads, QObject* parent) : QObject(parent), budget_(budgetBytes) {
    for (int i = 0; i < threads; ++i) {
        threads_.emplace_back([this](const std::stop_token& stop) { readUntilStopped(stop); });
    }
}

TileCache::~TileCache() {
    request({});
}

void TileCache::setReader(Reader reader) {
    recentFirst_.clear();
    entries_.clear();
    bytes_ = 0;

    const std::scoped_lock lock(mutex_);
    reader_ = reader ? std::make_shared<const Reader>(std::move(reader)) : nullptr;
    waiting_.clear();
    started_.clear();
}

const Tile* TileCache::find(TileKey key) {
    const auto found = entries_.find(key);
    if (found == entries_.end()) {
        return nullptr;
    }
    recentFirst_.splice(recentFirst_.begin(), recentFirst_, found->second);
    return &found->second->tile;
}

void TileCache::request(const std::vector<TileKey>& keys) {
    const std::scoped_lock lock(mutex_);
    waiting_.clear();
    std::set<TileKey> asked = started_;
    for (const TileKey& key : keys) {
        if (reader_ && !entries_.contains(key) && asked.insert(key).second) {
            waiting_.push_back(key);
        }
    }
    if (!waiting_.empty()) {
        wake_.notify_all();
    }
}

bool TileCache::idle() const {
    const std::scoped_lock lock(mutex_);
    return waiting_.empty() && started_.empty();
}

void TileCache::readUntilStopped(const std::stop_token& stop) {
    while (true) {
        std::unique_lock lock(mutex_);
        if (!wake_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
            return;
        }
        const TileKey key = waiting_.front();
        waiting_.pop_front();
        started_.insert(key);
        const std::shared_ptr<const Reader> reader = reader_;
        lock.unlock();

        QMetaObject::invokeMethod(
            this, [this, reader, key, tile = (*reader)(key)] { store(reader, key, tile); }, Qt::QueuedConnection);
    }
}

void TileCache::store(const std::shared_ptr<const Reader>& reader, TileKey key, const Tile& tile) {
    {
        const std::scoped_lock lock(mutex_);
        if (reader != reader_) {
            return;
        }
        started_.erase(key);
    }
    recentFirst_.push_front({.key = key, .tile = tile});
    entries_[key] = recentFirst_.begin();
    bytes_ += static_cast<std::size_t>(tile.image.sizeInBytes());
    while (bytes_ > budget_) {
        const Entry& oldest = recentFirst_.back();
        bytes_ -= static_cast<std::size_t>(oldest.tile.image.sizeInBytes());
        entries_.erase(oldest.key);
        recentFirst_.pop_back();
    }
    Q_EMIT tileReady();
}

}  // namespace immunoslide
