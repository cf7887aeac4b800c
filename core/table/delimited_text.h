#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace immunoslide {

/// 100,000 patients with 200 columns.
inline constexpr std::size_t maxTableCells = 20'000'000;

struct TextRecord {
    /// Where the record starts, counted from 1.
    std::size_t line = 0;
    /// Unquoted and trimmed.
    std::vector<std::string> fields;
    /// A quote was opened and not closed at the end of a field, so the fields cannot be trusted.
    bool brokenQuote = false;
};

/// Splits text into records as RFC 4180 does, with any line ending. With ' ' as the separator, a run of blanks is one.
class RecordSplitter {
public:
    /// `text` must outlive the splitter.
    RecordSplitter(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    /// The next record that is not all empty.
    [[nodiscard]] std::optional<TextRecord> next();

private:
    [[nodiscard]] std::string takeField(bool& brokenQuote);
    [[nodiscard]] std::optional<std::string> takeQuoted();
    [[nodiscard]] bool atFieldEnd() const;
    void skipSpaces();

    std::string_view rest_;
    char separator_;
    std::size_t line_ = 1;
};

}  // namespace immunoslide
