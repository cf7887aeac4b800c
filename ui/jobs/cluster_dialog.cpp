#include "ui/jobs/cluster_dialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSettings>

#include "core/base/errors.h"
#include "core/jobs/slurm.h"
#include "ui/common/file_choosers.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

QVariant savedField(const char* name) {
    return QSettings().value(QStringLiteral("cluster/") + QLatin1String(name));
}

std::vector<std::string> optionsIn(const QString& text) {
    std::vector<std::string> options;
    for (const QString& option : QProcess::splitCommand(text)) {
        options.push_back(option.toStdString());
    }
    return options;
}

// A field's object name is its key in the settings.

QLineEdit* savedEntry(const char* name, const QString& placeholder) {
    auto* entry = new QLineEdit(savedField(name).toString());
    entry->setObjectName(name);
    entry->setPlaceholderText(placeholder);
    return entry;
}

QLineEdit* savedCount(const char* name, const QString& placeholder) {
    QLineEdit* entry = savedEntry(name, placeholder);
    entry->setValidator(
        new QRegularExpressionValidator(QRegularExpression(QStringLiteral("([1-9][0-9]{0,4})?")), entry));
    return entry;
}

QCheckBox* savedTick(const char* name, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(savedField(name).toBool());
    return box;
}

}  // namespace

ClusterSettings savedClusterSettings() {
    const QString program = QDir(QCoreApplication::applicationDirPath()).filePath(QStringLiteral("immunoslide-cli"));
    const auto text = [](const char* name) { return savedField(name).toString().trimmed(); };
    const int slides = savedField("slidesPerTask").toInt();
    return {.folder = toPath(text("folder")),
            .program = toPath(text("program").isEmpty() ? program : text("program")),
            .slidesPerTask = slides > 0 ? slides : ClusterSettings::usualSlidesPerTask,
            .gpu = savedField("gpu").toBool(),
            .fullPrecision = savedField("fullPrecision").toBool(),
            .partition = text("partition").toStdString(),
            .account = text("account").toStdString(),
            .time = text("time").toStdString(),
            .memory = text("memory").toStdString(),
            .cpus = savedField("cpus").toInt(),
            .mostTasks = savedField("mostTasks").toInt(),
            .options = optionsIn(text("options"))};
}

ClusterDialog::ClusterDialog(QWidget* parent)
    : QDialog(parent),
      folder_(savedEntry("folder", tr("A folder of yours that every node sees"))),
      partition_(savedEntry("partition", tr("The cluster’s default"))),
      account_(savedEntry("account", tr("The cluster’s default"))),
      gpu_(savedTick("gpu", tr("Give each task a GPU"))),
      fullPrecision_(savedTick("fullPrecision", tr("Full precision: slower, but all nodes compute alike"))),
      cpus_(savedCount("cpus", tr("The cluster’s default"))),
      memory_(savedEntry("memory", tr("The cluster’s default, or such as 8G"))),
      time_(savedEntry("time", tr("The cluster’s default, or such as 2:00:00"))),
      slides_(savedCount("slidesPerTask", QString::number(ClusterSettings::usualSlidesPerTask))),
      mostTasks_(savedCount("mostTasks", tr("No limit"))),
      options_(savedEntry("options", tr("For sbatch, such as --qos=long"))),
      program_(savedEntry("program", tr("The same immunoslide-cli as here"))),
      problem_(paragraph(Tone::Warning)) {
    setWindowTitle(tr("Cluster settings"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* save = new QPushButton(tr("Save"));
    cancel->setAutoDefault(false);
    save->setProperty("primary", true);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(save);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 14, 12);
    column->setSpacing(10);
    column->addWidget(
        paragraph(Tone::Faint, tr("The slides are shared out among the tasks of a Slurm job array. The nodes must see "
                                  "the slides and the working folder under the same paths as this computer.")));
    column->addLayout(buildForm());
    column->addWidget(problem_);
    column->addStretch();
    column->addLayout(buttons);
    save->setDefault(true);
    problem_->hide();
    resize(38 * fontMetrics().height(), column->totalHeightForWidth(38 * fontMetrics().height()));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(save, &QPushButton::clicked, this, &ClusterDialog::accept);
}

QLayout* ClusterDialog::buildForm() {
    auto* browse = new QPushButton(tr("Choose…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        choosePaths(this, Choose::Folder, tr("Working folder"), {},
                    [this](const std::vector<Path>& folders) { folder_->setText(pathText(folders.front())); });
    });
    auto* place = new QHBoxLayout;
    place->addWidget(folder_, 1);
    place->addWidget(browse);
    folder_->setAccessibleName(tr("Working folder"));

    auto* form = new QFormLayout;
    form->setVerticalSpacing(7);
    form->addRow(tr("Working folder"), place);
    form->addRow(tr("Partition"), partition_);
    form->addRow(tr("Account"), account_);
    form->addRow(tr("Slides per task"), slides_);
    form->addRow(tr("Cores per task"), cpus_);
    form->addRow(tr("Memory per task"), memory_);
    form->addRow(tr("Time limit per task"), time_);
    form->addRow(tr("Tasks at once"), mostTasks_);
    form->addRow(QString(), gpu_);
    form->addRow(QString(), fullPrecision_);
    form->addRow(tr("Further options"), options_);
    form->addRow(tr("Program on the nodes"), program_);
    return form;
}

void ClusterDialog::accept() try {
    if (!QDir::isAbsolutePath(folder_->text().trimmed())) {
        showText(problem_, tr("Give the whole path of a working folder."));
        return;
    }
    Slurm::requireUsable({.options = optionsIn(options_->text())});
    QSettings settings;
    settings.beginGroup("cluster");
    for (const QLineEdit* entry :
         {folder_, partition_, account_, cpus_, memory_, time_, slides_, mostTasks_, options_, program_}) {
        settings.setValue(entry->objectName(), entry->text());
    }
    for (const QCheckBox* box : {gpu_, fullPrecision_}) {
        settings.setValue(box->objectName(), box->isChecked());
    }
    QDialog::accept();
} catch (const InputError& error) {
    showText(problem_, shownText(error.what()));
}

}  // namespace immunoslide
