#pragma once

// Internal to this folder: what the reports of the three kinds of training share.

#include <optional>
#include <string>
#include <vector>

#include "core/report/training_report.h"
#include "core/spec/json.h"

namespace immunoslide {

/// A place in a summary. What is absent reads as null, an empty text or an empty list.
class SummaryPart {
public:
    explicit SummaryPart(const Json& json) : json_(&json) {}

    [[nodiscard]] SummaryPart operator[](const std::string& key) const;
    [[nodiscard]] SummaryPart at(std::size_t index) const;
    [[nodiscard]] std::vector<SummaryPart> list() const;
    [[nodiscard]] std::vector<std::string> keys() const;

    [[nodiscard]] bool exists() const { return !json_->is_null(); }
    [[nodiscard]] bool isTrue() const { return json_->is_boolean() && json_->get<bool>(); }
    [[nodiscard]] std::optional<double> number() const;
    /// A number comes with no more digits than it has, up to six.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::vector<std::string> texts() const;
    /// Of a share: "93.4%", "undefined".
    [[nodiscard]] std::string percent() const;

private:
    const Json* json_;
};

/// Gives each exhibit the report's name and cautions.
class ReportBuilder {
public:
    explicit ReportBuilder(TrainingReport& report) : report_(report) {}

    void say(const std::string& sentence);
    /// A row of the first table. One with no value is left out.
    void fact(std::string name, std::string value);
    /// `caution` is this exhibit's own, if any.
    void add(std::string label, std::string title, std::shared_ptr<const Plot> plot, std::string footnote = {},
             const std::string& caution = {});
    /// One with no rows is left out.
    void add(std::string label, TextTable table, const std::string& caution = {});
    void add(std::string label, Figure figure);

    TextTable facts{.title = "Summary", .header = {"Measure", "Value"}};

private:
    TrainingReport& report_;
};

/// Of {"PLOT/LINE": [[step, value]]}.
void addCurves(SummaryPart curves, ReportBuilder& report);

void describeAipco(SummaryPart summary, ReportBuilder& report);
void describeDetector(SummaryPart summary, ReportBuilder& report);
void describeRegionNetwork(SummaryPart summary, ReportBuilder& report);

}  // namespace immunoslide
