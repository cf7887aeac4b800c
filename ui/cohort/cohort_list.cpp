#include "ui/cohort/cohort_list.h"

#include <algorithm>
#include <utility>

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

#include "ui/cohort/cohort_picker.h"
#include "ui/cohort/edit_dialogs.h"
#include "ui/cohort/errand.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

struct Arrangement {
    std::shared_ptr<const CohortIndex> index;
    RowGrid grid;
    /// -1 for none.
    int sortedColumn = -1;
};

}  // namespace

CohortList::CohortList(StudySession& session)
    : session_(session),
      tabs_(new QTabBar),
      picker_(new CohortPicker),
      search_(new QLineEdit),
      count_(plainLabel(Tone::Faint)),
      table_(new GridView("cohortTable")),
      errand_(new Errand),
      edit_(new QAction(tr("Edit…"), this)),
      remove_(new QAction(tr("Remove…"), this)) {
    tabs_->addTab(tr("Patients"));
    tabs_->addTab(tr("Slides"));
    search_->setObjectName("search");
    search_->setAccessibleName(tr("Filter"));
    search_->setPlaceholderText(tr("Filter: any text, or age>=65"));
    search_->setToolTip(
        plainTooltip(tr("Rows must have every word. To test one column, write its name with =, !=, <, <=, > or >=. "
                        "Put quotes around a name or value with spaces.")));
    search_->setClearButtonEnabled(true);
    search_->setMinimumWidth(170);
    count_->setObjectName("count");
    remove_->setShortcut(QKeySequence::Delete);
    remove_->setShortcutContext(Qt::WidgetShortcut);
    table_->addAction(remove_);
    table_->setContextMenuPolicy(Qt::CustomContextMenu);
    QHeaderView* header = table_->horizontalHeader();
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);

    auto* top = new QHBoxLayout;
    top->addWidget(tabs_);
    top->addStretch(1);
    top->addWidget(picker_);
    top->addWidget(search_, 2);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(count_);
    bottom->addWidget(errand_, 1);
    for (QAction* action : {edit_, remove_}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setObjectName(action == edit_ ? "edit" : "remove");
        button->setProperty("link", true);
        bottom->addWidget(button);
        action->setEnabled(false);
        connect(action, &QAction::triggered, this, [this, action] { change(action == remove_); });
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addLayout(top);
    layout->addWidget(table_, 1);
    layout->addLayout(bottom);

    const auto followSelection = [this] {
        const bool changeable = !table_->selectionModel()->selection().isEmpty() && !session_.contents().readOnly;
        edit_->setEnabled(changeable);
        remove_->setEnabled(changeable);
    };
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, followSelection);
    connect(table_->model(), &QAbstractItemModel::modelReset, this, followSelection, Qt::QueuedConnection);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int column) {
        sortedBy_ = table_->model()->headerData(column, Qt::Horizontal).toString();
        refresh();
    });
    // Not `activated`, which some desktops send for a single click.
    connect(table_, &GridView::doubleClicked, this, &CohortList::openRow);
    QAction* open = table_->addAction(tr("Open"), this, [this] { openRow(table_->currentIndex()); });
    open->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    open->setShortcutContext(Qt::WidgetShortcut);
    connect(table_, &QWidget::customContextMenuRequested, this, &CohortList::showMenu);
    connect(tabs_, &QTabBar::currentChanged, this, &CohortList::refresh);
    connect(picker_, &CohortPicker::changed, this, &CohortList::refresh);
    connect(search_, &QLineEdit::textChanged, this, &CohortList::refresh);
    connect(&session_, &StudySession::opened, this, &CohortList::forget);
    connect(&session_, &StudySession::changed, this, [this] {
        if (session_.contents().blinded) {
            forget();
        } else if (errand_->isRunning()) {
            outdated_ = true;  // Starting again for each of a stream of results would never show any.
        } else {
            refresh();
        }
    });
}

CohortFilter CohortList::filter() const {
    return picker_->filter();
}

void CohortList::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void CohortList::forget() {
    search_->clear();
    picker_->offer(CohortNames());
    errand_->end();
    sortedBy_.clear();
    index_.reset();
    table_->present({});
    count_->clear();
}

