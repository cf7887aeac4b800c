#include "core/demo/demo_plan.h"

#include <algorithm>

#include "core/demo/demo_cohort.h"
#include "core/demo/synthesis.h"

namespace immunoslide {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t demoSeed = 0;

Path modelFolder(const Path& folder, Method method) {
    return folder / "models" / nameOf(method);
}

bool isSameFile(const Path& one, const Path& other) {
    std::error_code ignored;
    return fs::equivalent(one, other, ignored);
}

/// Not just the newest: the user may have registered models of their own.
const StudyModel* demoModel(const Path& folder, const StudyContents& contents, Method method) {
    const auto found = std::find_if(contents.models.rbegin(), contents.models.rend(), [&](const StudyModel& model) {
        return isSameFile(model.folder, modelFolder(folder, method));
    });
    return found == contents.models.rend() ? nullptr : &*found;
}

/// The study's record of each of the demo's slides, if its file is still there.
class DemoSlides {
public:
    DemoSlides(Path folder, const StudyContents& contents) : folder_(std::move(folder)), contents_(contents) {}

    [[nodiscard]] const StudySlide* find(const DemoSlide& slide) const {
        const auto found = std::ranges::find_if(contents_.slides, [&](const StudySlide& each) {
            return each.path.filename() == slide.image.filename() && !each.patient.empty() &&
                   isSameFile(each.path, folder_ / slide.image);
        });
        return found == contents_.slides.end() ? nullptr : &*found;
    }

    [[nodiscard]] bool hasAllOf(std::span<const DemoPatient> patients) const {
        return std::ranges::all_of(patients, [&](const DemoPatient& patient) {
            return std::ranges::all_of(patient.slides, [&](const DemoSlide& slide) { return find(slide) != nullptr; });
        });
    }

    /// A job for the slides that `method` has not been tried on, if there are any.
    [[nodiscard]] std::optional<JobSpec> analysis(Method method, std::span<const DemoPatient> patients) const {
        const SyntheticStain stain = method == Method::Tps ? SyntheticStain::Ihc : SyntheticStain::HematoxylinEosin;
        AnalysisSpec spec{.method = method,
                          .model = method == Method::Tumor ? Path() : modelFolder(folder_, method),
                          .gradCam = method == Method::Aipco,
                          .out = folder_ / "results"};
        for (const DemoPatient& patient : patients) {
            for (const DemoSlide& slide : patient.slides) {
                const StudySlide* known = find(slide);
                if (slide.recipe.stain == stain && known != nullptr && !wasTried(*known, method)) {
                    spec.slides.push_back(known->input());
                }
            }
        }
        return spec.slides.empty() ? std::nullopt : std::optional<JobSpec>(spec);
    }

private:
    [[nodiscard]] bool wasTried(const StudySlide& slide, Method method) const {
        return std::ranges::any_of(contents_.results, [&](const StudyResult& stored) {
            return stored.slide == slide.id && stored.result.method == method;
        });
    }

    Path folder_;
    const StudyContents& contents_;
};

TrainingSpec aipcoTraining(const Path& folder) {
    return {.method = Method::Aipco,
            .input = folder / demoCohortTable,
            .out = modelFolder(folder, Method::Aipco),
            .name = "Demo AIPCO",
            .trainedOn = "synthetic H&E slides",
            .encoder = "detector",
            .endpoint = Endpoint::Response,
            .patchesPerSlide = 16,
            .patchPixels = 224,
            .patchMpp = MicronsPerPixel{0.972},
            .splits = 5,
            .views = 1};
}

TrainingSpec tpsTraining(const Path& folder) {
    return {.method = Method::Tps,
            .input = folder / demoTpsTable,
            .out = modelFolder(folder, Method::Tps),
            .name = "Demo regions",
            .trainedOn = "synthetic IHC slides",
            .network = "vgg-small",
            .steps = 250};
}

/// A missing slide is made again by the plan, so a table that names one is left until then.
bool holdsNewsFor(const Path& table, const StudyContents& contents) {
    bool news = false;
    for (const CohortPatient& patient : readCohortTable(table)) {
        if (!std::ranges::all_of(patient.slides, [](const CohortSlide& slide) { return fs::exists(slide.path); })) {
            return false;
        }
        news = news || std::ranges::find(contents.patients, patient.id, &Patient::id) == contents.patients.end();
    }
    return news;
}

void ingestLeftovers(Study& study, const Path& results) {
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(results, absent)) {
        // Hidden folders were still being written.
        if (entry.is_directory() && !entry.path().filename().string().starts_with('.')) {
            try {
                study.ingest(entry.path());
            } catch (const InputError&) {
                // The plan analyses that slide again.
                continue;
            }
        }
    }
}

void recordFinishedSteps(Study& study, const Path& folder) {
    const StudyContents contents = study.contents();
    if (const Path table = folder / demoCohortTable; fs::exists(table) && holdsNewsFor(table, contents)) {
        study.importCohort(table);
    }
    // Training refuses a folder that holds a model, so one that is there must be in the study.
    for (const Method method : {Method::Aipco, Method::Tps}) {
        if (fs::exists(modelFolder(folder, method) / "model.json") && demoModel(folder, contents, method) == nullptr) {
            study.registerModel(modelFolder(folder, method));
        }
    }
    const std::optional<JobSpec> next = nextDemoJob(folder, study.contents());
    if (const auto* analysis = next ? std::get_if<AnalysisSpec>(&*next) : nullptr) {
        ingestLeftovers(study, analysis->out);
    }
}

}  // namespace

Path demoStudyPath(const Path& folder) {
    return folder / "demo.immunoslide";
}

Study openDemoStudy(const Path& folder) {
    const std::string actor = "demo";
    const Path file = demoStudyPath(folder);
    Study study = fs::exists(file) ? Study::open(file, actor)
                                   : Study::create(file, actor, {.title = "Synthetic demo study", .synthetic = true});
    recordFinishedSteps(study, folder);
    return study;
}

std::optional<JobSpec> nextDemoJob(const Path& folder, const StudyContents& contents) {
    std::vector<DemoPatient> patients = demoCohort(demoSeed);
    // The curves are drawn from the test patients, so they are scored first. The showcase stays in front.
    std::ranges::stable_partition(patients, [](const DemoPatient& patient) { return patient.role == Role::Test; });
    const std::span showcase = std::span(patients).first(1);
    const DemoSlides slides(folder, contents);

    if (!slides.hasAllOf(showcase)) {
        return SynthesisSpec{.folder = folder, .patients = 1, .seed = demoSeed};
    }
    if (std::optional<JobSpec> job = slides.analysis(Method::Tumor, showcase)) {
        return job;
    }
    if (!slides.hasAllOf(patients)) {
        return SynthesisSpec{.folder = folder, .patients = demoPatientCount, .seed = demoSeed};
    }
    if (demoModel(folder, contents, Method::Aipco) == nullptr) {
        return aipcoTraining(folder);
    }
    if (std::optional<JobSpec> job = slides.analysis(Method::Aipco, patients)) {
        return job;
    }
    if (demoModel(folder, contents, Method::Tps) == nullptr) {
        return tpsTraining(folder);
    }
    return slides.analysis(Method::Tps, patients);
}

void recordJob(Study& study, const JobSpec& job) {
    if (const auto* synthesis = std::get_if<SynthesisSpec>(&job)) {
        study.importCohort(synthesis->folder / demoCohortTable);
    } else if (const auto* training = std::get_if<TrainingSpec>(&job)) {
        study.registerModel(training->out);
    }
}

}  // namespace immunoslide
