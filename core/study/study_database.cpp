#include "core/study/study_database.h"

#include <fstream>
#include <functional>
#include <system_error>

#include <QFileInfo>
#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

#include "core/study/new_files.h"
#include "core/study/review_schema.h"
#include "core/study/study_schema.h"

namespace immunoslide {
namespace fs = std::filesystem;
namespace {

constexpr int busyTimeoutMilliseconds = 10000;

/// With links resolved in the folder, but not in the name, which some slide formats depend on.
Path located(const Path& path) {
    const Path absolute = fs::absolute(path);
    const Path named = absolute.has_filename() ? absolute : absolute.parent_path();
    std::error_code error;
    const Path folder = fs::weakly_canonical(named.parent_path(), error);
    return (error ? named : folder / named.filename()).lexically_normal();
}

std::uint32_t bigEndianAt(std::string_view bytes, std::size_t offset) {
    std::uint32_t value = 0;
    for (const char byte : bytes.substr(offset, 4)) {
        value = (value << 8U) | static_cast<unsigned char>(byte);
    }
    return value;
}

void refuseNewerFormat(const Path& file, std::uint32_t version) {
    if (version > studyFormatVersion) {
        throw InputError("{}: this study is from a newer version of ImmunoSlide (format {}; this version reads {})",
                         file.string(), version, studyFormatVersion);
    }
}

/// Reads the header without SQLite, which may write to another program's database just by opening it.
Path requireStudyFile(const Path& file) {
    constexpr std::size_t userVersionOffset = 60;
    constexpr std::size_t applicationIdOffset = 68;
    requireFile(file);
    std::string header(100, '\0');
    std::ifstream(file, std::ios::binary).read(header.data(), static_cast<std::streamsize>(header.size()));
    const std::uint32_t version = bigEndianAt(header, userVersionOffset);
    if (!header.starts_with("SQLite format 3") || bigEndianAt(header, applicationIdOffset) != studyApplicationId ||
        version == 0) {
        throw InputError("{}: this is not an ImmunoSlide study", file.string());
    }
    refuseNewerFormat(file, version);
    return fs::canonical(file);
}

/// Lets `fill` write a hidden file, and gives that the name `destination` if nothing has it.
void publishNewFile(const Path& destination, const std::function<void(const Path&)>& fill) {
    const Path temporary = temporarySibling(located(destination));
    requireUnused(destination);
    // SQLite would play it back into the new file, and ruin that.
    if (const Path journal = Path(destination) += "-journal"; fs::exists(journal)) {
        throw InputError("{}: this is left from an earlier study of that name; keep it with that study, or delete it",
                         journal.string());
    }
    requireWritableFolder(temporary.parent_path());
    try {
        fill(temporary);
        moveToUnused(temporary, destination);
    } catch (...) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        throw;
    }
}

/// SQLite needs the folder too, for its journal.
bool isWritable(const Path& file) {
    const QFileInfo info(file);
    // The system lets an administrator write to a file that is marked read-only.
    const bool marked = !info.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther);
    return !marked && info.isWritable() && QFileInfo(file.parent_path()).isWritable();
}

std::uint32_t formatOf(SQLite::Database& connection) {
    return connection.execAndGet("PRAGMA user_version").getUInt();
}

/// Within a transaction.
void runUpgradeSteps(SQLite::Database& connection) {
    if (formatOf(connection) == 1) {
        connection.exec(stepToFormat2);
        connection.exec(reviewSchema);
        connection.exec("PRAGMA user_version = 2");
    }
    if (formatOf(connection) == 2) {
        connection.exec(stepToFormat3);
        connection.exec("PRAGMA user_version = 3");
    }
}

Path unusedBackupName(const Path& file, std::uint32_t format) {
    const std::string stem = std::format("{}.format-{}-backup", file.stem().string(), format);
    for (int copy = 1;; ++copy) {
        Path name =
            file.parent_path() / std::format("{}{}{}", stem, copy > 1 ? std::format("-{}", copy) : "", studyExtension);
        if (std::error_code error; !fs::exists(fs::symlink_status(name, error))) {
            return name;
        }
    }
}

SQLite::Database copyOf(SQLite::Database& source, const std::string& destination) {
    SQLite::Database copy(destination, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    if (const int status = SQLite::Backup(copy, source).executeStep(); status != SQLITE_DONE) {
        throw SQLite::Exception("the study could not be copied", status);
    }
    return copy;
}

}  // namespace

