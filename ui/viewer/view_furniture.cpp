#include "ui/viewer/view_furniture.h"

#include <algorithm>
#include <cmath>

#include <QPainter>

#include "ui/common/theme.h"

namespace immunoslide {
namespace {

constexpr double padding = 8;
constexpr double barHeight = 10;

/// Paints a plate and returns the room on it.
QRectF paintPlate(QPainter& painter, QPointF bottomLeft, QSizeF room) {
    const QSizeF size = room + QSizeF(2 * padding, 1.5 * padding);
    const QRectF plate(bottomLeft - QPointF(0, size.height()), size);
    painter.setPen(QColor(0, 0, 0, 40));
    painter.setBrush(QColor(255, 255, 255, 235));
    painter.drawRoundedRect(plate, 5, 5);
    painter.setPen(QColor(inkColor));
    return {plate.topLeft() + QPointF(padding, 0.75 * padding), room};
}

QRectF withPadding(const QRectF& room) {
    return room.adjusted(-padding, -0.75 * padding, padding, 0.75 * padding);
}

void paintColorScale(QPainter& painter, const QRectF& area, const MapStyle& style) {
    QImage strip(256, 1, QImage::Format_ARGB32_Premultiplied);
    for (int x = 0; x < strip.width(); ++x) {
        strip.setPixel(x, 0, style.colorOf(std::lerp(style.low(), style.high(), static_cast<float>(x) / 255)));
    }
    const QRectF bar(area.left(), area.top() + 2, area.width(), barHeight);
    painter.drawImage(bar, strip);
    painter.setPen(QColor(0, 0, 0, 50));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(bar);

    const auto [low, middle, high] = style.scaleLabels();
    painter.setPen(QColor(faintInkColor));
    painter.drawText(area, Qt::AlignBottom | Qt::AlignLeft, low);
    painter.drawText(area, Qt::AlignBottom | Qt::AlignHCenter, middle);
    painter.drawText(area, Qt::AlignBottom | Qt::AlignRight, high);
}

void paintSwatches(QPainter& painter, QRectF area, const std::vector<MapStyle::Swatch>& swatches) {
    const double step = area.width() / static_cast<double>(swatches.size());
    for (const MapStyle::Swatch& swatch : swatches) {
        painter.fillRect(QRectF(area.left(), area.center().y() - 6, 12, 12),
                         QColor::fromRgba(qUnpremultiply(swatch.color)));
        painter.drawText(area.adjusted(17, 0, 0, 0), Qt::AlignVCenter, swatch.label);
        area.setLeft(area.left() + step);
    }
}

}  // namespace

ScaleBar scaleBarFor(double scale, std::optional<MicronsPerPixel> pixelWidth) {
    constexpr double longest = 160;
    const double unitsPerScreenPixel = (pixelWidth ? pixelWidth->value : 1) / scale;
    const double limit = longest * unitsPerScreenPixel;
    const double decade = std::pow(10, std::floor(std::log10(limit)));
    const double units = decade * (limit >= 5 * decade ? 5 : (limit >= 2 * decade ? 2 : 1));

    QString label = QCoreApplication::translate("ScaleBar", "%1 px").arg(units, 0, 'g', 9);
    if (pixelWidth) {
        label = units >= 1000 ? QCoreApplication::translate("ScaleBar", "%1 mm").arg(units / 1000)
                              : QCoreApplication::translate("ScaleBar", "%1 µm").arg(units);
    }
    return {.length = units / unitsPerScreenPixel, .label = label};
}

QString magnificationLabel(double scale, std::optional<MicronsPerPixel> pixelWidth) {
    const double value = pixelWidth ? 10 * scale / pixelWidth->value : 100 * scale;
    const int decimals = value < 1 ? 2 : (value < 10 ? 1 : 0);
    return QString::number(value, 'f', decimals) + (pixelWidth ? QStringLiteral("×") : QStringLiteral("%"));
}

QRectF paintScaleBar(QPainter& painter, QPointF bottomLeft, const ScaleBar& bar) {
    const QFontMetricsF metrics(painter.font());
    const QRectF room = paintPlate(painter, bottomLeft,
                                   {bar.length + padding + metrics.horizontalAdvance(bar.label), metrics.height()});
    const double middle = room.center().y();
    painter.fillRect(QRectF(room.left(), middle - 1, bar.length, 2), QColor(inkColor));
    painter.fillRect(QRectF(room.left(), middle - 4, 1.5, 8), QColor(inkColor));
    painter.fillRect(QRectF(room.left() + bar.length - 1.5, middle - 4, 1.5, 8), QColor(inkColor));
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, bar.label);
    return withPadding(room);
}

QRectF paintLegend(QPainter& painter, QPointF bottomLeft, const MapStyle& style, const Legend& legend) {
    const QFont plain = painter.font();
    QFont bold = plain;
    bold.setBold(true);
    const QFontMetricsF metrics(plain);
    const double line = metrics.height();
    const auto swatches = style.swatches();
    const double keyHeight = line + (swatches.empty() ? barHeight + 4 : 4);
    const QString title =
        legend.demo ? QCoreApplication::translate("Legend", "%1 (demo model)").arg(legend.title) : legend.title;
    const QString readout = QCoreApplication::translate("Legend", "At the cursor: %1")
                                .arg(legend.readout.isEmpty() ? QStringLiteral("–") : legend.readout);
    const double width = std::max(
        {15 * line, metrics.horizontalAdvance(legend.hint) + 2, QFontMetricsF(bold).horizontalAdvance(title) + 2});

    const QRectF room =
        paintPlate(painter, bottomLeft, {width, keyHeight + (legend.hint.isEmpty() ? 2 : 3) * line + 3});
    painter.setFont(bold);
    painter.drawText(room, Qt::AlignTop | Qt::AlignLeft, title);
    painter.setFont(plain);

    const QRectF key(room.left(), room.top() + line, width, keyHeight);
    if (swatches.empty()) {
        paintColorScale(painter, key, style);
    } else {
        paintSwatches(painter, key, swatches);
    }
    painter.setPen(QColor(inkColor));
    painter.drawText(QRectF(key.bottomLeft() + QPointF(0, 3), room.bottomRight()), Qt::AlignLeft, readout);
    painter.setPen(QColor(accentColor));
    painter.drawText(room, Qt::AlignBottom | Qt::AlignLeft, legend.hint);
    return withPadding(room);
}

QRectF paintNote(QPainter& painter, QPointF bottomLeft, const QString& text) {
    const QFontMetricsF metrics(painter.font());
    const QRectF room = paintPlate(painter, bottomLeft, {metrics.horizontalAdvance(text) + 2, metrics.height()});
    painter.drawText(room, Qt::AlignLeft, text);
    return withPadding(room);
}

}  // namespace immunoslide
