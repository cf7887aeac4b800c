#include "ui/cohort/import_preview.h"

#include <algorithm>
#include <map>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/table/cell_value.h"
#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

std::vector<StatusValue> valuesOf(const Table& table, const std::string& column) {
    const auto found = std::ranges::find(table.columns(), column);
    if (column.empty() || found == table.columns().end()) {
        return {};
    }
    return statusValues(table, static_cast<std::size_t>(found - table.columns().begin()));
}

}  // namespace

ImportPreview::ImportPreview(const std::shared_ptr<const Table>& table, const CohortMapping& mapping,
                             const StudyContents& contents)
    : cohort(std::make_shared<const Cohort>(readCohort(*table, mapping))),
      effect(previewImport(contents, *cohort)),
      osValues(valuesOf(*table, mapping.os.status)),
      pfsValues(valuesOf(*table, mapping.pfs.status)) {
    listRows(table, mapping);
    listFindings();
}

void ImportPreview::listRows(const std::shared_ptr<const Table>& table, const CohortMapping& mapping) {
    const std::vector<std::string>& names = table->columns();
    const auto add = [&](std::size_t column, const QString& meaning, Look look) {
        rows.columns.push_back(
            {toQt(names[column]).simplified() + u'\n' + meaning, [table, column, look](std::size_t row) {
                 const std::string& text = table->cell(row, column);
                 const Look missing = look == Look::Marked ? Look::Warning : Look::Faint;
                 return Cell{.text = toQt(text), .look = isMissingMark(text) ? missing : look};
             }});
        covariateColumns.push_back(look == Look::Marked ? "" : names[column]);
    };
    std::map<std::size_t, QStringList> meanings;
    for (const auto& [column, meaning] : mappedColumns(mapping)) {
        meanings[static_cast<std::size_t>(std::ranges::find(names, column) - names.begin())] << shownText(meaning);
    }
    meanings.erase(names.size());
    for (const auto& [column, meaning] : meanings) {
        add(column, tr("→ %1").arg(meaning.join(QStringLiteral(", "))), Look::Marked);
    }
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (meanings.contains(column) || names[column].empty()) {
            continue;
        }
        const auto covariate = std::ranges::find(cohort->covariates, names[column], &Covariate::name);
        if (covariate != cohort->covariates.end()) {
            add(column, covariate->isNumeric() ? tr("numbers") : tr("categories"), Look::Plain);
        } else {
            add(column, tr("left out"), Look::Faint);
        }
    }
    rows.showAll(table->rowCount());
    rows.label = [table](std::size_t row) { return QString::number(table->line(row)); };
}

void ImportPreview::listFindings() {
    const auto add = [this](const QString& title, auto textOf) {
        incomplete.columns.push_back(
            {title, [kept = cohort, textOf](std::size_t row) { return Cell{.text = textOf(kept->incomplete[row])}; }});
    };
    add(tr("Row"), [](const IncompleteRow& row) { return QString::number(row.line); });
    add(tr("Patient"), [](const IncompleteRow& row) { return toQt(row.patient); });
    add(tr("What is missing"), [](const IncompleteRow& row) {
        return row.patient.empty() ? tr("The id, so the row is left out") : shownText(listed(row.missing));
    });
    incomplete.showAll(cohort->incomplete.size());

    QStringList texts;
    for (const std::vector<std::string>* list :
         {&cohort->problems, &std::as_const(effect).otherTrialRows, &std::as_const(effect).differingRows}) {
        for (const std::string& message : *list) {
            texts << shortened(message);
        }
    }
    problems.columns.push_back({tr("Where, and why"), [texts](std::size_t row) {
                                    return Cell{.text = texts.at(static_cast<qsizetype>(row))};
                                }});
    problems.showAll(static_cast<std::size_t>(texts.size()));
}

QString ImportPreview::shortened(const std::string& message) const {
    const QString text = shownWithoutPlace(message, cohort->origin);
    return message.starts_with(cohort->origin + ", ") ? text.front().toUpper() + text.mid(1) : text;
}

bool ImportPreview::asks(Topic topic) const {
    return std::ranges::contains(cohort->questions, topic, &Question::topic);
}

QString ImportPreview::obstacle(bool replacing) const {
    if (!cohort->problems.empty()) {
        return shortened(cohort->problems.front());
    }
    if (!cohort->questions.empty()) {
        return shownText(cohort->questions.front().text);
    }
    if (effect.otherTrial > 0) {
        return tr("The study has %L1 of these ids in another trial. Tick “Put the trial before each id” to keep them "
                  "apart.")
            .arg(effect.otherTrial);
    }
    if (effect.differing > 0 && !replacing) {
        return tr("The study has other values for %L1 of these ids. If this is another trial, name it and tick “Put "
                  "the trial before each id”.")
            .arg(effect.differing);
    }
    return {};
}

QString ImportPreview::summary() const {
    QStringList parts{tr("Patients: %L1 new, %L2 in the study already")
                          .arg(effect.newPatients)
                          .arg(effect.patients - effect.newPatients),
                      tr("Covariates: %L1").arg(cohort->covariates.size())};
    if (effect.differing > 0) {
        parts << tr("Values replaced for %L1").arg(effect.differing);
    }
    for (const std::string& note : cohort->notes) {
        parts << shownText(note);
    }
    return parts.join(factSeparator());
}

}  // namespace immunoslide
