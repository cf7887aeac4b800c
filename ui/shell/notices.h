#pragma once

#include <QWidget>

class QFrame;

namespace immunoslide {

/// Messages in strips, which never stop the user's work as a dialog would.
class Notices : public QWidget {
    Q_OBJECT

public:
    explicit Notices(QWidget* parent = nullptr);

    /// Stays until it is dismissed, or newer ones crowd it out.
    void showError(const QString& text);
    /// Leaves by itself.
    void showInformation(const QString& text);

    void clear();

private:
    QFrame* addStrip(const char* kind, const QString& text);
};

}  // namespace immunoslide
