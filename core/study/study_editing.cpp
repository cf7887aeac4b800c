// The members of Study that arrange its slides and patients.

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "core/base/text.h"
#include "core/study/slide_matching.h"
#include "core/study/slide_rows.h"
#include "core/study/study.h"
#include "core/study/study_database.h"
#include "core/table/clinical_values.h"

namespace immunoslide {
namespace {

std::optional<std::string> orNull(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

void addPatientIfNew(StudyDatabase& database, const std::string& id, const std::string& trial) {
    if (!id.empty() && database.execute("INSERT INTO patient (id, trial) VALUES (?, ?) ON CONFLICT (id) DO NOTHING", id,
                                        orNull(trial))) {
        database.audit("add patient", id);
    }
}

void requirePatient(StudyDatabase& database, const std::string& id) {
    if (!database.query("SELECT 1 FROM patient WHERE id = ?", id).executeStep()) {
        throw InputError("{}: the study has no patient {}", database.file().string(), id);
    }
}

template <typename Key>
int countOf(StudyDatabase& database, const char* sql, const Key& key) {
    SQLite::Statement row = database.query(sql, key);
    row.executeStep();
    return row.getColumn(0).getInt();
}

/// A copy elsewhere is no reason to move a slide that is where the study says.
bool needsRelinking(const StudySlide& known, const Path& found) {
    return known.path != found && !whyNotAt(known.path, known.fingerprint).empty();
}

}  // namespace

std::size_t Study::addSlides(const FolderMatch& match) {
    const StudyContents before = database_->read([&] { return everything(); });
    std::unordered_set<std::string> inPlace;
    std::unordered_map<std::string, const StudySlide*> known;
    for (const StudySlide& slide : before.slides) {
        known[slide.fingerprint] = &slide;
    }
    for (const SlideMatch& each : match.slides) {
        const auto found = each.slide.info ? known.find(each.slide.info->fingerprint) : known.end();
        if (found != known.end() && !needsRelinking(*found->second, each.slide.path)) {
            inPlace.insert(found->first);
        }
    }
    return database_->write([&] {
        std::size_t added = 0;
        for (const SlideMatch& each : match.slides) {
            if (!each.slide.info || each.kind == MatchKind::Duplicate) {
                continue;
            }
            const SlideInfo& info = *each.slide.info;
            const std::optional<SlideId> had = slideWith(*database_, info.fingerprint);
            added += had ? 0 : 1;
            const SlideId id =
                had && inPlace.contains(info.fingerprint) ? *had : storeSlide(*database_, each.slide.path, info);
            if (const std::string other = patientOf(*database_, id); !other.empty() && other != each.patient) {
                throw InputError("{} has meanwhile been put under patient {}; add the folder again",
                                 each.slide.path.string(), other);
            }
            addPatientIfNew(*database_, each.patient, match.trial);
            storeAssignment(*database_, id, each.patient, each.stain);
            if (each.awaited) {
                database_->execute("DELETE FROM awaited_slide WHERE name = ?", each.awaited->name);
                if (each.awaited->mpp) {
                    storePixelSize(*database_, id, each.awaited->mpp);
                }
            }
        }
        return added;
    });
}

Relinking Study::relink(const SlideFolder& folder) {
    std::unordered_map<std::string, const FoundSlide*> found;
    for (const FoundSlide& slide : folder.slides) {
        if (slide.info) {
            found.try_emplace(slide.info->fingerprint, &slide);
        }
    }
    // The rater's own view says which slides they may relink, and what to call them.
    const StudyContents visible = contents();
    const StudyContents all = database_->readAsRater([&] { return everything(); });
    Relinking outcome;
    std::vector<const FoundSlide*> moved;
    for (const StudySlide& slide : visible.slides) {
        const StudySlide* stored = findSlide(all, slide.id);
        if (stored == nullptr) {
            continue;
        }
        std::error_code error;
        if (const auto file = found.find(stored->fingerprint); file == found.end()) {
            if (!std::filesystem::exists(stored->path, error)) {
                outcome.stillMissing.push_back(slide.name);
            }
        } else if (needsRelinking(*stored, file->second->path)) {
            moved.push_back(file->second);
            outcome.relinked.push_back(slide.name);
        }
    }
    if (!moved.empty()) {
        database_->writeAsRater([&] {
            for (const FoundSlide* slide : moved) {
                storeSlide(*database_, slide->path, slide->info.value_or(SlideInfo()));
            }
        });
    }
    return outcome;
}

void Study::editSlides(const std::vector<SlideId>& slides, const SlideChange& change) {
    database_->write([&] {
        for (const SlideId id : slides) {
            static_cast<void>(slidePath(*database_, id));
            SQLite::Statement row = database_->query("SELECT patient, stain FROM slide WHERE id = ?", id);
            row.executeStep();
            const std::string patient(trimmed(change.patient.value_or(row.getColumn(0).getString())));
            const std::string stain(trimmed(change.stain.value_or(row.getColumn(1).getString())));
            addPatientIfNew(*database_, patient, {});
            storeAssignment(*database_, id, patient, parseStain(stain).value_or(stain));
            if (change.mpp) {
                storePixelSize(*database_, id, change.mpp);
            }
        }
    });
}

void Study::setCohort(const std::vector<std::string>& patients, const CohortChange& change) {
    const std::optional<Role> role = roleNamed(change.role.value_or(""));
    if (!role && !change.role.value_or("").empty()) {
        throw InputError("A role is train, cutoff or test, not \"{}\"", change.role.value_or(""));
    }
    database_->write([&] {
        for (const std::string& id : patients) {
            requirePatient(*database_, id);
        }
        const auto set = [&](std::string_view column, const std::string& value) {
            const std::string sql = std::format("UPDATE patient SET {0} = ?2 WHERE id = ?1 AND {0} IS NOT ?2", column);
            SQLite::Statement update = database_->query(sql.c_str());
            std::vector<std::string> changed;
            std::ranges::copy_if(patients, std::back_inserter(changed), [&](const std::string& id) {
                return StudyDatabase::rebind(update, id, orNull(value)).exec() > 0;
            });
            if (!changed.empty()) {
                database_->audit(std::format("set {}", column), std::format("{}: {}", value.empty() ? "none" : value,
                                                                            listed(changed, changed.size())));
            }
        };
        if (change.trial) {
            set("trial", std::string(trimmed(*change.trial)));
        }
        if (change.arm) {
            set("arm", std::string(trimmed(*change.arm)));
        }
        if (change.role) {
            set("role", role ? std::string(nameOf(*role)) : "");
        }
    });
}

void Study::removeSlides(const std::vector<SlideId>& slides) {
    database_->write([&] {
        for (const SlideId slide : slides) {
            const Path path = slidePath(*database_, slide);
            for (const auto& [sql, reason] :
                 {std::pair("SELECT count(*) FROM shape WHERE slide = ? AND geometry IS NOT NULL",
                            "it has annotations"),
                  {"SELECT count(*) FROM read WHERE slide = ?", "it has submitted reads"},
                  {"SELECT count(*) FROM score JOIN result ON result.id = score.result WHERE slide = ? AND signed",
                   "it has a signed score"},
                  {"SELECT count(*) FROM round_slide WHERE slide = ?", "it is a case of a blinded round"}}) {
                if (countOf(*database_, sql, slide) > 0) {
                    throw InputError("{} cannot be removed: {}. Nothing was removed", path.filename().string(), reason);
                }
            }
            const int results = countOf(*database_, "SELECT count(*) FROM result WHERE slide = ?", slide);
            for (const char* sql : {"DELETE FROM score WHERE result IN (SELECT id FROM result WHERE slide = ?)",
                                    "DELETE FROM layer WHERE result IN (SELECT id FROM result WHERE slide = ?)",
                                    "DELETE FROM result WHERE slide = ?", "DELETE FROM shape WHERE slide = ?",
                                    "DELETE FROM slide WHERE id = ?"}) {
                database_->execute(sql, slide);
            }
            database_->audit("remove slide",
                             std::format("slide {}: {}, with {} results", slide, database_->storedPath(path), results));
        }
    });
}

void Study::removePatients(const std::vector<std::string>& patients) {
    database_->write([&] {
        std::unordered_set<std::string> withReads;
        for (SQLite::Statement row = database_->query("SELECT patient FROM read WHERE patient NOT NULL");
             row.executeStep();) {
            withReads.insert(row.getColumn(0).getString());
        }
        SQLite::Statement release = database_->query("UPDATE slide SET patient = NULL WHERE patient = ?");
        SQLite::Statement remove = database_->query("DELETE FROM patient WHERE id = ?");
        for (const std::string& id : patients) {
            if (withReads.contains(id)) {
                throw InputError("Patient {} cannot be removed: they have submitted reads. Nobody was removed", id);
            }
            StudyDatabase::rebind(release, id).exec();
            if (StudyDatabase::rebind(remove, id).exec() == 0) {
                requirePatient(*database_, id);
            }
        }
        database_->audit("remove patients", listed(patients, patients.size()));
    });
}

}  // namespace immunoslide
