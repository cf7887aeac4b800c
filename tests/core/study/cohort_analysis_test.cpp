#include "core/study/cohort_analysis.h"

#include <cmath>

#include <gmock/gmock.h>

#include "core/base/errors.h"

namespace immunoslide {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Pair;

class Cohort : public ::testing::Test {
protected:
    Patient& addPatient(const std::string& id, double months = 1) {
        return contents.patients.emplace_back(Patient{.id = id, .os = FollowUp{.months = months, .event = true}});
    }
    /// To the patient added last.
    StudySlide& addSlide() {
        const auto id = static_cast<SlideId>(contents.slides.size() + 1);
        return contents.slides.emplace_back(StudySlide{.id = id,
                                                       .path = std::to_string(id),
                                                       .fingerprint = std::to_string(id),
                                                       .patient = contents.patients.back().id,
                                                       .stain = "H&E",
                                                       .mpp = MicronsPerPixel{0.5}});
    }
    /// To the slide added last.
    Result& addScore(double score) {
        const Result result{.method = Method::Aipco,
                            .status = Status::Ok,
                            .fingerprint = contents.slides.back().fingerprint,
                            .mpp = MicronsPerPixel{0.5},
                            .model = model().identity,
                            .score = score};
        return contents.results.emplace_back(StudyResult{.slide = contents.slides.back().id, .result = result}).result;
    }
    Result& addScoredPatient(const std::string& id, double score, double months = 1) {
        addPatient(id, months);
        addSlide();
        return addScore(score);
    }
    StudyModel& model() { return contents.models.front(); }
    [[nodiscard]] CohortAnalysis analysis() const { return analyzeCohort(contents, {.modelHash = "m"}); }

    StudyContents contents{
        .models = {{.identity = {.hash = "m", .demo = true}, .task = Method::Aipco, .stain = "H&E", .cutoff = 0.5}}};
};

TEST_F(Cohort, APatientScoresTheMeanOfTheNewestComparableSlideScores) {
    addScoredPatient("p", 0.9);
    addScore(0.25);
    addScore(0.9).model.hash = "another";
    addScore(0.9).allTissue = true;
    addScore(0.9).mpp = MicronsPerPixel{0.25};
    addScore(0.9).status = Status::Failed;
    addSlide();
    addScore(0.75);
    const PatientRow row = analysis().rows.at(0);
    EXPECT_EQ(row.score, 0.5);
    EXPECT_EQ(row.scoredSlides, 2);
    EXPECT_EQ(row.positive, true);
}

TEST_F(Cohort, TheHazardRatioIsOfPositiveAgainstNegative) {
    addScoredPatient("a", 0.9, 1);
    addScoredPatient("b", 0.1, 2);
    addScoredPatient("c", 0.9, 3);
    model().trainingSlides = {"2"};
    const CohortAnalysis found = analysis();
    EXPECT_EQ(found.positive.name, "AIPCO+");
    EXPECT_THAT(found.positive.curve.times, ElementsAre(1, 3));
    EXPECT_THAT(found.negative.curve.times, ElementsAre(2));
    EXPECT_EQ(found.all.curve.patients(), 3);
    EXPECT_NEAR(found.hazardRatio.value().ratio, 1 / std::sqrt(2.0), 1e-8);
    EXPECT_TRUE(found.logRank);
    EXPECT_EQ(found.seenInTraining, 1);
    EXPECT_TRUE(found.model.demo);
}

TEST_F(Cohort, EveryPatientLeftOutIsCountedWithAReason) {
    addPatient("IHC only");
    addSlide().stain = "IHC";
    addPatient("waiting");
    addSlide();
    addScoredPatient("stale", 0.9).mpp = MicronsPerPixel{1};
    addScoredPatient("failed", 0.9).status = Status::Failed;
    addScoredPatient("no tumour", 0.9).status = Status::NotEvaluable;
    addScoredPatient("lost", 0.9);
    contents.patients.back().os.reset();
    using enum Exclusion;
    const CohortAnalysis found = analysis();
    EXPECT_THAT(found.excluded, ElementsAre(Pair(NoSlide, 1), Pair(NotScored, 1), Pair(Stale, 1), Pair(Failed, 1),
                                            Pair(NotEvaluable, 1), Pair(NoFollowUp, 1)));
    EXPECT_EQ(found.all.curve.patients(), 0);
    EXPECT_FALSE(found.logRank);
    EXPECT_FALSE(found.hazardRatio);

    std::vector<Path> needing;
    for (const SlideInput& input : slidesNeeding(contents, model())) {
        needing.push_back(input.path);
    }
    EXPECT_THAT(needing, ElementsAre("2", "3", "4"));
}

TEST_F(Cohort, TheQueryChoosesPatientsAndEndpoint) {
    for (const char* id : {"other role", "other arm", "chosen"}) {
        addScoredPatient(id, 0.9);
        contents.patients.back() = {.id = id, .role = Role::Test, .arm = "IO", .pfs = FollowUp{.months = 7}};
    }
    contents.patients[0].role = Role::Train;
    contents.patients[1].arm = "Chemo";
    const CohortAnalysis found = analyzeCohort(
        contents, {.modelHash = "m", .role = Role::Test, .arm = "IO", .endpoint = Endpoint::ProgressionFreeSurvival});
    EXPECT_EQ(found.rows.size(), 1);
    EXPECT_THAT(found.all.curve.censorTimes, ElementsAre(7));
    EXPECT_THROW(static_cast<void>(analyzeCohort(contents, {.modelHash = "unknown"})), InputError);
}

TEST_F(Cohort, AFailedRunHidesNoResultThatStillApplies) {
    addScoredPatient("p", 0.25);
    addScore(0).status = Status::Failed;
    EXPECT_EQ(newestResults(contents).at({1, Method::Aipco})->score, 0.25);
    contents.slides[0].mpp = MicronsPerPixel{1};
    EXPECT_EQ(newestResults(contents).at({1, Method::Aipco})->status, Status::Failed);
}

TEST_F(Cohort, ThePatientTableKeepsIdsAsText) {
    addScoredPatient("=A1", 0.75, 2.5);
    EXPECT_THAT(patientTableCsv(analysis()), HasSubstr("\n'=A1,,,,2.5,1,,,0.75,0.5,AIPCO+,1,0,,,m,1\n"));
}

}  // namespace
}  // namespace immunoslide
