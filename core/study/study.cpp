#include "core/study/study.h"

#include <cmath>

#include "core/model/model_card.h"
#include "core/study/score_rows.h"
#include "core/study/slide_rows.h"
#include "core/study/study_database.h"

namespace immunoslide {
namespace {

SlideId addSlideOf(StudyDatabase& database, const Result& result) {
    const SlideInfo info = Slide(result.slide).info();
    if (info.fingerprint != result.fingerprint) {
        throw InputError("{}: this is no longer the slide that the result was computed on", result.slide.string());
    }
    const SlideId id = storeSlide(database, result.slide, info);
    // The run was given a pixel size. Without it the result would be stale on arrival.
    if (isStale(result, {.mpp = fileMpp(info)})) {
        storePixelSize(database, id, result.mpp);
    }
    return id;
}

std::optional<SlideId> slideOf(StudyDatabase& database, const Result& result) {
    if (result.fingerprint.empty()) {
        if (result.status != Status::Failed) {
            throw InputError("{}: the result does not say which slide it was computed on", result.slide.string());
        }
        if (result.slide.empty()) {
            return std::nullopt;
        }
        SQLite::Statement row =
            database.query("SELECT id FROM slide WHERE path = ? ORDER BY id DESC", database.storedPath(result.slide));
        return row.executeStep() ? std::optional(row.getColumn(0).getInt64()) : std::nullopt;
    }
    const std::optional<SlideId> known = slideWith(database, result.fingerprint);
    return known ? *known : addSlideOf(database, result);
}

}  // namespace

Study::Study(std::unique_ptr<StudyDatabase> database) : database_(std::move(database)) {}
Study::Study(Study&&) noexcept = default;
Study& Study::operator=(Study&&) noexcept = default;
Study::~Study() = default;

Study Study::create(const Path& file, const std::string& actor, const StudyDescription& description) {
    StudyDatabase::create(file, actor, description);
    return open(file, actor);
}

Study Study::open(const Path& file, const std::string& actor) {
    return Study(std::make_unique<StudyDatabase>(file, actor));
}

const Path& Study::file() const {
    return database_->file();
}

const std::string& Study::actor() const {
    return database_->actor();
}

void Study::setActor(const std::string& actor) {
    database_->setActor(actor);
}

SlideId Study::addSlide(const Path& path, const SlideInfo& info) {
    return database_->write([&] { return storeSlide(*database_, path, info); });
}

void Study::setPixelSize(SlideId slide, std::optional<MicronsPerPixel> mpp) {
    if (mpp && (!std::isfinite(mpp->value) || mpp->value <= 0)) {
        throw InputError("A pixel size must be above 0, not {}", mpp->value);
    }
    database_->write([&] {
        static_cast<void>(slidePath(*database_, slide));
        storePixelSize(*database_, slide, mpp);
    });
}

StudyModel Study::registerModel(const Path& folder) {
    const ModelCard card = readModelCard(folder);
    const ModelIdentity& identity = card.identity;
    const std::string stored = database_->storedPath(folder);
    database_->write([&] {
        const bool changed = database_->execute(
            "INSERT INTO model (hash, task, path, name, demo, trained_on, stain, cutoff, all_tissue) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (hash) DO UPDATE SET path = excluded.path WHERE path <> excluded.path",
            identity.hash, card.task, stored, identity.name, identity.demo, identity.trainedOn, card.stain, card.cutoff,
            card.allTissue);
        if (changed) {
            for (const std::string& fingerprint : card.trainingSlides) {
                database_->execute("INSERT OR IGNORE INTO training_slide VALUES (?, ?)", identity.hash, fingerprint);
            }
            database_->audit("register model", std::format("{} ({}): {}", identity.name, identity.hash, stored));
        }
    });
    return {.identity = identity,
            .task = card.task,
            .folder = database_->absolutePath(stored),
            .stain = card.stain,
            .cutoff = card.cutoff,
            .allTissue = card.allTissue,
            .trainingSlides = card.trainingSlides};
}

Ingestion Study::ingest(const Path& resultFolder) {
    MappedResult mapped = readResultFolder(resultFolder);
    Result& result = mapped.result;
    return database_->writeAsRater([&] {
        if (database_->query("SELECT 1 FROM result WHERE id = ?", result.id).executeStep()) {
            return Ingestion::AlreadyStored;
        }
        const std::optional<SlideId> slide = slideOf(*database_, result);
        if (!slide) {
            return Ingestion::Skipped;
        }
        // The slide's row says where it is. A path in here would go out of date when the study moves.
        result.slide = result.slide.filename();
        database_->execute("INSERT INTO result (id, slide, created, json) VALUES (?, ?, ?, ?)", result.id, *slide,
                           result.created, toJsonText(result));
        std::int64_t position = 0;
        for (const Layer& layer : mapped.layers) {
            const std::string packed = packLayer(layer);
            SQLite::Statement insert = database_->query("INSERT INTO layer VALUES (?, ?, ?)", result.id, position++);
            insert.bindNoCopy(3, packed.data(), static_cast<int>(packed.size()));
            insert.exec();
        }
        recordOutlines(*database_, *slide, result);
        if (result.tpsMethod == TpsMethod::CellCount && result.status != Status::Failed && !result.model.hash.empty()) {
            // It has no folder to register, yet statistics choose it as they do a model.
            database_->execute(
                "INSERT INTO model (hash, task, path, name, demo, trained_on, stain, cutoff, all_tissue) "
                "VALUES (?, ?, '', ?, 0, '', 'IHC', 0, 0) ON CONFLICT (hash) DO NOTHING",
                result.model.hash, result.method, result.model.name);
        }
        database_->audit("store result", std::format("slide {}: {} {}", *slide, nameOf(result.method), result.id));
        return Ingestion::Stored;
    });
}

void Study::backup(const Path& destination) const {
    database_->copyTo(destination);
}

}  // namespace immunoslide
