#pragma once

#include <QCoreApplication>
#include <QFrame>

#include "core/jobs/training_plan.h"

class QBoxLayout;
class QFormLayout;
class QLabel;
class QRadioButton;

namespace immunoslide {

/// One step of the wizard. The plan is whatever the pages so far make of an empty one.
class WizardPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TrainingWizard)

public:
    /// The page is about to be shown, after those that made `plan`.
    virtual void enter(const TrainingPlan& /*plan*/) {}
    /// Throws InputError with what the user has to put right.
    virtual void apply(TrainingPlan& /*plan*/) const {}
};

/// A choice with its explanation. A click anywhere on it picks it.
class OptionCard : public QFrame {
public:
    OptionCard(const QString& title, const QString& explanation);

    [[nodiscard]] QRadioButton* button() const { return button_; }

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRadioButton* button_;
};

/// Fills `page` with a headline and, below it, a column that scrolls if it must.
QBoxLayout* layOutPage(QWidget& page, QWidget* headline);

/// Rows of a label, a field and a hint, which line up from one form to the next.
class SettingsForm : public QWidget {
public:
    SettingsForm();

    /// `name` is the field's object name.
    template <typename Field>
    Field* add(const char* name, const QString& label, Field* field, const QString& hint = {}) {
        addRow(name, label, field, hint);
        return field;
    }
    void showRow(QWidget* field, bool shown);
    [[nodiscard]] QLabel* hintOf(QWidget* field) const { return places_.at(field).second; }

private:
    void addRow(const char* name, const QString& label, QWidget* field, const QString& hint);

    QFormLayout* rows_;
    /// Each field's row and hint.
    std::map<QWidget*, std::pair<int, QLabel*>> places_;
};

/// Throws InputError with this text.
[[noreturn]] void refuse(const QString& reason);

}  // namespace immunoslide
