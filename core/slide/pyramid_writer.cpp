#include "core/slide/pyramid_writer.h"

#include <algorithm>
#include <vector>

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/slide/pixels.h"
#include "core/slide/tiff_file.h"

namespace immunoslide {
namespace {

constexpr int blockSide = 2 * pyramidTileSide;
constexpr int levelStep = 4;
constexpr int smallestLevelSide = 1024;
constexpr int jpegQuality = 85;
constexpr std::size_t blocksPerThread = 8;

class LevelWriter {
public:
    explicit LevelWriter(const Path& path) : file_(path) {}

    void begin(const PyramidLayout& layout, int downsample) {
        TIFF* tiff = file_.get();
        TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, downsample > 1 ? FILETYPE_REDUCEDIMAGE : 0);
        TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, layout.width / downsample);
        TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, layout.height / downsample);
        describeTiles(tiff, pyramidTileSide, 3, COMPRESSION_JPEG, PHOTOMETRIC_YCBCR);
        TIFFSetField(tiff, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
        TIFFSetField(tiff, TIFFTAG_JPEGQUALITY, jpegQuality);
        TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, layout.description.c_str());
        if (layout.pixelSize) {
            describePixelSize(tiff, *layout.pixelSize, downsample);
        }
    }

    void write(const cv::Mat& pixels, cv::Point origin) {
        cv::Mat tile;
        for (int y = 0; y < pixels.rows; y += pyramidTileSide) {
            for (int x = 0; x < pixels.cols; x += pyramidTileSide) {
                const cv::Rect part = cv::Rect(x, y, pyramidTileSide, pyramidTileSide) & cv::Rect({}, pixels.size());
                cv::copyMakeBorder(pixels(part), tile, 0, pyramidTileSide - part.height, 0,
                                   pyramidTileSide - part.width, cv::BORDER_REPLICATE | cv::BORDER_ISOLATED);
                file_.require(TIFFWriteTile(file_.get(), tile.data, static_cast<std::uint32_t>(origin.x + x),
                                            static_cast<std::uint32_t>(origin.y + y), 0, 0) > 0);
            }
        }
    }

    void end() { file_.require(TIFFWriteDirectory(file_.get()) != 0); }
    void commit() { file_.commit(); }

private:
    StagedTiff file_;
};

/// Returns the next level.
cv::Mat writeBaseLevel(LevelWriter& writer, const PyramidLayout& layout, const BlockPainter& paint, int threads,
                       const Progress& progress) {
    std::vector<cv::Rect> blocks;
    for (int y = 0; y < layout.height; y += blockSide) {
        for (int x = 0; x < layout.width; x += blockSide) {
            blocks.emplace_back(x, y, std::min(blockSide, layout.width - x), std::min(blockSide, layout.height - y));
        }
    }
    cv::Mat reduced(layout.height / levelStep, layout.width / levelStep, CV_8UC3);
    writer.begin(layout, 1);
    const std::size_t batchSize = blocksPerThread * static_cast<std::size_t>(std::max(threads, 1));
    for (std::size_t first = 0; first < blocks.size(); first += batchSize) {
        std::vector<RgbImage> batch(std::min(batchSize, blocks.size() - first));
        parallelFor(batch.size(), threads, [&](std::size_t index) {
            progress.report("Writing the slide", first, blocks.size());
            const cv::Rect& block = blocks[first + index];
            batch[index] = paint(block.x, block.y, block.width, block.height);
            cv::Mat target = reduced(cv::Rect(block.tl() / levelStep, block.size() / levelStep));
            cv::resize(matOf(batch[index]), target, target.size(), 0, 0, cv::INTER_AREA);
        });
        for (std::size_t index = 0; index < batch.size(); ++index) {
            writer.write(matOf(batch[index]), blocks[first + index].tl());
        }
    }
    writer.end();
    return reduced;
}

void writeLevels(LevelWriter& writer, const PyramidLayout& layout, const BlockPainter& paint, int threads,
                 const Progress& progress) {
    cv::Mat level = writeBaseLevel(writer, layout, paint, threads, progress);
    for (int downsample = levelStep;; downsample *= levelStep) {
        writer.begin(layout, downsample);
        writer.write(level, {});
        writer.end();
        if (std::max(level.cols, level.rows) <= smallestLevelSide || downsample == pyramidTileSide) {
            return;
        }
        cv::resize(level, level, level.size() / levelStep, 0, 0, cv::INTER_AREA);
    }
}

}  // namespace

void writePyramidTiff(const Path& path, const PyramidLayout& layout, const BlockPainter& paint, int threads,
                      const Progress& progress) {
    if (layout.width <= 0 || layout.height <= 0 || layout.width % pyramidTileSide != 0 ||
        layout.height % pyramidTileSide != 0) {
        throw InputError("{}: {} × {} pixels is not a whole number of {} pixel tiles", path.string(), layout.width,
                         layout.height, pyramidTileSide);
    }
    LevelWriter writer(path);
    writeLevels(writer, layout, paint, threads, progress);
    writer.commit();
}

}  // namespace immunoslide