void StudyDatabase::create(const Path& file, const std::string& actor, const StudyDescription& description) {
    publishNewFile(file, [&](const Path& temporary) {
        try {
            SQLite::Database connection(temporary.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
            SQLite::Transaction transaction(connection);
            connection.exec(std::format("PRAGMA application_id = {}; PRAGMA user_version = 1; {}", studyApplicationId,
                                        format1Schema));
            runUpgradeSteps(connection);
            transaction.commit();
        } catch (const SQLite::Exception& error) {
            throw InputError("{}: cannot be written ({})", file.string(), error.what());
        }
        StudyDatabase database(temporary, actor);
        database.write([&] {
            const std::string title = description.title.empty() ? file.stem().string() : description.title;
            database.execute("INSERT INTO study (id, title, synthetic) VALUES (1, ?, ?)", title, description.synthetic);
            database.audit("create", title);
        });
    });
}

StudyDatabase::StudyDatabase(const Path& file, std::string actor)
    : file_(requireStudyFile(file)),
      actor_(std::move(actor)),
      readOnly_(!isWritable(file_)),
      connection_(connect(file_)) {
    if (readAsRater([&] { return formatOf(connection_); }) < studyFormatVersion) {
        upgrade();
    }
    if (readOnly_) {
        connection_.exec("PRAGMA query_only = ON");
    }
}

void StudyDatabase::upgrade() {
    if (readOnly_) {
        // An empty name is a private file that SQLite deletes when it closes.
        SQLite::Database copy = readAsRater([&] { return copyOf(connection_, ""); });
        connection_ = std::move(copy);
        writeAsRater([&] {
            connection_.exec("PRAGMA trusted_schema = OFF");
            runUpgradeSteps(connection_);
            recordOutlinesOfOlderResults(*this);
        });
        return;
    }
    writeAsRater([&] {
        const std::uint32_t format = formatOf(connection_);
        if (format >= studyFormatVersion) {
            return;  // Another program did it while we waited for the lock.
        }
        // Our lock keeps the file still, but a connection that is writing cannot be copied from.
        SQLite::Database reader = connect(file_);
        const Path backup = unusedBackupName(file_, format);
        publishNewFile(backup, [&](const Path& temporary) {
            try {
                static_cast<void>(copyOf(reader, temporary.string()));
            } catch (const SQLite::Exception& error) {
                throw InputError("{}: this older study must be backed up before it is upgraded, and that failed ({})",
                                 file_.string(), error.what());
            }
            std::error_code ignored;  // Some network shares have no permissions to set.
            fs::permissions(temporary, fs::status(file_, ignored).permissions(), ignored);
        });
        runUpgradeSteps(connection_);
        recordOutlinesOfOlderResults(*this);
        audit("upgrade", std::format("format {} to {}; the old file is kept as {}", format, studyFormatVersion,
                                     backup.filename().string()));
    });
}

void StudyDatabase::requireKnownFormat() {
    refuseNewerFormat(file_, formatOf(connection_));
}

SQLite::Database StudyDatabase::connect(const Path& file) {
    try {
        // The journal stays SQLite's default rollback one: WAL fails on network shares and in plain copies.
        SQLite::Database connection(file.string(), SQLite::OPEN_READWRITE, busyTimeoutMilliseconds);
        connection.exec(
            "PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA secure_delete = ON; SELECT count(*) FROM "
            "study");
        return connection;
    } catch (const SQLite::Exception& error) {
        throw explained(file, error, nullptr);
    }
}

InputError StudyDatabase::explained(const Path& file, const SQLite::Exception& error, sqlite3* handle) {
    if (std::error_code ignored; !fs::exists(file, ignored)) {
        return InputError("{}: the study was moved, removed or disconnected while it was open; open it again",
                          file.string());
    }
    if (error.getExtendedErrorCode() == SQLITE_READONLY_DBMOVED) {
        return InputError("{}: the study was replaced while it was open; open it again", file.string());
    }
    switch (error.getErrorCode()) {
        case SQLITE_BUSY:
            return InputError("{}: another program is using this study; try again when it is done", file.string());
        case SQLITE_READONLY:
            return InputError("{}: the study or its folder is read-only", file.string());
        case SQLITE_FULL:
            return InputError("{}: the disk is full, so the change was not saved", file.string());
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB:
            return InputError("{}: the study is damaged; use a backup ({})", file.string(), error.what());
        case SQLITE_CANTOPEN:
        case SQLITE_IOERR:
            // Such as a quota, or a share that has become read-only, of which SQLite's own words say nothing.
            if (const int cause = handle != nullptr ? sqlite3_system_errno(handle) : 0; cause != 0) {
                return InputError("{}: the study cannot be read or written ({}), so nothing was changed", file.string(),
                                  std::system_category().message(cause));
            }
            [[fallthrough]];
        default:
            return InputError("{}: the study cannot be used ({})", file.string(), error.what());
    }
}

void StudyDatabase::audit(const std::string& action, const std::string& detail) {
    execute("INSERT INTO audit (actor, action, detail) VALUES (?, ?, ?)", actor_, action, detail);
}

std::string StudyDatabase::storedPath(const Path& path) const {
    return located(path).lexically_proximate(file_.parent_path()).generic_string();
}

Path StudyDatabase::absolutePath(const std::string& stored) const {
    return (file_.parent_path() / stored).lexically_normal();
}

void StudyDatabase::copyTo(const Path& destination) {
    read([] {});  // A copy would hold what a blinded rater may not see.
    publishNewFile(destination, [&](const Path& temporary) {
        try {
            static_cast<void>(copyOf(connection_, temporary.string()));
        } catch (const SQLite::Exception& error) {
            throw InputError("{}: the backup cannot be written ({})", destination.string(), error.what());
        }
        StudyDatabase copy(temporary, actor_);
        const auto rebasePaths = [&](const char* select, const char* update) {
            for (SQLite::Statement row = copy.query(select); row.executeStep();) {
                copy.execute(update, copy.storedPath(absolutePath(row.getColumn(1))), row.getColumn(0).getInt64());
            }
        };
        copy.write([&] {
            rebasePaths("SELECT id, path FROM slide", "UPDATE slide SET path = ? WHERE id = ?");
            rebasePaths("SELECT position, path FROM model WHERE path <> ''",
                        "UPDATE model SET path = ? WHERE position = ?");
            copy.audit("backup", "of " + file_.filename().string());
        });
    });
}

}  // namespace immunoslide
