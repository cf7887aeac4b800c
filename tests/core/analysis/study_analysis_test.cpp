#include <cmath>

#include <gmock/gmock.h>

#include "core/analysis/text_tables.h"
#include "core/base/text.h"
#include "core/study/study_contents.h"
#include "tests/support/test_files.h"

namespace immunoslide {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::refusal;

std::vector<std::string> stepsOf(const Flow& flow) {
    std::vector<std::string> steps;
    steps.reserve(flow.steps.size());
    for (const FlowStep& step : flow.steps) {
        steps.push_back(step.reason + ": " + listed(step.ids, 100));
    }
    return steps;
}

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
    /// An IHC slide of the patient added last, with these areas of positive and negative tumour.
    Result& addTps(double positive, double negative) {
        const ModelIdentity identity{.name = "TPS model", .hash = "t"};
        contents.models.resize(2, {.identity = identity, .task = Method::Tps, .stain = "IHC"});
        addSlide().stain = "IHC";
        Result& result = addScore(0);
        result.id = std::to_string(contents.results.size());
        result.method = Method::Tps;
        result.model = identity;
        result.score.reset();
        result.tps = Percent{100 * positive / (positive + negative)};
        result.fragments = {{.positive = {positive}, .negative = {negative}}};
        return result;
    }
    /// Of the result added last.
    CorrectedScore& addReview(double positive, double negative, bool isSigned) {
        auto [slide, result] = contents.results.back();
        result.status = Status::Ok;
        result.tps = Percent{100 * positive / (positive + negative)};
        result.fragments = {{.positive = {positive}, .negative = {negative}}};
        return contents.correctedScores.emplace_back(CorrectedScore{
            .slide = slide, .resultId = result.id, .time = "2027", .result = result, .isSigned = isSigned});
    }
    /// Of the slide added last.
    Read& addRead(const std::string& rater, double tps) {
        const StudySlide& slide = contents.slides.back();
        return contents.reads.emplace_back(
            Read{.patient = slide.patient, .slide = slide.id, .rater = rater, .blinded = true, .score = {.tps = tps}});
    }
    [[nodiscard]] SurvivalResult analysis() const { return analyzeSurvival(analysisTableOf(contents), request); }

    StudyContents contents{
        .models = {{.identity = {.hash = "m", .demo = true}, .task = Method::Aipco, .stain = "H&E", .cutoff = 0.5}}};
    SurvivalRequest request{.groupBy = {{.name = variable::aipco}}};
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
    const MarkerValue row = analysisTableOf(contents).aipco.value().patients.at(0);
    EXPECT_EQ(row.value, 0.5);
    EXPECT_EQ(row.scoredSlides, 2);
    EXPECT_EQ(analysis().groups.at(0).curve.patients(), 1);
}

TEST_F(Cohort, TheHazardRatioIsOfPositiveAgainstNegative) {
    addScoredPatient("a", 0.9, 1);
    addScoredPatient("b", 0.1, 2);
    addScoredPatient("c", 0.9, 3);
    model().trainingSlides = {"2"};
    const SurvivalResult found = analysis();
    EXPECT_EQ(found.groups.at(0).name, "AIPCO+");
    EXPECT_THAT(found.groups.at(0).curve.times, ElementsAre(1, 3));
    EXPECT_THAT(found.groups.at(1).curve.times, ElementsAre(2));
    EXPECT_EQ(found.all.curve.patients(), 3);
    EXPECT_NEAR(found.groups[0].hazardRatio.value().ratio, 1 / std::sqrt(2.0), 1e-8);
    EXPECT_TRUE(found.logRank);
    EXPECT_EQ(found.scoreConcordance.value().value, 0.5);
    EXPECT_EQ(found.seenInTraining, 1);
    EXPECT_THAT(found.cautions, ElementsAre(HasSubstr("1 of 3 patients used in training"), HasSubstr("Demo model")));
}

