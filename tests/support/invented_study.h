#pragma once

#include <algorithm>
#include <cmath>
#include <format>
#include <random>

#include "core/study/study_contents.h"

namespace immunoslide::testing {

/// Two trials with two arms, AIPCO scores, PD-L1, three raters, and the columns age, sex and site. It has no file.
inline StudyContents inventedStudy(std::size_t patients) {
    std::mt19937 engine(7);
    const auto uniform = [&] { return (static_cast<double>(engine()) + 0.5) / 0x1p32; };
    const ModelIdentity model{.name = "Benefit", .hash = std::string(64, 'a')};
    StudyContents study{.title = "Invented study"};
    study.models.push_back({.identity = model, .task = Method::Aipco, .stain = "H&E", .cutoff = 0.6});
    std::vector<std::string> ages;
    std::vector<std::string> sexes;
    std::vector<std::string> sites;
    for (std::size_t index = 0; index < patients; ++index) {
        const double score = (uniform() + uniform()) / 2;
        const double pdL1 = std::round(100 * std::pow(uniform(), 3));
        const bool treated = index % 2 == 0;
        const double death = -std::log(uniform()) * (treated && score >= 0.6 ? 26 : 11);
        const double progression = death * uniform();
        const double end = 12 + (24 * uniform());
        const std::string id = std::format("P{:06}", index);
        study.patients.push_back({.id = id,
                                  .role = Role::Test,
                                  .arm = treated ? "Immunotherapy" : "Chemotherapy",
                                  .response = uniform() < score / 2 ? "PR" : "PD",
                                  .os = FollowUp{std::min(death, end), death < end},
                                  .pfs = FollowUp{std::min(progression, end), progression < end},
                                  .trial = index % 3 == 0 ? "North" : "South",
                                  .pdL1 = ReportedPdL1::ofPercent(pdL1)});
        ages.push_back(std::format("{:.0f}", 40 + (45 * uniform())));
        sexes.emplace_back(uniform() < 0.4 ? "F" : "M");
        sites.push_back(std::format("University hospital for diseases of the chest, site {:02}", index % 14));

        const auto slide = static_cast<SlideId>(index + 1);
        study.slides.push_back({.id = slide, .fingerprint = id, .patient = id, .stain = "H&E", .mpp = {{0.5}}});
        Result result{.id = id, .method = Method::Aipco, .status = Status::Ok, .mpp = {{0.5}}, .model = model};
        result.score = score;
        study.results.push_back({.slide = slide, .result = result});
        for (const char* rater : {"rater A", "rater B", "rater C"}) {
            const double upward = uniform();
            const double read = std::round(pdL1 + ((upward - uniform()) * (4 + (pdL1 / 2))));
            study.reads.push_back(
                {.patient = id, .rater = rater, .glass = true, .score = {read > 0 ? std::min(read, 100.0) : 0}});
        }
    }
    study.covariates = {Covariate("age", ages), Covariate("sex", sexes), Covariate("site", sites)};
    return study;
}

}  // namespace immunoslide::testing
