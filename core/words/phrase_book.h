#pragma once

// Internal to this folder.

#include <map>
#include <vector>

#include <QSet>
#include <QStringList>

#include "core/words/words.h"

namespace immunoslide {

/// Finds the patterns that a finished English text was made from, and builds it again from their translations.
class PhraseBook {
public:
    explicit PhraseBook(const QString& list);

    /// What no pattern accounts for stays as it is.
    [[nodiscard]] QString translate(const QString& english, Phrase phrase) const;
    /// Returns whether that changes any translation.
    bool keepAsTyped(const QString& name);

private:
    struct Pattern {
        /// Before, between and after the arguments.
        QStringList literals;
        /// For each argument, a Phrase, 'L' for a number, or a space for text that must not change.
        std::string kinds;
        QString longestLiteral;
        qsizetype letters = 0;
        QString translation;
    };
    class Reader;

    std::map<Phrase, std::vector<Pattern>> patterns_;
    QSet<QString> typed_;
};

}  // namespace immunoslide
