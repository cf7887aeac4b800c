#include "core/study/slide_folder.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <set>
#include <tuple>

#include "core/base/parallel.h"
#include "core/base/text.h"

namespace immunoslide {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t maxSlideFiles = 200'000;

std::string extensionOf(const Path& path) {
    return folded(path.extension().string());
}

bool isNamedLikeASlide(const Path& path) {
    // Formats that do not open are here too, so that the user is told why instead of missing them.
    static const std::set<std::string> extensions{".svs",     ".ndpi", ".mrxs",    ".scn",    ".bif", ".vms", ".vmu",
                                                  ".svslide", ".dcm",  ".tif",     ".tiff",   ".png", ".jpg", ".jpeg",
                                                  ".czi",     ".vsi",  ".isyntax", ".qptiff", ".btf"};
    return extensions.contains(extensionOf(path));
}

std::vector<Path> slideFilesIn(const Path& folder, const Progress& progress) {
    std::vector<Path> files;
    std::set<Path> vmsFolders;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error), end;
         !error && entry != end; entry.increment(error)) {
        progress.report("Looking for slides", 0);
        const Path& path = entry->path();
        std::error_code unreadable;
        if (path.filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (isNamedLikeASlide(path) && !entry->is_directory(unreadable)) {
            files.push_back(path);
            if (extensionOf(path) == ".vms") {
                vmsFolders.insert(path.parent_path());
            }
        }
        if (files.size() > maxSlideFiles) {
            throw InputError("{}: it has over {} images; choose a folder inside it", folder.string(), maxSlideFiles);
        }
    }
    if (error) {
        throw InputError("{}: the folder cannot be read ({})", folder.string(), error.message());
    }
    std::erase_if(files, [&](const Path& file) {
        return extensionOf(file) == ".jpg" && vmsFolders.contains(file.parent_path());
    });
    std::ranges::sort(files);
    return files;
}

/// Each file of a DICOM series opens the whole slide. The largest stands for it.
void keepOneFileOfEachSeries(std::vector<FoundSlide>& slides) {
    using Series = std::tuple<Path, std::int64_t, std::int64_t, std::string>;
    std::map<Series, std::pair<std::uintmax_t, Path>> largest;
    const auto seriesOf = [](const FoundSlide& slide) -> std::optional<Series> {
        if (!slide.info || extensionOf(slide.path) != ".dcm") {
            return std::nullopt;
        }
        return Series(slide.path.parent_path(), slide.info->width, slide.info->height, slide.info->vendor);
    };
    for (const FoundSlide& slide : slides) {
        if (const std::optional<Series> series = seriesOf(slide)) {
            std::error_code ignored;
            largest[*series] = std::max(largest[*series], {fs::file_size(slide.path, ignored), slide.path});
        }
    }
    std::erase_if(slides, [&](const FoundSlide& slide) {
        const std::optional<Series> series = seriesOf(slide);
        return series && largest[*series].second != slide.path;
    });
}

}  // namespace

SlideFolder openSlideFolder(const Path& folder, const Progress& progress) {
    std::error_code error;
    SlideFolder found{.folder = fs::canonical(folder, error)};
    if (error || !fs::is_directory(found.folder, error)) {
        throw InputError("{}: there is no such folder", folder.string());
    }
    for (Path& file : slideFilesIn(found.folder, progress)) {
        found.slides.push_back({.path = std::move(file)});
    }
    if (found.slides.empty()) {
        throw InputError("{}: there is no slide in this folder or below it", folder.string());
    }
    std::atomic<std::size_t> opened = 0;
    parallelFor(found.slides.size(), coreCount(), [&](std::size_t index) {
        FoundSlide& slide = found.slides[index];
        try {
            slide.info = Slide(slide.path).info();
        } catch (const InputError& failure) {
            slide.problem = failure.what();
        }
        progress.report("Opening slides", ++opened, found.slides.size());
    });
    keepOneFileOfEachSeries(found.slides);
    return found;
}

}  // namespace immunoslide
