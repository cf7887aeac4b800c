#include "ui/study/table_card.h"

#include <algorithm>

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTableView>
#include <QToolButton>

#include "core/report/figure.h"
#include "core/report/table_plots.h"
#include "core/table/csv_writer.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

/// One cell of tab-separated text, which a spreadsheet takes as neither a formula nor a quotation.
QString pasted(const QString& cell) {
    const QString text = printable(spreadsheetText(cell.toStdString()));
    return text.startsWith(u'"') ? u'"' + QString(text).replace(u'"', QStringLiteral("\"\"")) + u'"' : text;
}

QString pasted(const QStringList& cells) {
    QStringList texts;
    for (const QString& cell : cells) {
        texts << pasted(cell);
    }
    return texts.join(u'\t');
}

/// A spreadsheet, too, expects the locale's decimal mark.
QString onScreen(QString text) {
    return text.replace(openDecimalMark, QLocale().decimalPoint());
}

class TextModel : public QAbstractTableModel {
public:
    TextModel(std::shared_ptr<const TextTable> table, QObject* parent)
        : QAbstractTableModel(parent), table_(std::move(table)) {}

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(table_->rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(table_->header.size());
    }
    [[nodiscard]] QString cell(const QModelIndex& index) const {
        return onScreen(
            wordedCell(*table_, static_cast<std::size_t>(index.row()), static_cast<std::size_t>(index.column())));
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::ToolTipRole) {
            return plainTooltip(cell(index));
        }
        return role == Qt::DisplayRole ? cell(index) : QVariant();
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
            return {};
        }
        // On two lines, a long heading is no wider than its numbers.
        const QString heading = onScreen(worded(table_->header[static_cast<std::size_t>(section)]));
        return heading.size() > 24 ? QString(heading).replace(QStringLiteral(" ("), QStringLiteral("\n(")) : heading;
    }

private:
    std::shared_ptr<const TextTable> table_;
};

/// As tall as its rows, up to a screenful.
class Cells : public QTableView {
public:
    explicit Cells(const std::shared_ptr<const TextTable>& table) : model_(new TextModel(table, this)) {
        setModel(model_);
        setShowGrid(false);
        setWordWrap(false);
        setFrameShape(NoFrame);
        setTabKeyNavigation(false);
        setTextElideMode(Qt::ElideMiddle);
        setSelectionMode(ContiguousSelection);
        setHorizontalScrollMode(ScrollPerPixel);
        verticalHeader()->hide();
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
        horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        horizontalHeader()->setHighlightSections(false);
        horizontalHeader()->setResizeContentsPrecision(200);
        horizontalHeader()->setMaximumSectionSize(460);
        ensurePolished();
        resizeColumnsToContents();
        connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, &Cells::fitHeight);
        fitHeight();
    }

protected:
    [[nodiscard]] int sizeHintForColumn(int column) const override {
        return QTableView::sizeHintForColumn(column) + 12;
    }

    void keyPressEvent(QKeyEvent* event) override {
        const QItemSelection selection = selectionModel()->selection();
        if (!event->matches(QKeySequence::Copy) || selection.empty()) {
            QTableView::keyPressEvent(event);
            return;
        }
        const QItemSelectionRange& range = selection.front();
        QStringList lines;
        for (int row = range.top(); row <= range.bottom(); ++row) {
            QStringList cells;
            for (int column = range.left(); column <= range.right(); ++column) {
                cells.push_back(model_->cell(model_->index(row, column)));
            }
            lines << pasted(cells);
        }
        QGuiApplication::clipboard()->setText(lines.join(u'\n'));
    }

private:
    void fitHeight() {
        constexpr int mostRows = 18;
        setFixedHeight(horizontalHeader()->sizeHint().height() +
                       (std::min(model_->rowCount({}), mostRows) * verticalHeader()->defaultSectionSize()) +
                       (horizontalScrollBar()->maximum() > 0 ? horizontalScrollBar()->sizeHint().height() : 0));
    }

    TextModel* model_;
};

}  // namespace

TableCard::TableCard(std::shared_ptr<const TextTable> table, std::vector<std::string> cautions)
    : table_(std::move(table)), cautions_(std::move(cautions)) {
    auto* copy = new QToolButton;
    copy->setText(tr("Copy"));
    copy->setToolTip(tr("Copy this table, to paste into a spreadsheet or a document"));
    copy->setProperty("link", true);
    connect(copy, &QToolButton::clicked, this, &TableCard::copyAll);
    auto* head = new QHBoxLayout;
    head->addWidget(paragraph(Tone::Strong, onScreen(wordedTitle(table_->title))), 1);
    head->addWidget(copy);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 6, 12, 6);
    layout->setSpacing(3);
    layout->addLayout(head);
    layout->addWidget(new Cells(table_));
    for (const std::string& note : table_->notes) {
        layout->addWidget(paragraph(Tone::Faint, shownText(note)));
    }
}

void TableCard::copyAll() const {
    std::vector<QStringList> rows(table_->rows.size() + 1);
    for (std::size_t column = 0; column < table_->header.size(); ++column) {
        rows.front() << shownText(table_->header[column]);
        for (std::size_t row = 0; row < table_->rows.size(); ++row) {
            rows[row + 1] << onScreen(wordedCell(*table_, row, column));
        }
    }
    QStringList lines{pasted(onScreen(wordedTitle(table_->title)))};
    for (const QStringList& row : rows) {
        lines << pasted(row);
    }
    for (const auto* notes : {&table_->notes, &cautions_}) {
        for (const std::string& note : *notes) {
            lines << pasted(shownText(note));
        }
    }
    QGuiApplication::clipboard()->setText((lines << researchUseOnly()).join(u'\n'));
}

}  // namespace immunoslide
