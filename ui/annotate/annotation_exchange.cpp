#include "ui/annotate/annotation_exchange.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <ranges>
#include <set>
#include <system_error>
#include <utility>

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>

#include "ui/annotate/annotation_workspace.h"
#include "ui/annotate/concordance_review.h"
#include "ui/annotate/shape_document.h"
#include "ui/annotate/shape_wording.h"
#include "ui/common/file_choosers.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/study/study_session.h"
#include "ui/viewer/slide_view.h"

namespace immunoslide {
namespace {

const StudySlide& slideOf(const AnnotationEditor& editor) {
    return *findSlide(editor.workspace().session().contents(), editor.document()->slide());
}

/// Says what a file holds and what was repaired, and asks whose shapes they are.
class ImportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)

public:
    ImportDialog(const Path& path, const AnnotationFile& file, const AnnotationEditor& editor, QWidget* parent)
        : QDialog(parent), form_(new QFormLayout(this)), rater_(new QComboBox) {
        setWindowTitle(tr("Import annotations"));
        setAttribute(Qt::WA_DeleteOnClose);
        setMinimumWidth(36 * fontMetrics().height());
        form_->setContentsMargins(18, 16, 18, 16);
        form_->setSpacing(10);
        form_->addRow(paragraph(Tone::Strong, tr("%1 holds %2 (%3).")
                                                  .arg(pathText(path.filename()), shapeCount(file.annotations.size()),
                                                       shownText(nameOf(file.format)))));
        form_->addRow(tr("Add them to"), paragraph(Tone::Plain, toQt(slideOf(editor).name)));
        offerRaters(file, *editor.document());
        report(file.remarks);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        QPushButton* go = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
        go->setProperty("primary", true);
        const auto validate = [this, go, any = !file.annotations.empty()] { go->setEnabled(any && !rater().empty()); };
        connect(rater_, &QComboBox::currentTextChanged, this, validate);
        validate();
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        form_->addRow(buttons);
        go->setDefault(true);
        // Left to itself, a dialog allows too little height for text that wraps.
        resize(minimumWidth(), form_->totalHeightForWidth(minimumWidth()));
    }

    [[nodiscard]] std::string rater() const { return rater_->currentText().simplified().toStdString(); }

    /// In the order of GeoJsonOrigin's Automatic, Slide and ScannedArea.
    QComboBox* addOriginChoice() {
        auto* origin = new QComboBox;
        origin->addItems(
            {tr("Whichever fits the slide"), tr("The slide’s corner"), tr("The scanned area’s corner, as in QuPath")});
        form_->insertRow(3, tr("Coordinates count from"), origin);
        return origin;
    }

private:
    void offerRaters(const AnnotationFile& file, const ShapeDocument& document) {
        rater_->setEditable(true);
        // It would finish a new name with an old one that begins alike.
        rater_->setCompleter(nullptr);
        rater_->addItem(toQt(document.rater()));
        for (const std::string& author : document.authors()) {
            if (author != document.rater()) {
                rater_->addItem(toQt(author));
            }
        }
        rater_->setEnabled(!document.blinded());
        form_->addRow(tr("As drawn by"), rater_);

        std::set<std::string> named;
        for (const Annotation& annotation : file.annotations) {
            named.insert(annotation.author);
        }
        named.erase(std::string());
        if (named.size() == 1 && !document.blinded()) {
            rater_->setEditText(toQt(*named.begin()));
        } else if (named.size() > 1) {
            form_->addRow(paragraph(Tone::Warning, tr("The file names %1 authors. All of its shapes will go under this "
                                                      "one name.")
                                                       .arg(named.size())));
        }
    }

    void report(const std::vector<ImportRemark>& remarks) {
        if (remarks.empty()) {
            form_->addRow(paragraph(Tone::Faint, tr("Nothing needed repair.")));
            return;
        }
        QStringList lines;
        for (const ImportRemark& remark : remarks) {
            lines << shownText(remark.text());
        }
        auto* text = new QPlainTextEdit(lines.join(u'\n'));
        text->setReadOnly(true);
        text->setAccessibleName(tr("Repairs and remarks"));

        form_->addRow(plainLabel(Tone::Section, tr("Repairs and remarks (%1)").arg(remarks.size())));
        form_->addRow(text);
    }

