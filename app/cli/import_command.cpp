// `study import`, whose options are the application's column mapping.

#include <memory>

#include "app/cli/cohort_commands.h"
#include "core/table/clinical_values.h"
#include "core/table/cohort_mapping.h"
#include "core/table/table.h"

namespace immunoslide {
namespace {

struct ImportRequest {
    Path table;
    std::string sheet;
    bool preview = false;
    bool replace = false;
    CohortMapping stated;
    const CLI::App* mappingOptions = nullptr;
};

void addEndpointOptions(CLI::App& options, const std::string& name, EndpointMapping& endpoint) {
    const std::string prefix = "--" + name + "-";
    CLI::Option* time = options.add_option(prefix + "time", endpoint.time, "The column of times, or of end dates");
    CLI::Option* unit =
        addChoice<TimeUnit>(options, prefix + "unit", endpoint.unit,
                            {TimeUnit::Days, TimeUnit::Weeks, TimeUnit::Months, TimeUnit::Years}, "The times' unit")
            ->needs(time);
    options.add_option(prefix + "start", endpoint.start, "The column of start dates")->needs(time)->excludes(unit);
    options.add_option(prefix + "last-contact", endpoint.fallback, "The column that stands in for a missing time")
        ->needs(time);
    CLI::Option* byTime = options
                              .add_flag(prefix + "event-if-time", endpoint.timeMeansEvent,
                                        "A row with a time is an event, and one with only a last contact is censored")
                              ->needs(time);
    for (const auto& [word, outcome] :
         {std::pair("event", Outcome::Event), {"censored", Outcome::Censored}, {"unknown", Outcome::Unknown}}) {
        const std::string option = prefix + word;
        const auto state = [&endpoint, option, outcome](const std::vector<std::string>& texts) {
            for (const std::string& text : texts) {
                const std::size_t equals = text.find('=');
                const std::string column = text.substr(0, equals);
                if (equals == std::string::npos || (!endpoint.status.empty() && endpoint.status != column)) {
                    throw CLI::ValidationError(option, "write it as COLUMN=VALUE, with one column for all values");
                }
                endpoint.status = column;
                if (endpoint.outcomes.try_emplace(statusKey(text.substr(equals + 1)), outcome).first->second !=
                    outcome) {
                    throw CLI::ValidationError(option, text + " is given two meanings");
                }
            }
        };
        options.add_option_function<std::vector<std::string>>(option, state, "COLUMN=VALUE; may be repeated")
            ->allow_extra_args(false)
            ->needs(time)
            ->excludes(byTime);
    }
}

void addMappingOptions(CLI::App& options, CohortMapping& mapping) {
    options.add_option("--patient", mapping.patient, "The column of ids; without one the rows are numbered");
    addEndpointOptions(options, "os", mapping.os);
    addEndpointOptions(options, "pfs", mapping.pfs);
    addChoice<DateOrder>(options, "--date-order", mapping.dateOrder, {DateOrder::DayFirst, DateOrder::MonthFirst},
                         "For dates such as 03/04/2020");
    options.add_option("--response", mapping.response, "The column of best responses");
    options.add_option("--pd-l1", mapping.pdL1, "The column of PD-L1 scores or categories");
    addChoice<PdL1Scale>(options, "--pd-l1-scale", mapping.pdL1Scale, {PdL1Scale::Percentage, PdL1Scale::Fraction},
                         "Where no score is above 1");
    options.add_option("--slide", mapping.slide, "The column of slide files or names");
    options.add_option("--mpp-column", mapping.mpp, "The column of pixel sizes in µm");
    for (const auto& [name, fact] : {std::pair(std::string("trial"), &mapping.trial),
                                     {"arm", &mapping.arm},
                                     {"role", &mapping.role},
                                     {"stain", &mapping.stain}}) {
        options.add_option("--" + name + "-column", fact->column, "The column that gives the " + name);
        options.add_option("--" + name, fact->value, "The " + name + " of rows that give none");
    }
    options.add_flag("--trial-in-ids", mapping.trialInIds, "Make each id TRIAL-ID, to keep two trials apart");
    options.add_option("--ignore", mapping.ignored, "A column not to store; may be repeated")->allow_extra_args(false);
}

/// Columns with the standard names keep their meaning, unless the user gave them another.
CohortMapping withDefaults(CohortMapping mapping, const Table& table) {
    const CohortMapping standard = standardMapping(table, mapping.slide);
    std::vector<std::optional<std::size_t>> taken;
    for (const auto& [column, meaning] : mappedColumns(mapping)) {
        taken.push_back(table.indexOf(column));
    }
    for (const std::string& column : mapping.ignored) {
        taken.push_back(table.indexOf(column));
    }
    const auto isFree = [&](const std::string& column) { return !std::ranges::contains(taken, table.indexOf(column)); };
    for (const auto field :
         {&CohortMapping::patient, &CohortMapping::response, &CohortMapping::slide, &CohortMapping::mpp}) {
        mapping.*field = (mapping.*field).empty() && isFree(standard.*field) ? standard.*field : mapping.*field;
    }
    for (const auto fact : {&CohortMapping::trial, &CohortMapping::arm, &CohortMapping::role, &CohortMapping::stain}) {
        ColumnOrValue& stated = mapping.*fact;
        stated.column =
            stated.column.empty() && isFree((standard.*fact).column) ? (standard.*fact).column : stated.column;
        stated.value = stated.value.empty() ? (standard.*fact).value : stated.value;
    }
    for (const auto endpoint : {&CohortMapping::os, &CohortMapping::pfs}) {
        if ((mapping.*endpoint).time.empty() && isFree((standard.*endpoint).time) &&
            isFree((standard.*endpoint).status)) {
            mapping.*endpoint = standard.*endpoint;
        }
    }
    return mapping;
}

Cohort readRequested(const ImportRequest& request) {
    if (request.mappingOptions->count_all() > 0) {
        std::vector<std::string> required;
        for (const auto& [column, meaning] : mappedColumns(request.stated)) {
            required.push_back(column);
        }
        const Table table = Table::read(request.table, required, request.sheet);
        return readCohort(table, withDefaults(request.stated, table));
    }
    try {
        const Table table = Table::read(request.table, {"patient", "slide"}, request.sheet);
        return readCohort(table, standardMapping(table));
    } catch (const InputError& error) {
        throw InputError(
            "{}\nIf this is not a standard cohort table, say what its columns mean: see `study import --help`",
            error.what());
    }
}

std::string_view optionsFor(Topic topic) {
    switch (topic) {
        case Topic::Unit:
            return "--os-unit, --pfs-unit";
        case Topic::DateOrder:
            return "--date-order";
        case Topic::PdL1Scale:
            return "--pd-l1-scale";
        case Topic::Trial:
            return "--trial";
        default:
            return "--os-event, --os-censored, --os-unknown, --os-last-contact, or the same for pfs";
    }
}

Json records(const char* key, const std::vector<std::string>& texts) {
    Json list = Json::array();
    for (const std::string& text : texts) {
        list.push_back({{key, text}});
    }
    return list;
}

Json describe(const Cohort& cohort, const CohortImport& counts) {
    Json output{{"patients", counts.patients},
                {"slides", counts.slides},
                {"new_patients", counts.newPatients},
                {"new_slides", counts.newSlides},
                {"awaited_slides", counts.awaitedSlides},
                {"differing_patients", counts.differing},
                {"incomplete_rows", cohort.incomplete.size()},
                {"notes", records("note", cohort.notes)},
                {"covariates", Json::array()},
                {"incomplete", Json::array()}};
    for (const auto& [name, tally] : {std::pair("os", cohort.os), {"pfs", cohort.pfs}}) {
        output[name] = tally
                           ? Json{{"events", tally->events}, {"censored", tally->censored}, {"missing", tally->missing}}
                           : Json();
    }
    for (const Covariate& covariate : cohort.covariates) {
        output["covariates"].push_back({{"name", covariate.name()}, {"numeric", covariate.isNumeric()}});
    }
    for (const IncompleteRow& row : cohort.incomplete) {
        output["incomplete"].push_back({{"line", row.line}, {"patient", row.patient}, {"missing", row.missing}});
    }
    return output;
}

Json runImport(const ImportRequest& request, Study& study, Invocation& invocation) {
    const StudyContents contents = study.contents();
    requireSighted(contents);
    Cohort cohort = readRequested(request);
    for (Question& question : cohort.questions) {
        question.text += std::format(" ({})", optionsFor(question.topic));
    }
    const bool replace = request.replace || cohort.standard;
    const CohortImport preview = previewImport(contents, cohort);
    const bool collides = preview.otherTrial > 0 || (preview.differing > 0 && !replace);
    if (!request.preview) {
        cohort.requireComplete();
        try {
            return describe(cohort, study.importCohort(cohort, replace ? Differences::Replace : Differences::Refuse,
                                                       Invocation::progress()));
        } catch (const InputError& error) {
            throw InputError("{}{}", error.what(), collides ? " (--trial NAME --trial-in-ids; --replace)" : "");
        }
    }
    std::vector<std::string> problems = cohort.problems;
    for (const Question& question : cohort.questions) {
        problems.push_back(question.text);
    }
    problems.insert(problems.end(), preview.otherTrialRows.begin(), preview.otherTrialRows.end());
    Json output = describe(cohort, preview);
    output.update({{"new_slides", nullptr},
                   {"stored", false},
                   {"problems", records("problem", problems)},
                   {"differences", records("difference", preview.differingRows)}});
    invocation.partlyFailed = collides || !problems.empty();
    return output;
}

}  // namespace

void addImportCommand(StudyCommands& study) {
    const auto request = std::make_shared<ImportRequest>();
    CLI::App* command =
        study.add("import", "Add a table's patients and slides, all or nothing",
                  [request](Study& opened, Invocation& invocation) { return runImport(*request, opened, invocation); });
    command->add_option("table", request->table, "CSV, TSV or xlsx")->required();
    command->add_option("--sheet", request->sheet, "The workbook's sheet");
    command->add_flag("--preview", request->preview, "Show what would be stored, and store nothing");
    command->add_flag("--replace", request->replace,
                      "Where the study has other values for a patient, take the table's");
    CLI::App* options =
        command->add_option_group("Mapping", "What the columns mean, unless this is a standard cohort table");
    addMappingOptions(*options, request->stated);
    request->mappingOptions = options;
}

}  // namespace immunoslide
