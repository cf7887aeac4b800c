// What changes a study. Reading it is in study_reading.cpp.

#include "core/study/study.h"

#include <atomic>
#include <cmath>
#include <map>

#include "core/base/parallel.h"
#include "core/model/model_card.h"
#include "core/study/study_database.h"

namespace immunoslide {
namespace {

std::optional<SlideId> firstId(SQLite::Statement rows) {
    return rows.executeStep() ? std::optional(rows.getColumn(0).getInt64()) : std::nullopt;
}

std::optional<SlideId> slideWith(StudyDatabase& database, const std::string& fingerprint) {
    return firstId(database.query("SELECT id FROM slide WHERE fingerprint = ?", fingerprint));
}

std::optional<MicronsPerPixel> fileMpp(const SlideInfo& info) {
    return info.pixelSize ? std::optional(info.pixelSize->mean()) : std::nullopt;
}

SlideId storeSlide(StudyDatabase& database, const Path& path, const SlideInfo& info) {
    const std::string stored = database.storedPath(path);
    if (const std::optional<SlideId> known = slideWith(database, info.fingerprint)) {
        if (database.execute("UPDATE slide SET path = ?1, file_mpp = ?2 WHERE id = ?3 AND "
                             "(path, file_mpp) IS NOT (?1, ?2)",
                             stored, fileMpp(info), *known)) {
            database.audit("relink slide", std::format("slide {}: {}", *known, stored));
        }
        return *known;
    }
    database.execute("INSERT INTO slide (fingerprint, path, file_mpp, synthetic) VALUES (?, ?, ?, ?)", info.fingerprint,
                     stored, fileMpp(info), info.synthetic);
    const SlideId id = *slideWith(database, info.fingerprint);
    database.audit("add slide", std::format("slide {}: {}", id, stored));
    return id;
}

void storePixelSize(StudyDatabase& database, SlideId slide, std::optional<MicronsPerPixel> mpp) {
    if (database.execute("UPDATE slide SET user_mpp = ?1 WHERE id = ?2 AND user_mpp IS NOT ?1", mpp, slide)) {
        database.audit("set pixel size",
                       std::format("slide {}: {}", slide, mpp ? std::format("{} µm/px", mpp->value) : "the file's"));
    }
}

/// Returns whether anything changed.
bool storePatient(StudyDatabase& database, const CohortPatient& patient) {
    const auto update = [&](const char* sql, const auto&... values) {
        return database.execute(sql, patient.id, values...);
    };
    bool changed = false;
    if (patient.role) {
        changed |= update("UPDATE patient SET role = ?2 WHERE id = ?1 AND role IS NOT ?2", patient.role);
    }
    if (!patient.arm.empty()) {
        changed |= update("UPDATE patient SET arm = ?2 WHERE id = ?1 AND arm IS NOT ?2", patient.arm);
    }
    if (!patient.response.empty()) {
        changed |= update("UPDATE patient SET response = ?2 WHERE id = ?1 AND response IS NOT ?2", patient.response);
    }
    if (patient.os) {
        changed |= update(
            "UPDATE patient SET os_months = ?2, os_event = ?3 WHERE id = ?1 AND (os_months, os_event) IS NOT (?2, ?3)",
            patient.os->months, patient.os->event);
    }
    if (patient.pfs) {
        changed |= update(
            "UPDATE patient SET pfs_months = ?2, pfs_event = ?3 WHERE id = ?1 AND "
            "(pfs_months, pfs_event) IS NOT (?2, ?3)",
            patient.pfs->months, patient.pfs->event);
    }
    return changed;
}

struct ListedSlide {
    std::string patient;
    CohortSlide slide;
    SlideInfo info;
};

/// Each slide once, however many copies of it the table lists.
std::vector<ListedSlide> openSlides(const Path& table, const std::vector<CohortPatient>& patients,
                                    const Progress& progress) {
    std::vector<ListedSlide> listed;
    for (const CohortPatient& patient : patients) {
        for (const CohortSlide& slide : patient.slides) {
            listed.push_back({.patient = patient.id, .slide = slide});
        }
    }
    std::atomic<std::size_t> opened = 0;
    parallelFor(listed.size(), coreCount(), [&](std::size_t index) {
        try {
            listed[index].info = Slide(listed[index].slide.path).info();
        } catch (const InputError& error) {
            throw InputError("{}, patient {}: {}", table.string(), listed[index].patient, error.what());
        }
        progress.report("Opening slides", ++opened, listed.size());
    });

    std::vector<ListedSlide> distinct;
    std::map<std::string, const ListedSlide*> firstCopies;
    for (const ListedSlide& entry : listed) {
        const ListedSlide& first = *firstCopies.try_emplace(entry.info.fingerprint, &entry).first->second;
        if (first.patient != entry.patient) {
            throw InputError("{}: {} (patient {}) and {} (patient {}) are the same slide", table.string(),
                             first.slide.path.string(), first.patient, entry.slide.path.string(), entry.patient);
        }
        if (&first == &entry) {
            distinct.push_back(entry);
        }
    }
    return distinct;
}

void storeListedSlide(StudyDatabase& database, const Path& table, const ListedSlide& listed) {
    const SlideId id = storeSlide(database, listed.slide.path, listed.info);
    SQLite::Statement other =
        database.query("SELECT patient FROM slide WHERE id = ? AND patient <> ?", id, listed.patient);
    if (other.executeStep()) {
        throw InputError("{}: {} is under patient {} here, but under patient {} in the study", table.string(),
                         listed.slide.path.string(), listed.patient, other.getColumn(0).getString());
    }
    if (database.execute("UPDATE slide SET patient = ?1, stain = ?2 WHERE id = ?3 AND (patient, stain) IS NOT (?1, ?2)",
                         listed.patient, listed.slide.stain, id)) {
        database.audit("assign slide", std::format("slide {}: patient {}, {}", id, listed.patient, listed.slide.stain));
    }
    if (listed.slide.mpp) {
        storePixelSize(database, id, listed.slide.mpp);
    }
}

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
        return result.slide.empty() ? std::nullopt
                                    : firstId(database.query("SELECT id FROM slide WHERE path = ? ORDER BY id DESC",
                                                             database.storedPath(result.slide)));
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
        if (!firstId(database_->query("SELECT id FROM slide WHERE id = ?", slide))) {
            throw InputError("{}: the study has no slide {}", file().string(), slide);
        }
        storePixelSize(*database_, slide, mpp);
    });
}

