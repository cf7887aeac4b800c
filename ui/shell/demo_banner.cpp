#include "ui/shell/demo_banner.h"

#include <QBoxLayout>
#include <QToolButton>

#include "ui/common/labels.h"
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

}  // namespace immunoslide
