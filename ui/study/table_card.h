#pragma once

#include <memory>
#include <string>
#include <vector>

#include <QCoreApplication>
#include <QWidget>

#include "core/analysis/text_tables.h"

namespace immunoslide {

/// A table with its title and notes. Copy takes all of it, and Ctrl+C the selected cells.
class TableCard : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TableCard)

public:
    /// The cautions go with the copy.
    TableCard(std::shared_ptr<const TextTable> table, std::vector<std::string> cautions);

    [[nodiscard]] const TextTable& table() const { return *table_; }

private:
    void copyAll() const;

    std::shared_ptr<const TextTable> table_;
    std::vector<std::string> cautions_;
};

}  // namespace immunoslide
