#include "ui/viewer/view_furniture.h"

#include <algorithm>
#include <cmath>

#include <QPainter>

#include "core/words/words.h"
#include "ui/common/theme.h"

namespace immunoslide {
namespace {

constexpr QMarginsF padding(8, 5, 8, 5);
constexpr double gap = 6;
constexpr double barHeight = 10;
constexpr double swatchSide = 11;
constexpr std::size_t mostSwatches = 16;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(ViewFurniture)
};

void preparePlate(QPainter& painter, QColor color = themeColors().surface) {
    color.setAlpha(238);
    painter.setPen(themeColors().border);
    painter.setBrush(color);
}

double lengthOf(QPointF offset, std::optional<PixelSize> pixelSize) {
    return pixelSize ? std::hypot(offset.x() * pixelSize->x.value, offset.y() * pixelSize->y.value)
                     : std::hypot(offset.x(), offset.y());
}

void paintColorScale(QPainter& painter, const QRectF& area, const MapStyle& style) {
    QImage strip(256, 1, QImage::Format_ARGB32_Premultiplied);
    for (int x = 0; x < strip.width(); ++x) {
        strip.setPixel(x, 0, style.colorOf(std::lerp(style.low(), style.high(), static_cast<float>(x) / 255)));
    }
    const QRectF bar(area.left(), area.top() + 2, area.width(), barHeight);
    painter.drawImage(bar, strip);
    painter.setPen(themeColors().border);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(bar);

    const auto [low, middle, high] = style.scaleLabels();
    painter.setPen(themeColors().faintInk);
    painter.drawText(area, Qt::AlignBottom | Qt::AlignLeft, low);
    painter.drawText(area, Qt::AlignBottom | Qt::AlignHCenter, middle);
    painter.drawText(area, Qt::AlignBottom | Qt::AlignRight, high);
}

/// Where each goes, as words on lines of `width`.
std::vector<QRectF> flow(const std::vector<Swatch>& swatches, const QFontMetricsF& metrics, double width) {
    std::vector<QRectF> places;
    QPointF next;
    for (const Swatch& swatch : swatches) {
        const double own = std::min(width, swatchSide + gap + metrics.horizontalAdvance(swatch.label));
        if (next.x() + own > width) {
            next = {0, next.y() + metrics.height()};
        }
        places.emplace_back(next, QSizeF(own, metrics.height()));
        next.rx() += own + 2 * gap;
    }
    return places;
}

void paintLine(QPainter& painter, const QRectF& area, const QColor& color, const QString& text) {
    painter.setPen(color);
    painter.drawText(area, Qt::AlignLeft | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, area.width() + 2));
}

}  // namespace

ScaleBar scaleBarFor(const Viewport& view, std::optional<PixelSize> pixelSize) {
    constexpr double longest = 160;
    const double unitsPerScreenPixel = lengthOf({view.inverse().m11(), view.inverse().m12()}, pixelSize);
    const double limit = longest * unitsPerScreenPixel;
    const double decade = std::pow(10, std::floor(std::log10(limit)));
    const double units = decade * (limit >= 5 * decade ? 5 : (limit >= 2 * decade ? 2 : 1));

    QString label = Words::tr("%1 px").arg(shownNumber(units, 'g', 9));
    if (pixelSize) {
        label = units >= 1000 ? Words::tr("%1 mm").arg(shownNumber(units / 1000))
                              : Words::tr("%1 µm").arg(shownNumber(units));
    }
    return {.length = units / unitsPerScreenPixel, .label = label};
}

QString magnificationLabel(double scale, std::optional<PixelSize> pixelSize) {
    const double value = pixelSize ? 10 * scale / pixelSize->mean().value : 100 * scale;
    const int decimals = value < 0.995 ? 2 : (value < 9.95 ? 1 : 0);
    return shownNumber(value, 'f', decimals) + (pixelSize ? QStringLiteral("×") : QStringLiteral("%"));
}

QString distanceLabel(SlidePoint from, SlidePoint to, std::optional<PixelSize> pixelSize) {
    const double length = lengthOf(toQt(to) - toQt(from), pixelSize);
    if (!pixelSize) {
        return Words::tr("%1 px").arg(shownNumber(length, 'f', 0));
    }
    return length >= 999.5 ? Words::tr("%1 mm").arg(shownNumber(length / 1000, 'f', 2))
                           : Words::tr("%1 µm").arg(shownNumber(length, 'f', length < 99.95 ? 1 : 0));
}

