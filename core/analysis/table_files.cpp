#include "core/analysis/table_files.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <unordered_map>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/table/cell_value.h"
#include "core/table/clinical_values.h"
#include "core/table/table.h"

namespace immunoslide {
namespace {

std::string sourceName(const Table& table) {
    return table.path().filename().string() + (table.sheet().empty() ? "" : ", sheet " + table.sheet());
}

std::vector<std::string> idsOf(const Table& table, const std::string& column) {
    std::vector<std::string> ids;
    std::unordered_map<std::string, std::size_t> firstRows;
    const std::optional<std::size_t> index = column.empty() ? std::nullopt : std::optional(table.require(column));
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        if (!index || table.cell(row, *index).empty()) {
            ids.push_back(table.lineName(table.line(row)));
            continue;
        }
        ids.push_back(table.cell(row, *index));
        if (const std::size_t first = firstRows.try_emplace(ids.back(), row).first->second; first != row) {
            throw InputError("{}: {} {} is also on {}, but each must have one row", table.place(row), column,
                             ids.back(), table.lineName(table.line(first)));
        }
    }
    return ids;
}

Covariate columnOf(const Table& table, const std::string& name) {
    const std::size_t index = table.require(name);
    Covariate::Builder builder(name);
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const std::string& cell = table.cell(row, index);
        builder.add(isMissingMark(cell) ? std::string_view() : cell);
    }
    return std::move(builder).finish();
}

/// The first spelling of each different value, by statusKey.
std::map<std::string, std::string> valuesOf(const Covariate& column) {
    std::map<std::string, std::string> values;
    for (const std::string& text : column.levels().subspan(1)) {
        values.try_emplace(statusKey(text), text);
    }
    return values;
}

std::string listedValues(const std::map<std::string, std::string>& values) {
    std::vector<std::string> texts(values.size());
    std::ranges::transform(values, texts.begin(), [](const auto& entry) { return entry.second; });
    return listed(texts);
}

void requireUsableStatus(const Table& table, const Covariate& status, const SurvivalColumns& columns) {
    const std::map<std::string, std::string> values = valuesOf(status);
    if (isMissingMark(columns.value)) {
        throw InputError("{}: say which value of {} means {}; it has {}", table.origin(), columns.status,
                         columns.valueMeansCensored ? "censored" : "an event", listedValues(values));
    }
    if (values.size() > 2) {
        throw InputError("{}: {} has the values {}, but a status has two: one for an event and one for censored",
                         table.origin(), columns.status, listedValues(values));
    }
    // A column of zeros may mean that no event happened, but "1" cannot be the other value of a column of "Dead".
    const bool otherKind = values.size() == 1 && parseNumber(values.begin()->first).has_value() !=
                                                     parseNumber(trimmed(columns.value)).has_value();
    if ((values.size() == 2 || otherKind) && !values.contains(statusKey(columns.value))) {
        throw InputError("{}: {} is never \"{}\"; its values are {}", table.origin(), columns.status, columns.value,
                         listedValues(values));
    }
}

EndpointData followUpOf(const Table& table, const SurvivalColumns& columns) {
    const Covariate status = columnOf(table, columns.status);
    requireUsableStatus(table, status, columns);
    std::vector<bool> meansEvent;
    for (const std::string& text : status.levels()) {
        meansEvent.push_back((statusKey(text) == statusKey(columns.value)) != columns.valueMeansCensored);
    }
    EndpointData followUp{.name = std::format("Survival ({})", columns.time), .shortName = columns.time};
    const std::size_t timeColumn = table.require(columns.time);
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const std::optional<double> time = table.number(row, timeColumn);
        if (time && *time < 0) {
            throw InputError("{}: {} is {}, but a time cannot be negative", table.place(row), columns.time, *time);
        }
        followUp.patients.push_back(
            time && status.level(row) != 0
                ? std::optional(Observation{.time = *time, .event = meansEvent[status.level(row)]})
                : std::nullopt);
    }
    if (std::ranges::none_of(followUp.patients, &std::optional<Observation>::has_value)) {
        throw InputError("{}: no row has a value in each of {}, {}", table.origin(), columns.time, columns.status);
    }
    return followUp;
}

std::vector<Response> responsesOf(const Table& table, const SurvivalColumns& columns) {
    const Covariate column = columnOf(table, columns.response);
    const std::map<std::string, std::string> values = valuesOf(column);
    std::set<std::string> responders;
    std::ranges::transform(columns.responders, std::inserter(responders, responders.end()), statusKey);
    if (!responders.empty() &&
        std::ranges::none_of(responders, [&](const auto& key) { return values.contains(key); })) {
        throw InputError("{}: {} is never {}; its values are {}", table.origin(), columns.response,
                         listed(columns.responders), listedValues(values));
    }
    std::vector<std::optional<Response>> meanings{Response::Unknown};
    for (const std::string& text : column.levels().subspan(1)) {
        const std::optional<std::string> recist = parseResponse(text);
        std::optional<Response> meaning = recist ? std::optional(responseOf(*recist)) : std::nullopt;
        if (responders.contains(statusKey(text))) {
            meaning = Response::Responder;
        } else if (!responders.empty() && (!meaning || meaning == Response::Responder)) {
            meaning = Response::NonResponder;
        }
        meanings.push_back(meaning);
    }
    std::vector<Response> responses;
    for (std::size_t row = 0; row < column.size(); ++row) {
        if (!meanings[column.level(row)]) {
            throw InputError("{}: {} is \"{}\", which is not CR, PR, SD, PD or NE; say which values mean a responder",
                             table.place(row), columns.response, column.text(row));
        }
        responses.push_back(*meanings[column.level(row)]);
    }
    return responses;
}

