#include "core/table/table.h"

#include <algorithm>
#include <iterator>

#include <QByteArray>
#include <QString>
#include <QTextStream>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/table/cell_value.h"

namespace immunoslide {
namespace {

constexpr std::size_t maxTableBytes = 32 * megabyte;
constexpr int maxRowsAboveHeader = 200;

std::string readText(const Path& path) {
    // The stream would drop a character that the file's end cuts short. Padding makes that an error like any other.
    const QByteArray bytes = QByteArray::fromStdString(readFile(path, maxTableBytes)).append(4, '\0');
    QString text = QTextStream(bytes).readAll();
    while (text.endsWith(QChar::Null)) {
        text.chop(1);
    }
    const qsizetype undecodable = text.indexOf(QChar::ReplacementCharacter);
    if (text.contains(QChar::Null)) {
        throw InputError("{}: this is not a table in plain text; save it as \"CSV UTF-8\"", path.string());
    }
    if (undecodable >= 0) {
        throw InputError("{}, line {}: the text is not valid UTF-8; save the table as \"CSV UTF-8\"", path.string(),
                         text.first(undecodable).count(u'\n') + 1);
    }
    return text.toStdString();
}

/// Makes "os_months", "OS months" and "OS-Months" one name.
std::string columnKey(std::string_view name) {
    std::string key = folded(name);
    std::erase_if(key, [](char c) { return c == ' ' || c == '_' || c == '-'; });
    return key;
}

bool isComment(const TextRecord& record) {
    // A lone "#" is the usual name of a column of row numbers.
    return record.fields.front().starts_with('#') && record.fields.front() != "#";
}

struct Header {
    TextRecord record;
    std::vector<std::string> missing;
    RecordSplitter rowsBelow;
};

std::vector<std::string> missingFrom(const TextRecord& record, const std::vector<std::string>& required) {
    std::vector<std::string> missing;
    std::ranges::copy_if(required, std::back_inserter(missing), [&](const std::string& name) {
        return std::ranges::find(record.fields, columnKey(name), columnKey) == record.fields.end();
    });
    return missing;
}

Header findHeader(const Path& path, std::string_view text, const std::vector<std::string>& required) {
    std::optional<Header> best;
    // Spaces come last and must do strictly better, since a title may well hold the columns' names as words.
    for (const char separator : {',', ';', '\t', ' '}) {
        RecordSplitter splitter(text, separator);
        for (int row = 0; row <= maxRowsAboveHeader; ++row) {
            std::optional<TextRecord> record = splitter.next();
            if (!record) {
                break;
            }
            std::vector<std::string> missing = missingFrom(*record, required);
            const bool better = !best || missing.size() < best->missing.size() ||
                                (missing.size() == best->missing.size() && separator != ' ' && !missing.empty() &&
                                 record->fields.size() > best->record.fields.size());
            if (better && !isComment(*record)) {
                best = Header{.record = std::move(*record), .missing = std::move(missing), .rowsBelow = splitter};
            }
        }
    }
    if (!best) {
        throw InputError("{}: the table is empty", path.string());
    }
    if (!best->missing.empty()) {
        throw InputError("{}: there is no column named {}; line {} has {}", path.string(), listed(best->missing),
                         best->record.line, listed(best->record.fields, 40).substr(0, 1000));
    }
    return *best;
}

}  // namespace

Table Table::read(const Path& path, const std::vector<std::string>& requiredColumns, const std::string& /*sheet*/) {
    const std::string text = readText(path);
    Header header = findHeader(path, text, requiredColumns);

    Table table;
    table.path_ = path;
    table.names_ = header.record.fields;
    std::ranges::transform(header.record.fields, std::back_inserter(table.columns_), columnKey);
    for (const std::string& column : requiredColumns) {
        static_cast<void>(table.indexOf(column));  // Refuses a duplicate, even if there are no rows.
    }

    const std::size_t width = table.columns_.size();
    table.decimalCommas_.resize(width);
    while (std::optional<TextRecord> row = header.rowsBelow.next()) {
        // A full row that starts with # is data: "#12" is a fair id.
        if (row->fields.size() != width && row->fields.front().starts_with('#')) {
            continue;
        }
        if (row->brokenQuote) {
            throw InputError("{}, line {}: a quoted value is not closed", path.string(), row->line);
        }
        if (row->fields.size() != width) {
            throw InputError("{}, line {}: the row has {} values, but the header on line {} has {}", path.string(),
                             row->line, row->fields.size(), header.record.line, width);
        }
        for (std::size_t column = 0; column < width; ++column) {
            table.decimalCommas_[column] = table.decimalCommas_[column] || hasCertainDecimalComma(row->fields[column]);
        }
        table.rows_.push_back(std::move(*row));
    }
    return table;
}

std::optional<std::size_t> Table::indexOf(std::string_view column) const {
    const std::string name = columnKey(column);
    const auto found = std::ranges::find(columns_, name);
    if (found == columns_.end()) {
        return std::nullopt;
    }
    if (std::find(found + 1, columns_.end(), name) != columns_.end()) {
        throw InputError("{}: more than one column is named {}", path_.string(), column);
    }
    return static_cast<std::size_t>(found - columns_.begin());
}

std::string Table::text(std::size_t row, std::string_view column) const {
    const std::optional<std::size_t> index = indexOf(column);
    return index ? rows_.at(row).fields[*index] : "";
}

std::optional<double> Table::number(std::size_t row, std::string_view column) const {
    const std::string cell = text(row, column);
    if (isMissingMark(cell)) {
        return std::nullopt;
    }
    const std::optional<double> value = parseNumber(cell);
    if (!value) {
        throw InputError("{}: {} is \"{}\", which is not a number", place(row), column, cell);
    }
    const char otherMark = decimalCommas_[*indexOf(column)] ? '.' : ',';
    if (mayGroupThousands(cell, otherMark)) {
        throw InputError(
            "{}: {} is \"{}\", where \"{}\" may mark decimals or thousands; write the column with decimal points and "
            "no thousands separators",
            place(row), column, cell, otherMark);
    }
    return value;
}

Path Table::file(std::size_t row, std::string_view column) const {
    // Canonical, so that ".." means what it does to the system.
    const Path folder = std::filesystem::canonical(std::filesystem::absolute(path_).parent_path());
    return (folder / text(row, column)).lexically_normal();
}

std::string Table::place(std::size_t row) const {
    return std::format("{}, line {}", path_.string(), line(row));
}

}  // namespace immunoslide
