#include "core/report/study_report.h"

#include <algorithm>
#include <chrono>
#include <format>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/report/figure_file.h"
#include "core/report/figures.h"
#include "core/report/report_pages.h"
#include "core/study/study_contents.h"

namespace immunoslide {
namespace {

/// A result with all that is shown of it.
struct Chapter {
    std::vector<Figure> figures;
    std::vector<TextTable> tables;

    void set(ReportPages& pages, std::initializer_list<std::string_view> names,
             std::initializer_list<TextTable::Kind> kinds) const {
        for (const std::string_view name : names) {
            if (const Figure* figure = findFigure(figures, name)) {
                pages.figure(*figure);
            }
        }
        for (const TextTable& table : tables) {
            if (std::ranges::contains(kinds, table.kind)) {
                pages.table(table);
            }
        }
    }
};

std::vector<std::shared_ptr<const SurvivalResult>> analyzeEndpoints(const AnalysisTable& table,
                                                                    SurvivalRequest request) {
    std::vector results{std::make_shared<const SurvivalResult>(analyzeSurvival(table, request))};
    const Endpoint first = request.endpoint;
    for (const EndpointData& outcome : table.outcomes) {
        request.endpoint = outcome.endpoint;
        if (outcome.endpoint != first && std::ranges::contains(results.front()->outcomeNames, outcome.shortName)) {
            results.push_back(std::make_shared<const SurvivalResult>(analyzeSurvival(table, request)));
        }
    }
    return results;
}

void setSurvival(ReportPages& pages, const std::vector<std::shared_ptr<const SurvivalResult>>& results,
                 const CurveOptions& options) {
    using enum TextTable::Kind;
    const SurvivalResult& first = *results.front();
    const Chapter main{figuresOf(results.front(), options), textTables(first)};
    main.set(pages, {"flow"}, {Outcomes, Cohorts});
    for (const auto& result : results) {
        if (result->all.curve.patients() > 0) {
            const Chapter chapter{figuresOf(result, options), textTables(*result)};
            pages.section(result->endpointName, result->cautions);
            chapter.set(pages, {"curves"}, {Groups, RestrictedMean, SurvivalAt});
            chapter.set(pages, {"forest"}, {Cox, Interaction, Flow});
        }
    }
    if (findFigure(main.figures, "response") != nullptr) {
        pages.section("Response", first.cautions);
        main.set(pages, {"response"}, {Response});
    }
    if (!first.associations.empty()) {
        std::vector<std::string> cautions;
        for (const auto& association : first.associations) {
            addNew(cautions, association.cautions);
        }
        pages.section("AIPCO and PD-L1", cautions);
        main.set(pages, {"violin-pdl1", "scatter-pdl1", "violin-tps", "scatter-tps"}, {Association});
    }
}

void setAgreement(ReportPages& pages, const std::shared_ptr<const AgreementResult>& result) {
    using enum TextTable::Kind;
    pages.section("Agreement", result->cautions);
    const Chapter chapter{figuresOf(result, result->pairs.front()), textTables(*result)};
    chapter.set(pages, {}, {Pairs, PairCalls, AgainstMedian, AgainstMedianCalls, Variability, Flow});
    for (const Comparison& comparison : result->scorers.size() > 2 ? result->againstMedian : result->pairs) {
        Chapter{figuresOf(result, comparison)}.set(pages, {"scatter", "bland-altman"}, {});
    }
    chapter.set(pages, {"variability"}, {});
}

void setProvenance(ReportPages& pages, const StudyContents& study) {
    pages.paragraph("Software, and the study’s models", Type::Title);
    pages.paragraph(
        std::format("ImmunoSlide {}, on {:%F at %R} UTC.", IMMUNOSLIDE_VERSION, std::chrono::system_clock::now()));
    for (const StudyModel& model : study.models) {
        const auto& [name, hash, demo, trainedOn] = model.identity;
        pages.paragraph(std::format("Model for {}: {}{}, with hash {}.", nameOf(model.task), name,
                                    demo ? " (demo model)" : "", hash));
    }
}

}  // namespace

void requireReportName(const Path& file) {
    if (folded(file.extension().string()) != ".pdf") {
        throw InputError("{}: a report's name must end in .pdf", file.string());
    }
}

int writeStudyReport(const StudyContents& study, const AnalysisTable& table, const ReportRequest& request,
                     const Path& file) {
    requireReportName(file);
    const auto results = analyzeEndpoints(table, request.survival);
    const SurvivalResult& first = *results.front();
    std::vector<std::string> methods = methodsNote(first);
    std::shared_ptr<const AgreementResult> agreement;
    if (const RatingTable ratings = ratingTableOf(study);
        request.agreement &&
        (std::ranges::count(ratings.scorers, false, &Scorer::onlyIfNamed) > 1 || !request.agreement->scorers.empty())) {
        agreement = std::make_shared<const AgreementResult>(analyzeAgreement(ratings, *request.agreement));
        addNew(methods, methodsNote(*agreement));
    }

    int count = 0;
    const std::string title = "Study report: " + table.source;
    writeFile(file, pdfBytes(title, QPageSize(QPageSize::A4), [&](QPainter& painter, QPdfWriter& writer) {
                  ReportPages pages(painter, writer, title);
                  pages.section(title, first.cautions);
                  pages.paragraph("Research use only. Not for diagnosis or for decisions on treatment.");
                  if (!table.ids.empty()) {
                      setSurvival(pages, results, request.curves);
                  }
                  if (agreement) {
                      setAgreement(pages, agreement);
                  }
                  pages.section("Methods", first.cautions);
                  for (const std::string& paragraph : methods) {
                      pages.paragraph(paragraph);
                  }
                  setProvenance(pages, study);
                  count = pages.finish();
              }));
    return count;
}

}  // namespace immunoslide