/// Nothing for text that is no number or range.
std::optional<Rating> percentIn(const Table& table, std::size_t row, std::size_t column) {
    const std::string& text = table.cell(row, column);
    const ReportedPdL1 reported = parsePdL1(text);
    std::optional<Rating> rating =
        reported.percent ? Rating::exactly(*reported.percent) : parseRating(reported.category);
    if (rating && (rating->low < 0 || rating->high > 100)) {
        throw InputError("{}: {} is {}, but a percentage lies from 0 to 100", table.place(row), table.columns()[column],
                         text);
    }
    return rating;
}

Covariate pdl1Of(const Table& table, const std::string& name) {
    const std::size_t column = table.require(name);
    Covariate::Builder builder(name);
    bool fraction = false;
    bool percentage = false;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const std::string& text = table.cell(row, column);
        const std::optional<Rating> rating = percentIn(table, row, column);
        if (rating) {
            fraction = fraction || (rating->low > 0 && rating->low < 1);
            percentage = percentage || rating->low > 1 || !rating->isNumber() || text.ends_with('%');
        }
        builder.add(isMissingMark(text)            ? ""
                    : rating && rating->isNumber() ? std::format("{}", rating->low)
                                                   : parsePdL1(text).category);
    }
    if (fraction && !percentage) {
        throw InputError(
            "{}: no value of {} is above 1, so they may be fractions; give percentages, or write one with a % sign",
            table.origin(), name);
    }
    return std::move(builder).finish();
}

std::optional<Rating> ratingIn(const Table& table, std::size_t row, std::size_t column) {
    static const std::map<std::string, std::optional<bool>> words{{"positive", true},
                                                                  {"pos", true},
                                                                  {"+", true},
                                                                  {"yes", true},
                                                                  {"true", true},
                                                                  {"negative", false},
                                                                  {"neg", false},
                                                                  {"no", false},
                                                                  {"false", false},
                                                                  {"ne", std::nullopt},
                                                                  {"n/e", std::nullopt},
                                                                  {"notevaluable", std::nullopt},
                                                                  {"non-evaluable", std::nullopt}};
    const std::string& text = table.cell(row, column);
    if (isMissingMark(text)) {
        return std::nullopt;
    }
    if (std::optional<Rating> rating = percentIn(table, row, column)) {
        return rating;
    }
    const auto word = words.find(asTyped(text));
    if (word == words.end()) {
        throw InputError(
            "{}: {} is \"{}\", but must be a percentage, a category such as <1 or 1-49, positive, negative, NE or "
            "empty",
            table.place(row), table.columns()[column], text);
    }
    return word->second ? std::optional(Rating{.call = word->second}) : std::nullopt;
}

}  // namespace

AnalysisTable readAnalysisTable(const Path& path, const SurvivalColumns& columns, const SurvivalRequest& request) {
    std::vector<std::string> variables = variablesNamedIn(request);
    if (!columns.score.empty()) {
        variables.push_back(columns.score);
    }
    std::erase_if(variables, [&](const std::string& name) {
        return name.empty() || (!columns.pdl1.empty() && folded(name) == variable::pdl1Category);
    });
    std::vector<std::string> required{columns.time, columns.status, columns.id, columns.response, columns.pdl1};
    required.erase(std::remove(required.begin() + 2, required.end(), ""), required.end());
    required.insert(required.end(), variables.begin(), variables.end());

    const Table file = Table::read(path, required, columns.sheet);
    AnalysisTable table{.source = sourceName(file),
                        .timeUnit = columns.unit,
                        .ids = idsOf(file, columns.id),
                        .outcomes = {followUpOf(file, columns)},
                        .pdl1Column = columns.pdl1};
    if (!columns.response.empty()) {
        table.responses = responsesOf(file, columns);
    }
    if (!columns.pdl1.empty()) {
        table.columns.push_back(pdl1Of(file, columns.pdl1));
    }
    for (const std::string& name : variables) {
        if (table.find(name) == nullptr) {
            table.columns.push_back(columnOf(file, name));
        }
    }
    return table;
}

RatingTable readRatingTable(const Path& path, const RatingColumns& columns) {
    std::vector<std::string> required = columns.scorers;
    if (!columns.id.empty()) {
        required.push_back(columns.id);
    }
    const Table file = Table::read(path, required, columns.sheet);
    if (file.rowCount() == 0) {
        throw InputError("{}: the table has no rows below its header", file.origin());
    }
    RatingTable table{.source = sourceName(file), .ids = idsOf(file, columns.id)};
    std::set<std::size_t> models;
    for (const std::string& name : columns.models) {
        models.insert(file.require(name));
    }
    std::set<std::size_t> used;
    for (const std::string& name : columns.scorers) {
        const std::size_t column = file.require(name);
        if (!used.insert(column).second) {
            throw InputError("{}: {} is named twice among the raters", file.origin(), name);
        }
        Scorer& scorer = table.scorers.emplace_back(Scorer{.name = name, .isModel = models.contains(column)});
        for (std::size_t row = 0; row < file.rowCount(); ++row) {
            scorer.ratings.push_back(ratingIn(file, row, column));
        }
    }
    if (!std::ranges::includes(used, models)) {
        throw InputError("{}: each of the models, {}, must be among the raters", file.origin(), listed(columns.models));
    }
    table.zerosAndOnes = hasOnlyZerosAndOnes(table.scorers);
    return table;
}

}  // namespace immunoslide
