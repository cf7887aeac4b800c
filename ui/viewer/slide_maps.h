#pragma once

#include <compare>
#include <map>
#include <set>
#include <vector>

#include <QObject>

#include "core/spec/result.h"
#include "ui/viewer/map_style.h"

namespace immunoslide {

/// Two methods may each have a layer of one kind, made by different models.
struct MapKey {
    Method method = Method::Tumor;
    LayerKind kind = LayerKind::Tissue;
    auto operator<=>(const MapKey&) const = default;
};

struct ShownMap {
    MapKey key;
    const Layer* layer = nullptr;
    /// A worker is still computing it.
    bool filling = false;
};

/// The maps of the slide on screen, and which of them the user sees.
class SlideMaps : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Drops every map. The settings, and which maps are switched on, stay for the next slide.
    void clear();
    /// The layers of a method's stored result.
    void setStored(Method method, std::vector<Layer> layers);
    /// Replaces those of the same kinds. They are `corrected` if they differ from the result's own.
    void revise(Method method, std::vector<Layer> layers, bool corrected);
    /// A pathologist has changed them, which their legend must say.
    [[nodiscard]] bool isCorrected(Method method) const { return corrected_.contains(method); }
    /// Adds to a method's partial maps, which hide its stored ones until they are dropped.
    void fill(Method method, const LayerBlock& block);
    void dropPartial(Method method);
    /// Whether a demo model made a method's maps, which their legend must say.
    void setDemo(Method method, bool demo);
    [[nodiscard]] bool isDemo(Method method) const { return demo_.contains(method); }

    /// Shows a method's main map, now or when it arrives, and no other.
    void showOnly(Method method, TpsMethod tpsMethod = TpsMethod::RegionNetwork);
    void setVisible(MapKey key, bool visible);
    [[nodiscard]] bool isVisible(MapKey key) const { return visible_.contains(key); }

    /// Shared by the maps of one kind.
    void setSettings(LayerKind kind, const MapSettings& settings);
    [[nodiscard]] MapSettings settings(LayerKind kind) const;
    /// For every kind.
    void setPalette(MapPalette palette);

    /// The one switch for all maps, and for the view's shape overlays too.
    void setHidden(bool hidden);
    [[nodiscard]] bool hidden() const { return hidden_; }

    /// Visible or not, bottom first. The pointers last until the next change.
    [[nodiscard]] std::vector<ShownMap> all() const;
    /// What to paint, bottom first.
    [[nodiscard]] std::vector<ShownMap> shown() const;
    [[nodiscard]] MapStyle styleOf(const ShownMap& map) const;

Q_SIGNALS:
    /// Something that is painted changed, anywhere.
    void changed();
    /// A partial map gained values, which changes the picture only within `area`.
    void filled(const immunoslide::SlideRect& area);
    /// A map came or went, or was turned on or off.
    void listChanged();
    void settingsChanged();

private:
    void announceList();

    std::map<MapKey, Layer> stored_;
    std::map<MapKey, Layer> partial_;
    std::set<MapKey> visible_;
    std::set<Method> demo_;
    std::set<Method> corrected_;
    bool hidden_ = false;
    std::map<LayerKind, MapSettings> settings_;
};

}  // namespace immunoslide
