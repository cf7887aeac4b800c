#include "ui/workspace/docks.h"

#include <algorithm>

#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QPainter>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

#include "ui/common/labels.h"
#include "ui/common/theme.h"

namespace immunoslide {
namespace {

/// It takes no mouse events, which leaves dragging and floating to the dock.
class DockTitle : public QWidget {
public:
    DockTitle(const QMainWindow& window, QDockWidget& dock)
        : window_(window), dock_(dock), title_(plainLabel(Tone::Section, dock.windowTitle())), close_(new QToolButton) {
        close_->setIcon(themeIcon(QStringLiteral("close")));
        close_->setIconSize({12, 12});
        close_->setToolTip(QDockWidget::tr("Close; the View menu brings it back"));
        close_->setFocusPolicy(Qt::NoFocus);
        connect(close_, &QToolButton::clicked, &dock, &QWidget::close);
        setToolTip(QDockWidget::tr("Drag to move this panel"));
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(12, 5, 4, 4);
        row->addWidget(title_, 1);
        row->addWidget(close_);

        // Later, since the window's layout is still changing when these come.
        const auto refreshSoon = [this] { QTimer::singleShot(0, this, &DockTitle::refresh); };
        connect(&dock, &QDockWidget::visibilityChanged, this, refreshSoon);
        connect(&dock, &QDockWidget::dockLocationChanged, this, refreshSoon);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (title_->isHidden()) {
            QPainter painter(this);
            painter.fillRect(rect().center().x() - 14, height() / 2, 28, 2, themeColors().border);
        }
    }

private:
    void refresh() {
        const auto others = window_.tabifiedDockWidgets(&dock_);
        const bool tabbed = !dock_.isFloating() && !std::ranges::all_of(others, &QWidget::isHidden);
        title_->setHidden(tabbed);
        close_->setHidden(tabbed);
    }

    const QMainWindow& window_;
    QDockWidget& dock_;
    QLabel* title_;
    QToolButton* close_;
};

}  // namespace

QDockWidget* makeDock(QMainWindow& window, const char* name, const QString& title, QWidget* contents) {
    auto* dock = new QDockWidget(title, &window);
    dock->setObjectName(name);
    dock->setWidget(contents);
    dock->setTitleBarWidget(new DockTitle(window, *dock));
    return dock;
}

QVBoxLayout* scrollingColumn(QScrollArea& area) {
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(10, 2, 10, 10);
    column->setSpacing(8);
    area.setFrameShape(QFrame::NoFrame);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area.setMinimumWidth(15 * area.fontMetrics().height());
    area.setFocusPolicy(Qt::NoFocus);
    area.setWidgetResizable(true);
    area.setWidget(contents);
    return column;
}

}  // namespace immunoslide
