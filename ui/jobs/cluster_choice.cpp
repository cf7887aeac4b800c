#include "ui/jobs/cluster_choice.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QSettings>

#include "core/jobs/slurm.h"
#include "ui/common/labels.h"
#include "ui/jobs/cluster_dialog.h"

namespace immunoslide {
namespace {

constexpr auto clusterChosenKey = "cluster/chosen";

}  // namespace

ClusterChoice::ClusterChoice(const QString& label)
    : offered_(Slurm::isInstalled()), place_(new QComboBox), settings_(new QPushButton(tr("Cluster settings…"))) {
    place_->setObjectName("place");
    place_->addItems({tr("This computer"), tr("Slurm cluster")});
    settings_->setAutoDefault(false);
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins({});
    if (!label.isEmpty()) {
        line->addWidget(plainLabel(Tone::Plain, label));
        place_->setAccessibleName(label);
    }
    line->addWidget(place_, 1);
    line->addWidget(settings_);
    connect(place_, &QComboBox::activated, this, [this](int row) { choose(row == 1); });
    connect(settings_, &QPushButton::clicked, this, &ClusterChoice::editSettings);
    showChoice();
}

bool ClusterChoice::usesCluster() const {
    return offered_ && place_->currentIndex() == 1 && !savedClusterSettings().folder.empty();
}

void ClusterChoice::showEvent(QShowEvent* event) {
    showChoice();
    QWidget::showEvent(event);
}

void ClusterChoice::choose(bool cluster) {
    QSettings().setValue(clusterChosenKey, cluster);
    if (cluster && savedClusterSettings().folder.empty()) {
        editSettings();
    } else {
        showChoice();
    }
}

void ClusterChoice::editSettings() {
    auto* dialog = new ClusterDialog(window());
    connect(dialog, &QDialog::finished, this, &ClusterChoice::showChoice);
    dialog->open();
}

void ClusterChoice::showChoice() {
    const bool cluster = QSettings().value(clusterChosenKey).toBool() && !savedClusterSettings().folder.empty();
    place_->setCurrentIndex(cluster ? 1 : 0);
    settings_->setEnabled(cluster);
    Q_EMIT changed();
}

}  // namespace immunoslide
