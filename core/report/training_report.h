#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "core/analysis/text_tables.h"
#include "core/base/files.h"
#include "core/report/figure.h"

namespace immunoslide {

/// What a training found, for the wizard, a PDF and the command line alike.
struct TrainingReport {
    struct Exhibit {
        /// A word or two, for a tab.
        std::string label;
        Figure figure;
        /// There if the figure is a table.
        std::optional<TextTable> table;
    };

    /// The model's name, marked if it is a demo model, or "No usable model".
    std::string title;
    /// The outcome in a few sentences.
    std::string verdict;
    bool hasModel = false;
    /// Each of the figures has them too.
    std::vector<std::string> cautions;
    std::vector<Exhibit> exhibits;
};

/// Of a summary that runJob returned, or of NoUsableModel's with its `task` and `error`. It leaves out what the summary
/// lacks, so the part that a model's card holds will do. Reads pictures from the model's folder.
[[nodiscard]] TrainingReport trainingReportOf(const nlohmann::json& summary);

/// Throws InputError. The file appears whole, and replaces any that is there.
void writeTrainingReport(const TrainingReport& report, const Path& file);

/// What a training would use and cost.
struct TrainingCheck {
    TextTable counts;
    /// Patient and reason.
    TextTable excluded;
    std::vector<std::string> remarks;
    /// "Time", "Disk" and "Download", each with its estimate.
    std::vector<std::pair<std::string, std::string>> costs;
};

/// Of the summary of a run with `checkOnly`.
[[nodiscard]] TrainingCheck trainingCheckOf(const nlohmann::json& summary);

/// "Inception v2 with autoencoder" for "inception-ae".
[[nodiscard]] std::string networkLabel(std::string_view network);

}  // namespace immunoslide
