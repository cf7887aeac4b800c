#include "core/tumor/detector_data.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/patches/artefacts.h"
#include "core/tumor/patch_folder.h"

namespace immunoslide {
namespace {

namespace fs = std::filesystem;

/// Enough to tell the AUC to about 0.01, and few enough to be judged many times.
constexpr std::size_t mostValidationInClass = 1000;

/// QuPath's own classes are among the first.
const ClassNames outlineClasses{{"Other", "Stroma", "Necrosis", "Lymphocytes+", "Lymphocytes-", "Macrophages",
                                 "Non-tissue", "Immune cells", "Normal", "Benign", "normal", "benign"},
                                {"Tumor"}};

bool hasBothClasses(std::span<const DetectorExample> examples) {
    return countOf(examples, true) > 0 && countOf(examples, false) > 0;
}

std::vector<DetectorExample> patchesIn(const Path& folder) {
    std::vector<DetectorExample> examples;
    for (const LabelledFile& patch : listPatches(folder)) {
        const Path inClass = patch.file.lexically_relative(*patch.file.begin());
        examples.push_back({.tumor = patch.tumor,
                            .group = inClass.has_parent_path() ? folded(inClass.begin()->string()) : "",
                            .file = folder / patch.file});
    }
    return examples;
}

/// A few subfolders that the classes do not share are kinds of tissue, which training must not lose.
bool groupsArePatients(std::span<const DetectorExample> examples) {
    std::set<std::string> names;
    std::set<std::pair<std::string, bool>> folders;
    for (const DetectorExample& example : examples) {
        names.insert(example.group);
        folders.emplace(example.group, example.tumor);
    }
    return !names.contains("") && (folders.size() > names.size() || names.size() >= 10);
}

void requireOtherPatients(std::span<const DetectorExample> training, std::span<const DetectorExample> validation) {
    std::set<std::string> trained;
    for (const DetectorExample& example : training) {
        trained.insert(example.group);
    }
    for (const DetectorExample& example : validation) {
        if (trained.contains(example.group)) {
            throw InputError("{}: the subfolder \"{}\" stands for a patient, who is in both training and validation",
                             example.file.string(), example.group);
        }
    }
}

std::vector<DetectorExample> cellsOf(std::span<const AnnotatedSlide> slides, double mostExamples) {
    const double inSlideAndClass = mostExamples / 2 / static_cast<double>(std::max<std::size_t>(1, slides.size()));
    const LabelledCells cells(slides, architectureNamed("resnet18-3stage"), detectorMpp, inSlideAndClass);
    std::vector<DetectorExample> examples;
    for (const bool tumor : {false, true}) {
        for (const SlideCell& cell : cells.of(tumor ? 1 : 0)) {
            examples.push_back({.tumor = tumor, .group = folded(cell.slide->patient), .cell = cell});
        }
    }
    return examples;
}

}  // namespace

std::size_t countOf(std::span<const DetectorExample> examples, bool tumor) {
    return static_cast<std::size_t>(std::ranges::count(examples, tumor, &DetectorExample::tumor));
}

DetectorData::DetectorData(const TrainingSpec& spec, double mostExamples, const Progress& progress)
    : patchMpp_(spec.mpp) {
    if (!fs::exists(spec.input)) {
        throw InputError("{}: there is no such folder or table", spec.input.string());
    }
    progress.report("Reading the examples", 0);
    fs::is_directory(spec.input) ? readFolder(spec, progress) : readTable(spec, mostExamples);
    if (validation.empty()) {
        remarks.push_back(std::format(
            "Holding out by {} cannot leave both classes on both sides, so the model is not validated and its last "
            "step is kept.",
            heldOutBy));
    }
    // The same for every seed, so that trainings on a stated split can be compared.
    Random(0).shuffle(validation);
    std::array<std::size_t, 2> kept{};
    std::erase_if(validation, [&](const DetectorExample& example) {
        return ++kept.at(example.tumor ? 1 : 0) > mostValidationInClass;
    });
}

void DetectorData::readFolder(const TrainingSpec& spec, const Progress& progress) {
    if (!spec.mpp) {
        throw InputError("{}: give the patches' size in µm per pixel (--mpp)", spec.input.string());
    }
    const std::vector<Path> trained = subfoldersNamed(spec.input, {"train", "training"});
    const std::vector<Path> judged = subfoldersNamed(spec.input, {"validation", "valid", "val"});
    if (trained.size() == 1 && judged.size() == 1) {
        heldOutBy = "folder";
        training = patchesIn(trained.front());
        validation = patchesIn(judged.front());
        if (groupsArePatients(training)) {
            requireOtherPatients(training, validation);
        }
    } else {
        training = patchesIn(spec.input);
        heldOutBy = "group";
        if (groupsArePatients(training)) {
            holdOut(spec.seed);
        }
        if (validation.empty()) {
            heldOutBy = "patch";
            for (DetectorExample& example : training) {
                example.group = example.file.lexically_relative(spec.input).generic_string();
            }
            holdOut(spec.seed);
        }
    }
    if (heldOutBy == "patch" && !validation.empty()) {
        remarks.emplace_back(
            "Single patches are held out, so the validation figures are too good if they share patients with the "
            "training ones. To hold out patients, give each a subfolder in tumor and in other.");
    }
    for (const auto* examples : {&training, &validation}) {
        // A bad image is found now, not hours into the training.
        parallelFor(examples->size(), coreCount(), [&](std::size_t index) {
            progress.report("Reading patches", index + (examples == &training ? 0 : training.size()),
                            training.size() + validation.size());
            static_cast<void>(read((*examples)[index]));
        });
        for (const DetectorExample& example : *examples) {
            digest +=
                std::format("{} {} {};", example.file.lexically_relative(spec.input).string(),
                            fs::file_size(example.file), fs::last_write_time(example.file).time_since_epoch().count());
        }
    }
}

void DetectorData::readTable(const TrainingSpec& spec, double mostExamples) {
    slides = readAnnotatedSlides(spec.input, spec.mpp, detectorMpp, outlineClasses);
    heldOutBy = "patient";
    digest = slides.digest;
    remarks = slides.remarks;
    training = cellsOf(slides.training, mostExamples);
    for (const bool tumor : {true, false}) {
        if (countOf(training, tumor) == 0) {
            throw InputError(
                "{}: the training slides have no agreed {} outline wide enough for a cell of {:.0f} µm. {}",
                spec.input.string(), tumor ? "Tumor" : "Other", cellPixels * detectorMpp.value,
                tumor ? "Outline some tumour as Tumor"
                      : "What is not outlined may be tumour too, so outline some other tissue as Other");
        }
    }
    if (slides.validation.empty()) {
        holdOut(spec.seed);
    } else if (validation = cellsOf(slides.validation, mostExamples); !hasBothClasses(validation)) {
        throw InputError("{}: the validation slides need both Tumor and Other outlines, to judge the detector by",
                         spec.input.string());
    }
    for (const DetectorExample& example : validation) {
        digest += example.group;
    }
    if (!slides.ignoredClasses.empty()) {
        const std::vector names(slides.ignoredClasses.begin(), slides.ignoredClasses.end());
        remarks.push_back(
            std::format("These classes are neither Tumor nor Other, and are not used: {}.", listed(names)));
    }
    if (!slides.unlabelled.empty()) {
        remarks.emplace_back("A detector does not learn from unlabelled slides.");
    }
}

void DetectorData::holdOut(std::uint64_t seed) {
    std::set<std::string> names;
    for (const DetectorExample& example : training) {
        names.insert(example.group);
    }
    std::vector groups(names.begin(), names.end());
    const std::size_t fifth = std::clamp<std::size_t>((groups.size() + 2) / 5, 1, 2 * mostValidationInClass);
    Random random(seed);
    for (int attempt = 0; attempt < 30; ++attempt) {
        random.shuffle(groups);
        // A group may have only one class, so later attempts take one more.
        const std::size_t count = std::min(groups.size(), fifth + (attempt < 15 ? 0 : 1));
        const std::set held(groups.begin(), groups.begin() + static_cast<std::ptrdiff_t>(count));
        std::vector<DetectorExample> kept;
        std::vector<DetectorExample> left;
        for (const DetectorExample& example : training) {
            (held.contains(example.group) ? left : kept).push_back(example);
        }
        if (hasBothClasses(kept) && hasBothClasses(left)) {
            training = std::move(kept);
            validation = std::move(left);
            return;
        }
    }
}

std::optional<RgbImage> DetectorData::read(const DetectorExample& example) const {
    if (example.cell.slide == nullptr) {
        return centralWindow(example.file, patchMpp_.value(), detectorMpp, detectorWindow);
    }
    try {
        const SlideRect& cell = example.cell.area;
        RgbImage window =
            example.cell.slide->slide->read(cell.grownBy(cell.width, cell.height), detectorWindow, detectorWindow);
        if (example.tumor && Artefacts(window, {0, 0, detectorWindow, detectorWindow}, detectorMpp)
                                     .in({cellPixels, cellPixels, cellPixels, cellPixels}) != Artefact::None) {
            return std::nullopt;
        }
        return window;
    } catch (const SlideReadError&) {
        return std::nullopt;
    }
}

LabelledWindows DetectorData::read(std::span<const DetectorExample> examples) const {
    std::vector<std::optional<RgbImage>> images(examples.size());
    parallelFor(examples.size(), coreCount(), [&](std::size_t index) { images[index] = read(examples[index]); });
    LabelledWindows windows;
    for (std::size_t index = 0; index < examples.size(); ++index) {
        if (std::optional<RgbImage>& image = images[index]) {
            windows.images.push_back(std::move(*image));
            windows.tumor.push_back(examples[index].tumor);
        }
    }
    return windows;
}

}  // namespace immunoslide
