#include "ui/models/report_view.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QToolButton>

#include "core/report/figure_file.h"
#include "ui/common/file_choosers.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/study/figure_view.h"
#include "ui/study/table_card.h"

namespace immunoslide {

Sheet::Sheet() : figure_(new FigureView) {
    auto* paper = new QWidget;
    auto* column = new QVBoxLayout(paper);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(figure_);
    column->addStretch(1);
    setWidget(paper);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    paper->setBackgroundRole(QPalette::Base);
}

void Sheet::showFigure(std::optional<Figure> figure) {
    delete std::exchange(other_, nullptr);
    figure_->setFigure(std::move(figure));
}

void Sheet::showTable(const TextTable& table, const std::vector<std::string>& cautions) {
    showInstead(new TableCard(std::make_shared<const TextTable>(table), cautions), 0);
}

void Sheet::showNote(const QString& text) {
    QLabel* note = paragraph(Tone::Faint, text);
    note->setAlignment(Qt::AlignCenter);
    showInstead(note, 100);
}

void Sheet::showInstead(QWidget* other, int stretch) {
    showFigure({});
    other_ = other;
    qobject_cast<QBoxLayout*>(widget()->layout())->insertWidget(0, other, stretch);
    other->show();
}

void Sheet::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    figure_->setRoom(height());
}

ReportView::ReportView()
    : title_(new ElidedLabel(Tone::Headline)),
      verdict_(paragraph(Tone::Plain)),
      cautions_(paragraph(Tone::Warning)),
      saved_(paragraph(Tone::Faint)),
      tabs_(new QTabBar),
      sheet_(new Sheet) {
    tabs_->setObjectName("exhibits");
    tabs_->setExpanding(false);
    auto* head = new QHBoxLayout;
    head->addWidget(title_, 1);
    for (const auto& [text, choose] : {std::pair(tr("Save report…"), &ReportView::chooseReportFile),
                                       {tr("Save figure…"), &ReportView::chooseFigureFile}}) {
        auto* link = new QToolButton;
        link->setText(text);
        link->setProperty("link", true);
        connect(link, &QToolButton::clicked, this, choose);
        head->addWidget(link);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(head);
    for (QWidget* part : std::initializer_list<QWidget*>{verdict_, saved_, tabs_, cautions_}) {
        layout->addWidget(part);
    }
    layout->addWidget(sheet_, 1);
    connect(tabs_, &QTabBar::currentChanged, this, &ReportView::showExhibit);
}

void ReportView::present(std::shared_ptr<const TrainingReport> report) {
    const QSignalBlocker quiet(tabs_);
    report_ = std::move(report);
    title_->setText(shownText(report_->title, Phrase::Stock));
    showText(verdict_, shownText(report_->verdict));
    showText(saved_, {});
    while (tabs_->count() > 0) {
        tabs_->removeTab(0);
    }
    for (const TrainingReport::Exhibit& exhibit : report_->exhibits) {
        tabs_->addTab(menuText(shownText(exhibit.label)));
    }
    showExhibit();
}

void ReportView::showExhibit() {
    QStringList cautions;
    if (tabs_->count() == 0) {
        sheet_->showFigure({});
    } else if (const auto& exhibit = report_->exhibits.at(static_cast<std::size_t>(tabs_->currentIndex()));
               exhibit.table) {
        sheet_->showTable(*exhibit.table, report_->cautions);
        std::ranges::transform(report_->cautions, std::back_inserter(cautions),
                               [](const std::string& text) { return shownText(text); });
    } else {
        // A figure carries its own.
        sheet_->showFigure(exhibit.figure);
    }
    showText(cautions_, cautions.join(u'\n'));
}

void ReportView::chooseReportFile() {
    chooseOutputFile(window(), tr("Save the training report"), tr("Training report"), tr("PDF (*.pdf)"),
                     [this, report = report_](const Path& file) {
                         save([report, file] { writeTrainingReport(*report, file); }, file);
                     });
}

void ReportView::chooseFigureFile() {
    if (tabs_->count() > 0) {
        const auto& exhibit = report_->exhibits.at(static_cast<std::size_t>(tabs_->currentIndex()));
        chooseOutputFile(window(), tr("Save the figure"), shownText(exhibit.label).remove(u'/'),
                         tr("PNG (*.png);;SVG (*.svg);;PDF (*.pdf)"),
                         [this, figure = exhibit.figure](const Path& file) {
                             save([figure, file] { saveFigure(figure, file); }, file);
                         });
    }
}

void ReportView::save(std::function<void()> work, const Path& file) {
    const auto say = [this](const QString& text) { showText(saved_, text); };
    saving_.run(
        [work = std::move(work), file] {
            work();
            return tr("Saved as %1").arg(pathText(file));
        },
        say, [this](const QString& message) { showText(cautions_, tr("It was not saved. %1").arg(message)); });
}

}  // namespace immunoslide
