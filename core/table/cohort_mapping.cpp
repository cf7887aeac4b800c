#include "core/table/cohort_mapping.h"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <utility>

#include "core/base/text.h"
#include "core/table/cell_value.h"
#include "core/table/clinical_values.h"
#include "core/table/table.h"
#include "core/table/table_header.h"
#include "core/table/total_row.h"

namespace immunoslide {
namespace {

/// Also without dots and brackets, so that "OS.time" and "OS (time)" are one.
std::string bareName(std::string_view name) {
    std::string key = columnKey(name);
    std::erase_if(key, [](char c) { return std::string_view(".()[]%").contains(c); });
    return key;
}

/// The column with the earliest of `names`.
std::string columnNamed(const Table& table, std::initializer_list<std::string> names) {
    for (const std::string& name : names) {
        if (const auto found = std::ranges::find(table.columns(), name, bareName); found != table.columns().end()) {
            return *found;
        }
    }
    return {};
}

EndpointMapping standardEndpoint(const Table& table, const std::string& name) {
    return {.time = columnNamed(table, {name + "months"}),
            .unit = TimeUnit::Months,
            .status = columnNamed(table, {name + "event"}),
            .outcomes = {{"1", Outcome::Event}, {"0", Outcome::Censored}}};
}

EndpointMapping suggestedEndpoint(const Table& table, const std::string& name, const std::string& words) {
    EndpointMapping endpoint;
    for (const std::string& stem : {name, words}) {
        if (endpoint.time.empty()) {
            endpoint.time = columnNamed(
                table, {stem + "months", stem + "days", stem + "weeks", stem + "years", stem + "time", stem});
        }
        if (endpoint.status.empty()) {
            endpoint.status = columnNamed(
                table, {stem + "status", stem + "event", stem + "cnsr", stem + "censored", stem + "censor"});
        }
    }
    // TCGA's "OS" beside "OS.time" is the status.
    if (endpoint.status.empty() && bareName(endpoint.time) != name && !endpoint.time.empty()) {
        endpoint.status = columnNamed(table, {name});
    }
    return endpoint;
}

EndpointMapping orWithDeaths(EndpointMapping endpoint, const Table& table) {
    const std::string deaths = columnNamed(table, {"died", "dead", "death", "deceased", "vitalstatus"});
    // Such a column may hold dates or causes instead.
    if (endpoint.status.empty() && !deaths.empty() && statusValues(table, *table.indexOf(deaths)).size() <= 2) {
        endpoint.status = deaths;
    }
    return endpoint;
}

/// Half an endpoint would only stand in the way of a user who does not want it.
EndpointMapping ifWhole(EndpointMapping endpoint) {
    endpoint.unit = unitInName(endpoint.time);
    return endpoint.time.empty() || endpoint.status.empty() ? EndpointMapping() : endpoint;
}

}  // namespace

std::string_view nameOf(TimeUnit unit) {
    constexpr std::array<std::string_view, 4> names{"days", "weeks", "months", "years"};
    return names.at(static_cast<std::size_t>(unit));
}

std::string_view nameOf(PdL1Scale scale) {
    return scale == PdL1Scale::Percentage ? "percent" : "fraction";
}

std::optional<TimeUnit> unitInName(std::string_view column) {
    std::vector<TimeUnit> named;
    for (const TimeUnit unit : {TimeUnit::Days, TimeUnit::Weeks, TimeUnit::Months, TimeUnit::Years}) {
        if (folded(column).contains(nameOf(unit))) {
            named.push_back(unit);
        }
    }
    return named.size() == 1 ? std::optional(named.front()) : std::nullopt;
}

CohortMapping standardMapping(const Table& table, const std::string& slide) {
    CohortMapping mapping{
        .patient = columnNamed(table, {"patient", "patientid", "ptid", "patid", "usubjid", "subjid", "subjectid",
                                       "subject", "bcrpatientbarcode", "casesubmitterid", "caseid", "case", "id"}),
        .trial = {.column = columnNamed(table, {"trial"})},
        .arm = {.column = columnNamed(table, {"arm"})}};
    mapping.standard = table.has("patient") && table.has("slide");
    mapping.role.column = columnNamed(table, {"role"});
    mapping.response = columnNamed(table, {"response"});
    mapping.slide = slide.empty() ? columnNamed(table, {"slide"}) : slide;
    if (!mapping.slide.empty()) {
        mapping.stain.column = columnNamed(table, {"stain"});
        mapping.mpp = columnNamed(table, {"mpp"});
    }
    if (mapping.standard) {
        mapping.stain.value = "H&E";
        mapping.os = standardEndpoint(table, "os");
        mapping.pfs = standardEndpoint(table, "pfs");
    }
    return mapping;
}

CohortMapping suggestedMapping(const Table& table) {
    CohortMapping mapping =
        standardMapping(table, columnNamed(table, {"slide", "filename", "slidefile", "slidepath", "file"}));
    mapping.standard = false;
    const auto suggest = [&](std::string& column, std::initializer_list<std::string> names) {
        column = column.empty() ? columnNamed(table, names) : column;
    };
    suggest(mapping.trial.column, {"studyid", "study", "projectid"});
    suggest(mapping.arm.column, {"trt01p", "treatmentarm", "treatment", "trt"});
    suggest(mapping.response, {"bor", "bcor", "bestoverallresponse", "bestresponse", "recist"});
    suggest(mapping.pdL1, {"pdl1", "pdl1tps", "pdl1score", "tps"});
    if (mapping.os.time.empty() || mapping.os.status.empty()) {
        mapping.os = ifWhole(orWithDeaths(suggestedEndpoint(table, "os", "overallsurvival"), table));
    }
    if (mapping.pfs.time.empty() || mapping.pfs.status.empty()) {
        mapping.pfs = ifWhole(suggestedEndpoint(table, "pfs", "progressionfreesurvival"));
    }
    if (mapping.os.time.empty() && mapping.pfs.time.empty()) {
        mapping.os = ifWhole(orWithDeaths({.time = columnNamed(table, {"time", "t", "months", "days"}),
                                           .status = columnNamed(table, {"status", "event", "cens", "cnsr"})},
                                          table));
    }
    return mapping;
}

std::vector<std::pair<std::string, std::string>> mappedColumns(const CohortMapping& mapping) {
    std::vector<std::pair<std::string, std::string>> columns{
        {mapping.patient, "Patient id"}, {mapping.trial.column, "Trial"}, {mapping.arm.column, "Arm"},
        {mapping.role.column, "Role"},   {mapping.response, "Response"},  {mapping.pdL1, "PD-L1"},
        {mapping.slide, "Slide"},        {mapping.stain.column, "Stain"}, {mapping.mpp, "Pixel size"}};
    for (const auto& [endpoint, name] : {std::pair(&mapping.os, std::string("OS")), {&mapping.pfs, "PFS"}}) {
        columns.emplace_back(endpoint->time, name + (endpoint->start.empty() ? " time" : " end date"));
        columns.emplace_back(endpoint->fallback, name + " last contact");
        columns.emplace_back(endpoint->start, name + " start date");
        columns.emplace_back(endpoint->status, name + " status");
    }
    std::erase_if(columns, [](const auto& entry) { return entry.first.empty(); });
    return columns;
}

std::vector<StatusValue> statusValues(const Table& table, std::size_t column) {
    std::map<std::string, StatusValue> byKey;
    for (std::size_t row = 0; row < table.rowCount() && byKey.size() <= maxStatusValues; ++row) {
        if (const std::string& text = table.cell(row, column); !isMissingMark(text) && !isTotalRow(table, row)) {
            const std::string key = statusKey(text);
            ++byKey.try_emplace(key, StatusValue{.key = key, .text = text}).first->second.rows;
        }
    }
    std::vector<StatusValue> values;
    values.reserve(byKey.size());
    for (auto& [key, value] : byKey) {
        values.push_back(std::move(value));
    }
    return values;
}

}  // namespace immunoslide
