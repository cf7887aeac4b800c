#include "core/study/review_glass_table.h"

#include <algorithm>
#include <initializer_list>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include <QRegularExpression>
#include <QString>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/table/cell_value.h"
#include "core/table/table.h"

namespace immunoslide {
namespace {

/// The columns with a known meaning, as the table spells them. Empty where it has none.
struct Columns {
    std::string patient;
    std::string slide;
    std::string rater;
    std::string score;
    std::string reason;

    [[nodiscard]] GlassLayout layout() const {
        if (!rater.empty()) {
            return GlassLayout::Long;
        }
        return score.empty() ? GlassLayout::Wide : GlassLayout::OneRater;
    }
};

/// Makes "TPS (%)" and "tps" one name.
std::string lettersOf(const std::string& name) {
    std::string letters = folded(name);
    std::erase_if(letters, [](char c) { return std::string_view(" _-.%()[]#").contains(c); });
    return letters;
}

std::string firstColumn(const Table& table, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        if (const auto found = std::ranges::find(table.columns(), name, lettersOf); found != table.columns().end()) {
            return *found;
        }
    }
    return {};
}

Columns columnsOf(const Table& table, const Path& file) {
    Columns columns{.patient = firstColumn(table, {"patient", "patientid", "subject", "subjectid", "usubjid", "case",
                                                   "caseid", "sample", "sampleid", "id"}),
                    .slide = firstColumn(table, {"slide", "slideid", "slidename", "file", "filename", "image"}),
                    .rater = firstColumn(table, {"rater", "reader", "pathologist", "observer"}),
                    .score = firstColumn(table, {"tps", "tpspercent", "visualtps", "pdl1tps", "score"}),
                    .reason = firstColumn(table, {"reason", "notevaluable"})};
    if (columns.patient.empty() && columns.slide.empty()) {
        throw InputError("{}: no column is named patient or slide, so the scores cannot be matched to cases; it has {}",
                         file.string(), listed(table.columns()));
    }
    if (!columns.rater.empty() && columns.score.empty()) {
        throw InputError("{}: beside {} there must be a column named tps; it has {}", file.string(), columns.rater,
                         listed(table.columns()));
    }
    return columns;
}

std::optional<VisualScore> scoreIn(const std::string& cell, const std::string& reason) {
    static const QRegularExpression notEvaluable(
        QStringLiteral(R"(^(?:n[./]?e\.?|(?:not|non|un|in)[ _-]?evaluable)(?: ?[:,-] ?(.*)| ?\((.*)\))?$)"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = notEvaluable.match(QString::fromStdString(cell).simplified());
    if (!match.hasMatch()) {
        return parseTps(cell);
    }
    for (const std::string& given : {(match.captured(1) + match.captured(2)).trimmed().toStdString(), reason}) {
        if (!isMissingMark(given)) {
            return VisualScore{.notEvaluable = QString::fromStdString(given).simplified().toStdString()};
        }
    }
    return VisualScore{.notEvaluable = "the table gives no reason"};
}

std::vector<std::string> possibleRaters(const Table& table, const Columns& columns) {
    std::vector<std::string> raters;
    if (columns.layout() == GlassLayout::Long) {
        std::set<std::string> keys{""};
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            if (std::string name = table.text(row, columns.rater); keys.insert(raterKey(name)).second) {
                raters.push_back(std::move(name));
            }
        }
    } else if (columns.layout() == GlassLayout::Wide) {
        for (const std::string& column : table.columns()) {
            const bool free = !column.empty() && column != columns.patient && column != columns.slide;
            for (std::size_t row = 0; free && row < table.rowCount(); ++row) {
                if (scoreIn(table.text(row, column), {})) {
                    raters.push_back(column);
                    break;
                }
            }
        }
    }
    return raters;
}

/// The raters to take, by key, as the table spells them.
std::map<std::string, std::string> chosenRaters(const Table& table, const Columns& columns, const GlassTable& source) {
    const std::string file = source.file.string();
    if (columns.layout() == GlassLayout::OneRater) {
        if (source.raters.size() != 1) {
            throw InputError("{}: the table does not say whose scores {} holds; name one rater", file, columns.score);
        }
        return {{raterKey(source.raters.front()), source.raters.front()}};
    }
    const std::vector<std::string> possible = possibleRaters(table, columns);
    if (columns.layout() == GlassLayout::Wide && source.raters.empty() && !possible.empty()) {
        throw InputError("{}: name the columns that are raters; those with scores are: {}", file, listed(possible, 40));
    }
    std::map<std::string, std::string> known;
    for (const std::string& name : possible) {
        known.emplace(raterKey(name), name);
    }
    std::map<std::string, std::string> chosen;
    for (const std::string& name : source.raters) {
        const auto found = known.find(raterKey(name));
        if (found == known.end()) {
            throw InputError("{}: there are no scores by {}; there are by: {}", file, name, listed(possible, 40));
        }
        chosen.insert(*found);
    }
    return source.raters.empty() ? known : chosen;
}

/// Spreadsheets store 35% as 0.35, and some tables code positive as 1. Either would pass for a TPS of at most 1%.
struct ScaleEvidence {
    std::size_t numbers = 0;
    double largest = 0;
    bool percentSign = false;

    void add(double tps, const std::string& cell) {
        ++numbers;
        largest = std::max(largest, tps);
        percentSign = percentSign || cell.ends_with('%');
    }
    void requirePercentages(const Path& file, const std::string& whose) const {
        if (largest > 0 && largest <= 1 && !percentSign) {
            throw InputError(
                "{}: no score{} is above 1, so they may be fractions or codes for positive; write them as "
                "percentages from 0 to 100, and if that is what they are, as text with a % sign",
                file.string(), whose);
        }
    }
};

}  // namespace

GlassOutline outlineOf(const GlassTable& table) {
    const Table cells = Table::read(table.file, {}, table.sheet);
    const Columns columns = columnsOf(cells, table.file);
    return {.layout = columns.layout(), .raters = possibleRaters(cells, columns)};
}

GlassScores readGlassScores(const GlassTable& source) {
    constexpr std::size_t enoughToJudgeARater = 5;
    const Table table = Table::read(source.file, {}, source.sheet);
    const Columns columns = columnsOf(table, source.file);
    const std::map<std::string, std::string> raters = chosenRaters(table, columns, source);
    const auto textIn = [&](std::size_t row, const std::string& column) {
        return column.empty() ? "" : table.text(row, column);
    };

    GlassScores found;
    ScaleEvidence wholeTable;
    std::map<std::string, ScaleEvidence> byRater;
    const auto take = [&](std::size_t row, const std::string& rater, const std::string& column) {
        const std::string cell = table.text(row, column);
        if (isMissingMark(cell)) {
            ++found.emptyCells;
            return;
        }
        const std::optional<VisualScore> score = scoreIn(cell, textIn(row, columns.reason));
        if (!score) {
            throw InputError(R"({}: {} is "{}", which is not a TPS from 0 to 100, a category such as <1, or NE)",
                             table.place(row), column, cell);
        }
        const GlassScore& entry = found.scores.emplace_back(GlassScore{.place = table.place(row),
                                                                       .patient = textIn(row, columns.patient),
                                                                       .slide = textIn(row, columns.slide),
                                                                       .rater = rater,
                                                                       .score = *score});
        if (rater.empty() || (entry.patient.empty() && entry.slide.empty())) {
            throw InputError("{}: there is a score but no {}", entry.place, rater.empty() ? "rater" : "case");
        }
        if (score->tps) {
            wholeTable.add(*score->tps, cell);
            byRater[rater].add(*score->tps, cell);
        }
    };
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        if (columns.layout() != GlassLayout::Long) {
            for (const auto& [key, name] : raters) {
                take(row, name, columns.layout() == GlassLayout::Wide ? name : columns.score);
            }
        } else if (const std::string key = raterKey(table.text(row, columns.rater)); key.empty()) {
            take(row, "", columns.score);
        } else if (raters.contains(key)) {
            take(row, raters.at(key), columns.score);
        }
    }
    if (found.scores.empty()) {
        throw InputError("{}: the table has no scores", source.file.string());
    }
    wholeTable.requirePercentages(source.file, "");
    for (const auto& [rater, evidence] : byRater) {
        if (evidence.numbers >= enoughToJudgeARater) {
            evidence.requirePercentages(source.file, " by " + rater);
        }
    }
    return found;
}

}  // namespace immunoslide