void CohortList::refresh() {
    const std::shared_ptr<const StudyContents> contents = session_.snapshot();
    if (!isVisible() || contents->blinded) {
        return;
    }
    if (!index_ && contents->patients.empty()) {
        const QSignalBlocker quiet(tabs_);
        tabs_->setCurrentIndex(1);
    } else if (index_ && index_->contents().patients.empty() && !contents->patients.empty()) {
        const QSignalBlocker quiet(tabs_);
        tabs_->setCurrentIndex(0);
    }
    outdated_ = false;
    const bool slides = tabs_->currentIndex() == 1;
    errand_->run(
        [contents, slides, known = index_, filter = filter(), query = search_->text(), sortedBy = sortedBy_,
         order = table_->horizontalHeader()->sortIndicatorOrder()](const Progress& progress) {
            Arrangement arranged{.index = known && &known->contents() == contents.get()
                                              ? known
                                              : std::make_shared<const CohortIndex>(contents)};
            RowGrid& grid = arranged.grid;
            grid = slides ? arranged.index->slideGrid(filter) : arranged.index->patientGrid(filter);
            grid.filter(query, progress);
            if (const auto column = std::ranges::find(grid.columns, sortedBy, &GridColumn::title);
                column != grid.columns.end()) {
                arranged.sortedColumn = static_cast<int>(column - grid.columns.begin());
                grid.sort(static_cast<std::size_t>(arranged.sortedColumn), order);
            }
            return arranged;
        },
        [this, slides](Arrangement arranged) {
            const StudyContents& shown = arranged.index->contents();
            const std::size_t total = slides ? shown.slides.size() : shown.patients.size();
            count_->setText(tr("Showing %L1 of %L2. Double-click a row to open its slide.")
                                .arg(arranged.grid.rows.size())
                                .arg(total));
            tabs_->setTabText(0, tr("Patients (%L1)").arg(shown.patients.size()));
            tabs_->setTabText(1, tr("Slides (%L1)").arg(shown.slides.size()));
            index_ = arranged.index;
            showsSlides_ = slides;
            QHeaderView* header = table_->horizontalHeader();
            table_->present(std::move(arranged.grid));
            header->blockSignals(true);
            header->setSortIndicator(arranged.sortedColumn, header->sortIndicatorOrder());
            header->blockSignals(false);
            picker_->offer(index_->names());
            if (outdated_) {
                refresh();
            }
        },
        [this](const QString& message) { Q_EMIT failed(message); });
}

void CohortList::openRow(const QModelIndex& index) {
    if (!index.isValid()) {
        return;
    }
    const std::size_t row = table_->rowOf(index);
    const QString& column = table_->grid().columns.at(static_cast<std::size_t>(index.column())).title;
    if (const StudySlide* slide =
            showsSlides_ ? &index_->contents().slides.at(row) : index_->slideBehind(row, column)) {
        Q_EMIT slideChosen(slide->id);
    } else {
        Q_EMIT informed(tr("Patient %1 has no slide yet. Add a folder of slides to match them.")
                            .arg(toQt(index_->contents().patients.at(row).id)));
    }
}

void CohortList::showMenu(QPoint position) {
    const QModelIndex index = table_->indexAt(position);
    if (!index.isValid()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::size_t row = table_->rowOf(index);
    for (const StudySlide* slide :
         showsSlides_ ? std::vector{&index_->contents().slides.at(row)} : index_->slidesOf(row)) {
        const QString name =
            slide->stain.empty() ? toQt(slide->name) : tr("%1 (%2)").arg(toQt(slide->name), toQt(slide->stain));
        menu->addAction(tr("Open %1").arg(name).replace(u'&', QStringLiteral("&&")), this,
                        [this, id = slide->id] { Q_EMIT slideChosen(id); });
    }
    menu->addSeparator();
    menu->addActions({edit_, remove_});
    menu->popup(table_->viewport()->mapToGlobal(position));
}

void CohortList::change(bool remove) {
    std::vector<const Patient*> patients;
    std::vector<StudySlide> slides;
    for (const std::size_t row : table_->chosenRows()) {
        if (showsSlides_) {
            slides.push_back(index_->contents().slides.at(row));
        } else {
            patients.push_back(&index_->contents().patients.at(row));
        }
    }
    StudyDialog* dialog = nullptr;
    if (!slides.empty()) {
        dialog = remove ? static_cast<StudyDialog*>(new RemovalDialog(session_, slides, window()))
                        : new SlideDialog(session_, slides, window());
    } else if (!patients.empty()) {
        dialog = remove ? static_cast<StudyDialog*>(new RemovalDialog(session_, patients, window()))
                        : new PatientDialog(session_, patients, window());
    } else {
        return;
    }
    connect(dialog, &StudyDialog::informed, this, &CohortList::informed);
    dialog->open();
}

}  // namespace immunoslide
