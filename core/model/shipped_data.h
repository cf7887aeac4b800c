#pragma once

#include "core/base/files.h"

namespace immunoslide {

/// The folder that holds models/ and resources/: share/ beside the program's bin/, both when built and when installed.
[[nodiscard]] Path shippedData();

}  // namespace immunoslide
