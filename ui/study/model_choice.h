#pragma once

#include <string>

#include <QString>

#include "core/study/study_contents.h"

namespace immunoslide {

/// The model's name, marked if it is a demo model.
[[nodiscard]] QString modelLabel(const ModelIdentity& model);

/// The hash of the newest model for `task`, or empty. A demo model is offered by default only for `synthetic` input.
[[nodiscard]] std::string defaultModel(const StudyContents& contents, Method task, bool synthetic);
/// The same among trained models, of which counting cells is not one.
[[nodiscard]] std::string defaultTrainedModel(const StudyContents& contents, Method task, bool synthetic);

}  // namespace immunoslide
