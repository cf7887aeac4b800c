#include "ui/signout/score_review.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include <QPointer>

#include "core/base/errors.h"
#include "ui/common/qt_text.h"
#include "ui/signout/correction_tool.h"
#include "ui/study/study_session.h"
#include "ui/viewer/cell_painter.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {
namespace {

/// Without the signer's note, which belongs to that signature alone.
Corrections correctionsOf(const CorrectedScore* score) {
    Corrections corrections = score != nullptr ? correctionsFromJsonText(score->corrections) : Corrections();
    corrections.note.clear();
    return corrections;
}

bool same(const Corrections& first, const Corrections& second) {
    return toJsonText(first) == toJsonText(second);
}

/// Two signatures may fall in one second, but then differ in their notes.
std::string identityOf(const CorrectedScore& signature) {
    return signature.time + signature.corrections;
}

/// Sorting here spares the GUI thread.
TpsScore reviewed(const TpsScorer& scorer, const Corrections& corrections) {
    TpsScore score = scorer.review(corrections);
    std::ranges::for_each(score.layers, sortCells);
    return score;
}

}  // namespace

struct ScoreReview::Loaded {
    std::vector<Layer> layers;
    std::optional<TpsScorer> scorer;
    TpsScore score;
};

ScoreReview::ScoreReview(StudySession& session, SlideView& view, QObject* parent)
    : QObject(parent), session_(session), view_(view), overlay_(tr("Corrections")) {
    overlay_.setOutlined(true);
    view.addOverlay(&overlay_);
    // The view has dropped its maps, even if the same slide comes back.
    connect(&view, &SlideView::slideChanged, this, [this] { follow(0, false); });
}

void ScoreReview::follow(SlideId slide, bool busy) {
    if (contents_ != session_.snapshot() || slide != slide_) {
        contents_ = session_.snapshot();
        stored_ = slide != 0 ? tpsScores(*contents_)[slide] : SlideScores();
    }
    slide_ = slide;
    busy_ = busy;
    const Result* raw = stored_.raw;
    const bool hasMaps = raw != nullptr && raw->status != Status::Failed && !isStale(*raw, *this->slide());
    try {
        if (const std::string id = hasMaps ? raw->id : ""; std::exchange(resultId_, id) != id) {
            load();
        } else if (hasMaps && unsaved_ == 0 && !same(correctionsOf(stored_.corrected), history_[step_])) {
            // They were changed elsewhere, or ours were refused.
            restart(correctionsOf(stored_.corrected));
            rescore();
        }
    } catch (const InputError& error) {
        loading_ = false;
        Q_EMIT failed(shownText(error.what()));
    }
    Q_EMIT changed();
}

const StudySlide* ScoreReview::slide() const {
    return contents_ ? findSlide(*contents_, slide_) : nullptr;
}

bool ScoreReview::countsCells() const {
    return stored_.raw != nullptr && stored_.raw->tpsMethod == TpsMethod::CellCount;
}

bool ScoreReview::showsSigned() const {
    const CorrectedScore* signature = stored_.signedScore;
    return score() != nullptr && signature != nullptr && signature->resultId == resultId_ &&
           same(correctionsOf(signature), corrections_);
}

bool ScoreReview::canEdit() const {
    return score() != nullptr && !contents_->readOnly &&
           (!showsSigned() || amending_ == identityOf(*stored_.signedScore));
}

void ScoreReview::amend() {
    amending_ = stored_.signedScore != nullptr ? identityOf(*stored_.signedScore) : "";
    Q_EMIT changed();
}

void ScoreReview::load() {
    const int load = ++loads_;
    scorer_.reset();
    score_.reset();
    scoring_ = false;
    loading_ = !resultId_.empty();
    amending_.clear();
    newestSave_ = std::make_shared<std::atomic<int>>();
    overlay_.clear();
    view_.maps().setStored(Method::Tps, {});
    restart(correctionsOf(resultId_.empty() ? nullptr : stored_.corrected));
    if (resultId_.empty()) {
        return;
    }
    const auto arrive = [this, load, corrections = corrections_](const std::shared_ptr<Loaded>& loaded) {
        if (load == loads_) {
            loading_ = false;
            scorer_ = loaded->scorer;
            view_.maps().setStored(Method::Tps, std::move(loaded->layers));
            if (scorer_) {
                show(std::move(loaded->score), corrections);
            } else {
                Q_EMIT changed();
            }
        }
    };
    const auto fail = [self = QPointer(this), load](const QString& message) {
        if (self && load == self->loads_) {
            self->loading_ = false;
            Q_EMIT self->failed(message);
            Q_EMIT self->changed();
        }
    };
    const auto prepare = [raw = *stored_.raw, corrections = corrections_](const std::shared_ptr<Loaded>& loaded) {
        std::ranges::for_each(loaded->layers, sortCells);
        if (TpsScorer::canScore(loaded->layers)) {
            loaded->score = reviewed(loaded->scorer.emplace(raw, loaded->layers), corrections);
        }
        return loaded;
    };
    session_.read(
        [id = resultId_](const Study& study) { return std::make_shared<Loaded>(Loaded{.layers = study.layers(id)}); },
        [self = QPointer(this), load, prepare, arrive, fail](const std::shared_ptr<Loaded>& loaded) {
            if (self && load == self->loads_) {
                self->work_.run([prepare, loaded] { return prepare(loaded); }, arrive, fail);
            }
        },
        fail);
}

