#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <QColor>
#include <QPainter>
#include <QStringList>

#include "core/words/words.h"

namespace immunoslide {

// Figures are laid out in units of 1/96 inch on every device.

/// The colours and the decimal mark of a figure. As constructed, those of print.
struct Ink {
    QColor paper = Qt::white;
    QColor text = QColor(0x1a1a1a);
    QColor faint = QColor(0x595f69);
    QColor rule = QColor(0xe3e6ea);
    QColor caution = QColor(0x6b4500);
    QColor cautionPaper = QColor(0xfff4d6);
    /// Files keep the point in every locale.
    QString decimalMark = QStringLiteral(".");

    /// For a screen whose theme has these colours.
    [[nodiscard]] static Ink on(const QColor& paper, const QColor& text);
    [[nodiscard]] bool dark() const { return paper.lightness() < text.lightness(); }
    /// `share` of `color` on the paper.
    [[nodiscard]] QColor tint(const QColor& color, double share) const;
    /// Okabe and Ito's colours, which colour-blind readers can tell apart, and then the same again with other dashes.
    [[nodiscard]] QPen series(std::size_t index) const;
};

enum class Type : std::uint8_t { Small, Body, Strong, Title, Headline };

/// Users' text on one line, without the control characters that XML forbids.
[[nodiscard]] QString printable(std::string_view utf8);
/// The same of our own text, in the user's language. Its decimal marks are chosen where it is painted.
[[nodiscard]] QString worded(QAnyStringView english, Phrase phrase = Phrase::Text);
[[nodiscard]] inline QString wordedName(QAnyStringView english) {
    return worded(english, Phrase::Name);
}
/// Of a title, which may be a sentence or be made of names: "Overall survival by Arm".
[[nodiscard]] QString wordedTitle(QAnyStringView english);
/// For a file's properties, and for measuring: a comma is as wide.
[[nodiscard]] QString withPoints(QString text);

[[nodiscard]] double lineHeight(Type type = Type::Body);
[[nodiscard]] double textWidth(const QString& text, Type type = Type::Body);
/// At least one line. What does not fit in `maxLines` is cut from the middle of the last, as names differ at the end.
[[nodiscard]] QStringList wrapped(const QString& text, double width, Type type = Type::Body, int maxLines = 200);
[[nodiscard]] double wrappedHeight(const QString& text, double width, Type type = Type::Body);

/// A painter that sets plain text in the figures' type.
class FigureCanvas {
public:
    FigureCanvas(QPainter& target, const Ink& colors);

    /// One line, with the side given by `align` at `anchor`. An invalid colour means the text's.
    void label(QPointF anchor, Qt::Alignment align, const QString& text, Type type = Type::Body,
               const QColor& color = {}) const;
    /// Downwards from `anchor`. Returns their height.
    double lines(QPointF anchor, Qt::Alignment align, const QStringList& texts, Type type = Type::Body,
                 const QColor& color = {}) const;
    void line(QPointF from, QPointF to, const QPen& pen) const;
    /// A short stretch of a series' line, as its key. Takes `keyWidth` from `left` on.
    void key(QPointF left, const QPen& pen) const;
    void dot(QPointF center, double radius, const QColor& color) const;

    static constexpr double keyWidth = 28;

    QPainter& painter;
    const Ink& ink;
};

[[nodiscard]] inline QColor translucent(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

}  // namespace immunoslide
