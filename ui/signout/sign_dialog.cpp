#include "ui/signout/sign_dialog.h"

#include <QLineEdit>
#include <QPointer>

#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/signout/score_review.h"
#include "ui/signout/signout_wording.h"
#include "ui/study/score_wording.h"
#include "ui/study/study_session.h"

namespace immunoslide {

SignDialog::SignDialog(ScoreReview& review, QWidget* parent)
    : FormDialog(parent, tr("Sign the PD-L1 score"),
                 tr("A signed score is the one that statistics and the case report use. No later analysis changes "
                    "it; only another signature does. Research use only."),
                 tr("Sign")),
      review_(review),
      resultId_(review.stored().raw->id),
      amends_(review.stored().signedScore != nullptr) {
    const StudySlide& slide = *review.slide();
    QStringList facts{toQt(slide.name), toQt(slide.patient), slide.synthetic ? tr("synthetic slide") : QString()};
    facts.removeAll(QString());
    add(tr("Slide"), "slide", paragraph(Tone::Plain, facts.join(factSeparator())));
    score_ = add(tr("Score"), "score", paragraph(Tone::Strong));
    cutoffs_ = add(tr("At the cut-offs"), "cutoffs", paragraph(Tone::Plain));
    method_ = add(tr("Method"), "method", paragraph(Tone::Plain));
    corrections_ = add(tr("Corrections"), "corrections", paragraph(Tone::Plain));
    if (const CorrectedScore* earlier = review.stored().signedScore; earlier != nullptr) {
        add(tr("Amends"), "amends",
            paragraph(Tone::Plain, shownText(headline(earlier->result)) + u'\n' + ScoreWording::signature(*earlier)));
    }
    signer_ = add(tr("Signer"), "signer", paragraph(Tone::Plain));
    note_ = add(amends_ ? tr("Reason") : tr("Comment"), "note", new QLineEdit);
    note_->setPlaceholderText(amends_ ? tr("Why the score is amended") : tr("Optional"));
    note_->setMaxLength(300);
    cautions_ = add({}, "cautions", paragraph(Tone::Warning));

    connect(note_, &QLineEdit::textChanged, this, &SignDialog::refresh);
    connect(&review, &ScoreReview::changed, this, &SignDialog::refresh);
    connect(this, &FormDialog::submitted, this, &SignDialog::sign);
    refresh();
}

void SignDialog::refresh() {
    if (review_.score() == nullptr || review_.stored().raw->id != resultId_) {
        reject();
        return;
    }
    const Result& result = review_.score()->result;
    const QString cutoffs = SignoutWording::cutoffs(result);
    QStringList cautions = SignoutWording::cautions(review_);
    if (result.model.demo && !review_.slide()->synthetic) {
        cautions << tr("A demo model’s result means nothing on a real slide.");
    }
    score_->setText(shownText(headline(result)));
    cutoffs_->setText(cutoffs.isEmpty() ? SignoutWording::brief(nullptr) : cutoffs);
    method_->setText(SignoutWording::method(result));
    corrections_->setText(shownText(describe(review_.corrections())));
    signer_->setText(tr("%1 (your name in File → Preferences)").arg(toQt(review_.session().contents().rater)));
    showText(cautions_, cautions.join(u'\n'));
    setComplete(review_.settled() && (!amends_ || !note_->text().trimmed().isEmpty()));
}

void SignDialog::sign() {
    Corrections corrections = review_.corrections();
    corrections.note = note_->text().simplified().toStdString();
    commit(
        review_.session(), [id = resultId_, corrections](Study& study) { study.scores().sign(id, corrections); },
        [self = QPointer(this), message = tr("Signed: %1").arg(score_->text())] {
            if (self) {
                Q_EMIT self->informed(message);
            }
        });
}

}  // namespace immunoslide
