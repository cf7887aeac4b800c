#include "app/cli/readable.h"

#include <algorithm>
#include <format>

#include "core/base/text.h"
#include "core/spec/tps_text.h"

namespace immunoslide {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string cellText(const Json& value) {
    if (value.is_null() || value.empty()) {
        return "-";
    }
    if (value.is_structured()) {
        std::vector<std::string> parts;
        for (const auto& [key, part] : value.items()) {
            parts.push_back((value.is_object() ? key + " " : "") + cellText(part));
        }
        return listed(parts);
    }
    if (value.is_number_float()) {
        return std::format("{:.6g}", value.get<double>());
    }
    return value.is_string() ? value.get<std::string>() : value.dump();
}

/// Of UTF-8, in which only the first byte of each starts otherwise than with the bits 10.
std::size_t charactersIn(const std::string& text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; }));
}

Rows tableOf(const Json& records) {
    std::vector<std::string> columns;
    for (const auto& entry : records.front().items()) {
        columns.insert(entry.key() == "name" || entry.key() == "group" ? columns.begin() : columns.end(), entry.key());
    }
    Rows rows{columns};
    for (const Json& record : records) {
        std::ranges::transform(columns, std::back_inserter(rows.emplace_back()),
                               [&](const std::string& column) { return cellText(record.value(column, Json())); });
    }
    return rows;
}

std::string describe(const Result& result, const std::string& folder) {
    Rows rows{{"  Result", headline(result)}};
    if (!result.reason.empty()) {
        rows.push_back({"  Reason", result.reason});
    }
    if (result.score) {
        rows.push_back({"  Cut-off", formatScoreAndCutoff(*result.score, result.cutoff.value()).second});
        rows.push_back(
            {"  Patches", std::format("{} of {}", result.patches.value(), result.allTissue ? "all tissue" : "tumour")});
    }
    const Assay assay = assayOf(result);
    const bool counted = result.tpsMethod == TpsMethod::CellCount;
    if (result.method == Method::Tps) {
        rows.push_back({"  Method", std::format("{}, read as {}{}", tpsMethodTitle(result), assay.name,
                                                counted ? std::format(", threshold {:.3g}", assay.threshold) : "")});
    }
    if (const std::optional<CellCount>& cells = result.cells; cells && (counted || cells->tumor > 0)) {
        rows.push_back({"  Cells", counted ? std::format("{} positive of {} tumour cells; {} others set aside",
                                                         cells->positive, cells->tumor, cells->setAside)
                                           : std::format("at least {} tumour cells", cells->tumor)});
    }
    for (const Fragment& fragment : result.fragments.size() > 1 ? result.fragments : std::vector<Fragment>()) {
        rows.push_back({"  Group", std::format("at {:.0f},{:.0f}: {}", fragment.bounds.x, fragment.bounds.y,
                                               fragment.tps ? "TPS " + formatTps(*fragment.tps, assay.cutoffs)
                                                            : "too little tumour")});
    }
    if (result.tissue) {
        rows.push_back({"  Tissue", std::format("{:.2f} mm²", result.tissue->value)});
    }
    if (result.blurred >= SquareMillimeters{0.005}) {
        rows.push_back({"  Out of focus", std::format("{:.2f} mm², left out", result.blurred->value)});
    }
    if (result.unreadable > SquareMillimeters{0}) {
        rows.push_back({"  Unreadable", std::format("{:.3f} mm², left out", result.unreadable->value)});
    }
    if (!counted) {
        rows.push_back({"  Model", std::format("{}{}, trained on {}{}", result.model.name,
                                               result.model.demo ? " (demo model)" : "", result.model.trainedOn,
                                               result.seenInTraining ? "; it has seen this slide" : "")});
    }
    rows.push_back({"  Files", folder});
    return std::format("{}{}\n{}\n", result.slide.string(), result.syntheticSlide ? " (synthetic)" : "", aligned(rows));
}

}  // namespace

std::string aligned(const Rows& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], charactersIn(row[column]));
        }
    }
    std::string text;
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            text += row[column] + std::string(widths[column] + 2 - charactersIn(row[column]), ' ');
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::string readable(const Json& output) {
    Rows values;
    std::string tables;
    for (const auto& [key, value] : output.items()) {
        if (value.is_array() && !value.empty() && value.front().is_object()) {
            tables += std::format("\n{}\n{}", key, aligned(tableOf(value)));
        } else {
            values.push_back({key, cellText(value)});
        }
    }
    return aligned(values) + tables;
}

std::string readableAnalysis(const Json& output) {
    std::string text;
    for (const Json& slide : output.at("slides")) {
        text += describe(slide.get<Result>(), slide.at("folder"));
    }
    return text + "Research use only\n";
}

}  // namespace immunoslide
