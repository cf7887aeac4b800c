#include "ui/annotate/concordance_review.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/base/errors.h"
#include "ui/annotate/annotation_editor.h"
#include "ui/annotate/annotation_workspace.h"
#include "ui/annotate/shape_document.h"
#include "ui/annotate/shape_edits.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {
namespace {

constexpr QRgb conflictColor = 0xd81b60;

/// Conflicts take the overlay's ids from 0, and the other areas those below.
ShapeId conflictId(std::size_t index) {
    return static_cast<ShapeId>(index);
}

}  // namespace

std::array<ConcordanceKind, 5> concordanceKinds() {
    return {{{&Concordance::agreed, {ConcordanceReview::tr("Agreed"), 0x00a878}},
             {&Concordance::conflicting, {ConcordanceReview::tr("Conflicting"), conflictColor}},
             {&Concordance::seenByOne, {ConcordanceReview::tr("Seen by one"), 0xffc107}},
             {&Concordance::seenBySome, {ConcordanceReview::tr("Seen by too few"), 0x1e88e5}},
             {&Concordance::excluded, {ConcordanceReview::tr("Marked Exclude"), 0x707070}}}};
}

ConcordanceReview::ConcordanceReview(AnnotationEditor& editor) : editor_(editor), overlay_(tr("Concordance")) {
    overlay_.setOpacity(0.4);
    editor.view().addOverlay(&overlay_);
    connect(&editor, &AnnotationEditor::reset, this, &ConcordanceReview::invalidate);
    connect(&editor, &AnnotationEditor::shapesChanged, this, &ConcordanceReview::invalidate);
}

ConcordanceReview::~ConcordanceReview() {
    *outdated_ = true;
}

void ConcordanceReview::setRule(AgreementRule rule) {
    if (std::exchange(rule_, rule) != rule) {
        invalidate();
    }
}

void ConcordanceReview::setCompared(const std::string& rater, bool compared) {
    if (compared ? leftOut_.erase(rater) > 0 : leftOut_.insert(rater).second) {
        invalidate();
    }
}

std::vector<std::string> ConcordanceReview::comparedRaters() const {
    std::vector<std::string> raters = editor_.document() ? editor_.document()->raters() : std::vector<std::string>();
    std::erase_if(raters, [this](const std::string& rater) { return !isCompared(rater); });
    return raters;
}

QString ConcordanceReview::obstacle() const {
    const ShapeDocument* document = editor_.document().get();
    if (document == nullptr || !document->loaded()) {
        return tr("Open a slide to compare its raters.");
    }
    if (document->blinded()) {
        return tr("Other raters’ shapes are withheld while you read a blinded round.");
    }
    if (document->raters().size() < 2) {
        return tr(
            "Concordance needs shapes from two or more raters. Import another rater’s annotations, or merge a "
            "reader’s package.");
    }
    return comparedRaters().size() < 2 ? tr("Choose at least two raters to compare.") : failure_;
}

std::function<Concordance(const Progress&)> ConcordanceReview::comparison() const {
    const auto all = editor_.document()->shapes() | std::views::values;
    std::vector<std::string> heard = editor_.document()->authors();
    std::erase_if(heard, [this](const std::string& author) { return !isCompared(author); });
    return [shapes = std::vector<ShapePtr>(all.begin(), all.end()), names = std::move(heard),
            rule = rule_](const Progress& progress) {
        std::vector<RaterAnnotations> raters;
        raters.reserve(names.size());
        for (const std::string& name : names) {
            raters.push_back({.rater = name});
        }
        std::vector<Annotation> adjudication;
        for (const ShapePtr& shape : shapes) {
            if (shape->layer == ShapeLayer::Adjudication) {
                adjudication.push_back(shape->annotation);
            } else if (const auto rater = std::ranges::find(raters, shape->annotation.author, &RaterAnnotations::rater);
                       rater != raters.end()) {
                rater->annotations.push_back(shape->annotation);
            }
        }
        return concordanceOf(ratersAmong(std::move(raters)), rule, adjudication, progress);
    };
}

