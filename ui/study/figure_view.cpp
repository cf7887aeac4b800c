#include "ui/study/figure_view.h"

#include <algorithm>

#include <QMouseEvent>

#include "core/report/text_grid.h"
#include "ui/common/theme.h"

namespace immunoslide {
namespace {

Ink themeInk() {
    return Ink::on(themeColors().surface, themeColors().ink);
}

}  // namespace

FigureView::FigureView(QWidget* parent) : QWidget(parent) {
    setObjectName("figure");
    setMouseTracking(true);
    setMinimumWidth(qRound(Figure::leastWidth));
    setMaximumWidth(1200);
}

void FigureView::setFigure(std::optional<Figure> figure) {
    figure_ = std::move(figure);
    setAccessibleName(figure_ ? withPoints(wordedTitle(figure_->caption.title)) : QString());
    setVisible(figure_.has_value());
    invalidate();
}

void FigureView::setRoom(int height) {
    room_ = height;
    invalidate();
}

void FigureView::invalidate() {
    picture_ = {};
    probe_ = {};
    reading_ = {};
    if (figure_) {
        const Heights heights = figure_->heights(width());
        setFixedHeight(qCeil(std::max(heights.least, std::min<double>(room_, heights.most))));
    }
    update();
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    if (!figure_) {
        return;
    }
    const Ink ink = themeInk();
    if (picture_.isNull() || picture_.devicePixelRatio() != devicePixelRatio()) {
        picture_ = QPixmap(size() * devicePixelRatio());
        picture_.setDevicePixelRatio(devicePixelRatio());
        picture_.fill(ink.paper);
        QPainter painter(&picture_);
        probe_ = figure_->paint(painter, size(), ink);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    if (!reading_.lines.empty()) {
        paintReading(FigureCanvas(painter, ink));
    }
}

void FigureView::paintReading(const FigureCanvas& canvas) const {
    if (!reading_.guide.isNull()) {
        canvas.line(reading_.guide.p1(), reading_.guide.p2(), QPen(canvas.ink.faint, 1, Qt::DotLine));
    }
    std::vector<GridRow> rows;
    for (const PlotReading::Line& line : reading_.lines) {
        rows.push_back({.cells = {line.text}, .key = line.pen});
        if (line.point) {
            canvas.dot(*line.point, 5, canvas.ink.paper);
            canvas.dot(*line.point, 3.5, line.pen->color());
        }
    }
    const TextGrid grid(std::move(rows), 0.5 * width());
    const QPointF padding(8, 5);
    QRectF box(pointer_ + QPointF(14, 10), QSizeF(grid.width() + (2 * padding.x()), grid.height() + (2 * padding.y())));
    if (box.right() > width() - 1) {
        box.moveLeft(std::max(1.0, pointer_.x() - 14 - box.width()));
    }
    box.moveTop(std::max(1.0, std::min(box.top(), visibleRegion().boundingRect().bottom() - box.height())));
    canvas.painter.setPen(themeColors().border);
    canvas.painter.setBrush(canvas.ink.paper);
    canvas.painter.drawRoundedRect(box, 4, 4);
    grid.paint(canvas, box.topLeft() + padding);
}

void FigureView::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void FigureView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        invalidate();
    }
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    reading_ = probe_ ? probe_(pointer_) : PlotReading();
    update();
}

void FigureView::leaveEvent(QEvent* /*event*/) {
    reading_ = {};
    update();
}

}  // namespace immunoslide
