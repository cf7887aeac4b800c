#include "ui/workspace/model_dialog.h"

#include <algorithm>
#include <array>
#include <utility>

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>

#include "core/model/model_library.h"
#include "ui/common/file_choosers.h"
#include "ui/common/labels.h"
#include "ui/common/preferences.h"
#include "ui/common/qt_text.h"
#include "ui/study/assay_choice.h"
#include "ui/study/model_choice.h"
#include "ui/study/study_session.h"

namespace immunoslide {
namespace {

constexpr int hashRole = Qt::UserRole;

std::vector<StudyModel> modelsIn(const Path& folder) {
    std::vector<StudyModel> models;
    for (const LibraryEntry& entry : listLibrary(folder)) {
        if (const auto& card = entry.card) {
            models.push_back({.identity = card->identity,
                              .task = card->task,
                              .folder = entry.source,
                              .stain = card->stain,
                              .allTissue = card->allTissue});
        }
    }
    return models;
}

}  // namespace

ModelDialog::ModelDialog(StudySession& session, Method method, StudySlide slide, QWidget* parent)
    : QDialog(parent),
      session_(session),
      method_(method),
      slide_(std::move(slide)),
      models_(new QListWidget),
      description_(paragraph(Tone::Faint)),
      caution_(paragraph(Tone::Warning)),
      allTissue_(new QCheckBox(tr("Score all tissue, not only detected tumour"))),
      outlines_(paragraph(Tone::Faint)),
      outline_(new QPushButton(tr("Outline the tumour"))) {
    const bool aipco = method == Method::Aipco;
    const auto index = static_cast<std::size_t>(method);
    setWindowTitle(std::array{tr("Detect tumour"), tr("Score AIPCO"), tr("Map PD-L1 (TPS)")}.at(index));
    setAttribute(Qt::WA_DeleteOnClose);
    setFixedWidth(34 * fontMetrics().height());
    models_->setAccessibleName(tr("Models"));
    models_->setMinimumHeight(3 * fontMetrics().height());
    models_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);

