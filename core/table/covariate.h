#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace immunoslide {

/// A clinical column, with one value for each patient. Each distinct text is held once, and copies share them.
class Covariate {
public:
    class Builder;

    /// An empty value is a missing one.
    Covariate(std::string name, std::span<const std::string> values);

    [[nodiscard]] const std::string& name() const { return column_->name; }
    [[nodiscard]] std::size_t size() const { return column_->levelOfPatient.size(); }
    /// It has values, and every one is a number beyond doubt. "<1" or "007" makes a column one of categories.
    [[nodiscard]] bool isNumeric() const { return !column_->numbers.empty(); }

    /// As typed. Empty if it is missing.
    [[nodiscard]] const std::string& text(std::size_t patient) const { return column_->levels[level(patient)]; }
    /// Nothing if it is missing or the column is not numeric.
    [[nodiscard]] std::optional<double> number(std::size_t patient) const;

    /// The distinct texts as they first appear, after the empty one, which is always level 0.
    [[nodiscard]] std::span<const std::string> levels() const { return column_->levels; }
    [[nodiscard]] std::uint32_t level(std::size_t patient) const { return column_->levelOfPatient.at(patient); }

private:
    struct Column {
        std::string name;
        std::vector<std::string> levels{""};
        /// One for each level, or none.
        std::vector<double> numbers;
        std::vector<std::uint32_t> levelOfPatient;
    };

    explicit Covariate(Column column);

    std::shared_ptr<const Column> column_;
};

class Covariate::Builder {
public:
    explicit Builder(std::string name) { column_.name = std::move(name); }

    /// The next patient's value.
    void add(std::string_view text);
    [[nodiscard]] Covariate finish() &&;

private:
    Column column_;
    std::unordered_map<std::string, std::uint32_t> levelOfText_;
};

}  // namespace immunoslide
