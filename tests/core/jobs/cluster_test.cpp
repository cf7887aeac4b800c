#include <future>

#include <gmock/gmock.h>

#include "core/aipco/aipco_training.h"
#include "core/aipco/extracted_features.h"
#include "core/demo/synthetic_slide.h"
#include "core/jobs/cluster_job.h"
#include "core/jobs/gpu_workers.h"
#include "core/jobs/training_folders.h"
#include "core/model/checkpoint.h"
#include "core/nn/torch/torch_backend.h"
#include "core/study/outline_store.h"
#include "core/study/study.h"
#include "tests/support/mock_slurm.h"

namespace immunoslide::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Not;
using ::testing::SizeIs;

const Backend& cpu() {
    static const std::unique_ptr<Backend> backend = makeTorchBackend({.device = BackendOptions::Device::Cpu});
    return *backend;
}

/// With the bytes of each map, and without what differs between any two runs.
Json comparable(Json slides) {
    for (Json& slide : slides) {
        slide["cells"] = slide["cells"].is_null() ? "" : readFile(slide["cells"].get<Path>(), megabyte);
        slide["id"] = slide["created"] = nullptr;
        slide["folder"] = slide["folder"].get<Path>().filename();
    }
    return slides;
}

class Cluster : public ::testing::Test {
protected:
    /// Only the first `present` exist.
    AnalysisSpec detection(std::uint64_t count, std::uint64_t present = 0) {
        AnalysisSpec spec{.out = scratch / "out"};
        for (std::uint64_t number = 0; number < count; ++number) {
            spec.slides.push_back({.path = scratch / std::format("Doe {}.tif", number)});
            if (number < present) {
                writeSyntheticSlide(spec.slides.back().path, {.seed = number, .width = 512, .height = 512});
            }
        }
        return spec;
    }
    JobTracker submit(const JobSpec& spec, int slidesPerTask, const Path& study = {}) {
        settings.slidesPerTask = slidesPerTask;
        return submitToCluster(spec, settings, study, {});
    }
    /// As a task would.
    static void finish(const SplitJob& job, std::size_t slide, Result result = {}) {
        const Path folder = job.folder / "results" / std::to_string(slide);
        result.id = std::to_string(slide);
        writeResultFiles(folder, {.result = result});
        job.mark(SlideMark::Done, slide, {{"folder", folder}});
    }
    TrainingSpec training() {
        std::string table = "patient,slide,role,response\n";
        for (std::uint64_t number = 0; number < 8; ++number) {
            writeSyntheticSlide(
                scratch / std::format("{}.tif", number),
                {.seed = number, .width = 512, .height = 512, .infiltration = number % 2 == 0 ? 1.0 : 0.0});
            table += std::format("p{0},{0}.tif,{1},{2}\n", number, number < 6 ? "train" : "cutoff",
                                 number % 2 == 0 ? "PR" : "PD");
        }
        qputenv("IMMUNOSLIDE_FEATURES", (scratch / "cache").string());
        return {.method = Method::Aipco,
                .input = scratch.write("cohort.csv", table),
                .out = scratch / "model",
                .name = "model",
                .encoder = "detector",
                .patchesPerSlide = 3,
                .patchPixels = 64,
                .splits = 4,
                .views = 2,
                .allTissue = true};
    }
    /// Each notes its GPU, and if that is busy, and then works on the CPU.
    Gpus mockGpus() {
        return {.names = {"3", "GPU-b"},
                .program = writeScript(scratch / "worker", std::format(R"(cd "${{0%/*}}"
mkdir "$CUDA_VISIBLE_DEVICES" && echo "$CUDA_VISIBLE_DEVICES $6" >>gpus || echo busy >>gpus
OMP_NUM_THREADS=1 '{}' "$1" "$2" "$3" "$4" --device cpu
rmdir "$CUDA_VISIBLE_DEVICES")",
                                                                       IMMUNOSLIDE_CLI))};
    }

    ScratchFolder scratch;
    MockSlurm slurm;
    ClusterSettings settings{.folder = scratch / "100% '$(false)' \"%j\"\n#SBATCH", .program = IMMUNOSLIDE_CLI};
};

TEST_F(Cluster, ADeadTaskAloneIsRetriedByAnotherProgramAndTheResultsEqualALocalRun) {
    const AnalysisSpec spec = detection(3, 3);
    const Path folder = submit(spec, 2).job().folder;
    ASSERT_THAT(slurm.waiting(), SizeIs(2));
    MockSlurm::run(slurm.waiting().back());
    slurm.killAll();

    JobTracker tracker = trackClusterJob(folder);
    EXPECT_EQ(tracker.advance().done, 1);
    ASSERT_THAT(slurm.waiting(), SizeIs(1));
    slurm.runAll();
    const SplitStatus status = tracker.follow(storeInFolder(spec), {});
    const Json results = comparable(tracker.summaries());
    closeClusterJob(tracker.job(), status, {});
    EXPECT_FALSE(std::filesystem::exists(folder));
    EXPECT_EQ(results, comparable(runJob(spec, cpu(), {})["slides"]));
}

TEST_F(Cluster, ArraysKeepToMaxArraySizeAndCarryTheOptionsButNoSlideName) {
    settings = {.folder = scratch / "shared",
                .gpu = true,
                .partition = "a b",
                .account = "lab",
                .time = "2:00:00",
                .memory = "8G",
                .cpus = 4,
                .mostTasks = 3,
                .options = {"--qos=long"}};
    JobTracker tracker = submit(detection(5), 1);
    EXPECT_THAT(slurm.arguments(), IsSupersetOf({"--array=0-1%3", "--array=0-1%3", "--array=0-0%3", "--partition=a b",
                                                 "--account=lab", "--time=2:00:00", "--mem=8G", "--cpus-per-task=4",
                                                 "--gres=gpu:1", "--qos=long", "--requeue", "cuda", "4"}));
    EXPECT_THAT(slurm.arguments(), Each(Not(HasSubstr("Doe"))));

    qputenv("SQUEUE_PARTITION", "another");
    EXPECT_EQ(describe(tracker.advance()), "0 of 5 slides done; tasks: 0 running, 5 waiting (Resources)");
    qunsetenv("SQUEUE_PARTITION");
    EXPECT_THAT(slurm.waiting(), SizeIs(5));
}

TEST_F(Cluster, ARefusedJobLeavesNothing) {
    settings.options = {"--clusters=other"};
    EXPECT_THAT(refusal([&] { submit(detection(1), 1); }), HasSubstr("--clusters=other cannot be used"));
    settings.options = {};
    slurm.refuse("sbatch: error: invalid partition");
    EXPECT_THAT(refusal([&] { submit(detection(1), 1, scratch / "study"); }), HasSubstr("invalid partition"));
    EXPECT_TRUE(std::filesystem::is_empty(settings.folder));
    EXPECT_EQ(linkedJobFolder(clusterLinkOfStudy(scratch / "study")), std::nullopt);
}

TEST_F(Cluster, WhileSlurmIsDownResultsAreCollectedAndNothingIsGivenUp) {
    JobTracker tracker = submit(detection(2), 1);
    slurm.killAll();
    slurm.refuse("Unable to contact slurm controller");
    finish(tracker.job(), 0);
    for (int round = 0; round <= JobTracker::mostTries; ++round) {
        const SplitStatus status = tracker.advance();
        EXPECT_THAT(status.trouble, HasSubstr("Unable to contact"));
        EXPECT_THAT(status.ready, SizeIs(1));
        EXPECT_FALSE(status.ended);
    }
    slurm.refuse("");
    EXPECT_EQ(tracker.advance().waitingTasks, 1);
}

TEST_F(Cluster, ATaskIsGivenUpOnlyAfterThreeTriesInARowThatFinishNoFurtherSlide) {
    JobTracker tracker = submit(detection(5), 5);
    for (std::size_t slide = 0; slide < 4; ++slide) {
        finish(tracker.job(), slide);
        slurm.killAll();
        ASSERT_FALSE(tracker.advance().ended);
    }
    slurm.killAll();
    ASSERT_FALSE(tracker.advance().ended);
    slurm.killAll();
    const SplitStatus status = tracker.advance();
    EXPECT_TRUE(status.ended);
    EXPECT_THAT(explainUnfinished(tracker.job(), status),
                AllOf(HasSubstr("1 of 5 slides were not finished (Doe 4.tif)"), HasSubstr("left no log")));
    closeClusterJob(tracker.job(), status, {});

    settings.memory = "64G";
    tracker.retry(settings);
    EXPECT_EQ(tracker.advance().waitingTasks, 1);
    EXPECT_THAT(slurm.arguments(), Contains("--mem=64G"));
}

TEST_F(Cluster, ADamagedResultIsDoneAgain) {
    JobTracker tracker = submit(detection(1), 1);
    finish(tracker.job(), 0);
    writeFile(tracker.job().folder / "results/0/result.json", "{");
    slurm.killAll();
    const SplitStatus status = tracker.advance();
    EXPECT_EQ(status.done, 0);
    EXPECT_EQ(status.waitingTasks, 1);
}

TEST_F(Cluster, ASlideThatKilledItsTaskGoesLastAndOneThatNeverOpensFailsAsItDoesLocally) {
    const AnalysisSpec spec = detection(3, 2);
    JobTracker tracker = submit(spec, 3);
    tracker.job().mark(SlideMark::Begun, 0, Json::object());
    slurm.runAll();
    for (int round = 1; round < JobTracker::mostTries; ++round) {
        ASSERT_THAT(tracker.advance().ready, SizeIs(2));
        slurm.killAll();
    }
    EXPECT_THAT(tracker.follow(storeInFolder(spec), {}).unfinished, IsEmpty());
    const Json results = tracker.summaries();
    ASSERT_EQ(results.size(), 3);
    EXPECT_GT(results[0]["created"], results[1]["created"]);
    EXPECT_EQ(results[2]["status"], "failed");
    EXPECT_THAT(results[2]["reason"].get<std::string>(), HasSubstr("no such file"));
}

TEST_F(Cluster, AStudyKeepsWhatWasDoneBeforeCancellingButNoSlideThatWasRemoved) {
    const AnalysisSpec spec = detection(3, 3);
    Study study = Study::create(scratch / "a.immunoslide", "test");
    for (const SlideInput& slide : spec.slides) {
        study.addSlide(slide.path, Slide(slide.path).info());
    }
    const std::vector<StudySlide> slides = study.contents().slides;
    JobTracker tracker = submit(spec, 1, study.file());
    EXPECT_THAT(refusal([&] { submit(spec, 1, study.file()); }), HasSubstr("already has a job"));
    for (std::size_t slide = 0; slide < 2; ++slide) {
        finish(tracker.job(), slide, {.slide = slides[slide].path, .fingerprint = slides[slide].fingerprint});
    }
    study.removeSlides({slides[1].id});
    tracker.cancel();
    const SplitStatus status = tracker.follow(storeInStudy(study, tracker.job()), {});
    closeClusterJob(tracker.job(), status, clusterLinkOfStudy(study.file()));
    EXPECT_TRUE(status.cancelled);
    EXPECT_THAT(slurm.waiting(), IsEmpty());
    EXPECT_THAT(study.contents().results, SizeIs(1));
    EXPECT_THAT(study.contents().slides, SizeIs(2));
    EXPECT_EQ(linkedJobFolder(clusterLinkOfStudy(study.file())), std::nullopt);
}

TEST_F(Cluster, AResultFromBeforeOutlinesWereDrawnNeverPassesAsCurrent) {
    AnalysisSpec spec = detection(1, 1);
    Study study = Study::create(scratch / "a.immunoslide", "test");
    const SlideId id = study.addSlide(spec.slides[0].path, Slide(spec.slides[0].path).info());
    const StudySlide slide = study.contents().slides[0];
    spec.slides = study.outlines().inputsFor({id}, spec.method, scratch.path());
    JobTracker tracker = submit(spec, 1, study.file());
    Result result{
        .id = "local", .created = "2999", .status = Status::Ok, .fingerprint = slide.fingerprint, .mpp = slide.mpp};
    writeResultFiles(scratch / "local", {.result = result});
    study.ingest(scratch / "local");
    Annotation outline = truthOf({.width = 512, .height = 512}).regions.at(0);
    outline.className = "Exclude";
    study.annotations().import(id, "", {outline}, "test");

    finish(tracker.job(), 0, result);
    tracker.follow(storeInStudy(study, tracker.job()), {});
    for (const StudyResult& stored : study.contents().results) {
        EXPECT_TRUE(isStale(stored.result, slide)) << stored.result.id;
    }
}

TEST_F(Cluster, NodesThatComputeDifferentlyAllExtractInFullPrecisionAndTheTrainingUsesThat) {
    const TrainingSpec spec = training();
    JobTracker tracker = submit(spec, 8);
    EXPECT_THAT(unfinishedTrainings(scratch.path()), SizeIs(1));
    tracker.job().announce("cpu int4");
    EXPECT_EQ(tracker.advance().done, 0);
    tracker.job().mark(SlideMark::Done, 0, Json::object());
    EXPECT_EQ(tracker.advance().done, 1);
    slurm.runAll();
    const SplitStatus status = tracker.follow({}, {});
    closeClusterJob(tracker.job(), status, clusterLinkOfTraining(spec.out));

    const Json summary = runJob(spec, cpu(), {});
    EXPECT_EQ(summary["features_computed_in"], "cpu fp32");
    EXPECT_EQ(summary["encoded_patches"], 0);
    EXPECT_FALSE(std::filesystem::exists(checkpointFolder(spec.out)));

    TrainingSpec local = spec;
    local.out = scratch / "local";
    const auto exact = makeTorchBackend({.device = BackendOptions::Device::Cpu, .fullPrecision = true});
    const Json expected = runJob(local, *exact, {});
    EXPECT_EQ(summary["cutoff"], expected["cutoff"]);
    EXPECT_EQ(summary["curves"], expected["curves"]);
}

TEST_F(Cluster, ATrainingNeverAddsItsOwnFeaturesToThoseOfAGpu) {
    const TrainingSpec spec = training();
    ExtractedFeatures{.folder = scratch / "purged", .arithmetic = "cuda fp16"}.noteFor(spec.out);
    EXPECT_THAT(refusal([&] { trainAipco(spec, cpu(), {}); }), HasSubstr("its features are not in"));
    EXPECT_FALSE(ExtractedFeatures::of(spec.out));
}

TEST_F(Cluster, DiscardingATrainingCancelsItsJob) {
    const TrainingSpec spec = training();
    const Path folder = submit(spec, 4).job().folder;
    discardTraining(spec);
    EXPECT_THAT(slurm.waiting(), IsEmpty());
    EXPECT_FALSE(std::filesystem::exists(folder));
    EXPECT_FALSE(std::filesystem::exists(checkpointFolder(spec.out)));
}

TEST_F(Cluster, EachGpuHasOneWorkerAtATimeAndTheResultsEqualThoseOfOne) {
    const AnalysisSpec spec = detection(3, 3);
    int told = 0;
    const Json shared =
        comparable(runOnGpus(spec, cpu(), mockGpus(), {.onResult = [&](const Path&) { ++told; }})["slides"]);
    EXPECT_THAT(linesIn(scratch / "gpus"),
                AllOf(SizeIs(3), IsSupersetOf({"3 cuda", "GPU-b cuda"}), Not(Contains("busy"))));
    EXPECT_EQ(told, 3);
    EXPECT_EQ(shared, comparable(runJob(spec, cpu(), {})["slides"]));
}

TEST_F(Cluster, SeveralGpusShareATrainingsFeatures) {
    // As in a worker, on a thread that is not Qt's.
    const Json summary =
        std::async(std::launch::async, [&] { return runOnGpus(training(), cpu(), mockGpus(), {}); }).get();
    EXPECT_EQ(summary["encoded_patches"], 0);
    EXPECT_THAT(linesIn(scratch / "gpus"), IsSupersetOf({"3 cuda", "GPU-b cuda"}));
}

TEST(Gpus, AreNamedAsThisProcessWasGivenThem) {
    const QByteArray before = qgetenv("CUDA_VISIBLE_DEVICES");
    qputenv("CUDA_VISIBLE_DEVICES", "5,GPU-a");
    EXPECT_THAT(Gpus::visible(2, {}).names, ElementsAre("5", "GPU-a"));
    qunsetenv("CUDA_VISIBLE_DEVICES");
    EXPECT_THAT(Gpus::visible(2, {}).names, ElementsAre("0", "1"));
    if (!before.isNull()) {
        qputenv("CUDA_VISIBLE_DEVICES", before);
    }
}

}  // namespace
}  // namespace immunoslide::testing
