#include "ui/study/study_panel.h"

#include <algorithm>

#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

#include "core/base/errors.h"
#include "core/report/figure_file.h"
#include "ui/common/empty_state.h"
#include "ui/common/file_choosers.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/study/controls.h"
#include "ui/study/study_session.h"

namespace immunoslide {

StudyPanel::StudyPanel(StudySession& session, QWidget* parent) : QWidget(parent), session_(session) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 8, 8);
    layout->setSpacing(4);
    side_ = buildSide();
    layout->addWidget(side_);
    layout->addWidget(buildViews(), 1);
    resetControls();
    connect(&session_, &StudySession::opened, this, &StudyPanel::resetControls);
    connect(&session_, &StudySession::changed, this, &StudyPanel::studyChanged);
}

QWidget* StudyPanel::buildSide() {
    controlsArea_ = new QScrollArea;
    controlsArea_->setWidgetResizable(true);
    controlsArea_->setFrameShape(QFrame::NoFrame);
    controlsArea_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tableButton_ = new QPushButton(tr("Export analysis table…"));
    tableButton_->setToolTip(tr("A CSV file with one row for each selected patient"));
    reportButton_ = new QPushButton(tr("Study report…"));
    reportButton_->setToolTip(tr("A PDF with every plot and table, and a note on the methods"));
    connect(tableButton_, &QPushButton::clicked, this, &StudyPanel::exportTable);
    connect(reportButton_, &QPushButton::clicked, this, &StudyPanel::exportReport);

    auto* side = new QWidget;
    side->setFixedWidth(39 * fontMetrics().averageCharWidth() + 16);
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(controlsArea_, 1);
    auto* buttons = new QVBoxLayout;
    buttons->setContentsMargins(0, 0, 6, 0);
    buttons->addWidget(tableButton_);
    buttons->addWidget(reportButton_);
    layout->addLayout(buttons);
    return side;
}

QWidget* StudyPanel::buildViews() {
    tabs_ = new QTabBar;
    tabs_->setObjectName("views");
    tabs_->setExpanding(false);
    for (const QString& name :
         {tr("Curves"), tr("Cox"), tr("Response"), tr("Table 1"), tr("AIPCO vs PD-L1"), tr("Flow"), tr("Agreement")}) {
        tabs_->addTab(name);
    }
    saveButton_ = new QPushButton(tr("Save plot…"));
    waiting_ = plainLabel(Tone::Faint, tr("Computing…"));
    waiting_->setAlignment(Qt::AlignCenter);
    findings_ = new FindingsPage;
    empty_ = new EmptyState(QStringLiteral(":/icons/survival.svg"));
    importButton_ = empty_->addButton(tr("Import a table…"), true);
    patientsButton_ = empty_->addButton(tr("Go to Patients"), true);
    pages_ = new QStackedWidget;
    pages_->setProperty("card", true);
    for (QWidget* page : std::initializer_list<QWidget*>{waiting_, findings_, empty_}) {
        pages_->addWidget(page);
    }
    connect(tabs_, &QTabBar::currentChanged, this, &StudyPanel::refresh);
    connect(saveButton_, &QPushButton::clicked, this, &StudyPanel::savePlot);
    connect(importButton_, &QPushButton::clicked, this, &StudyPanel::importRequested);
    connect(patientsButton_, &QPushButton::clicked, this, &StudyPanel::patientsRequested);

    auto* head = new QHBoxLayout;
    head->addWidget(tabs_, 1);
    head->addWidget(saveButton_);
    auto* views = new QWidget;
    auto* layout = new QVBoxLayout(views);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(head);
    layout->addWidget(pages_, 1);
    return views;
}

void StudyPanel::resetControls() {
    survivalControls_ = new SurvivalControls([this] {
        survival_.forget();
        refresh();
    });
    agreementControls_ = new AgreementControls([this] {
        agreement_.forget();
        refresh();
    });
    // Until the first answer, there is nothing to choose from.
    survivalControls_->fill({});
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->addWidget(survivalControls_);
    layout->addWidget(agreementControls_);
    layout->addStretch();
    controlsArea_->setWidget(column);
    survival_.forget();
    agreement_.forget();
}

void StudyPanel::studyChanged() {
    if (session_.contents().blinded) {
        // The controls hold names from the study too.
        resetControls();
    } else if (!isVisible()) {
        survival_.forget();
        agreement_.forget();
    }
    survival_.outdated = true;
    agreement_.outdated = true;
    refresh();
}

void StudyPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void StudyPanel::showView(StatisticsView view) {
    tabs_->setCurrentIndex(static_cast<int>(view));
}

StatisticsView StudyPanel::view() const {
    return static_cast<StatisticsView>(tabs_->currentIndex());
}

void StudyPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    if (!session_.contents().blinded) {
        view() == StatisticsView::Agreement ? ask(agreementControls_, agreement_) : ask(survivalControls_, survival_);
    }
    present();
}

template <typename Controls, typename Answer>
void StudyPanel::ask(Controls* const& controls, Known<Answer>& known) try {
    if (running_ || !known.outdated) {
        return;
    }
    known.outdated = false;
    const auto choices = controls->choices();
    const auto arrive = [this, &controls, &known, edition = known.edition](Answer answer, bool understood) {
        running_ = false;
        if (edition == known.edition) {
            if (understood) {
                controls->fill(answer);
            }
            known.answer = std::move(answer);
        }
        refresh();
    };
    running_ = true;
    thread_.run(
        [this, choices, contents = session_.snapshot()] {
            analyst_.read(contents);
            return analyst_.answer(choices);
        },
        [arrive](Answer answer) { arrive(std::move(answer), true); },
        [arrive](const QString& message) { arrive({.findings = {.problem = message.toStdString()}}, false); });
} catch (const InputError& error) {
    known.answer = {.findings = {.problem = error.what()}};
}

