#pragma once

#include "app/cli/invocation.h"
#include "core/study/study_contents.h"

namespace immunoslide {

/// The arguments of all `study` commands; each uses a few.
struct StudyRequest {
    Path study;
    Path model;
    Path out;
    std::string title;
    bool gradCam = false;
    bool countCells = false;
    std::string assay;
    std::optional<double> threshold;
    CohortFilter patients;
};

[[nodiscard]] StudyContents readStudy(const Path& file);

Json createStudy(const StudyRequest& request, Invocation& invocation);
Json scoreStudy(const StudyRequest& request, Invocation& invocation);
[[nodiscard]] std::string readableScoring(const Json& output);
Json listResults(const StudyRequest& request, Invocation& invocation);
Json backUpStudy(const StudyRequest& request, Invocation& invocation);
/// Into `request.out`, resuming what is there.
Json writeDemo(const StudyRequest& request, Invocation& invocation);

}  // namespace immunoslide
