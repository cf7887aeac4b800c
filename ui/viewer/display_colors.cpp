#include "ui/viewer/display_colors.h"

#include <algorithm>
#include <span>

#include <QColorSpace>

namespace immunoslide {
namespace {

constexpr int spacing = 8;
/// One more than the colours need, so that the brightest has a neighbour, of weight zero.
constexpr int nodes = 256 / spacing + 2;
constexpr int redStride = nodes * nodes;

std::span<QRgb> pixelsOf(QImage& image) {
    return {reinterpret_cast<QRgb*>(image.bits()), static_cast<std::size_t>(image.sizeInBytes() / 4)};
}

std::vector<QRgb> latticeOf(const QColorTransform& transform) {
    const auto level = [](int node) { return std::min(255, node * spacing - (node * spacing > 128 ? 1 : 0)); };
    QImage colors(redStride, nodes, QImage::Format_RGB32);
    int index = 0;
    for (QRgb& color : pixelsOf(colors)) {
        color = qRgb(level(index / redStride), level(index / nodes % nodes), level(index % nodes));
        ++index;
    }
    colors.applyColorTransform(transform);
    const std::span<QRgb> result = pixelsOf(colors);
    return {result.begin(), result.end()};
}

/// Tetrahedral interpolation, as colour engines use: it keeps greys on the grey axis.
QRgb lookUp(const QRgb* lattice, QRgb color) {
    const auto position = [](int level) { return static_cast<unsigned>(level + (level >> 7)); };
    const unsigned red = position(qRed(color));
    const unsigned green = position(qGreen(color));
    const unsigned blue = position(qBlue(color));
    const QRgb* darkest = lattice + (red / spacing * redStride + green / spacing * nodes + blue / spacing);

    // Each axis as its fraction above its stride, so that sorting the fractions needs no branch.
    const unsigned r = (red % spacing) << 16 | redStride;
    const unsigned g = (green % spacing) << 16 | nodes;
    const unsigned b = (blue % spacing) << 16 | 1;
    const unsigned most = std::max({r, g, b});
    const unsigned least = std::min({r, g, b});
    const unsigned middle = r + g + b - most - least;

    QRgb redBlue = 0x00040004;
    QRgb greens = 0x00000400;
    const auto add = [&](unsigned offset, unsigned weight) {
        redBlue += (darkest[offset] & 0x00ff00ff) * weight;
        greens += (darkest[offset] & 0x0000ff00) * weight;
    };
    add(0, spacing - (most >> 16));
    add(most & 0xffff, (most >> 16) - (middle >> 16));
    add((most + middle) & 0xffff, (middle >> 16) - (least >> 16));
    add(redStride + nodes + 1, least >> 16);
    return 0xff000000 | (redBlue / spacing & 0x00ff00ff) | (greens / spacing & 0x0000ff00);
}

}  // namespace

DisplayColors::DisplayColors(std::string_view iccProfile) {
    if (iccProfile.empty()) {
        return;
    }
    const QColorSpace space = QColorSpace::fromIccProfile(QByteArray(iccProfile.data(), std::ssize(iccProfile)));
    if (!space.isValid() || space.colorModel() != QColorSpace::ColorModel::Rgb) {
        return;
    }
    const QColorTransform transform = space.transformationToColorSpace(QColorSpace::SRgb);
    if (space.transformModel() != QColorSpace::TransformModel::ThreeComponentMatrix) {
        lattice_ = latticeOf(transform);
    } else if (!transform.isIdentity()) {
        transform_ = transform;
    }
}

void DisplayColors::apply(QImage& image) const {
    if (transform_) {
        image.applyColorTransform(*transform_);
    } else if (!lattice_.empty()) {
        for (QRgb& pixel : pixelsOf(image)) {
            pixel = lookUp(lattice_.data(), pixel);
        }
    }
}

}  // namespace immunoslide
