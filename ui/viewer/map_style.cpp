#include "ui/viewer/map_style.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace immunoslide {
namespace {

// Samples of viridis (CC0), and a blue-to-orange scale with a neutral middle.
constexpr std::array<QRgb, 5> sequential{0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725};
constexpr std::array<QRgb, 5> diverging{0x08459e, 0x4ba3db, 0xf2f2ee, 0xfdae3b, 0xd95400};

// From Okabe and Ito's palette.
constexpr QRgb vermilion = 0xd55e00;
constexpr QRgb bluishGreen = 0x009e73;
constexpr QRgb skyBlue = 0x56b4e9;

QRgb withOpacity(QRgb color, double opacity) {
    return qPremultiply(qRgba(qRed(color), qGreen(color), qBlue(color), qRound(255 * std::clamp(opacity, 0.0, 1.0))));
}

QRgb along(std::span<const QRgb> stops, double fraction) {
    const double position = fraction * static_cast<double>(stops.size() - 1);
    const std::size_t before = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops[before]), channel(stops[before + 1]),  //
                                position - static_cast<double>(before)));
    };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

QRgb regionColor(RegionClass regionClass) {
    switch (regionClass) {
        case RegionClass::TumorPositive:
            return withOpacity(vermilion, 1);
        case RegionClass::TumorNegative:
            return withOpacity(bluishGreen, 1);
        case RegionClass::NonTissue:
            return 0;
        default:
            return withOpacity(skyBlue, 0.6);
    }
}

RegionClass regionClassOf(double value) {
    return static_cast<RegionClass>(std::clamp(qRound(value), 0, regionClassCount - 1));
}

QRgb colorAt(LayerKind kind, double fraction, bool filling) {
    switch (kind) {
        case LayerKind::Tissue:
            return fraction >= 0.5 ? withOpacity(skyBlue, 0.7) : 0;
        case LayerKind::Tumor:
            return withOpacity(along(sequential, fraction), std::max((fraction - 0.2) / 0.4, filling ? 0.3 : 0.0));
        case LayerKind::Aipco:
            return withOpacity(along(diverging, fraction), 1);
        case LayerKind::GradCam:
            return withOpacity(along(diverging, fraction), std::abs(fraction - 0.5) * 5);
        case LayerKind::Regions:
            return regionColor(regionClassOf(fraction * (regionClassCount - 1)));
    }
    return 0;
}

/// Rounds down, so that a probability below one half never reads as "0.50".
QString probability(float value) {
    return QString::number(std::floor(value * 100.0F) / 100.0F, 'f', 2);
}

QString withSign(float value) {
    const QString size = QString::number(std::abs(value), 'g', 2);
    return value == 0 ? size : (value > 0 ? QStringLiteral("+") : QStringLiteral("−")) + size;
}

}  // namespace

MapStyle::MapStyle(const Layer& layer, bool filling) : kind_(layer.kind) {
    if (kind_ == LayerKind::GradCam) {
        high_ = layer.scale > 0 && std::isfinite(layer.scale) ? layer.scale : 1;
        low_ = -high_;
    } else if (kind_ == LayerKind::Regions) {
        high_ = regionClassCount - 1;
    }
    for (std::size_t step = 0; step < colors_.size(); ++step) {
        colors_[step] = colorAt(kind_, static_cast<double>(step) / 255, filling);
    }
}

QString MapStyle::titleOf(LayerKind kind) {
    switch (kind) {
        case LayerKind::Tissue:
            return tr("Tissue mask");
        case LayerKind::Tumor:
            return tr("Tumour probability");
        case LayerKind::Aipco:
            return tr("Patch scores");
        case LayerKind::GradCam:
            return tr("Grad-CAM");
        case LayerKind::Regions:
            return tr("PD-L1 regions");
    }
    return {};
}

QRgb MapStyle::colorOf(float value) const {
    if (std::isnan(value)) {
        return 0;
    }
    return colors_[static_cast<std::size_t>(std::clamp((value - low_) / (high_ - low_) * 256, 0.0F, 255.0F))];
}

QString MapStyle::describe(float value) const {
    switch (kind_) {
        case LayerKind::Tissue:
            return value >= 0.5F ? tr("Tissue") : tr("Not tissue");
        case LayerKind::GradCam:
            return withSign(value);
        case LayerKind::Regions:
            return QString::fromUtf8(nameOf(regionClassOf(value)));
        default:
            return probability(value);
    }
}

std::vector<MapStyle::Swatch> MapStyle::swatches() const {
    if (kind_ == LayerKind::Tissue) {
        return {{.label = tr("Tissue"), .color = colorOf(1)}};
    }
    if (kind_ == LayerKind::Regions) {
        return {{.label = tr("TC+"), .color = regionColor(RegionClass::TumorPositive)},
                {.label = tr("TC-"), .color = regionColor(RegionClass::TumorNegative)},
                {.label = tr("Other"), .color = regionColor(RegionClass::Stroma)}};
    }
    return {};
}

std::array<QString, 3> MapStyle::scaleLabels() const {
    if (kind_ == LayerKind::GradCam) {
        return {tr("%1 against").arg(withSign(low_)), {}, tr("for benefit %1").arg(withSign(high_))};
    }
    if (kind_ == LayerKind::Aipco) {
        return {tr("0 no benefit"), QStringLiteral("0.5"), tr("benefit 1")};
    }
    return {QStringLiteral("0"), QStringLiteral("0.5"), QStringLiteral("1")};
}

}  // namespace immunoslide
