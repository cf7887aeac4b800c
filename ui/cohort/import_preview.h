#pragma once

#include <memory>
#include <vector>

#include <QCoreApplication>

#include "core/study/cohort_import.h"
#include "core/table/cohort_mapping.h"
#include "core/table/table.h"
#include "ui/cohort/grid.h"

namespace immunoslide {

/// All that the import dialog shows for one mapping. Make it off the GUI thread.
class ImportPreview {
    Q_DECLARE_TR_FUNCTIONS(ImportPreview)

public:
    ImportPreview(const std::shared_ptr<const Table>& table, const CohortMapping& mapping,
                  const StudyContents& contents);

    std::shared_ptr<const Cohort> cohort;
    CohortImport effect;
    std::vector<StatusValue> osValues;
    std::vector<StatusValue> pfsValues;

    /// The table as typed, with the mapped columns first.
    RowGrid rows;
    /// For each of its columns: the name of one that is not mapped, or empty.
    std::vector<std::string> covariateColumns;
    RowGrid incomplete;
    RowGrid problems;

    [[nodiscard]] bool asks(Topic topic) const;
    /// The first thing that keeps the table from being imported. Empty if nothing does.
    [[nodiscard]] QString obstacle(bool replacing) const;
    [[nodiscard]] QString summary() const;

private:
    void listRows(const std::shared_ptr<const Table>& table, const CohortMapping& mapping);
    void listFindings();
    /// Without the file's path, which the dialog shows already.
    [[nodiscard]] QString shortened(const std::string& message) const;
};

}  // namespace immunoslide
