#pragma once

#include <QRgb>
#include <QString>

namespace immunoslide {

/// One entry of a legend.
struct Swatch {
    QString label;
    /// Its alpha is ignored.
    QRgb color = 0;
    bool operator==(const Swatch&) const = default;
};

}  // namespace immunoslide
