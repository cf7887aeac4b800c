#pragma once

#include <QString>

#include "core/base/files.h"
#include "ui/common/theme.h"

namespace immunoslide {

/// What the user has set, for every study on this account.
struct Preferences {
    static constexpr int smallestCache = 128;
    static constexpr int largestCache = 16384;

    /// Empty means the login name.
    QString raterName;
    /// One of languages(). Empty means the system's.
    QString language;
    Theme theme = Theme::Light;
    bool colorManaged = true;
    /// For decoded tiles, shared between the slides on screen.
    int cacheMegabytes = 384;
    /// Two fingers pan, rather than zoom.
    bool trackpadPans = false;
    bool cpuOnly = false;
    /// The models in it are offered for every slide.
    Path modelFolder;

    [[nodiscard]] static Preferences load();
    void save() const;
};

}  // namespace immunoslide
