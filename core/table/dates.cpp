#include "core/table/dates.h"

#include <algorithm>
#include <array>

#include <QDate>
#include <QRegularExpression>
#include <QStringList>

#include "core/table/cell_value.h"

namespace immunoslide {
namespace {

/// A smaller number is more likely a year or a duration than a day before 1927.
constexpr double firstSerial = 10000;
constexpr double lastSerial = 80000;

std::optional<std::int64_t> dayOf(const QString& year, int month, const QString& day) {
    int fullYear = year.toInt();
    if (year.size() == 2) {
        fullYear += fullYear <= 68 ? 2000 : 1900;
    }
    const QDate date(fullYear, month, day.toInt());
    // Exports write 9999 and 1900 for "none".
    const bool plausible = date.isValid() && fullYear > 1900 && fullYear < 2200;
    return plausible ? std::optional<std::int64_t>(QDate(1899, 12, 30).daysTo(date)) : std::nullopt;
}

/// From 1, or 0 for any other word.
int monthNamed(const QString& word) {
    constexpr std::array<QStringView, 12> names{u"january",   u"february", u"march",    u"april",
                                                u"may",       u"june",     u"july",     u"august",
                                                u"september", u"october",  u"november", u"december"};
    const auto found =
        std::ranges::find_if(names, [&](QStringView name) { return word.size() >= 3 && name.startsWith(word); });
    return found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

DateReadings certain(std::optional<std::int64_t> day) {
    return {.dayFirst = day, .monthFirst = day};
}

QStringList partsOf(std::string_view text) {
    static const QRegularExpression extras(
        QStringLiteral(R"(^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|\bof\b|[ t:]\d{1,2}:\d\d.*$)"));
    static const QRegularExpression part(QStringLiteral(R"([0-9]+|[^-0-9\s/.,]+)"));
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(QString::fromUtf8(text).toLower().remove(extras))) {
        parts << match.captured();
    }
    return parts;
}

}  // namespace

std::string_view nameOf(DateOrder order) {
    return order == DateOrder::DayFirst ? "day-first" : "month-first";
}

DateReadings parseDate(std::string_view text) {
    if (const std::optional<double> serial = parseNumber(text);
        serial && *serial >= firstSerial && *serial <= lastSerial) {
        return certain(static_cast<std::int64_t>(*serial));
    }
    QStringList parts = partsOf(text.substr(0, 80));
    if (parts.size() == 1 && parts[0].size() == 8) {
        parts = {parts[0].first(4), parts[0].mid(4, 2), parts[0].last(2)};
    }
    if (parts.size() != 3) {
        return {};
    }
    const int namedMiddle = monthNamed(parts[1]);
    if (parts[0].size() == 4 && parts[0].front().isDigit()) {
        return certain(dayOf(parts[0], namedMiddle != 0 ? namedMiddle : parts[1].toInt(), parts[2]));
    }
    if (namedMiddle != 0) {
        return certain(dayOf(parts[2], namedMiddle, parts[0]));
    }
    if (const int namedFirst = monthNamed(parts[0]); namedFirst != 0) {
        return certain(dayOf(parts[2], namedFirst, parts[1]));
    }
    return {.dayFirst = dayOf(parts[2], parts[1].toInt(), parts[0]),
            .monthFirst = dayOf(parts[2], parts[0].toInt(), parts[1])};
}

}  // namespace immunoslide
