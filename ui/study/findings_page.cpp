#include "ui/study/findings_page.h"

#include <algorithm>
#include <memory>
#include <utility>

#include <QBoxLayout>
#include <QScrollBar>
#include <QTabBar>

#include "core/report/figures.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/study/figure_view.h"
#include "ui/study/table_card.h"

namespace immunoslide {
namespace {

struct Contents {
    /// A figure's name, and its tab if there are several.
    std::vector<std::pair<const char*, QString>> figures;
    /// None means all.
    std::vector<TextTable::Kind> tables;
};

Contents contentsOf(StatisticsView view) {
    using enum TextTable::Kind;
    switch (view) {
        case StatisticsView::Curves:
            return {{{"curves", {}}}, {Groups, RestrictedMean, SurvivalAt}};
        case StatisticsView::Cox:
            return {{{"forest", {}}}, {Cox, Interaction}};
        case StatisticsView::Response:
            return {{{"response", {}}}, {Response}};
        case StatisticsView::Outcomes:
            return {{{"table1", {}}}, {Outcomes, Cohorts}};
        case StatisticsView::Association:
            return {{{"violin-pdl1", FindingsPage::tr("Violins, PD-L1")},
                     {"scatter-pdl1", FindingsPage::tr("Scatter, PD-L1")},
                     {"violin-tps", FindingsPage::tr("Violins, TPS")},
                     {"scatter-tps", FindingsPage::tr("Scatter, TPS")}},
                    {Association}};
        case StatisticsView::Flow:
            return {{{"flow", {}}}, {Flow}};
        case StatisticsView::Agreement:
            break;
    }
    return {{{"scatter", FindingsPage::tr("Scatter")},
             {"bland-altman", FindingsPage::tr("Bland-Altman")},
             {"variability", FindingsPage::tr("By variability")},
             {"measures", FindingsPage::tr("All scorers")}},
            {}};
}

}  // namespace

FindingsPage::FindingsPage()
    : plots_(new QTabBar), cautions_(paragraph(Tone::Warning)), figureView_(new FigureView), tables_(new QVBoxLayout) {
    auto* sheet = new QWidget;
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    plots_->setObjectName("plots");
    plots_->setExpanding(false);
    layout->addWidget(plots_);
    layout->addWidget(cautions_);
    layout->addWidget(figureView_);
    layout->addLayout(tables_);
    layout->addStretch();
    setWidget(sheet);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    sheet->setBackgroundRole(QPalette::Base);
    // A bar that came and went would change the width, and so the height that decides on it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(plots_, &QTabBar::currentChanged, this, [this] {
        chosen_ = figure()->name;
        showChosenFigure();
    });
}

bool FindingsPage::present(const Findings& findings, StatisticsView view) {
    if (std::exchange(view_, view) != view) {
        verticalScrollBar()->setValue(0);
    }
    const Contents contents = contentsOf(view);
    const QSignalBlocker quiet(plots_);
    figures_.clear();
    while (plots_->count() > 0) {
        plots_->removeTab(0);
    }
    for (const auto& [name, label] : contents.figures) {
        if (const Figure* figure = findFigure(findings.figures, name)) {
            figures_.push_back(*figure);
            const int tab = plots_->addTab(label);
            plots_->setCurrentIndex(name == chosen_ ? tab : plots_->currentIndex());
        }
    }
    plots_->setVisible(figures_.size() > 1);
    showChosenFigure();

    QStringList cautions;
    for (const std::string& caution : findings.cautions) {
        cautions << shownText(caution);
    }
    showText(cautions_, figureView_->figure() ? QString() : cautions.join(u'\n'));

    while (const std::unique_ptr<QLayoutItem> item{tables_->takeAt(0)}) {
        delete item->widget();
    }
    const auto add = [&](std::shared_ptr<const TextTable> table) {
        auto* card = new TableCard(std::move(table), findings.cautions);
        tables_->addWidget(card);
        // Now rather than later, so that the page keeps its height and its place.
        card->show();
    };
    for (const TextTable& table : findings.tables) {
        if (contents.tables.empty() || std::ranges::contains(contents.tables, table.kind)) {
            add(std::make_shared<const TextTable>(table));
        }
    }
    if (view >= StatisticsView::Flow && findings.leftOut && !findings.leftOut->rows.empty()) {
        add(findings.leftOut);
    }
    return !figures_.empty();
}

const Figure* FindingsPage::figure() const {
    return figures_.empty() ? nullptr : &figures_.at(static_cast<std::size_t>(plots_->currentIndex()));
}

void FindingsPage::showChosenFigure() {
    // Table 1 can be saved as a picture, but on screen the table whose cells can be copied does better.
    figureView_->setFigure(figure() == nullptr || view_ == StatisticsView::Outcomes ? std::nullopt
                                                                                    : std::optional(*figure()));
    fitFigure();
}

void FindingsPage::fitFigure() {
    // The first table's title stays in sight, to show that there is more.
    const int others = (plots_->isHidden() ? 0 : plots_->sizeHint().height()) + fontMetrics().height() + 16;
    figureView_->setRoom(viewport()->height() - others);
}

void FindingsPage::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    fitFigure();
}

}  // namespace immunoslide