TEST_F(Cohort, AMovedCutoffRegroupsAndIsMarked) {
    addScoredPatient("a", 0.6);
    model().identity.demo = false;
    request.aipcoCutoff = 0.5;
    EXPECT_THAT(analysis().cautions, IsEmpty());
    request.aipcoCutoff = 0.7;
    EXPECT_EQ(analysis().groups.at(1).curve.patients(), 1);
    EXPECT_THAT(analysis().cautions, ElementsAre(HasSubstr("moved to 0.700 from the model's 0.500")));
    request = {.groupBy = {{.name = variable::score, .atMedian = true}}};
    EXPECT_THAT(analysis().cautions, ElementsAre(HasSubstr("not split at the model's cut-off")));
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
    const SurvivalResult found = analysis();
    EXPECT_THAT(stepsOf(found.flow),
                ElementsAre("with no H&E slide: IHC only", "not scored yet: waiting", "with a stale score: stale",
                            "failed: failed", "not evaluable: no tumour", "with no follow-up: lost"));
    EXPECT_EQ(found.all.curve.patients(), 0);
    EXPECT_FALSE(found.logRank);
    EXPECT_FALSE(found.groups.at(0).hazardRatio);

    std::vector<Path> needing;
    for (const SlideInput& input : slidesNeeding(contents, model())) {
        needing.push_back(input.path);
    }
    EXPECT_THAT(needing, ElementsAre("2", "3", "4"));
}

TEST_F(Cohort, TheRequestChoosesPatientsAndEndpoint) {
    for (const char* id : {"other role", "other arm", "chosen"}) {
        addScoredPatient(id, 0.9);
        contents.patients.back() = {.id = id, .role = Role::Test, .arm = "IO", .pfs = FollowUp{.months = 7}};
    }
    contents.patients[0].role = Role::Train;
    contents.patients[1].arm = "Chemo";
    request = defaultRequest(analysisTableOf(contents));
    request.filters.push_back({.variable = variable::arm, .values = {"io"}});
    request.endpoint = Endpoint::ProgressionFreeSurvival;
    const SurvivalResult found = analysis();
    EXPECT_THAT(stepsOf(found.flow),
                ElementsAre("whose Role is not test: other role", "whose Arm is not io: other arm"));
    EXPECT_THAT(found.all.curve.censorTimes, ElementsAre(7));
    EXPECT_THROW(static_cast<void>(analysisTableOf(contents, {.aipco = "unknown"})), InputError);
}

TEST_F(Cohort, AFailedRunHidesNoResultThatStillApplies) {
    addScoredPatient("p", 0.25);
    addScore(0).status = Status::Failed;
    EXPECT_EQ(newestResults(contents).at({1, Method::Aipco})->score, 0.25);
    contents.slides[0].mpp = MicronsPerPixel{1};
    EXPECT_EQ(newestResults(contents).at({1, Method::Aipco})->status, Status::Failed);
}

TEST_F(Cohort, ThePatientTableKeepsIdsAsTextAndNamesApart) {
    addScoredPatient("=A1", 0.75, 2.5);
    contents.covariates = {Covariate("Score", std::vector<std::string>{"1,5"})};
    const std::string csv = analysisTableCsv(analysisTableOf(contents), request);
    EXPECT_THAT(csv, HasSubstr("\n'=A1,,,,2.5,1,,,0.75,0.5,AIPCO+,1,0,,,m,1,"));
    EXPECT_THAT(csv, HasSubstr(",Score (imported)\n"));
    EXPECT_THAT(csv, HasSubstr(",Research use only,1.5\n"));
}

TEST_F(Cohort, TpsPoolsAreasAndCrossesWithAipcoStatus) {
    addScoredPatient("two slides", 0.9);
    addTps(9, 1);
    addTps(1, 29);
    addScoredPatient("control?", 0.9);
    addTps(1, 1).status = Status::NeedsReview;
    addScoredPatient("low", 0.1);
    addTps(0, 1);
    EXPECT_EQ(analysisTableOf(contents).tps.value().patients.at(0).value, 25);
    request.groupBy.push_back({.name = variable::tpsCategory});
    const SurvivalResult found = analysis();
    ASSERT_EQ(found.groups.size(), 2);
    EXPECT_EQ(found.groups[0].name, "AIPCO+, TPS 25–49%");
    EXPECT_EQ(found.groups[found.reference].name, "AIPCO-, TPS <1%");
    EXPECT_THAT(stepsOf(found.flow), ElementsAre("needing review (TPS): control?"));
    EXPECT_EQ(found.associations.at(0).points.size(), 2);
}

