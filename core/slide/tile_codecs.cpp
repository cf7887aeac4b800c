#include "core/slide/tile_codecs.h"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include <opencv2/imgproc.hpp>
#include <openjpeg.h>
#include <turbojpeg.h>

#include "core/base/text.h"

namespace immunoslide {
namespace {

using namespace std::string_view_literals;

int halved(std::int64_t length, int halvings) {
    return static_cast<int>(((length - 1) >> halvings) + 1);
}

void requireFit(const EncodedTile& tile, std::int64_t width, std::int64_t height) {
    if (width <= 0 || height <= 0 || width > tile.width || height > tile.height) {
        throw SlideReadError("a tile has {} × {} pixels instead of {} × {}", width, height, tile.width, tile.height);
    }
}

/// A tile with the shared tables in it, and an Adobe marker, without which libjpeg would take Aperio's RGB for YCbCr.
std::string wholeJpeg(const EncodedTile& tile, std::string_view tables) {
    constexpr std::string_view start = "\xFF\xD8";
    if (!tile.bytes.starts_with(start)) {
        throw SlideReadError("a tile is not a JPEG image");
    }
    // libjpeg-turbo uses its fast Huffman decoder only while 512 bytes remain for each of an MCU's blocks.
    constexpr std::size_t padding = std::size_t{512} * 6;
    std::string stream;
    stream.reserve(32 + tables.size() + tile.bytes.size() + padding);
    stream += start;
    stream +=
        "\xFF\xEE\0\x0E"
        "Adobe\0\x64\0\0\0\0"sv;
    stream += tile.yCbCr ? '\1' : '\0';
    if (const std::size_t end = tables.rfind("\xFF\xD9"); tables.starts_with(start) && end != std::string_view::npos) {
        stream += tables.substr(start.size(), end - start.size());
    }
    stream += tile.bytes.substr(start.size());
    if (stream.ends_with("\xFF\xD9")) {
        stream.append(padding, '\0');
    }
    return stream;
}

struct MemoryStream {
    std::string_view bytes;
    std::size_t position = 0;

