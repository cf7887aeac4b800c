#pragma once

#include <map>

#include <QScrollArea>

#include "ui/viewer/slide_maps.h"

class QLabel;
class QVBoxLayout;

namespace immunoslide {

class ShapeOverlay;
class SlideView;

/// Every map and set of shapes over one view, each with its switch and, while it is on, how it is shown.
class LayerPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit LayerPanel(SlideView& view, QWidget* parent = nullptr);

Q_SIGNALS:
    void mapChosen();
    void exportRequested(immunoslide::MapKey key);

private:
    class Row;
    [[nodiscard]] QLayout* buildPaletteChoice();
    void addMapRow(MapKey key);
    void listOverlays();
    void refresh();

    SlideView& view_;
    QLabel* note_;
    QVBoxLayout* mapList_;
    QVBoxLayout* overlayList_;
    std::map<Method, QLabel*> headings_;
    std::map<MapKey, Row*> mapRows_;
    std::map<ShapeOverlay*, Row*> overlayRows_;
};

}  // namespace immunoslide
