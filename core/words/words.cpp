#include "core/words/words.h"

#include <mutex>
#include <optional>

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include "core/words/phrase_book.h"

namespace immunoslide {
namespace {

struct Words {
    std::mutex mutex;
    std::optional<PhraseBook> book;
    /// Figures and tables ask again at every repaint.
    QHash<std::pair<QString, char>, QString> known;
};

Words& words() {
    static Words only;
    return only;
}

}  // namespace

QString translated(QAnyStringView english, Phrase phrase) {
    constexpr qsizetype mostKnown = 20'000;
    auto& [mutex, book, known] = words();
    const std::pair key(english.toString(), static_cast<char>(phrase));
    const std::scoped_lock lock(mutex);
    if (!book) {
        return key.first;
    }
    if (known.size() > mostKnown) {
        known.clear();
    }
    const auto found = known.constFind(key);
    return found != known.cend() ? *found : *known.insert(key, book->translate(key.first, phrase));
}

QString shownText(QAnyStringView english, Phrase phrase) {
    return translated(english, phrase).replace(openDecimalMark, QLocale().decimalPoint());
}

QString shownWithoutPlace(QAnyStringView english, QAnyStringView place) {
    return shownText(english).remove(
        QRegularExpression(u'^' + QRegularExpression::escape(shownText(place, Phrase::Place)) + "[:,：，] ?"));
}

QString shownNumber(double value, char format, int precision) {
    return QString::number(value, format, precision).replace(u'.', QLocale().decimalPoint());
}

bool usesDecimalComma() {
    return QLocale().decimalPoint() == u',';
}

void keepAsTyped(std::span<const std::string> names) {
    auto& [mutex, book, known] = words();
    const std::scoped_lock lock(mutex);
    if (!book) {
        return;
    }
    for (const std::string& name : names) {
        if (book->keepAsTyped(QString::fromStdString(name))) {
            known.clear();
        }
    }
}

void usePatterns(const QString& list) {
    auto& [mutex, book, known] = words();
    const std::scoped_lock lock(mutex);
    known.clear();
    book = list.isEmpty() ? std::nullopt : std::optional(PhraseBook(list));
}

}  // namespace immunoslide
