#pragma once

#include <string>

#include <QCoreApplication>

#include "core/study/review_records.h"
#include "ui/common/qt_text.h"
#include "ui/study/score_wording.h"

namespace immunoslide {

[[nodiscard]] inline QString scoreText(const VisualScore& score) {
    return score.notEvaluable.empty() ? shownText(describe(score))
                                      : QCoreApplication::translate("Review", "not evaluable, “%1”")
                                            .arg(shownText(score.notEvaluable, Phrase::Stock));
}

[[nodiscard]] inline QString localTime(const std::string& iso) {
    return ScoreWording::time(iso);
}

}  // namespace immunoslide
