#include "ui/viewer/slide_maps.h"

#include <algorithm>
#include <utility>

namespace immunoslide {
namespace {

auto isOf(Method method) {
    return [method](const auto& entry) { return entry.first.method == method; };
}

}  // namespace

void SlideMaps::clear() {
    stored_.clear();
    partial_.clear();
    visible_.clear();
    announceList();
}

void SlideMaps::setStored(Method method, std::vector<Layer> layers) {
    std::erase_if(stored_, isOf(method));
    for (Layer& layer : layers) {
        const MapKey key{.method = method, .kind = layer.kind};
        stored_[key] = std::move(layer);
    }
    announceList();
}

void SlideMaps::fill(Method method, const LayerBlock& block) {
    const auto [entry, added] = partial_.try_emplace({.method = method, .kind = block.kind});
    Layer& layer = entry->second;
    if (added || layer.grid != block.grid) {
        layer = Layer::empty(block.kind, block.grid, block.scale);
    }
    layer.apply(block);
    if (added) {
        announceList();
    } else {
        Q_EMIT changed();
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

void SlideMaps::showOnly(Method method) {
    switch (method) {
        case Method::Tumor:
            visible_ = {{.method = method, .kind = LayerKind::Tumor}};
            break;
        case Method::Aipco:
            visible_ = {{.method = method, .kind = LayerKind::Aipco}, {.method = method, .kind = LayerKind::GradCam}};
            break;
        case Method::Tps:
            visible_ = {{.method = method, .kind = LayerKind::Regions}};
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

void SlideMaps::setOpacity(double opacity) {
    opacity_ = opacity;
    Q_EMIT changed();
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
