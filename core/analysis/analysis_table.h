#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/spec/job_spec.h"
#include "core/stats/survival_data.h"

namespace immunoslide {

struct StudyContents;

/// The names of the variables that a table has besides its imported columns.
namespace variable {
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

/// One value for each patient, with each different value kept once.
struct Column {
    static constexpr int missing = -1;

    std::string name;
    /// As first spelled; letter case makes no difference. By value if they are numbers, else by name.
    std::vector<std::string> levels;
    /// One for each level if all are numbers, else empty.
    std::vector<double> numbers;
    /// For each patient, an index into `levels` or `missing`.
    std::vector<int> codes;

    [[nodiscard]] bool numeric() const { return !numbers.empty(); }
    /// Empty if it is missing.
    [[nodiscard]] std::string text(std::size_t row) const {
        return codes[row] == missing ? std::string() : levels[static_cast<std::size_t>(codes[row])];
    }
};

/// Empty cells are missing.
[[nodiscard]] Column columnOf(std::string name, const std::vector<std::string>& cells);

/// Why a patient has no score. Those that running the model may cure come first.
enum class Obstacle : std::uint8_t { NoSlide, NotScored, Stale, Failed, NotEvaluable, NeedsReview };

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
struct Outcome {
    Endpoint endpoint = Endpoint::OverallSurvival;
    /// For an axis or a title: "Overall survival", or a table's time column.
    std::string name;
    /// "OS", "PFS" or a table's time column.
    std::string shortName;
    std::vector<std::optional<Observation>> patients;
};

/// All that statistics need of a study or a table file: one row for each patient, kept by column. A plain value.
/// Build it once, off the GUI thread, and run any number of requests on it.
struct AnalysisTable {
    /// The study's title, or the file's name.
    std::string source;
    /// The patients are invented, as the demo study's are.
    bool synthetic = false;
    /// "months", or empty if a table file does not say.
    std::string timeUnit;
    std::vector<std::string> ids;
    /// A study has both, and a table file the one that was named.
    std::vector<Outcome> outcomes;
    std::optional<Marker> aipco;
    std::optional<Marker> tps;
    std::vector<Column> columns;

    /// In any letter case. Null if there is none.
    [[nodiscard]] const Column* find(std::string_view name) const;
};

/// Hashes of registered models, so that no other model's scores are mixed in. Empty means the study's newest, if it
/// has one.
struct PinnedModels {
    std::string aipco;
    std::string tps;
};

/// Works without slides or models. Throws InputError if the study lacks a model that is named.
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
