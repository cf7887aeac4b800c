#include "core/report/canvas.h"

#include <array>

#include <QFontMetricsF>
#include <QLocale>
#include <QTextLayout>

namespace immunoslide {
namespace {

int pixelsOf(Type type) {
    constexpr std::array pixels{11, 12, 12, 15, 22};
    return pixels.at(static_cast<std::size_t>(type));
}

QFont fontOf(Type type) {
    // Journals ask for Arial or Helvetica. The next two have the same widths, and the last comes with ImmunoSlide.
    QFont font({QStringLiteral("Arial"), QStringLiteral("Helvetica"), QStringLiteral("Liberation Sans"),
                QStringLiteral("Nimbus Sans"), QStringLiteral("DejaVu Sans")});
    font.setPixelSize(pixelsOf(type));
    font.setBold(type >= Type::Strong);
    // Without hinting, text is as wide on paper as it was measured.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

}  // namespace

Ink Ink::on(const QColor& paper, const QColor& text) {
    Ink ink{.paper = paper, .text = text, .decimalMark = QLocale().decimalPoint()};
    ink.faint = ink.tint(text, 0.72);
    ink.rule = ink.tint(text, 0.12);
    if (ink.dark()) {
        ink.caution = QColor(0xf5d283);
        ink.cautionPaper = ink.tint(ink.caution, 0.14);
    }
    return ink;
}

QColor Ink::tint(const QColor& color, double share) const {
    const auto mix = [share](int under, int over) { return qRound(under + (share * (over - under))); };
    return {mix(paper.red(), color.red()), mix(paper.green(), color.green()), mix(paper.blue(), color.blue())};
}

QPen Ink::series(std::size_t index) const {
    constexpr std::array<QRgb, 6> onLight{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9};
    constexpr std::array<QRgb, 6> onDark{0x56b4e9, 0xf07f2a, 0x1fbf92, 0xe096c0, 0xf0e442, 0x7d8cff};
    constexpr std::array dashes{Qt::SolidLine, Qt::DotLine, Qt::DashDotLine, Qt::DashLine, Qt::DashDotDotLine};
    const QColor color((dark() ? onDark : onLight).at(index % onLight.size()));
    return {color, 1.8, dashes.at(index / onLight.size() % dashes.size()), Qt::FlatCap, Qt::MiterJoin};
}

QString printable(std::string_view utf8) {
    QString text = QString::fromUtf8(utf8);
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control || character.isNonCharacter() || character.isSpace()) {
            character = u' ';
        }
    }
    return text;
}

QString worded(QAnyStringView english, Phrase phrase) {
    return translated(printable(english.toString().toStdString()), phrase);
}

QString wordedTitle(QAnyStringView english) {
    const QString text = worded(english);
    return text != english ? text : wordedName(english);
}

QString withPoints(QString text) {
    return text.replace(openDecimalMark, u'.');
}

double lineHeight(Type type) {
    return pixelsOf(type) + 4;
}

double textWidth(const QString& text, Type type) {
    return QFontMetricsF(fontOf(type)).horizontalAdvance(withPoints(text));
}

QStringList wrapped(const QString& text, double width, Type type, int maxLines) {
    if (textWidth(text, type) <= width + 0.5) {
        return {text};
    }
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    // "p = 0.015" stays on one line.
    QTextLayout layout(withPoints(text).replace(" = ", "\u00a0=\u00a0").replace(" < ", "\u00a0<\u00a0"), fontOf(type));
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        if (lines.size() + 1 == maxLines) {
            lines << QFontMetricsF(fontOf(type)).elidedText(text.mid(line.textStart()), Qt::ElideMiddle, width + 0.5);
            break;
        }
        line.setLineWidth(width + 0.5);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

double wrappedHeight(const QString& text, double width, Type type) {
    return text.isEmpty() ? 0 : static_cast<double>(wrapped(text, width, type).size()) * lineHeight(type);
}

FigureCanvas::FigureCanvas(QPainter& target, const Ink& colors) : painter(target), ink(colors) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

void FigureCanvas::label(QPointF anchor, Qt::Alignment align, const QString& text, Type type,
                         const QColor& color) const {
    if (text.isEmpty()) {
        return;
    }
    if ((align & (Qt::AlignRight | Qt::AlignHCenter)) != 0) {
        anchor.rx() -= textWidth(text, type) * (align.testFlag(Qt::AlignRight) ? 1 : 0.5);
    }
    if (!align.testFlag(Qt::AlignVCenter)) {
        anchor.ry() += lineHeight(type) * (align.testFlag(Qt::AlignBottom) ? -0.5 : 0.5);
    }
    constexpr double baselineBelowMiddle = 0.35;
    // Each change of state is a new element in SVG.
    if (const QPen pen(color.isValid() ? color : ink.text); painter.pen() != pen) {
        painter.setPen(pen);
    }
    if (const QFont font = fontOf(type); painter.font() != font) {
        painter.setFont(font);
    }
    painter.drawText(anchor + QPointF(0, baselineBelowMiddle * pixelsOf(type)),
                     QString(text).replace(openDecimalMark, ink.decimalMark));
}

double FigureCanvas::lines(QPointF anchor, Qt::Alignment align, const QStringList& texts, Type type,
                           const QColor& color) const {
    double height = 0;
    for (const QString& text : texts) {
        label(anchor + QPointF(0, height), align, text, type, color);
        height += lineHeight(type);
    }
    return height;
}

void FigureCanvas::line(QPointF from, QPointF to, const QPen& pen) const {
    painter.setPen(pen);
    painter.drawLine(from, to);
}

void FigureCanvas::key(QPointF left, const QPen& pen) const {
    line(left, left + QPointF(keyWidth - 6, 0), pen);
}

void FigureCanvas::dot(QPointF center, double radius, const QColor& color) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(center, radius, radius);
    painter.setBrush(Qt::NoBrush);
}

}  // namespace immunoslide
