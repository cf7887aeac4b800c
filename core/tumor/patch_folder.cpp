#include "core/tumor/patch_folder.h"

#include <algorithm>
#include <set>

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/patches/specimen.h"

namespace immunoslide {
namespace fs = std::filesystem;
namespace {

std::vector<Path> imagesOfClass(const Path& folder, std::string_view label) {
    static const std::set<std::string> extensions{".png", ".jpg", ".jpeg", ".tif", ".tiff"};
    std::vector<Path> files;
    for (const fs::directory_entry& child : fs::directory_iterator(folder)) {
        if (!child.is_directory() || folded(child.path().filename().string()) != label) {
            continue;
        }
        for (const Path& file : fs::recursive_directory_iterator(child)) {
            if (extensions.contains(folded(file.extension().string())) && !file.filename().string().starts_with('.')) {
                files.push_back(file.lexically_relative(folder));
            }
        }
    }
    if (files.empty()) {
        throw InputError("{}: there is no folder \"{}\" with PNG, JPEG or TIFF images in it", folder.string(), label);
    }
    std::ranges::sort(files);
    return files;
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

}  // namespace

PatchFolder readPatchFolder(const Path& folder, MicronsPerPixel stored, MicronsPerPixel wanted, int window,
                            const Progress& progress) {
    if (!fs::is_directory(folder)) {
        throw InputError("{}: there is no such folder", folder.string());
    }
    PatchFolder patches;
    for (const bool tumor : {false, true}) {
        for (const Path& file : imagesOfClass(folder, tumor ? "tumor" : "other")) {
            patches.files.push_back(file);
            patches.tumor.push_back(tumor);
        }
    }
    constexpr std::size_t mostPatches = 500000;
    if (patches.files.size() > mostPatches) {
        throw InputError("{}: it has {} images, over the limit of {}", folder.string(), patches.files.size(),
                         mostPatches);
    }
    patches.windows.resize(patches.files.size());
    parallelFor(patches.files.size(), coreCount(), [&](std::size_t index) {
        progress.report("Reading patches", index, patches.files.size());
        patches.windows[index] = centralWindow(folder / patches.files[index], stored, wanted, window);
    });
    return patches;
}

}  // namespace immunoslide
