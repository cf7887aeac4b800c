#pragma once

#include <QCoreApplication>
#include <QDialog>

#include "core/jobs/cluster_settings.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace immunoslide {

/// As the user last saved them.
[[nodiscard]] ClusterSettings savedClusterSettings();

/// Edits the saved settings. It deletes itself once closed.
class ClusterDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ClusterDialog)

public:
    explicit ClusterDialog(QWidget* parent);

    void accept() override;

private:
    [[nodiscard]] QLayout* buildForm();

    QLineEdit* folder_;
    QLineEdit* partition_;
    QLineEdit* account_;
    QCheckBox* gpu_;
    QCheckBox* fullPrecision_;
    QLineEdit* cpus_;
    QLineEdit* memory_;
    QLineEdit* time_;
    QLineEdit* slides_;
    QLineEdit* mostTasks_;
    QLineEdit* options_;
    QLineEdit* program_;
    QLabel* problem_;
};

}  // namespace immunoslide
