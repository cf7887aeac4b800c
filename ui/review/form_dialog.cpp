#include "ui/review/form_dialog.h"

#include <algorithm>
#include <utility>

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>

#include "ui/common/labels.h"
#include "ui/study/study_session.h"

namespace immunoslide {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& explanation, const QString& action)
    : QDialog(parent), form_(new QFormLayout), problem_(paragraph(Tone::Warning)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    problem_->setObjectName("problem");
    problem_->hide();
    form_->setVerticalSpacing(8);

    auto* buttons = new QDialogButtonBox(action.isEmpty() ? QDialogButtonBox::Close : QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::submitted);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->setSpacing(12);
    layout->addStrut(32 * fontMetrics().height());
    layout->addWidget(paragraph(Tone::Plain, explanation));
    layout->addLayout(form_, 1);
    layout->addWidget(problem_);
    layout->addWidget(buttons);
    if (!action.isEmpty()) {
        action_ = new QPushButton(action);
        action_->setObjectName("action");
        action_->setProperty("primary", true);
        buttons->addButton(action_, QDialogButtonBox::AcceptRole);
        action_->setDefault(true);
    }
}

void FormDialog::addRow(const QString& label, const char* name, QWidget* field) {
    field->setObjectName(name);
    if (label.isEmpty()) {
        form_->addRow(field);
    } else {
        form_->addRow(label, field);
    }
    if (focusWidget() == nullptr && field->focusPolicy() != Qt::NoFocus) {
        field->setFocus();
    }
}

QListWidget* FormDialog::addChecklist(const QString& label, const char* name, const QStringList& items, bool checked) {
    auto* list = new QListWidget;
    list->setUniformItemSizes(true);
    for (const QString& text : items) {
        auto* item = new QListWidgetItem(text);
        item->setCheckState(checked ? Qt::Checked : Qt::Unchecked);
        list->addItem(item);
    }
    return add(label, name, list);
}

void FormDialog::setComplete(bool complete) {
    action_->setEnabled(complete);
}

void FormDialog::commit(StudySession& session, std::function<void(Study&)> work, const std::function<void()>& done) {
    // Cancel must not seem to take back what is already on its way.
    setEnabled(false);
    const QPointer<FormDialog> dialog(this);
    session.change(
        std::move(work),
        [dialog, done] {
            if (dialog) {
                dialog->accept();
            }
            done();
        },
        [dialog, &session](const QString& message) {
            if (!dialog) {
                Q_EMIT session.failed(message);
                return;
            }
            dialog->setEnabled(true);
            showText(dialog->problem_, message);
            dialog->resize(dialog->width(), std::max(dialog->height(), dialog->heightForWidth(dialog->width())));
        });
}

QList<int> checkedRows(const QListWidget& list) {
    QList<int> rows;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked) {
            rows << row;
        }
    }
    return rows;
}

}  // namespace immunoslide
