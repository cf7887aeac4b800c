#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <QFrame>

#include "core/table/cohort_mapping.h"
#include "core/table/cohort_table.h"

class QComboBox;
class QFormLayout;
class QLabel;
class QScrollArea;

namespace immunoslide {

/// One part of the import dialog's mapping. Its controls write straight into the fields that they are given.
class MappingCard : public QFrame {
    Q_OBJECT

public:
    /// A label, and the value that it stands for.
    using Choices = std::vector<std::pair<QString, std::string>>;

    MappingCard(const QString& title, std::vector<std::string> columns);

    QComboBox* addColumn(const char* name, const QString& label, const QString& none, std::string& column);
    /// Offers `fixed` values beside the columns or, with none, a text to type.
    void addFact(const char* name, const QString& label, ColumnOrValue& fact, const Choices& fixed = {});
    QComboBox* addChoice(const char* name, const QString& label, const Choices& choices,
                         const std::function<void(const std::string&)>& chosen);
    void addFlag(const char* name, const QString& label, const QString& tip, bool& flag);

    void showRow(QWidget* control, bool shown);
    /// At the foot of the card.
    void conclude(const QString& text, bool needsAnswer = false);

Q_SIGNALS:
    void changed();

protected:
    [[nodiscard]] Choices columnChoices() const;
    [[nodiscard]] QFormLayout& form() const { return *form_; }

private:
    std::vector<std::string> columns_;
    QFormLayout* form_;
    QLabel* conclusion_;
    QLabel* request_;
};

/// An endpoint's time, unit and status, and what each value of the status means.
class EndpointCard : public MappingCard {
    Q_OBJECT

public:
    EndpointCard(const QString& title, std::vector<std::string> columns, EndpointMapping& mapping);

    /// Nothing is read until a time is chosen, whatever else is.
    [[nodiscard]] EndpointMapping effective() const;
    /// The user said that the times are dates, and has yet to choose the start.
    [[nodiscard]] bool awaitsStart() const { return dates_ && !mapping_.time.empty() && mapping_.start.empty(); }
    void present(const std::vector<StatusValue>& values, const std::optional<Cohort::Tally>& tally);

private:
    void chooseUnit(const std::string& unit);
    void arrange();
    void listValues();
    void decide(const std::string& key, Outcome outcome);

    EndpointMapping& mapping_;
    bool dates_ = false;
    std::vector<StatusValue> values_;
    QComboBox* unit_;
    QComboBox* start_;
    QComboBox* fallback_;
    QComboBox* status_;
    QScrollArea* valueList_;
    std::map<std::string, QComboBox*> meanings_;
};

}  // namespace immunoslide
