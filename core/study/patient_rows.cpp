#include "core/study/patient_rows.h"

#include <algorithm>
#include <iterator>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "core/base/text.h"
#include "core/study/patient_changes.h"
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

/// One of the study's covariates, in the study and in the table. Either may be null.
struct CovariateSources {
    const Covariate* known = nullptr;
    const Covariate* stated = nullptr;
};

/// Adds the table's new covariates, and returns all by position.
std::vector<CovariateSources> storeCovariateNames(StudyDatabase& database, const StudyContents& before,
                                                  const Cohort& cohort) {
    std::unordered_map<std::string, CovariateSources> byName;
    for (const Covariate& covariate : before.covariates) {
        byName[folded(covariate.name())].known = &covariate;
    }
    for (const Covariate& covariate : cohort.covariates) {
        byName[folded(covariate.name())].stated = &covariate;
        database.execute("INSERT INTO covariate (name) VALUES (?) ON CONFLICT DO NOTHING", covariate.name());
    }
    std::vector<CovariateSources> sources;
    for (SQLite::Statement row = database.query("SELECT name FROM covariate ORDER BY position"); row.executeStep();) {
        sources.push_back(byName[folded(row.getColumn(0).getString())]);
    }
    return sources;
}

std::string packCovariates(const std::vector<CovariateSources>& sources, std::size_t stated,
                           std::optional<std::size_t> known) {
    std::string packed;
    for (const CovariateSources& source : sources) {
        std::string_view value = source.stated != nullptr ? source.stated->text(stated) : std::string_view();
        if (value.empty() && known && source.known != nullptr) {
            value = source.known->text(*known);
        }
        std::ranges::replace_copy(value, std::back_inserter(packed), covariateSeparator, ' ');
        packed += covariateSeparator;
    }
    packed.erase(packed.find_last_not_of(covariateSeparator) + 1);
    return packed;
}

std::optional<double> monthsOf(const std::optional<FollowUp>& followUp) {
    return followUp ? std::optional(followUp->months) : std::nullopt;
}

std::optional<bool> eventOf(const std::optional<FollowUp>& followUp) {
    return followUp ? std::optional(followUp->event) : std::nullopt;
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
        // All who had a value may have been removed.
        if (Covariate covariate = std::move(column).finish(); covariate.levels().size() > 1) {
            contents.covariates.push_back(std::move(covariate));
        }
    }
}

void storePatients(StudyDatabase& database, const StudyContents& before, const Cohort& cohort) {
    const std::vector<CovariateSources> sources = storeCovariateNames(database, before, cohort);
    const std::string columns =
        "(role, arm, response, os_months, os_event, pfs_months, pfs_event, trial, pd_l1_percent, pd_l1_category, "
        "covariates, id)";
    const std::string values =
        "(?1, nullif(?2, ''), nullif(?3, ''), ?4, ?5, ?6, ?7, nullif(?8, ''), ?9, nullif(?10, ''), ?11, ?12)";
    SQLite::Statement insert = database.query(std::format("INSERT INTO patient {} VALUES {}", columns, values).c_str());
    SQLite::Statement update =
        database.query(std::format("UPDATE patient SET {} = {} WHERE id = ?12", columns, values).c_str());
    const PatientChanges changes(before, cohort);
    std::vector<std::string> added;
    std::vector<std::string> completed;
    for (std::size_t index = 0; index < cohort.patients.size(); ++index) {
        const PatientChanges::Change change = changes.of(index);
        if (!change.changesAnything) {
            continue;
        }
        const Patient& patient = change.merged;
        StudyDatabase::rebind(change.known ? update : insert, patient.role, patient.arm, patient.response,
                              monthsOf(patient.os), eventOf(patient.os), monthsOf(patient.pfs), eventOf(patient.pfs),
                              patient.trial, patient.pdL1.percent, patient.pdL1.category,
                              packCovariates(sources, index, change.known), patient.id)
            .exec();
        if (change.replaced.empty()) {
            (change.known ? completed : added).push_back(patient.id);
        } else {
            database.audit("update patient", std::format("{}, from {}: {}", patient.id, cohort.source,
                                                         listed(change.replaced, change.replaced.size())));
        }
    }
    for (const auto& [action, ids] : {std::pair("add patients", &added), {"add values", &completed}}) {
        if (!ids->empty()) {
            database.audit(action, std::format("from {}: {}", cohort.source, listed(*ids, ids->size())));
        }
    }
}

}  // namespace immunoslide
