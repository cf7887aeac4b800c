#include <algorithm>
#include <format>
#include <iterator>
#include <utility>

#include "core/analysis/selection.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/stats/concordance.h"
#include "core/stats/log_rank.h"

namespace immunoslide {
namespace {

/// Each term costs 8 bytes a patient, and time in proportion to all the others.
constexpr std::size_t maxTerms = 100;

/// The terms of a model, and the lines that show them.
class Design {
public:
    /// A level's line and, unless that is the reference, its term.
    struct Level {
        CoxTerm line;
        std::optional<std::size_t> term;
    };
    using Levels = std::vector<Level>;

    Design(const PatientRows& rows, const std::vector<Observation>& observations)
        : rows_(rows), observations_(observations) {}

    Levels add(const Factor& factor) {
        Levels levels;
        const std::size_t reference = factor.referenceAmong(rows_);
        for (std::size_t level = 0; level < factor.levels.size(); ++level) {
            const auto member = [&](std::size_t row) { return factor.level(row) == level; };
            levels.push_back({.line = lineOf(factor.label, factor.levels[level], member)});
            if (!factor.numbers.empty()) {
                levels.back().term = addTerm([&](std::size_t index) { return factor.numbers[rows_[index]]; });
            } else if (level != reference) {
                levels.back().term = addTerm([&](std::size_t index) { return member(rows_[index]) ? 1.0 : 0.0; });
            } else {
                // With nothing to compare it with, the one level is shown as not estimable.
                levels.back().line.reference = factor.levels.size() > 1;
            }
        }
        return levels;
    }

    std::size_t addProduct(std::size_t first, std::size_t second) {
        return addTerm([&](std::size_t index) { return terms_[first][index] * terms_[second][index]; });
    }

    template <typename Member>
    [[nodiscard]] CoxTerm lineOf(std::string variable, std::string level, Member member) const {
        CoxTerm line{.variable = std::move(variable), .level = std::move(level)};
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            if (member(rows_[index])) {
                ++line.patients;
                line.events += observations_[index].event ? 1 : 0;
            }
        }
        return line;
    }

    [[nodiscard]] CoxModel fit(std::span<const int> strata) const { return {observations_, terms_, strata}; }

private:
    template <typename ValueOf>
    std::size_t addTerm(ValueOf valueOf) {
        if (terms_.size() == maxTerms) {
            throw InputError("The Cox model would have more than {} terms; choose fewer covariates or levels",
                             maxTerms);
        }
        std::vector<double> values(rows_.size());
        for (std::size_t index = 0; index < values.size(); ++index) {
            values[index] = valueOf(index);
        }
        terms_.push_back(std::move(values));
        return terms_.size() - 1;
    }

