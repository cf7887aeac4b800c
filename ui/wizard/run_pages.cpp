#include "ui/wizard/run_pages.h"

#include <QBoxLayout>
#include <QProgressBar>

#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/jobs/jobs_panel.h"
#include "ui/models/report_view.h"
#include "ui/study/table_card.h"
#include "ui/wizard/task_page.h"

namespace immunoslide {
namespace {

constexpr int barSteps = 1000;

QFrame* cardAround(std::initializer_list<QWidget*> parts, QMargins margins) {
    auto* card = new QFrame;
    card->setProperty("card", true);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(margins);
    column->setSpacing(0);
    for (QWidget* part : parts) {
        column->addWidget(part);
    }
    column->addStretch(1);
    return card;
}

}  // namespace

CheckPage::CheckPage(TrainingRun& run)
    : run_(run),
      headline_(new ElidedLabel(Tone::Headline)),
      waiting_(new QProgressBar),
      column_(layOutPage(*this, headline_)) {
    waiting_->setRange(0, 0);
    waiting_->setTextVisible(false);
    column_->addWidget(waiting_);
    column_->addStretch(1);
    connect(&run_, &TrainingRun::checked, this, &CheckPage::present);
    connect(&run_, &TrainingRun::refused, this, [this](const QString& reason) {
        reset(tr("This cannot be trained yet"));
        findings_->layout()->addWidget(paragraph(Tone::Warning, reason));
        findings_->layout()->addWidget(paragraph(Tone::Faint, tr("Nothing was changed. Go back to put it right.")));
        findings_->show();
    });
}

void CheckPage::reset(const QString& headline) {
    passed_ = false;
    headline_->setText(headline);
    waiting_->hide();
    delete std::exchange(findings_, new QWidget);
    (new QVBoxLayout(findings_))->setContentsMargins({});
    column_->insertWidget(1, findings_);
}

void CheckPage::enter(const TrainingPlan& plan) {
    reset(tr("Checking the slides and patients…"));
    waiting_->show();
    run_.check(plan);
}

void CheckPage::present(const TrainingSpec& spec, const TrainingCheck& check) {
    reset(tr("“%1” is ready to train").arg(modelNameOf(spec)));
    passed_ = true;
    auto* column = qobject_cast<QBoxLayout*>(findings_->layout());
    auto* costs = new QHBoxLayout;
    for (const auto& [name, estimate] : check.costs) {
        costs->addWidget(cardAround(
            {plainLabel(Tone::Faint, shownText(name)), plainLabel(Tone::Strong, shownText(estimate))}, {12, 6, 12, 6}));
    }
    column->addLayout(costs);
    QStringList remarks;
    std::ranges::transform(check.remarks, std::back_inserter(remarks),
                           [](const std::string& text) { return shownText(text); });
    if (!remarks.empty()) {
        column->addWidget(paragraph(Tone::Warning, remarks.join(u'\n')));
    }
    auto* tables = new QHBoxLayout;
    for (const TextTable* table : {&check.counts, &check.excluded}) {
        if (!table->rows.empty()) {
            tables->addWidget(cardAround({new TableCard(std::make_shared<const TextTable>(*table), {})}, {1, 1, 1, 1}),
                              1);
        }
    }
    column->addLayout(tables);
    column->addWidget(paragraph(Tone::Faint, tr("The model will be saved in %1").arg(pathText(spec.out))));
    findings_->show();
}

ProgressPage::ProgressPage(const TrainingRun& run)
    : run_(run),
      headline_(new ElidedLabel(Tone::Headline)),
      stage_(new ElidedLabel(Tone::Plain)),
      problem_(paragraph(Tone::Warning)),
      advice_(paragraph(Tone::Faint)),
      bar_(new QProgressBar),
      sheet_(new Sheet) {
    bar_->setRange(0, barSteps);
    bar_->setTextVisible(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{headline_, stage_, bar_, problem_, advice_}) {
        column->addWidget(part);
    }
    column->addWidget(sheet_, 1);
    drawing_.setSingleShot(true);
    drawing_.setInterval(400);
    connect(&drawing_, &QTimer::timeout, this, &ProgressPage::draw);
    connect(&run_, &TrainingRun::progressed, this, &ProgressPage::follow);
    connect(&run_, &TrainingRun::stopped, this, &ProgressPage::explain);
    connect(&run_, &TrainingRun::plotted, this, [this](const QString& curve, QPointF point) {
        addCurvePoint(curves_, curve, point);
        if (!drawing_.isActive()) {
            drawing_.start();
        }
    });
}

void ProgressPage::begin(bool resumed) {
    if (!resumed) {
        curves_.clear();
    }
    headline_->setText(tr("Training"));
    showText(stage_, tr("Preparing"));
    showText(problem_, {});
    advice_->setText(tr("You can close this window and go on working. The status bar brings it back."));
    bar_->setValue(0);
    draw();
}

void ProgressPage::follow() {
    if (const std::optional<Job> job = run_.job()) {
        const auto [stage, amount] = describeProgress(*job);
        headline_->setText(tr("Training “%1”").arg(modelNameOf(run_.spec())));
        stage_->setText(amount.isEmpty() ? stage : stage + factSeparator() + amount);
        bar_->setValue(static_cast<int>(barSteps * job->fraction));
    }
}

void ProgressPage::explain(const TrainingRun::Stop& stop) {
    headline_->setText(
        (stop.problem.isEmpty() ? tr("“%1” was stopped") : tr("“%1” did not finish")).arg(modelNameOf(run_.spec())));
    showText(stage_, {});
    showText(problem_, stop.problem);
    advice_->setText(stop.resumable ? tr("Resume goes on from the last checkpoint, now or on another day.")
                                    : tr("No model was made."));
    draw();
}

void ProgressPage::draw() {
    const char* advice = run_.spec().method == Method::Tps
                             ? "A loss should fall and level off, except where an AC-GAN’s two halves compete."
                             : "A loss should fall and level off.";
    if (curves_.empty()) {
        sheet_->showNote(run_.isTraining() ? tr("The curves appear here once the learning starts.") : QString());
    } else {
        sheet_->showFigure(
            Figure{.caption = {.title = "Learning so far", .footnote = advice}, .plot = linesPlot(curves_)});
    }
}

}  // namespace immunoslide
