#pragma once

#include <string>
#include <string_view>

#include "core/base/files.h"

namespace immunoslide {

/// A hash of every byte of the file.
[[nodiscard]] std::string wholeFileFingerprint(const Path& path);

/// A hash of the file's size, evenly spread samples of it (all of a small file) and `formatHash`, which stands for
/// what samples may miss. Quick for a slide of any size.
[[nodiscard]] std::string sampledFingerprint(const Path& path, std::string_view formatHash);

}  // namespace immunoslide
