#include "core/table/covariate.h"

#include <algorithm>
#include <utility>

#include "core/table/cell_value.h"

namespace immunoslide {
namespace {

bool hasLeadingZero(std::string_view text) {
    return text.size() > 1 && text[0] == '0' && text[1] >= '0' && text[1] <= '9';
}

/// Empty unless every level but the first is a number.
std::vector<double> numbersOf(std::span<const std::string> levels) {
    const std::span<const std::string> texts = levels.subspan(1);
    const char thousandsMark = std::ranges::any_of(texts, hasCertainDecimalComma) ? '.' : ',';
    std::vector<double> numbers{0};
    for (const std::string& text : texts) {
        const std::optional<double> number = parseNumber(text);
        if (!number || hasLeadingZero(text) || mayGroupThousands(text, thousandsMark)) {
            return {};
        }
        numbers.push_back(*number);
    }
    return texts.empty() ? std::vector<double>() : numbers;
}

Covariate built(std::string name, std::span<const std::string> values) {
    Covariate::Builder builder(std::move(name));
    for (const std::string& value : values) {
        builder.add(value);
    }
    return std::move(builder).finish();
}

}  // namespace

Covariate::Covariate(std::string name, std::span<const std::string> values)
    : Covariate(built(std::move(name), values)) {}

Covariate::Covariate(Column column) : column_(std::make_shared<const Column>(std::move(column))) {}

std::optional<double> Covariate::number(std::size_t patient) const {
    const std::uint32_t at = level(patient);
    return isNumeric() && at != 0 ? std::optional(column_->numbers[at]) : std::nullopt;
}

void Covariate::Builder::add(std::string_view text) {
    if (text.empty()) {
        column_.levelOfPatient.push_back(0);
        return;
    }
    const auto [entry, added] =
        levelOfText_.try_emplace(std::string(text), static_cast<std::uint32_t>(column_.levels.size()));
    if (added) {
        column_.levels.emplace_back(text);
    }
    column_.levelOfPatient.push_back(entry->second);
}

Covariate Covariate::Builder::finish() && {
    column_.numbers = numbersOf(column_.levels);
    return Covariate(std::move(column_));
}

}  // namespace immunoslide
