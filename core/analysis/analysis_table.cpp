#include "core/analysis/analysis_table.h"

#include <algorithm>
#include <format>
#include <unordered_map>
#include <utility>

#include "core/analysis/factor.h"
#include "core/analysis/slide_evidence.h"
#include "core/base/errors.h"
#include "core/base/text.h"

namespace immunoslide {
namespace {

const StudyModel* pinnedModel(const StudyContents& contents, const std::string& hash, Method task) {
    const StudyModel* model = hash.empty() ? newestModel(contents, task) : findModel(contents, hash);
    if (!hash.empty() && (model == nullptr || model->task != task)) {
        throw InputError("{}: the study has no {} model {}", contents.file.string(),
                         task == Method::Aipco ? "AIPCO" : "TPS", hash);
    }
    return model;
}

void addMarkers(AnalysisTable& table, const StudyContents& contents, const PinnedModels& models) {
    std::unordered_map<std::string_view, std::size_t> rows;
    for (std::size_t row = 0; !contents.slides.empty() && row < table.ids.size(); ++row) {
        rows.emplace(table.ids[row], row);
    }
    const RowOfSlide rowOf = [&](const StudySlide& slide) {
        const auto found = rows.find(slide.patient);
        return found == rows.end() ? std::nullopt : std::optional(found->second);
    };
    if (const StudyModel* model = pinnedModel(contents, models.aipco, Method::Aipco)) {
        table.aipco = markerOf(contents, *model, table.ids.size(), rowOf);
    }
    if (const StudyModel* model = pinnedModel(contents, models.tps, Method::Tps)) {
        table.tps = markerOf(contents, *model, table.ids.size(), rowOf);
    }
}

std::string roleOf(const Patient& patient) {
    return std::string(patient.role ? nameOf(*patient.role) : "");
}

std::string cohortOf(const Patient& patient) {
    std::string cohort;
    for (const std::string& part : {patient.trial, patient.arm, roleOf(patient)}) {
        cohort += (cohort.empty() || part.empty() ? "" : " / ") + part;
    }
    return cohort;
}

void addColumns(AnalysisTable& table, const StudyContents& contents) {
    const auto add = [&](const char* name, auto textOf) {
        Covariate::Builder builder(name);
        for (const Patient& patient : contents.patients) {
            builder.add(std::invoke(textOf, patient));
        }
        table.columns.push_back(std::move(builder).finish());
    };
    add(variable::pdl1, [](const Patient& patient) {
        return patient.pdL1.percent ? std::format("{}", *patient.pdL1.percent) : patient.pdL1.category;
    });
    table.pdl1Column = variable::pdl1;
    add(variable::arm, &Patient::arm);
    add(variable::trial, &Patient::trial);
    add(variable::role, roleOf);
    add(variable::cohort, cohortOf);
    add(variable::response, &Patient::response);
    table.ownColumns = table.columns.size();

    for (const Covariate& covariate : contents.covariates) {
        if (!hasVariable(table, covariate.name())) {
            table.columns.push_back(covariate);
            continue;
        }
        Covariate::Builder renamed(covariate.name() + " (imported)");
        for (std::size_t row = 0; row < covariate.size(); ++row) {
            renamed.add(covariate.text(row));
        }
        table.columns.push_back(std::move(renamed).finish());
    }
}

std::optional<Observation> observed(const std::optional<FollowUp>& followUp) {
    return followUp ? std::optional(Observation{.time = followUp->months, .event = followUp->event}) : std::nullopt;
}

}  // namespace

void StageCounts::add(const StageCounts& other) {
    raw += other.raw;
    corrected += other.corrected;
    signedScores += other.signedScores;
    otherModel += other.otherModel;
}

std::string StageCounts::text() const {
    return std::format("{} signed, {} corrected, {} raw", signedScores, corrected, raw);
}

Response responseOf(std::string_view recist) {
    if (recist == "CR" || recist == "PR") {
        return Response::Responder;
    }
    if (recist == "NE") {
        return Response::NotEvaluable;
    }
    return recist.empty() ? Response::Unknown : Response::NonResponder;
}

const Covariate* AnalysisTable::find(std::string_view name) const {
    const auto found =
        std::ranges::find(columns, folded(name), [](const Covariate& column) { return folded(column.name()); });
    return found == columns.end() ? nullptr : &*found;
}

AnalysisTable analysisTableOf(const StudyContents& contents, const PinnedModels& models) {
    requireWholeStudy(contents);
    AnalysisTable table{
        .source = contents.title,
        .isStudy = true,
        .synthetic = hasSyntheticData(contents),
        .timeUnit = "months",
        .outcomes = {
            {.endpoint = Endpoint::OverallSurvival, .name = "Overall survival", .shortName = "OS"},
            {.endpoint = Endpoint::ProgressionFreeSurvival, .name = "Progression-free survival", .shortName = "PFS"}}};
    for (const Patient& patient : contents.patients) {
        table.ids.push_back(patient.id);
        table.outcomes[0].patients.push_back(observed(patient.os));
        table.outcomes[1].patients.push_back(observed(patient.pfs));
        table.responses.push_back(responseOf(patient.response));
    }
    if (std::ranges::all_of(contents.patients, &std::string::empty, &Patient::response)) {
        table.responses.clear();
    }
    addMarkers(table, contents, models);
    addColumns(table, contents);
    return table;
}

}  // namespace immunoslide
