#include "ui/shell/start_page.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/shell/recent_files.h"

namespace immunoslide {
namespace {

QPushButton* addChoice(QBoxLayout& column, const QString& title, const QString& text, const QString& command) {
    auto* button = new QPushButton(command);
    button->setMinimumWidth(11 * button->fontMetrics().height());
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(paragraph(Tone::Strong, title));
    words->addWidget(paragraph(Tone::Faint, text));
    auto* card = new QFrame;
    card->setProperty("card", true);
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(14, 10, 14, 10);
    row->setSpacing(14);
    row->addLayout(words, 1);
    row->addWidget(button);
    column.addWidget(card);
    return button;
}

}  // namespace

StartPage::StartPage(const RecentFiles& recent, QWidget* parent) : QWidget(parent) {
    auto* contents = new QWidget;
    contents->setMaximumWidth(42 * fontMetrics().height());
    auto* column = new QVBoxLayout(contents);
    column->addStretch(2);
    column->addWidget(paragraph(Tone::Headline, tr("Open a slide to begin")));
    column->addWidget(paragraph(
        Tone::Faint, tr("Slides, outlines and results go into the study as you work: there is nothing to save.")));
    column->addSpacing(6);
    QPushButton* slide =
        addChoice(*column, tr("Review a case"),
                  tr("Open a slide, or drop it on this window. Then press Detect tumour and watch the map fill in."),
                  tr("Open slide…"));
    slide->setProperty("primary", true);
    connect(slide, &QPushButton::clicked, this, &StartPage::slideRequested);
    connect(addChoice(*column, tr("Study a cohort"),
                      tr("Import a table of patients, add their slides, score them and read the survival curves."),
                      tr("Go to Patients")),
            &QPushButton::clicked, this, &StartPage::cohortRequested);
    connect(addChoice(*column, tr("Train your own model"),
                      tr("From a folder of slides and a spreadsheet, or from your outlines, step by step."),
                      tr("Train a model…")),
            &QPushButton::clicked, this, &StartPage::trainingRequested);
    connect(
        addChoice(*column, tr("No slides at hand?"),
                  tr("The demo builds a synthetic trial on this computer in a few minutes."), tr("Try the demo study")),
        &QPushButton::clicked, this, &StartPage::demoRequested);
    column->addSpacing(6);
    QLabel* heading = plainLabel(Tone::Section, tr("Recent"));
    heading->hide();
    column->addWidget(heading);
    auto* links = new QVBoxLayout;
    links->setSpacing(0);
    column->addLayout(links);
    column->addStretch(3);

    auto* row = new QHBoxLayout(this);
    row->addStretch();
    row->addWidget(contents, 1);
    row->addStretch();

    connect(&recent, &RecentFiles::changed, this, [this, &recent, heading, links] {
        while (const QLayoutItem* item = links->takeAt(0)) {
            item->widget()->hide();
            item->widget()->deleteLater();
            delete item;
        }
        const QStringList files = recent.files().mid(0, 4);
        heading->setHidden(files.isEmpty());
        for (const QString& file : files) {
            auto* link = new QToolButton;
            link->setProperty("link", true);
            link->setText(menuText(fontMetrics().elidedText(pathText(toPath(file).filename()), Qt::ElideMiddle, 400)));
            link->setToolTip(plainTooltip(file));
            connect(link, &QToolButton::clicked, this, [this, file] { Q_EMIT fileChosen(file); });
            links->addWidget(link);
        }
    });
}

}  // namespace immunoslide
