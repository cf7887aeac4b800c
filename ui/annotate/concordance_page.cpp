#include "ui/annotate/concordance_page.h"

#include <algorithm>
#include <utility>

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>
#include <QToolButton>

#include "core/annotation/classes.h"
#include "ui/annotate/annotation_workspace.h"
#include "ui/annotate/concordance_review.h"
#include "ui/annotate/shape_document.h"
#include "ui/annotate/shape_wording.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

/// Only all is 100%, and only none is 0%.
QString shareText(double part, double whole) {
    if (whole <= 0) {
        return {};
    }
    const double percent = 100 * part / whole;
    if (percent > 1e-6 && percent < 1) {
        return QStringLiteral("<1%");
    }
    return percent > 99 && percent < 100 - 1e-6 ? QStringLiteral(">99%") : shownNumber(percent, 'f', 0) + u'%';
}

QString diceText(std::optional<double> dice) {
    return dice ? shownNumber(*dice, 'f', 2) : QStringLiteral("–");
}

QString detailsOf(const ClassConcordance& figures, std::optional<PixelSize> size) {
    QStringList lines{ConcordancePage::tr("%1: %2 discarded")
                          .arg(classLabel(figures.className), areaText(figures.discardedArea, size))};
    for (const PairDice& pair : figures.pairs) {
        lines << ConcordancePage::tr("%1 and %2: Dice %3, or %4 where both drew something")
                     .arg(toQt(pair.first), toQt(pair.second), diceText(pair.dice), diceText(pair.diceWhereBothDrew));
    }
    return lines.join(u'\n');
}

}  // namespace

ConcordancePage::ConcordancePage(QAction* previous, QAction* next, QAction* exportAgreed, QWidget* parent)
    : QScrollArea(parent),
      rule_(new QComboBox),
      obstacle_(paragraph(Tone::Faint)),
      figures_(new QWidget),
      dice_(new QTableWidget(0, 3)),
      conflictTitle_(new ElidedLabel(Tone::Strong, Qt::ElideRight)),
      choices_(new QVBoxLayout),
      drawingClass_(new QComboBox) {
    rule_->setObjectName("rule");
    rule_->setAccessibleName(tr("Agreement"));
    rule_->addItems({tr("Unanimous"), tr("By majority")});
    rule_->setToolTip(tr("Whether all the raters must give an area the same class, or more than half of them"));
    connect(rule_, &QComboBox::activated, this, [this](int index) {
        editor_->concordance().setRule(index == 0 ? AgreementRule::Unanimous : AgreementRule::Majority);
    });
    raters_ =
        raterChooser([this] { return editor_->document()->raters(); },
                     [this](const std::string& rater) { return editor_->concordance().isCompared(rater); },
                     [this](const std::string& rater, bool on) { editor_->concordance().setCompared(rater, on); });
    raters_->setObjectName("compared");
    raters_->setToolTip(tr("Choose the raters to compare"));
    auto* top = new QHBoxLayout;
    top->addWidget(rule_);
    top->addStretch();
    top->addWidget(raters_);

    dice_->setObjectName("dice");
    dice_->setAccessibleName(tr("Dice by class"));
    makeCompact(*dice_);
    dice_->setSelectionMode(QAbstractItemView::NoSelection);
    dice_->setFocusPolicy(Qt::NoFocus);
    dice_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (int column = 1; column < dice_->columnCount(); ++column) {
        dice_->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    }

    drawingClass_->setAccessibleName(tr("Class to draw in"));
    drawingClass_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    drawingClass_->setToolTip(tr("On this page the tools draw in the adjudication layer. No rater’s shapes change."));
    connect(drawingClass_, &QComboBox::activated, this,
            [this] { Q_EMIT classChosen(drawingClass_->currentData().toString().toStdString()); });
    auto* drawing = new QHBoxLayout;
    drawing->addWidget(plainLabel(Tone::Plain, tr("Tools adjudicate as")));
    drawing->addWidget(drawingClass_, 1);

    QToolButton* save = linkButton({});
    save->setDefaultAction(exportAgreed);
    save->setText(exportAgreed->text());
    auto* figures = new QVBoxLayout(figures_);
    figures->setContentsMargins({});
    figures->addLayout(makeSummary());
    figures->addWidget(makeConflictCard(previous, next));
    figures->addLayout(drawing);
    figures->addWidget(dice_);
    figures->addWidget(save);

    obstacle_->setObjectName("obstacle");
    auto* contents = new QWidget;
    auto* layout = new QVBoxLayout(contents);
    layout->setContentsMargins(8, 6, 8, 4);
    layout->addLayout(top);
    layout->addWidget(obstacle_);
    layout->addWidget(figures_);
    layout->addStretch();
    setWidget(contents);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    refresh();
}