void ConcordanceReview::step(int direction) {
    if (!result_) {
        awaitedStep_ = direction;
        return;
    }
    const std::vector<Conflict>& conflicts = result_->conflicts;
    const std::ptrdiff_t count = std::ssize(conflicts);
    if (count == 0) {
        Q_EMIT editor_.workspace().informed(tr("No conflict is left on this slide."));
        return;
    }
    editor_.reveal();
    std::ptrdiff_t next = 0;
    if (current_) {
        next = static_cast<std::ptrdiff_t>(*current_) + direction;
    } else {
        const auto larger = [this](const Conflict& conflict) { return lastArea_ && conflict.area > *lastArea_; };
        next = std::ranges::count_if(conflicts, larger) + std::min(direction, 0);
    }
    const auto index = static_cast<std::size_t>((next + count) % count);
    overlay_.setVisible(true);
    editor_.select({});
    editor_.showArea(conflicts[index].bounds);
    setCurrent(index);
}

void ConcordanceReview::settle(const std::string& className) {
    if (current_ && editor_.canEdit()) {
        const Polygons area{result_->conflicts[*current_].shape};
        adjudicateArea(editor_, area, className);
        step(1);
    }
}

void ConcordanceReview::invalidate() {
    *outdated_ = true;
    result_.reset();
    current_.reset();
    failure_.clear();
    overlay_.clear();
    const bool wanted = editor_.layer() == ShapeLayer::Adjudication;
    if (std::exchange(document_, editor_.document().get()) != editor_.document().get() || !wanted) {
        lastArea_.reset();
        lastBounds_.reset();
        awaitedStep_ = 0;
    }
    // A TPS review leaves every overlay as outlines, and concordance is read from its tints.
    if (!std::exchange(shown_, wanted) && wanted) {
        overlay_.setOutlined(false);
    }
    if (wanted && !std::exchange(scheduled_, true)) {
        worker_.post([this] { compute(); });
    }
    Q_EMIT changed();
}

void ConcordanceReview::compute() {
    scheduled_ = false;
    if (editor_.layer() != ShapeLayer::Adjudication || !obstacle().isEmpty()) {
        awaitedStep_ = 0;
        return;
    }
    const auto outdated = outdated_ = std::make_shared<std::atomic<bool>>();
    worker_.run(
        [compare = comparison(), outdated] {
            const Progress progress([outdated](std::string_view /*stage*/, double /*fraction*/) {
                if (*outdated) {
                    throw Cancelled();
                }
            });
            progress.report({}, 0);
            return std::make_shared<const Concordance>(compare(progress));
        },
        [this, outdated](std::shared_ptr<const Concordance> result) {
            if (!*outdated) {
                show(std::move(result));
            }
        },
        [this, outdated](const QString& cause) {
            if (!*outdated) {
                failure_ = tr("The raters could not be compared. %1").arg(cause);
                Q_EMIT changed();
            }
        });
}

void ConcordanceReview::show(std::shared_ptr<const Concordance> result) {
    result_ = std::move(result);
    std::vector<Swatch> legend;
    ShapeId id = 0;
    for (const auto& [member, swatch] : concordanceKinds()) {
        const ConcordanceArea& area = (*result_).*member;
        if (legend.size() < 3 || area.area > 0) {
            legend.push_back(swatch);
        }
        if (member != &Concordance::conflicting) {
            for (const Polygon& polygon : area.polygons) {
                overlay_.put(--id, {.polygons = {polygon}, .style = {.color = swatch.color}, .label = swatch.label});
            }
        }
    }
    overlay_.setSwatches(std::move(legend));

    // While a conflict is adjudicated bit by bit, its largest remnant stays the current one.
    std::optional<std::size_t> remnant;
    for (std::size_t index = 0; index < result_->conflicts.size(); ++index) {
        const Conflict& conflict = result_->conflicts[index];
        overlay_.put(conflictId(index), {.polygons = {conflict.shape},
                                         .style = {.color = conflictColor},
                                         .label = tr("Conflict %1").arg(index + 1)});
        if (!remnant && lastBounds_ && toQt(lastBounds_->grownBy(1, 1)).contains(toQt(conflict.bounds))) {
            remnant = index;
        }
    }
    const int direction = std::exchange(awaitedStep_, 0);
    setCurrent(direction == 0 ? remnant : std::nullopt);
    if (direction != 0) {
        step(direction);
    }
}

void ConcordanceReview::setCurrent(std::optional<std::size_t> index) {
    if (current_) {
        overlay_.setStyle(conflictId(*current_), {.color = conflictColor});
    }
    current_ = index;
    if (index) {
        // Untinted, since its stain is what has to be judged.
        overlay_.setStyle(conflictId(*index), {.color = conflictColor, .filled = false, .selected = true});
        lastArea_ = result_->conflicts[*index].area;
        lastBounds_ = result_->conflicts[*index].bounds;
    }
    Q_EMIT changed();
}

}  // namespace immunoslide
