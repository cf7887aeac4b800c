#pragma once

#include <optional>

#include "ui/viewer/view_tool.h"

namespace immunoslide {

class SlideView;

/// Measures a straight distance, by a drag or two clicks: in µm or mm, or in pixels if their size is unknown.
class RulerTool : public ViewTool {
    Q_OBJECT

public:
    /// The view owns the tool. Switch it on with SlideView::setTool().
    explicit RulerTool(SlideView& view);

    /// As shown beside the line; empty if there is none.
    [[nodiscard]] QString measurement() const;

    void press(const ToolEvent& event) override;
    void move(const ToolEvent& event) override;
    void release(const ToolEvent& event) override;
    [[nodiscard]] bool wantsKey(const QKeyEvent& event) const override;
    void keyPress(const QKeyEvent& event) override;
    void cancel() override;
    [[nodiscard]] QString hint() const override;
    void paint(QPainter& painter, const Viewport& view) const override;
    [[nodiscard]] bool inSnapshots() const override { return true; }

private:
    const SlideView& view_;
    std::optional<SlidePoint> start_;
    SlidePoint end_;
    /// The end follows the cursor.
    bool measuring_ = false;
};

}  // namespace immunoslide