QLayout* ConcordancePage::makeSummary() {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(3, fontMetrics().horizontalAdvance(QStringLiteral(">99%")));
    const auto kinds = concordanceKinds();
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const bool total = index == kinds.size();
        const Tone tone = total ? Tone::Strong : Tone::Plain;
        AreaRow& row = rows_.at(index);
        row = {.swatch = plainLabel(tone),
               .name = plainLabel(tone, total ? tr("Discarded") : kinds.at(index).swatch.label),
               .area = plainLabel(tone),
               .share = plainLabel(Tone::Faint)};
        if (total) {
            row.area->setObjectName("discarded");
            row.name->setToolTip(tr("All that was annotated and is not agreed. It is left out of training."));
        } else {
            row.swatch->setPixmap(swatchIcon(QColor::fromRgb(kinds.at(index).swatch.color)).pixmap(16));
        }
        int column = 0;
        for (QLabel* label : {row.swatch, row.name, row.area, row.share}) {
            grid->addWidget(label, static_cast<int>(index), column, column < 2 ? Qt::AlignLeft : Qt::AlignRight);
            ++column;
        }
    }
    return grid;
}

QFrame* ConcordancePage::makeConflictCard(QAction* previous, QAction* next) {
    conflictTitle_->setObjectName("conflict");
    auto* heading = new QHBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(conflictTitle_, 1);
    for (const auto& [action, text] : {std::pair(previous, tr("Back")), std::pair(next, tr("Next"))}) {
        QToolButton* button = linkButton({});
        action->setIconText(text);
        button->setDefaultAction(action);
        heading->addWidget(button);
    }
    auto* card = new QFrame;
    card->setProperty("card", true);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(8, 4, 6, 6);
    layout->setSpacing(3);
    layout->addLayout(heading);
    layout->addLayout(choices_);
    return card;
}

void ConcordancePage::setEditor(AnnotationEditor* editor) {
    editor_ = editor;
    link_ = std::make_unique<QObject>();
    if (editor != nullptr) {
        const auto list = [this] { listClasses(); };
        connect(&editor->concordance(), &ConcordanceReview::changed, link_.get(), [this] { refresh(); });
        connect(&editor->workspace(), &AnnotationWorkspace::classesChanged, link_.get(), list);
        connect(&editor->workspace(), &AnnotationWorkspace::settingsChanged, link_.get(), list);
        listClasses();
    }
    refresh();
}

void ConcordancePage::refresh() {
    const std::size_t raters = editor_ && editor_->document() ? editor_->document()->raters().size() : 0;
    const QString obstacle = editor_ ? editor_->concordance().obstacle() : tr("Open a slide to compare its raters.");
    showText(obstacle_, obstacle);
    rule_->setVisible(raters > 1);
    raters_->setVisible(raters > 1);
    figures_->setVisible(obstacle.isEmpty());
    if (!editor_) {
        return;
    }
    const ConcordanceReview& review = editor_->concordance();
    rule_->setCurrentIndex(review.rule() == AgreementRule::Unanimous ? 0 : 1);
    raters_->setText(tr("%1 of %2 raters ▾").arg(review.comparedRaters().size()).arg(raters));
    showAreas(review.result());
    showDice(review.result());
    showConflict(review.result());
}

void ConcordancePage::showAreas(const Concordance* result) {
    const auto kinds = concordanceKinds();
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const AreaRow& row = rows_.at(index);
        if (result == nullptr) {
            row.area->setText(QStringLiteral("…"));
            row.share->clear();
            continue;
        }
        const double area = index < kinds.size() ? (result->*kinds.at(index).area).area : result->discardedArea();
        row.area->setText(areaText(area, editor_->pixelSize()));
        row.share->setText(shareText(area, result->annotatedArea()));
        for (QLabel* label : {row.swatch, row.name, row.area, row.share}) {
            label->setVisible(area > 0 || index < 3 || index == kinds.size());
        }
    }
}

