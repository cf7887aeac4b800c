#pragma once

#include <vector>

#include <QColor>

#include "core/study/cohort_analysis.h"

namespace immunoslide {

/// A group's curve, label, at-risk row and summary all take their numbers and colour from this one object.
struct PlottedGroup {
    GroupSurvival survival;
    QColor color;
    Qt::PenStyle line = Qt::SolidLine;
};

/// In the colours that the maps use for benefit and for none.
[[nodiscard]] inline std::vector<PlottedGroup> plottedGroups(const CohortAnalysis& analysis) {
    return {{.survival = analysis.positive, .color = QColor(0xc84e00)},
            {.survival = analysis.negative, .color = QColor(0x0b62b5)},
            {.survival = analysis.all, .color = QColor(0x6b7280), .line = Qt::DashLine}};
}

}  // namespace immunoslide
