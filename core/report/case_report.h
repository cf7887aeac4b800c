#pragma once

#include "core/study/study.h"

class QPainter;

namespace immunoslide {

/// All that the report on one slide's TPS shows. A plain value.
struct CaseReport {
    std::string study;
    StudySlide slide;
    bool synthetic = false;
    /// The result behind the figures that count, as the analysis left it.
    Result raw;
    std::vector<Layer> layers;
    /// The signed score, or else the corrections, if there is either.
    std::optional<CorrectedScore> corrected;
    /// The slide's signatures before that one, oldest first.
    std::vector<CorrectedScore> amended;
};

/// Call it on the study's thread. Throws InputError if the slide has no TPS result, or only a failed or stale one.
[[nodiscard]] CaseReport caseReportOf(const Study& study, SlideId slide);

/// The A4 page, in figures' units.
void paintCaseReport(QPainter& painter, const CaseReport& report);

/// A one-page PDF, whole or not at all. It opens the slide for its thumbnail, and draws the map alone if the file has
/// gone. Needs a QGuiApplication, and may be called on any thread. Throws InputError.
void writeCaseReport(const Path& file, const CaseReport& report);

}  // namespace immunoslide
