#pragma once

#include <QWidget>

#include "ui/cohort/cohort_index.h"

class QComboBox;

namespace immunoslide {

/// Chooses patients by trial, arm and role. It shows only what there is a choice in.
class CohortPicker : public QWidget {
    Q_OBJECT

public:
    CohortPicker();

    /// Keeps what is chosen where it is still on offer, and signals if it is not.
    void offer(const CohortNames& names);
    void choose(const CohortFilter& filter);
    [[nodiscard]] CohortFilter filter() const;

Q_SIGNALS:
    void changed();

private:
    CohortNames names_;
    QComboBox* trial_;
    QComboBox* arm_;
    QComboBox* role_;
};

}  // namespace immunoslide
