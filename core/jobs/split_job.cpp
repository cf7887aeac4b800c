#include "core/jobs/split_job.h"

#include <algorithm>
#include <array>
#include <charconv>

#include <QDateTime>
#include <QUuid>

#include "core/aipco/aipco_recipe.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/model/encoder_download.h"
#include "core/patches/scoring_outlines.h"
#include "core/tps/assay.h"

namespace immunoslide {

IMMUNOSLIDE_JSON_TYPE(SlideInput);

IMMUNOSLIDE_JSON_FIELDS(ClusterSettings) {
    field("folder", value.folder);
    field("program", value.program);
    field("slides_per_task", value.slidesPerTask);
    field("gpu", value.gpu);
    field("fp32", value.fullPrecision);
    field("partition", value.partition);
    field("account", value.account);
    field("time", value.time);
    field("memory", value.memory);
    field("cpus", value.cpus);
    field("max_tasks", value.mostTasks);
    field("options", value.options);
}

namespace fs = std::filesystem;
namespace {

constexpr auto jobFileName = "job.json";

void plainFieldsOf(auto& job, auto field) {
    field("created", job.created);
    field("settings", job.settings);
    field("slides", job.slides);
    field("training", job.training);
    field("features", job.features);
    field("study", job.study);
}

void makeAbsolute(Path& path) {
    path = path.empty() ? path : fs::absolute(path);
}

bool isAssayFile(const std::string& assay) {
    return fs::is_regular_file(assay) && std::ranges::none_of(shippedAssays(), [&](const Assay& known) {
               return folded(known.name) == folded(assay);
           });
}

bool isEncoderFolder(const std::string& encoder) {
    return encoder != "detector" && fs::is_directory(encoder) &&
           !std::ranges::contains(encoderCatalogue(), encoder, &CatalogueEncoder::name);
}

void copyInput(const Path& source, const Path& copy) {
    // File by file, since the copy of a read-only folder could be neither filled nor removed.
    if (fs::is_directory(source)) {
        for (const Path& part : fs::directory_iterator(source)) {
            copyInput(part, copy / part.filename());
        }
        return;
    }
    std::error_code error;
    fs::create_directories(copy.parent_path(), error);
    fs::copy_file(source, copy, error);
    if (error) {
        throw InputError("{}: cannot be copied to {} ({})", source.string(), copy.string(), error.message());
    }
}

/// A copy in `folder`, since the nodes may not see the original, and it may change while they wait. What is not there
/// keeps its path, to be reported as missing.
Path stagedInput(const Path& source, const Path& folder) {
    if (source.empty() || !fs::exists(source)) {
        return source;
    }
    const Path copy = folder / (source.has_filename() ? source : source.parent_path()).filename();
    copyInput(source, copy);
    return copy;
}

/// Also refuses what would fail every task.
void stageAnalysis(SplitJob& job) {
    auto spec = std::get<AnalysisSpec>(job.spec);
    if (const Method task = spec.model.empty() ? spec.method : readModelCard(spec.model).task; task != spec.method) {
        throw InputError("{}: this model is for {}, not for {}", spec.model.string(), nameOf(task),
                         nameOf(spec.method));
    }
    if (!spec.regions.empty()) {
        static_cast<void>(ScoringOutlines::read(spec.regions));
    }
    static_cast<void>(loadAssay(spec.assay));
    const Path inputs = job.folder / "inputs";
    job.slides = std::exchange(spec.slides, {});
    spec.model = stagedInput(spec.model, inputs / "model");
    spec.regions = stagedInput(spec.regions, inputs / "regions");
    if (isAssayFile(spec.assay)) {
        spec.assay = stagedInput(spec.assay, inputs / "assay").string();
    }
    job.staged = spec;
}

void stageExtraction(SplitJob& job, const Progress& progress) {
    auto spec = std::get<TrainingSpec>(job.spec);
    if (spec.method != Method::Aipco) {
        throw InputError("only an AIPCO training has features to extract");
    }
    for (const TrainingPatient& patient : listTrainingCohort(spec).patients) {
        for (const PatientSlide& slide : patient.slides) {
            if (patient.role == Role::Train) {
                job.training.insert(job.slides.size());
            }
            job.slides.push_back(slide.input);
        }
    }
    // Nodes often have no network.
    for (const CatalogueEncoder& entry : encoderCatalogue()) {
        if (entry.name == AipcoRecipe::encoderOf(spec)) {
            downloadEncoder(entry, progress);
            copyInput(entry.file(), job.encoders() / entry.name / entry.file().filename());
        }
    }
    if (isEncoderFolder(spec.encoder)) {
        spec.encoder = stagedInput(spec.encoder, job.folder / "inputs" / "encoder").string();
    }
    // No task writes a model, and none need see where it will go.
    spec.out = job.folder / "model";
    job.staged = spec;
    job.features = job.settings.folder / "features";
}

/// None if the folder is not there.
std::set<std::string> namesIn(const Path& folder) {
    std::set<std::string> names;
    std::error_code error;
    for (const Path& file : fs::directory_iterator(folder, error)) {
        if (const std::string name = file.filename().string(); !name.starts_with('.')) {
            names.insert(name);
        }
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        throw InputError("{}: cannot be read ({})", folder.string(), error.message());
    }
    return names;
}

}  // namespace

JobSpec withAbsolutePaths(JobSpec spec) {
    if (auto* analysis = std::get_if<AnalysisSpec>(&spec)) {
        std::ranges::for_each(std::array{&analysis->model, &analysis->regions, &analysis->out},
                              [](Path* path) { makeAbsolute(*path); });
        for (SlideInput& slide : analysis->slides) {
            makeAbsolute(slide.path);
            makeAbsolute(slide.regions);
        }
        if (isAssayFile(analysis->assay)) {
            analysis->assay = fs::absolute(analysis->assay).string();
        }
    } else if (auto* training = std::get_if<TrainingSpec>(&spec)) {
        makeAbsolute(training->input);
        makeAbsolute(training->out);
        if (isEncoderFolder(training->encoder)) {
            training->encoder = fs::absolute(training->encoder).string();
        }
    }
    return spec;
}

SplitJob SplitJob::create(const JobSpec& spec, const ClusterSettings& settings, const Path& study,
                          const Progress& progress) {
    if (settings.folder.empty() || settings.slidesPerTask < 1) {
        throw InputError("a cluster job needs a shared folder, and at least one slide for each task");
    }
    const std::string id = QUuid::createUuid().toString(QUuid::Id128).left(12).toStdString();
    SplitJob job{.folder = fs::absolute(settings.folder) / (namePrefix + id),
                 .created = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString(),
                 .settings = settings,
                 .spec = withAbsolutePaths(spec),
                 .study = study};
    makeAbsolute(job.settings.folder);
    makeAbsolute(job.settings.program);
    requireWritableFolder(job.folder);
    std::error_code ignored;
    // It names slides, which may name patients.
    fs::permissions(job.folder, fs::perms::owner_all, ignored);
    try {
        requireWritableFolder(job.folder / "logs");
        job.isExtraction() ? stageExtraction(job, progress) : stageAnalysis(job);
        for (std::size_t index = 0; index < job.slides.size(); ++index) {
            progress.report("Preparing the tasks", 0);
            Path& regions = job.slides[index].regions;
            regions = stagedInput(regions, job.folder / "inputs" / std::to_string(index));
        }
        job.save();
    } catch (...) {
        fs::remove_all(job.folder, ignored);
        throw;
    }
    return job;
}

bool SplitJob::isAt(const Path& folder) {
    std::error_code ignored;
    return fs::exists(folder / jobFileName, ignored);
}

SplitJob SplitJob::open(const Path& folder) try {
    if (!isAt(folder)) {
        throw InputError(
            "{}: there is no cluster job here. It has been collected or deleted, or the folder is not mounted",
            folder.string());
    }
    const Json json = Json::parse(readFile(folder / jobFileName, 256 * megabyte));
    if (json.at("version") != IMMUNOSLIDE_VERSION) {
        throw InputError("{}: this job is from ImmunoSlide {}, and this is {}; use one version for all of it",
                         folder.string(), json.at("version").get<std::string>(), IMMUNOSLIDE_VERSION);
    }
    SplitJob job{.folder = (fs::absolute(folder) / "").lexically_normal().parent_path(),
                 .spec = jobSpecFromJson(json.at("spec")),
                 .staged = jobSpecFromJson(json.at("staged"))};
    plainFieldsOf(job, FieldReader{json});
    if (job.settings.slidesPerTask < 1) {
        throw InputError("{}: \"slides_per_task\" must be at least 1", (folder / jobFileName).string());
    }
    job.arithmetic = job.agreedArithmetic();
    return job;
} catch (const Json::exception& error) {
    throw InputError("{}: it is damaged ({})", (folder / jobFileName).string(), error.what());
}

void SplitJob::save() const {
    Json json{{"version", IMMUNOSLIDE_VERSION}, {"spec", toJson(spec)}, {"staged", toJson(staged)}};
    plainFieldsOf(*this, FieldWriter{json});
    writeFile(folder / jobFileName, dumped(json, 1));
}

std::size_t SplitJob::taskCount() const {
    const auto each = static_cast<std::size_t>(settings.slidesPerTask);
    return (slides.size() + each - 1) / each;
}

std::vector<std::size_t> SplitJob::slidesOf(std::size_t task) const {
    const auto each = static_cast<std::size_t>(settings.slidesPerTask);
    std::vector<std::size_t> own;
    for (std::size_t slide = task * each; slide < std::min(slides.size(), (task + 1) * each); ++slide) {
        own.push_back(slide);
    }
    return own;
}

Path SplitJob::logOf(std::size_t task) const {
    return folder / "logs" / std::format("{}.log", task);
}

Path SplitJob::folderOf(SlideMark kind) const {
    constexpr std::array names{"begun", "done", "failed", "collected"};
    const Path marks = folder / names.at(static_cast<std::size_t>(kind));
    return kind == SlideMark::Done ? marks / arithmetic : marks;
}

Path SplitJob::fileOf(SlideMark kind, std::size_t slide) const {
    return folderOf(kind) / std::to_string(slide);
}

void SplitJob::mark(SlideMark kind, std::size_t slide, const Json& record) const {
    writeFile(fileOf(kind, slide), dumped(record));
}

void SplitJob::unmark(SlideMark kind, std::size_t slide) const {
    std::error_code ignored;
    fs::remove(fileOf(kind, slide), ignored);
}

std::set<std::size_t> SplitJob::marked(SlideMark kind) const {
    std::set<std::size_t> found;
    for (const std::string& file : namesIn(folderOf(kind))) {
        std::size_t slide = slides.size();
        std::from_chars(file.data(), file.data() + file.size(), slide);
        if (slide < slides.size()) {
            found.insert(slide);
        }
    }
    return found;
}

Json SplitJob::recordOf(SlideMark kind, std::size_t slide) const {
    Json record = Json::parse(readFile(fileOf(kind, slide), 16 * megabyte), nullptr, false);
    if (!record.is_object()) {
        throw InputError("{}: it is damaged", fileOf(kind, slide).string());
    }
    return record;
}

void SplitJob::announce(const std::string& ownArithmetic) const {
    writeFile(folder / "arithmetic" / ownArithmetic, ownArithmetic);
}

std::string SplitJob::agreedArithmetic() const {
    const std::set<std::string> announced = namesIn(folder / "arithmetic");
    if (announced.size() > 1) {
        return arithmeticOf({.kind = settings.gpu ? "cuda" : "cpu", .precision = "fp32"});
    }
    return announced.empty() ? std::string() : *announced.begin();
}

void SplitJob::setCancelled(bool cancelled) const {
    if (cancelled) {
        writeFile(folder / "cancelled", "cancelled");
    } else {
        fs::remove(folder / "cancelled");
    }
}

bool SplitJob::isCancelled() const {
    return fs::exists(folder / "cancelled");
}

}  // namespace immunoslide
