#include "ui/workspace/label_dialog.h"

#include <map>

#include <QBoxLayout>
#include <QDialogButtonBox>

#include "core/slide/slide.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

using Pictures = std::map<std::string, QImage>;

Pictures picturesOf(const Slide& slide, double ratio) {
    Pictures pictures;
    for (const std::string& name : slide.associatedImageNames()) {
        if (name == "label" || name == "macro") {
            const RgbImage image = slide.associatedImage(name);
            const QImage view(image.pixels.data(), image.width, image.height, qsizetype{3} * image.width,
                              QImage::Format_RGB888);
            pictures[name] = view.scaled(QSize(640, 280) * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation).copy();
            pictures[name].setDevicePixelRatio(ratio);
        }
    }
    return pictures;
}

}  // namespace

LabelDialog::LabelDialog(std::shared_ptr<const Slide> slide, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Label and macro image"));
    setAttribute(Qt::WA_DeleteOnClose);
    QLabel* note = paragraph(Tone::Faint, tr("Reading…"));
    note->setMinimumWidth(360);
    auto* row = new QHBoxLayout;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(row);
    layout->addWidget(note);
    layout->addWidget(buttons);

    reading_.run(
        [slide = std::move(slide), ratio = devicePixelRatioF()] { return picturesOf(*slide, ratio); },
        [this, note, row](const Pictures& pictures) {
            for (const auto& [name, picture] : pictures) {
                QLabel* label = plainLabel(Tone::Plain);
                label->setObjectName(toQt(name));
                label->setPixmap(QPixmap::fromImage(picture));
                row->addWidget(label);
                label->show();
            }
            note->setText(pictures.empty()
                              ? tr("This slide has no label or macro image.")
                              : tr("These can identify the patient. No snapshot, export or report holds them."));
            adjustSize();
            move(parentWidget()->geometry().center() - rect().center());
        },
        [note](const QString& message) { note->setText(message); });
}

}  // namespace immunoslide
