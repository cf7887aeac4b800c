#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <QColorTransform>
#include <QImage>

namespace immunoslide {

/// Takes a scanner's colours to sRGB, for display only. Thread-safe.
class DisplayColors {
public:
    /// A profile that is empty, unreadable or not for RGB changes nothing.
    explicit DisplayColors(std::string_view iccProfile = {});

    /// `image` is Format_RGB32.
    void apply(QImage& image) const;

private:
    /// For a profile of curves and a matrix, which Qt applies quickly.
    std::optional<QColorTransform> transform_;
    /// For any other: Qt's results on a lattice of colours, to interpolate between.
    std::vector<QRgb> lattice_;
};

}  // namespace immunoslide
