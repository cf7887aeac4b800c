#pragma once

#include <string>

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>

#include "core/study/review_records.h"
#include "ui/common/qt_text.h"

namespace immunoslide {

[[nodiscard]] inline QString scoreText(const VisualScore& score) {
    return score.notEvaluable.empty()
               ? toQt(describe(score))
               : QCoreApplication::translate("Review", "not evaluable, “%1”").arg(toQt(score.notEvaluable));
}

[[nodiscard]] inline QString localTime(const std::string& iso) {
    return QLocale().toString(QDateTime::fromString(toQt(iso), Qt::ISODateWithMs).toLocalTime(), u"d MMM yyyy, HH:mm");
}

}  // namespace immunoslide
