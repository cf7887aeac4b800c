#include "core/table/delimited_text.h"

#include <algorithm>
#include <array>

#include "core/base/text.h"

namespace immunoslide {
namespace {

std::size_t lineBreaksIn(std::string_view text) {
    std::size_t breaks = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n"))) {
            ++breaks;
        }
    }
    return breaks;
}

}  // namespace

std::optional<TextRecord> RecordSplitter::next() {
    while (!rest_.empty()) {
        TextRecord record{.line = line_};
        record.fields.push_back(takeField(record.brokenQuote));
        while (rest_.starts_with(separator_)) {
            rest_.remove_prefix(1);
            skipSpaces();
            if (separator_ != ' ' || !atFieldEnd()) {
                record.fields.push_back(takeField(record.brokenQuote));
            }
        }
        rest_.remove_prefix(std::min<std::size_t>(rest_.size(), rest_.starts_with("\r\n") ? 2 : 1));
        ++line_;
        if (!std::ranges::all_of(record.fields, &std::string::empty)) {
            return record;
        }
    }
    return std::nullopt;
}

std::string RecordSplitter::takeField(bool& brokenQuote) {
    skipSpaces();
    if (rest_.starts_with('"')) {
        // A stray quote in a title row must not swallow the header below it, so it is taken as plain text.
        const RecordSplitter before = *this;
        if (const std::optional<std::string> quoted = takeQuoted()) {
            return std::string(trimmed(*quoted));
        }
        *this = before;
        brokenQuote = true;
    }
    const std::array ends{separator_, '\r', '\n'};
    const std::string_view field = rest_.substr(0, rest_.find_first_of(ends.data(), 0, ends.size()));
    rest_.remove_prefix(field.size());
    return std::string(trimmed(field));
}

std::optional<std::string> RecordSplitter::takeQuoted() {
    std::string field;
    while (true) {
        const std::size_t closing = rest_.find('"', 1);
        if (closing == std::string_view::npos) {
            return std::nullopt;
        }
        field += rest_.substr(1, closing - 1);
        rest_.remove_prefix(closing + 1);
        if (!rest_.starts_with('"')) {
            break;
        }
        field += '"';
    }
    line_ += lineBreaksIn(field);
    if (separator_ != ' ') {
        skipSpaces();
    }
    return atFieldEnd() ? std::optional(field) : std::nullopt;
}

bool RecordSplitter::atFieldEnd() const {
    return rest_.empty() || rest_.front() == separator_ || rest_.front() == '\r' || rest_.front() == '\n';
}

void RecordSplitter::skipSpaces() {
    rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(' ')));
}

}  // namespace immunoslide
