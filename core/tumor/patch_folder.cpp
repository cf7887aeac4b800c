#include "core/tumor/patch_folder.h"

#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/patches/specimen.h"

namespace immunoslide {
namespace fs = std::filesystem;
namespace {

std::vector<Path> imagesOfClass(const Path& folder, std::initializer_list<std::string_view> names) {
    static const std::set<std::string> extensions{".png", ".jpg", ".jpeg", ".tif", ".tiff"};
    std::vector<Path> files;
    for (const Path& child : subfoldersNamed(folder, names)) {
        for (const Path& file : fs::recursive_directory_iterator(child)) {
            if (extensions.contains(folded(file.extension().string())) && !file.filename().string().starts_with('.')) {
                files.push_back(file.lexically_relative(folder));
            }
        }
    }
    if (files.empty()) {
        throw InputError("{}: there is no folder \"{}\" with PNG, JPEG or TIFF images in it", folder.string(),
                         *names.begin());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace

std::vector<LabelledFile> listPatches(const Path& folder) {
    if (!fs::is_directory(folder)) {
        throw InputError("{}: there is no such folder", folder.string());
    }
    std::vector<LabelledFile> patches;
    for (Path& file : imagesOfClass(folder, {"other"})) {
        patches.push_back({.file = std::move(file), .tumor = false});
    }
    for (Path& file : imagesOfClass(folder, {"tumor", "tumour"})) {
        patches.push_back({.file = std::move(file), .tumor = true});
    }
    constexpr std::size_t mostPatches = 500000;
    if (patches.size() > mostPatches) {
        throw InputError("{}: it has {} images, over the limit of {}", folder.string(), patches.size(), mostPatches);
    }
    return patches;
}

std::vector<Path> subfoldersNamed(const Path& folder, std::initializer_list<std::string_view> names) {
    std::vector<Path> found;
    for (const fs::directory_entry& child : fs::directory_iterator(folder)) {
        if (child.is_directory() && std::ranges::contains(names, folded(child.path().filename().string()))) {
            found.push_back(child);
        }
    }
    return found;
}

RgbImage centralWindow(const Path& file, MicronsPerPixel stored, MicronsPerPixel wanted, int window) {
    const Slide image(file);
    const SlideRect whole = image.info().bounds;
    const double side = window * wanted.value / pixelSizeFor(image, stored, wanted).mean().value;
    const double available = std::min(whole.width, whole.height);
    // Zooming by up to a tenth is within what training varies.
    if (available < 0.9 * side) {
        throw InputError("{}: the image is {:.0f} µm across, and the detector needs {:.0f} µm", file.string(),
                         available * stored.value, window * wanted.value);
    }
    const double half = std::min(side, available) / 2;
    return image.read(SlideRect{.x = whole.center().x, .y = whole.center().y}.grownBy(half, half), window, window);
}

}  // namespace immunoslide
