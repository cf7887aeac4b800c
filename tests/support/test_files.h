#pragma once

#include <cstdlib>
#include <functional>
#include <string>

#include <gtest/gtest.h>

#include "core/base/errors.h"
#include "core/base/files.h"

namespace immunoslide::testing {

/// The folder of real slides, annotations and cohorts.
inline Path testData() {
    const char* chosen = std::getenv("IMMUNOSLIDE_TEST_DATA");
    return chosen != nullptr ? Path(chosen) : Path(IMMUNOSLIDE_SOURCE_DIR) / ".." / "shared" / "data";
}

/// Skips the test if the real data is absent, except in CI, where that is a failure.
#define REQUIRE_TEST_DATA()                                                               \
    if (!std::filesystem::is_directory(immunoslide::testing::testData())) {               \
        ASSERT_EQ(std::getenv("CI"), nullptr) << "CI needs IMMUNOSLIDE_TEST_DATA";        \
        GTEST_SKIP() << "Set IMMUNOSLIDE_TEST_DATA to the folder of real data to run it"; \
    }                                                                                     \
    static_assert(true)

/// A new, empty folder that is deleted with its contents.
class ScratchFolder {
public:
    [[nodiscard]] const Path& path() const { return folder_.path(); }
    [[nodiscard]] Path operator/(const Path& name) const { return path() / name; }

    Path write(const Path& name, std::string_view bytes) const {
        writeFile(*this / name, bytes);
        return *this / name;
    }

private:
    StagedFolder folder_{std::filesystem::temp_directory_path() / "immunoslide-test"};
};

/// The message of the InputError that `action` throws.
inline std::string refusal(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(nothing was refused)";
}

}  // namespace immunoslide::testing
