#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include <QObject>

#include "ui/viewer/tile.h"

namespace immunoslide {

/// Reads tiles on its own threads and keeps the most recently used within a budget. Call it from one thread. No call
/// waits for a read, and neither does the destructor: a reader is let go of on another thread.
class TileCache : public QObject {
    Q_OBJECT

public:
    /// Is called from several threads at once, and does not throw.
    using Reader = std::function<Tile(TileKey)>;

    TileCache(std::size_t budgetBytes, int threads, QObject* parent = nullptr);
    ~TileCache() override;

    /// Forgets every tile and request of the previous reader.
    void setReader(Reader reader);
    /// For the same tiles in other colours: the old ones stay to be found until they are read again.
    void replaceReader(Reader reader);
    /// The tiles of the latest request are kept even beyond it, or they would be read and dropped for ever.
    void setBudget(std::size_t bytes);

    /// Null if the tile is not here. The pointer lasts until control returns to the event loop.
    [[nodiscard]] const Tile* find(TileKey key);
    /// It is here, and from the present reader.
    [[nodiscard]] bool has(TileKey key) const;

    /// Asks for these tiles, in this order, in place of all that were asked for and not started.
    void request(const std::vector<TileKey>& keys);

    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    /// Every tile asked for has arrived.
    [[nodiscard]] bool idle() const;

Q_SIGNALS:
    void tilesReady(const std::vector<immunoslide::TileKey>& keys);

private:
    class Readers;
    struct Entry {
        TileKey key;
        Tile tile;
        bool current = true;
    };

    void collect();
    void erase(TileKey key);
    void evict();

    std::size_t budget_;
    int threads_;
    std::size_t bytes_ = 0;
    std::list<Entry> recentFirst_;
    std::map<TileKey, std::list<Entry>::iterator> entries_;
    std::set<TileKey> wanted_;
    std::shared_ptr<Readers> readers_;
};

}  // namespace immunoslide