    QFormLayout* form_;
    QComboBox* rater_;
};

}  // namespace

AnnotationExchange::AnnotationExchange(QWidget* parent)
    : QObject(parent),
      parent_(parent),
      import_(new QAction(tr("Import annotations…"), this)),
      export_(new QAction(tr("Export annotations…"), this)),
      exportAgreed_(new QAction(tr("Export agreed regions…"), this)) {
    exportAgreed_->setIconText(exportAgreed_->text());
    connect(import_, &QAction::triggered, this, [this] {
        choosePaths(parent_, Choose::File, tr("Import annotations"),
                    tr("Annotations from QuPath, ASAP, ImageScope or NDP.view (*.geojson *.json *.xml *.ndpa);;"
                       "All files (*)"),
                    [this](const std::vector<Path>& paths) { importFile(paths.front()); });
    });
    connect(export_, &QAction::triggered, this, &AnnotationExchange::chooseRaterToExport);
    connect(exportAgreed_, &QAction::triggered, this, &AnnotationExchange::exportAgreed);
    refresh();
}

void AnnotationExchange::setEditor(AnnotationEditor* editor) {
    editor_ = editor;
    link_ = std::make_unique<QObject>();
    if (editor != nullptr) {
        // It signals every change of the shapes.
        connect(&editor->concordance(), &ConcordanceReview::changed, link_.get(), [this] { refresh(); });
    }
    refresh();
}

ShapeDocument* AnnotationExchange::document() const {
    return editor_ ? editor_->document().get() : nullptr;
}

void AnnotationExchange::refresh() {
    const bool loaded = document() != nullptr && document()->loaded();
    import_->setEnabled(loaded && !editor_->workspace().session().contents().readOnly);
    export_->setEnabled(loaded && !document()->authors().empty());
    exportAgreed_->setEnabled(loaded && editor_->concordance().obstacle().isEmpty());
}

void AnnotationExchange::importFile(const Path& path, GeoJsonOrigin origin) {
    if (document() == nullptr) {
        Q_EMIT failed(tr("Open the slide that %1 belongs to, and then import it.").arg(pathText(path.filename())));
        return;
    }
    imported_.push_back(path);
    worker_.run(
        [path, options = AnnotationImport{.slide = editor_->view().slide()->info(), .origin = origin}] {
            return readAnnotations(path, options);
        },
        [this, path, origin, target = QPointer(document())](AnnotationFile file) {
            if (target && target == document()) {
                offer(path, origin, std::move(file));
            } else {
                Q_EMIT failed(tr("%1 was not imported, because the slide changed.").arg(pathText(path.filename())));
            }
        },
        [this](const QString& message) { Q_EMIT failed(message); });
}

void AnnotationExchange::offer(const Path& path, GeoJsonOrigin origin, AnnotationFile file) {
    auto* dialog = new ImportDialog(path, file, *editor_, parent_);
    if (const SlideRect& scanned = editor_->view().slide()->info().bounds;
        file.format == AnnotationFormat::QuPath && (scanned.x != 0 || scanned.y != 0)) {
        static constexpr std::array origins{GeoJsonOrigin::Automatic, GeoJsonOrigin::Slide, GeoJsonOrigin::ScannedArea};
        QComboBox* choice = dialog->addOriginChoice();
        choice->setCurrentIndex(static_cast<int>(std::ranges::find(origins, origin) - origins.begin()));
        connect(choice, &QComboBox::currentIndexChanged, this, [this, dialog, path](int index) {
            dialog->reject();
            importFile(path, origins.at(static_cast<std::size_t>(index)));
        });
    }
    const auto annotations = std::make_shared<std::vector<Annotation>>(std::move(file.annotations));
    connect(dialog, &QDialog::accepted, this, [this, dialog, path, annotations, target = QPointer(document())] {
        if (!target) {
            Q_EMIT failed(tr("%1 was not imported, because the study changed.").arg(pathText(path.filename())));
            return;
        }
        const std::string rater = dialog->rater();
        target->import(
            rater, std::move(*annotations), path.filename().string(),
            [self = QPointer(this), rater](const ShapeImport& outcome) {
                QString text = tr("Imported %1 as drawn by %2.").arg(shapeCount(outcome.added.size()), toQt(rater));
                if (outcome.alreadyThere > 0) {
                    text += u' ' + tr("The slide already had the other %1.").arg(shapeCount(outcome.alreadyThere));
                }
                if (self) {
                    Q_EMIT self->informed(text);
                }
            });
    });
    dialog->open();
}

