#include "ui/wizard/task_page.h"

#include <array>
#include <tuple>

#include <QBoxLayout>
#include <QButtonGroup>
#include <QMessageBox>
#include <QPushButton>
#include <QRadioButton>

#include "ui/common/labels.h"
#include "ui/common/qt_text.h"

namespace immunoslide {

QString modelNameOf(const TrainingSpec& spec) {
    return spec.name.empty() ? pathText(spec.out.filename()) : toQt(spec.name);
}

TaskPage::TaskPage(Handlers handlers)
    : handlers_(std::move(handlers)), methods_(new QButtonGroup(this)), unfinished_(new QVBoxLayout) {
    QBoxLayout* column = layOutPage(*this, plainLabel(Tone::Headline, tr("What should the model do?")));
    const std::array<std::tuple<Method, QString, QString>, 3> tasks{
        {{Method::Aipco, tr("Estimate benefit from immunotherapy (AIPCO)"),
          tr("You need H&E slides, and a spreadsheet with each patient’s response or survival. Nothing has to be "
             "outlined.")},
         {Method::Tps, tr("Map PD-L1 regions for the TPS"),
          tr("You need PD-L1 slides on which some positive tumour (TC+), negative tumour (TC-) and stroma are "
             "outlined. A few regions are enough to start.")},
         {Method::Tumor, tr("Find tumour on H&E"),
          tr("You need slides with Tumor and Other outlines, or a folder of patches. Train one if the built-in "
             "detector does badly on your tissue.")}}};
    for (const auto& [task, title, explanation] : tasks) {
        auto* card = new OptionCard(title, explanation);
        methods_->addButton(card->button(), static_cast<int>(task));
        column->addWidget(card);
    }
    column->addSpacing(10);
    column->addLayout(unfinished_);
    column->addStretch();
    choose(Method::Aipco);
    connect(methods_, &QButtonGroup::idClicked, this, handlers_.chosen);
}

Method TaskPage::method() const {
    return static_cast<Method>(methods_->checkedId());
}

void TaskPage::choose(Method method) {
    methods_->button(static_cast<int>(method))->setChecked(true);
}

void TaskPage::offer(const std::vector<TrainingSpec>& unfinished) {
    while (const std::unique_ptr<QLayoutItem> item{unfinished_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    if (!unfinished.empty()) {
        unfinished_->addWidget(plainLabel(Tone::Section, tr("Or go on with an unfinished training")));
    }
    for (const TrainingSpec& spec : unfinished) {
        unfinished_->addWidget(cardFor(spec));
    }
}

QWidget* TaskPage::cardFor(const TrainingSpec& spec) {
    auto* card = new QFrame;
    card->setProperty("card", true);
    auto* resume = new QPushButton(tr("Resume"));
    auto* discard = new QPushButton(tr("Discard…"));
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(14, 8, 14, 8);
    row->addWidget(paragraph(Tone::Plain, tr("%1: “%2”").arg(shownText(titleOf(spec)), modelNameOf(spec))), 1);
    for (QPushButton* button : {resume, discard}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    connect(resume, &QPushButton::clicked, this, [this, spec] { handlers_.resume(spec); });
    connect(discard, &QPushButton::clicked, this, [this, spec] { askToDiscard(spec); });
    return card;
}

void TaskPage::askToDiscard(const TrainingSpec& spec) {
    auto* question = new QMessageBox(this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setWindowTitle(tr("Discard a training"));
    question->setTextFormat(Qt::PlainText);
    question->setText(tr("What “%1” has learnt so far will be lost. Slides and outlines stay.").arg(modelNameOf(spec)));
    const QPushButton* discard = question->addButton(tr("Discard"), QMessageBox::DestructiveRole);
    question->setDefaultButton(question->addButton(tr("Keep"), QMessageBox::RejectRole));
    connect(discard, &QPushButton::clicked, this, [this, spec] { handlers_.discard(spec); });
    question->open();
}

}  // namespace immunoslide
