#pragma once

#include <optional>

#include <QPixmap>
#include <QWidget>

#include "core/report/figure.h"

namespace immunoslide {

/// Shows a figure in the theme's colours, and the values under the pointer.
class FigureView : public QWidget {
public:
    explicit FigureView(QWidget* parent = nullptr);

    void setFigure(std::optional<Figure> figure);
    [[nodiscard]] const std::optional<Figure>& figure() const { return figure_; }
    /// Takes as much of this height as suits the figure, or more if it needs more.
    void setRoom(int height);
    [[nodiscard]] const PlotReading& reading() const { return reading_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void invalidate();
    void paintReading(const FigureCanvas& canvas) const;

    std::optional<Figure> figure_;
    int room_ = 0;
    /// Null when it must be painted again. The probe belongs to it.
    QPixmap picture_;
    Probe probe_;
    PlotReading reading_;
    QPointF pointer_;
};

}  // namespace immunoslide
