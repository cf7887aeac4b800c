#include "core/jobs/job_queue.h"

#include <csignal>
#include <map>

#include <QTest>

#include "core/demo/synthetic_slide.h"
#include "core/jobs/time_left.h"
#include "tests/support/test_files.h"

namespace immunoslide::testing {
namespace {

TEST(TimeLeft, FollowsTheRecentRate) {
    TimeLeft timeLeft;
    EXPECT_EQ(timeLeft.update(0, 0), std::nullopt);
    (void)timeLeft.update(1, 0.5);
    (void)timeLeft.update(31, 0.6);
    EXPECT_NEAR(timeLeft.update(61, 0.7).value(), 90, 1e-6);
}

class Queue : public ::testing::Test {
protected:
    Queue() {
        writeSyntheticSlide(scratch / "a.tif", {.width = 1024, .height = 1024});
        QObject::connect(&queue, &JobQueue::ended, [this](int id, const JobSpec&, JobEnd end) { ends[id] = end; });
        QObject::connect(&queue, &JobQueue::resultReady, [this](int id, const Path&) { ++results[id]; });
    }
    int detect(std::size_t slides, Lane lane) {
        return queue.submit(
            AnalysisSpec{.slides = std::vector(slides, SlideInput{scratch / "a.tif"}), .out = scratch / "out"}, lane);
    }
    JobEnd endOf(int id) {
        EXPECT_TRUE(QTest::qWaitFor([&] { return ends.contains(id); }, 60000));
        return ends.at(id);
    }
    void waitUntilUnderWay(int id) {
        ASSERT_TRUE(QTest::qWaitFor([&] { return results[id] > 0; }, 60000));
    }

    ScratchFolder scratch;
    std::map<int, JobEnd> ends;
    std::map<int, int> results;
    JobQueue queue{IMMUNOSLIDE_CLI};
};

TEST_F(Queue, CancellingKeepsTheWorkerWarmForTheNextJob) {
    const int running = detect(2000, Lane::Interactive);
    const int waiting = detect(1, Lane::Interactive);
    const int next = detect(1, Lane::Interactive);
    waitUntilUnderWay(running);
    const qint64 worker = queue.workerProcessId(Lane::Interactive);
    queue.cancel(waiting);
    queue.cancel(running);
    EXPECT_EQ(endOf(running), JobEnd::Cancelled);
    EXPECT_EQ(endOf(waiting), JobEnd::Cancelled);
    EXPECT_EQ(endOf(next), JobEnd::Done);
    EXPECT_EQ(results[waiting], 0);
    EXPECT_EQ(queue.workerProcessId(Lane::Interactive), worker);
    EXPECT_FALSE(queue.device().isEmpty());
}

TEST_F(Queue, AKilledWorkerCostsOneJob) {
    const int killed = detect(2000, Lane::Batch);
    const int next = detect(1, Lane::Batch);
    waitUntilUnderWay(killed);
    ASSERT_GT(queue.workerProcessId(Lane::Batch), 0);
    kill(static_cast<pid_t>(queue.workerProcessId(Lane::Batch)), SIGKILL);
    EXPECT_EQ(endOf(killed), JobEnd::Failed);
    EXPECT_EQ(endOf(next), JobEnd::Done);
}

TEST_F(Queue, BatchWorkWaitsForAnInteractiveJobAndThenGoesOn) {
    const int batch = detect(2000, Lane::Batch);
    waitUntilUnderWay(batch);
    const int interactive = detect(15, Lane::Interactive);
    waitUntilUnderWay(interactive);
    const int before = results[batch];
    ASSERT_TRUE(QTest::qWaitFor([&] { return results[interactive] >= 12; }, 60000));
    EXPECT_LE(results[batch], before + 2);
    EXPECT_TRUE(QTest::qWaitFor([&] { return results[batch] > before + 4; }, 60000));
}

TEST(JobQueue, AMissingWorkerProgramFailsTheJobAndSaysSo) {
    const ScratchFolder scratch;
    JobQueue queue(QString::fromStdString(scratch / "absent"));
    QString message;
    QObject::connect(&queue, &JobQueue::ended, [&](int, const JobSpec&, JobEnd, const QString& why) { message = why; });
    queue.submit(AnalysisSpec{}, Lane::Batch);
    EXPECT_TRUE(QTest::qWaitFor([&] { return message.contains("did not start"); }));
}

}  // namespace
}  // namespace immunoslide::testing
