#include <gmock/gmock.h>

#include "core/aipco/training_summary.h"
#include "core/base/random.h"
#include "core/nn/torch/torch_backend.h"
#include "core/stats/ranking.h"
#include "tests/support/test_files.h"

namespace immunoslide::testing {
namespace {

using ::testing::HasSubstr;

TEST(Benefit, ResponseMeansCompleteOrPartial) {
    for (const auto& [response, benefit] : std::map<std::string, std::optional<bool>>{
             {"CR", true}, {"PR", true}, {"SD", false}, {"PD", false}, {"NE", std::nullopt}, {"", std::nullopt}}) {
        EXPECT_EQ(benefitOf({.response = response}, Endpoint::Response, 18), benefit) << response;
    }
}

TEST(Benefit, APatientCensoredBeforeTheThresholdHasNoLabel) {
    const auto benefit = [](double months, bool event) {
        return benefitOf({.os = FollowUp{months, event}, .pfs = FollowUp{1, true}}, Endpoint::OverallSurvival, 18);
    };
    EXPECT_EQ(benefit(17, false), std::nullopt);
    EXPECT_EQ(benefit(18, true), false);
    EXPECT_EQ(benefit(18, false), true);
    EXPECT_EQ(benefit(19, true), true);
}

TEST(TrainingCohort, MixedArmsAndOneClassAreRefusedBeforeAnySlideIsRead) {
    const ScratchFolder scratch;
    const auto read = [&](const std::string& rows) {
        const Path table = scratch.write("t.csv", "patient,slide,role,arm,response\n" + rows);
        return refusal([&] { (void)readTrainingCohort({.input = table}, {1}); });
    };
    EXPECT_THAT(read("a,a.svs,train,IO,CR\nb,b.svs,train,Chemo,PD\n"), HasSubstr("several arms (chemo, io)"));
    EXPECT_THAT(read("a,a.svs,train,IO,CR\nb,b.svs,train,IO,NE\n"), HasSubstr("has 1 and 0. Left out: b"));
    EXPECT_THAT(read("a,a.svs,train,IO,PD\n"), HasSubstr("all training patients had the same outcome"));
}

TEST(AucInterval, KeepsItsWidthAtAnAreaOfOne) {
    // With five in each group, the bound solves (1 - a)² = 1.96² a (1 - a) (1 + 4 (1 - a) / (2 - a) + 4 a / (1 + a))
    // / 25.
    const std::vector<double> scores{1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    const Estimate auc = aucEstimate(scores, {false, false, false, false, false, true, true, true, true, true}).value();
    EXPECT_DOUBLE_EQ(auc.upper, 1);
    EXPECT_NEAR(auc.lower, 0.6427, 1e-4);
}

TEST(PrecisionRecall, TiedScoresAreCalledTogether) {
    const PrecisionRecallCurve curve = precisionRecall(std::vector{0.9, 0.9, 0.5, 0.1}, {true, false, true, false});
    EXPECT_THAT(curve.recall, ::testing::ElementsAre(0.5, 1, 1));
    EXPECT_THAT(curve.precision, ::testing::ElementsAre(0.5, 2.0 / 3, 0.5));
}

TEST(PatientScore, WeighsSlidesEquallyWhateverTheirSize) {
    EXPECT_DOUBLE_EQ(patientScore({.patches = {{0, 1, 2}, {3}}}, std::vector{0.F, 0.F, 0.F, 1.F}), 0.5);
}

/// 30 training and 20 test patients of 10 patches. A third benefit, and their first feature is higher by `signal`.
struct Cohort {
    explicit Cohort(double signal) {
        Random random(2);
        for (int index = 0; index < 50; ++index) {
            std::vector<Half> values;
            for (int value = 0; value < 10 * 8; ++value) {
                const double shift = value % 8 == 0 && index % 3 == 0 ? signal : 0;
                values.push_back(static_cast<Half>(signal * random.normal() / 2 + shift));
            }
            patients.push_back({.role = index < 30 ? Role::Train : Role::Test,
                                .benefit = index % 3 == 0,
                                .patches = {features.add(std::vector{FeatureBlock(values)})}});
        }
    }
    [[nodiscard]] StagesOutcome train() const {
        const HeadSettings head{.hiddenUnits = 8, .epochs = 20, .batchSize = 32, .learningRate = 1e-2};
        return runThreeStages(patients, features, {.splits = 4, .teachers = head}, *backend, {});
    }

    std::unique_ptr<Backend> backend = makeTorchBackend();
    std::vector<TrainingPatient> patients;
    FeatureMatrix features{8};
};

TEST(ThreeStages, TheStudentRanksUnseenPatientsAndLearnsOnlyFromHeldOutOnes) {
    const Cohort cohort(2);
    const StagesOutcome outcome = cohort.train();
    std::set<std::size_t> teaching;
    for (const SplitOutcome& split : outcome.splits) {
        EXPECT_TRUE(split.kept);
        EXPECT_THAT(split.heldOut, ::testing::AllOf(::testing::SizeIs(6), ::testing::Each(::testing::Lt(30))));
        EXPECT_DOUBLE_EQ(split.chance, 1.0 / 3);
        teaching.insert(split.heldOut.begin(), split.heldOut.end());
    }
    EXPECT_EQ(teaching.size() + outcome.untaught.size(), 30);

    std::vector<double> scores;
    std::vector<bool> benefited;
    for (const TrainingPatient& patient : std::span(cohort.patients).subspan(30)) {
        scores.push_back(patientScore(patient, outcome.patchScores));
        benefited.push_back(*patient.benefit);
    }
    EXPECT_GT(areaUnderRoc(scores, benefited), 0.95);
}

TEST(ThreeStages, EachModelCallsThoseItHeldOutAtItsOwnCutoff) {
    Cohort cohort(2);
    for (TrainingPatient& patient : std::span(cohort.patients).subspan(30)) {
        patient.role = *patient.benefit ? Role::Test : Role::Cutoff;
    }
    for (const SplitOutcome& split : cohort.train().splits) {
        EXPECT_THAT(split.positive, ::testing::IsSubsetOf(split.heldOut));
        EXPECT_EQ(std::ranges::count_if(split.positive, [](std::size_t index) { return index % 3 == 0; }), 2);
        EXPECT_LT(split.positive.size(), split.heldOut.size());
    }
}

TEST(StageTable, APatientIsPositiveIfAnyOfThatStagesModelsSaysSo) {
    std::vector<TrainingPatient> patients;
    patients.reserve(4);
    for (std::size_t index = 0; index < 4; ++index) {
        patients.push_back({.patches = {{index}}, .os = FollowUp{.months = static_cast<double>(index), .event = true}});
    }
    const StagesOutcome stages{
        .splits = {{.heldOut = {0, 1}, .kept = true, .positive = {1}}, {.heldOut = {0, 1, 2}, .positive = {2}}}};
    std::vector<std::string> rows;
    for (const Json& row : stageTable(patients, stages, std::vector{0.9F, 0.1F, 0.9F, 0.9F}, 0.5)) {
        rows.push_back(row["n"].dump() + " at " + row["median_os"].dump());
    }
    EXPECT_THAT(rows, ::testing::ElementsAre("3 at 1.0", "2 at 1.0", "1 at 0.0", "2 at 0.0", "1 at 1.0", "1 at 0.0",
                                             "2 at 0.0", "1 at 0.0", "1 at 1.0"));
}

TEST(ThreeStages, FeaturesThatSayNothingGiveNoModel) {
    EXPECT_FALSE(Cohort(0).train().student.has_value());
}

}  // namespace
}  // namespace immunoslide::testing