CohortImport Study::importCohort(const Path& table, const Progress& progress) {
    database_->read([] {});  // A blinded rater is refused before any file is named.
    const std::vector<CohortPatient> patients = readCohortTable(table);
    // Before the transaction, so that slow storage does not keep the study locked.
    const std::vector<ListedSlide> slides = openSlides(table, patients, progress);
    return database_->write([&] {
        CohortImport counts{.patients = patients.size(), .slides = slides.size()};
        for (const CohortPatient& patient : patients) {
            const bool added =
                database_->execute("INSERT INTO patient (id) VALUES (?) ON CONFLICT (id) DO NOTHING", patient.id);
            counts.newPatients += added ? 1 : 0;
            if (storePatient(*database_, patient) || added) {
                database_->audit(added ? "add patient" : "update patient",
                                 std::format("{}, from {}", patient.id, table.filename().string()));
            }
        }
        for (const ListedSlide& slide : slides) {
            counts.newSlides += slideWith(*database_, slide.info.fingerprint) ? 0 : 1;
            storeListedSlide(*database_, table, slide);
        }
        return counts;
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
        database_->audit("store result", std::format("slide {}: {} {}", *slide, nameOf(result.method), result.id));
        return Ingestion::Stored;
    });
}

void Study::backup(const Path& destination) const {
    database_->copyTo(destination);
}

}  // namespace immunoslide
