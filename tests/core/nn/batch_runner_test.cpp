#include "core/nn/torch/batch_runner.h"

#include <gtest/gtest.h>

#include "core/base/errors.h"
#include "tests/support/nn/random_networks.h"

namespace immunoslide::testing {
namespace {

/// The images that were worked on, in order, on a device that calls `fail` for more than `most` at once.
std::vector<const RgbImage*> workedOn(std::span<const RgbImage> images, std::size_t most, void (*fail)()) {
    std::vector<const RgbImage*> done;
    BatchRunner(c10::kCPU, 1).run(images, [&](std::span<const RgbImage> part) {
        if (part.size() > most) {
            fail();
        }
        for (const RgbImage& image : part) {
            done.push_back(&image);
        }
    });
    return done;
}

TEST(BatchRunner, BacksOffWhicheverLibraryLacksMemory) {
    const std::vector<RgbImage> images = noiseImages(11, 4, 4);
    const std::vector<void (*)()> failures{
        [] { TORCH_CHECK_WITH(OutOfMemoryError, false, "Tried to allocate 2 GiB"); },
        [] { TORCH_CHECK(false, "CUDA error: out of memory"); },
        [] { TORCH_CHECK(false, "CUDA error: CUBLAS_STATUS_ALLOC_FAILED"); },
        [] { TORCH_CHECK(false, "GET was unable to find an engine to execute this computation"); }};
    for (const auto fail : failures) {
        EXPECT_EQ(workedOn(images, 3, fail), workedOn(images, 11, fail));
        EXPECT_THROW(workedOn(images, 0, fail), InputError);
    }
}

TEST(BatchRunner, HandsOnOtherErrors) {
    EXPECT_THROW(workedOn(noiseImages(4, 4, 4), 3, [] { TORCH_CHECK(false, "the shapes differ"); }), c10::Error);
}

}  // namespace
}  // namespace immunoslide::testing
