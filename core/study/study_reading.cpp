// The members of Study that only read.

#include <functional>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "core/model/model_card.h"
#include "core/study/outline_store.h"
#include "core/study/patient_rows.h"
#include "core/study/score_rows.h"
#include "core/study/slide_rows.h"
#include "core/study/study.h"
#include "core/study/study_database.h"

namespace immunoslide {
namespace {

std::string textIn(const SQLite::Statement& row, const char* column) {
    return row.getColumn(column).getString();
}

bool flagIn(const SQLite::Statement& row, const char* column) {
    return row.getColumn(column).getInt() != 0;
}

std::optional<MicronsPerPixel> mppIn(const SQLite::Statement& row, const char* column) {
    if (row.isColumnNull(column)) {
        return std::nullopt;
    }
    return MicronsPerPixel{row.getColumn(column).getDouble()};
}

std::vector<StudySlide> readSlides(StudyDatabase& database) {
    std::vector<StudySlide> slides;
    SQLite::Statement row = database.query("SELECT *, coalesce(user_mpp, file_mpp) AS mpp FROM slide ORDER BY id");
    while (row.executeStep()) {
        slides.push_back({.id = row.getColumn("id").getInt64(),
                          .path = database.absolutePath(textIn(row, "path")),
                          .fingerprint = textIn(row, "fingerprint"),
                          .patient = textIn(row, "patient"),
                          .stain = textIn(row, "stain"),
                          .mpp = mppIn(row, "mpp"),
                          .userMpp = mppIn(row, "user_mpp"),
                          .synthetic = flagIn(row, "synthetic")});
        slides.back().name = slides.back().path.filename().string();
    }
    return slides;
}

std::vector<AwaitedSlide> readAwaitedSlides(StudyDatabase& database) {
    std::vector<AwaitedSlide> slides;
    for (SQLite::Statement row = database.query("SELECT * FROM awaited_slide ORDER BY rowid"); row.executeStep();) {
        slides.push_back({.name = textIn(row, "name"),
                          .patient = textIn(row, "patient"),
                          .stain = textIn(row, "stain"),
                          .mpp = mppIn(row, "user_mpp")});
    }
    return slides;
}

Method taskNamed(const StudyDatabase& database, const std::string& name) {
    for (const Method task : {Method::Tumor, Method::Aipco, Method::Tps}) {
        if (nameOf(task) == name) {
            return task;
        }
    }
    throw InputError("{}: a model has the unknown task \"{}\"", database.file().string(), name);
}

std::vector<StudyModel> readModels(StudyDatabase& database) {
    std::vector<StudyModel> models;
    for (SQLite::Statement row = database.query("SELECT * FROM model ORDER BY position"); row.executeStep();) {
        StudyModel model{.identity = {.name = textIn(row, "name"),
                                      .hash = textIn(row, "hash"),
                                      .demo = flagIn(row, "demo"),
                                      .trainedOn = textIn(row, "trained_on")},
                         .task = taskNamed(database, textIn(row, "task")),
                         .folder = textIn(row, "path").empty() ? Path() : database.absolutePath(textIn(row, "path")),
                         .stain = textIn(row, "stain"),
                         .cutoff = row.getColumn("cutoff").getDouble(),
                         .allTissue = flagIn(row, "all_tissue")};
        SQLite::Statement slide = database.query("SELECT * FROM training_slide WHERE model = ?", model.identity.hash);
        while (slide.executeStep()) {
            model.trainingSlides.push_back(textIn(slide, "fingerprint"));
        }
        models.push_back(std::move(model));
    }
    return models;
}

/// Decodes one column of a result's row, so that a failure says which study and result are damaged.
template <typename Value>
Value decoded(const StudyDatabase& database, const std::string& resultId, const std::string& bytes,
              Value (&decode)(std::string_view)) {
    try {
        return decode(bytes);
    } catch (const InputError& error) {
        throw InputError("{}, result {}: {}", database.file().string(), resultId, error.what());
    }
}

/// Results never change, so those in `known` are moved from there instead of being decoded again.
std::vector<StudyResult> readResults(StudyDatabase& database, std::vector<StudyResult> known) {
    std::unordered_map<std::string, Result*> knownById;
    for (StudyResult& stored : known) {
        knownById[stored.result.id] = &stored.result;
    }
    std::vector<StudyResult> results;
    SQLite::Statement json = database.query("SELECT json FROM result WHERE id = ?");
    SQLite::Statement row = database.query(
        "SELECT result.id, slide, path FROM result JOIN slide ON slide.id = result.slide ORDER BY created, position");
    while (row.executeStep()) {
        const std::string id = textIn(row, "id");
        Result result;
        if (const auto found = knownById.find(id); found != knownById.end()) {
            result = std::move(*found->second);
        } else {
            StudyDatabase::rebind(json, id).executeStep();
            result = decoded(database, id, textIn(json, "json"), resultFromJsonText);
        }
        result.slide = database.absolutePath(textIn(row, "path"));
        results.push_back({.slide = row.getColumn("slide").getInt64(), .result = std::move(result)});
    }
    return results;
}

/// A signed score never goes stale.
void markChangedOutlines(StudyDatabase& database, StudyContents& contents) {
    const std::vector<std::string> ids = resultsWithChangedOutlines(database);
    const std::unordered_set<std::string_view> changed(ids.begin(), ids.end());
    for (StudyResult& stored : contents.results) {
        if (changed.contains(stored.result.id)) {
            stored.result.regionsHash = changedOutlines;
        }
    }
    for (CorrectedScore& score : contents.correctedScores) {
        if (!score.isSigned && changed.contains(score.resultId)) {
            score.result.regionsHash = changedOutlines;
        }
    }
}

std::vector<std::string> storageProblems(StudyDatabase& database) {
    std::vector<std::string> problems;
    for (SQLite::Statement row = database.query("PRAGMA integrity_check"); row.executeStep();) {
        if (const std::string finding = row.getColumn(0).getString(); finding != "ok") {
            problems.push_back("The file is damaged: " + finding);
        }
    }
    for (SQLite::Statement row = database.query("PRAGMA foreign_key_check"); row.executeStep();) {
        problems.push_back(std::format("A {} refers to a missing {}", textIn(row, "table"), textIn(row, "parent")));
    }
    return problems;
}

}  // namespace

const StudyContents& Study::everything() const {
    SQLite::Statement study = database_->query("SELECT * FROM study");
    study.executeStep();
    // Taken out, so that a failure below leaves nothing half read for the next call.
    std::optional<StudyContents> last = std::exchange(lastRead_, std::nullopt);
    StudyContents contents{
        .file = file(),
        .title = textIn(study, "title"),
        .synthetic = flagIn(study, "synthetic"),
        .slides = readSlides(*database_),
        .models = readModels(*database_),
        .results = readResults(*database_, last ? std::move(last->results) : std::vector<StudyResult>()),
        .patientRevision = study.getColumn("patient_revision").getInt64(),
        .readOnly = database_->isReadOnly(),
        .awaitedSlides = readAwaitedSlides(*database_)};
    if (last && last->patientRevision == contents.patientRevision) {
        contents.patients = std::move(last->patients);
        contents.covariates = std::move(last->covariates);
    } else {
        readPatients(*database_, contents);
    }
    return lastRead_.emplace(std::move(contents));
}

StudyContents Study::contents() const {
    return database_->readAsRater([&] {
        StudyContents contents = everything();
        contents.correctedScores = readCorrectedScores(*database_);
        markChangedOutlines(*database_, contents);
        return visibleContents(*database_, std::move(contents));
    });
}

std::vector<Layer> readLayers(StudyDatabase& database, const std::string& resultId) {
    if (!database.query("SELECT 1 FROM result WHERE id = ?", resultId).executeStep()) {
        throw InputError("{}: the study has no result {}", database.file().string(), resultId);
    }
    std::vector<Layer> layers;
    SQLite::Statement row = database.query("SELECT * FROM layer WHERE result = ? ORDER BY position", resultId);
    while (row.executeStep()) {
        layers.push_back(decoded(database, resultId, textIn(row, "packed"), unpackLayer));
    }
    return layers;
}

std::vector<Layer> Study::layers(const std::string& resultId) const {
    return database_->read([&] { return readLayers(*database_, resultId); });
}

std::vector<AuditEntry> Study::auditTrail() const {
    return database_->read([&] {
        std::vector<AuditEntry> entries;
        for (SQLite::Statement row = database_->query("SELECT * FROM audit ORDER BY position"); row.executeStep();) {
            entries.push_back({.time = textIn(row, "time"),
                               .actor = textIn(row, "actor"),
                               .action = textIn(row, "action"),
                               .detail = textIn(row, "detail")});
        }
        return entries;
    });
}

std::vector<std::string> Study::checkFile() const {
    database_->read([] {});  // The findings name files, which a blinded rater may not see.
    std::vector<std::string> problems;
    const auto noteFailureOf = [&](const std::function<void()>& step) {
        try {
            step();
        } catch (const InputError& error) {
            problems.emplace_back(error.what());
        }
    };
    StudyContents snapshot;
    noteFailureOf([&] { problems = database_->read([&] { return storageProblems(*database_); }); });
    noteFailureOf([&] { snapshot = contents(); });
    for (const StudyResult& stored : snapshot.results) {
        noteFailureOf([&] { static_cast<void>(layers(stored.result.id)); });
    }
    for (const CorrectedScore& score : snapshot.correctedScores) {
        noteFailureOf([&] {
            static_cast<void>(decoded(*database_, score.resultId, score.corrections, correctionsFromJsonText));
        });
    }
    for (const StudyModel& model : snapshot.models) {
        noteFailureOf([&] {
            if (!model.folder.empty() && readModelCard(model.folder).identity.hash != model.identity.hash) {
                throw InputError("{}: this is no longer the model that was registered", model.folder.string());
            }
        });
    }
    return problems;
}

std::vector<std::string> Study::check() const {
    std::vector<std::string> problems = checkFile();
    for (const StudySlide& slide : database_->read([&] { return readSlides(*database_); })) {
        if (std::string problem = whyNotAt(slide.path, slide.fingerprint); !problem.empty()) {
            problems.push_back(std::move(problem));
        }
    }
    return problems;
}

}  // namespace immunoslide
