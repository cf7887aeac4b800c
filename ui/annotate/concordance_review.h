#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <QObject>

#include "core/annotation/concordance.h"
#include "ui/common/background.h"
#include "ui/viewer/shape_overlay.h"

namespace immunoslide {

class AnnotationEditor;

/// One of the five kinds of area, as the overlay and the panel show it.
struct ConcordanceKind {
    ConcordanceArea Concordance::* area;
    Swatch swatch;
};
[[nodiscard]] std::array<ConcordanceKind, 5> concordanceKinds();

/// Compares the raters of an editor's slide while it is in the adjudication layer, and walks through their conflicts.
/// A result is dropped the moment that anything it came from changes.
class ConcordanceReview : public QObject {
    Q_OBJECT

public:
    explicit ConcordanceReview(AnnotationEditor& editor);
    ~ConcordanceReview() override;

    void setRule(AgreementRule rule);
    [[nodiscard]] AgreementRule rule() const { return rule_; }
    void setCompared(const std::string& rater, bool compared);
    [[nodiscard]] bool isCompared(const std::string& rater) const { return !leftOut_.contains(rater); }
    [[nodiscard]] std::vector<std::string> comparedRaters() const;

    /// Why there can be no comparison. Empty if there can.
    [[nodiscard]] QString obstacle() const;
    /// Compares the shapes as they are now, on any thread. Not while there is an obstacle.
    [[nodiscard]] std::function<Concordance(const Progress&)> comparison() const;
    /// Null unless it is up to date.
    [[nodiscard]] const Concordance* result() const { return result_.get(); }
    [[nodiscard]] const ShapeOverlay& overlay() const { return overlay_; }

    /// Shows the next conflict (1) or the previous (-1), as soon as there is a result.
    void step(int direction);
    [[nodiscard]] std::optional<std::size_t> currentIndex() const { return current_; }
    /// Adjudicates all of the current conflict, and goes on to the next.
    void settle(const std::string& className);

Q_SIGNALS:
    void changed();

private:
    void invalidate();
    void compute();
    void show(std::shared_ptr<const Concordance> result);
    void setCurrent(std::optional<std::size_t> index);

    AnnotationEditor& editor_;
    AgreementRule rule_ = AgreementRule::Unanimous;
    std::set<std::string> leftOut_;
    std::shared_ptr<const Concordance> result_;
    QString failure_;
    ShapeOverlay overlay_;

    std::optional<std::size_t> current_;
    /// Where the walk stands among conflicts that are sorted by area, even once that conflict is gone.
    std::optional<double> lastArea_;
    std::optional<SlideRect> lastBounds_;
    int awaitedStep_ = 0;
    const void* document_ = nullptr;

    bool shown_ = false;
    bool scheduled_ = false;
    /// Set to stop the comparison that is running.
    std::shared_ptr<std::atomic<bool>> outdated_ = std::make_shared<std::atomic<bool>>();
    Background worker_{1};
};

}  // namespace immunoslide