PlateStack::PlateStack(QPainter& painter, const QRectF& room)
    : painter_(painter), room_(room), next_(room.bottomLeft()) {}

QRectF PlateStack::place(QSizeF size) {
    const QSizeF whole = QRectF({0, 0}, size.grownBy(padding)).toAlignedRect().size();
    if (next_.y() - whole.height() < room_.top() && next_.y() < room_.bottom()) {
        next_ = {right_ + gap, room_.bottom()};
    }
    const QRectF plate(next_ - QPointF(0, whole.height()), whole);
    next_.setY(plate.top() - gap);
    right_ = std::max(right_, plate.right());
    preparePlate(painter_);
    painter_.drawRoundedRect(plate.translated(0.5, 0.5), 5, 5);
    painter_.setPen(themeColors().ink);
    return plate.marginsRemoved(padding);
}

void PlateStack::add(const ScaleBar& bar) {
    const QFontMetricsF metrics(painter_.font());
    const QRectF room = place({bar.length + 8 + metrics.horizontalAdvance(bar.label), metrics.height()});
    const double middle = std::round(room.center().y());
    painter_.fillRect(QRectF(room.left(), middle - 1, bar.length, 2), themeColors().ink);
    painter_.fillRect(QRectF(room.left(), middle - 4, 1.5, 8), themeColors().ink);
    painter_.fillRect(QRectF(room.left() + bar.length - 1.5, middle - 4, 1.5, 8), themeColors().ink);
    painter_.drawText(room, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, bar.label);
}

QRectF PlateStack::add(const Legend& legend) {
    const ThemeColors& colors = themeColors();
    const QFont plain = painter_.font();
    QFont bold = plain;
    bold.setBold(true);
    const QFontMetricsF metrics(plain);
    const double line = metrics.height();
    // The readout has no say, or the plate would jump about as the cursor moves.
    const double width =
        std::min(room_.width() - 2 * padding.left(),
                 std::max({14 * line, metrics.horizontalAdvance(legend.hint), metrics.horizontalAdvance(legend.caveat),
                           QFontMetricsF(bold).horizontalAdvance(legend.title)}));

    std::vector<Swatch> swatches = legend.swatches;
    if (swatches.size() > mostSwatches) {
        swatches.resize(mostSwatches);
        swatches.back() = {.label = Words::tr("and %1 more").arg(legend.swatches.size() - mostSwatches + 1),
                           .color = colors.surface.rgb()};
    }
    const std::vector<QRectF> places = flow(swatches, metrics, width);
    const double keyHeight = 4 + (places.empty() ? barHeight + line : places.back().bottom());

    std::vector<std::pair<QString, QColor>> lines{{legend.caveat, colors.warningInk}, {legend.hint, colors.accent}};
    if (legend.readout) {
        const QString value = legend.readout->isEmpty() ? QStringLiteral("–") : *legend.readout;
        lines.insert(lines.begin(), {Words::tr("At the cursor: %1").arg(value), colors.ink});
    }
    std::erase_if(lines, [](const auto& entry) { return entry.first.isEmpty(); });

    const QRectF room = place({width, keyHeight + static_cast<double>(1 + lines.size()) * line});
    painter_.setFont(bold);
    paintLine(painter_, room, colors.ink, legend.title);
    painter_.setFont(plain);

    const QRectF key(room.left(), room.top() + line, width, keyHeight);
    if (swatches.empty() && legend.scale) {
        paintColorScale(painter_, key, *legend.scale);
    }
    for (std::size_t i = 0; i < swatches.size(); ++i) {
        const QRectF area = places[i].translated(key.topLeft() + QPointF(0, 2));
        painter_.setPen(colors.border);
        painter_.setBrush(QColor::fromRgb(swatches[i].color));
        painter_.drawRect(QRectF(area.left(), area.center().y() - swatchSide / 2, swatchSide, swatchSide));
        paintLine(painter_, area.adjusted(swatchSide + gap - 1, 0, 0, 0), colors.ink, swatches[i].label);
    }
    QRectF next(key.bottomLeft(), QSizeF(width, line));
    for (const auto& [text, color] : lines) {
        paintLine(painter_, next, color, text);
        next.translate(0, line);
    }
    return room.marginsAdded(padding);
}

