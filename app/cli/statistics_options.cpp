#include "app/cli/statistics_options.h"

#include <algorithm>
#include <map>
#include <ranges>

#include "app/cli/commands.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/model/model_card.h"
#include "core/study/study_contents.h"

namespace immunoslide {
namespace {

using TextAction = std::function<void(const std::string&)>;

/// Of a model's folder, or else of the study's newest model with that name or hash, since a cell count has no folder.
std::string modelHash(const StudyContents& contents, const Path& model) {
    if (std::error_code absent; !std::filesystem::exists(model, absent)) {
        for (const StudyModel& known : contents.models | std::views::reverse) {
            if (folded(known.identity.name) == folded(model.string()) || known.identity.hash == model.string() ||
                (known.folder.empty() && model == "cell-count")) {
                return known.identity.hash;
            }
        }
    }
    return readModelCard(model).identity.hash;
}

/// Empty unless `text` is numbers between commas.
std::vector<double> numbersIn(const std::string& text) {
    std::vector<double> numbers;
    for (const auto part : std::views::split(text, ',')) {
        const std::optional<double> number = parseNumber(trimmed(std::string(part.begin(), part.end())));
        if (!number) {
            return {};
        }
        numbers.push_back(*number);
    }
    return numbers;
}

/// NAME, then any of @65, @1,25,50, @median and @ref=VALUE. What stands before @levels is all name.
Variable variableFrom(const std::string& text) {
    Variable variable{.name = text};
    for (std::size_t at = text.rfind('@'); at != std::string::npos && !variable.categorical;
         at = variable.name.rfind('@')) {
        const std::string suffix = variable.name.substr(at + 1);
        if (suffix == "median") {
            variable.atMedian = true;
        } else if (suffix == "levels") {
            variable.categorical = true;
        } else if (suffix.starts_with("ref=")) {
            variable.reference = suffix.substr(4);
        } else if (std::vector<double> cutoffs = numbersIn(suffix); !cutoffs.empty()) {
            variable.cutoffs = std::move(cutoffs);
        } else {
            break;
        }
        variable.name.erase(at);
    }
    return variable;
}

/// It may be given many times, with one value each time.
CLI::Option* addRepeated(CLI::App& command, const std::string& name, TextAction action, const std::string& help) {
    return command
        .add_option_function<std::vector<std::string>>(
            name,
            [action = std::move(action)](const std::vector<std::string>& texts) {
                std::ranges::for_each(texts, action);
            },
            help)
        ->allow_extra_args(false);
}

CLI::Option* addVariables(CLI::App& command, const std::string& name, std::vector<Variable>& variables,
                          const std::string& help) {
    return addRepeated(
               command, name, [&variables](const std::string& text) { variables.push_back(variableFrom(text)); }, help)
        ->type_name("VARIABLE");
}

void addNumber(CLI::App& command, const std::string& name, std::optional<double>& number, double most,
               const std::string& help) {
    command.add_option_function<double>(
               name, [&number](double value) { number = value; }, help)
        ->check(decimalBetween(0, most));
}

/// The two sides of the '=' at `equals`.
std::pair<std::string, std::string> sidesOf(const std::string& text, std::size_t equals, const std::string& option,
                                            const std::string& form) {
    if (equals == std::string::npos) {
        throw CLI::ValidationError(option, "write it as " + form);
    }
    return {text.substr(0, equals), text.substr(equals + 1)};
}

/// A second value for one variable widens its filter.
void addFilter(SurvivalRequest& request, const std::string& name, const std::string& value) {
    const auto found =
        std::ranges::find(request.filters, folded(name), [](const Filter& own) { return folded(own.variable); });
    (found != request.filters.end() ? *found : request.filters.emplace_back(Filter{.variable = name}))
        .values.push_back(value);
}

void addInteractionOptions(CLI::App& command, SurvivalRequest& request) {
    CLI::Option* interaction = command
                                   .add_option_function<std::string>(
                                       "--interaction",
                                       [&request](const std::string& text) {
                                           request.interaction =
                                               Interaction{.treatment = {}, .marker = variableFrom(text)};
                                       },
                                       "A marker whose interaction with the treatment is tested")
                                   ->type_name("VARIABLE");
    command
        .add_option_function<std::string>(
            "--treatment",
            [&request](const std::string& text) {
                if (request.interaction) {
                    request.interaction->treatment = variableFrom(text);
                }
            },
            "For --interaction; a study's arm or a table's first --group by default")
        ->type_name("VARIABLE")
        ->needs(interaction);
}

void addDrawOptions(CLI::App& command, SurvivalRequest& request) {
    const auto cohort = [&request]() -> SyntheticCohort& {
        return request.synthetic ? *request.synthetic : request.synthetic.emplace();
    };
    CLI::Option* draw = addRepeated(
                            command, "--draw",
                            [cohort](const std::string& text) {
                                const auto [level, count] = sidesOf(text, text.rfind('='), "--draw", "STRATUM=COUNT");
                                std::size_t patients = 0;
                                if (!CLI::detail::lexical_cast(count, patients) ||
                                    count.find_first_not_of("0123456789") != std::string::npos) {
                                    throw CLI::ValidationError("--draw", "the count must be a whole number");
                                }
                                cohort().counts.push_back({.level = level, .patients = patients});
                            },
                            "Analyse a synthetic cohort with this many patients from a stratum, as in \"1-24=15\"")
                            ->type_name("STRATUM=COUNT");
    command
        .add_option_function<std::string>(
            "--draw-by", [cohort](const std::string& text) { cohort().strata = variableFrom(text); },
            "The strata; pdl1_category@1,25 by default")
        ->type_name("VARIABLE")
        ->needs(draw);
    command
        .add_option_function<std::uint64_t>(
            "--seed", [cohort](std::uint64_t seed) { cohort().seed = seed; }, "Of the draw")
        ->needs(draw);
}

void requirePatients(const PreparedAnalysis& analysis) {
    if (selectedPatients(analysis.table, analysis.request) == 0) {
        throw InputError(
            "{}: {}", analysis.table.source,
            analysis.table.ids.empty() ? "it has no patients; import a table" : "no patient passes all the filters");
    }
}

}  // namespace

void addSurvivalOptions(CLI::App& command, SurvivalRequest& request) {
    addVariables(command, "--group", request.groupBy, "What to compare by; several are crossed");
    command.add_option("--reference", request.reference, "The group that hazard ratios are against");
    addRepeated(
        command, "--filter",
        [&request](const std::string& text) {
            const auto [name, value] = sidesOf(text, text.find('='), "--filter", "COLUMN=VALUE");
            addFilter(request, name, value);
        },
        "Only these patients; repeat a column to allow more values")
        ->type_name("COLUMN=VALUE");
    addVariables(command, "--covariate", request.covariates, "Adjust the Cox model for it; may be repeated");
    addVariables(command, "--strata", request.strata, "Stratify the Cox model and a log-rank test; may be repeated");
    addInteractionOptions(command, request);
    constexpr double longest = 1e9;
    addNumber(command, "--horizon", request.horizon, longest,
              "Of the restricted mean; the longest possible by default");
    command.add_option("--at", request.survivalTimes, "Times to read survival at, as in 12,24")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(decimalBetween(0, longest));
    addNumber(command, "--landmark", request.landmark, longest,
              "Only patients at risk then, with time counted from it");
    const std::map<std::string, ResponseBase> bases{{"recorded", ResponseBase::Recorded},
                                                    {"evaluable", ResponseBase::Evaluable},
                                                    {"everyone", ResponseBase::Everyone}};
    command
        .add_option_function<std::string>(
            "--response-base", [&request, bases](const std::string& name) { request.responseBase = bases.at(name); },
            "Who counts in a response rate; recorded, which includes NE, by default")
        ->check(CLI::IsMember(bases));
    addDrawOptions(command, request);
    command.footer(
        "A VARIABLE is a name, and then any of: @65 or @1,25,50 to split numbers at cut-offs, @median, @levels to use\n"
        "numbers as categories, @ref=VALUE to choose the reference.");
}

void addColumnOptions(CLI::App& command, SurvivalColumns& columns) {
    command.add_option("--time", columns.time, "The column of follow-up times")->required();
    CLI::App* status = command.add_option_group("status", "Which value means what")->require_option(1);
    for (const bool censored : {false, true}) {
        const std::string name = censored ? "--censored" : "--event";
        status->add_option_function<std::string>(
            name,
            [&columns, name, censored](const std::string& text) {
                std::tie(columns.status, columns.value) = sidesOf(text, text.find('='), name, "COLUMN=VALUE");
                columns.valueMeansCensored = censored;
            },
            "COLUMN=VALUE");
    }
    command.add_option("--sheet", columns.sheet, "Of a workbook");
    command.add_option("--unit", columns.unit, "What to call the times' unit, as in months");
    command.add_option("--id", columns.id, "The column of patient ids, which must differ");
    CLI::Option* response = command.add_option("--response", columns.response, "The column of best responses");
    command.add_option("--responders", columns.responders, "Its values that mean a responder; CR and PR by default")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->needs(response);
    CLI::Option* pdl1 = command.add_option("--pdl1", columns.pdl1, "The column of PD-L1, which gives pdl1_category");
    command.add_option("--score", columns.score, "A column of numbers to set against PD-L1")->needs(pdl1);
}

CLI::Option* addAgreementOptions(CLI::App& command, AgreementRequest& request) {
    command.add_option("--cutoff", request.cutoff, "Positive is at or above this percentage; 25 by default")
        ->check(decimalBetween(0, 100));
    return command.add_option("--raters", request.scorers, "A,B,...; in each pair the earlier is the reference")
        ->delimiter(',')
        ->allow_extra_args(false);
}

void addStudyAnalysisOptions(CLI::App& command, StudyAnalysisOptions& options) {
    SurvivalRequest& request = options.request;
    command.add_option("--model", options.model, "The AIPCO model's folder; the study's newest by default");
    command.add_option("--tps-model", options.tpsModel,
                       "The TPS model's folder, name or hash, or cell-count; the study's newest by default");
    addChoice<Endpoint>(command, "--endpoint", request.endpoint,
                        {Endpoint::OverallSurvival, Endpoint::ProgressionFreeSurvival}, "os by default");
    command.add_option("--role", options.role, "Which patients")
        ->check(CLI::IsMember({"train", "cutoff", "test", "all"}));
    for (const std::string name : {variable::trial, variable::arm}) {
        addRepeated(
            command, "--" + name, [&request, name](const std::string& value) { addFilter(request, name, value); },
            "Only this " + name + "; may be repeated");
    }
    addNumber(command, "--cutoff", request.aipcoCutoff, 1, "Move the AIPCO cut-off; every output then says so");
    command.add_option("--score", request.score, "An imported column to set against PD-L1, instead of the AIPCO score");
    addSurvivalOptions(command, request);
    command.add_flag("--ungrouped", options.ungrouped, "One curve, instead of AIPCO status or the arm")
        ->excludes("--group");
}

PreparedAnalysis prepareAnalysis(const StudyContents& contents, const StudyAnalysisOptions& options) {
    const auto hashOf = [&](const Path& model) { return model.empty() ? "" : modelHash(contents, model); };
    PreparedAnalysis analysis{
        .table = analysisTableOf(contents, {.aipco = hashOf(options.model), .tps = hashOf(options.tpsModel)}),
        .request = options.request};
    SurvivalRequest& request = analysis.request;
    const SurvivalRequest usual = defaultRequest(analysis.table);
    if (request.aipcoCutoff && !analysis.table.aipco) {
        throw InputError("{}: no AIPCO model has scored this study yet; run `study score`", contents.file.string());
    }
    // Whoever picks or compares roles or cohorts does not mean the test patients only.
    const bool aboutRoles = std::ranges::any_of(variablesNamedIn(request), [](const std::string& name) {
        return folded(name) == variable::role || folded(name) == variable::cohort;
    });
    if (options.role.empty() && !aboutRoles) {
        request.filters.insert(request.filters.begin(), usual.filters.begin(), usual.filters.end());
    } else if (!options.role.empty() && options.role != "all") {
        addFilter(request, variable::role, options.role);
    }
    if (request.groupBy.empty() && !options.ungrouped) {
        request.groupBy = usual.groupBy;
    }
    if (request.interaction && request.interaction->treatment.name.empty()) {
        request.interaction->treatment = Interaction().treatment;
    }
    requirePatients(analysis);
    return analysis;
}

PreparedAnalysis prepareAnalysis(const Path& table, const SurvivalColumns& columns, SurvivalRequest request) {
    if (request.interaction && request.interaction->treatment.name.empty()) {
        if (request.groupBy.empty()) {
            throw InputError("An interaction needs a treatment; give --group or --treatment");
        }
        request.interaction->treatment.name = request.groupBy.front().name;
    }
    if (!columns.score.empty()) {
        request.score = columns.score;
    }
    PreparedAnalysis analysis{.table = readAnalysisTable(table, columns, request), .request = request};
    requirePatients(analysis);
    return analysis;
}

}  // namespace immunoslide
