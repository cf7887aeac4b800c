#include "core/export/map_tiff.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <opencv2/imgproc.hpp>

#include "core/annotation/classes.h"
#include "core/slide/tiff_file.h"

namespace immunoslide {
namespace {

constexpr int tileSide = 256;
constexpr std::uint32_t opaque = 0xFF000000U;

MapColors viridis() {
    cv::Mat1b steps(1, 256);
    std::ranges::generate(steps, [step = 0]() mutable { return step++; });
    cv::Mat3b colors;
    cv::applyColorMap(steps, colors, cv::COLORMAP_VIRIDIS);
    return [colors](float value) {
        const cv::Vec3b& bgr = colors(cv::saturate_cast<std::uint8_t>(value * 255));
        return opaque | std::uint32_t{bgr[2]} << 16U | std::uint32_t{bgr[1]} << 8U | bgr[0];
    };
}

MapColors defaultColors(const Layer& layer) {
    // From Okabe and Ito's palette.
    constexpr std::uint32_t vermilion = 0xD55E00;
    constexpr std::uint32_t blue = 0x0072B2;
    if (layer.kind == LayerKind::GradCam) {
        return [scale = layer.scale](float value) {
            const std::uint32_t alpha = cv::saturate_cast<std::uint8_t>(255 * std::min(std::abs(value / scale), 1.0F));
            return alpha << 24U | (value > 0 ? vermilion : blue);
        };
    }
    if (layer.kind == LayerKind::Regions) {
        std::array<std::uint32_t, regionClassCount> colors{};
        for (std::size_t index = 0; index < colors.size(); ++index) {
            colors[index] = opaque | annotationColor(nameOf(static_cast<RegionClass>(index)));
        }
        return [colors](float value) { return colors.at(static_cast<std::size_t>(value)); };
    }
    return viridis();
}

/// Gives a cell 8 pixels or more, unless that makes a large slide's map slow to write.
int defaultDownsample(const Grid& grid, const MapTiff& tiff) {
    constexpr int longestSide = 16'384;
    const double cell = std::min(grid.cellWidth, grid.cellHeight);
    int downsample = 1;
    while (16 * downsample <= cell ||
           (2 * downsample <= cell && std::max(tiff.width, tiff.height) / downsample > longestSide)) {
        downsample *= 2;
    }
    return downsample;
}

/// For each pixel along one axis, padded to whole tiles, the cell under its centre or -1.
std::vector<int> cellsAlong(int pixels, double downsample, double origin, double cellSize, int cells) {
    std::vector<int> found;
    for (int pixel = 0; pixel < pixels || pixel % tileSide != 0; ++pixel) {
        const double cell = std::floor(((pixel + 0.5) * downsample - origin) / cellSize);
        found.push_back(cell >= 0 && cell < cells ? static_cast<int>(cell) : -1);
    }
    return found;
}

/// As bytes in the order R, G, B, A.
std::uint32_t rgbaOf(const Layer& layer, const MapColors& colors, int column, int row) {
    const float value = column < 0 || row < 0 ? Layer::noValue : layer.values[layer.grid.indexOf(column, row)];
    const std::uint32_t argb = std::isnan(value) ? 0 : colors(value);
    // White, for readers that ignore alpha.
    return argb >> 24U == 0 ? ~opaque : (argb & 0xFF00FF00U) | (argb >> 16U & 255U) | (argb & 255U) << 16U;
}

void paintTile(const Layer& layer, const MapColors& colors, const int* columns, const int* rows, std::uint32_t* pixel) {
    for (int y = 0; y < tileSide; ++y, pixel += tileSide) {
        if (y > 0 && rows[y] == rows[y - 1]) {
            std::copy_n(pixel - tileSide, tileSide, pixel);
            continue;
        }
        for (int x = 0; x < tileSide; ++x) {
            pixel[x] =
                x > 0 && columns[x] == columns[x - 1] ? pixel[x - 1] : rgbaOf(layer, colors, columns[x], rows[y]);
        }
    }
}

void writeTiles(StagedTiff& file, const Layer& layer, const MapColors& colors, cv::Size size, double downsample,
                const Progress& progress) {
    const Grid& grid = layer.grid;
    const std::vector<int> columns = cellsAlong(size.width, downsample, grid.origin.x, grid.cellWidth, grid.columns);
    const std::vector<int> rows = cellsAlong(size.height, downsample, grid.origin.y, grid.cellHeight, grid.rows);
    std::vector<std::uint32_t> tile(std::size_t{tileSide} * tileSide);
    for (std::uint32_t y = 0; y < rows.size(); y += tileSide) {
        progress.report("Writing the map", y, rows.size());
        for (std::uint32_t x = 0; x < columns.size(); x += tileSide) {
            paintTile(layer, colors, &columns[x], &rows[y], tile.data());
            file.require(TIFFWriteTile(file.get(), tile.data(), x, y, 0, 0) > 0);
        }
    }
    file.require(TIFFWriteDirectory(file.get()) != 0);
}

}  // namespace

void writeMapTiff(const Path& file, const Layer& layer, const MapTiff& tiff, const Progress& progress) {
    const int downsample = tiff.downsample.value_or(defaultDownsample(layer.grid, tiff));
    if (downsample < 1) {
        throw InputError("{}: the downsample must be 1 or more", file.string());
    }
    const MapColors colors = tiff.colors ? tiff.colors : defaultColors(layer);
    const cv::Size base(static_cast<int>((tiff.width - 1) / downsample + 1),
                        static_cast<int>((tiff.height - 1) / downsample + 1));
    StagedTiff staged(file);
    for (cv::Size size = base;; size = (size + cv::Size(1, 1)) / 2) {
        // Readers work a level's scale out from its size, so it is painted at that very scale.
        const double shrink =
            (static_cast<double>(base.width) / size.width + static_cast<double>(base.height) / size.height) / 2;
        TIFF* level = staged.get();
        TIFFSetField(level, TIFFTAG_SUBFILETYPE, size == base ? 0 : FILETYPE_REDUCEDIMAGE);
        TIFFSetField(level, TIFFTAG_IMAGEWIDTH, size.width);
        TIFFSetField(level, TIFFTAG_IMAGELENGTH, size.height);
        describeTiles(level, tileSide, 4, COMPRESSION_ADOBE_DEFLATE, PHOTOMETRIC_RGB);
        const std::uint16_t alpha = EXTRASAMPLE_UNASSALPHA;
        TIFFSetField(level, TIFFTAG_EXTRASAMPLES, 1, &alpha);
        TIFFSetField(level, TIFFTAG_ZIPQUALITY, 2);
        TIFFSetField(
            level, TIFFTAG_IMAGEDESCRIPTION,
            std::format("{} One pixel of the first image is {} of the slide's.", tiff.description, downsample).c_str());
        if (tiff.pixelSize) {
            describePixelSize(level, *tiff.pixelSize, downsample * shrink);
        }
        const double share = 1 / (shrink * shrink);
        writeTiles(staged, layer, colors, size, downsample * shrink, progress.part(1 - share, 1 - share / 4));
        // A very thin level would spoil the scale that readers work out.
        if (std::max(size.width, size.height) <= 2 * tileSide || std::min(size.width, size.height) < tileSide) {
            break;
        }
    }
    staged.commit();
}

}  // namespace immunoslide
