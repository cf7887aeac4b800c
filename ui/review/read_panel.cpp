#include "ui/review/read_panel.h"

#include <algorithm>
#include <set>

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/review/review_wording.h"
#include "ui/study/study_session.h"

namespace immunoslide {
namespace {

QVBoxLayout* column(QWidget* holder, int margin, int spacing) {
    auto* layout = new QVBoxLayout(holder);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing);
    return layout;
}

/// The first after `current` in the round's order, going round to the start. 0 if there is no other.
SlideId nextUnread(const StudyContents& contents, const Round& round, SlideId current) {
    std::set<SlideId> done{current};
    for (const Read& read : contents.reads) {
        if (read.round == round.id && read.rater == contents.rater) {
            done.insert(read.slide);
        }
    }
    std::vector<RoundCase> cases = round.cases;
    std::ranges::rotate(cases, std::ranges::find(cases, current, &RoundCase::slide));
    const auto next = std::ranges::find_if(cases, [&](const RoundCase& entry) { return !done.contains(entry.slide); });
    return next == cases.end() ? 0 : next->slide;
}

}  // namespace

ReadPanel::ReadPanel(StudySession& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      heading_(new ElidedLabel(Tone::Headline)),
      rater_(paragraph(Tone::Faint)),
      progressBar_(new QProgressBar),
      progress_(paragraph(Tone::Faint)),
      caution_(paragraph(Tone::Warning)),
      tps_(new QLineEdit),
      notEvaluable_(new QCheckBox(tr("Not evaluable"))),
      reason_(new QComboBox),
      hint_(paragraph(Tone::Faint)),
      submit_(new QPushButton(tr("Submit…"))),
      lockedScore_(paragraph(Tone::Headline)),
      lockedFacts_(paragraph(Tone::Faint)),
      next_(new QPushButton(tr("Next unread case"))),
      othersHeading_(plainLabel(Tone::Section, tr("Other reads"))),
      others_(paragraph(Tone::Plain)),
      entry_(makeEntry()),
      lockedCard_(makeLockedCard()) {
    heading_->setObjectName("readHeading");
    progress_->setObjectName("readProgress");
    others_->setObjectName("otherReads");
    progressBar_->setTextVisible(false);
    progressBar_->setAccessibleName(tr("Cases submitted"));
    next_->setObjectName("nextCase");
    next_->setAutoDefault(true);
    connect(next_, &QPushButton::clicked, this, [this] {
        Q_EMIT slideChosen(nextUnread_);
        tps_->setFocus();
    });

    auto* page = new QWidget;
    QVBoxLayout* layout = column(page, 12, 8);
    for (QWidget* part : std::initializer_list<QWidget*>{heading_, rater_, progressBar_, progress_, caution_, entry_,
                                                         lockedCard_, next_, othersHeading_, others_}) {
        layout->addWidget(part);
    }
    layout->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    column(this, 0, 0)->addWidget(scroller);

    connect(&session_, &StudySession::opened, this, [this] { setSlide(0); });
    connect(&session_, &StudySession::actorChanged, this, &ReadPanel::clearEntry);
    connect(&session_, &StudySession::changed, this, &ReadPanel::refresh);
    refresh();
}

QWidget* ReadPanel::makeEntry() {
    tps_->setObjectName("tps");
    tps_->setAccessibleName(tr("Visual TPS in percent"));
    tps_->setPlaceholderText(tr("0 to 100"));
    tps_->setFixedWidth(6 * fontMetrics().height());
    notEvaluable_->setObjectName("notEvaluable");
    reason_->setObjectName("reason");
    reason_->setAccessibleName(tr("Why it is not evaluable"));
    reason_->setEditable(true);
    reason_->setInsertPolicy(QComboBox::NoInsert);
    reason_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    // They are stored in English, for whoever opens the study next.
    for (const char* reason : {"Fewer than 100 viable tumour cells", "No tumour", "Staining failed", "Out of focus",
                               "Tissue folded or crushed"}) {
        reason_->addItem(shownText(reason, Phrase::Stock), reason);
    }
    reason_->setCurrentIndex(-1);
    reason_->lineEdit()->setPlaceholderText(tr("Choose or type a reason"));
    submit_->setObjectName("submit");
    submit_->setProperty("primary", true);
    submit_->setAutoDefault(true);

    connect(tps_, &QLineEdit::textChanged, this, &ReadPanel::validate);
    connect(reason_, &QComboBox::editTextChanged, this, &ReadPanel::validate);
    connect(notEvaluable_, &QCheckBox::toggled, this, &ReadPanel::validate);
    connect(notEvaluable_, &QCheckBox::clicked, this,
            [this](bool checked) { (checked ? static_cast<QWidget*>(reason_) : tps_)->setFocus(); });
    connect(tps_, &QLineEdit::returnPressed, this, &ReadPanel::confirm);
    connect(reason_->lineEdit(), &QLineEdit::returnPressed, this, &ReadPanel::confirm);
    connect(submit_, &QPushButton::clicked, this, &ReadPanel::confirm);

    auto* card = new QFrame;
    card->setProperty("card", true);
    QVBoxLayout* layout = column(card, 10, 8);
    layout->addWidget(plainLabel(Tone::Section, tr("Your visual TPS")));
    auto* row = new QHBoxLayout;
    row->addWidget(tps_);
    row->addWidget(plainLabel(Tone::Plain, QStringLiteral("%")), 1);
    layout->addLayout(row);
    for (QWidget* part : std::initializer_list<QWidget*>{notEvaluable_, reason_, hint_, submit_}) {
        layout->addWidget(part);
    }
    return card;
}

QWidget* ReadPanel::makeLockedCard() {
    lockedScore_->setObjectName("lockedScore");
    lockedFacts_->setObjectName("lockedFacts");
    auto* card = new QFrame;
    card->setProperty("card", true);
    QVBoxLayout* layout = column(card, 10, 4);
    layout->addWidget(plainLabel(Tone::Section, tr("Your read, locked")));
    layout->addWidget(lockedScore_);
    layout->addWidget(lockedFacts_);
    return card;
}

void ReadPanel::setSlide(SlideId slide) {
    if (slide != slide_) {
        slide_ = slide;
        clearEntry();
    }
    refresh();
}

void ReadPanel::clearEntry() {
    tps_->clear();
    notEvaluable_->setChecked(false);
    reason_->setCurrentIndex(-1);
    reason_->clearEditText();
    // It asks about a slide or a rater that is no longer the one on screen.
    for (QMessageBox* question : findChildren<QMessageBox*>()) {
        question->reject();
    }
}

void ReadPanel::refresh() {
    const StudyContents& contents = session_.contents();
    const StudySlide* slide = findSlide(contents, slide_);
    const ReadStanding standing = standingOf(contents.rounds, contents.reads, contents.rater, slide_);
    const Round* round = contents.blinded ? &contents.rounds.front() : standing.round;

    heading_->setText(slide != nullptr ? toQt(slide->name) : tr("No slide open"));
    showText(rater_, contents.rater.empty()
                         ? QString()
                         : (contents.blinded ? tr("Reading as %1, blinded") : tr("Reading as %1, not blinded"))
                               .arg(toQt(contents.rater)));
    showRound(round);

    const bool awaited = slide != nullptr && standing.locked == nullptr;
    showText(caution_, awaited && contents.readOnly       ? tr("The study is read-only, so no read can be submitted.")
                       : awaited && slide->stain == "H&E" ? tr("This slide is listed as H&E. TPS is read on PD-L1 IHC.")
                                                          : QString());
    entry_->setVisible(awaited && !contents.readOnly);
    lockedCard_->setVisible(standing.locked != nullptr);
    if (standing.locked != nullptr) {
        const VisualScore& score = standing.locked->score;
        const bool evaluable = score.notEvaluable.empty();
        lockedScore_->setText(evaluable ? scoreText(score) : tr("Not evaluable"));
        lockedFacts_->setText((evaluable ? QString() : shownText(score.notEvaluable, Phrase::Stock) + u'\n') +
                              (standing.locked->blinded ? tr("Submitted blinded, %1") : tr("Submitted unblinded, %1"))
                                  .arg(localTime(standing.locked->submitted)));
    }
    showOtherReads(standing.locked);
    validate();
}

void ReadPanel::showRound(const Round* round) {
    const StudyContents& contents = session_.contents();
    nextUnread_ = round != nullptr ? nextUnread(contents, *round, slide_) : 0;
    next_->setVisible(nextUnread_ != 0);
    progressBar_->setVisible(round != nullptr);
    progress_->setVisible(round != nullptr);
    if (round == nullptr) {
        return;
    }
    const auto total = static_cast<int>(round->cases.size());
    const auto done = static_cast<int>(findRater(*round, contents.rater)->reads);
    progressBar_->setRange(0, total);
    progressBar_->setValue(done);
    progress_->setText(
        toQt(round->name) + factSeparator() +
        (done == total ? tr("all cases submitted") : tr("%1 of %2 submitted").arg(done).arg(total)) +
        (done == total && contents.readersPackage ? tr(". Close the application and send this package back.") : ""));
    const auto current = std::ranges::find(round->cases, slide_, &RoundCase::slide);
    if (contents.blinded && current != round->cases.end()) {
        heading_->setText(tr("Case %1 of %2").arg(current - round->cases.begin() + 1).arg(total));
    }
}

void ReadPanel::showOtherReads(const Read* own) {
    const StudyContents& contents = session_.contents();
    const StudySlide* slide = findSlide(contents, slide_);
    QStringList lines;
    for (const Read& read : contents.reads) {
        if (slide != nullptr && &read != own &&
            (read.slide == slide_ || (read.slide == 0 && read.patient == slide->patient))) {
            const auto round = std::ranges::find(contents.rounds, read.round, &Round::id);
            QStringList facts;
            if (round != contents.rounds.end()) {
                facts << toQt(round->name);
            }
            facts << (read.glass ? tr("on glass") : read.blinded ? tr("blinded") : tr("unblinded"));
            lines << tr("%1: %2 (%3)").arg(toQt(read.rater), scoreText(read.score), facts.join(u", "));
        }
    }
    othersHeading_->setVisible(!lines.isEmpty());
    showText(others_, lines.join(u'\n'));
}

std::optional<VisualScore> ReadPanel::enteredScore() const {
    if (notEvaluable_->isChecked()) {
        const QString typed = reason_->currentText().simplified();
        const QVariant stock = reason_->itemData(reason_->findText(typed));
        const QString reason = stock.isValid() ? stock.toString() : typed;
        return reason.isEmpty() ? std::nullopt : std::optional(VisualScore{.notEvaluable = reason.toStdString()});
    }
    std::optional<VisualScore> score = parseTps(tps_->text().toStdString());
    return score && (score->tps || score->category == "<1") ? score : std::nullopt;
}

void ReadPanel::validate() {
    const bool evaluable = !notEvaluable_->isChecked();
    const bool complete = enteredScore().has_value();
    tps_->setEnabled(evaluable);
    reason_->setVisible(!evaluable);
    submit_->setEnabled(complete && !submitting_);
    hint_->setText(complete    ? tr("Submitting locks your read.")
                   : evaluable ? tr("Enter a number from 0 to 100, or <1.")
                               : tr("Say why it is not evaluable."));
}

void ReadPanel::confirm() {
    const std::optional<VisualScore> score = enteredScore();
    // An editable combo box reports one press of Enter twice.
    const bool asking = std::ranges::any_of(findChildren<QMessageBox*>(), &QWidget::isVisible);
    const StudySlide* slide = findSlide(session_.contents(), slide_);
    if (!score || submitting_ || asking || slide == nullptr) {
        return;
    }
    auto* question = new QMessageBox(this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setWindowTitle(tr("Submit your read"));
    question->setTextFormat(Qt::PlainText);
    question->setText(tr("%1: %2\n\nOnce submitted by %3, this read is locked and cannot be changed.")
                          .arg(toQt(slide->name), scoreText(*score), toQt(session_.contents().rater)));
    auto* lock = new QPushButton(tr("Submit and lock"));
    lock->setProperty("primary", true);
    question->addButton(lock, QMessageBox::AcceptRole);
    question->addButton(QMessageBox::Cancel);
    question->setDefaultButton(lock);
    connect(lock, &QPushButton::clicked, this, [this, id = slide_, entered = *score] { submit(id, entered); });
    question->open();
}

void ReadPanel::submit(SlideId slide, const VisualScore& score) {
    submitting_ = true;
    validate();
    // Another program may have started a round, and a read made with everything in view is not a blinded one.
    const auto stored = std::make_shared<bool>(false);
    session_.change(
        [=, blinded = session_.contents().blinded](Study& study) {
            *stored = blinded || !study.contents().blinded;
            if (*stored) {
                study.review().submit(slide, score);
            }
        },
        [this, stored] {
            submitting_ = false;
            validate();
            next_->setFocus();
            Q_EMIT* stored ? informed(tr("Your read is submitted and locked."))
                           : failed(tr("A blinded round has started meanwhile, so your read was not submitted."));
        },
        [this](const QString& message) {
            submitting_ = false;
            validate();
            Q_EMIT failed(message);
        });
}

}  // namespace immunoslide
