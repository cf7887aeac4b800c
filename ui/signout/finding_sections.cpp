// The sections that lead through the slide: its fragments and its positive foci.

#include <algorithm>

#include <QBoxLayout>
#include <QToolButton>

#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/common/theme.h"
#include "ui/signout/review_sections.h"
#include "ui/signout/score_review.h"
#include "ui/signout/signout_wording.h"
#include "ui/study/assay_choice.h"
#include "ui/study/score_wording.h"

namespace immunoslide {
namespace {

/// More would push the other sections out of sight, so they are listed on request or if they need a mark.
constexpr std::size_t usualRows = 4;
/// A focus is shown with its surroundings, in a field at least this wide.
constexpr double leastFieldMicrons = 250;

}  // namespace

QToolButton* reviewLink(const char* name, const QString& text) {
    auto* link = new QToolButton;
    link->setObjectName(name);
    link->setText(text);
    link->setProperty("link", true);
    link->setFocusPolicy(Qt::TabFocus);
    return link;
}

FragmentList::FragmentList(ScoreReview& review)
    : review_(review),
      list_(new QVBoxLayout),
      more_(reviewLink("moreFragments")),
      rest_(reviewLink("restIsPatient", tr("Mark the rest as patient"))) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(list_);
    layout->addWidget(more_);
    layout->addWidget(rest_);
    connect(more_, &QToolButton::clicked, this, [this] {
        showsAll_ = !showsAll_;
        refresh();
    });
    connect(rest_, &QToolButton::clicked, this, &FragmentList::markRestAsPatient);
    connect(&review, &ScoreReview::changed, this, &FragmentList::refresh);
    refresh();
}

void FragmentList::addRow() {
    const std::size_t index = rows_.size();
    const Row row{.widget = new QWidget(this), .link = reviewLink("fragment"), .role = new SteadyComboBox};
    row.role->setObjectName(QStringLiteral("role%1").arg(index + 1));
    row.role->setAccessibleName(tr("Whose tissue fragment %1 is").arg(index + 1));
    row.role->addItems(SignoutWording::roles());
    row.role->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    row.link->setMinimumWidth(1);
    auto* layout = new QHBoxLayout(row.widget);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(row.link);
    layout->addStretch();
    layout->addWidget(row.role);
    connect(row.link, &QToolButton::clicked, this,
            [this, index] { review_.view().showArea(review_.score()->pieces.at(index).figures.bounds); });
    connect(row.role, &QComboBox::activated, this,
            [this, index](int role) { review_.mark({index}, static_cast<PieceRole>(role)); });
    list_->addWidget(row.widget);
    rows_.push_back(row);
}

void FragmentList::refresh() {
    const TpsScore* score = review_.score();
    showsAll_ = showsAll_ && score != nullptr;
    const std::size_t count = score != nullptr ? score->pieces.size() : 0;
    std::size_t listed = 0;
    for (std::size_t index = 0; index < std::max(count, rows_.size()); ++index) {
        const TissuePiece* piece = index < count ? &score->pieces[index] : nullptr;
        const bool shown = piece != nullptr &&
                           (showsAll_ || index < usualRows || piece->unconfirmed || piece->role != PieceRole::Unmarked);
        while (shown && rows_.size() <= index) {
            addRow();
            rows_.back().widget->hide();
        }
        if (index < rows_.size()) {
            rows_[index].widget->setVisible(shown);
        }
        if (!shown) {
            continue;
        }
        ++listed;
        const Row& row = rows_[index];
        const std::optional<Percent>& tps = piece->figures.tps;
        const QString figure = tps ? tr("TPS %1").arg(ScoreWording::percent(*tps, score->result)) : tr("no score");
        row.link->setText(piece->specks ? tr("Specks: %1").arg(figure) : tr("No. %1: %2").arg(index + 1).arg(figure));
        row.link->setToolTip(tr("%1 of tissue. Click to go there.").arg(ScoreWording::area(piece->figures.tissue)));
        row.role->setItemText(0, piece->unconfirmed ? tr("Choose…") : SignoutWording::roles().front());
        row.role->setEnabled(review_.canEdit());
        if (review_.settled()) {
            row.role->setCurrentIndex(static_cast<int>(piece->role));
        }
    }
    more_->setText(showsAll_ ? tr("Show fewer") : tr("Show %L1 more").arg(count - listed));
    more_->setVisible(showsAll_ || listed < count);
    rest_->setVisible(review_.canEdit() && std::ranges::any_of(score->pieces, &TissuePiece::unconfirmed));
}

