#include "core/study/review_records.h"

#include <algorithm>
#include <format>

#include <QRegularExpression>
#include <QString>

#include "core/table/cell_value.h"
#include "core/table/clinical_values.h"

namespace immunoslide {
namespace {

std::optional<double> percentIn(const QString& text) {
    const std::optional<double> value = parseNumber(text.toStdString());
    return value && *value >= 0 && *value <= 100 ? value : std::nullopt;
}

}  // namespace

std::string raterKey(std::string_view name) {
    return QString::fromUtf8(name).normalized(QString::NormalizationForm_KC).simplified().toCaseFolded().toStdString();
}

bool sameRater(std::string_view first, std::string_view second) {
    return first == second || raterKey(first) == raterKey(second);
}

std::string describe(const VisualScore& score) {
    if (score.tps) {
        return std::format("{}%", *score.tps);
    }
    return score.category.empty() ? std::format("not evaluable ({})", score.notEvaluable) : score.category + '%';
}

std::optional<VisualScore> parseTps(std::string_view text) {
    static const QRegularExpression form(
        QStringLiteral(R"(^(?:([<>]=?)|([\d.,]+) ?%? ?(?:-|to))? ?(\+?[\d.,]+(?:e[+-]?\d+)?) ?%?$)"));
    const ReportedPdL1 usual = parsePdL1(text);
    if (!usual.percent && (usual.category == "1-49" || usual.category == ">=50")) {
        return VisualScore{.category = usual.category};
    }
    QString typed = QString::fromUtf8(text).simplified().toLower();
    typed.replace(u'≥', QStringLiteral(">=")).replace(u'≤', QStringLiteral("<=")).replace(u'–', u'-');
    const QRegularExpressionMatch match = form.match(typed);
    const std::optional<double> value = percentIn(match.captured(3));
    if (!value) {
        return std::nullopt;
    }
    if (match.hasCaptured(1)) {
        const std::string category = std::format("{}{}", match.captured(1).toStdString(), *value);
        return category == "<0" || category == ">100" ? std::nullopt : std::optional(VisualScore{.category = category});
    }
    if (match.hasCaptured(2)) {
        const std::optional<double> low = percentIn(match.captured(2));
        return low && *low < *value ? std::optional(VisualScore{.category = std::format("{}-{}", *low, *value)})
                                    : std::nullopt;
    }
    return VisualScore{.tps = value};
}

bool isOpen(const Round& round) {
    return std::ranges::any_of(round.raters, [](const RoundRater& rater) { return !rater.unblinding; });
}

const RoundRater* findRater(const Round& round, std::string_view name) {
    const auto found =
        std::ranges::find_if(round.raters, [&](const RoundRater& rater) { return sameRater(rater.name, name); });
    return found == round.raters.end() ? nullptr : &*found;
}

ReadStanding standingOf(const std::vector<Round>& rounds, const std::vector<Read>& reads, std::string_view rater,
                        SlideId slide) {
    ReadStanding standing;
    for (const Round& round : rounds) {
        if (findRater(round, rater) != nullptr && std::ranges::contains(round.cases, slide, &RoundCase::slide)) {
            standing.round = &round;
        }
    }
    const RoundId round = standing.round != nullptr ? standing.round->id : 0;
    const auto own = std::ranges::find_if(reads, [&](const Read& read) {
        return read.slide == slide && read.round == round && !read.glass && sameRater(read.rater, rater);
    });
    standing.locked = own == reads.end() ? nullptr : &*own;
    return standing;
}

}  // namespace immunoslide
