#include "ui/workspace/pixel_size_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QLocale>
#include <QPushButton>

#include "core/words/words.h"
#include "ui/common/labels.h"

namespace immunoslide {
namespace {

// Beyond these, the user has typed something else, such as the objective's power.
constexpr double finest = 0.02;
constexpr double coarsest = 9;

}  // namespace

PixelSizeDialog::PixelSizeDialog(const QString& slideName, std::optional<MicronsPerPixel> inFile,
                                 std::optional<MicronsPerPixel> fromUser, QWidget* parent)
    : QDialog(parent), entry_(new QLineEdit) {
    setWindowTitle(tr("Pixel size"));
    setAttribute(Qt::WA_DeleteOnClose);
    setFixedWidth(30 * fontMetrics().height());

    entry_->setAccessibleName(tr("Pixel size in micrometres"));
    entry_->setFixedWidth(110);
    if (fromUser) {
        entry_->setText(shownNumber(fromUser->value, 'g', QLocale::FloatingPointShortest));
    }
    auto* row = new QHBoxLayout;
    row->addWidget(entry_);
    row->addWidget(
        plainLabel(Tone::Plain, tr("µm per pixel (from %1 to %2)").arg(shownNumber(finest), shownNumber(coarsest))), 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* save = buttons->addButton(tr("Set pixel size"), QDialogButtonBox::AcceptRole);
    save->setProperty("primary", true);
    if (inFile && fromUser) {
        QPushButton* reset = buttons->addButton(tr("Use the file’s"), QDialogButtonBox::ResetRole);
        connect(reset, &QPushButton::clicked, this, [this] {
            entry_->clear();
            accept();
        });
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto validate = [this, save] { save->setEnabled(pixelSize().has_value()); };
    connect(entry_, &QLineEdit::textChanged, this, validate);
    validate();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->setSpacing(12);
    layout->addWidget(paragraph(
        Tone::Strong, inFile ? tr("%1 states %2 µm per pixel.").arg(slideName, shownNumber(inFile->value, 'g', 4))
                             : tr("%1 does not state its pixel size.").arg(slideName)));
    layout->addWidget(paragraph(Tone::Plain, tr("Every analysis depends on it, so take it from the scanner’s "
                                                "records. It is kept in the study. If you change it, results "
                                                "computed with another size are marked out of date.")));
    layout->addLayout(row);
    layout->addWidget(buttons);
    save->setDefault(true);
}

std::optional<MicronsPerPixel> PixelSizeDialog::pixelSize() const {
    // A decimal comma is as good as a point, and anything but a number reads as 0.
    const double value = entry_->text().replace(u',', u'.').toDouble();
    return value >= finest && value <= coarsest ? std::optional(MicronsPerPixel{value}) : std::nullopt;
}

}  // namespace immunoslide