void FragmentList::markRestAsPatient() {
    // Or a mark that is still on its way would be overwritten.
    if (!review_.settled()) {
        return;
    }
    const std::vector<TissuePiece>& pieces = review_.score()->pieces;
    std::vector<std::size_t> rest;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (pieces[index].unconfirmed && pieces[index].role == PieceRole::Unmarked) {
            rest.push_back(index);
        }
    }
    review_.mark(rest, PieceRole::Patient);
}

std::vector<SlideFrame> FragmentList::frames() const {
    std::vector<SlideFrame> frames;
    const TpsScore* score = review_.score();
    for (std::size_t index = 0; score != nullptr && index < score->pieces.size(); ++index) {
        if (const TissuePiece& piece = score->pieces[index]; !piece.specks) {
            QString label = QString::number(index + 1);
            if (piece.role != PieceRole::Unmarked) {
                label += factSeparator() + SignoutWording::roles().at(static_cast<int>(piece.role));
            }
            frames.push_back({.area = piece.figures.bounds, .label = label});
        }
    }
    // One fragment needs no telling apart.
    return frames.size() > 1 ? frames : std::vector<SlideFrame>();
}

FocusStepper::FocusStepper(ScoreReview& review) : review_(review), label_(new ElidedLabel(Tone::Plain)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(label_, 1);
    for (const int direction : {-1, 1}) {
        QToolButton* button = reviewLink(direction < 0 ? "previousFocus" : "nextFocus");
        button->setIcon(themeIcon(direction < 0 ? QStringLiteral("previous") : QStringLiteral("next")));
        button->setIconSize({20, 20});
        button->setAccessibleName(direction < 0 ? tr("Previous positive focus") : tr("Next positive focus"));
        button->setToolTip(direction < 0 ? tr("Previous positive focus (Shift+J)") : tr("Next positive focus (J)"));
        connect(button, &QToolButton::clicked, this, [this, direction] { step(direction); });
        row->addWidget(button);
    }
    connect(&review, &ScoreReview::changed, this, &FocusStepper::refresh);
    refresh();
}

void FocusStepper::step(int direction) {
    const TpsScore* score = review_.score();
    if (score == nullptr || score->foci.empty()) {
        return;
    }
    const auto count = static_cast<int>(score->foci.size());
    index_ = (std::min(index_, count) + (shown_ || direction < 0 ? direction : 0) + count) % count;
    shown_ = score->foci[static_cast<std::size_t>(index_)].bounds;
    const double field = leastFieldMicrons / score->result.mpp->value;
    const double margin = std::max({shown_->width / 10, shown_->height / 10, (field - shown_->width) / 2});
    review_.view().showArea(shown_->grownBy(margin, margin));
    refresh();
    Q_EMIT stepped();
}

std::optional<SlideFrame> FocusStepper::frame() const {
    return shown_ ? std::optional(SlideFrame{.area = *shown_, .label = tr("Focus %L1").arg(index_ + 1), .bold = true})
                  : std::nullopt;
}

void FocusStepper::refresh() {
    const TpsScore* score = review_.score();
    setEnabled(score != nullptr && !score->foci.empty());
    if (score == nullptr || score->foci.empty()) {
        index_ = 0;
        shown_.reset();
        label_->setText(tr("None found"));
        return;
    }
    const std::vector<PositiveFocus>& foci = score->foci;
    const auto found = shown_ ? std::ranges::find(foci, *shown_, &PositiveFocus::bounds) : foci.end();
    if (found == foci.end()) {
        shown_.reset();
        label_->setText(tr("%L1 found; J steps through").arg(foci.size()));
        return;
    }
    index_ = static_cast<int>(found - foci.begin());
    const QString cells = found->cells == 1 ? tr("1 cell") : tr("%L1 cells").arg(found->cells);
    label_->setText(tr("%L1 of %L2").arg(index_ + 1).arg(foci.size()) + factSeparator() +
                    (review_.countsCells() ? cells : ScoreWording::area(found->area)));
}

}  // namespace immunoslide
