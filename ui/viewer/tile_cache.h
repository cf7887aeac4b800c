#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <thread>
#include <vector>

#include <QObject>

#include "ui/viewer/tile.h"

namespace immunoslide {

/// Reads tiles on its own threads and keeps the most recently used within a budget.
/// Call it from one thread; no call waits for a read.
class TileCache : public QObject {
    Q_OBJECT

public:
    /// Is called from several threads at once, and does not throw.
    using Reader = std::function<Tile(TileKey)>;

    TileCache(std::size_t budgetBytes, int threads, QObject* parent = nullptr);
    ~TileCache() override;

    /// Forgets every tile and request of the previous reader.
    void setReader(Reader reader);

    /// Null if the tile is not here. The pointer lasts until control returns to the event loop.
    [[nodiscard]] const Tile* find(TileKey key);

    /// Asks for these tiles, in this order, in place of all that were asked for and not started.
    void request(const std::vector<TileKey>& keys);

    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    /// Every tile asked for has arrived.
    [[nodiscard]] bool idle() const;

Q_SIGNALS:
    void tileReady();

private:
    struct Entry {
        TileKey key;
        Tile tile;
    };

    void readUntilStopped(const std::stop_token& stop);
    void store(const std::shared_ptr<const Reader>& reader, TileKey key, const Tile& tile);

    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::list<Entry> recentFirst_;
    std::map<TileKey, std::list<Entry>::iterator> entries_;

    // Shared with the reading threads.
    mutable std::mutex mutex_;
    std::condition_variable_any wake_;
    std::shared_ptr<const Reader> reader_;
    std::deque<TileKey> waiting_;
    std::set<TileKey> started_;

    std::vector<std::jthread> threads_;
};

}  // namespace immunoslide
