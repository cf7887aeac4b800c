#include "core/analysis/variable_source.h"

#include <algorithm>
#include <format>
#include <iterator>
#include <map>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/table/cell_value.h"

namespace immunoslide {
namespace {

bool isPdl1Category(const AnalysisTable& table, std::string_view name) {
    return !table.pdl1Column.empty() && folded(name) == variable::pdl1Category;
}

std::string labelOf(const AnalysisTable& table, std::string_view name) {
    static const std::map<std::string, std::string> labels{{variable::cohort, "Cohort"},
                                                           {variable::trial, "Trial"},
                                                           {variable::role, "Role"},
                                                           {variable::arm, "Arm"},
                                                           {variable::response, "Response"},
                                                           {variable::aipco, "AIPCO status"},
                                                           {variable::score, "AIPCO score"},
                                                           {variable::tps, "TPS"},
                                                           {variable::tpsCategory, "TPS category"},
                                                           {variable::pdl1, "PD-L1"},
                                                           {variable::pdl1Category, "PD-L1 category"}};
    const Covariate* column = table.find(name);
    if (column == nullptr) {
        return labels.at(folded(name));
    }
    return column < table.imported().data() ? labels.at(column->name()) : column->name();
}

VariableSource markerSource(const Marker& marker, bool isTps) {
    VariableSource source{.numeric = true};
    for (const std::string& reason : {std::format("with no {} slide", marker.stain), std::string("not scored yet"),
                                      std::string("with a stale score"), std::string("failed"),
                                      std::string("not evaluable"), std::string("needing review")}) {
        source.factor.gaps.push_back(isTps ? reason + " (TPS)" : reason);
    }
    for (const MarkerValue& patient : marker.patients) {
        source.factor.codes.push_back(patient.value ? static_cast<int>(source.values.size())
                                                    : -1 - static_cast<int>(patient.obstacle));
        if (patient.value) {
            source.values.emplace_back(Rating::exactly(*patient.value));
        }
    }
    return source;
}

VariableSource columnSource(const Covariate& column, const std::string& label) {
    VariableSource source{.factor = {.gaps = {"with no value of " + label}},
                          .texts = column.levels().subspan(1),
                          .numeric = column.isNumeric()};
    source.values.resize(source.texts.size());
    for (std::size_t row = 0; row < column.size(); ++row) {
        source.factor.codes.push_back(static_cast<int>(column.level(row)) - 1);
        if (const std::optional<double> number = column.number(row)) {
            source.values[column.level(row) - 1] = Rating::exactly(*number);
        }
    }
    for (std::size_t text = 0; !source.numeric && text < source.texts.size(); ++text) {
        if (!mayGroupThousands(source.texts[text], ',')) {
            source.values[text] = parseRating(source.texts[text]);
        }
    }
    return source;
}

}  // namespace

VariableSource sourceOf(const AnalysisTable& table, std::string_view name) {
    if (!hasVariable(table, name)) {
        std::vector<std::string> names;
        std::ranges::transform(variablesOf(table), std::back_inserter(names), &VariableInfo::name);
        const bool needsModel =
            table.isStudy && (folded(name) == variable::aipco || folded(name) == variable::score ||
                              folded(name) == variable::tps || folded(name) == variable::tpsCategory);
        throw InputError("{}: there is no variable named {}{}; there are {}", table.source, name,
                         needsModel ? ", since no such model has scored the study yet" : "",
                         names.empty() ? "none" : listed(names, 40));
    }
    const Marker* marker = markerBehind(table, name);
    const std::string_view column = isPdl1Category(table, name) ? table.pdl1Column : name;
    VariableSource source = marker != nullptr ? markerSource(*marker, table.tps && marker == &*table.tps)
                                              : columnSource(*table.find(column), labelOf(table, column));
    source.factor.label = labelOf(table, name);
    return source;
}

bool isCategory(const AnalysisTable& table, std::string_view name) {
    return isPdl1Category(table, name) || (markerBehind(table, name) != nullptr &&
                                           (folded(name) == variable::aipco || folded(name) == variable::tpsCategory));
}

const Marker* markerBehind(const AnalysisTable& table, std::string_view name) {
    const std::string key = folded(name);
    if (table.aipco && (key == variable::aipco || key == variable::score)) {
        return &*table.aipco;
    }
    return table.tps && (key == variable::tps || key == variable::tpsCategory) ? &*table.tps : nullptr;
}

bool hasVariable(const AnalysisTable& table, std::string_view name) {
    return markerBehind(table, name) != nullptr || isPdl1Category(table, name) || table.find(name) != nullptr;
}

std::vector<VariableInfo> variablesOf(const AnalysisTable& table) {
    std::vector<VariableInfo> variables;
    const PatientRows nobody;
    for (const char* name :
         {variable::aipco, variable::tpsCategory, variable::pdl1Category, variable::score, variable::tps}) {
        if (isCategory(table, name) || markerBehind(table, name) != nullptr) {
            const bool numeric = !isCategory(table, name);
            variables.push_back({.name = name,
                                 .label = labelOf(table, name),
                                 .numeric = numeric,
                                 .levels = numeric ? sourceOf(table, name).values.size()
                                                   : Factors{table, {}, nobody}.groups({.name = name}).levels.size()});
        }
    }
    for (const Covariate& column : table.columns) {
        variables.push_back({.name = column.name(),
                             .label = labelOf(table, column.name()),
                             .numeric = column.isNumeric(),
                             .levels = column.levels().size() - 1});
    }
    std::erase_if(variables, [](const VariableInfo& info) { return info.levels == 0; });
    return variables;
}

}  // namespace immunoslide
