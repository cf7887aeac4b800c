#include "ui/shell/shortcuts.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QTreeWidget>

namespace immunoslide {
namespace {

struct Shortcuts {
    Q_DECLARE_TR_FUNCTIONS(Shortcuts)
};

QList<QAction*> keyedActionsIn(const QWidget& menu) {
    QList<QAction*> found;
    for (QAction* action : menu.actions()) {
        if (const QMenu* submenu = QMenu::menuInAction(action); submenu != nullptr) {
            found << keyedActionsIn(*submenu);
        } else if (!action->shortcut().isEmpty()) {
            found << action;
        }
    }
    return found;
}

QString keyOf(const QAction& action) {
    return action.shortcut().toString(QKeySequence::NativeText);
}

}  // namespace

void putShortcutsInTooltips(const QMenuBar& menus) {
    for (QAction* action : keyedActionsIn(menus)) {
        const auto append = [action] {
            if (const QString ending = QStringLiteral(" (%1)").arg(keyOf(*action));
                !action->toolTip().endsWith(ending)) {
                action->setToolTip(action->toolTip() + ending);
            }
        };
        append();
        QObject::connect(action, &QAction::changed, action, append);
    }
}

void showShortcuts(const QMenuBar& menus) {
    auto* list = new QTreeWidget;
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    const auto addGroup = [list](const QString& title, const QList<QStringList>& rows) {
        auto* group = new QTreeWidgetItem(list, {title});
        QFont bold = list->font();
        bold.setBold(true);
        group->setFont(0, bold);
        for (const QStringList& row : rows) {
            group->addChild(new QTreeWidgetItem(row));
        }
    };
    addGroup(Shortcuts::tr("On the slide"),
             {{Shortcuts::tr("Pan"), Shortcuts::tr("Drag, or the arrow keys")},
              {Shortcuts::tr("Pan with any tool"), Shortcuts::tr("Space + drag, or the middle button")},
              {Shortcuts::tr("Zoom about the cursor"), Shortcuts::tr("Wheel, pinch or double-click")},
              {Shortcuts::tr("Rotate freely"), Shortcuts::tr("Shift + drag, Shift + wheel, or the compass")}});
    for (const QAction* menu : menus.actions()) {
        QList<QStringList> rows;
        for (const QAction* action : keyedActionsIn(*QMenu::menuInAction(menu))) {
            rows.append({action->text().remove(u'…'), keyOf(*action)});
        }
        if (!rows.isEmpty()) {
            addGroup(menu->iconText(), rows);
        }
    }
    list->expandAll();
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    auto* dialog = new QDialog(menus.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Shortcuts::tr("Keys and mouse"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog->resize(560, 600);
    dialog->show();
}

}  // namespace immunoslide
