#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QModelIndex;
class QTableView;

namespace immunoslide {

class SlideView;

/// The patches of a view's AIPCO map that score above its 75th percentile, beside those below its 25th.
/// Choosing one moves the view to it.
class PatchGallery : public QWidget {
    Q_OBJECT
public:
    explicit PatchGallery(SlideView& view, QWidget* parent = nullptr);

protected:
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Patches;

    void refresh();
    void goTo(const QModelIndex& index);

    SlideView& view_;
    Patches* patches_;
    QLabel* explanation_;
    QCheckBox* gradCam_;
    QTableView* table_;
};

}  // namespace immunoslide
