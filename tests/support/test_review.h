#pragma once

#include <format>
#include <string>
#include <vector>

#include "core/slide/image_file.h"
#include "core/study/study.h"
#include "tests/support/test_files.h"

namespace immunoslide::testing {

inline Annotation square(const std::string& id, double x, const std::string& className = "TC+") {
    return {
        .id = id,
        .className = className,
        .polygons = {{.outline = {{.x = x, .y = 0}, {.x = x + 4, .y = 0}, {.x = x + 4, .y = 4}, {.x = x, .y = 4}}}}};
}

/// A study whose ids, file names and outcomes all contain "secret", so that a leak is easy to find.
struct ReviewStudy {
    /// Slide N, with the id N, is secret-file-N.png of patient secret-N.
    explicit ReviewStudy(int slides = 6) {
        std::string table = "patient,slide,stain,arm,os_months,os_event\n";
        for (int number = 1; number <= slides; ++number) {
            writePng(slide(number), RgbImage::white(40 + number, 8));
            table += std::format("secret-{0},secret-file-{0}.png,IHC,secret-arm,{0}.25,1\n", number);
            ids.push_back(number);
        }
        study.importCohort(folder.write("secret-folder/secret-table.csv", table));
    }

    [[nodiscard]] Path slide(int number) const {
        return folder / std::format("secret-folder/secret-file-{}.png", number);
    }
    [[nodiscard]] Study as(const std::string& rater) const { return Study::open(file, rater); }
    RoundId startRound() {
        return study.review().createRound({.raters = {"rater A", "rater B"}, .slides = ids, .seed = 7});
    }

    ScratchFolder folder;
    Path file = folder / "secret-folder/trial.immunoslide";
    Study study = Study::create(file, "coordinator");
    std::vector<SlideId> ids;
};

}  // namespace immunoslide::testing
