#pragma once

#include <functional>
#include <vector>

#include <QTreeWidget>

#include "ui/study/fields.h"

namespace immunoslide {

/// Rows of facts, each ending in a choice. A choice made in one of several selected rows goes for all of them.
class RoleTable : public QTreeWidget {
public:
    struct Row {
        QStringList facts;
        std::vector<ChoiceOption> options;
        /// An option's value.
        std::string chosen;
        bool operator==(const Row&) const = default;
    };

    /// `chosen` gets the row and the option's value.
    explicit RoleTable(std::function<void(std::size_t, const std::string&)> chosen);

    /// The last heading is the choice's.
    void present(const QStringList& headings, std::vector<Row> rows);

protected:
    [[nodiscard]] QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                                       const QEvent* event) const override;

private:
    [[nodiscard]] ChoiceBox& boxOf(std::size_t row) const;
    void choose(std::size_t row);

    std::function<void(std::size_t, const std::string&)> chosen_;
    QStringList headings_;
    std::vector<Row> rows_;
};

}  // namespace immunoslide
