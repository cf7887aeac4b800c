#include "ui/viewer/map_style.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/words/words.h"

namespace immunoslide {
namespace {

// Samples of viridis (CC0), and a blue-to-orange scale with a neutral middle.
constexpr std::array<QRgb, 5> sequential{0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xfde725};
constexpr std::array<QRgb, 5> diverging{0x08459e, 0x4ba3db, 0xf2f2ee, 0xfdae3b, 0xd95400};

constexpr std::array<QRgb, 5> blueToRed{0x0000d0, 0x00d0ff, 0x60ff60, 0xffd000, 0xe00000};

/// Where a probability, or Grad-CAM as a share of its scale, is outlined if the user has set no threshold.
constexpr double usualOutline = 0.5;

// From Okabe and Ito's palette.
constexpr QRgb vermilion = 0xd55e00;
constexpr QRgb bluishGreen = 0x009e73;
constexpr QRgb skyBlue = 0x56b4e9;
constexpr QRgb yellow = 0xf0e442;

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

QRgb regionColor(RegionClass regionClass, const MapSettings& settings) {
    const bool papers = settings.palette == MapPalette::Papers;
    switch (regionClass) {
        case RegionClass::TumorPositive:
            return withOpacity(papers ? 0xff0000 : vermilion, 1);
        case RegionClass::TumorNegative:
            return withOpacity(papers ? 0x00c800 : bluishGreen, 1);
        case RegionClass::NonTissue:
            return 0;
        default:
            return settings.outlined ? 0 : withOpacity(papers ? 0x0000ff : skyBlue, 0.6);
    }
}

/// Positive is redder than the regions' vermilion, which is too close to DAB for a thin ring.
std::array<QRgb, 4> cellColors(MapPalette palette) {
    const bool papers = palette == MapPalette::Papers;
    return {withOpacity(papers ? 0xff0000 : 0xf03800, 1), withOpacity(papers ? 0x00c800 : bluishGreen, 1),
            withOpacity(yellow, 1), withOpacity(papers ? 0x0000ff : skyBlue, 1)};
}

std::array<QString, 4> cellNames() {
    return {MapStyle::tr("Positive"), MapStyle::tr("Negative"), MapStyle::tr("Lymphocyte"), MapStyle::tr("Stroma")};
}

/// These have no borders of their own, so their outline is a contour.
bool hasContour(LayerKind kind, const MapSettings& settings) {
    return settings.outlined && (kind == LayerKind::Tumor || kind == LayerKind::GradCam);
}

double thresholdInForce(LayerKind kind, const MapSettings& settings) {
    if (!MapStyle::hasThreshold(kind)) {
        return 0;
    }
    return settings.threshold <= 0 && hasContour(kind, settings) ? usualOutline : settings.threshold;
}

QString thresholdText(LayerKind kind, double threshold) {
    return kind == LayerKind::GradCam ? MapStyle::tr("%1% of the scale").arg(shownNumber(100 * threshold, 'g', 3))
                                      : shownNumber(threshold, 'f', 2);
}

RegionClass regionClassOf(double value) {
    return static_cast<RegionClass>(std::clamp(qRound(value), 0, regionClassCount - 1));
}

QRgb colorAt(LayerKind kind, const MapSettings& settings, double fraction, bool filling) {
    const bool papers = settings.palette == MapPalette::Papers;
    const auto& signedScale = papers ? blueToRed : diverging;
    // Weak values fade out, unless the user has said where to stop.
    const double least = settings.threshold > 0 ? 1 : 0;
    switch (kind) {
        case LayerKind::Tissue:
            return fraction >= 0.5 ? withOpacity(skyBlue, settings.outlined ? 1 : 0.7) : 0;
        case LayerKind::Cells:
            // The cells themselves come with the result; until then, this shows how far the count has come.
            return filling && fraction >= 0.5 ? withOpacity(skyBlue, 0.3) : 0;
        case LayerKind::Tumor:
            if (settings.outlined) {
                return withOpacity(papers ? blueToRed.back() : bluishGreen, 1);
            }
            return withOpacity(along(papers ? blueToRed : sequential, fraction),
                               std::max({(fraction - 0.2) / 0.4, filling ? 0.3 : 0.0, least}));
        case LayerKind::Aipco:
            return withOpacity(along(signedScale, fraction), 1);
        case LayerKind::GradCam:
            if (settings.outlined) {
                return withOpacity(fraction < 0.5 ? signedScale.front() : signedScale.back(), 1);
            }
            return withOpacity(along(signedScale, fraction), std::max(std::abs(fraction - 0.5) * 5, least));
        case LayerKind::Regions:
            return regionColor(regionClassOf(fraction * (regionClassCount - 1)), settings);
    }
    return 0;
}

/// Rounds down, so that a probability below one half never reads as "0.50".
QString probability(float value) {
    return shownNumber(std::floor(value * 100.0F) / 100.0F, 'f', 2);
}

QString withSign(float value) {
    const QString size = shownNumber(std::abs(value), 'g', 2);
    return value == 0 ? size : (value > 0 ? QStringLiteral("+") : QStringLiteral("−")) + size;
}

}  // namespace

MapStyle::MapStyle(const Layer& layer, const MapSettings& settings, bool filling)
    : kind_(layer.kind), settings_(settings), positiveFrom_(layer.scale), cellColors_(cellColors(settings.palette)) {
    if (kind_ == LayerKind::GradCam) {
        high_ = layer.scale > 0 && std::isfinite(layer.scale) ? layer.scale : 1;
        low_ = -high_;
    } else if (kind_ == LayerKind::Regions) {
        high_ = regionClassCount - 1;
    }
    stepsPerUnit_ = static_cast<float>(colors_.size()) / (high_ - low_);
    hiddenBelow_ = static_cast<float>(thresholdInForce(kind_, settings)) * high_;
    for (std::size_t step = 0; step < colors_.size(); ++step) {
        colors_[step] = colorAt(kind_, settings, static_cast<double>(step) / 255, filling);
    }
}

QString MapStyle::titleOf(LayerKind kind) {
    switch (kind) {
        case LayerKind::Tissue:
            return tr("Tissue mask");
        case LayerKind::Cells:
            return tr("Counted cells");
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

QString MapStyle::nameOf(MapPalette palette) {
    return palette == MapPalette::Papers ? tr("As in the papers") : tr("Colour-blind safe");
}

bool MapStyle::hasThreshold(LayerKind kind) {
    return kind != LayerKind::Tissue && kind != LayerKind::Regions && kind != LayerKind::Cells;
}

QString MapStyle::thresholdMeaning(LayerKind kind, double threshold) {
    return hasThreshold(kind) && threshold > 0 ? tr("Hidden below %1").arg(thresholdText(kind, threshold)) : QString();
}

QString MapStyle::caveat() const {
    const double threshold = thresholdInForce(kind_, settings_);
    if (threshold <= 0) {
        return {};
    }
    return tr("%1 (display only)")
        .arg(hasContour(kind_, settings_) ? tr("Outlined at %1").arg(thresholdText(kind_, threshold))
                                          : thresholdMeaning(kind_, threshold));
}

QString MapStyle::describe(LayerKind kind, float value) {
    switch (kind) {
        case LayerKind::Tissue:
            return value >= 0.5F ? tr("Tissue") : tr("Not tissue");
        case LayerKind::Cells:
            return {};
        case LayerKind::GradCam:
            return withSign(value);
        case LayerKind::Regions:
            return shownText(immunoslide::nameOf(regionClassOf(value)), Phrase::Stock);
        default:
            return probability(value);
    }
}

QString MapStyle::describe(const CountedCell& cell) const {
    const QString name = cellNames().at(callOf(cell));
    if (std::isinf(cell.membrane)) {
        return tr("%1, reclassified").arg(name);
    }
    // Rounded down, so that a negative cell never reads as high as the threshold.
    const double density = std::floor(1000.0 * cell.membrane) / 1000;
    return cell.kind == CellKind::Tumor ? tr("%1, %2 OD").arg(name).arg(shownNumber(density, 'f', 3))
                                        : tr("%1, set aside").arg(name);
}

std::vector<Swatch> MapStyle::swatches() const {
    std::vector<Swatch> swatches;
    const auto add = [&](const QString& label, float value) {
        if (const QRgb color = colorOf(value); color != 0) {
            swatches.push_back({.label = label, .color = qUnpremultiply(color)});
        }
    };
    if (kind_ == LayerKind::Tissue) {
        add(tr("Tissue"), 1);
    } else if (kind_ == LayerKind::Cells) {
        for (const QString& name : cellNames()) {
            swatches.push_back({.label = name, .color = cellColors_.at(swatches.size())});
        }
    } else if (kind_ == LayerKind::Regions) {
        add(tr("TC+"), static_cast<float>(RegionClass::TumorPositive));
        add(tr("TC-"), static_cast<float>(RegionClass::TumorNegative));
        add(tr("Other"), static_cast<float>(RegionClass::Stroma));
    } else if (settings_.outlined && kind_ == LayerKind::Tumor) {
        add(tr("Outline"), high_);
    } else if (settings_.outlined && kind_ == LayerKind::GradCam) {
        add(tr("Against"), low_);
        add(tr("For benefit"), high_);
    }
    return swatches;
}

std::array<QString, 3> MapStyle::scaleLabels() const {
    if (kind_ == LayerKind::GradCam) {
        return {tr("%1 against").arg(withSign(low_)), {}, tr("for benefit %1").arg(withSign(high_))};
    }
    if (kind_ == LayerKind::Aipco) {
        return {tr("0 no benefit"), shownNumber(0.5), tr("benefit 1")};
    }
    return {QStringLiteral("0"), shownNumber(0.5), QStringLiteral("1")};
}

}  // namespace immunoslide
