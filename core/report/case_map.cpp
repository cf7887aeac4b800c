#include "core/report/case_map.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>

#include <QImage>

#include "core/annotation/classes.h"

namespace immunoslide {
namespace {

/// About 240 dots per inch.
constexpr double pixelsPerUnit = 2.5;
constexpr double legendHeight = 24;
constexpr double overlayOpacity = 0.6;
constexpr std::size_t mostLabels = 30;

QRectF rectOf(const SlideRect& rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

QRectF extentOf(const Grid& grid) {
    return rectOf(grid.area(0, 0, grid.columns, grid.rows));
}

QColor colorOf(RegionClass regionClass) {
    const bool tumor = regionClass == RegionClass::TumorPositive || regionClass == RegionClass::TumorNegative;
    return QColor::fromRgb(tumor ? annotationColor(nameOf(regionClass)) : 0x8FC8EE);
}

QPen editPen() {
    return {Qt::black, 1, Qt::DashLine};
}

/// Only the tissue, which also keeps out any label that was scanned with the glass.
QRectF shownArea(const TpsScore& score, const Grid& grid) {
    QRectF area;
    for (const TissuePiece& piece : score.pieces) {
        const bool mayCount = piece.figures.tps || piece.figures.cells.value_or(CellCount{}).tumor > 0;
        area |= piece.specks && !mayCount && !area.isNull() ? QRectF() : rectOf(piece.figures.bounds);
    }
    const double margin = 0.03 * std::max(area.width(), area.height());
    return area.isEmpty() ? extentOf(grid) : area.adjusted(-margin, -margin, margin, margin) & extentOf(grid);
}

/// Null if the file has gone, is damaged or is another slide now.
QImage thumbnailOf(const StudySlide& stored, const QRectF& area, QSize size) try {
    const Slide slide(stored.path);
    if (slide.info().fingerprint != stored.fingerprint) {
        return {};
    }
    const RgbImage read = slide.read({.x = area.x(), .y = area.y(), .width = area.width(), .height = area.height()},
                                     size.width(), size.height());
    return QImage(read.pixels.data(), read.width, read.height, qsizetype{3} * read.width, QImage::Format_RGB888)
        .convertToFormat(QImage::Format_Grayscale8)
        .convertToFormat(QImage::Format_RGB32);
} catch (const InputError&) {
    return {};
}

/// `painter` is in slide pixels. A map that is finer than the image is averaged, so that small foci still show.
void paintLayer(QPainter& painter, const Layer& layer, const auto& colorFor) {
    QImage image(layer.grid.columns, layer.grid.rows, QImage::Format_ARGB32);
    std::ranges::transform(layer.values, reinterpret_cast<QRgb*>(image.bits()),
                           [&](float value) { return std::isnan(value) ? QRgb{0} : colorFor(value); });
    const QSize target = painter.transform().mapRect(extentOf(layer.grid)).size().toSize().expandedTo({1, 1});
    painter.drawImage(extentOf(layer.grid), target.width() < image.width()
                                                ? image.scaled(target, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                                : image);
}

void paintCells(QPainter& painter, const Layer& layer) {
    const double onePixel = 1 / painter.transform().m11();
    const std::array colors{colorOf(RegionClass::TumorPositive), colorOf(RegionClass::TumorNegative),
                            colorOf(RegionClass::Stroma)};
    painter.setPen(Qt::NoPen);
    for (const CountedCell& cell : layer.cells) {
        const std::size_t call = cell.membrane >= layer.scale ? 0 : 1;
        const QColor& color = colors.at(cell.kind == CellKind::Tumor ? call : 2);
        if (cell.radius > onePixel) {
            painter.setBrush(color);
            painter.drawEllipse(QPointF(cell.x, cell.y), 1.2 * cell.radius, 1.2 * cell.radius);
        } else {
            painter.fillRect(QRectF(cell.x - onePixel, cell.y - onePixel, 2 * onePixel, 2 * onePixel), color);
        }
    }
}

QImage mapImage(const CaseReport& report, const TpsScore& score, const QRectF& area, QSize size) {
    QImage image = thumbnailOf(report.slide, area, size);
    const bool hasThumbnail = !image.isNull();
    if (!hasThumbnail) {
        image = QImage(size, QImage::Format_RGB32);
        image.fill(Qt::white);
    }
    QPainter painter(&image);
    painter.scale(size.width() / area.width(), size.height() / area.height());
    painter.translate(-area.topLeft());
    for (const Layer& layer : report.layers) {
        if (layer.kind == LayerKind::Tissue && !hasThumbnail) {
            paintLayer(painter, layer, [](float) { return qRgb(200, 200, 200); });
        }
    }
    // With both, the network's map comes first, and is what the score is of.
    const Layer& scored = score.layers.front();
    if (scored.kind == LayerKind::Cells) {
        painter.setRenderHint(QPainter::Antialiasing);
        paintCells(painter, scored);
    } else {
        std::array<QRgb, regionClassCount> colors{};
        for (int index = 0; index < static_cast<int>(RegionClass::NonTissue); ++index) {
            colors.at(static_cast<std::size_t>(index)) =
                translucent(colorOf(static_cast<RegionClass>(index)), overlayOpacity).rgba();
        }
        paintLayer(painter, scored, [&](float value) { return colors.at(static_cast<std::size_t>(value)); });
    }
    return image;
}

void paintEdits(QPainter& painter, const QTransform& toPage, const Corrections& corrections) {
    painter.setPen(editPen());
    painter.setBrush(Qt::NoBrush);
    const auto paintRing = [&](const Polyline& ring) {
        QPolygonF points;
        for (const SlidePoint& point : ring) {
            points << toPage.map(QPointF(point.x, point.y));
        }
        painter.drawPolygon(points);
    };
    for (const RegionEdit& edit : corrections.edits) {
        for (const Polygon& polygon : edit.area) {
            paintRing(polygon.outline);
            std::ranges::for_each(polygon.holes, paintRing);
        }
    }
}

void paintPieceLabels(const FigureCanvas& canvas, const QRectF& frame, const QTransform& toPage,
                      const TpsScore& score) {
    for (std::size_t index = 0; index < score.pieces.size(); ++index) {
        const TissuePiece& piece = score.pieces[index];
        const bool marked = piece.role != PieceRole::Unmarked;
        const bool alone = index == 0 && (score.pieces.size() == 1 || score.pieces[1].specks);
        if (!marked && (piece.specks || alone || index >= mostLabels)) {
            continue;
        }
        const QString text = (QString::number(index + 1) + u' ' + worded(marked ? nameOf(piece.role) : "")).trimmed();
        // Above the piece, where it hides nothing of a small one.
        const QRectF bounds = toPage.mapRect(rectOf(piece.figures.bounds));
        QRectF tag(0, 0, textWidth(text, Type::Small) + 8, lineHeight(Type::Small));
        tag.moveCenter(std::min(bounds.width(), bounds.height()) > 100
                           ? toPage.map(QPointF(piece.anchor.x, piece.anchor.y))
                           : QPointF(bounds.center().x(), bounds.top() - tag.height() / 2));
        tag.moveTo(std::max(frame.left(), std::min(tag.left(), frame.right() - tag.width())),
                   std::max(frame.top(), tag.top()));
        canvas.painter.fillRect(tag, canvas.ink.paper);
        canvas.label(tag.center(), Qt::AlignCenter, text, Type::Small);
    }
}

void paintLegend(const FigureCanvas& canvas, QPointF left, bool cells, bool edited) {
    const auto entry = [&](const QString& name, const QColor& color) {
        if (color.isValid()) {
            canvas.painter.fillRect(QRectF(left.x(), left.y() - 5, 12, 10), color);
        } else {
            canvas.line(left, left + QPointF(12, 0), editPen());
        }
        canvas.label(left + QPointF(16, 0), Qt::AlignLeft | Qt::AlignVCenter, name, Type::Small);
        left.rx() += textWidth(name, Type::Small) + 28;
    };
    entry(worded("Positive tumour"), colorOf(RegionClass::TumorPositive));
    entry(worded("Negative tumour"), colorOf(RegionClass::TumorNegative));
    entry(cells ? worded("Cells set aside") : worded("Other tissue"), colorOf(RegionClass::Stroma));
    entry(worded("Not scored"), QColor(170, 170, 170));
    if (edited) {
        entry(worded("Corrected"), {});
    }
}

void paintScale(const FigureCanvas& canvas, QPointF right, double micronsPerUnit) {
    const double longest = 90 * micronsPerUnit;
    const double decade = std::pow(10, std::floor(std::log10(longest)));
    const double step = longest >= 2 * decade ? 2 : 1;
    const double microns = decade * (longest >= 5 * decade ? 5 : step);
    const QPointF left = right - QPointF(microns / micronsPerUnit, 0);
    canvas.line(left, right, QPen(canvas.ink.text, 3, Qt::SolidLine, Qt::FlatCap));
    canvas.label(left - QPointF(6, 0), Qt::AlignRight | Qt::AlignVCenter,
                 worded(microns >= 1000 ? std::format("{:g} mm", microns / 1000) : std::format("{:g} µm", microns)),
                 Type::Small);
}

}  // namespace

double paintCaseMap(const FigureCanvas& canvas, const QRectF& box, const CaseReport& report, const TpsScore& score,
                    const Corrections& corrections) {
    QRectF room = box.adjusted(0, 0, 0, -legendHeight);
    const QRectF area = shownArea(score, score.layers.front().grid);
    QRectF frame({}, area.size().scaled(room.size(), Qt::KeepAspectRatio));
    // Room above and below a long core, for the fragments' numbers.
    room.setHeight(std::min(room.height(), frame.height() + 4 * lineHeight(Type::Small)));
    frame.moveCenter(room.center());
    const double scale = frame.width() / area.width();
    const QTransform toPage =
        QTransform().translate(frame.x(), frame.y()).scale(scale, scale).translate(-area.x(), -area.y());

    QPainter& painter = canvas.painter;
    painter.save();
    painter.drawImage(frame, mapImage(report, score, area, (frame.size() * pixelsPerUnit).toSize().expandedTo({1, 1})));
    painter.setPen(canvas.ink.rule);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(room);
    painter.setClipRect(room);
    paintEdits(painter, toPage, corrections);
    paintPieceLabels(canvas, room, toPage, score);
    painter.restore();

    const double middle = room.bottom() + legendHeight / 2;
    paintLegend(canvas, {box.left(), middle}, score.layers.front().kind == LayerKind::Cells,
                !corrections.edits.empty());
    paintScale(canvas, {box.right(), middle}, report.raw.mpp.value_or(MicronsPerPixel{1}).value / scale);
    return room.bottom() + legendHeight;
}

}  // namespace immunoslide
