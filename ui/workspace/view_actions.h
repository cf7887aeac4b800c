#pragma once

#include <functional>
#include <map>

#include <QObject>

class QAction;
class QKeySequence;
class QMenu;
class QWidget;

namespace immunoslide {

class PanePair;
class RulerTool;
class SlideView;

/// The commands that change how the active slide is seen.
class ViewActions : public QObject {
    Q_OBJECT

public:
    explicit ViewActions(PanePair& panes, QObject* parent = nullptr);

    void fill(QMenu& menu) const;
    /// The strip under the slides: the cursor's position, the layer switches, rotation and magnification.
    [[nodiscard]] QWidget* buildStrip();

    [[nodiscard]] QAction* sideBySide() const { return sideBySide_; }
    [[nodiscard]] QAction* link() const { return link_; }
    [[nodiscard]] QAction* ruler() const { return ruler_; }

Q_SIGNALS:
    void refreshed();

private:
    [[nodiscard]] SlideView& view() const;
    /// One that needs a slide. `run` is told whether a checkable action is now on.
    QAction* add(const char* icon, const QString& text, const QKeySequence& key, const std::function<void(bool)>& run);
    void setOutlined(bool outlined);
    void refresh();

    PanePair& panes_;
    std::map<const SlideView*, RulerTool*> rulers_;
    QList<QAction*> needingSlide_;
    QList<QAction*> powers_;
    QAction* zoomIn_;
    QAction* zoomOut_;
    QAction* fit_;
    QAction* rotateLeft_;
    QAction* rotateRight_;
    QAction* upright_;
    QAction* hide_;
    QAction* outline_;
    QAction* ruler_;
    QAction* sideBySide_;
    QAction* link_;
};

}  // namespace immunoslide
