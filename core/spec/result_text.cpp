#include <array>
#include <cmath>
#include <format>

#include "core/spec/result.h"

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

std::string formatTps(Percent tps) {
    if (tps.value > 0 && tps.value < 1) {
        return "<1%";
    }
    const double rounded = std::round(tps.value);
    const bool crossesCutoff = rounded > tps.value && (rounded == 25 || rounded == 50);
    return std::format("{:.0f}%", crossesCutoff ? rounded - 1 : rounded);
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
        return "TPS " + formatTps(*result.tps);
    }
    const double area = result.tumor.value_or(SquareMillimeters{}).value;
    return area > 0 && area < 0.01 ? "<0.01 mm² tumour" : std::format("{:.2f} mm² tumour", area);
}

}  // namespace immunoslide