void ScoreReview::restart(const Corrections& corrections) {
    corrections_ = corrections;
    history_ = {corrections};
    step_ = 0;
}

void ScoreReview::edit(const Corrections& corrections) {
    if (!canEdit()) {
        return;
    }
    if (same(corrections, history_[step_])) {
        preview(corrections);
        return;
    }
    history_.resize(step_ + 1);
    history_.push_back(corrections);
    goToStep(step_ + 1);
}

void ScoreReview::preview(const Corrections& corrections) {
    if (canEdit()) {
        corrections_ = corrections;
        rescore();
        Q_EMIT changed();
    }
}

void ScoreReview::mark(const std::vector<std::size_t>& pieces, PieceRole role) {
    if (canEdit()) {
        Corrections marked = corrections_;
        for (const std::size_t piece : pieces) {
            scorer_->mark(marked, piece, role);
        }
        edit(marked);
    }
}

void ScoreReview::undo() {
    if (canUndo()) {
        goToStep(step_ - 1);
    }
}

void ScoreReview::redo() {
    if (canRedo()) {
        goToStep(step_ + 1);
    }
}

void ScoreReview::goToStep(std::size_t step) {
    step_ = step;
    corrections_ = history_.at(step);
    save();
    rescore();
    Q_EMIT changed();
}

std::optional<Corrections> ScoreReview::withEarlierCorrections() const {
    if (!canEdit()) {
        return std::nullopt;
    }
    const auto scores = contents_->correctedScores | std::views::reverse;
    const auto found = std::ranges::find_if(
        scores, [&](const CorrectedScore& score) { return score.slide == slide_ && score.resultId != resultId_; });
    if (found == scores.end()) {
        return std::nullopt;
    }
    // The earlier ones come first, so that those made since override them.
    Corrections merged = correctionsOf(&*found);
    std::erase_if(merged.marks, [&](const PieceMark& mark) {
        const std::optional<std::size_t> piece = scorer_->pieceAt(mark.at);
        return !piece || *piece >= score_->pieces.size() || score_->pieces[*piece].role != PieceRole::Unmarked;
    });
    std::erase_if(merged.edits,
                  [&](const RegionEdit& edit) { return std::ranges::contains(corrections_.edits, edit); });
    merged.marks.insert(merged.marks.end(), corrections_.marks.begin(), corrections_.marks.end());
    merged.edits.insert(merged.edits.end(), corrections_.edits.begin(), corrections_.edits.end());
    // A run is asked for with its assay.
    merged.assay = corrections_.assay;
    if (corrections_.threshold || !countsCells()) {
        merged.threshold = corrections_.threshold;
    }
    return same(merged, corrections_) ? std::nullopt : std::optional(merged);
}

void ScoreReview::rescore() {
    // What is asked for meanwhile is caught up with in one go, by show().
    if (!scorer_ || std::exchange(scoring_, true)) {
        return;
    }
    work_.run([scorer = *scorer_, corrections = corrections_] { return reviewed(scorer, corrections); },
              [this, load = loads_, corrections = corrections_](TpsScore score) {
                  if (load == loads_) {
                      show(std::move(score), corrections);
                  }
              },
              [this, load = loads_](const QString& message) {
                  if (load == loads_) {
                      // Or the last figures would pass for those of the corrections.
                      score_.reset();
                      scoring_ = false;
                      Q_EMIT failed(message);
                      Q_EMIT changed();
                  }
              });
}

void ScoreReview::show(TpsScore score, const Corrections& corrections) {
    view_.maps().revise(Method::Tps, std::exchange(score.layers, {}), !corrections.empty());
    score_ = std::move(score);
    overlay_.clear();
    for (const RegionEdit& edit : corrections.edits) {
        overlay_.put(static_cast<ShapeId>(overlay_.size()),
                     {.polygons = edit.area, .style = {.color = CorrectionTool::colorOf(edit)}});
    }
    scoring_ = false;
    if (!same(corrections, corrections_)) {
        rescore();
    }
    Q_EMIT changed();
}

void ScoreReview::save() {
    ++unsaved_;
    const auto ended = [self = QPointer(this)] {
        if (self && --self->unsaved_ == 0) {
            self->follow(self->slide_, self->busy_);
        }
    };
    session_.change(
        [id = resultId_, corrections = corrections_, newest = newestSave_, own = ++*newestSave_](Study& study) {
            if (own == *newest) {
                study.scores().correct(id, corrections);
            }
        },
        ended,
        [ended, session = &session_](const QString& cause) {
            Q_EMIT session->failed(tr("The correction was not saved, so it was taken back. %1").arg(cause));
            ended();
        });
}

}  // namespace immunoslide
