#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/spec/job_spec.h"
#include "core/stats/survival_data.h"
#include "core/table/covariate.h"

namespace immunoslide {

struct StudyContents;

/// The names of the variables that a table has besides its imported columns.
namespace variable {
/// A trial, an arm and a role together.
inline constexpr const char* cohort = "cohort";
inline constexpr const char* trial = "trial";
/// "train", "cutoff" or "test".
inline constexpr const char* role = "role";
inline constexpr const char* arm = "arm";
inline constexpr const char* response = "response";
/// AIPCO+ or AIPCO-, and the score behind it.
inline constexpr const char* aipco = "aipco";
inline constexpr const char* score = "score";
/// The TPS model's percentage, and its category.
inline constexpr const char* tps = "tps";
inline constexpr const char* tpsCategory = "tps_category";
/// The clinical table's PD-L1 as written, and its category.
inline constexpr const char* pdl1 = "pdl1";
inline constexpr const char* pdl1Category = "pdl1_category";
}  // namespace variable

/// Why a patient has no score. Those that running the model may cure come first.
enum class Obstacle : std::uint8_t { NoSlide, NotScored, Stale, Failed, NotEvaluable, NeedsReview };

/// How many slides' scores are of each stage.
struct StageCounts {
    std::uint32_t raw = 0;
    std::uint32_t corrected = 0;
    std::uint32_t signedScores = 0;
    /// Of the signed, those from another model or method than the marker's.
    std::uint32_t otherModel = 0;

    void add(const StageCounts& other);
    [[nodiscard]] bool reviewed() const { return corrected + signedScores > 0; }
    /// "2 signed, 1 corrected, 9 raw".
    [[nodiscard]] std::string text() const;
};

struct MarkerValue {
    /// The AIPCO score, or the TPS in percent.
    std::optional<double> value;
    /// Says why there is no value.
    Obstacle obstacle = Obstacle::NoSlide;
    /// The patient's slides that suit the model, and those of them that `value` comes from.
    std::uint32_t slides = 0;
    std::uint32_t scoredSlides = 0;
    /// One of the patient's slides trained the model or set its cut-off.
    bool seenInTraining = false;
    /// For a TPS: of the scored slides, which are all of one method.
    StageCounts stages;
    std::optional<TpsMethod> method;
};

/// What one model says of each patient.
struct Marker {
    ModelIdentity model;
    /// For AIPCO, as frozen in the model.
    double cutoff = 0;
    std::string stain;
    std::vector<MarkerValue> patients;
};

/// One endpoint's follow-up of each patient.
struct EndpointData {
    Endpoint endpoint = Endpoint::OverallSurvival;
    /// For an axis or a title: "Overall survival", or a table's time column.
    std::string name;
    /// "OS", "PFS" or a table's time column.
    std::string shortName;
    std::vector<std::optional<Observation>> patients;
};

enum class Response : std::uint8_t { Unknown, Responder, NonResponder, NotEvaluable };

/// Of CR, PR, SD, PD, NE or nothing.
[[nodiscard]] Response responseOf(std::string_view recist);

/// All that statistics need of a study or a table file: one row for each patient, kept by column. A plain value.
/// Build it once, off the GUI thread, and run any number of requests on it.
struct AnalysisTable {
    /// The study's title, or the file's name.
    std::string source;
    bool isStudy = false;
    /// The patients are invented, as the demo study's are.
    bool synthetic = false;
    /// "months", or empty if a table file does not say.
    std::string timeUnit;
    std::vector<std::string> ids;
    /// A study has both, and a table file the one that was named.
    std::vector<EndpointData> outcomes;
    std::optional<Marker> aipco;
    std::optional<Marker> tps;
    /// Empty if there are none.
    std::vector<Response> responses;
    /// A study's own come first: PD-L1, arm, trial, role, cohort and response.
    std::vector<Covariate> columns;
    std::size_t ownColumns = 0;
    /// The one of `columns` that holds the reported PD-L1, or empty.
    std::string pdl1Column;

    /// In any letter case. Null if there is none.
    [[nodiscard]] const Covariate* find(std::string_view name) const;
    [[nodiscard]] std::span<const Covariate> imported() const { return std::span(columns).subspan(ownColumns); }
};

/// Hashes of registered models, so that no other model's scores are mixed in. Empty means the study's newest, if it
/// has one.
struct PinnedModels {
    std::string aipco;
    std::string tps;
};

/// Works without slides or models. Throws InputError if the study lacks a model that is named, or is blinded.
[[nodiscard]] AnalysisTable analysisTableOf(const StudyContents& contents, const PinnedModels& models = {});

/// Something to group, filter or adjust by.
struct VariableInfo {
    /// For Variable::name and Filter::variable.
    std::string name;
    /// For people: "AIPCO status", "Arm", or the column's name.
    std::string label;
    bool numeric = false;
    /// How many different values it has. Empty variables are not offered.
    std::size_t levels = 0;
};

/// The markers first, then the columns.
[[nodiscard]] std::vector<VariableInfo> variablesOf(const AnalysisTable& table);

}  // namespace immunoslide
