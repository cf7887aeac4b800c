#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <QComboBox>
#include <QCoreApplication>
#include <QLineEdit>

class QFormLayout;

namespace immunoslide {

struct ChoiceOption {
    std::string value;
    QString label;
    bool operator==(const ChoiceOption&) const = default;
};

using Edited = std::function<void()>;

/// Picks one option. Its list comes from each answer, and it remembers what the user picked.
class ChoiceBox : public QComboBox {
public:
    explicit ChoiceBox(const Edited& edited);

    /// Shows `current`, which also replaces any pick. Leaves an unchanged list alone, as the user may have it open.
    void offer(const std::vector<ChoiceOption>& options, const std::string& current);
    [[nodiscard]] const std::optional<std::string>& chosen() const { return chosen_; }
    [[nodiscard]] std::string value() const { return chosen_.value_or(""); }

protected:
    void wheelEvent(QWheelEvent* event) override;
    void setOptions(const std::vector<ChoiceOption>& options);

    std::vector<ChoiceOption> options_;

private:
    std::optional<std::string> chosen_;
};

/// Ticks any number of options in a list that stays open.
class TickBox : public ChoiceBox {
public:
    /// `none` is shown while nothing is ticked.
    TickBox(QString none, Edited edited);

    void offer(const std::vector<ChoiceOption>& options, const std::vector<std::string>& ticked);
    [[nodiscard]] bool touched() const { return touched_; }
    [[nodiscard]] std::vector<std::string> ticked() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void toggle(int row);

    QString none_;
    Edited edited_;
    bool touched_ = false;
};

/// Takes numbers in a range. Empty means what its placeholder says.
class NumberField : public QLineEdit {
    Q_DECLARE_TR_FUNCTIONS(NumberField)

public:
    NumberField(double low, double high, const Edited& edited);

    // These throw InputError, which names the field, for any other text. A hidden field is empty.

    [[nodiscard]] std::optional<double> number() const;
    /// Ascending, and each once.
    [[nodiscard]] std::vector<double> numbers() const;

private:
    double low_;
    double high_;
};

/// A column of labelled fields.
class FieldForm : public QWidget {
public:
    FieldForm();

    /// `name` is the field's object name.
    template <typename Field>
    Field* add(const char* name, const QString& label, Field* field, const QString& help = {}) {
        addRow(name, label, field, help);
        return field;
    }
    /// A heading that folds the form it returns away, as it is at first.
    FieldForm* addFold(const char* name, const QString& title);
    void showRow(QWidget* field, bool shown);
    void clear();

private:
    void addRow(const char* name, const QString& label, QWidget* field, const QString& help);

    QFormLayout* rows_;
};

}  // namespace immunoslide
