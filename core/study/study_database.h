#pragma once

// Internal to this folder: everything else goes through Study.

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <SQLiteCpp/SQLiteCpp.h>

#include "core/base/errors.h"
#include "core/study/blinding.h"
#include "core/study/score_rows.h"
#include "core/study/study.h"

namespace immunoslide {

/// The connection to a study's file, and the rules that hold for all access: transactions, errors, paths and audit.
class StudyDatabase {
public:
    /// Writes an empty study, which appears whole or not at all.
    static void create(const Path& file, const std::string& actor, const StudyDescription& description);

    /// Upgrades an older file, after copying it beside itself. One that is read-only is upgraded in a temporary copy.
    StudyDatabase(const Path& file, std::string actor);

    [[nodiscard]] const Path& file() const { return file_; }
    [[nodiscard]] const std::string& actor() const { return actor_; }
    void setActor(std::string actor) { actor_ = std::move(actor); }
    [[nodiscard]] bool isReadOnly() const { return readOnly_; }

    /// Runs `work` on one consistent state of the study. Refuses a blinded rater.
    template <typename Work>
    auto read(const Work& work) {
        return readAsRater(unblinded(work));
    }
    /// Commits all that `work` does, or nothing if it throws. Refuses a blinded rater.
    template <typename Work>
    auto write(const Work& work) {
        return writeAsRater(unblinded(work));
    }

    /// For work that sees to blinding itself.
    template <typename Work>
    auto readAsRater(const Work& work) {
        return transact(SQLite::TransactionBehavior::DEFERRED, work);
    }
    template <typename Work>
    auto writeAsRater(const Work& work) {
        // Locking at the start lets two writers wait for each other; upgrading a read lock would fail at once.
        return transact(SQLite::TransactionBehavior::IMMEDIATE, work);
    }

    /// A statement with `values` bound to its parameters in order. An empty optional is NULL.
    template <typename... Values>
    [[nodiscard]] SQLite::Statement query(const char* sql, const Values&... values) {
        SQLite::Statement statement(connection_, sql);
        rebind(statement, values...);
        return statement;
    }
    /// Readies `statement` to run again, which for many rows is much faster than a new query.
    template <typename... Values>
    static SQLite::Statement& rebind(SQLite::Statement& statement, const Values&... values) {
        statement.reset();
        statement.clearBindings();
        [[maybe_unused]] int parameter = 0;
        (bind(statement, ++parameter, values), ...);
        return statement;
    }
    /// Returns whether any row changed.
    template <typename... Values>
    bool execute(const char* sql, const Values&... values) {
        return query(sql, values...).exec() > 0;
    }

    void audit(const std::string& action, const std::string& detail);

    /// Relative to the study, so that the two can move together.
    [[nodiscard]] std::string storedPath(const Path& path) const;
    [[nodiscard]] Path absolutePath(const std::string& stored) const;

    void copyTo(const Path& destination);

    [[nodiscard]] ScoreCache& scoreCache() { return scoreCache_; }

private:
    template <typename Work>
    auto unblinded(const Work& work) {
        return [this, &work] {
            requireUnblinded(*this);
            return work();
        };
    }

    template <typename Work>
    auto transact(SQLite::TransactionBehavior behavior, const Work& work) {
        try {
            SQLite::Transaction transaction(connection_, behavior);
            requireKnownFormat();
            if constexpr (std::is_void_v<decltype(work())>) {
                work();
                transaction.commit();
            } else {
                auto outcome = work();
                transaction.commit();
                return outcome;
            }
        } catch (const SQLite::Exception& error) {
            throw explained(file_, error, connection_.getHandle());
        }
    }

    template <typename Value>
    static void bind(SQLite::Statement& statement, int parameter, const Value& value) {
        if constexpr (requires { value.has_value(); }) {
            if (value) {
                bind(statement, parameter, *value);
            }
        } else if constexpr (std::is_same_v<Value, MicronsPerPixel>) {
            statement.bind(parameter, value.value);
        } else if constexpr (std::is_enum_v<Value>) {
            statement.bind(parameter, std::string(nameOf(value)));
        } else {
            statement.bind(parameter, value);
        }
    }

    void upgrade();
    /// A newer version may have upgraded the file since it was opened.
    void requireKnownFormat();

    [[nodiscard]] static SQLite::Database connect(const Path& file);
    [[nodiscard]] static InputError explained(const Path& file, const SQLite::Exception& error, sqlite3* handle);

    Path file_;
    std::string actor_;
    bool readOnly_;
    SQLite::Database connection_;
    ScoreCache scoreCache_;
};

}  // namespace immunoslide
