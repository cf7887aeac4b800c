#include "core/words/phrase_book.h"

#include <algorithm>
#include <optional>
#include <tuple>

#include <QCoreApplication>
#include <QRegularExpression>

namespace immunoslide {
namespace {

const QRegularExpression& placeholder() {
    static const QRegularExpression form(QStringLiteral("%([LTNPS]?)([1-9])"));
    return form;
}

/// "1.2.3" is no number.
QString withOpenMarks(QString text) {
    static const QRegularExpression point(QStringLiteral(R"((?<![\w.])\d+\K\.(?=\d++(?!\.\d)))"));
    return text.replace(point, openDecimalMark);
}

bool isOneNumber(QStringView text) {
    static const QRegularExpression form(QStringLiteral(R"(^[<≥]?[-−]?(\d+(\.\d+)?(e[-+]\d+)?|nan|inf)%?$)"));
    return form.matchView(text).hasMatch();
}

bool isFigure(QStringView text) {
    static const QRegularExpression form(QStringLiteral(R"(^(?=\D*\d)[-−–+<>=≥\d.,e%/() ]+$)"));
    return form.matchView(text).hasMatch();
}

bool isInsideNumber(QStringView text, qsizetype at) {
    static const QRegularExpression inside(QStringLiteral(R"((?<=\d)\.?\d|(?<=\d\.)\d)"));
    return inside.matchView(text, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption)
        .hasMatch();
}

/// So that "Biopsy, patient 12.svs: there is no such file" is read as a file's name and a cause.
qsizetype lengthAsFileName(QStringView text) {
    static const QRegularExpression ending(QStringLiteral(R"(\.[A-Za-z]\w{1,10}$)"));
    return !text.contains(u": ") && ending.matchView(text).hasMatch() ? text.size() : 0;
}

/// In one pass, since an argument may itself hold "%1".
QString filled(const QString& translation, const QStringList& arguments) {
    QString text;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(translation)) {
        text += translation.mid(end, match.capturedStart() - end) + arguments.value(match.captured(2).toInt() - 1);
        end = match.capturedEnd();
    }
    return text + translation.mid(end);
}

}  // namespace

/// Reads one line. Of the ways to account for a part of it, the one that explains the most letters wins.
class PhraseBook::Reader {
public:
    struct Reading {
        QString text;
        qsizetype score = 0;
    };

    Reader(const PhraseBook& book, QStringView line) : book_(book), line_(line) {}

    /// Nothing if no pattern fits.
    std::optional<Reading> read(QStringView part, Phrase phrase) {
        const QStringView core = part.trimmed();
        if (core.isEmpty()) {
            return std::nullopt;
        }
        const std::tuple key(core.data(), core.size(), phrase);
        if (!readings_.contains(key)) {
            std::optional<Reading> best = readings_.size() < mostParts ? readAnew(core, phrase) : std::nullopt;
            readings_[key] = std::move(best);
        }
        std::optional<Reading> reading = readings_[key];
        if (reading) {
            reading->text.prepend(QStringView(part.begin(), core.begin())).append(QStringView(core.end(), part.end()));
        }
        return reading;
    }

private:
    /// Bounds the time that a very long text takes.
    static constexpr std::size_t mostParts = 4000;

    struct Arguments {
        QStringList texts;
        qsizetype score = 0;
        /// Of the file's name that the text starts with.
        qsizetype named = 0;

        [[nodiscard]] qsizetype rank() const { return score + named; }
    };

    static void keepBetter(std::optional<Reading>& best, std::optional<Reading> other) {
        if (other && (!best || other->score > best->score)) {
            best = std::move(other);
        }
    }

    std::optional<Reading> readAnew(QStringView part, Phrase phrase) {
        if (phrase == Phrase::Name && book_.typed_.contains(part.toString())) {
            return Reading{part.toString(), part.size()};
        }
        if (phrase == Phrase::Text && isFigure(part)) {
            return Reading{withOpenMarks(part.toString())};
        }
        std::optional<Reading> best;
        for (const Pattern* pattern : candidates(phrase)) {
            keepBetter(best, readAs(*pattern, part));
        }
        if (phrase != Phrase::Text) {
            return best;
        }
        keepBetter(best, readSentences(part));
        // Only as a last resort, since the name of a file may hold a comma.
        return best ? best : readList(part);
    }

    const std::vector<const Pattern*>& candidates(Phrase phrase) {
        const auto [entry, isNew] = candidates_.try_emplace(phrase);
        if (const auto all = book_.patterns_.find(phrase); isNew && all != book_.patterns_.end()) {
            for (const Pattern& pattern : all->second) {
                if (line_.contains(pattern.longestLiteral)) {
                    entry->second.push_back(&pattern);
                }
            }
        }
        return entry->second;
    }

    /// Nothing if it cannot be of that kind.
    std::optional<Reading> readArgument(QStringView part, char kind) {
        if (kind == 'L') {
            return isOneNumber(part) ? std::optional(Reading{withOpenMarks(part.toString()), 1}) : std::nullopt;
        }
        const std::optional<Reading> reading = kind == ' ' ? std::nullopt : read(part, static_cast<Phrase>(kind));
        return reading ? reading : Reading{part.toString()};
    }

