#include "ui/viewer/slide_maps.h"

#include <algorithm>
#include <utility>

#include "ui/viewer/cell_painter.h"

namespace immunoslide {
namespace {

auto isOf(Method method) {
    return [method](const auto& entry) { return entry.first.method == method; };
}

}  // namespace

void SlideMaps::clear() {
    stored_.clear();
    partial_.clear();
    announceList();
}

void SlideMaps::setStored(Method method, std::vector<Layer> layers) {
    std::erase_if(stored_, isOf(method));
    revise(method, std::move(layers), false);
}

void SlideMaps::revise(Method method, std::vector<Layer> layers, bool corrected) {
    corrected_.erase(method);
    if (corrected) {
        corrected_.insert(method);
    }
    for (Layer& layer : layers) {
        sortCells(layer);
        const MapKey key{.method = method, .kind = layer.kind};
        stored_[key] = std::move(layer);
    }
    announceList();
}

void SlideMaps::fill(Method method, const LayerBlock& block) {
    const auto [entry, added] = partial_.try_emplace({.method = method, .kind = block.kind});
    Layer& layer = entry->second;
    const bool fresh = added || layer.grid != block.grid;
    if (fresh) {
        layer = Layer::empty(block.kind, block.grid, block.scale);
    }
    layer.apply(block);
    if (fresh) {
        announceList();
    } else if (block.columns > 0) {
        // Smoothing carries a value into the cells beside it.
        const int rows = static_cast<int>(block.values.size()) / block.columns;
        Q_EMIT filled(block.grid.area(block.column - 1, block.row - 1, block.columns + 2, rows + 2));
    }
}

void SlideMaps::dropPartial(Method method) {
    if (std::erase_if(partial_, isOf(method)) > 0) {
        announceList();
    }
}

void SlideMaps::setDemo(Method method, bool demo) {
    if (demo ? demo_.insert(method).second : demo_.erase(method) > 0) {
        Q_EMIT changed();
    }
}

void SlideMaps::showOnly(Method method, TpsMethod tpsMethod) {
    switch (method) {
        case Method::Tumor:
            visible_ = {{.method = method, .kind = LayerKind::Tumor}};
            break;
        case Method::Aipco:
            visible_ = {{.method = method, .kind = LayerKind::Aipco}, {.method = method, .kind = LayerKind::GradCam}};
            break;
        case Method::Tps:
            visible_ = {
                {.method = method, .kind = tpsMethod == TpsMethod::CellCount ? LayerKind::Cells : LayerKind::Regions}};
            break;
    }
    announceList();
}

void SlideMaps::setVisible(MapKey key, bool visible) {
    if (visible) {
        visible_.insert(key);
        hidden_ = false;
    } else {
        visible_.erase(key);
    }
    announceList();
}

void SlideMaps::setHidden(bool hidden) {
    hidden_ = hidden;
    announceList();
}

void SlideMaps::setSettings(LayerKind kind, const MapSettings& settings) {
    MapSettings allowed = settings;
    allowed.opacity = std::clamp(settings.opacity, 0.0, 1.0);
    allowed.threshold = MapStyle::hasThreshold(kind) ? std::clamp(settings.threshold, 0.0, 1.0) : 0;
    if (std::exchange(settings_[kind], allowed) != allowed) {
        Q_EMIT settingsChanged();
        Q_EMIT changed();
    }
}

MapSettings SlideMaps::settings(LayerKind kind) const {
    const auto found = settings_.find(kind);
    return found != settings_.end() ? found->second : MapSettings();
}

void SlideMaps::setPalette(MapPalette palette) {
    for (const LayerKind kind : layerKinds) {
        MapSettings changed = settings(kind);
        changed.palette = palette;
        setSettings(kind, changed);
    }
}

MapStyle SlideMaps::styleOf(const ShownMap& map) const {
    return MapStyle(*map.layer, settings(map.key.kind), map.filling);
}

std::vector<ShownMap> SlideMaps::all() const {
    std::vector<ShownMap> maps;
    for (const auto& [key, layer] : stored_) {
        if (std::ranges::none_of(partial_, isOf(key.method))) {
            maps.push_back({.key = key, .layer = &layer});
        }
    }
    for (const auto& [key, layer] : partial_) {
        maps.push_back({.key = key, .layer = &layer, .filling = true});
    }
    std::ranges::sort(maps, {}, [](const ShownMap& map) { return std::pair(map.key.kind, map.key.method); });
    return maps;
}

std::vector<ShownMap> SlideMaps::shown() const {
    std::vector<ShownMap> maps = all();
    std::erase_if(maps, [this](const ShownMap& map) { return hidden_ || !isVisible(map.key); });
    return maps;
}

void SlideMaps::announceList() {
    Q_EMIT listChanged();
    Q_EMIT changed();
}

}  // namespace immunoslide
