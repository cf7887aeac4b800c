#include "core/study/review_rows.h"

#include <algorithm>
#include <format>
#include <utility>

#include <QDateTime>
#include <QRandomGenerator>
#include <QString>
#include <QUuid>

#include "core/annotation/classes.h"

namespace immunoslide {
namespace {

constexpr qsizetype longestTypedText = 2000;

std::string orNow(const std::string& time) {
    return time.empty() ? QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString() : time;
}

template <typename Value>
std::optional<Value> unlessBlank(const Value& value) {
    return value == Value{} ? std::nullopt : std::optional(value);
}

std::vector<RoundRater> ratersOf(StudyDatabase& database, RoundId round) {
    std::vector<RoundRater> raters;
    SQLite::Statement row = database.query(
        "SELECT name, (SELECT count(*) FROM read WHERE read.rater = key AND read.round = ?1), unblinded, unblinded_by, "
        "unblinded_because FROM round_rater JOIN rater ON key = rater WHERE round = ?1 ORDER BY position",
        round);
    while (row.executeStep()) {
        RoundRater& rater =
            raters.emplace_back(RoundRater{.name = row.getColumn(0).getString(), .reads = row.getColumn(1).getUInt()});
        if (!row.isColumnNull(2)) {
            rater.unblinding = Unblinding{.time = row.getColumn(2).getString(),
                                          .by = row.getColumn(3).getString(),
                                          .reason = row.getColumn(4).getString()};
        }
    }
    return raters;
}

Round roundIn(StudyDatabase& database, const SQLite::Statement& row) {
    Round round{.id = row.getColumn("id").getInt64(),
                .name = row.getColumn("name").getString(),
                .seed = row.isColumnNull("seed") ? std::nullopt : std::optional(row.getColumn("seed").getUInt()),
                .created = row.getColumn("created").getString()};
    SQLite::Statement slide =
        database.query("SELECT slide, alias FROM round_slide WHERE round = ? ORDER BY position", round.id);
    while (slide.executeStep()) {
        round.cases.push_back({.slide = slide.getColumn(0).getInt64(), .alias = slide.getColumn(1).getString()});
    }
    round.raters = ratersOf(database, round.id);
    return round;
}

VisualScore checked(const VisualScore& score) {
    if (!score.tps && score.category.empty()) {
        return {.notEvaluable = typedText(score.notEvaluable, "The reason why the slide is not evaluable")};
    }
    if (score.tps && !(*score.tps >= 0 && *score.tps <= 100)) {
        throw InputError("A TPS is from 0 to 100, not {}", *score.tps);
    }
    if (!score.notEvaluable.empty() || (!score.category.empty() && parseTps(score.category) != score)) {
        throw InputError("A read is one of three things: a TPS, a category such as <1, or not evaluable");
    }
    return score;
}

ShapeRow shapeIn(const SQLite::Statement& row) {
    return {.id = row.getColumn(0).getString(),
            .history = row.getColumn(1).getString(),
            .className = row.getColumn(2).getString(),
            .note = row.getColumn(3).getString(),
            .geometry = row.getColumn(4).getString(),
            .importer = row.getColumn(5).getString()};
}

}  // namespace

std::string typedText(std::string_view text, std::string_view what) {
    const QString tidy = QString::fromUtf8(text).simplified();
    if (tidy.isEmpty()) {
        throw InputError("{} is missing", what);
    }
    if (tidy.size() > longestTypedText) {
        throw InputError("{} is longer than {} characters", what, longestTypedText);
    }
    return tidy.toStdString();
}

std::string enrolRater(StudyDatabase& database, std::string_view name) {
    const std::string spelling = typedText(name, "The rater's name");
    std::string key = raterKey(spelling);
    database.execute("INSERT INTO rater VALUES (?, ?) ON CONFLICT DO NOTHING", key, spelling);
    return key;
}

std::vector<Round> allRounds(StudyDatabase& database) {
    std::vector<Round> rounds;
    for (SQLite::Statement row = database.query("SELECT * FROM round ORDER BY id"); row.executeStep();) {
        rounds.push_back(roundIn(database, row));
    }
    return rounds;
}

Round roundWith(StudyDatabase& database, RoundId id) {
    SQLite::Statement row = database.query("SELECT * FROM round WHERE id = ?", id);
    if (!row.executeStep()) {
        throw InputError("{}: the study has no round {}", database.file().string(), id);
    }
    return roundIn(database, row);
}

RoundRater raterIn(const Round& round, std::string_view name) {
    const RoundRater* rater = findRater(round, name);
    if (rater == nullptr) {
        throw InputError("{} is not a rater in {}", name, round.name);
    }
    return *rater;
}

RoundId insertRound(StudyDatabase& database, const Round& round, const std::string& uid) {
    database.execute("INSERT INTO round (uid, name, seed, created) VALUES (?, ?, ?, ?)", uid, round.name, round.seed,
                     orNow(round.created));
    SQLite::Statement inserted = database.query("SELECT last_insert_rowid()");
    inserted.executeStep();
    const RoundId id = inserted.getColumn(0).getInt64();
    std::int64_t position = 0;
    for (const RoundCase& entry : round.cases) {
        database.execute("INSERT INTO round_slide VALUES (?, ?, ?, ?)", id, ++position, entry.slide, entry.alias);
    }
    for (const RoundRater& rater : round.raters) {
        database.execute("INSERT INTO round_rater (round, rater) VALUES (?, ?)", id, enrolRater(database, rater.name));
    }
    return id;
}

std::vector<Read> allReads(StudyDatabase& database) {
    std::vector<Read> reads;
    SQLite::Statement row = database.query(
        "SELECT coalesce(read.patient, slide.patient), slide, rater.name, round, glass, blinded, tps, category, "
        "not_evaluable, submitted FROM read JOIN rater ON key = rater LEFT JOIN slide ON slide.id = slide "
        "ORDER BY read.position");
    while (row.executeStep()) {
        reads.push_back(
            {.patient = row.getColumn(0).getString(),
             .slide = row.getColumn(1).getInt64(),
             .rater = row.getColumn(2).getString(),
             .round = row.getColumn(3).getInt64(),
             .glass = row.getColumn(4).getInt() != 0,
             .blinded = row.getColumn(5).getInt() != 0,
             .score = {.tps = row.isColumnNull(6) ? std::nullopt : std::optional(row.getColumn(6).getDouble()),
                       .category = row.getColumn(7).getString(),
                       .notEvaluable = row.getColumn(8).getString()},
             .submitted = row.getColumn(9).getString()});
    }
    return reads;
}

void insertRead(StudyDatabase& database, const Read& read) {
    const VisualScore score = checked(read.score);
    database.execute(
        "INSERT INTO read (slide, patient, rater, round, glass, blinded, tps, category, not_evaluable, submitted) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        unlessBlank(read.slide), read.slide == 0 ? std::optional(read.patient) : std::nullopt,
        enrolRater(database, read.rater), unlessBlank(read.round), read.glass, read.blinded, score.tps,
        unlessBlank(score.category), unlessBlank(score.notEvaluable), orNow(read.submitted));
}

bool insertClass(StudyDatabase& database, std::string_view name) {
    const std::string spelling = typedText(name, "The class's name");
    const std::string key = classKey(spelling);
    return !std::ranges::contains(standardClasses(), key, classKey) &&
           database.execute("INSERT INTO shape_class (key, name) VALUES (?, ?) ON CONFLICT DO NOTHING", key, spelling);
}

std::vector<std::string> allClasses(StudyDatabase& database) {
    std::vector<std::string> names;
    for (SQLite::Statement row = database.query("SELECT name FROM shape_class ORDER BY position"); row.executeStep();) {
        names.push_back(row.getColumn(0).getString());
    }
    return names;
}

std::string derivedId(std::string_view source) {
    return QUuid::createUuidV5(QUuid(), QByteArrayView(source)).toString(QUuid::WithoutBraces).toStdString();
}

std::string ShapeRow::content() const {
    return std::format("{} {} {}{}", className.size(), note.size(), className, note) + geometry;
}

ShapeRows::ShapeRows(StudyDatabase& database, SlideId slide, bool adjudication, std::string authorKey)
    : database_(database),
      slide_(slide),
      adjudication_(adjudication),
      author_(std::move(authorKey)),
      find_(database.query("SELECT id, history, class, note, geometry, importer FROM shape "
                           "WHERE slide = ? AND adjudication = ? AND author = ? AND id = ?")),
      store_(database.query(
          "INSERT INTO shape (slide, adjudication, author, id, history, class, note, importer, geometry) "
          "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) "
          "ON CONFLICT DO UPDATE SET history = ?5, class = ?6, note = ?7, importer = ?8, geometry = ?9")) {}

std::vector<ShapeRow> ShapeRows::all() const {
    std::vector<ShapeRow> rows;
    SQLite::Statement row = database_.query(
        "SELECT id, history, class, note, geometry, importer FROM shape "
        "WHERE slide = ? AND adjudication = ? AND author = ? ORDER BY position",
        slide_, adjudication_, author_);
    while (row.executeStep()) {
        rows.push_back(shapeIn(row));
    }
    return rows;
}

std::optional<ShapeRow> ShapeRows::find(const std::string& id) {
    StudyDatabase::rebind(find_, slide_, adjudication_, author_, id);
    std::optional<ShapeRow> found = find_.executeStep() ? std::optional(shapeIn(find_)) : std::nullopt;
    find_.reset();
    return found;
}

void ShapeRows::store(const ShapeRow& row) {
    StudyDatabase::rebind(store_, slide_, adjudication_, author_, row.id, row.history, row.className, row.note,
                          unlessBlank(row.importer));
    if (!row.removed()) {
        store_.bind(9, row.geometry.data(), static_cast<int>(row.geometry.size()));
    }
    store_.exec();
}

void ShapeRows::revise(ShapeRow row, const std::optional<ShapeRow>& before) {
    // An import's id comes from its content, so the same file imported on two workstations is one version.
    const std::uint64_t token = !before && !row.importer.empty() ? 0 : QRandomGenerator::global()->generate64();
    row.history = std::format("{}{:0{}x}", before ? before->history : "", token, historyTokenLength);
    store(row);
}

}  // namespace immunoslide