void PlateStack::add(const QString& note) {
    const QRectF text =
        QFontMetricsF(painter_.font()).boundingRect(room_.marginsRemoved(padding), Qt::TextWordWrap, note);
    painter_.drawText(place(text.size() + QSizeF(1, 0)), Qt::TextWordWrap, note);
}

void paintNote(QPainter& painter, const QRectF& room, Qt::Alignment alignment, const QString& text, bool warning) {
    const int flags = static_cast<int>(alignment) | Qt::TextWordWrap;
    const QRectF inner = room.marginsRemoved(padding);
    const QRectF taken = painter.boundingRect(inner, flags, text);
    preparePlate(painter, warning ? themeColors().warningTint : themeColors().surface);
    painter.drawRoundedRect(QRectF(taken.marginsAdded(padding).toRect()).translated(0.5, 0.5), 5, 5);
    painter.setPen(warning ? themeColors().warningInk : themeColors().ink);
    painter.drawText(inner, flags, text);
}

void paintCompass(QPainter& painter, const QRectF& area, double rotation) {
    preparePlate(painter);
    painter.drawEllipse(area);
    painter.setPen(themeColors().ink);
    const bool whole = std::abs(rotation - std::round(rotation)) < 0.05;
    painter.drawText(area, Qt::AlignCenter, QStringLiteral("%1°").arg(shownNumber(rotation, 'f', whole ? 0 : 1)));

    painter.save();
    painter.translate(area.center());
    painter.rotate(rotation);
    const double rim = -area.height() / 2;
    painter.setPen(QPen(themeColors().surface, 1));
    painter.setBrush(themeColors().accent);
    painter.drawPolygon(QPolygonF{{0, rim - 5}, {7, rim + 6}, {-7, rim + 6}});
    painter.restore();
}

void paintOverview(QPainter& painter, const QRectF& area, const QImage& slide, const QPolygonF& field) {
    preparePlate(painter);
    painter.drawRoundedRect(area.adjusted(-3.5, -3.5, 3.5, 3.5), 3, 3);
    painter.drawImage(area, slide);

    painter.save();
    painter.setClipRect(area.adjusted(-1, -1, 1, 1));
    painter.setBrush(Qt::NoBrush);
    // The slide is light in either theme.
    const QColor accent = themeColors(Theme::Light).accent;
    const QRectF box = field.boundingRect();
    if (std::max(box.width(), box.height()) < 8) {
        painter.setPen(QPen(accent, 1));
        painter.drawLine(QLineF(area.left(), box.center().y(), area.right(), box.center().y()));
        painter.drawLine(QLineF(box.center().x(), area.top(), box.center().x(), area.bottom()));
    }
    for (const QPen& pen : {QPen(Qt::white, 3.5), QPen(accent, 2)}) {
        painter.setPen(pen);
        painter.drawPolygon(field);
    }
    painter.restore();
}

void paintFrame(QPainter& painter, const QRectF& room, const QPolygonF& area, const QString& label, bool bold) {
    // A frame may be a million pixels long, and dashes are made for all of it unless it is cut first.
    const QPolygonF near = area.intersected(room.adjusted(-8, -8, 8, 8));
    if (near.isEmpty()) {
        return;
    }
    const QColor accent = themeColors(Theme::Light).accent;
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen :
         {QPen(Qt::white, bold ? 4.5 : 2.5), bold ? QPen(accent, 2.5) : QPen(accent, 1.2, Qt::DashLine)}) {
        painter.setPen(pen);
        painter.drawPolygon(near);
    }
    if (const QRectF seen = near.boundingRect(); !label.isEmpty()) {
        const QFontMetricsF metrics(painter.font());
        const double height = metrics.height() + 2 * padding.top();
        const double width = metrics.horizontalAdvance(label) + 2 * padding.left() + 2;
        const double left = std::max(room.left() + gap, std::min(seen.left(), room.right() - width));
        paintNote(painter, {left, std::max(seen.top() - height - 3, room.top() + gap), width, height},
                  Qt::AlignLeft | Qt::AlignTop, label);
    }
}

void paintCursorMark(QPainter& painter, QPointF position) {
    for (const QPen& pen : {QPen(Qt::white, 4), QPen(themeColors(Theme::Light).accent, 2)}) {
        painter.setPen(pen);
        for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
            painter.drawLine(position + 5 * arm, position + 12 * arm);
        }
    }
}

}  // namespace immunoslide
