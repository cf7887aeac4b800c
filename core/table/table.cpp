#include "core/table/table.h"

#include <algorithm>
#include <limits>
#include <utility>

#include <QByteArray>
#include <QString>
#include <QTextStream>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/table/cell_value.h"
#include "core/table/table_header.h"
#include "core/table/workbook.h"

namespace immunoslide {
namespace {

constexpr std::size_t maxTableBytes = 128 * megabyte;

std::string readText(const Path& path) {
    // The stream would drop a character that the file's end cuts short. Padding makes that an error like any other.
    const QByteArray bytes = QByteArray::fromStdString(readFile(path, maxTableBytes)).append(4, '\0');
    QString text = QTextStream(bytes).readAll();
    while (text.endsWith(QChar::Null)) {
        text.chop(1);
    }
    const qsizetype undecodable = text.indexOf(QChar::ReplacementCharacter);
    if (text.contains(QChar::Null)) {
        throw InputError("{}: this is not a table in plain text; save it as xlsx or \"CSV UTF-8\"", path.string());
    }
    if (undecodable >= 0) {
        throw InputError("{}, line {}: the text is not valid UTF-8; save the table as \"CSV UTF-8\"", path.string(),
                         text.first(undecodable).count(u'\n') + 1);
    }
    // It looks like a space, so "Drug A" must not become two arms.
    return text.replace(QChar::Nbsp, u' ').toStdString();
}

std::vector<TextRecord> split(const Path& path, std::string_view text, char separator, std::size_t mostRows) {
    std::vector<TextRecord> rows;
    std::size_t cells = 0;
    RecordSplitter splitter(text, separator);
    for (std::optional<TextRecord> row; rows.size() < mostRows && (row = splitter.next());) {
        cells += row->fields.size();
        if (cells > maxTableCells) {
            throw InputError("{}: the table is over the limit of {} cells", path.string(), maxTableCells);
        }
        rows.push_back(std::move(*row));
    }
    return rows;
}

std::vector<TextRecord> readDelimited(const Path& path, const std::vector<std::string>& required) {
    const std::string text = readText(path);
    std::optional<HeaderChoice> best;
    char chosen = ',';
    for (const char separator : {'\t', ';', ',', ' '}) {
        std::optional<HeaderChoice> choice =
            chooseHeader(split(path, text, separator, rowsSearchedForHeader), required);
        // Spaces must do clearly better, since titles and values hold them too.
        if (choice && separator == ' ' && best && (best->merit > 0 || !required.empty())) {
            choice->merit = required.empty() && choice->row == 0 ? choice->merit : 0;
        }
        if (choice && choice->isBetterThan(best)) {
            best = std::move(choice);
            chosen = separator;
        }
    }
    return split(path, text, chosen, std::numeric_limits<std::size_t>::max());
}

std::pair<std::string, std::vector<TextRecord>> readSheet(const Path& path, const std::string& wanted,
                                                          const std::vector<std::string>& required) {
    const Workbook workbook(path);
    const std::vector<std::string>& sheets = workbook.sheets();
    if (!wanted.empty()) {
        const auto found = std::ranges::find(sheets, folded(wanted), folded);
        if (found == sheets.end()) {
            throw InputError("{}: there is no sheet named {}; it has {}", path.string(), wanted, listed(sheets));
        }
        return {*found, workbook.rows(static_cast<std::size_t>(found - sheets.begin()))};
    }
    std::pair<std::string, std::vector<TextRecord>> chosen{sheets.front(), {}};
    std::optional<HeaderChoice> best;
    std::vector<std::string> candidates;
    for (std::size_t sheet = 0; sheet < sheets.size(); ++sheet) {
        std::vector<TextRecord> rows = workbook.rows(sheet);
        std::optional<HeaderChoice> choice = chooseHeader(rows, required);
        if (choice && choice->missing.empty()) {
            candidates.push_back(sheets[sheet]);
        }
        if (choice && choice->isBetterThan(best)) {
            best = std::move(choice);
            chosen = {sheets[sheet], std::move(rows)};
        }
    }
    if (candidates.size() > 1) {
        throw InputError("{}: choose one of its sheets: {}", path.string(), listed(candidates));
    }
    return chosen;
}

/// Leaves off sentences that stand alone below the table, after an empty row.
std::span<TextRecord> withoutFootnotes(std::span<TextRecord> rows, std::size_t width) {
    const auto isSentence = [](const TextRecord& row) {
        return std::ranges::count(row.fields.front(), ' ') > 1 &&
               std::all_of(row.fields.begin() + 1, row.fields.end(),
                           [](const std::string& cell) { return cell.empty(); });
    };
    std::size_t end = rows.size();
    for (std::size_t row = rows.size(); width > 1 && row > 1 && isSentence(rows[row - 1]); --row) {
        end = rows[row - 1].line > rows[row - 2].line + 1 ? row - 1 : end;
    }
    return rows.first(end);
}

}  // namespace

Table Table::read(const Path& path, const std::vector<std::string>& requiredColumns, const std::string& sheet) {
    requireFile(path);
    if (isWorkbook(path)) {
        auto [name, rows] = readSheet(path, sheet, requiredColumns);
        return {path, std::move(name), std::move(rows), requiredColumns};
    }
    if (!sheet.empty()) {
        throw InputError("{}: this is not an xlsx workbook, so it has no sheet {}", path.string(), sheet);
    }
    return {path, {}, readDelimited(path, requiredColumns), requiredColumns};
}

std::vector<std::string> Table::sheetsOf(const Path& path) {
    requireFile(path);
    return isWorkbook(path) ? Workbook(path).sheets() : std::vector<std::string>();
}

Table::Table(Path path, std::string sheet, std::vector<TextRecord> rows, const std::vector<std::string>& required)
    : path_(std::move(path)),
      // Canonical, so that ".." means what it does to the system.
      folder_(std::filesystem::canonical(std::filesystem::absolute(path_).parent_path())),
      sheet_(std::move(sheet)) {
    const std::optional<HeaderChoice> choice = chooseHeader(rows, required);
    if (!choice) {
        throw InputError("{}: the table is empty", origin());
    }
    const TextRecord& header = rows[choice->row];
    if (!choice->missing.empty()) {
        throw InputError("{}: there is no column named {}; {} has {}", origin(), listed(choice->missing),
                         lineName(header.line), listed(header.fields, 40).substr(0, 1000));
    }
    if (required.empty() &&
        2 * std::ranges::count_if(header.fields, [](const auto& name) { return parseNumber(name).has_value(); }) >=
            std::ssize(header.fields) &&
        parseNumber(header.fields.front())) {
        throw InputError("{}: these are numbers, where the columns' names should be; is there a name for every column?",
                         placeOfLine(header.line));
    }
    names_ = header.fields;
    takeRows(withoutFootnotes(std::span(rows).subspan(choice->row + 1), names_.size()), header);
    for (std::size_t column = 0; column < names_.size(); ++column) {
        const auto isUsed = [&](const TextRecord& row) { return !row.fields[column].empty(); };
        if (names_[column].empty() && std::ranges::any_of(rows_, isUsed)) {
            names_[column] = std::format("Column {}", column + 1);
        }
        keys_.push_back(columnKey(names_[column]));
    }
    for (const std::string& column : required) {
        static_cast<void>(indexOf(column));  // Refuses a duplicate, even if there are no rows.
    }
}

void Table::takeRows(std::span<TextRecord> rows, const TextRecord& header) {
    const std::size_t width = header.fields.size();
    decimalCommas_.resize(width);
    for (TextRecord& row : rows) {
        // A full row that starts with # is data: "#12" is a fair id.
        if (row.fields.size() != width && row.fields.front().starts_with('#')) {
            continue;
        }
        if (row.brokenQuote) {
            throw InputError("{}: a quoted value is not closed", placeOfLine(row.line));
        }
        if (row.fields.size() != width) {
            throw InputError("{}: the row has {} values, but the header on line {} has {}", placeOfLine(row.line),
                             row.fields.size(), header.line, width);
        }
        for (std::size_t column = 0; column < width; ++column) {
            decimalCommas_[column] = decimalCommas_[column] || hasCertainDecimalComma(row.fields[column]);
        }
        rows_.push_back(std::move(row));
    }
}

std::optional<std::size_t> Table::indexOf(std::string_view column) const {
    const std::string key = columnKey(column);
    const auto found = std::ranges::find(keys_, key);
    if (found == keys_.end() || column.empty()) {
        return std::nullopt;
    }
    if (std::find(found + 1, keys_.end(), key) != keys_.end()) {
        throw InputError("{}: more than one column is named {}", origin(), column);
    }
    return static_cast<std::size_t>(found - keys_.begin());
}

std::size_t Table::require(std::string_view column) const {
    if (const std::optional<std::size_t> index = indexOf(column)) {
        return *index;
    }
    throw InputError("{}: there is no column named {}; it has {}", origin(), column,
                     listed(names_, 40).substr(0, 1000));
}

std::string Table::text(std::size_t row, std::string_view column) const {
    const std::optional<std::size_t> index = indexOf(column);
    return index ? cell(row, *index) : "";
}

std::optional<double> Table::number(std::size_t row, std::string_view column) const {
    const std::optional<std::size_t> index = indexOf(column);
    return index ? number(row, *index) : std::nullopt;
}

std::optional<double> Table::number(std::size_t row, std::size_t column) const {
    const std::string& text = cell(row, column);
    if (isMissingMark(text)) {
        return std::nullopt;
    }
    const std::optional<double> value = parseNumber(text);
    if (!value) {
        throw InputError("{}: {} is \"{}\", which is not a number", place(row), names_[column], text);
    }
    const char otherMark = decimalCommas_[column] ? '.' : ',';
    if (mayGroupThousands(text, otherMark)) {
        throw InputError(
            "{}: {} is \"{}\", where \"{}\" may mark decimals or thousands; write the column with decimal points and "
            "no thousands separators",
            place(row), names_[column], text, otherMark);
    }
    return value;
}

Path Table::file(std::size_t row, std::string_view column) const {
    return (folder_ / text(row, column)).lexically_normal();
}

std::string Table::origin() const {
    return sheet_.empty() ? path_.string() : std::format("{}, sheet {}", path_.string(), sheet_);
}

std::string Table::lineName(std::size_t line) const {
    return std::format("{} {}", sheet_.empty() ? "line" : "row", line);
}

std::string Table::placeOfLine(std::size_t line) const {
    return std::format("{}, {}", origin(), lineName(line));
}

}  // namespace immunoslide
