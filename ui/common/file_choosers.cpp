#include "ui/common/file_choosers.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

constexpr auto lastFolderKey = "lastFolder";

QFileDialog* newDialog(QWidget* parent, const QString& title, const QString& filters,
                       const std::function<void(const std::vector<Path>&)>& chosen) {
    auto* dialog = new QFileDialog(parent, title, QSettings().value(lastFolderKey).toString(), filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        std::vector<Path> paths;
        for (const QString& name : dialog->selectedFiles()) {
            paths.push_back(toPath(name));
        }
        if (!paths.empty()) {
            QSettings().setValue(lastFolderKey, pathText(paths.front().parent_path()));
            chosen(paths);
        }
    });
    return dialog;
}

}  // namespace

void choosePaths(QWidget* parent, Choose what, const QString& title, const QString& filters,
                 const std::function<void(const std::vector<Path>&)>& chosen) {
    QFileDialog* dialog = newDialog(parent, title, filters, chosen);
    switch (what) {
        case Choose::File:
            dialog->setFileMode(QFileDialog::ExistingFile);
            break;
        case Choose::Files:
            dialog->setFileMode(QFileDialog::ExistingFiles);
            break;
        case Choose::Folder:
            dialog->setFileMode(QFileDialog::Directory);
            dialog->setOption(QFileDialog::ShowDirsOnly);
            break;
        case Choose::NewFile:
            // Nothing is ever replaced, so the dialog must not offer to.
            dialog->setAcceptMode(QFileDialog::AcceptSave);
            dialog->setOption(QFileDialog::DontConfirmOverwrite);
            break;
    }
    dialog->open();
}

void chooseOutputFile(QWidget* parent, const QString& title, const QString& suggestedStem, const QString& filters,
                      const std::function<void(const Path&)>& chosen) {
    QFileDialog* dialog =
        newDialog(parent, title, filters, [chosen](const std::vector<Path>& paths) { chosen(paths.front()); });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const auto followFilter = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(QRegularExpression(QStringLiteral(R"(\*\.(\w+))")).match(filter).captured(1));
    };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, followFilter);
    followFilter(dialog->selectedNameFilter());
    // Qt adds no extension to a name that has a dot in it.
    dialog->selectFile(
        QString(suggestedStem).replace(QRegularExpression(QStringLiteral(R"([./\\])")), QStringLiteral("_")));
    dialog->open();
}

}  // namespace immunoslide
