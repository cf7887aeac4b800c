#include "ui/viewer/tile_cache.h"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace immunoslide {
namespace {

#ifdef __GLIBC__
// Each slide's readers are new threads. With a heap for each thread, they could not reuse what the last slide's tiles
// freed, and the process would grow by a cache's worth. This must come before any thread starts.
[[maybe_unused]] const int oneHeap = mallopt(M_ARENA_MAX, 1);
#endif

// Quick tiles are handed over in batches, as waking the owner for each would take a core from the readers.
constexpr std::chrono::milliseconds quickRead(2);
constexpr std::size_t largestBatch = 16;

/// Where readers wait for their last read and close their slide. The application waits for it only as it exits.
QThreadPool& retirementPool() {
    static QPointer<QThreadPool> pool;
    if (!pool) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(64);
    }
    return *pool;
}

}  // namespace

/// Each reader has threads of its own, so one that hangs on a share does not hold up the next slide.
class TileCache::Readers {
public:
    using Finished = std::vector<std::pair<TileKey, Tile>>;

    Readers(TileCache& owner, Reader reader, int threads) : reader_(std::move(reader)), owner_(&owner) {
        for (int i = 0; i < threads; ++i) {
            threads_.emplace_back([this](const std::stop_token& stop) { readUntilStopped(stop); });
        }
    }

    void replaceQueue(const std::vector<TileKey>& keys) {
        std::unique_lock lock(mutex_);
        waiting_.clear();
        for (const TileKey& key : keys) {
            if (!started_.contains(key)) {
                waiting_.push_back(key);
            }
        }
        lock.unlock();
        if (!keys.empty()) {
            wake_.notify_all();
        }
    }

    Finished takeFinished() {
        const std::scoped_lock lock(mutex_);
        for (const auto& [key, tile] : finished_) {
            started_.erase(key);
        }
        announced_ = false;
        return std::exchange(finished_, {});
    }

    bool idle() const {
        const std::scoped_lock lock(mutex_);
        return waiting_.empty() && started_.empty();
    }

    void disown() {
        const std::scoped_lock lock(mutex_);
        waiting_.clear();
        owner_ = nullptr;
    }

private:
    void readUntilStopped(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (wake_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
            const TileKey key = waiting_.front();
            waiting_.pop_front();
            started_.insert(key);
            lock.unlock();
            const auto start = std::chrono::steady_clock::now();
            Tile tile = reader_(key);
            const bool quick = std::chrono::steady_clock::now() - start < quickRead;
            lock.lock();
            finished_.emplace_back(key, std::move(tile));
            const bool moreSoon = quick && !waiting_.empty() && finished_.size() < largestBatch;
            if (owner_ != nullptr && !moreSoon && !std::exchange(announced_, true)) {
                QMetaObject::invokeMethod(owner_, &TileCache::collect, Qt::QueuedConnection);
            }
        }
    }

    const Reader reader_;
    mutable std::mutex mutex_;
    std::condition_variable_any wake_;
    TileCache* owner_;
    std::deque<TileKey> waiting_;
    /// Until the owner has taken them.
    std::set<TileKey> started_;
    Finished finished_;
    bool announced_ = false;
    std::vector<std::jthread> threads_;
};

TileCache::TileCache(std::size_t budgetBytes, int threads, QObject* parent)
    : QObject(parent), budget_(budgetBytes), threads_(threads) {}

TileCache::~TileCache() {
    replaceReader({});
}

void TileCache::setReader(Reader reader) {
    recentFirst_.clear();
    entries_.clear();
    bytes_ = 0;
    replaceReader(std::move(reader));
}

void TileCache::replaceReader(Reader reader) {
    for (Entry& entry : recentFirst_) {
        entry.current = false;
    }
    wanted_.clear();
    if (readers_) {
        readers_->disown();
        retirementPool().start([retired = std::move(readers_)]() mutable { retired.reset(); });
    }
    readers_ = reader ? std::make_shared<Readers>(*this, std::move(reader), threads_) : nullptr;
}

void TileCache::setBudget(std::size_t bytes) {
    budget_ = bytes;
    evict();
}

const Tile* TileCache::find(TileKey key) {
    const auto found = entries_.find(key);
    if (found == entries_.end()) {
        return nullptr;
    }
    recentFirst_.splice(recentFirst_.begin(), recentFirst_, found->second);
    return &found->second->tile;
}

bool TileCache::has(TileKey key) const {
    const auto found = entries_.find(key);
    return found != entries_.end() && found->second->current;
}

void TileCache::request(const std::vector<TileKey>& keys) {
    wanted_.clear();
    std::vector<TileKey> missing;
    for (const TileKey& key : keys) {
        if (wanted_.insert(key).second && !has(key)) {
            missing.push_back(key);
        }
    }
    if (readers_) {
        readers_->replaceQueue(missing);
    }
}

bool TileCache::idle() const {
    return !readers_ || readers_->idle();
}

void TileCache::collect() {
    std::vector<TileKey> keys;
    for (auto& [key, tile] : readers_ ? readers_->takeFinished() : Readers::Finished()) {
        erase(key);
        bytes_ += static_cast<std::size_t>(tile.image.sizeInBytes());
        recentFirst_.push_front({.key = key, .tile = std::move(tile)});
        entries_[key] = recentFirst_.begin();
        keys.push_back(key);
    }
    evict();
    if (!keys.empty()) {
        Q_EMIT tilesReady(keys);
    }
}

void TileCache::erase(TileKey key) {
    if (const auto found = entries_.find(key); found != entries_.end()) {
        bytes_ -= static_cast<std::size_t>(found->second->tile.image.sizeInBytes());
        recentFirst_.erase(found->second);
        entries_.erase(found);
    }
}

void TileCache::evict() {
    for (std::size_t left = entries_.size(); left > 0 && bytes_ > budget_; --left) {
        if (const auto oldest = std::prev(recentFirst_.end()); wanted_.contains(oldest->key)) {
            recentFirst_.splice(recentFirst_.begin(), recentFirst_, oldest);
        } else {
            erase(oldest->key);
        }
    }
}

}  // namespace immunoslide
