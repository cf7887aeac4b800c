#include "ui/cohort/study_dialog.h"

#include <memory>
#include <utility>

#include <QBoxLayout>
#include <QPointer>
#include <QPushButton>
#include <QScreen>

#include "ui/cohort/errand.h"
#include "ui/common/labels.h"

namespace immunoslide {

StudyDialog::StudyDialog(StudySession& session, const QString& title, const QString& action, QWidget* parent)
    : QDialog(parent),
      session_(session),
      body_(new QWidget),
      content_(new QVBoxLayout(body_)),
      footer_(new QHBoxLayout),
      remark_(paragraph(Tone::Faint)),
      warning_(paragraph(Tone::Warning)),
      go_(new QPushButton(action)),
      errand_(new Errand) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    remark_->setObjectName("remark");
    warning_->setObjectName("warning");
    go_->setObjectName("go");
    go_->setProperty("primary", true);
    auto* cancel = new QPushButton(action.isEmpty() ? tr("Close") : tr("Cancel"));
    cancel->setObjectName("cancel");
    cancel->setAutoDefault(false);
    content_->setContentsMargins({});
    content_->setSpacing(8);
    footer_->addWidget(remark_, 1);
    footer_->addWidget(warning_, 1);
    footer_->addWidget(cancel, 0, Qt::AlignBottom);
    footer_->addWidget(go_, 0, Qt::AlignBottom);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setSpacing(4);
    layout->addWidget(body_, 1);
    layout->addWidget(errand_);
    layout->addLayout(footer_);
    go_->setDefault(true);
    go_->setVisible(!action.isEmpty());
    say({});

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(&session, &StudySession::opened, this, &QDialog::reject);
    connect(&session, &StudySession::changed, this, [this] {
        if (session_.contents().blinded) {
            reject();
        }
    });
}

void StudyDialog::resizeWithinScreen(QSize size) {
    const QSize room = screen()->availableSize() - QSize(20, 40);
    resize(size.boundedTo(room.expandedTo({1100, 640})));
}

void StudyDialog::say(const QString& text, bool warning) {
    remark_->setText(warning ? QString() : text);
    remark_->setVisible(!warning);
    showText(warning_, warning ? text : QString());
}

FailureHandler StudyDialog::sayFailure() {
    return [self = QPointer(this)](const QString& message) {
        if (self) {
            self->say(message, true);
        }
    };
}

void StudyDialog::commit(std::function<QString(Study&, const Progress&)> work) {
    body_->setEnabled(false);
    go_->setEnabled(false);
    say(tr("Saving…"));
    const auto message = std::make_shared<QString>();
    const QPointer self(this);
    session_.change([message, work = std::move(work),
                     progress = errand_->begin()](Study& study) { *message = work(study, progress); },
                    [self, message] {
                        if (self) {
                            Q_EMIT self->informed(*message);
                            self->accept();
                        }
                    },
                    [self](const QString& failure) {
                        if (self) {
                            self->errand_->end();
                            self->body_->setEnabled(true);
                            self->go_->setEnabled(true);
                            self->say(tr("Nothing was changed. %1").arg(failure), true);
                        }
                    });
}

}  // namespace immunoslide