void AnnotationExchange::chooseRaterToExport() {
    const std::vector<std::string> authors = document()->authors();
    if (authors.size() == 1) {
        exportRater(authors.front());
        return;
    }
    QStringList names;
    for (const std::string& author : authors) {
        names << toQt(author);
    }
    auto* dialog = new QInputDialog(parent_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Export annotations"));
    dialog->setLabelText(tr("A file holds one rater’s shapes. Export those by:"));
    dialog->setComboBoxItems(names);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, target = QPointer(document())](const QString& name) {
        if (target && target == document()) {
            exportRater(name.toStdString());
        }
    });
    dialog->open();
}

void AnnotationExchange::exportRater(const std::string& rater) {
    std::vector<ShapePtr> shapes;
    std::ranges::copy_if(
        document()->shapes() | std::views::values, std::back_inserter(shapes),
        [&](const ShapePtr& shape) { return shape->layer == ShapeLayer::Own && shape->annotation.author == rater; });
    save(tr("Export annotations"), toQt(rater), [shapes = std::move(shapes)] {
        std::vector<Annotation> annotations;
        annotations.reserve(shapes.size());
        for (const ShapePtr& shape : shapes) {
            annotations.push_back(shape->annotation);
        }
        return annotations;
    });
}

void AnnotationExchange::exportAgreed() {
    save(tr("Export agreed regions"), tr("agreed"), [compare = editor_->concordance().comparison()] {
        std::vector<Annotation> agreed = consensusAnnotations(compare({}));
        if (agreed.empty()) {
            throw InputError("{}", tr("The raters agree nowhere on this slide, so no file was written.").toStdString());
        }
        return agreed;
    });
}

void AnnotationExchange::save(const QString& title, const QString& what, const Source& source) {
    const StudySlide& slide = slideOf(*editor_);
    const AnnotationExport options{.slide = editor_->view().slide()->info(),
                                   .notice = slide.synthetic ? "Drawn on a synthetic slide" : ""};
    // A dot would be taken for the start of the extension.
    static const QRegularExpression unfit(QStringLiteral(R"([\\/:*?"<>|.])"));
    const QString stem = (pathText(toPath(toQt(slide.name)).stem()) + u' ' + what).replace(unfit, QStringLiteral("_"));
    chooseOutputFile(parent_, title, stem, tr("QuPath GeoJSON (*.geojson);;ASAP XML (*.xml)"),
                     [this, source, options](const Path& path) {
                         worker_.run(
                             [path, source, options, inputs = imported_] {
                                 std::error_code missing;
                                 if (std::ranges::any_of(
                                         inputs, [&](const Path& input) { return equivalent(input, path, missing); })) {
                                     throw InputError("{}",
                                                      tr("%1 was imported, so it is not replaced. Choose another name.")
                                                          .arg(pathText(path.filename()))
                                                          .toStdString());
                                 }
                                 const std::vector<Annotation> annotations = source();
                                 writeAnnotations(path, annotations, options);
                                 return annotations.size();
                             },
                             [this, path](std::size_t count) {
                                 Q_EMIT informed(tr("Exported %1 to %2.").arg(shapeCount(count), pathText(path)));
                             },
                             [this](const QString& message) { Q_EMIT failed(message); });
                     });
}

}  // namespace immunoslide
