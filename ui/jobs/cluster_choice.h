#pragma once

#include <QWidget>

class QComboBox;
class QPushButton;

namespace immunoslide {

/// This computer or the cluster. The last choice is remembered.
class ClusterChoice : public QWidget {
    Q_OBJECT

public:
    /// `label` goes before it, if it is not empty.
    explicit ClusterChoice(const QString& label = {});

    /// Whether there is a choice to show: this computer can submit Slurm jobs.
    [[nodiscard]] bool isOffered() const { return offered_; }
    [[nodiscard]] bool usesCluster() const;

Q_SIGNALS:
    void changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void choose(bool cluster);
    void editSettings();
    void showChoice();

    bool offered_;
    QComboBox* place_;
    QPushButton* settings_;
};

}  // namespace immunoslide
