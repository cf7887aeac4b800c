#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/text_tables.h"
#include "core/report/study_report.h"
#include "core/study/study_contents.h"

namespace immunoslide {

/// What the user picked. An empty optional follows the study as it fills.
struct SurvivalChoices {
    std::optional<std::string> aipcoModel;
    std::optional<std::string> tpsModel;
    std::optional<Endpoint> endpoint;
    /// Empty text means every role.
    std::optional<std::string> role;
    /// The first variable to group by, whose name is empty for none.
    std::optional<std::string> firstGroup;
    /// All else. Its `groupBy` has two, of which the first takes its name from `firstGroup`.
    SurvivalRequest request;
    CurveOptions curves;
};

struct AgreementChoices {
    std::optional<std::vector<std::string>> scorers;
    /// Empty means the median of the others.
    std::string reference;
    std::string other;
    double cutoff = 25;
};

/// What a set of views shows. If the choices make no sense, it has only the `problem`.
struct Findings {
    std::string problem;
    std::vector<Figure> figures;
    std::vector<TextTable> tables;
    /// A line for each patient or case that was left out.
    std::shared_ptr<const TextTable> leftOut;
    std::vector<std::string> cautions;
};

struct SurvivalAnswer {
    /// The choices as they were understood, without any that the study no longer offers.
    PinnedModels models;
    SurvivalRequest request;

    // What there is to choose from.
    std::vector<ModelIdentity> aipcoModels;
    std::vector<ModelIdentity> tpsModels;
    std::optional<double> modelCutoff;
    std::vector<VariableInfo> variables;
    /// By variable: the values of each filter, among the patients that the filters before it leave.
    std::map<std::string, std::vector<LevelCount>> filterLevels;
    std::map<std::string, std::vector<LevelCount>> covariateLevels;
    std::vector<LevelCount> strata;

    /// Null if there is a problem.
    std::shared_ptr<const SurvivalResult> result;
    Findings findings;
};

struct AgreementAnswer {
    std::vector<std::string> offered;
    /// As they were understood, with `scorers` set.
    AgreementChoices choices;
    Findings findings;
};

/// Turns choices into answers, and keeps the tables that they come from until the study changes.
/// Use it from one thread, and not the GUI's.
class Analyst {
public:
    void read(const std::shared_ptr<const StudyContents>& contents);

    [[nodiscard]] SurvivalAnswer answer(const SurvivalChoices& choices);
    [[nodiscard]] AgreementAnswer answer(const AgreementChoices& choices);

    void exportTable(const SurvivalChoices& choices, const Path& file);
    void exportReport(const SurvivalChoices& survival, const AgreementChoices& agreement, const Path& file);

private:
    /// Leaves `result` and `findings` empty, and the table as the models make it.
    [[nodiscard]] SurvivalAnswer understand(const SurvivalChoices& choices);
    [[nodiscard]] AgreementAnswer understand(const AgreementChoices& choices);
    [[nodiscard]] SurvivalResult analyze(SurvivalRequest& request) const;

    std::shared_ptr<const StudyContents> contents_;
    PinnedModels pinned_;
    std::optional<AnalysisTable> table_;
    std::optional<RatingTable> ratings_;
};

/// Splits into categories of PD-L1 unless it is given other cut-offs.
[[nodiscard]] bool isCategoryOfPercent(const std::string& variable);

}  // namespace immunoslide
