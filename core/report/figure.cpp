#include "core/report/figure.h"

#include <algorithm>

namespace immunoslide {
namespace {

constexpr double figureMargin = 12;
constexpr double captionGap = 6;
constexpr QPointF cautionPadding(7, 3);

QStringList cautionLines(const std::vector<std::string>& cautions, double width) {
    QStringList lines;
    for (const std::string& caution : cautions) {
        lines << wrapped(worded(caution), width - (2 * cautionPadding.x()));
    }
    return lines;
}

/// It is a source with facts about it, or else only a model's name.
QString subtitleOf(const Caption& caption) {
    return worded(caption.subtitle, caption.subtitle.contains(" · ") ? Phrase::Text : Phrase::Stock);
}

double headHeight(const Caption& caption, double width) {
    return wrappedHeight(wordedTitle(caption.title), width, Type::Title) + wrappedHeight(subtitleOf(caption), width) +
           captionGap + cautionsHeight(caption.cautions, width);
}

QStringList footnoteLines(const Caption& caption, double width) {
    return wrapped(worded(caption.footnote), width - textWidth(researchUseOnly(), Type::Small) - 24, Type::Small);
}

double footHeight(const Caption& caption, double width) {
    return captionGap + (static_cast<double>(footnoteLines(caption, width).size()) * lineHeight(Type::Small));
}

}  // namespace

QString researchUseOnly() {
    return worded("Research use only");
}

double cautionsHeight(const std::vector<std::string>& cautions, double width) {
    const auto lines = static_cast<double>(cautionLines(cautions, width).size());
    return cautions.empty() ? 0 : (lines * lineHeight()) + (2 * cautionPadding.y()) + captionGap;
}

double paintCautions(const FigureCanvas& canvas, QPointF topLeft, double width,
                     const std::vector<std::string>& cautions) {
    const double height = cautionsHeight(cautions, width);
    if (height > 0) {
        canvas.painter.fillRect(QRectF(topLeft, QSizeF(width, height - captionGap)), canvas.ink.cautionPaper);
        canvas.lines(topLeft + cautionPadding, Qt::AlignLeft, cautionLines(cautions, width), Type::Body,
                     canvas.ink.caution);
    }
    return height;
}

Heights Figure::heights(double width) const {
    width -= 2 * figureMargin;
    const double around = (2 * figureMargin) + headHeight(caption, width) + footHeight(caption, width);
    const Heights own = plot->heights(width);
    return {.least = own.least + around, .best = own.best + around, .most = own.most + around};
}

Probe Figure::paint(QPainter& painter, QSizeF size, const Ink& ink) const {
    const FigureCanvas canvas(painter, ink);
    painter.fillRect(QRectF({}, size), ink.paper);
    const double width = size.width() - (2 * figureMargin);
    QPointF next(figureMargin, figureMargin);
    next.ry() +=
        canvas.lines(next, Qt::AlignLeft, wrapped(wordedTitle(caption.title), width, Type::Title), Type::Title);
    if (!caption.subtitle.empty()) {
        next.ry() += canvas.lines(next, Qt::AlignLeft, wrapped(subtitleOf(caption), width), Type::Body, ink.faint);
    }
    next.ry() += captionGap;
    next.ry() += paintCautions(canvas, next, width, caption.cautions);

    const double foot = size.height() - figureMargin - footHeight(caption, width);
    Probe probe = plot->paint(canvas, QRectF(next, QSizeF(width, std::max(foot - next.y(), 1.0))));
    canvas.lines({figureMargin, foot + captionGap}, Qt::AlignLeft, footnoteLines(caption, width), Type::Small,
                 ink.faint);
    canvas.label({figureMargin + width, size.height() - figureMargin}, Qt::AlignRight | Qt::AlignBottom,
                 researchUseOnly(), Type::Small, ink.faint);
    return probe;
}

}  // namespace immunoslide
