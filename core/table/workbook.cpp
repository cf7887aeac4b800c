// FreeXL would be the library for this, but it reads a formula's text as 0, drops inline text, takes the wrong sheet
// once tabs have been moved, and parses numbers by the locale.

#include "core/table/workbook.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include <QDate>
#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <zip.h>

#include "core/base/errors.h"

namespace immunoslide {
namespace {

constexpr std::size_t maxPartBytes = 512 * megabyte;
constexpr std::size_t maxColumns = 16384;

std::string unpack(const Path& path, const std::string& part) {
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open(path.string().c_str(), ZIP_RDONLY, nullptr),
                                                                 zip_discard);
    zip_stat_t info{};
    if (!archive || zip_stat(archive.get(), part.c_str(), ZIP_FL_NOCASE, &info) != 0) {
        throw InputError("{}: this is damaged, or not an xlsx workbook; save it as xlsx or \"CSV UTF-8\"",
                         path.string());
    }
    if (info.size > maxPartBytes) {
        throw InputError("{}: a sheet unpacks to over the limit of {} MB", path.string(), maxPartBytes / megabyte);
    }
    std::string bytes(info.size, '\0');
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen_index(archive.get(), info.index, 0),
                                                                   zip_fclose);
    // The checksum is only compared by a read at the end.
    char beyond = 0;
    if (!entry || zip_fread(entry.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        zip_fread(entry.get(), &beyond, 1) != 0) {
        throw InputError("{}: the workbook is damaged ({} does not unpack)", path.string(), part);
    }
    return bytes;
}

void forEachElement(const Path& path, const std::string& part, const std::function<void(QXmlStreamReader&)>& visit) {
    const std::string bytes = unpack(path, part);
    QXmlStreamReader xml(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            visit(xml);
        } else if (xml.isDTD()) {
            xml.raiseError(QStringLiteral("it declares a document type"));
        }
    }
    if (xml.hasError()) {
        throw InputError("{}: the workbook is damaged ({}: {})", path.string(), part, xml.errorString().toStdString());
    }
}

QString attribute(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& each : xml.attributes()) {
        if (each.name() == name) {
            return each.value().toString();
        }
    }
    return {};
}

/// All runs of a shared or inline text, without its phonetic guide.
std::string readRuns(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement()) {
            --depth;
        } else if (xml.name() == u"t") {
            text += xml.readElementText();
        } else if (xml.name() == u"r") {
            ++depth;
        } else {
            xml.skipCurrentElement();
        }
    }
    return text.remove(QStringLiteral("_x000D_")).replace(QChar::Nbsp, u' ').trimmed().toStdString();
}

struct NumberStyle {
    bool date = false;
    bool percent = false;
    /// "000" shows 7 as 007.
    int paddedDigits = 0;
};

NumberStyle styleOf(int format, QString code) {
    static const QRegularExpression literals(QStringLiteral(R"("[^"]*"|\\.|\[[^\]]*\])"));
    static const QRegularExpression dateParts(QStringLiteral("[dy]|mmm"), QRegularExpression::CaseInsensitiveOption);
    const int padded = code.count(u'0') == code.size() ? static_cast<int>(std::min<qsizetype>(code.size(), 30)) : 0;
    code.remove(literals);
    return {.date = (format >= 14 && format <= 17) || format == 22 || code.contains(dateParts),
            .percent = format == 9 || format == 10 || code.contains(u'%'),
            .paddedDigits = padded};
}

std::vector<NumberStyle> readStyles(const Path& path, const std::string& part) {
    std::map<int, QString> codes;
    std::vector<NumberStyle> styles;
    forEachElement(path, part, [&](QXmlStreamReader& xml) {
        const int format = attribute(xml, u"numFmtId").toInt();
        if (xml.name() == u"cellStyleXfs" || xml.name() == u"dxfs") {
            xml.skipCurrentElement();
        } else if (xml.name() == u"numFmt") {
            codes[format] = attribute(xml, u"formatCode");
        } else if (xml.name() == u"xf") {
            styles.push_back(styleOf(format, codes[format]));
        }
    });
    return styles;
}

/// From "BC12": column 54, counted from 0, and row 12.
std::pair<std::size_t, std::size_t> cellAt(QStringView reference) {
    std::size_t column = 0;
    for (; !reference.isEmpty() && reference.front().isUpper() && column <= maxColumns; reference.slice(1)) {
        column = column * 26 + static_cast<std::size_t>(reference.front().unicode() - u'A' + 1);
    }
    return {column - 1, reference.toULongLong()};
}

struct CellReader {
    std::vector<std::string> sharedTexts;
    std::vector<NumberStyle> styles;
    QDate dayZero;

    [[nodiscard]] std::string number(double value, std::size_t styleIndex) const {
        const NumberStyle style = styleIndex < styles.size() ? styles[styleIndex] : NumberStyle{};
        if (style.date && value >= 0 && value < 2e6) {
            return dayZero.addDays(static_cast<qint64>(value)).toString(Qt::ISODate).toStdString();
        }
        if (style.percent) {
            return std::format("{:.12g}%", 100 * value);
        }
        // A long id must not turn into 1e+05.
        return value == std::floor(value) && std::abs(value) < 1e18
                   ? std::format("{:0{}}", static_cast<long long>(value), std::max(style.paddedDigits, 1))
                   : std::format("{}", value);
    }

    std::string read(QXmlStreamReader& xml) const {
        const QString type = attribute(xml, u"t");
        const std::size_t style = attribute(xml, u"s").toULongLong();
        QString value;
        std::string otherwise;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"v") {
                value = xml.readElementText().trimmed();
            } else if (xml.name() == u"is") {
                otherwise = readRuns(xml);
            } else if (xml.name() == u"f" && type != u"str") {
                // One that was never calculated must not pass for a missing value.
                otherwise = "=" + xml.readElementText().toStdString();
            } else {
                xml.skipCurrentElement();
            }
        }
        if (value.isEmpty()) {
            return otherwise;
        }
        if (type == u"s") {
            if (const std::size_t index = value.toULongLong(); index < sharedTexts.size()) {
                return sharedTexts[index];
            }
            xml.raiseError(QStringLiteral("a cell refers to a text that is not there"));
        }
        if (type == u"b") {
            return value == u"0" ? "FALSE" : "TRUE";
        }
        bool numeric = false;
        const double parsed = type.isEmpty() || type == u"n" ? value.toDouble(&numeric) : 0;
        return numeric ? number(parsed, style) : value.toStdString();
    }
};

