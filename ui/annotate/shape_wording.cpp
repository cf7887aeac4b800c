#include "ui/annotate/shape_wording.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <QCoreApplication>
#include <QHeaderView>
#include <QLocale>
#include <QMenu>
#include <QPainter>
#include <QTableView>
#include <QToolButton>

#include "core/annotation/classes.h"
#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

struct ShapeWording {
    Q_DECLARE_TR_FUNCTIONS(ShapeWording)
};

QString number(double value, int decimals) {
    return QLocale().toString(value, 'f', decimals);
}

}  // namespace

std::string classShownAs(const std::string& name) {
    for (const std::string_view standard : standardClasses()) {
        if (classKey(shownText(std::string(standard), Phrase::Stock).toStdString()) == classKey(name)) {
            return std::string(standard);
        }
    }
    return name;
}

QString classLabel(const std::string& className) {
    // A user's own "Kontrolle" must not pass for Control, which keeps tissue out of a score.
    if (classKey(classShownAs(className)) != classKey(className)) {
        return u'"' + toQt(className) + u'"';
    }
    return className.empty() ? ShapeWording::tr("Unclassified") : shownText(className, Phrase::Stock);
}

QColor classColor(const std::string& className) {
    return QColor::fromRgb(annotationColor(className));
}

QKeySequence classShortcut(std::size_t position) {
    const auto key = static_cast<Qt::Key>(Qt::Key_0 + static_cast<int>((position + 1) % 10));
    return position < 20 ? QKeySequence(QKeyCombination(position < 10 ? Qt::NoModifier : Qt::AltModifier, key))
                         : QKeySequence();
}

QIcon swatchIcon(const QColor& color) {
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color.darker(140), 3));
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(7.5, 7.5, 33, 33), 8, 8);
    painter.end();
    QIcon icon(picture);
    // A selected row would tint it.
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

QString buttonText(const QString& text) {
    return text.simplified().replace(u'&', QStringLiteral("&&"));
}

QString shapeCount(std::size_t count) {
    return count == 1 ? ShapeWording::tr("1 shape")
                      : ShapeWording::tr("%1 shapes").arg(number(static_cast<double>(count), 0));
}

QString areaText(double squarePixels, std::optional<PixelSize> pixelSize) {
    return areaNumber(squarePixels, pixelSize) + u' ' + areaUnit(pixelSize);
}

QString areaNumber(double squarePixels, std::optional<PixelSize> pixelSize) {
    const double area = pixelSize ? pixelSize->areaOf(squarePixels).value : squarePixels;
    constexpr double least = 1e-6;
    if (area < least) {
        return area > 0 ? u'<' + number(least, 6) : number(0, 0);
    }
    return number(area, std::clamp(2 - static_cast<int>(std::floor(std::log10(area))), 0, 6));
}

QString areaUnit(std::optional<PixelSize> pixelSize) {
    return pixelSize ? ShapeWording::tr("mm²") : ShapeWording::tr("px²");
}

QString sizeText(const Shape& shape, std::optional<PixelSize> pixelSize) {
    const Annotation& annotation = shape.annotation;
    if (!annotation.polygons.empty()) {
        return areaText(shape.area, pixelSize);
    }
    if (!annotation.lines.empty()) {
        return ShapeWording::tr("line");
    }
    return annotation.points.size() == 1 ? ShapeWording::tr("point")
                                         : ShapeWording::tr("%1 points").arg(annotation.points.size());
}

void makeCompact(QTableView& table) {
    const int row = table.fontMetrics().height() + 3;
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(row);
    table.verticalHeader()->setDefaultSectionSize(row);
    QHeaderView& header = *table.horizontalHeader();
    header.setSectionsClickable(false);
    header.setHighlightSections(false);
    header.setTextElideMode(Qt::ElideRight);
    header.setMinimumSectionSize(1);
    header.setFixedHeight(row + 4);
    header.setSectionResizeMode(QHeaderView::Fixed);
    header.setSectionResizeMode(0, QHeaderView::Stretch);
}

QVariant cellAlignment(int column) {
    return QVariant::fromValue(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
}

QToolButton* linkButton(const QString& text) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setProperty("link", true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* raterChooser(std::function<std::vector<std::string>()> raters,
                          std::function<bool(const std::string&)> isTicked,
                          std::function<void(const std::string&, bool)> setTicked) {
    QToolButton* button = linkButton({});
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setStyleSheet(QStringLiteral("QToolButton::menu-indicator { image: none; }"));
    QObject::connect(
        menu, &QMenu::aboutToShow, menu,
        [menu, raters = std::move(raters), isTicked = std::move(isTicked), setTicked = std::move(setTicked)] {
            menu->clear();
            for (const std::string& rater : raters()) {
                QAction* action = menu->addAction(buttonText(toQt(rater)));
                action->setCheckable(true);
                action->setChecked(isTicked(rater));
                QObject::connect(action, &QAction::toggled, menu, [=](bool ticked) { setTicked(rater, ticked); });
            }
        });
    return button;
}

}  // namespace immunoslide
