#include "ui/shell/banners.h"

#include <QBoxLayout>
#include <QToolButton>

#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/shell/demo_builder.h"
#include "ui/study/study_session.h"

namespace immunoslide {

DemoBanner::DemoBanner(StudySession& session, DemoBuilder& builder, QWidget* parent) : QFrame(parent) {
    setProperty("notice", "synthetic");
    QLabel* state = plainLabel(Tone::Plain);
    auto* resume = new QToolButton;
    resume->setText(tr("Resume"));
    resume->setProperty("link", true);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 12, 4);
    row->addWidget(plainLabel(Tone::Strong, tr("Synthetic demo study.")));
    row->addWidget(paragraph(Tone::Plain, tr("Its patients, outcomes and synthetic slides are computer-generated.")),
                   1);
    row->addWidget(state);
    row->addWidget(resume);
    hide();

    const auto refresh = [=, this, &session, &builder] {
        const bool stopped = builder.state() == DemoBuilder::State::Stopped;
        state->setText(stopped ? tr("The demo is unfinished.") : tr("Building the demo; look around meanwhile."));
        state->setVisible(builder.state() != DemoBuilder::State::NothingToDo);
        resume->setVisible(stopped);
        setVisible(session.contents().synthetic);
    };
    connect(&session, &StudySession::opened, this, refresh);
    connect(&builder, &DemoBuilder::stateChanged, this, refresh);
    connect(resume, &QToolButton::clicked, &builder, &DemoBuilder::resume);
}

AccessBanner::AccessBanner(const StudySession& session, QWidget* parent) : QFrame(parent) {
    setProperty("notice", "information");
    QLabel* state = plainLabel(Tone::Strong);
    QLabel* meaning = paragraph(Tone::Plain);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 12, 4);
    row->addWidget(state);
    row->addWidget(meaning, 1);
    hide();
    connect(&session, &StudySession::changed, this, [=, this, &session] {
        const StudyContents& contents = session.contents();
        state->setText(contents.readOnly ? tr("Read-only study.") : tr("Blinded round."));
        meaning->setText(contents.readOnly
                             ? tr("Its file or folder cannot be written, so nothing can be added or changed.")
                             : tr("You are reading as %1. Other raters’ work, model results and outcomes are withheld.")
                                   .arg(toQt(contents.rater)));
        setVisible(contents.blinded || contents.readOnly);
    });
}

}  // namespace immunoslide