/// A cell that is merged over several rows is each row's value.
void fillDown(std::vector<TextRecord>& rows, const QString& range, std::size_t& budget) {
    const auto [column, top] = cellAt(range.section(u':', 0, 0));
    const std::size_t bottom = cellAt(range.section(u':', 1)).second;
    const auto first = std::ranges::lower_bound(rows, top, {}, &TextRecord::line);
    if (first == rows.end() || first->line != top || column >= first->fields.size()) {
        return;
    }
    for (auto row = first + 1; row != rows.end() && row->line <= bottom && budget > first->fields[column].size();
         ++row) {
        budget -= first->fields[column].size() + 1;
        row->fields[column] = first->fields[column];
    }
}

}  // namespace

bool isWorkbook(const Path& path) {
    std::array<char, 4> start{};
    std::ifstream(path, std::ios::binary).read(start.data(), start.size());
    return start == std::array{'P', 'K', '\3', '\4'};
}

Workbook::Workbook(Path path) : path_(std::move(path)) {
    std::map<QString, std::string> sheetOfId;
    forEachElement(path_, "xl/_rels/workbook.xml.rels", [&](const QXmlStreamReader& xml) {
        const QString target = attribute(xml, u"Target");
        const std::string part =
            QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : QStringLiteral("xl/") + target).toStdString();
        const std::string type = attribute(xml, u"Type").section(u'/', -1).toStdString();
        (type == "worksheet" ? sheetOfId[attribute(xml, u"Id")] : parts_[type]) = part;
    });
    forEachElement(path_, "xl/workbook.xml", [&](const QXmlStreamReader& xml) {
        if (const QString flag = attribute(xml, u"date1904"); flag == u"1" || flag == u"true") {
            datesFrom1904_ = true;
        }
        if (xml.name() == u"sheet" && sheetOfId.contains(attribute(xml, u"id"))) {
            sheets_.push_back(attribute(xml, u"name").toStdString());
            sheetParts_.push_back(sheetOfId[attribute(xml, u"id")]);
        }
    });
    if (sheets_.empty()) {
        throw InputError("{}: the workbook has no sheet of cells", path_.string());
    }
}

std::vector<TextRecord> Workbook::rows(std::size_t sheet) const {
    CellReader cells{.dayZero = datesFrom1904_ ? QDate(1904, 1, 1) : QDate(1899, 12, 30)};
    if (parts_.contains("styles")) {
        cells.styles = readStyles(path_, parts_.at("styles"));
    }
    if (parts_.contains("sharedStrings")) {
        forEachElement(path_, parts_.at("sharedStrings"), [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                cells.sharedTexts.push_back(readRuns(xml));
            }
        });
    }
    std::vector<TextRecord> rows;
    std::vector<QString> mergedRanges;
    std::size_t line = 0;
    std::size_t nextColumn = 0;
    std::size_t width = 0;
    // A few shared texts can stand for far more than the file holds.
    std::size_t textBudget = maxPartBytes;
    forEachElement(path_, sheetParts_.at(sheet), [&](QXmlStreamReader& xml) {
        const QString reference = attribute(xml, u"r");
        if (xml.name() == u"row") {
            line = reference.isEmpty() ? line + 1 : reference.toULongLong();
            nextColumn = 0;
        } else if (xml.name() == u"mergeCell") {
            mergedRanges.push_back(attribute(xml, u"ref"));
        } else if (xml.name() == u"c") {
            const std::size_t column = reference.isEmpty() ? nextColumn : cellAt(reference).first;
            nextColumn = column + 1;
            std::string text = cells.read(xml);
            if (text.empty()) {
                return;
            }
            if (rows.empty() || rows.back().line != line) {
                rows.push_back({.line = line});
            }
            width = std::max(width, nextColumn);
            if (column >= maxColumns || rows.size() * width > maxTableCells || text.size() > textBudget) {
                throw InputError("{}: sheet {} is over the limit of {} cells or {} MB of text", path_.string(),
                                 sheets_[sheet], maxTableCells, maxPartBytes / megabyte);
            }
            textBudget -= text.size();
            rows.back().fields.resize(width);
            rows.back().fields[column] = std::move(text);
        }
    });
    for (TextRecord& row : rows) {
        row.fields.resize(width);
    }
    for (const QString& range : mergedRanges) {
        fillDown(rows, range, textBudget);
    }
    return rows;
}

}  // namespace immunoslide
