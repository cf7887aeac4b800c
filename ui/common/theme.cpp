#include "ui/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QRegularExpression>
#include <QStyleHints>
#include <QSvgRenderer>

namespace immunoslide {
namespace {

Theme currentTheme = Theme::Light;

QByteArray resource(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class ThemeIconEngine : public QIconEngine {
public:
    explicit ThemeIconEngine(QString name) : name_(std::move(name)) {}

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, scaledPixmap(area.size(), mode, state, painter->device()->devicePixelRatioF()));
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        return scaledPixmap(size, mode, state, 1);
    }
    QPixmap scaledPixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/, qreal ratio) override {
        const ThemeColors& colors = themeColors();
        const QColor& color = mode == QIcon::Disabled   ? colors.disabledInk
                              : mode == QIcon::Selected ? colors.ink
                                                        : colors.accent;
        const int side = qRound(std::min(size.width(), size.height()) * ratio);
        const QString key = QStringLiteral("icon %1 %2 %3 %4").arg(name_, color.name()).arg(side).arg(ratio);
        QPixmap picture;
        if (side > 0 && !QPixmapCache::find(key, &picture)) {
            picture = QPixmap(side, side);
            picture.fill(Qt::transparent);
            QByteArray drawing = resource(QStringLiteral(":/icons/%1.svg").arg(name_));
            drawing.replace(themeColors(Theme::Light).accent.name().toLatin1(), color.name().toLatin1());
            QPainter painter(&picture);
            QSvgRenderer(drawing).render(&painter);
            painter.end();
            picture.setDevicePixelRatio(ratio);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }
    [[nodiscard]] QIconEngine* clone() const override { return new ThemeIconEngine(name_); }

private:
    QString name_;
};

QPalette paletteOf(const ThemeColors& colors) {
    QPalette palette(colors.dark ? colors.rule : colors.window, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.ink);
        palette.setColor(QPalette::Disabled, role, colors.disabledInk);
    }
    palette.setColor(QPalette::Base, colors.surface);
    palette.setColor(QPalette::ToolTipBase, colors.surface);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::PlaceholderText, colors.faintInk);
    palette.setColor(QPalette::Mid, colors.border);
    for (const auto role : {QPalette::Highlight, QPalette::Accent, QPalette::Link}) {
        palette.setColor(role, colors.accent);
    }
    palette.setColor(QPalette::HighlightedText, colors.onAccent);
    return palette;
}

QString styleSheetOf(const ThemeColors& colors) {
    const std::initializer_list<std::pair<const char*, QColor>> named{
        {"ink", colors.ink},
        {"faintInk", colors.faintInk},
        {"disabledInk", colors.disabledInk},
        {"accent", colors.accent},
        {"accentStrong", colors.dark ? colors.accent.lighter(115) : colors.accent.darker(125)},
        {"accentTint", colors.accentTint},
        {"onAccent", colors.onAccent},
        {"window", colors.window},
        {"surface", colors.surface},
        {"rule", colors.rule},
        {"border", colors.border},
        {"warningInk", colors.warningInk},
        {"warningTint", colors.warningTint},
        {"errorInk", colors.errorInk},
        {"errorTint", colors.errorTint}};
    QString sheet = QString::fromUtf8(resource(QStringLiteral(":/theme.qss")));
    for (const auto& [name, color] : named) {
        sheet.replace(QRegularExpression(QStringLiteral("@%1\\b").arg(QLatin1StringView(name))), color.name());
    }
    return sheet;
}

}  // namespace

const ThemeColors& themeColors() {
    return themeColors(currentTheme);
}

const ThemeColors& themeColors(Theme theme) {
    static const ThemeColors light{.ink = QColor(0x1f2937),
                                   .faintInk = QColor(0x5b6575),
                                   .disabledInk = QColor(0x9aa3b0),
                                   .accent = QColor(0x2457b8),
                                   .accentTint = QColor(0xdfe8fa),
                                   .onAccent = QColor(0xffffff),
                                   .window = QColor(0xf7f8fa),
                                   .surface = QColor(0xffffff),
                                   .backdrop = QColor(0xdfe3e8),
                                   .rule = QColor(0xe2e6eb),
                                   .border = QColor(0xc5ccd6),
                                   .warningInk = QColor(0x6b4500),
                                   .warningTint = QColor(0xfff0c6),
                                   .errorInk = QColor(0x82170d),
                                   .errorTint = QColor(0xfde8e6)};
    static const ThemeColors dark{.dark = true,
                                  .ink = QColor(0xe4e8ee),
                                  .faintInk = QColor(0xa0aab8),
                                  .disabledInk = QColor(0x69727f),
                                  .accent = QColor(0x82aeff),
                                  .accentTint = QColor(0x2b3c5c),
                                  .onAccent = QColor(0x0f1623),
                                  .window = QColor(0x20242b),
                                  .surface = QColor(0x292e37),
                                  .backdrop = QColor(0x14171c),
                                  .rule = QColor(0x39404b),
                                  .border = QColor(0x515a68),
                                  .warningInk = QColor(0xffd98a),
                                  .warningTint = QColor(0x45381a),
                                  .errorInk = QColor(0xffb9b1),
                                  .errorTint = QColor(0x4f2522)};
    return theme == Theme::Dark ? dark : light;
}

QIcon themeIcon(const QString& name) {
    return QIcon(new ThemeIconEngine(name));
}

void applyTheme(Theme theme) {
    currentTheme = theme;
    const ThemeColors& colors = themeColors();
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(QStringLiteral("Fusion"));
        QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/application.svg")));
    }
    QApplication::styleHints()->setColorScheme(colors.dark ? Qt::ColorScheme::Dark : Qt::ColorScheme::Light);
    QApplication::setPalette(paletteOf(colors));
    qApp->setStyleSheet(styleSheetOf(colors));
}

}  // namespace immunoslide
