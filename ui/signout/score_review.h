#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <QObject>

#include "core/study/score_store.h"
#include "core/tps/tps_scorer.h"
#include "ui/common/background.h"
#include "ui/viewer/shape_overlay.h"

namespace immunoslide {

class SlideView;
class StudySession;

/// The TPS of the slide in one view, with the pathologist's corrections. Each one is committed at once, while the
/// figures and the view's maps are worked out again off the GUI thread and arrive together.
class ScoreReview : public QObject {
    Q_OBJECT
public:
    ScoreReview(StudySession& session, SlideView& view, QObject* parent = nullptr);

    /// Catches up with the study. 0 for no slide. While it is `busy` with a new run, nothing can be changed.
    void follow(SlideId slide, bool busy);

    [[nodiscard]] StudySession& session() const { return session_; }
    [[nodiscard]] SlideView& view() const { return view_; }
    /// Null if there is none.
    [[nodiscard]] const StudySlide* slide() const;
    /// As stored. All null if the slide has no TPS result.
    [[nodiscard]] const SlideScores& stored() const { return stored_; }
    /// With the corrections as they are now, but without its layers. Null until the maps are read, and for a result
    /// that has none or is out of date.
    [[nodiscard]] const TpsScore* score() const { return score_ && !busy_ ? &*score_ : nullptr; }
    [[nodiscard]] const Corrections& corrections() const { return corrections_; }
    /// The maps are on their way.
    [[nodiscard]] bool loading() const { return loading_; }
    /// score() has caught up with corrections().
    [[nodiscard]] bool settled() const { return score() != nullptr && !scoring_; }
    [[nodiscard]] bool countsCells() const;
    /// What is on screen is what was signed.
    [[nodiscard]] bool showsSigned() const;

    /// A signed score is closed to changes until amend().
    [[nodiscard]] bool canEdit() const;
    void amend();

    /// One step of undo.
    void edit(const Corrections& corrections);
    /// Shows the effect and stores nothing, until edit().
    void preview(const Corrections& corrections);
    void mark(const std::vector<std::size_t>& pieces, PieceRole role);
    [[nodiscard]] bool canUndo() const { return canEdit() && step_ > 0; }
    [[nodiscard]] bool canRedo() const { return canEdit() && step_ + 1 < history_.size(); }
    void undo();
    void redo();
    /// corrections() with those of the slide's last corrected run. Nothing if they would add nothing.
    [[nodiscard]] std::optional<Corrections> withEarlierCorrections() const;

Q_SIGNALS:
    void changed();
    void failed(const QString& message);

private:
    struct Loaded;

    void load();
    void restart(const Corrections& corrections);
    void goToStep(std::size_t step);
    void rescore();
    void show(TpsScore score, const Corrections& corrections);
    void save();

    StudySession& session_;
    SlideView& view_;
    SlideId slide_ = 0;
    bool busy_ = false;
    /// Keeps alive what `stored_` points into.
    std::shared_ptr<const StudyContents> contents_;
    SlideScores stored_;
    /// Of the result whose maps are on screen, or on their way there.
    std::string resultId_;
    /// Grows with each such result, so that late work for the one before is dropped.
    int loads_ = 0;
    std::optional<TpsScorer> scorer_;
    std::optional<TpsScore> score_;
    Corrections corrections_;
    std::vector<Corrections> history_{{}};
    std::size_t step_ = 0;
    /// The signature that the user has chosen to amend.
    std::string amending_;
    bool loading_ = false;
    bool scoring_ = false;
    int unsaved_ = 0;
    /// Of the newest save for this result, which makes those queued before it needless.
    std::shared_ptr<std::atomic<int>> newestSave_;
    ShapeOverlay overlay_;
    Background work_{1};
};

}  // namespace immunoslide
