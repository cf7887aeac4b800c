#pragma once

#include <QRgb>

#include "core/tps/corrections.h"
#include "ui/viewer/view_tool.h"

namespace immunoslide {

class ScoreReview;

/// A lasso: what it is drawn around is excluded or reclassified.
class CorrectionTool : public ViewTool {
    Q_OBJECT
public:
    CorrectionTool(ScoreReview& review, QObject* parent);

    [[nodiscard]] static QRgb colorOf(const RegionEdit& edit);

    /// What the next outline does, whatever its `area`, and that in words.
    void setEffect(const RegionEdit& effect, const QString& name);

    void press(const ToolEvent& event) override;
    void move(const ToolEvent& event) override;
    void release(const ToolEvent& event) override;
    void doubleClick(const ToolEvent& event) override { press(event); }
    [[nodiscard]] bool wantsKey(const QKeyEvent& event) const override;
    void keyPress(const QKeyEvent& event) override;
    void cancel() override { path_.clear(); }
    [[nodiscard]] QString hint() const override;
    void paint(QPainter& painter, const Viewport& view) const override;

private:
    ScoreReview& review_;
    RegionEdit effect_;
    QString name_;
    Polyline path_;
};

}  // namespace immunoslide