    /// `reached` has the best arguments so far for each place at which the next one may start.
    std::map<qsizetype, Arguments> withArgument(const std::map<qsizetype, Arguments>& reached, const Pattern& pattern,
                                                qsizetype index, QStringView part) {
        const QString& literal = pattern.literals[index + 1];
        const bool last = index + 2 == pattern.literals.size();
        std::map<qsizetype, Arguments> further;
        for (const auto& [start, earlier] : reached) {
            for (qsizetype end = last ? part.size() - literal.size() : part.indexOf(literal, start); end >= start;
                 end = last ? -1 : part.indexOf(literal, end + 1)) {
                const QStringView text = part.sliced(start, end - start);
                const char kind = pattern.kinds[static_cast<std::size_t>(index)];
                const std::optional<Reading> argument = readArgument(text, kind);
                if (!argument || (literal.isEmpty() && isInsideNumber(part, end))) {
                    continue;
                }
                const bool mayBeFile = start == 0 && (kind == ' ' || kind == 'P');
                const Arguments next{.texts = earlier.texts + QStringList{argument->text},
                                     .score = earlier.score + argument->score,
                                     .named = mayBeFile ? lengthAsFileName(text) : earlier.named};
                Arguments& best = further.try_emplace(end + literal.size(), next).first->second;
                if (next.rank() > best.rank()) {
                    best = next;
                }
            }
        }
        return further;
    }

    std::optional<Reading> readAs(const Pattern& pattern, QStringView part) {
        if (!part.startsWith(pattern.literals.front()) || !part.endsWith(pattern.literals.back()) ||
            !part.contains(pattern.longestLiteral)) {
            return std::nullopt;
        }
        std::map<qsizetype, Arguments> reached{{pattern.literals.front().size(), {}}};
        for (qsizetype index = 0; index + 1 < pattern.literals.size(); ++index) {
            reached = withArgument(reached, pattern, index, part);
        }
        const auto whole = reached.find(part.size());
        // Punctuation alone, as in "%1: %T2", says nothing about whose text this is.
        if (whole == reached.end() || pattern.letters + whole->second.score == 0) {
            return std::nullopt;
        }
        return Reading{filled(pattern.translation, whole->second.texts), pattern.letters + whole->second.rank()};
    }

    std::optional<Reading> readSentences(QStringView part) {
        std::optional<Reading> best;
        for (qsizetype stop = part.indexOf(u". "); stop >= 0; stop = part.indexOf(u". ", stop + 1)) {
            // One word with a stop is more likely a title or part of a name.
            const QStringView head = part.first(stop + 1);
            const std::optional<Reading> first = head.contains(u' ') ? read(head, Phrase::Text) : std::nullopt;
            if (first && first->score > 0) {
                const QStringView tail = part.sliced(stop + (first->text.endsWith(u'。') ? 2 : 1));
                const Reading rest = read(tail, Phrase::Text).value_or(Reading{tail.toString()});
                keepBetter(best, Reading{first->text + rest.text, first->score + rest.score});
            }
        }
        return best;
    }

    std::optional<Reading> readList(QStringView part) {
        for (qsizetype comma = part.indexOf(u", "); comma >= 0; comma = part.indexOf(u", ", comma + 1)) {
            const std::optional<Reading> first = read(part.first(comma), Phrase::Text);
            if (const auto rest = first ? read(part.sliced(comma + 2), Phrase::Text) : std::nullopt; first && rest) {
                return Reading{first->text + ", " + rest->text, first->score + rest->score};
            }
        }
        return std::nullopt;
    }

    const PhraseBook& book_;
    QStringView line_;
    std::map<Phrase, std::vector<const Pattern*>> candidates_;
    std::map<std::tuple<const QChar*, qsizetype, Phrase>, std::optional<Reading>> readings_;
};

PhraseBook::PhraseBook(const QString& list) {
    const std::map<QString, Phrase> phrases{
        {"text", Phrase::Text}, {"name", Phrase::Name}, {"place", Phrase::Place}, {"stock", Phrase::Stock}};
    for (const QString& line : list.split(u'\n')) {
        const auto phrase = phrases.find(line.section(u' ', 0, 0).remove(u'+'));
        if (phrase == phrases.end()) {
            continue;
        }
        const QString english = line.section(u' ', 1);
        Pattern pattern{.literals = english.split(placeholder()),
                        .translation = withOpenMarks(QCoreApplication::translate("Patterns", qUtf8Printable(english)))};
        for (const QRegularExpressionMatch& match : placeholder().globalMatch(english)) {
            pattern.kinds += match.capturedLength(1) > 0 ? match.captured(1).front().toLatin1() : ' ';
        }
        pattern.longestLiteral = std::ranges::max(pattern.literals, {}, &QString::size);
        pattern.letters = std::ranges::count_if(pattern.literals.join(QString()), [](QChar c) { return c.isLetter(); });
        patterns_[phrase->second].push_back(std::move(pattern));
    }
}

QString PhraseBook::translate(const QString& english, Phrase phrase) const {
    QStringList lines = english.split(u'\n');
    for (QString& line : lines) {
        if (std::optional<Reader::Reading> reading = Reader(*this, line).read(line, phrase)) {
            line = std::move(reading->text);
        }
    }
    return lines.join(u'\n');
}

bool PhraseBook::keepAsTyped(const QString& name) {
    const bool atRisk = translate(name, Phrase::Name) != name;
    if (atRisk) {
        typed_.insert(name.trimmed());
    }
    return atRisk;
}

}  // namespace immunoslide
