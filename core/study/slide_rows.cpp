#include "core/study/slide_rows.h"

#include "core/study/study_database.h"

namespace immunoslide {

std::optional<SlideId> slideWith(StudyDatabase& database, const std::string& fingerprint) {
    SQLite::Statement row = database.query("SELECT id FROM slide WHERE fingerprint = ?", fingerprint);
    return row.executeStep() ? std::optional(row.getColumn(0).getInt64()) : std::nullopt;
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

Path slidePath(StudyDatabase& database, SlideId slide) {
    SQLite::Statement row = database.query("SELECT path FROM slide WHERE id = ?", slide);
    if (!row.executeStep()) {
        throw InputError("{}: the study has no slide {}", database.file().string(), slide);
    }
    return database.absolutePath(row.getColumn(0).getString());
}

SlideInput slideInput(StudyDatabase& database, SlideId slide) {
    SlideInput input{.path = slidePath(database, slide)};
    SQLite::Statement row = database.query("SELECT user_mpp FROM slide WHERE id = ? AND user_mpp NOT NULL", slide);
    if (row.executeStep()) {
        input.mpp = MicronsPerPixel{row.getColumn(0).getDouble()};
    }
    return input;
}

std::string patientOf(StudyDatabase& database, SlideId slide) {
    SQLite::Statement row = database.query("SELECT patient FROM slide WHERE id = ?", slide);
    return row.executeStep() ? row.getColumn(0).getString() : "";
}

void storeAssignment(StudyDatabase& database, SlideId slide, const std::string& patient, const std::string& stain) {
    if (database.execute("UPDATE slide SET patient = nullif(?1, ''), stain = nullif(?2, '') WHERE id = ?3 AND "
                         "(patient, stain) IS NOT (nullif(?1, ''), nullif(?2, ''))",
                         patient, stain, slide)) {
        database.audit("assign slide",
                       std::format("slide {}: {}, {}", slide, patient.empty() ? "no patient" : "patient " + patient,
                                   stain.empty() ? "stain unknown" : stain));
    }
}

std::string whyNotAt(const Path& path, const std::string& fingerprint) {
    try {
        return Slide(path).info().fingerprint == fingerprint
                   ? ""
                   : path.string() + ": this is no longer the slide that was added";
    } catch (const InputError& error) {
        return error.what();
    }
}

}  // namespace immunoslide