    static OPJ_SIZE_T read(void* into, OPJ_SIZE_T wanted, void* self) {
        auto& stream = *static_cast<MemoryStream*>(self);
        const std::size_t count = stream.bytes.copy(static_cast<char*>(into), wanted, stream.position);
        stream.position += count;
        return count > 0 ? count : static_cast<OPJ_SIZE_T>(-1);
    }
    static OPJ_BOOL seek(OPJ_OFF_T position, void* self) {
        auto& stream = *static_cast<MemoryStream*>(self);
        if (position < 0 || position > std::ssize(stream.bytes)) {
            return OPJ_FALSE;
        }
        stream.position = static_cast<std::size_t>(position);
        return OPJ_TRUE;
    }
    static OPJ_OFF_T skip(OPJ_OFF_T count, void* self) {
        const auto position = static_cast<OPJ_OFF_T>(static_cast<MemoryStream*>(self)->position);
        return seek(position + count, self) == OPJ_TRUE ? count : -1;
    }
};

using Jpeg2000Image = std::unique_ptr<opj_image_t, decltype(&opj_image_destroy)>;

void requireEightBitColors(const opj_image_t& image) {
    bool good = (image.numcomps == 1 || image.numcomps == 3) && image.x0 == 0 && image.y0 == 0;
    for (OPJ_UINT32 index = 0; good && index < image.numcomps; ++index) {
        const opj_image_comp_t& component = image.comps[index];
        const OPJ_UINT32 coarsest = index == 0 ? 1 : 2;
        good = component.prec == 8 && component.dx <= coarsest && component.dy <= coarsest;
    }
    if (!good) {
        throw SlideReadError("a JPEG 2000 tile is not 8-bit colour or grey");
    }
}

Jpeg2000Image decodeComponents(const EncodedTile& tile, int halvings) {
    MemoryStream memory{.bytes = tile.bytes};
    const std::unique_ptr<opj_stream_t, decltype(&opj_stream_destroy)> stream(
        opj_stream_create(tile.bytes.size(), OPJ_TRUE), &opj_stream_destroy);
    opj_stream_set_user_data(stream.get(), &memory, nullptr);
    opj_stream_set_user_data_length(stream.get(), tile.bytes.size());
    opj_stream_set_read_function(stream.get(), &MemoryStream::read);
    opj_stream_set_seek_function(stream.get(), &MemoryStream::seek);
    opj_stream_set_skip_function(stream.get(), &MemoryStream::skip);

    // Aperio stores bare codestreams, and Bio-Formats whole JP2 files.
    const std::unique_ptr<opj_codec_t, decltype(&opj_destroy_codec)> codec(
        opj_create_decompress(tile.bytes.starts_with("\xFF\x4F") ? OPJ_CODEC_J2K : OPJ_CODEC_JP2), &opj_destroy_codec);
    std::string error;
    const auto keepFirst = [](const char* message, void* kept) {
        if (auto& text = *static_cast<std::string*>(kept); text.empty()) {
            text = trimmed(message);
        }
    };
    opj_set_error_handler(codec.get(), keepFirst, &error);
    opj_dparameters_t parameters;
    opj_set_default_decoder_parameters(&parameters);
    parameters.cp_reduce = static_cast<OPJ_UINT32>(halvings);
    opj_setup_decoder(codec.get(), &parameters);

    opj_image_t* header = nullptr;
    const bool hasHeader = opj_read_header(stream.get(), codec.get(), &header) == OPJ_TRUE;
    Jpeg2000Image image(header, &opj_image_destroy);
    if (hasHeader) {
        requireFit(tile, image->x1, image->y1);
        // Each of up to 16,384 would be given memory for the whole tile.
        if (image->numcomps > 4) {
            throw SlideReadError("a JPEG 2000 tile has {} colours", image->numcomps);
        }
    }
    if (!hasHeader || opj_decode(codec.get(), stream.get(), image.get()) != OPJ_TRUE || !error.empty()) {
        throw SlideReadError("JPEG 2000: {}", error.empty() ? "a tile is damaged" : error);
    }
    requireEightBitColors(*image);
    return image;
}

/// One row of a component at the image's full width, from 0 to 255.
void expandRow(const opj_image_comp_t& component, int y, std::vector<int>& row) {
    const OPJ_INT32* samples = component.data + std::size_t{static_cast<OPJ_UINT32>(y) / component.dy} * component.w;
    const int offset = component.sgnd != 0 ? 128 : 0;
    const std::size_t shift = component.dx - 1;
    for (std::size_t x = 0; x < row.size(); ++x) {
        row[x] = samples[x >> shift] + offset;
    }
}

std::uint32_t packed(int red, int green, int blue) {
    const auto byte = [](int value) { return static_cast<std::uint32_t>(std::min(std::max(value, 0), 255)); };
    return 0xFF000000U | byte(red) << 16U | byte(green) << 8U | byte(blue);
}

OwnedPixels interleaved(const opj_image_t& image, bool yCbCr) {
    OwnedPixels pixels(static_cast<int>(image.comps[0].w), static_cast<int>(image.comps[0].h));
    const std::size_t width = image.comps[0].w;
    std::array<std::vector<int>, 3> rows;
    rows.fill(std::vector<int>(width));
    for (int y = 0; y < pixels.buffer().height; ++y) {
        for (std::size_t channel = 0; channel < 3; ++channel) {
            expandRow(image.comps[channel % image.numcomps], y, rows[channel]);
        }
        std::uint32_t* into = pixels.buffer().row(y);
        if (!yCbCr || image.numcomps == 1) {
            for (std::size_t x = 0; x < width; ++x) {
                into[x] = packed(rows[0][x], rows[1][x], rows[2][x]);
            }
            continue;
        }
        for (std::size_t x = 0; x < width; ++x) {
            // JFIF's matrix, in 65,536ths.
            const int luma = rows[0][x] * 65536 + 32768;
            const int blue = rows[1][x] - 128;
            const int red = rows[2][x] - 128;
            into[x] = packed((luma + 91881 * red) >> 16, (luma - 22554 * blue - 46802 * red) >> 16,
                             (luma + 116130 * blue) >> 16);
        }
    }
    return pixels;
}

}  // namespace

JpegTile::JpegTile(const EncodedTile& tile, std::string_view tables, int halvings)
    : stream_(wholeJpeg(tile, tables)), decoder_(tj3Init(TJINIT_DECOMPRESS), &tj3Destroy) {
    // To libjpeg, corrupt data is only a warning.
    require(tj3Set(decoder_.get(), TJPARAM_STOPONWARNING, 1));
    require(
        tj3DecompressHeader(decoder_.get(), reinterpret_cast<const unsigned char*>(stream_.data()), stream_.size()));
    const int width = tj3Get(decoder_.get(), TJPARAM_JPEGWIDTH);
    const int height = tj3Get(decoder_.get(), TJPARAM_JPEGHEIGHT);
    requireFit(tile, width, height);
    require(tj3SetScalingFactor(decoder_.get(), {.num = 1, .denom = 1 << halvings}));
    width_ = halved(width, halvings);
    height_ = halved(height, halvings);
}

void JpegTile::decode(const PixelBuffer& into) const {
    constexpr int mostKeptPixels = 1024 * 1024;
    if (width_ * height_ <= mostKeptPixels && tj3Get(decoder_.get(), TJPARAM_COLORSPACE) == TJCS_RGB &&
        tj3Get(decoder_.get(), TJPARAM_SUBSAMP) == TJSAMP_444) {
        // libjpeg interleaves RGB a byte at a time, which takes a sixth of an Aperio tile's time.
        thread_local std::array<cv::Mat, 4> bgra;
        if (bgra[3].size() != cv::Size(width_, height_)) {
            std::ranges::generate(bgra, [&] { return cv::Mat(height_, width_, CV_8U, cv::Scalar(255)); });
        }
        std::array planes{bgra[2].data, bgra[1].data, bgra[0].data};
        require(tj3DecompressToYUVPlanes8(decoder_.get(), reinterpret_cast<const unsigned char*>(stream_.data()),
                                          stream_.size(), planes.data(), nullptr));
        cv::merge(bgra.data(), bgra.size(), matOf(into));
        return;
    }
    require(tj3Decompress8(decoder_.get(), reinterpret_cast<const unsigned char*>(stream_.data()), stream_.size(),
                           reinterpret_cast<unsigned char*>(into.pixels), static_cast<int>(into.stride * 4),
                           TJPF_BGRA));
}

void JpegTile::require(int status) const {
    if (status != 0) {
        throw SlideReadError("{}", tj3GetErrorStr(decoder_.get()));
    }
}

OwnedPixels decodeJpeg2000Tile(const EncodedTile& tile, int halvings) try {
    return interleaved(*decodeComponents(tile, halvings), tile.yCbCr);
} catch (const SlideReadError&) {
    if (halvings == 0) {
        throw;
    }
    // A tile may hold fewer resolutions than were asked for.
    const OwnedPixels larger = decodeJpeg2000Tile(tile, halvings - 1);
    OwnedPixels pixels(halved(larger.buffer().width, 1), halved(larger.buffer().height, 1));
    const cv::Mat into = matOf(pixels.buffer());
    cv::resize(matOf(larger.buffer()), into, into.size(), 0, 0, cv::INTER_AREA);
    return pixels;
}

}  // namespace immunoslide
