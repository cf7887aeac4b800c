#include "core/study/patient_rows.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "core/study/study_database.h"
#include "core/study/study_schema.h"

namespace immunoslide {
namespace {

std::optional<double> numberIn(const SQLite::Column& column) {
    return column.isNull() ? std::nullopt : std::optional(column.getDouble());
}

std::optional<FollowUp> followUpIn(const SQLite::Column& months, const SQLite::Column& event) {
    if (months.isNull()) {
        return std::nullopt;
    }
    return FollowUp{.months = months.getDouble(), .event = event.getInt() != 0};
}

/// A patient who came before a covariate has fewer values, and the rest are empty.
std::string_view takeValue(std::string_view& values) {
    const std::string_view value = values.substr(0, values.find(covariateSeparator));
    values.remove_prefix(std::min(values.size(), value.size() + 1));
    return value;
}

}  // namespace

void readPatients(StudyDatabase& database, StudyContents& contents) {
    std::vector<Covariate::Builder> columns;
    for (SQLite::Statement row = database.query("SELECT name FROM covariate ORDER BY position"); row.executeStep();) {
        columns.emplace_back(row.getColumn(0).getString());
    }
    SQLite::Statement row = database.query(
        "SELECT id, role, arm, response, os_months, os_event, pfs_months, pfs_event, trial, pd_l1_percent, "
        "pd_l1_category, covariates FROM patient ORDER BY position");
    while (row.executeStep()) {
        const auto text = [&](int column) { return row.getColumn(column).getString(); };
        contents.patients.push_back({.id = text(0),
                                     .role = roleNamed(text(1)),
                                     .arm = text(2),
                                     .response = text(3),
                                     .os = followUpIn(row.getColumn(4), row.getColumn(5)),
                                     .pfs = followUpIn(row.getColumn(6), row.getColumn(7)),
                                     .trial = text(8),
                                     .pdL1 = {.percent = numberIn(row.getColumn(9)), .category = text(10)}});
        std::string_view values = row.getColumn(11).getText();
        for (Covariate::Builder& column : columns) {
            column.add(takeValue(values));
        }
    }
    for (Covariate::Builder& column : columns) {
        contents.covariates.push_back(std::move(column).finish());
    }
}

}  // namespace immunoslide