TEST_F(Cohort, TpsIsTheSignedScoreElseTheCorrectedAndSaysSo) {
    addPatient("signed");
    addTps(1, 1);
    addReview(1, 9, /*isSigned=*/true);
    addReview(2, 8, /*isSigned=*/false);
    addRead("rater A", 10);
    addPatient("corrected");
    addTps(1, 1).status = Status::NeedsReview;
    addReview(3, 7, /*isSigned=*/false);
    addPatient("raw");
    addTps(4, 6);
    const AnalysisTable table = analysisTableOf(contents);
    EXPECT_THAT(table.tps.value().patients, ElementsAre(Field(&MarkerValue::value, 10), Field(&MarkerValue::value, 30),
                                                        Field(&MarkerValue::value, 40)));
    request.groupBy = {{.name = variable::tpsCategory}};
    EXPECT_THAT(analysis().cautions, ElementsAre("Slides scored by TPS model: 1 signed, 1 corrected, 1 raw"));
    EXPECT_THAT(analysisTableCsv(table, request), HasSubstr(",TPS model,t,0,region_network,1,0,0,"));

    // A model's agreement with readers must not gain from what a pathologist put right.
    const RatingTable ratings = ratingTableOf(contents);
    EXPECT_EQ(analyzeAgreement(ratings, {}).pairs.at(0).measures.mae, 40);
    EXPECT_EQ(analyzeAgreement(ratings, {.scorers = {"rater A", "TPS model reviewed"}}).pairs.at(0).measures.mae, 0);
}

TEST_F(Cohort, CellsAreNeverPooledWithAreasAndAMixOfMethodsIsMarked) {
    addPatient("both");
    addTps(1, 1);
    for (const CellCount cells : {CellCount{.tumor = 100, .positive = 70}, {.tumor = 900, .positive = 30}}) {
        Result& counted = addTps(1, 1);
        counted.model.hash = "count";
        counted.tpsMethod = TpsMethod::CellCount;
        counted.cells = cells;
        addReview(1, 1, /*isSigned=*/true);
    }
    EXPECT_EQ(analysisTableOf(contents).tps.value().patients.at(0).value, 10);
    request.groupBy = {{.name = variable::tpsCategory}};
    EXPECT_THAT(analysis().cautions, Contains(HasSubstr("2 of the signed scores are from another model or method")));
    EXPECT_THAT(stepsOf(analysis().flow), ElementsAre("with a TPS from only some of their slides: both"));
}

TEST_F(Cohort, WithNoSlidesOrModelsTheArmsAreCompared) {
    contents.models.clear();
    EXPECT_EQ(analyzeSurvival(analysisTableOf(contents), {}).all.curve.patients(), 0);
    addPatient("a", 1).arm = "IO";
    addPatient("b", 2).arm = "Chemo";
    EXPECT_THAT(refusal([&] { static_cast<void>(analysis()); }), HasSubstr("no such model has scored"));
    request = defaultRequest(analysisTableOf(contents));
    EXPECT_EQ(analysis().title, "Overall survival by Arm");
    EXPECT_THAT(analysis().cautions, IsEmpty());
    addPatient("c", 3).arm = "Placebo";
    EXPECT_EQ(analysis().reference, 2);
}

TEST_F(Cohort, Table1HasBothEndpointsAndTheResponseRateOfEachTrial) {
    for (int index = 0; index < 4; ++index) {
        addScoredPatient(std::to_string(index), index == 0 ? 0.9 : 0.1, 10 - index);
        Patient& patient = contents.patients.back();
        patient.trial = index < 3 ? "A" : "B";
        patient.response = index == 0 ? "PR" : "NE";
        patient.pfs = index == 1 ? std::nullopt : std::optional(FollowUp{.months = 2, .event = false});
    }
    const std::vector<TextTable> tables = textTables(analysis());
    const TextTable& table = *std::ranges::find(tables, TextTable::Kind::Outcomes, &TextTable::kind);
    ASSERT_EQ(table.rows.size(), 6);
    EXPECT_THAT(table.rows[0],
                ElementsAre("A", "Total", "3", "9.0 (8.0–10.0)", "not reached, n = 2", "1/3, 33.3% (0.8–90.6)"));
    EXPECT_THAT(table.rows[4], ElementsAre("B", "AIPCO+", "0", "not estimable", "not estimable", "not estimable"));
}

