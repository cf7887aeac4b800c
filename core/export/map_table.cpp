#include "core/export/map_table.h"

#include <array>
#include <cmath>
#include <format>
#include <functional>
#include <iterator>

namespace immunoslide {
namespace {

std::string tableOf(const Layer& layer, std::string_view moreColumns,
                    const std::function<std::string_view(float)>& moreOf) {
    constexpr std::array valueColumns{"prob_Tissue", "prob_Tumor", "prob_Benefit", "grad_cam", "class"};
    std::string csv = std::format("minx,miny,width,height,{}{}\n",
                                  valueColumns.at(static_cast<std::size_t>(layer.kind)), moreColumns);
    for (std::size_t index = 0; index < layer.values.size(); ++index) {
        const float value = layer.values[index];
        if (std::isnan(value)) {
            continue;
        }
        // Edges are rounded, not sizes, so that cells still meet.
        const SlideRect cell = layer.grid.cell(index);
        const std::int64_t x = std::llround(cell.x);
        const std::int64_t y = std::llround(cell.y);
        const auto end = std::back_inserter(csv);
        std::format_to(end, "{},{},{},{},", x, y, std::llround(cell.right()) - x, std::llround(cell.bottom()) - y);
        csv += layer.kind == LayerKind::Regions ? std::string(nameOf(static_cast<RegionClass>(value)))
                                                : std::format("{}", value);
        csv += moreOf(value);
        csv += '\n';
    }
    return csv;
}

std::string cellTableOf(const Layer& layer, std::string_view moreColumns, std::string_view more) {
    std::string csv = std::format("x,y,radius,class,membrane_od{}\n", moreColumns);
    for (const CountedCell& cell : layer.cells) {
        std::format_to(std::back_inserter(csv), "{:.1f},{:.1f},{:.1f},{},{}{}\n", cell.x, cell.y, cell.radius,
                       classOf(cell, layer.scale), std::isfinite(cell.membrane) ? std::format("{}", cell.membrane) : "",
                       more);
    }
    return csv;
}

}  // namespace

std::string_view classOf(const CountedCell& cell, float threshold) {
    if (cell.kind == CellKind::Tumor) {
        return nameOf(cell.membrane >= threshold ? RegionClass::TumorPositive : RegionClass::TumorNegative);
    }
    return cell.kind == CellKind::Lymphocyte ? "Lymphocytes" : nameOf(RegionClass::Stroma);
}

std::string mapCsv(const Layer& layer) {
    return layer.kind == LayerKind::Cells ? cellTableOf(layer, "", "") : tableOf(layer, "", [](float) { return ""; });
}

std::string standaloneMapCsv(const Layer& layer, std::string_view notice) {
    const std::string last = std::format(",{}", notice);
    if (layer.kind == LayerKind::Cells) {
        return cellTableOf(layer, ",notice", last);
    }
    if (layer.kind != LayerKind::Regions) {
        return tableOf(layer, ",notice", [&](float) { return std::string_view(last); });
    }
    std::string columns;
    std::array<std::string, regionClassCount> ends;
    for (std::size_t index = 0; index < ends.size(); ++index) {
        columns += std::format(",prob_{}", nameOf(static_cast<RegionClass>(index)));
        for (std::size_t column = 0; column < ends.size(); ++column) {
            ends[index] += column == index ? ",1" : ",0";
        }
        ends[index] += last;
    }
    return tableOf(layer, columns + ",notice",
                   [&](float value) { return std::string_view(ends.at(static_cast<std::size_t>(value))); });
}

}  // namespace immunoslide
