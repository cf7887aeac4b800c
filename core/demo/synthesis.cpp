#include "core/demo/synthesis.h"

#include <algorithm>
#include <mutex>
#include <numeric>

#include "core/annotation/annotation_file.h"
#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/demo/demo_cohort.h"
#include "core/table/csv_writer.h"

namespace immunoslide {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view stage = "Making synthetic slides";

bool isWritten(const Path& folder, const DemoSlide& slide) {
    return fs::exists(folder / slide.image) && fs::exists(folder / slide.regions);
}

void writeSlides(const Path& folder, const std::vector<DemoSlide>& slides, const Progress& progress) {
    // A few slides share the cores between their blocks; many take a core each, which wastes less.
    const bool few = std::ssize(slides) < 2 * static_cast<std::ptrdiff_t>(coreCount());
    std::mutex mutex;
    std::vector<double> fractions(slides.size());
    parallelFor(slides.size(), few ? 1 : coreCount(), [&](std::size_t index) {
        const Progress ofSlide([&](std::string_view, double fraction) {
            const std::scoped_lock lock(mutex);
            fractions[index] = fraction;
            progress.report(stage,
                            std::reduce(fractions.begin(), fractions.end()) / static_cast<double>(slides.size()));
        });
        const DemoSlide& slide = slides[index];
        if (!fs::exists(folder / slide.image)) {
            writeSyntheticSlide(folder / slide.image, slide.recipe, few ? coreCount() : 1, ofSlide);
        }
        if (!fs::exists(folder / slide.regions)) {
            writeAnnotations(folder / slide.regions, truthOf(slide.recipe).regions, {.notice = "Synthetic data"});
        }
        ofSlide.report(stage, 1);
    });
}

void writeTables(const Path& folder, const std::vector<DemoPatient>& patients) {
    std::string cohort = csvLine(
        {"patient", "slide", "stain", "role", "arm", "response", "os_months", "os_event", "pfs_months", "pfs_event"});
    std::string tpsTraining = csvLine({"patient", "slide", "role", "annotations", "rater"});
    std::string truth = csvLine({"patient", "slide", "stain", "regions", "infiltration", "tps_percent"});
    for (const DemoPatient& patient : patients) {
        if (!std::ranges::all_of(patient.slides, [&](const DemoSlide& slide) { return isWritten(folder, slide); })) {
            continue;
        }
        for (const DemoSlide& slide : patient.slides) {
            const bool ihc = slide.recipe.stain == SyntheticStain::Ihc;
            const std::string stain = ihc ? "IHC" : "H&E";
            const std::string image = slide.image.generic_string();
            const std::string regions = slide.regions.generic_string();
            cohort += csvLine({patient.id, image, stain, std::string(nameOf(patient.role)), patient.arm,
                               patient.response, std::format("{:.1f}", patient.os.months), patient.os.event ? "1" : "0",
                               std::format("{:.1f}", patient.pfs.months), patient.pfs.event ? "1" : "0"});
            if (!slide.tpsRole.empty()) {
                tpsTraining += csvLine({patient.id, image, slide.tpsRole, regions, "generator"});
            }
            const std::optional<Percent> tps = ihc ? truthOf(slide.recipe).tps : std::nullopt;
            truth += csvLine({patient.id, image, stain, regions, std::format("{:.3f}", patient.infiltration),
                              tps ? std::format("{:.1f}", tps->value) : ""});
        }
    }
    writeFile(folder / demoTruthTable, truth);
    writeFile(folder / demoTpsTable, tpsTraining);
    // Last, because whoever finds patients in it takes everything else of theirs as written.
    writeFile(folder / demoCohortTable, cohort);
}

}  // namespace

void synthesizeDemo(const SynthesisSpec& spec, const Progress& progress) {
    if (spec.patients < 1 || spec.patients > demoPatientCount) {
        throw InputError("The demo has from 1 to {} patients, not {}", demoPatientCount, spec.patients);
    }
    const std::vector<DemoPatient> patients = demoCohort(spec.seed);
    std::vector<DemoSlide> missing;
    for (const DemoPatient& patient : std::span(patients).first(static_cast<std::size_t>(spec.patients))) {
        std::ranges::copy_if(patient.slides, std::back_inserter(missing),
                             [&](const DemoSlide& slide) { return !isWritten(spec.folder, slide); });
    }
    writeSlides(spec.folder, missing, progress);
    writeTables(spec.folder, patients);
    progress.report(stage, 1);
}

void synthesizeBiopsies(const Path& folder, int count, std::uint64_t seed, const Progress& progress) {
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
        throw InputError("{}: this is not empty; name a new folder for the biopsies", folder.string());
    }
    const std::vector<DemoSlide> slides = syntheticBiopsies(count, seed);
    StagedFolder staged(folder);
    writeSlides(staged.path(), slides, progress);
    std::string tpsTraining = csvLine({"patient", "slide", "role", "annotations", "rater"});
    std::string truthTable = csvLine({"patient", "slide", "regions", "tumor", "tumor_mm2", "tps_percent"});
    for (const DemoSlide& slide : slides) {
        const SlideTruth truth = truthOf(slide.recipe);
        const std::string patient = slide.image.stem().string();
        const Path outline = "tumor" / slide.regions.filename();
        writeAnnotations(staged.path() / outline, {&truth.tumorOutline, 1}, {.notice = "Synthetic data"});
        const std::string image = slide.image.generic_string();
        const std::string regions = slide.regions.generic_string();
        tpsTraining += csvLine({patient, image, slide.tpsRole, regions, "generator"});
        truthTable +=
            csvLine({patient, image, regions, outline.generic_string(), std::format("{:.4f}", truth.tumor.value),
                     std::format("{:.2f}", truth.tps.value().value)});
    }
    writeFile(staged.path() / demoTruthTable, truthTable);
    writeFile(staged.path() / demoTpsTable, tpsTraining);
    staged.commit();
}

}  // namespace immunoslide