void ConcordancePage::showDice(const Concordance* result) {
    dice_->clearContents();
    if (result == nullptr) {
        return;
    }
    const std::optional<PixelSize> size = editor_->pixelSize();
    const auto cell = [](int column, const QString& text, const QString& tooltip) {
        auto* item = new QTableWidgetItem(text);
        item->setData(Qt::TextAlignmentRole, cellAlignment(column));
        item->setToolTip(plainTooltip(tooltip));
        return item;
    };
    const QStringList headings{tr("Class"), tr("Dice"), tr("Agreed")};
    for (int column = 0; column < headings.size(); ++column) {
        dice_->setHorizontalHeaderItem(
            column, cell(column, headings[column], tr("Dice is the mean over pairs of raters, before adjudication.")));
    }
    dice_->setRowCount(static_cast<int>(result->classes.size()));
    int row = 0;
    for (const ClassConcordance& figures : result->classes) {
        // Nobody votes on it, and it may come from someone who is no rater. Its area is shown above.
        if (figures.className == "Exclude") {
            continue;
        }
        const QStringList texts{classLabel(figures.className), diceText(figures.dice),
                                areaText(figures.agreedArea, size)};
        for (int column = 0; column < texts.size(); ++column) {
            dice_->setItem(row, column, cell(column, texts[column], detailsOf(figures, size)));
        }
        dice_->item(row++, 0)->setIcon(swatchIcon(classColor(figures.className)));
    }
    dice_->setRowCount(row);
    dice_->setFixedHeight(dice_->horizontalHeader()->height() + dice_->verticalHeader()->length() +
                          2 * dice_->frameWidth());
}

void ConcordancePage::showConflict(const Concordance* result) {
    while (const std::unique_ptr<QLayoutItem> item{choices_->takeAt(0)}) {
        // It may be the button whose click brought us here.
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    if (result == nullptr) {
        conflictTitle_->setText(tr("Comparing…"));
        return;
    }
    const std::size_t count = result->conflicts.size();
    if (const std::optional<std::size_t> index = editor_->concordance().currentIndex()) {
        const Conflict& conflict = result->conflicts[*index];
        conflictTitle_->setText(tr("Conflict %1 of %2").arg(*index + 1).arg(count));
        addChoices(conflict);
    } else {
        conflictTitle_->setText(count == 0   ? tr("No conflicts")
                                : count == 1 ? tr("1 conflict")
                                             : tr("%1 conflicts").arg(count));
        if (count > 0) {
            choices_->addWidget(paragraph(Tone::Faint, tr("Press N to go through them, largest first.")));
        }
    }
}

void ConcordancePage::addChoices(const Conflict& conflict) {
    std::vector<std::pair<std::string, QStringList>> votes;
    for (const Opinion& opinion : conflict.opinions) {
        auto vote = std::ranges::find(votes, opinion.className, [](const auto& entry) { return entry.first; });
        if (vote == votes.end()) {
            vote = votes.insert(vote, {opinion.className, {}});
        }
        const QString who = opinion.rater.empty() ? tr("an adjudicator") : toQt(opinion.rater);
        const bool partly = opinion.area < 0.99 * conflict.area;
        vote->second << (partly ? tr("%1 (%2 of it)").arg(who, shareText(opinion.area, conflict.area)) : who);
    }
    choices_->addWidget(
        paragraph(Tone::Faint, tr("%1. Settle it as:").arg(areaText(conflict.area, editor_->pixelSize()))));
    const std::vector<std::string>& keyed = editor_->workspace().classes();
    for (const auto& [className, raters] : votes) {
        auto* button = new QPushButton(swatchIcon(classColor(className)), {});
        const QString label = classLabel(className);
        button->setText(buttonText(fontMetrics().elidedText(label, Qt::ElideRight, 100)));
        const auto position = std::ranges::find(keyed, classKey(className), classKey);
        const QKeySequence key = position == keyed.end()
                                     ? QKeySequence()
                                     : classShortcut(static_cast<std::size_t>(position - keyed.begin()));
        button->setToolTip(
            plainTooltip(key.isEmpty() ? label : tr("%1 (%2)").arg(label, key.toString(QKeySequence::NativeText))));
        button->setFocusPolicy(Qt::TabFocus);
        button->setEnabled(editor_->canEdit());
        connect(button, &QPushButton::clicked, this, [this, name = className] { editor_->concordance().settle(name); });
        auto* line = new QWidget;
        auto* layout = new QHBoxLayout(line);
        layout->setContentsMargins({});
        layout->addWidget(button);
        layout->addWidget(paragraph(Tone::Plain, raters.join(QStringLiteral(", "))), 1);
        choices_->addWidget(line);
    }
}

void ConcordancePage::listClasses() {
    std::vector<std::string> names = editor_->workspace().classes();
    const std::string& current = editor_->workspace().drawingClass();
    if (std::ranges::find(names, current) == names.end()) {
        names.push_back(current);
    }
    drawingClass_->clear();
    for (const std::string& name : names) {
        drawingClass_->addItem(swatchIcon(classColor(name)), classLabel(name), toQt(name));
    }
    drawingClass_->setCurrentIndex(static_cast<int>(std::ranges::find(names, current) - names.begin()));
}

}  // namespace immunoslide
