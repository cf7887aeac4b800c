#include <algorithm>
#include <array>
#include <cmath>
#include <format>

#include "core/spec/result.h"
#include "core/spec/tps_text.h"

namespace immunoslide {

std::string_view nameOf(Method method) {
    return std::array{"tumor", "aipco", "tps"}.at(static_cast<std::size_t>(method));
}

std::string_view nameOf(TpsMethod method) {
    return method == TpsMethod::CellCount ? "cell_count" : "region_network";
}

std::string_view nameOf(Status status) {
    return std::array{"ok", "needs_review", "not_evaluable", "failed"}.at(static_cast<std::size_t>(status));
}

std::string_view aipcoLabel(bool positive) {
    return positive ? "AIPCO+" : "AIPCO-";
}

std::pair<std::string, std::string> formatScoreAndCutoff(double score, double cutoff) {
    for (int decimals = 3;; ++decimals) {
        std::pair shown{std::format("{:.{}f}", score, decimals), std::format("{:.{}f}", cutoff, decimals)};
        if (isAipcoPositive(score, cutoff) || shown.first != shown.second || decimals >= 17) {
            return shown;
        }
    }
}

Assay assayOf(const Result& result) {
    return result.assay.value_or(Assay{.name = "SP263", .cutoffs = {1, 25, 50}, .leastTumorCells = 100});
}

std::string formatTps(Percent tps) {
    return formatTps(tps, assayOf({}).cutoffs);
}

std::string formatTps(Percent tps, std::span<const double> cutoffs) {
    if (tps.value > 0 && tps.value < 1 && std::ranges::none_of(cutoffs, [](double cutoff) { return cutoff < 1; })) {
        return "<1%";
    }
    const auto agrees = [&](double shown) {
        return (shown > 0) == (tps.value > 0) &&
               std::ranges::all_of(cutoffs, [&](double cutoff) { return (shown >= cutoff) == (tps.value >= cutoff); });
    };
    for (int decimals = 0; decimals <= 7; ++decimals) {
        const double steps = std::pow(10, decimals);
        for (const double shown : {std::round(tps.value * steps) / steps, std::floor(tps.value * steps) / steps}) {
            if (agrees(shown)) {
                return std::format("{:.{}f}%", shown, decimals);
            }
        }
    }
    return std::format("{}%", tps.value);
}

std::string CutoffCall::text() const {
    return std::format("{}{}%", reached ? "≥" : "<", cutoff);
}

std::vector<CutoffCall> cutoffCalls(Percent tps, std::span<const double> cutoffs) {
    constexpr double margin = 5;
    std::vector<CutoffCall> calls;
    for (const double cutoff : cutoffs) {
        calls.push_back(
            {.cutoff = cutoff,
             .reached = tps.value >= cutoff,
             .near = std::abs(tps.value - cutoff) <= margin && tps.value >= cutoff / 2 && tps.value <= cutoff * 2});
    }
    return calls;
}

std::string tpsCategory(Percent tps, std::span<const double> cutoffs) {
    const auto above = std::ranges::upper_bound(cutoffs, tps.value);
    if (above == cutoffs.begin()) {
        return cutoffs.empty() ? "" : std::format("<{}%", *above);
    }
    return above == cutoffs.end() ? std::format("≥{}%", cutoffs.back())
                                  : std::format("{}% to <{}%", *(above - 1), *above);
}

std::string_view tpsMethodTitle(const Result& result) {
    return result.tpsMethod == TpsMethod::CellCount ? "Cell count" : "Region network (by area)";
}

std::string headline(const Result& result) {
    if (result.status != Status::Ok) {
        return std::array{"", "Needs review", "Not evaluable", "Failed"}.at(static_cast<std::size_t>(result.status));
    }
    if (result.score && result.cutoff) {
        return std::format("{}, {}", formatScoreAndCutoff(*result.score, *result.cutoff).first,
                           aipcoLabel(isAipcoPositive(*result.score, *result.cutoff)));
    }
    if (result.tps) {
        return "TPS " + formatTps(*result.tps, assayOf(result).cutoffs);
    }
    const double area = result.tumor.value_or(SquareMillimeters{}).value;
    return area > 0 && area < 0.01 ? "<0.01 mm² tumour" : std::format("{:.2f} mm² tumour", area);
}

}  // namespace immunoslide
