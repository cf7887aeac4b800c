#pragma once

#include <QObject>

#include "ui/common/background.h"
#include "ui/viewer/slide_maps.h"

class QAction;

namespace immunoslide {

class PanePair;
class SlidePane;

/// The commands that save what is on screen: a picture of it, or a map's values.
class ExportActions : public QObject {
    Q_OBJECT

public:
    explicit ExportActions(PanePair& panes, QObject* parent = nullptr);

    [[nodiscard]] QAction* snapshot() const { return snapshot_; }
    [[nodiscard]] QList<QAction*> all() const { return {snapshot_, copy_, map_}; }

    void exportMap(const SlidePane& pane, MapKey key);

Q_SIGNALS:
    void failed(const QString& message);
    void informed(const QString& message);

private:
    /// Waits until the views are sharp. Two slides come side by side, as on screen.
    void takeSnapshot(const std::function<void(const QImage&)>& taken);
    /// Runs `work` off the GUI thread, and says how it ended.
    void save(const Path& file, std::function<void()> work);
    void refresh();

    PanePair& panes_;
    QAction* snapshot_;
    QAction* copy_;
    QAction* map_;
    Background saving_{1};
};

}  // namespace immunoslide
