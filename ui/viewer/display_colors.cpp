#include "ui/viewer/display_colors.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <span>

#include <lcms2.h>

namespace immunoslide {
namespace {

/// As in Aperio's profiles, whose tables are thus kept exactly.
constexpr int spacing = 5;
/// One more than the colours need, so that the brightest has a neighbour, of weight zero.
constexpr int nodes = 255 / spacing + 2;
constexpr int redStride = nodes * nodes;

/// For each level of a channel, how far it is past its node, in 256ths, above 16 bits that are left for a stride.
constexpr auto fractions = [] {
    std::array<unsigned, 256> table{};
    for (unsigned level = 0; level < table.size(); ++level) {
        table[level] = (level % spacing * 256 / spacing) << 16;
    }
    return table;
}();

/// Tetrahedral interpolation, as colour engines use: it keeps greys on the grey axis.
QRgb lookUp(const QRgb* lattice, QRgb color) {
    const unsigned red = color >> 16 & 255;
    const unsigned green = color >> 8 & 255;
    const unsigned blue = color & 255;
    const QRgb* darkest = lattice + (red / spacing * redStride + green / spacing * nodes + blue / spacing);

    // Each axis carries its stride along, so that sorting the fractions needs no branch.
    const unsigned r = fractions[red] | redStride;
    const unsigned g = fractions[green] | nodes;
    const unsigned b = fractions[blue] | 1;
    const unsigned most = std::max(std::max(r, g), b);
    const unsigned least = std::min(std::min(r, g), b);
    const unsigned middle = r + g + b - most - least;

    QRgb redBlue = 0x00800080;
    QRgb greens = 0x00008000;
    const auto add = [&](unsigned offset, unsigned weight) {
        redBlue += (darkest[offset] & 0x00ff00ff) * weight;
        greens += (darkest[offset] & 0x0000ff00) * weight;
    };
    add(0, 256 - (most >> 16));
    add(most & 0xffff, (most >> 16) - (middle >> 16));
    add((most + middle) & 0xffff, (middle >> 16) - (least >> 16));
    add(redStride + nodes + 1, least >> 16);
    return 0xff000000 | (redBlue >> 8 & 0x00ff00ff) | (greens >> 8 & 0x0000ff00);
}

}  // namespace

// Not QColorSpace: it halves the luminance of profiles with a 16-bit table to XYZ, as Aperio's are, so glass turns
// grey.
DisplayColors::DisplayColors(std::string_view iccProfile) {
    using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
    const Profile scanner(
        iccProfile.empty() ? nullptr
                           : cmsOpenProfileFromMem(iccProfile.data(), static_cast<cmsUInt32Number>(iccProfile.size())),
        cmsCloseProfile);
    if (!scanner) {
        return;
    }
    const Profile screen(cmsCreate_sRGBProfile(), cmsCloseProfile);
    const std::unique_ptr<void, decltype(&cmsDeleteTransform)> transform(
        cmsCreateTransform(scanner.get(), TYPE_RGB_8, screen.get(), TYPE_RGB_8, INTENT_PERCEPTUAL, cmsFLAGS_NOOPTIMIZE),
        cmsDeleteTransform);
    if (!transform) {
        return;
    }

    using Color = std::array<std::uint8_t, 3>;
    const auto level = [](int node) { return static_cast<std::uint8_t>(std::min(255, node % nodes * spacing)); };
    std::vector<Color> given;
    given.reserve(std::size_t{redStride} * nodes);
    for (int index = 0; index < redStride * nodes; ++index) {
        given.push_back({level(index / redStride), level(index / nodes), level(index)});
    }
    std::vector<Color> shown(given.size());
    cmsDoTransform(transform.get(), given.data(), shown.data(), static_cast<cmsUInt32Number>(given.size()));

    // sRGB profiles differ from each other by rounding, which is not worth a pass over every tile.
    const auto alike = [](int first, int second) { return std::abs(first - second) <= 1; };
    if (!std::ranges::equal(given, shown,
                            [&](Color first, Color second) { return std::ranges::equal(first, second, alike); })) {
        lattice_.resize(shown.size());
        std::ranges::transform(shown, lattice_.begin(), [](Color color) { return qRgb(color[0], color[1], color[2]); });
    }
}

void DisplayColors::apply(QImage& image) const {
    if (!lattice_.empty()) {
        const QRgb* lattice = lattice_.data();
        for (QRgb& pixel :
             std::span(reinterpret_cast<QRgb*>(image.bits()), static_cast<std::size_t>(image.sizeInBytes() / 4))) {
            pixel = lookUp(lattice, pixel);
        }
    }
}

}  // namespace immunoslide
