#include "core/slide/file_kinds.h"

#include <algorithm>
#include <array>
#include <format>
#include <fstream>
#include <string>

#include "core/base/errors.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

constexpr std::string_view unpack = "unpack it, and open the slide that is in it";
constexpr std::string_view saveAsImage = "save it as PNG, JPEG or TIFF";
constexpr std::string_view openOriginal = "open the file that the scanner wrote";
constexpr std::string_view importAnnotations = "open the slide first, then import the annotations";
constexpr std::string_view importTable = "to use it as a cohort, import it into a study";

struct FileKind {
    std::string_view what;
    std::string_view advice;
    /// Each with a space after it.
    std::string_view extensions;
    std::string_view signature;
    std::size_t signatureOffset = 0;
};

// The first that fits is taken, so formats come before the containers that they use.
constexpr std::array fileKinds = std::to_array<FileKind>({
    {"a hidden companion file that macOS writes", "open the file whose name lacks the \"._\"", "", "\0\5\x16\7"sv},
    {"a Zeiss CZI slide, which cannot be read", convertSlide, ".czi ", "ZISRAWFILE"},
    {"a Philips iSyntax slide, which cannot be read", "export it from Philips' software as TIFF or DICOM",
     ".isyntax .i2syntax ", "<DataObject ObjectType=\"DPUfsImport\""},
    {"an Olympus VSI slide, which cannot be read", convertSlide, ".vsi .ets "},
    {"a KFBIO slide, which cannot be read", "convert it to SVS with KFBIO's software", ".kfb "},
    {"a Nikon ND2 image, which cannot be read", convertSlide, ".nd2 "},
    {"a Leica LIF image, which cannot be read", convertSlide, ".lif "},
    {"a Hamamatsu list of fluorescence channels", "open one of the .ndpi files beside it", ".ndpis "},
    {"a DICOM file that is truncated, or is not a whole-slide image",
     "open a .dcm file of the slide itself, or copy it again", "", "DICM", 128},
    {"a PDF document, not a slide", openOriginal, ".pdf ", "%PDF"},
    {"a spreadsheet, not a slide", importTable, ".xlsx .xls .ods "},
    {"a table, not a slide", importTable, ".csv .tsv "},
    {"an office document, not a slide", openOriginal, ".docx .doc .pptx .ppt .odt .odp "},
    {"probably an annotation file, not a slide", importAnnotations, ".geojson .json .xml .ndpa "},
    {"part of a QuPath project, not a slide",
     "open the slide's own file, and import the annotations that QuPath exports as GeoJSON", ".qpproj .qpdata "},
    {"an ImmunoSlide study, not a slide", "open it as a study", ".immunoslide "},
    {"a zip archive, not a slide", unpack, "", "PK\3\4"},
    {"a compressed archive, not a slide", unpack, ".7z .rar .tar ", "\x1F\x8B"},
    {"a GIF image, which cannot be read", saveAsImage, "", "GIF8"},
    {"a WebP image, which cannot be read", saveAsImage, "", "WEBP", 8},
    {"a HEIF image, which cannot be read", saveAsImage, ".heic .heif .avif ", "ftypheic", 4},
    {"a JPEG 2000 image, which can be read only inside a slide", saveAsImage, ".j2k ", "jP  \r\n", 4},
    {"a BMP image, which cannot be read", saveAsImage, ".bmp "},
    {"a web page, not a slide", "download the slide again", ".html .htm ", "<!DOCTYPE html"},
});

bool hasExtension(const Path& path, std::string_view extensions) {
    return path.has_extension() && extensions.contains(folded(path.extension().string()) + ' ');
}

void refuseKnownKind(const Path& path) {
    std::string start(256, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    const auto kind = std::ranges::find_if(fileKinds, [&](const FileKind& known) {
        return hasExtension(path, known.extensions) ||
               (!known.signature.empty() &&
                std::string_view(start).substr(known.signatureOffset).starts_with(known.signature));
    });
    if (kind != fileKinds.end()) {
        throw InputError("{}: this is {}; {}", path.string(), kind->what, kind->advice);
    }
}

/// "Open X.mrxs", if `folder` holds a MIRAX slide's data; otherwise empty.
std::string miraxAdvice(const Path& folder) {
    std::error_code ignored;
    if (!fs::exists(folder / "Slidedat.ini", ignored)) {
        return {};
    }
    return std::format("open \"{}.mrxs\", which lies beside the folder",
                       fs::weakly_canonical(folder, ignored).filename().string());
}

}  // namespace

void refuseFolder(const Path& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) {
        return;
    }
    if (const std::string advice = miraxAdvice(path); !advice.empty()) {
        throw InputError("{}: this is the data folder of a MIRAX slide; {}", path.string(), advice);
    }
    if (hasExtension(path, ".zarr ")) {
        throw InputError("{}: this folder is a Zarr image, which cannot be read; {}", path.string(), convertSlide);
    }
    throw InputError("{}: this is a folder, not a slide; open a slide file in it (for DICOM, any of its .dcm files)",
                     path.string());
}

void refusePreview(const Path& path) {
    if (!hasExtension(path, ".mrxs .svs .ndpi .scn .bif .vms .vmu .svslide .dcm .vsi ")) {
        return;
    }
    refuseKnownKind(path);
    if (hasExtension(path, ".mrxs ")) {
        throw InputError(
            "{}: this MIRAX file is only a preview; its folder \"{}\" with Slidedat.ini must lie beside it",
            path.string(), path.stem().string());
    }
    throw InputError("{}: the file is truncated or damaged, or not a slide of the kind that its name says; {}",
                     path.string(), copyAgain);
}

void refuseFailedSlide(const Path& path, std::string_view failure) {
    if (failure.contains("transfer syntax")) {
        const bool jpegLs = failure.ends_with(".1.2.4.80") || failure.ends_with(".1.2.4.81");
        throw InputError(
            "{}: this DICOM slide is compressed {} that cannot be read ({}); export it with JPEG or JPEG 2000 "
            "compression",
            path.string(), jpegLs ? "with JPEG-LS, a method" : "in a way", failure);
    }
    if (failure.starts_with("Bad direction")) {
        throw InputError("{}: this is a newer kind of Ventana BIF slide, which cannot be read ({}); {}", path.string(),
                         failure, convertSlide);
    }
    throw InputError("{}: the slide is truncated, damaged or of an unsupported kind ({}); {}, or {}", path.string(),
                     failure, copyAgain, convertSlide);
}

void refuseUnknownFile(const Path& path) {
    refuseKnownKind(path);
    if (const std::string advice = miraxAdvice(fs::absolute(path).parent_path()); !advice.empty()) {
        throw InputError("{}: this is one part of a MIRAX slide; {}", path.string(), advice);
    }
    throw InputError(
        "{}: this is not a slide in a supported format, nor a PNG, JPEG or TIFF image; if it is a slide, {}",
        path.string(), convertSlide);
}

}  // namespace immunoslide
