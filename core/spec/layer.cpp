#include "core/spec/layer.h"

#include <array>
#include <cmath>
#include <cstring>
#include <span>

#include <QByteArray>

#include "core/base/errors.h"
#include "core/spec/json.h"

namespace immunoslide {

std::optional<std::size_t> Grid::indexAt(SlidePoint point) const {
    const double column = std::floor((point.x - origin.x) / cellWidth);
    const double row = std::floor((point.y - origin.y) / cellHeight);
    if (column >= 0 && column < columns && row >= 0 && row < rows) {
        return indexOf(static_cast<int>(column), static_cast<int>(row));
    }
    return std::nullopt;
}

SlideRect Grid::cell(std::size_t index) const {
    const auto across = static_cast<std::size_t>(columns);
    return area(static_cast<int>(index % across), static_cast<int>(index / across), 1, 1);
}

SlideRect Grid::area(int column, int row, int across, int down) const {
    return {.x = origin.x + column * cellWidth,
            .y = origin.y + row * cellHeight,
            .width = across * cellWidth,
            .height = down * cellHeight};
}

std::string_view nameOf(RegionClass regionClass) {
    constexpr std::array names{"TC+",         "TC-",      "Lymphocytes+", "Lymphocytes-",
                               "Macrophages", "Necrosis", "Stroma",       "Non-tissue"};
    return names.at(static_cast<std::size_t>(regionClass));
}

std::string_view nameOf(LayerKind kind) {
    return std::array{"tissue", "tumor", "aipco", "grad_cam", "regions", "counted_cells"}.at(
        static_cast<std::size_t>(kind));
}

Layer Layer::empty(LayerKind kind, const Grid& grid, float scale) {
    return {.kind = kind, .grid = grid, .scale = scale, .values = std::vector(grid.size(), noValue)};
}

std::optional<float> Layer::valueAt(SlidePoint point) const {
    const std::optional<std::size_t> index = grid.indexAt(point);
    return index && !std::isnan(values[*index]) ? std::optional(values[*index]) : std::nullopt;
}

void Layer::apply(const LayerBlock& block) {
    for (int i = 0; std::cmp_less(i, block.values.size()); ++i) {
        values.at(grid.indexOf(block.column + i % block.columns, block.row + i / block.columns)) =
            block.values[static_cast<std::size_t>(i)];
    }
}

// The format: one line of JSON, then little-endian floats as qCompress packs them: the grid's values, and then five
// for each counted cell.
static_assert(std::endian::native == std::endian::little);
constexpr std::size_t floatsPerCell = 5;

std::string packLayer(const Layer& layer) {
    Json header{{"kind", layer.kind}, {"grid", layer.grid}, {"scale", layer.scale}};
    std::vector<float> withCells;
    if (!layer.cells.empty()) {
        header["cells"] = layer.cells.size();
        withCells.reserve(layer.values.size() + floatsPerCell * layer.cells.size());
        withCells.assign(layer.values.begin(), layer.values.end());
        for (const CountedCell& cell : layer.cells) {
            withCells.insert(withCells.end(),
                             {cell.x, cell.y, cell.radius, cell.membrane, static_cast<float>(cell.kind)});
        }
    }
    const std::span floats(layer.cells.empty() ? layer.values : withCells);
    constexpr int fastest = 1;
    return dumped(header) + '\n' +
           qCompress(reinterpret_cast<const uchar*>(floats.data()), std::ssize(std::as_bytes(floats)), fastest)
               .toStdString();
}

Layer unpackLayer(std::string_view bytes) try {
    const std::size_t lineEnd = bytes.find('\n');
    const Json header = Json::parse(bytes.substr(0, lineEnd));
    const Grid grid = header.at("grid");
    const std::size_t cellCount = header.value("cells", std::uint32_t{0});
    const std::string_view packed = bytes.substr(lineEnd + 1);
    const QByteArray floats =
        qUncompress(reinterpret_cast<const uchar*>(packed.data()), static_cast<qsizetype>(packed.size()));
    const auto stored = static_cast<std::size_t>(floats.size()) / sizeof(float);
    if (grid.columns <= 0 || grid.rows <= 0 || stored != grid.size() + floatsPerCell * cellCount) {
        throw InputError("a stored map is damaged: its values do not fill its grid");
    }
    Layer layer = Layer::empty(header.at("kind"), grid, header.at("scale"));
    std::memcpy(layer.values.data(), floats.constData(), grid.size() * sizeof(float));
    layer.cells.reserve(cellCount);
    for (std::size_t at = grid.size(); at < stored; at += floatsPerCell) {
        std::array<float, floatsPerCell> cell{};
        std::memcpy(cell.data(), floats.constData() + at * sizeof(float), sizeof(cell));
        const auto [x, y, radius, membrane, kind] = cell;
        if (!std::isfinite(x + y + radius + membrane) || !(kind >= 0 && kind <= static_cast<float>(CellKind::Stroma))) {
            throw InputError("a stored map is damaged: its cell {} cannot be read", layer.cells.size() + 1);
        }
        layer.cells.push_back(
            {.x = x, .y = y, .radius = radius, .membrane = membrane, .kind = static_cast<CellKind>(kind)});
    }
    return layer;
} catch (const Json::exception& error) {
    throw InputError("a stored map is damaged: {}", error.what());
}

}  // namespace immunoslide
