#include "ui/signout/signout_panel.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPointer>
#include <QPushButton>

#include "core/report/case_report.h"
#include "core/spec/tps_text.h"
#include "ui/common/file_choosers.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/signout/correction_tool.h"
#include "ui/signout/review_sections.h"
#include "ui/signout/score_review.h"
#include "ui/signout/sign_dialog.h"
#include "ui/signout/signout_wording.h"
#include "ui/study/assay_choice.h"
#include "ui/study/score_wording.h"
#include "ui/study/study_session.h"

namespace immunoslide {
namespace {

/// A label for each line, since lines in other scripts differ in height and would drift from their figures.
void fillColumn(QGridLayout& grid, int column, const QStringList& texts, Qt::Alignment side) {
    for (int row = 0; row < texts.size() || grid.itemAtPosition(row, column) != nullptr; ++row) {
        if (grid.itemAtPosition(row, column) == nullptr) {
            grid.addWidget(plainLabel(Tone::Plain), row, column, side | Qt::AlignVCenter);
        }
        showText(qobject_cast<QLabel*>(grid.itemAtPosition(row, column)->widget()), texts.value(row));
    }
}

}  // namespace

SignoutPanel::SignoutPanel(ScoreReview& review, QWidget* scrolling, QVBoxLayout& sections)
    : review_(review),
      scrolling_(scrolling),
      method_(paragraph(Tone::Faint)),
      standing_(paragraph(Tone::Faint)),
      cautions_(paragraph(Tone::Warning)),
      cutoffs_(paragraph(Tone::Strong)),
      figures_(new QGridLayout),
      threshold_(new ThresholdSlider(review)),
      fragments_(new FragmentList(review)),
      foci_(new FocusStepper(review)),
      assay_(new AssayChoice),
      sign_(new QPushButton),
      report_(new QPushButton(tr("Case report…"))) {
    buildSections(sections);
    sign_->setObjectName("sign");
    sign_->setProperty("primary", true);
    report_->setToolTip(tr("Save a one-page PDF with the map, the score that counts, the method and the signer"));
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(10, 0, 10, 8);
    for (QPushButton* button : {sign_, report_}) {
        button->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(button, 1);
    }
    auto* top = new QVBoxLayout;
    top->setContentsMargins(10, 0, 10, 0);
    top->addWidget(buildScores());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(scrolling, 1);
    layout->addStretch();
    layout->addLayout(buttons);

    connect(sign_, &QPushButton::clicked, this, &SignoutPanel::sign);
    connect(report_, &QPushButton::clicked, this, &SignoutPanel::saveReport);
    connect(assay_, &AssayChoice::failed, this, &SignoutPanel::failed);
    connect(assay_, &AssayChoice::chosen, this, [this](const Assay& assay) {
        if (review_.canEdit()) {
            Corrections corrections = review_.corrections();
            // A profile may have been edited since the run, under the same name.
            const bool own = toJsonText(Corrections{.assay = assay}) ==
                             toJsonText(Corrections{.assay = assayOf(*review_.stored().raw)});
            corrections.assay = own ? std::nullopt : std::optional(assay);
            review_.edit(corrections);
        }
    });
    connect(foci_, &FocusStepper::stepped, this, &SignoutPanel::refreshFrames);
    connect(&review, &ScoreReview::changed, this, &SignoutPanel::refresh);
    installEventFilter(this);
    refresh();
}

QWidget* SignoutPanel::buildScores() {
    auto* card = new QFrame;
    card->setProperty("card", true);
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(10, 7, 10, 8);
    grid->setVerticalSpacing(2);
    const std::array titles{tr("Raw"), tr("Corrected"), tr("Signed")};
    for (std::size_t stage = 0; stage < scores_.size(); ++stage) {
        const auto column = static_cast<int>(stage);
        scores_[stage] = plainLabel(Tone::Headline);
        scores_[stage]->setObjectName(toQt(nameOf(static_cast<ScoreStage>(stage))));
        scores_[stage]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(plainLabel(Tone::Section, titles.at(stage)), 0, column);
        grid->addWidget(scores_[stage], 1, column);
        grid->setColumnStretch(column, 1);
    }
    for (QLabel* label : {method_, standing_}) {
        grid->addWidget(label, grid->rowCount(), 0, 1, 3);
    }
    return card;
}

void SignoutPanel::buildSections(QVBoxLayout& sections) {
    const auto add = [&](const QString& title, QWidget* section) {
        sections.addSpacing(7);
        sections.addWidget(plainLabel(Tone::Section, title));
        sections.addWidget(section);
    };
    auto* table = new QWidget;
    table->setLayout(figures_);
    figures_->setContentsMargins({});
    figures_->setVerticalSpacing(0);
    figures_->setColumnStretch(0, 1);
    sections.setSpacing(3);
    // First, where nothing that it changes can move it from under the hand.
    sections.addWidget(threshold_);
    sections.addWidget(cutoffs_);
    sections.addWidget(cautions_);
    add(tr("Fragments"), fragments_);
    add(tr("Positive foci"), foci_);
    add(tr("Correct a region"), new CorrectionBar(review_));
    add(tr("What was scored"), table);
    add(tr("Assay"), assay_);
    sections.addStretch();
}

void SignoutPanel::stepFocus(int direction) {
    foci_->step(direction);
}

void SignoutPanel::showEvent(QShowEvent* /*event*/) {
    review_.view().window()->installEventFilter(this);
    refreshFrames();
}

void SignoutPanel::hideEvent(QHideEvent* /*event*/) {
    review_.view().setFrames({});
}

bool SignoutPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    // While the review is in sight, Ctrl+Z must not take back the Tumor outline that the score rests on.
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool undoes = key->matches(QKeySequence::Undo);
    const bool redoes = key->matches(QKeySequence::Redo) || key->keyCombination() == (Qt::CTRL | Qt::Key_Y) ||
                        key->keyCombination() == (Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    const ViewTool* tool = review_.view().tool();
    const bool annotating = tool != nullptr && qobject_cast<const CorrectionTool*>(tool) == nullptr;
    if ((!undoes && !redoes) || annotating || visibleRegion().isEmpty() || review_.score() == nullptr) {
        return false;
    }
    if (event->type() == QEvent::KeyPress && undoes) {
        review_.undo();
    } else if (event->type() == QEvent::KeyPress) {
        review_.redo();
    }
    event->accept();
    return true;
}

void SignoutPanel::refresh() {
    refreshScores();
    refreshFrames();
    const SlideScores& stored = review_.stored();
    const TpsScore* score = review_.score();
    const bool closed = review_.showsSigned() && !review_.canEdit();
    sign_->setText(closed ? tr("Amend") : stored.signedScore != nullptr ? tr("Sign again…") : tr("Sign…"));
    sign_->setEnabled(score != nullptr && score->result.status != Status::NeedsReview &&
                      !review_.session().contents().readOnly);
    report_->setEnabled(stored.raw != nullptr && !stored.stale && stored.counting().status != Status::Failed);
    scrolling_->setVisible(score != nullptr);
    if (score == nullptr) {
        return;
    }
    const Result& result = score->result;
    threshold_->setVisible(review_.countsCells());
    const QString cutoffs = SignoutWording::cutoffs(result);
    showText(cutoffs_, cutoffs.isEmpty() ? cutoffs : tr("Cut-offs: %1").arg(cutoffs));
    showText(cautions_, SignoutWording::cautions(review_).join(u'\n'));
    const auto [names, figures] = SignoutWording::figures(*score);
    fillColumn(*figures_, 0, names, Qt::AlignLeft);
    fillColumn(*figures_, 1, figures, Qt::AlignRight);
    assay_->select(review_.corrections().assay.value_or(assayOf(*stored.raw)));
    assay_->setEnabled(review_.canEdit());
}

void SignoutPanel::refreshScores() {
    const SlideScores& stored = review_.stored();
    const TpsScore* score = review_.score();
    const bool corrected = score != nullptr && !review_.corrections().empty();
    const std::array results{score != nullptr ? stored.raw : nullptr, corrected ? &score->result : nullptr,
                             stored.signedScore != nullptr ? &stored.signedScore->result : nullptr};
    const Result* counting = results[2] != nullptr ? results[2] : corrected ? results[1] : results[0];
    for (std::size_t stage = 0; stage < results.size(); ++stage) {
        const Result* result = results.at(stage);
        scores_.at(stage)->setText(SignoutWording::brief(result));
        scores_.at(stage)->setToolTip(result != nullptr ? plainTooltip(shownText(headline(*result))) : QString());
        // Those that do not count are greyed.
        scores_.at(stage)->setEnabled(result != nullptr && result == counting);
    }
    showText(method_, score != nullptr ? SignoutWording::method(score->result) : QString());
    showText(standing_, SignoutWording::standing(review_).join(u'\n'));
}

void SignoutPanel::refreshFrames() {
    if (!isVisible()) {
        return;
    }
    std::vector<SlideFrame> frames = fragments_->frames();
    if (const std::optional<SlideFrame> focus = foci_->frame()) {
        frames.push_back(*focus);
    }
    review_.view().setFrames(std::move(frames));
}

void SignoutPanel::sign() {
    if (!review_.canEdit()) {
        review_.amend();
        Q_EMIT informed(tr("Make your corrections, then sign again. Until then the signed score counts."));
        return;
    }
    auto* dialog = new SignDialog(review_, review_.view().window());
    connect(dialog, &SignDialog::informed, this, &SignoutPanel::informed);
    dialog->open();
}

void SignoutPanel::saveReport() {
    const StudySlide* slide = review_.slide();
    if (slide == nullptr) {
        return;
    }
    const QPointer<SignoutPanel> self = this;
    const auto write = [self](const CaseReport& report, const Path& file) {
        self->writing_.run(
            [report, file] {
                writeCaseReport(file, report);
                return true;
            },
            [self, file](bool /*written*/) { Q_EMIT self->informed(tr("Saved %1").arg(pathText(file))); },
            [self](const QString& message) { Q_EMIT self->failed(message); });
    };
    // Read first, so that the file holds the slide that was on screen whatever happens while it is being named.
    review_.session().read(
        [id = slide->id](const Study& study) { return std::make_shared<const CaseReport>(caseReportOf(study, id)); },
        [self, write](const std::shared_ptr<const CaseReport>& report) {
            if (self) {
                chooseOutputFile(self, tr("Save the case report"),
                                 tr("%1 PD-L1 report").arg(pathText(toPath(toQt(report->slide.name)).stem())),
                                 tr("PDF (*.pdf)"), [write, report](const Path& file) { write(*report, file); });
            }
        });
}

}  // namespace immunoslide
