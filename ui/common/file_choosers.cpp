#include "ui/common/file_choosers.h"

#include <QFileDialog>
#include <QSettings>

#include "ui/common/qt_text.h"

namespace immunoslide {

void choosePaths(QWidget* parent, Choose what, const QString& title, const QString& filters,
                 const std::function<void(const std::vector<Path>&)>& chosen) {
    constexpr auto lastFolderKey = "lastFolder";
    auto* dialog = new QFileDialog(parent, title, QSettings().value(lastFolderKey).toString(), filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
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
    dialog->open();
}

}  // namespace immunoslide
