#pragma once

#include "app/cli/invocation.h"
#include "core/study/cohort_analysis.h"

namespace immunoslide {

/// The arguments of all `study` commands; each uses a few.
struct StudyRequest {
    Path study;
    Path table;
    Path model;
    Path out;
    std::string title;
    bool gradCam = false;
    /// Empty means the test patients if there are any, else all.
    std::string role;
    CohortQuery query;
};

Json createStudy(const StudyRequest& request, Invocation& invocation);
Json importCohort(const StudyRequest& request, Invocation& invocation);
Json scoreStudy(const StudyRequest& request, Invocation& invocation);
Json listResults(const StudyRequest& request, Invocation& invocation);
Json reportSurvival(const StudyRequest& request, Invocation& invocation);
Json exportPatients(const StudyRequest& request, Invocation& invocation);
Json backUpStudy(const StudyRequest& request, Invocation& invocation);
Json checkStudy(const StudyRequest& request, Invocation& invocation);
/// Into `request.out`, resuming what is there.
Json writeDemo(const StudyRequest& request, Invocation& invocation);

}  // namespace immunoslide
