#include "core/demo/demo_plan.h"

#include <gmock/gmock.h>

#include "core/demo/demo_cohort.h"
#include "core/demo/synthesis.h"
#include "core/model/model_card.h"
#include "tests/support/test_files.h"
#include "tests/support/test_models.h"

namespace immunoslide::testing {
namespace {

namespace fs = std::filesystem;

/// Follows the plan without doing the work: each job only leaves the records that it would.
class DemoPlan : public ::testing::Test {
protected:
    std::vector<std::string> runToTheEnd(Status outcome) {
        std::vector<std::string> steps;
        while (const std::optional<JobSpec> job = nextDemoJob(scratch.path(), contents)) {
            steps.push_back(std::visit([&](const auto& spec) { return pretend(spec, outcome); }, *job));
            if (steps.size() > 20) {
                break;
            }
        }
        return steps;
    }

    static std::string pretend(const ModelSpec& /*spec*/, Status /*status*/) { return "unexpected"; }
    std::string pretend(const SynthesisSpec& spec, Status) {
        contents.slides.clear();
        std::vector<DemoPatient> patients = demoCohort(spec.seed);
        patients.resize(static_cast<std::size_t>(spec.patients));
        for (const DemoPatient& patient : patients) {
            for (const DemoSlide& slide : patient.slides) {
                contents.slides.push_back({.id = std::ssize(contents.slides),
                                           .path = scratch.write(slide.image, "-"),
                                           .patient = patient.id});
            }
        }
        return std::format("make {}", spec.patients);
    }

    std::string pretend(const TrainingSpec& spec, Status) {
        fs::create_directories(spec.out);
        contents.models.push_back({.task = spec.method, .folder = spec.out});
        return std::format("train {}", nameOf(spec.method));
    }

    std::string pretend(const AnalysisSpec& spec, Status outcome) {
        for (const SlideInput& slide : spec.slides) {
            contents.results.push_back({.slide = std::ranges::find(contents.slides, slide.path, &StudySlide::path)->id,
                                        .result = {.method = spec.method, .status = outcome}});
        }
        return std::format("{} {} from {}", nameOf(spec.method), spec.slides.size(),
                           spec.slides[0].path.stem().string());
    }

    ScratchFolder scratch;
    StudyContents contents;
};

TEST_F(DemoPlan, ShowsOnePatientFirstAndEndsEvenIfEverySlideFails) {
    EXPECT_THAT(runToTheEnd(Status::Failed),
                ::testing::ElementsAre("make 1", "tumor 1 from synthetic-01-he", "make 72", "train aipco",
                                       "aipco 72 from synthetic-01-he", "train tps", "tps 8 from synthetic-01-ihc"));
}

TEST_F(DemoPlan, AnInterruptedAnalysisResumesWithTheSlidesThatAreLeft) {
    runToTheEnd(Status::Ok);
    // The showcase's tumour map, and its AIPCO score.
    contents.results.resize(2);
    EXPECT_THAT(runToTheEnd(Status::Ok),
                ::testing::ElementsAre("aipco 71 from synthetic-38-he", "tps 8 from synthetic-01-ihc"));
}

TEST_F(DemoPlan, ADeletedSlideIsMadeAgain) {
    runToTheEnd(Status::Ok);
    fs::remove(scratch / "slides/synthetic-20-he.tif");
    EXPECT_THAT(runToTheEnd(Status::Ok), ::testing::ElementsAre("make 72"));
}

TEST(DemoStudy, SlidesAndResultsThatWereWrittenButNotRecordedAreFoundOnOpening) {
    const ScratchFolder scratch;
    const StudyContents fresh = openDemoStudy(scratch.path()).contents();
    EXPECT_TRUE(fresh.synthetic);
    synthesizeDemo(std::get<SynthesisSpec>(nextDemoJob(scratch.path(), fresh).value()), {});

    const StudyContents resumed = openDemoStudy(scratch.path()).contents();
    EXPECT_EQ(resumed.slides.size(), 2U);
    EXPECT_EQ(std::get<AnalysisSpec>(nextDemoJob(scratch.path(), resumed).value()).method, Method::Tumor);
    const std::size_t entries = openDemoStudy(scratch.path()).auditTrail().size();
    EXPECT_EQ(openDemoStudy(scratch.path()).auditTrail().size(), entries) << "opening again records nothing";

    fs::create_directories(scratch / "results/finished");
    writeResultFiles(scratch / "results/finished", {.result = {.id = "finished",
                                                               .status = Status::Ok,
                                                               .slide = resumed.slides[0].path,
                                                               .fingerprint = resumed.slides[0].fingerprint}});
    scratch.write("results/damaged/result.json", "{");
    const StudyContents later = openDemoStudy(scratch.path()).contents();
    EXPECT_EQ(std::get<SynthesisSpec>(nextDemoJob(scratch.path(), later).value()).patients, demoPatientCount);
}

TEST(DemoStudy, AModelThatWasTrainedButNotRecordedIsFoundOnOpening) {
    const ScratchFolder scratch;
    writeAipcoCard(scratch / "models/aipco", 0.5);
    EXPECT_EQ(openDemoStudy(scratch.path()).contents().models.size(), 1U);
}

}  // namespace
}  // namespace immunoslide::testing
