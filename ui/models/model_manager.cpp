#include "ui/models/model_manager.h"

#include <algorithm>
#include <array>

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QInputDialog>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>

#include "core/jobs/training_folders.h"
#include "core/model/foreign_models.h"
#include "ui/common/file_choosers.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/jobs/job_runner.h"
#include "ui/models/report_view.h"
#include "ui/study/model_choice.h"

namespace immunoslide {
namespace {

using enum LibraryEntry::State;

QStringList columnsOf(const LibraryEntry& entry) {
    const std::array tasks{ModelManager::tr("Tumour"), ModelManager::tr("AIPCO"), ModelManager::tr("PD-L1")};
    const std::array states{ModelManager::tr("Shipped"), ModelManager::tr("Here"), ModelManager::tr("To download"),
                            ModelManager::tr("Unusable")};
    const QString kind = entry.card          ? tasks.at(static_cast<std::size_t>(entry.card->task))
                         : entry.isEncoder() ? ModelManager::tr("Encoder")
                                             : QString();
    return {entry.card ? modelLabel(entry.card->identity) : toQt(entry.name), kind,
            states.at(static_cast<std::size_t>(entry.state))};
}

}  // namespace

ModelManager::ModelManager(JobRunner& runner, Path folder, QWidget* parent, const Path& shown)
    : QDialog(parent),
      runner_(runner),
      folder_(std::move(folder)),
      list_(new QTreeWidget),
      title_(paragraph(Tone::Headline)),
      card_(new QFormLayout),
      done_(paragraph(Tone::Strong)),
      problem_(paragraph(Tone::Warning)),
      progress_(new QProgressBar),
      check_(new QPushButton),
      import_(new QPushButton(tr("Import…"))),
      export_(new QPushButton(tr("Export…"))),
      results_(new QPushButton(tr("Training results…"))),
      stop_(new QPushButton(tr("Stop"))) {
    setWindowTitle(tr("Models"));
    setAttribute(Qt::WA_DeleteOnClose);
    import_->setToolTip(
        tr("A folder with a colleague’s model, a WSInfer ResNet classifier, or a timm or DINOv2 encoder"));
    buildLayout();
    resize(980, 540);

    connect(list_, &QTreeWidget::itemSelectionChanged, this, &ModelManager::showCard);
    connect(check_, &QPushButton::clicked, this, [this] {
        submit({.source = selected()->source}, tr("%1 is here and intact.").arg(toQt(selected()->name)));
    });
    connect(import_, &QPushButton::clicked, this, &ModelManager::chooseImport);
    connect(export_, &QPushButton::clicked, this, &ModelManager::chooseExport);
    connect(results_, &QPushButton::clicked, this, &ModelManager::showResults);
    connect(stop_, &QPushButton::clicked, this, [this] { runner_.queue().cancel(job_); });
    connect(&runner_.queue(), &JobQueue::changed, this, [this] {
        for (const Job& job : runner_.queue().jobs()) {
            if (job.id == job_) {
                progress_->setValue(static_cast<int>(100 * job.fraction));
            }
        }
    });
    connect(&runner_, &JobRunner::finished, this,
            [this](int id, const JobSpec& spec, JobEnd end, const QString& message) {
                if (id == job_) {
                    job_ = 0;
                    report(end == JobEnd::Done ? success_ : message, end != JobEnd::Done);
                    const auto& model = std::get<ModelSpec>(spec);
                    list(model.out.parent_path() == folder_ ? model.out.string() : model.source);
                }
            });
    report({}, false);
    list(shown.string());
}

void ModelManager::buildLayout() {
    list_->setHeaderLabels({tr("Name"), tr("For"), tr("State")});
    list_->setRootIsDecorated(false);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    progress_->setTextVisible(false);

    auto* card = new QWidget;
    auto* facts = new QVBoxLayout(card);
    facts->setContentsMargins(8, 0, 8, 0);
    facts->addWidget(title_);
    facts->addLayout(card_);
    facts->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidgetResizable(true);
    scroll->setWidget(card);
    auto* halves = new QHBoxLayout;
    halves->addWidget(list_, 1);
    halves->addWidget(scroll, 1);

    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    auto* train = new QPushButton(tr("Train…"));
    connect(train, &QPushButton::clicked, this, [this] {
        accept();
        Q_EMIT trainingRequested();
    });
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {train, import_, check_, export_, results_, stop_, close}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->insertStretch(buttons->count() - 1);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(halves, 1);
    layout->addWidget(paragraph(Tone::Faint, tr("Model folder: %1").arg(pathText(folder_))));
    layout->addWidget(progress_);
    layout->addWidget(done_);
    layout->addWidget(problem_);
    layout->addLayout(buttons);
}

void ModelManager::list(const std::string& source) {
    reading_.run([folder = folder_] { return listLibrary(folder); },
                 [this, source](std::vector<LibraryEntry> entries) {
                     list_->clear();
                     entries_ = std::move(entries);
                     for (const LibraryEntry& entry : entries_) {
                         auto* item = new QTreeWidgetItem(list_, columnsOf(entry));
                         item->setSizeHint(0, {1, fontMetrics().height() + 10});
                         if (entry.source == source || &entry == &entries_.front()) {
                             list_->setCurrentItem(item);
                         }
                     }
                 },
                 [this](const QString& message) { report(message, true); });
}

const LibraryEntry* ModelManager::selected() const {
    const auto items = list_->selectedItems();
    return items.isEmpty() ? nullptr : &entries_.at(static_cast<std::size_t>(list_->indexOfTopLevelItem(items[0])));
}

void ModelManager::showCard() {
    while (card_->rowCount() > 0) {
        card_->removeRow(0);
    }
    const LibraryEntry* entry = selected();
    title_->setText(entry != nullptr ? toQt(entry->name) : QString());
    if (entry != nullptr) {
        for (const auto& [title, text] : entry->facts) {
            // A hash or a path has nowhere to wrap.
            QLabel* value = !text.contains(' ') ? new ElidedLabel(Tone::Plain) : paragraph(Tone::Plain);
            value->setText(shownText(text, title == "Trained on" || title == "Licence" ? Phrase::Stock : Phrase::Text));
            card_->addRow(plainLabel(Tone::Faint, shownText(title)), value);
        }
    }
    enableButtons();
}

void ModelManager::enableButtons() {
    const LibraryEntry* entry = job_ == 0 ? selected() : nullptr;
    const bool usable = entry != nullptr && entry->state != Unusable;
    check_->setText(selected() != nullptr && selected()->state == NotDownloaded ? tr("Download") : tr("Verify"));
    check_->setEnabled(usable);
    export_->setEnabled(usable && Path(entry->source).is_absolute());
    results_->setEnabled(usable && !withheld_ && entry->card && entry->state != Shipped);
    import_->setEnabled(job_ == 0);
    stop_->setVisible(job_ != 0);
    progress_->setVisible(job_ != 0);
}

void ModelManager::chooseImport() {
    choosePaths(this, Choose::Folder, tr("Import a model’s folder"), {}, [this](const std::vector<Path>& paths) {
        reading_.run(
            [source = paths.front()] {
                return foreignKindOf(source) == ForeignKind::WsinferClassifier ? wsinferClasses(source)
                                                                               : std::vector<std::string>();
            },
            [this, source = paths.front()](const std::vector<std::string>& classes) {
                if (classes.empty()) {
                    submit({.source = source.string(), .out = importedPlace(source, folder_)},
                           tr("It was checked and imported."));
                } else {
                    askTumorClass(source, classes);
                }
            },
            [this](const QString& message) { report(message, true); });
    });
}

void ModelManager::askTumorClass(const Path& source, const std::vector<std::string>& classes) {
    // The empty first choice keeps a hasty Enter from making the first class tumour.
    QStringList choices{QString()};
    std::ranges::transform(classes, std::back_inserter(choices), [](const std::string& name) { return toQt(name); });
    auto* question = new QInputDialog(this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setWindowTitle(tr("Import a WSInfer classifier"));
    question->setLabelText(tr("Which of its classes is tumour?"));
    question->setComboBoxItems(choices);
    connect(question, &QInputDialog::textValueSelected, this, [this, source](const QString& name) {
        submit({.source = source.string(), .out = importedPlace(source, folder_), .tumorClass = name.toStdString()},
               tr("It was imported as a tumour detector."));
    });
    question->open();
}

void ModelManager::chooseExport() {
    choosePaths(this, Choose::Folder, tr("Export into which folder?"), {},
                [this, source = selected()->source](const std::vector<Path>& paths) {
                    const Path out = importedPlace(source, paths.front());
                    submit({.source = source, .out = out}, tr("It was checked and copied to %1").arg(pathText(out)));
                });
}

void ModelManager::withholdResults(bool withheld) {
    withheld_ = withheld;
    if (auto* open = findChild<QDialog*>("results"); open != nullptr && withheld) {
        open->reject();
    }
    enableButtons();
}

void ModelManager::showResults() {
    reading_.run(
        [model = Path(selected()->source)] {
            return std::make_shared<const TrainingReport>(trainingReportOf(trainingResultsOf(model)));
        },
        [this](std::shared_ptr<const TrainingReport> found) {
            if (withheld_) {
                return;
            }
            auto* dialog = new QDialog(this);
            dialog->setObjectName("results");
            auto* view = new ReportView;
            auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
            auto* layout = new QVBoxLayout(dialog);
            layout->addWidget(view, 1);
            layout->addWidget(buttons);
            connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
            view->present(std::move(found));
            dialog->setWindowTitle(tr("Training results"));
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->resize(940, 680);
            dialog->open();
        },
        [this](const QString& message) { report(message, true); });
}

void ModelManager::submit(const ModelSpec& spec, const QString& success) {
    success_ = success;
    job_ = runner_.submit(spec, Lane::Interactive);
    progress_->setValue(0);
    report({}, false);
}

void ModelManager::report(const QString& text, bool problem) {
    showText(done_, problem ? QString() : text);
    showText(problem_, problem ? text : QString());
    enableButtons();
}

}  // namespace immunoslide
