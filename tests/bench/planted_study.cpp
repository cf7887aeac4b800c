#include "tests/bench/planted_study.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <numbers>
#include <numeric>

#include "core/base/errors.h"
#include "core/base/random.h"
#include "core/slide/pyramid_writer.h"
#include "core/slide/slide.h"

namespace immunoslide::testing {
namespace {

constexpr int patchSide = 96;
constexpr int patchesAcross = 7;
constexpr int slideSide = 768;
constexpr int glass = (slideSide - patchesAcross * patchSide) / 2;

RgbImage readPatch(const Path& file) {
    return Slide(file).read({.width = patchSide, .height = patchSide}, patchSide, patchSide);
}

std::vector<Path> shuffledFiles(const Path& folder, Random& random) {
    std::vector<Path> files(std::filesystem::directory_iterator(folder), {});
    std::ranges::sort(files);
    random.shuffle(files);
    return files;
}

/// PatchCamelyon labels only tumour. In a lymph node, the rest is lymphocytes where dark nuclei fill it, and stroma
/// where they are few.
struct Tissues {
    Tissues(const Path& patches, Random& random) : tumor(shuffledFiles(patches / "tumor", random)) {
        for (const Path& file : shuffledFiles(patches / "other", random)) {
            const RgbImage patch = readPatch(file);
            double dark = 0;
            for (std::size_t red = 0; red < patch.pixels.size(); red += 3) {
                dark += patch.pixels[red] < 128 ? 1.0 / patchSide / patchSide : 0;
            }
            if (dark > 0.38 && dark < 0.75) {
                lymphocytes.push_back(file);
            } else if (dark > 0.02 && dark < 0.15) {
                stroma.push_back(file);
            }
        }
    }

    std::vector<Path> tumor;
    std::vector<Path> lymphocytes;
    std::vector<Path> stroma;
};

RgbImage takeFrom(std::vector<Path>& files) {
    if (files.empty()) {
        throw InputError("there are too few patches to use each only once");
    }
    RgbImage patch = readPatch(files.back());
    files.pop_back();
    return patch;
}

/// Scales the two stains' optical densities, with Ruifrok and Johnston's colours for them.
void restain(RgbImage& image, double haematoxylin, double eosin) {
    using Color = std::array<double, 3>;
    constexpr Color blue{0.650, 0.704, 0.286};
    constexpr Color pink{0.072, 0.990, 0.105};
    const auto dot = [](const Color& a, const Color& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    const double overlap = dot(blue, pink);
    for (auto pixel = image.pixels.begin(); pixel != image.pixels.end(); pixel += 3) {
        Color density{};
        std::transform(pixel, pixel + 3, density.begin(), [](int value) { return -std::log((value + 1) / 256.0); });
        const double ofBlue = (dot(density, blue) - overlap * dot(density, pink)) / (1 - overlap * overlap);
        const double ofPink = dot(density, pink) - overlap * ofBlue;
        for (int channel = 0; channel < 3; ++channel) {
            const double changed =
                density[channel] + (haematoxylin - 1) * ofBlue * blue[channel] + (eosin - 1) * ofPink * pink[channel];
            pixel[channel] = static_cast<std::uint8_t>(std::clamp(256 * std::exp(-changed) - 0.5, 0.0, 255.0));
        }
    }
}

void copyPixels(const RgbImage& from, int left, int top, RgbImage& to, int x, int y, int width, int height) {
    for (std::ptrdiff_t row = 0; row < height; ++row) {
        std::copy_n(from.pixels.begin() + 3 * ((top + row) * from.width + left), 3 * width,
                    to.pixels.begin() + 3 * ((y + row) * to.width + x));
    }
}

void writeSlide(PlantedSlide& slide, Tissues& tissues, Random& random) {
    const double lymphocyteShare = slide.benefit ? 0.38 + 0.08 * random.normal() : 0.10 + 0.06 * random.normal();
    RgbImage image = RgbImage::white(slideSide, slideSide);
    for (int place = 0; place < patchesAcross * patchesAcross; ++place) {
        const int x = glass + place % patchesAcross * patchSide;
        const int y = glass + place / patchesAcross * patchSide;
        std::vector<Path>* source = random.chance(0.1) ? &tissues.stroma : &tissues.tumor;
        if (random.chance(lymphocyteShare)) {
            source = &tissues.lymphocytes;
            slide.planted.push_back({.x = 1.0 * x, .y = 1.0 * y, .width = patchSide, .height = patchSide});
        }
        copyPixels(takeFrom(*source), 0, 0, image, x, y, patchSide, patchSide);
    }
    const double haematoxylin = random.uniform(0.75, 1.25);
    restain(image, haematoxylin, random.uniform(0.75, 1.25));
    writePyramidTiff(slide.path, {.width = slideSide, .height = slideSide, .pixelSize = PixelSize::square({0.972})},
                     [&](int x, int y, int width, int height) {
                         RgbImage block = RgbImage::white(width, height);
                         copyPixels(image, x, y, block, 0, 0, width, height);
                         return block;
                     });
}

}  // namespace

std::vector<PlantedSlide> writePlantedStudy(const Path& folder, const Path& patches, std::uint64_t seed) {
    Random random(seed);
    Tissues tissues(patches, random);
    std::vector<PlantedSlide> slides;
    std::string table = "patient,slide,role,response,os_months,os_event\n";
    for (const auto& [role, count] : {std::pair("train", 50), {"cutoff", 20}, {"test", 50}}) {
        for (int index = 0; index < count; ++index) {
            const std::string patient = std::format("{}-{:02}", role, index + 1);
            PlantedSlide slide{
                .patient = patient, .path = folder / (patient + ".tif"), .role = role, .benefit = index % 3 == 0};
            writeSlide(slide, tissues, random);
            // Weibull's, of shape 3. With exponential times and six AIPCO+ patients, even perfect calls would give a
            // hazard ratio above 0.6 in a quarter of all studies.
            const double death =
                std::cbrt(-std::log(1 - random.uniform()) / std::numbers::ln2) * (slide.benefit ? 30 : 8);
            const double lastSeen = random.uniform(24, 48);
            table += std::format("{0},{0}.tif,{1},{2},{3:.2f},{4:d}\n", patient, role, slide.benefit ? "PR" : "PD",
                                 std::min(death, lastSeen), death <= lastSeen);
            slides.push_back(std::move(slide));
        }
    }
    writeFile(folder / "cohort.csv", table);
    return slides;
}

}  // namespace immunoslide::testing
