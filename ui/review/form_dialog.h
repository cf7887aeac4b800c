#pragma once

#include <functional>

#include <QDialog>

class QFormLayout;
class QLabel;
class QListWidget;
class QPushButton;

namespace immunoslide {

class Study;
class StudySession;

/// A few fields under an explanation. It deletes itself when closed.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// With no `action`, the only button is Close.
    FormDialog(QWidget* parent, const QString& title, const QString& explanation, const QString& action = {});

    /// With no label, the field takes the whole width. `name` is its object name.
    template <typename Field>
    Field* add(const QString& label, const char* name, Field* field) {
        addRow(label, name, field);
        return field;
    }
    /// Items are checked or not as `checked` says.
    QListWidget* addChecklist(const QString& label, const char* name, const QStringList& items, bool checked);

    void setComplete(bool complete);
    /// Closes and calls `done` once `work` is committed. A failure shows in the dialog, so nothing typed is lost.
    void commit(StudySession& session, std::function<void(Study&)> work, const std::function<void()>& done);

Q_SIGNALS:
    /// The action's button was pressed. The dialog stays open.
    void submitted();

private:
    void addRow(const QString& label, const char* name, QWidget* field);

    QFormLayout* form_;
    QLabel* problem_;
    QPushButton* action_ = nullptr;
};

/// The rows that are checked.
[[nodiscard]] QList<int> checkedRows(const QListWidget& list);

}  // namespace immunoslide