void StudyPanel::present() {
    const StudyContents& contents = session_.contents();
    const bool agreement = view() == StatisticsView::Agreement;
    const Findings* findings = agreement ? (agreement_.answer ? &agreement_.answer->findings : nullptr)
                                         : (survival_.answer ? &survival_.answer->findings : nullptr);
    const bool noPatients = !agreement && contents.patients.empty();
    side_->setVisible(!contents.blinded && !noPatients);
    survivalControls_->setVisible(!agreement);
    agreementControls_->setVisible(agreement);
    tableButton_->setVisible(!agreement);

    if (contents.blinded) {
        explain(tr("Withheld while you read blinded"),
                tr("Outcomes, model results and other readers’ scores are hidden until you are unblinded in your "
                   "round."));
    } else if (noPatients && contents.synthetic) {
        explain(tr("The demo is not ready yet"), tr("The curves appear here once its cohort has been scored."));
    } else if (noPatients) {
        explain(tr("Compare survival across a cohort"),
                tr("Start with a clinical table (CSV, TSV or Excel) that has one row for each patient. Curves by arm "
                   "or by any other column need no slides and no model."),
                importButton_);
    } else if (findings == nullptr) {
        pages_->setCurrentWidget(waiting_);
    } else if (agreement && agreement_.answer->choices.scorers && agreement_.answer->offered.size() < 2) {
        explain(tr("Agreement needs two sets of PD-L1 scores"),
                tr("Each reader’s scores count as one, as do a clinical table’s PD-L1 column and each TPS model that "
                   "has scored the cohort."),
                patientsButton_);
    } else if (!findings->problem.empty()) {
        explain(tr("These choices cannot be analysed"), shownText(findings->problem));
    } else if (findings_->present(*findings, view())) {
        pages_->setCurrentWidget(findings_);
    } else {
        explainAbsence(*survival_.answer);
    }
    saveButton_->setEnabled(pages_->currentWidget() == findings_);
}

void StudyPanel::explainAbsence(const SurvivalAnswer& answer) {
    const SurvivalResult& result = *answer.result;
    if (view() == StatisticsView::Association) {
        const bool demoOnly = answer.models.aipco.empty() && !answer.aipcoModels.empty();
        explain(tr("No patient here has both an AIPCO score and PD-L1"),
                demoOnly ? tr("Choose an AIPCO model on the left. A demo model is never chosen for you.")
                         : tr("Score the cohort with an AIPCO model. PD-L1 comes from a column of the clinical table, "
                              "or from a TPS model."),
                demoOnly ? nullptr : patientsButton_);
    } else if (result.flow.analysed() == 0) {
        QStringList lines{tr("None of these patients has all that this analysis needs:")};
        for (const FlowStep& step : result.flow.steps) {
            lines << QStringLiteral("%1 %2").arg(step.ids.size()).arg(shownText(step.reason));
        }
        lines << QString() << tr("Import follow-up and score slides in the Patients tab, or change the choices here.");
        explain(tr("Nobody to analyse yet"), lines.join(u'\n'), patientsButton_);
    } else if (view() == StatisticsView::Response) {
        explain(tr("No responses on record"),
                tr("Import a table with each patient’s best response: CR, PR, SD, PD or NE."), importButton_);
    } else {
        explain(tr("Nothing to compare"), tr("Choose something to group by, or adjust for a column under Cox model."));
    }
}

void StudyPanel::explain(const QString& title, const QString& text, QPushButton* button) {
    empty_->explain(title, text);
    importButton_->setVisible(button == importButton_);
    patientsButton_->setVisible(button == patientsButton_);
    pages_->setCurrentWidget(empty_);
}

void StudyPanel::savePlot() {
    if (pages_->currentWidget() == findings_) {
        exportTo(tr("Save plot"), toQt(findings_->figure()->name),
                 tr("SVG drawing (*.svg);;PDF document (*.pdf);;PNG image at 300 dpi (*.png)"),
                 [figure = *findings_->figure()](const Path& file) { saveFigure(figure, file); });
    }
}

void StudyPanel::exportTable() try {
    exportTo(tr("Export analysis table"), tr("analysis"), tr("CSV table (*.csv)"),
             [this, choices = survivalControls_->choices()](const Path& file) { analyst_.exportTable(choices, file); });
} catch (const InputError& error) {
    Q_EMIT failed(shownText(error.what()));
}

void StudyPanel::exportReport() try {
    exportTo(tr("Study report"), tr("report"), tr("PDF document (*.pdf)"),
             [this, survival = survivalControls_->choices(), agreement = agreementControls_->choices()](
                 const Path& file) { analyst_.exportReport(survival, agreement, file); });
} catch (const InputError& error) {
    Q_EMIT failed(shownText(error.what()));
}

void StudyPanel::exportTo(const QString& title, const QString& name, const QString& filters,
                          const std::function<void(const Path&)>& work) {
    const QString stem = pathText(session_.contents().file.stem()) + u'-' + name;
    chooseOutputFile(this, title, stem, filters, [this, work](const Path& file) {
        thread_.run(
            [this, work, file, contents = session_.snapshot()] {
                requireOtherThan(*contents, file);
                analyst_.read(contents);
                work(file);
                return file;
            },
            [this](const Path& written) { Q_EMIT informed(tr("Saved %1").arg(pathText(written))); },
            [this](const QString& message) { Q_EMIT failed(message); });
    });
}

}  // namespace immunoslide
