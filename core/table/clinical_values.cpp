#include "core/table/clinical_values.h"

#include <format>
#include <initializer_list>
#include <map>
#include <utility>

#include "core/base/text.h"
#include "core/table/cell_value.h"
#include "core/table/table_header.h"

namespace immunoslide {
namespace {

using Spellings = std::map<std::string, std::string, std::less<>>;

Spellings spellings(std::initializer_list<std::pair<const char*, std::initializer_list<const char*>>> words) {
    Spellings all;
    for (const auto& [word, others] : words) {
        for (const char* other : others) {
            all.emplace(other, word);
        }
    }
    return all;
}

std::optional<std::string> lookUp(const Spellings& known, std::string_view key) {
    const auto found = known.find(key);
    return found == known.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

std::optional<std::string> parseResponse(std::string_view text) {
    static const Spellings known = spellings({
        {"CR", {"cr", "completeresponse", "completeremission", "completeremission/response"}},
        {"PR", {"pr", "partialresponse", "partialremission", "partialremission/response"}},
        // RECIST's name for stable disease in a patient with no target lesion.
        {"SD", {"sd", "stabledisease", "stable", "noncr/nonpd"}},
        {"PD", {"pd", "pod", "progressivedisease", "progression", "clinicalprogressivedisease"}},
        {"NE", {"ne", "notevaluable", "nonevaluable", "unevaluable", "inevaluable"}},
        {"", {"unknown", "unk", "nd", "notdone", "missing"}},
    });
    const std::size_t bracket = std::min(text.find('('), text.size());
    const std::string key = columnKey(text.substr(0, bracket));
    // "PR (unconfirmed)" may be no response at all.
    std::string remark = columnKey(text.substr(bracket));
    std::erase_if(remark, [](char c) { return c == '(' || c == ')'; });
    if (const auto word = lookUp(known, key);
        (word == "CR" || word == "PR") && !remark.empty() && remark != "confirmed" && lookUp(known, remark) != word) {
        return std::nullopt;
    }
    // Progression may say where it was seen.
    return key.starts_with("pod/") ? "PD" : lookUp(known, key);
}

ReportedPdL1 parsePdL1(std::string_view text) {
    static const Spellings known = spellings({
        {"<1", {"<1", "tps<1"}},
        // Excel turns a typed 1-49 into January 1949.
        {"1-49", {"1-49", "1–49", "1—49", "1to49", "tps1-49", "jan-49", "1949-01-01"}},
        {"1-24", {"1-24", "1–24", "jan-24"}},
        {">=50", {">=50", "≥50", "=>50", "50+", "50-100", "50–100", "tps>=50", "tps≥50"}},
    });
    std::string key = folded(text);
    std::erase_if(key, [](char c) { return c == ' ' || c == '%'; });
    if (const std::optional<double> percent = parseNumber(key)) {
        return ReportedPdL1::ofPercent(*percent);
    }
    return {.category = lookUp(known, key).value_or(std::string(trimmed(text)))};
}

std::optional<std::string> parseStain(std::string_view text) {
    static const Spellings known = spellings({
        {"H&E", {"h&e", "he", "hande", "h+e", "h/e", "hne"}},
        {"IHC", {"ihc", "pdl1", "pdl1ihc", "ihcpdl1", "22c3", "sp263", "sp142", "e1l3n"}},
    });
    return lookUp(known, columnKey(text));
}

std::string statusKey(std::string_view text) {
    const std::optional<double> number = parseNumber(trimmed(text));
    return number ? std::format("{}", *number) : folded(text);
}

}  // namespace immunoslide
