#pragma once

#include <QWidget>

namespace immunoslide {

class SlideView;

/// The strip under a slide: the maps' opacity, the zoom and the magnification. Its actions() belong in a menu too.
class ViewControls : public QWidget {
    Q_OBJECT

public:
    explicit ViewControls(SlideView& view, QWidget* parent = nullptr);
};

}  // namespace immunoslide
