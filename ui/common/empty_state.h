#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace immunoslide {

/// Fills a page that has nothing to show yet with what to do next.
class EmptyState : public QWidget {
public:
    explicit EmptyState(const QString& iconPath, QWidget* parent = nullptr);

    void explain(const QString& title, const QString& text);
    QPushButton* addButton(const QString& text, bool primary);

private:
    QLabel* title_;
    QLabel* text_;
    QHBoxLayout* buttons_;
};

}  // namespace immunoslide
