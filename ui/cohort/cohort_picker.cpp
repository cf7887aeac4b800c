#include "ui/cohort/cohort_picker.h"

#include <algorithm>
#include <tuple>

#include <QBoxLayout>
#include <QComboBox>

#include "ui/common/qt_text.h"

namespace immunoslide {

CohortPicker::CohortPicker() : trial_(new QComboBox), arm_(new QComboBox), role_(new QComboBox) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setAlignment(Qt::AlignLeft);
    for (const auto& [box, name, everyone] : {std::tuple(trial_, "trial", tr("All trials")),
                                              {arm_, "arm", tr("All arms")},
                                              {role_, "role", tr("All roles")}}) {
        box->setObjectName(name);
        box->setAccessibleName(everyone);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(170);
        box->addItem(everyone, QString());
        row->addWidget(box);
        box->hide();
        connect(box, &QComboBox::activated, this, &CohortPicker::changed);
    }
}

void CohortPicker::offer(const CohortNames& names) {
    // Results arrive while the user has a list open.
    if (names == names_) {
        return;
    }
    names_ = names;
    const CohortFilter before = filter();
    for (QComboBox* box : {trial_, arm_, role_}) {
        box->model()->removeRows(1, box->count() - 1);
    }
    for (const auto& [box, values] : {std::pair(trial_, &names.trials), {arm_, &names.arms}}) {
        // A column of ids that was taken for the arm must not make a list of 100,000.
        for (auto value = values->begin(); value != values->end() && box->count() <= 200; ++value) {
            box->addItem(toQt(*value), toQt(*value));
        }
    }
    for (const Role role : names.roles) {
        role_->addItem(roleLabel(role), toQt(nameOf(role)));
    }
    for (QComboBox* box : {trial_, arm_, role_}) {
        box->setVisible(box->count() > 1);
    }
    choose(before);
    if (filter() != before) {
        Q_EMIT changed();
    }
}

void CohortPicker::choose(const CohortFilter& filter) {
    for (const auto& [box, value] : {std::pair(trial_, toQt(filter.trial)),
                                     {arm_, toQt(filter.arm)},
                                     {role_, filter.role ? toQt(nameOf(*filter.role)) : QString()}}) {
        box->setCurrentIndex(std::max(0, box->findData(value)));
    }
}

CohortFilter CohortPicker::filter() const {
    const auto chosen = [](const QComboBox* box) { return box->currentData().toString().toStdString(); };
    return {.trial = chosen(trial_), .arm = chosen(arm_), .role = roleNamed(chosen(role_))};
}

}  // namespace immunoslide