    auto* add = new QPushButton(tr("Add model folder…"));
    add->setAutoDefault(false);
    auto* adding = new QHBoxLayout;
    adding->addWidget(paragraph(Tone::Faint, tr("Analyse → Train a model makes one.")), 1);
    adding->insertWidget(0, add);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    run_ = buttons->addButton(std::array{tr("Detect"), tr("Score"), tr("Map")}.at(index), QDialogButtonBox::AcceptRole);
    run_->setProperty("primary", true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->setSpacing(8);
    const QString question = method == Method::Tps ? tr("Choose how to score %1") : tr("Choose a model for %1");
    layout->addWidget(paragraph(Tone::Strong, question.arg(pathText(slide_.path.filename()))));
    layout->addWidget(models_, 1);
    layout->addWidget(description_);
    layout->addWidget(caution_);
    layout->addLayout(adding);
    layout->addSpacing(8);
    layout->addWidget(allTissue_);
    if (method == Method::Tps) {
        layout->addWidget(buildTpsOptions());
        auto* counting = new QListWidgetItem(tr("Count the cells in Tumor outlines (needs no model)"), models_);
        counting->setSizeHint({1, fontMetrics().height() + 10});
        models_->setCurrentItem(counting);
    }
    layout->addWidget(outlines_);
    buttons->addButton(outline_, QDialogButtonBox::ActionRole);
    outline_->setProperty("primary", true);
    layout->addSpacing(8);
    layout->addWidget(buttons);
    outline_->hide();
    allTissue_->setVisible(aipco);
    run_->setDefault(true);
    models_->setFocus();
    resize(width(), (method == Method::Tps ? 26 : 22) * fontMetrics().height());

    connect(outline_, &QPushButton::clicked, this, [this] {
        reject();
        Q_EMIT outliningRequested();
    });
    connect(add, &QPushButton::clicked, this, &ModelDialog::addModel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(models_, &QListWidget::itemSelectionChanged, this, &ModelDialog::describeSelection);
    connect(models_, &QListWidget::itemDoubleClicked, run_, &QPushButton::click);
    connect(&session_, &StudySession::opened, this, &QDialog::reject);
    connect(&session_, &StudySession::changed, this, [this] {
        if (session_.contents().blinded) {
            reject();
            return;
        }
        const StudyModel* model = selectedModel();
        listModels(model != nullptr ? model->identity.hash : std::string());
    });
    readOutlines();
    listModels(defaultTrainedModel(session_.contents(), method, slide_.synthetic));
    searching_.run([folder = Preferences::load().modelFolder] { return modelsIn(folder); },
                   [this](std::vector<StudyModel> found) {
                       inFolder_ = std::move(found);
                       listModels({});
                   },
                   [this](const QString& message) { showText(caution_, message); });
    describeSelection();
}

void ModelDialog::readOutlines() {
    session_.read([id = slide_.id](const Study& study) { return study.outlines().of(id); },
                  [self = QPointer(this)](const SlideOutlines& drawn) {
                      if (self) {
                          self->drawn_ = drawn;
                          self->describeSelection();
                      }
                  });
}

QWidget* ModelDialog::buildTpsOptions() {
    auto* button = new QPushButton(tr("Choose file…"));
    button->setAutoDefault(false);
    auto* name = new ElidedLabel(Tone::Plain);
    const auto use = [this, name, button](const Path& file) {
        regions_ = file;
        name->setText(file.empty() ? tr("Those drawn on the slide") : pathText(file.filename()));
        button->setText(file.empty() ? tr("Choose file…") : tr("Remove"));
        describeSelection();
    };
    connect(button, &QPushButton::clicked, this, [this, use] {
        if (regions_.empty()) {
            choosePaths(this, Choose::File, tr("Choose outlines"),
                        tr("Annotations (*.geojson *.json *.xml *.ndpa);;All files (*)"),
                        [use](const std::vector<Path>& files) { use(files.front()); });
        } else {
            use({});
        }
    });
    name->setText(tr("Those drawn on the slide"));

    assay_ = new AssayChoice;
    connect(assay_, &AssayChoice::failed, this, [this](const QString& message) { showText(caution_, message); });
    connect(this, &QDialog::accepted, assay_, &AssayChoice::makeUsual);
    auto* row = new QHBoxLayout;
    row->addWidget(name, 1);
    row->addWidget(button);
    auto* box = new QWidget;
    auto* form = new QFormLayout(box);
    form->setContentsMargins({});
    form->addRow(plainLabel(Tone::Plain, tr("Assay")), assay_);
    form->addRow(plainLabel(Tone::Plain, tr("Outlines")), row);
    return box;
}

AnalysisSpec ModelDialog::spec() const {
    const StudyModel* model = selectedModel();
    const std::optional<Assay> assay = assay_ != nullptr ? assay_->assay() : std::nullopt;
    return {.method = method_,
            .model = model != nullptr ? model->folder : Path(),
            .regions = regions_,
            .assay = assay ? AssayChoice::sourceOf(assay->name) : std::string(),
            .gradCam = method_ == Method::Aipco,
            .allTissue = allTissue_->isChecked()};
}

bool ModelDialog::countsCells() const {
    return method_ == Method::Tps && models_->count() > 0 && models_->item(0)->isSelected();
}

const StudyModel* ModelDialog::selectedModel() const {
    const auto picked = models_->selectedItems();
    if (picked.isEmpty() || countsCells()) {
        return nullptr;
    }
    const std::string hash = picked[0]->data(hashRole).toString().toStdString();
    const auto found = std::ranges::find(inFolder_, hash, [](const StudyModel& model) { return model.identity.hash; });
    return found != inFolder_.end() ? &*found : findModel(session_.contents(), hash);
}

void ModelDialog::listModels(const std::string& selectedHash) {
    std::vector<StudyModel> known = session_.contents().models;
    known.insert(known.end(), inFolder_.begin(), inFolder_.end());
    // The list only ever gains models.
    for (const StudyModel& model : known) {
        if (model.task != method_ || model.folder.empty()) {
            continue;
        }
        QListWidgetItem* item = nullptr;
        for (int row = 0; row < models_->count(); ++row) {
            if (models_->item(row)->data(hashRole) == toQt(model.identity.hash)) {
                item = models_->item(row);
            }
        }
        if (item == nullptr) {
            item = new QListWidgetItem(modelLabel(model.identity), models_);
            item->setData(hashRole, toQt(model.identity.hash));
            item->setSizeHint({1, fontMetrics().height() + 10});
            describeSelection();
        }
        item->setToolTip(plainTooltip(pathText(model.folder)));
        if (model.identity.hash == selectedHash) {
            models_->setCurrentItem(item, QItemSelectionModel::ClearAndSelect);
        }
    }
}

void ModelDialog::describeCounting() {
    const bool lacksTumor = regions_.empty() && drawn_ && !drawn_->hasTumor;
    showText(description_, tr("Finds the nuclei, sets aside those that look like lymphocytes or stroma, and calls each "
                              "tumour cell by the stain in its membrane."));
    QStringList cautions;
    if (lacksTumor) {
        cautions << tr(
            "This slide has no Tumor outline. Outline the tumour first, or choose a trained model: "
            "where the tumour lies is never guessed.");
    }
    if (!slide_.stain.empty() && slide_.stain != "IHC") {
        cautions << tr("Counting is for IHC, and the slide is %1.").arg(toQt(slide_.stain));
    }
    showText(caution_, cautions.join(u'\n'));
    run_->setEnabled(!regions_.empty() || (drawn_ && drawn_->hasTumor));
    outline_->setVisible(lacksTumor);
}

void ModelDialog::describeSelection() {
    const bool outlined = regions_.empty() && drawn_ && !drawn_->revision.empty();
    showText(outlines_, outlined ? tr("The outlines on this slide will be applied: your Tumor or else the agreed one, "
                                      "and everyone’s Control and Exclude.")
                                 : "");
    outline_->hide();
    if (method_ == Method::Tps) {
        run_->setText(countsCells() ? tr("Count cells") : tr("Map"));
    }
    if (countsCells()) {
        describeCounting();
        return;
    }
    const StudyModel* model = selectedModel();
    run_->setEnabled(model != nullptr);
    QStringList cautions;
    if (model == nullptr) {
        showText(description_,
                 models_->count() == 0
                     ? tr("Neither this study nor the model folder in Preferences has a model for this yet.")
                     : tr("Select a model in the list."));
    } else {
        const QString trainedOn = shownText(model->identity.trainedOn, Phrase::Stock);
        showText(description_, trainedOn.isEmpty() ? QString() : tr("Trained on: %1").arg(trainedOn));
        if (model->identity.demo && !slide_.synthetic) {
            cautions << tr("A demo model has seen only synthetic slides. Its result means nothing on a real one.");
        }
        if (!suits(slide_, *model)) {
            cautions << tr("This model is for %1, and the slide is %2.").arg(toQt(model->stain), toQt(slide_.stain));
        }
        if (model->allTissue) {
            cautions << tr("This model was trained on all tissue, and always scores all of it.");
        }
    }
    showText(caution_, cautions.join(u'\n'));
}

void ModelDialog::addModel() {
    choosePaths(this, Choose::Folder, tr("Add a model folder"), {}, [this](const std::vector<Path>& folders) {
        const QPointer<ModelDialog> dialog = this;
        session_.addModel(
            folders.front(), method_,
            [dialog](const std::string& hash) {
                if (dialog) {
                    dialog->listModels(hash);
                    dialog->describeSelection();
                }
            },
            [dialog](const QString& message) {
                if (dialog) {
                    showText(dialog->caution_, message);
                }
            });
    });
}

}  // namespace immunoslide
