#include "ui/shell/preferences_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include "ui/common/file_choosers.h"
#include "ui/common/labels.h"
#include "ui/common/language.h"
#include "ui/common/qt_text.h"
#include "ui/study/study_session.h"

namespace immunoslide {
namespace {

QComboBox* eitherOr(const char* name, const QStringList& choices, bool second) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(choices);
    box->setCurrentIndex(second ? 1 : 0);
    return box;
}

}  // namespace

PreferencesDialog::PreferencesDialog(const Preferences& present, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Preferences"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(34 * fontMetrics().height());

    auto* name = new QLineEdit(present.raterName);
    name->setObjectName("raterName");
    name->setPlaceholderText(present.raterName.isEmpty() ? toQt(StudySession::actor()) : tr("The login name"));
    auto* language = new QComboBox;
    language->setObjectName("language");
    language->addItem(tr("As the system"));
    for (const QString& code : languages()) {
        language->addItem(languageName(code), code);
    }
    language->setCurrentIndex(std::max(0, language->findData(present.language)));
    QComboBox* theme = eitherOr("theme", {tr("Light"), tr("Dark")}, present.theme == Theme::Dark);
    auto* colorManaged = new QCheckBox(tr("Apply the scanner’s ICC profile, on screen only"));
    colorManaged->setChecked(present.colorManaged);
    auto* cache = new QSpinBox;
    cache->setRange(Preferences::smallestCache, Preferences::largestCache);
    cache->setSingleStep(Preferences::smallestCache);
    cache->setSuffix(tr(" MB"));
    cache->setValue(present.cacheMegabytes);
    QComboBox* trackpad =
        eitherOr("trackpad", {tr("Two fingers zoom"), tr("Two fingers pan, and a pinch zooms")}, present.trackpadPans);
    QComboBox* device = eitherOr("device", {tr("The GPU, if there is one"), tr("The CPU only")}, present.cpuOnly);
    auto* folder = new QLineEdit(pathText(present.modelFolder));
    folder->setObjectName("modelFolder");
    auto* browse = new QPushButton(tr("Choose…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this, folder] {
        choosePaths(this, Choose::Folder, tr("Model folder"), {},
                    [folder](const std::vector<Path>& paths) { folder->setText(pathText(paths.front())); });
    });
    auto* folderRow = new QHBoxLayout;
    folderRow->addWidget(folder, 1);
    folderRow->addWidget(browse);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setProperty("primary", true);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 16, 18, 16);
    form->setVerticalSpacing(8);
    form->addRow(tr("Your name"), name);
    form->addRow({}, plainLabel(Tone::Faint, tr("The author of your outlines and reads.")));
    form->addRow(tr("Language"), language);
    form->addRow(
        {}, plainLabel(Tone::Faint, tr("It applies from the next start.\nGerman and Chinese are model-translated.")));
    form->addRow(tr("Theme"), theme);
    form->addRow(tr("Slide colours"), colorManaged);
    form->addRow(tr("Trackpad"), trackpad);
    form->addRow(tr("Tile cache"), cache);
    form->addRow(tr("Analyse on"), device);
    form->addRow(tr("Model folder"), folderRow);
    form->addRow({}, plainLabel(Tone::Faint, tr("The models in it are offered for every slide.")));
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [=, this] {
        Q_EMIT chosen({.raterName = name->text().simplified(),
                       .language = language->currentData().toString(),
                       .theme = theme->currentIndex() == 1 ? Theme::Dark : Theme::Light,
                       .colorManaged = colorManaged->isChecked(),
                       .cacheMegabytes = cache->value(),
                       .trackpadPans = trackpad->currentIndex() == 1,
                       .cpuOnly = device->currentIndex() == 1,
                       .modelFolder = toPath(folder->text().trimmed())});
    });
}

}  // namespace immunoslide