    const PatientRows& rows_;
    const std::vector<Observation>& observations_;
    std::vector<std::vector<double>> terms_;
};

/// With an interaction, its treatment and its marker come first.
std::vector<Factor> factorsOf(const PatientSelection& selection, const Factor& groups) {
    const SurvivalRequest& request = selection.request;
    const Factors make = selection.factors();
    std::vector<Factor> factors;
    if (!request.interaction) {
        if (!request.groupBy.empty()) {
            factors.push_back(groups);
        }
        std::ranges::transform(request.covariates, std::back_inserter(factors),
                               [&](const Variable& covariate) { return make.term(covariate); });
        return factors;
    }

    const auto& [treatment, marker] = *request.interaction;
    const auto same = [](const Variable& first, const Variable& second) {
        return folded(first.name) == folded(second.name);
    };
    if (same(treatment, marker)) {
        throw InputError("An interaction needs two variables, but both the treatment and the marker are {}",
                         marker.name);
    }
    // One that is only named is used as the curves use it.
    const auto asInCurves = [&](const Variable& variable, bool asGroups) {
        for (const Variable& grouping : request.groupBy) {
            if (same(grouping, variable) && variable == Variable{.name = variable.name}) {
                return request.groupBy.size() == 1 ? groups : make.groups(grouping);
            }
        }
        return asGroups ? make.groups(variable) : make.term(variable);
    };
    factors.push_back(asInCurves(treatment, true));
    factors.push_back(asInCurves(marker, false));
    for (const std::vector<Variable>* variables : {&request.groupBy, &request.covariates}) {
        for (const Variable& variable : *variables) {
            if (!same(variable, treatment) && !same(variable, marker)) {
                factors.push_back(variables == &request.groupBy ? make.groups(variable) : make.term(variable));
            }
        }
    }
    return factors;
}

/// A treatment's effect in one of the marker's groups is the sum of some terms.
struct Effect {
    CoxTerm line;
    std::vector<std::size_t> terms;
};

/// Adds the products to the design and to `levels`, which has those of `factors`.
std::vector<Effect> addInteraction(Design& design, const std::vector<Factor>& factors, const PatientRows& rows,
                                   std::vector<Design::Levels>& levels, const std::string& name) {
    const Factor& treatment = factors[0];
    const Factor& marker = factors[1];
    if (treatment.levels.empty() || marker.levels.empty()) {
        return {};
    }
    const std::size_t control = treatment.referenceAmong(rows);
    std::vector<Effect> effects;
    Design::Levels products;
    for (std::size_t arm = 0; arm < treatment.levels.size(); ++arm) {
        for (std::size_t group = 0; arm != control && group < marker.levels.size(); ++group) {
            const auto inArms = [&](std::size_t first, std::size_t second) {
                return [&, first, second](std::size_t row) {
                    return marker.level(row) == group &&
                           (treatment.level(row) == first || treatment.level(row) == second);
                };
            };
            Effect effect{.line = design.lineOf(treatment.levels[arm] + " vs " + treatment.levels[control],
                                                marker.levels[group], inArms(arm, control)),
                          .terms = {*levels[0][arm].term}};
            if (const std::optional<std::size_t> term = levels[1][group].term) {
                effect.terms.push_back(design.addProduct(effect.terms[0], *term));
                products.push_back({.line = design.lineOf(name, treatment.levels[arm] + " × " + marker.levels[group],
                                                          inArms(arm, arm)),
                                    .term = effect.terms[1]});
            }
            if (marker.numbers.empty()) {
                effects.push_back(std::move(effect));
            }
        }
    }
    // Beside the products, each of the two has its effect only at the other's reference.
    const std::string baseline =
        marker.numbers.empty() ? marker.levels[marker.referenceAmong(rows)] : marker.label + " 0";
    for (const std::size_t side : {0, 1}) {
        for (Design::Level& level : levels[side]) {
            level.line.variable += std::format(" (at {})", side == 0 ? baseline : treatment.levels[control]);
        }
    }
    levels.push_back(std::move(products));
    return effects;
}

/// Those of `rows` that have a value of `factor`. The others go into the flow.
PatientRows having(const Factor& factor, const PatientRows& rows, PatientSelection& selection) {
    PatientRows kept;
    for (const std::size_t row : rows) {
        if (factor.has(row)) {
            kept.push_back(row);
        } else {
            selection.flow.add(FlowStep::Kind::Partly, "left out of the Cox model: " + factor.gap(row),
                               selection.table.ids[row]);
        }
    }
    return kept;
}

}  // namespace

CoxResult coxResultOf(PatientSelection& selection, const Factor& groups) {
    const SurvivalRequest& request = selection.request;
    CoxResult result;
    const Factor strata = selection.factors().crossed(request.strata);
    PatientRows rows = having(strata, selection.analysed, selection);
    for (const Variable& stratum : request.strata) {
        result.strata.push_back(selection.factors().groups(stratum).label);
    }
    if (!request.strata.empty()) {
        result.stratifiedLogRank = logRank(selection.observationsOf(rows), groups.codesOf(rows), strata.codesOf(rows));
    }

    std::vector<Factor> factors = factorsOf(selection, groups);
    for (const Factor& factor : factors) {
        rows = having(factor, rows, selection);
    }
    const std::vector<Observation> observations = selection.observationsOf(rows);
    const std::vector<int> stratumCodes = strata.codesOf(rows);
    result.patients = rows.size();
    result.events = static_cast<std::size_t>(std::ranges::count(observations, true, &Observation::event));

    Design design(rows, observations);
    std::vector<Design::Levels> levels;
    for (Factor& factor : factors) {
        factor.keepLevelsOf(rows);
        levels.push_back(design.add(factor));
    }
    CoxModel model = design.fit(stratumCodes);
    if (request.interaction) {
        InteractionResult& interaction = result.interaction.emplace();
        interaction.name = factors[0].label + " × " + factors[1].label;
        std::vector<Effect> effects = addInteraction(design, factors, rows, levels, interaction.name);
        const CoxModel additive = std::exchange(model, design.fit(stratumCodes));
        interaction.test = model.testAgainst(additive);
        for (auto& [line, terms] : effects) {
            line.ratio = model.ratio(terms);
            interaction.treatmentEffects.push_back(std::move(line));
        }
    }
    for (Design::Levels& ofFactor : levels) {
        for (auto& [line, term] : ofFactor) {
            line.ratio = term ? model.ratio(*term) : std::nullopt;
            result.terms.push_back(std::move(line));
        }
    }
    result.likelihoodRatio = model.test();
    if (!model.risks().empty()) {
        result.concordance = concordanceIndex(observations, model.risks(), stratumCodes);
    }
    return result;
}

}  // namespace immunoslide
