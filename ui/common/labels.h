#pragma once

#include <cstdint>

#include <QLabel>

namespace immunoslide {

/// What a label is for, which the style sheet turns into a look.
enum class Tone : std::uint8_t { Plain, Faint, Section, Strong, Headline, Warning, Badge };

/// A label that never takes its text for HTML.
[[nodiscard]] QLabel* plainLabel(Tone tone, const QString& text = {});
/// The same, wrapped to the room that it gets, and with text that can be copied.
[[nodiscard]] QLabel* paragraph(Tone tone, const QString& text = {});

/// Hides the label if there is nothing to say.
void showText(QLabel* label, const QString& text);

/// One line of plain text that shortens itself rather than widen the window.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(Tone tone, Qt::TextElideMode mode = Qt::ElideMiddle);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode mode_;
};

}  // namespace immunoslide
