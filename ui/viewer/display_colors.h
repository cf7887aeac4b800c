#pragma once

#include <string_view>
#include <vector>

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
    /// Little CMS's results on a lattice of colours, to interpolate between; empty if there is nothing to change.
    std::vector<QRgb> lattice_;
};

}  // namespace immunoslide