TEST_F(Cohort, ASyntheticCohortHasTheCountsAskedForAndFollowsItsSeed) {
    for (int index = 0; index < 60; ++index) {
        addPatient(std::to_string(index), index).pdL1 = ReportedPdL1::ofPercent(index % 3 * 20);
    }
    request = {.synthetic = SyntheticCohort{.counts = {{"<1", 5}, {"1-24%", 2}, {"PD-L1 ≥25%", 9}}, .seed = 7},
               .groupBy = {SyntheticCohort().strata}};
    const SurvivalResult found = analysis();
    EXPECT_EQ(found.groups.at(1).curve.patients(), 2);
    EXPECT_EQ(found.all.curve.patients(), 16);
    EXPECT_THAT(found.cautions, ElementsAre(HasSubstr("Synthetic cohort")));
    EXPECT_EQ(found.outcomes.at(0).cohort, "SYNTH");
    std::ranges::reverse(contents.patients);
    EXPECT_EQ(analysis().all.curve.times, found.all.curve.times);
    request.synthetic->seed = 8;
    EXPECT_NE(analysis().all.curve.times, found.all.curve.times);
    request.synthetic->counts[0].patients = 21;
    EXPECT_THAT(refusal([&] { static_cast<void>(analysis()); }), HasSubstr("there are only 20"));
}

TEST_F(Cohort, AgreementLeavesOutThePatientsThatAComparedModelWasTrainedOn) {
    for (const char* id : {"trained", "unseen"}) {
        addPatient(id);
        addSlide();
        addTps(3, 7);
        addRead("rater A", 20);
        addRead("rater B", 50).blinded = false;
    }
    contents.models[1].trainingSlides = {"1"};
    const RatingTable table = ratingTableOf(contents);
    const AgreementResult all = analyzeAgreement(table, {});
    EXPECT_THAT(all.scorers, ElementsAre("rater A", "rater B", "TPS model"));
    EXPECT_THAT(stepsOf(all.flow), ElementsAre("used to train TPS model: trained"));
    EXPECT_EQ(all.againstMedian.at(2).measures.mae, 5);
    EXPECT_THAT(all.cautions, Contains(HasSubstr("not blinded: 2 by rater B")));
    EXPECT_EQ(analyzeAgreement(table, {.scorers = {"rater A", "rater B"}}).pairs.at(0).measures.numbers, 2);
}

TEST_F(Cohort, ReadsAreComparedOnlyWithScoresOfTheSameSlide) {
    addPatient("two read");
    addTps(1, 9);
    addRead("rater A", 10);
    addTps(9, 1);
    addRead("rater A", 90);
    addPatient("one read");
    addTps(1, 0);
    addTps(1, 1);
    addRead("rater A", 50);
    contents.reads.push_back({.patient = "one read", .rater = "rater A", .glass = true, .score = {.category = ">=50"}});
    const AgreementResult result = analyzeAgreement(ratingTableOf(contents), {});
    EXPECT_THAT(result.scorers, ElementsAre("rater A (no round)", "rater A (glass)", "TPS model"));
    EXPECT_EQ(result.pairs.at(0).measures.calls.bothPositive, 1);
    EXPECT_EQ(result.pairs.at(1).measures.numbers, 3);
    EXPECT_EQ(result.pairs.at(1).measures.mae, 0);
}

TEST_F(Cohort, ImportedColumnsAreComparedOnlyWhenNamed) {
    for (const char* id : {"a", "b", "c"}) {
        addPatient(id);
    }
    contents.covariates.emplace_back("first", std::vector<std::string>{"10", "30", ""});
    contents.covariates.emplace_back("second", std::vector<std::string>{"20", "60", "5"});
    const RatingTable table = ratingTableOf(contents);
    EXPECT_EQ(analyzeAgreement(table, {.scorers = {"first", "second"}}).pairs.at(0).measures.mae, 20);
    EXPECT_THAT(refusal([&] { static_cast<void>(analyzeAgreement(table, {})); }), HasSubstr("needs two"));
}

TEST_F(Cohort, ABlindedRaterGetsNoStatistics) {
    contents.blinded = true;
    EXPECT_THAT(refusal([&] { static_cast<void>(analysisTableOf(contents)); }), HasSubstr("blinded"));
    EXPECT_THAT(refusal([&] { static_cast<void>(ratingTableOf(contents)); }), HasSubstr("blinded"));
}

}  // namespace
}  // namespace immunoslide
