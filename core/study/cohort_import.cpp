#include "core/study/cohort_import.h"

#include <atomic>
#include <map>
#include <unordered_map>

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/study/patient_changes.h"
#include "core/study/patient_rows.h"
#include "core/study/slide_names.h"
#include "core/study/slide_rows.h"
#include "core/study/study_database.h"
#include "core/table/cohort_mapping.h"
#include "core/table/table.h"

namespace immunoslide {
namespace {

struct ListedSlide {
    std::string patient;
    CohortSlide slide;
    /// Once its file is opened.
    SlideInfo info;
    /// For one with no file: the study's slide of that name.
    std::optional<SlideId> inStudy;
};

struct ListedSlides {
    std::vector<ListedSlide> files;
    std::vector<ListedSlide> names;
};

ListedSlides listSlides(const Cohort& cohort) {
    ListedSlides listed;
    for (const CohortPatient& patient : cohort.patients) {
        for (const CohortSlide& slide : patient.slides) {
            std::error_code error;
            const bool isFile = cohort.standard || std::filesystem::is_regular_file(slide.path, error);
            (isFile ? listed.files : listed.names).push_back({.patient = patient.id, .slide = slide});
        }
    }
    return listed;
}

/// Leaves each slide once, however many copies of it the table lists.
void openSlides(const std::string& origin, std::vector<ListedSlide>& listed, const Progress& progress) {
    std::atomic<std::size_t> opened = 0;
    parallelFor(listed.size(), coreCount(), [&](std::size_t index) {
        try {
            listed[index].info = Slide(listed[index].slide.path).info();
        } catch (const InputError& error) {
            throw InputError("{}, patient {}: {}", origin, listed[index].patient, error.what());
        }
        progress.report("Opening slides", ++opened, listed.size());
    });
    std::vector<ListedSlide> distinct;
    std::map<std::string, const ListedSlide*> firstCopies;
    for (const ListedSlide& entry : listed) {
        const ListedSlide& first = *firstCopies.try_emplace(entry.info.fingerprint, &entry).first->second;
        if (first.patient != entry.patient) {
            throw InputError("{}: {} (patient {}) and {} (patient {}) are the same slide", origin,
                             first.slide.path.string(), first.patient, entry.slide.path.string(), entry.patient);
        }
        if (&first == &entry) {
            distinct.push_back(entry);
        }
    }
    listed = std::move(distinct);
}

void findInStudy(const StudyContents& contents, std::vector<ListedSlide>& listed) {
    std::vector<std::string> names;
    names.reserve(listed.size());
    for (const ListedSlide& entry : listed) {
        names.push_back(entry.slide.name);
    }
    std::vector<Path> files;
    files.reserve(contents.slides.size());
    for (const StudySlide& slide : contents.slides) {
        files.push_back(slide.path);
    }
    const std::vector<NameMatch> matches = matchListedNames(names, files);
    for (std::size_t file = 0; file < files.size(); ++file) {
        const StudySlide& slide = contents.slides[file];
        const std::optional<std::size_t> name = matches[file].name;
        // Another patient's slide may only share the name.
        if (name && (slide.patient.empty() || slide.patient == listed[*name].patient)) {
            listed[*name].inStudy = slide.id;
            listed[*name].slide.stain = listed[*name].slide.stain.empty() ? slide.stain : listed[*name].slide.stain;
        }
    }
}

CohortImport compare(const StudyContents& contents, const Cohort& cohort, ListedSlides& slides) {
    CohortImport counts{.patients = cohort.patients.size(), .slides = slides.files.size() + slides.names.size()};
    const auto note = [](std::size_t& count, std::vector<std::string>& rows, const auto& describe) {
        if (++count <= Cohort::maxProblems) {
            rows.push_back(describe());
        }
    };
    const PatientChanges changes(contents, cohort);
    for (std::size_t index = 0; index < cohort.patients.size(); ++index) {
        const CohortPatient& patient = cohort.patients[index];
        const PatientChanges::Change change = changes.of(index);
        if (!change.known) {
            ++counts.newPatients;
        } else if (change.otherTrial) {
            note(counts.otherTrial, counts.otherTrialRows, [&] {
                return std::format("{}: patient {} is in {} here, but in {} in the study", cohort.place(patient.line),
                                   patient.id, patient.trial, contents.patients[*change.known].trial);
            });
        } else if (!change.replaced.empty()) {
            note(counts.differing, counts.differingRows, [&] {
                return std::format("{}: patient {} is in the study, and this would change {}",
                                   cohort.place(patient.line), patient.id, listed(change.replaced, 2));
            });
        } else if (cohort.numbered) {
            note(counts.differing, counts.differingRows, [&] {
                return std::format("{}: the study has a patient {}, but a row's number does not say who it is",
                                   cohort.place(patient.line), patient.id);
            });
        }
    }
    findInStudy(contents, slides.names);
    std::unordered_map<std::string, std::string> awaitedBy;
    for (const AwaitedSlide& awaited : contents.awaitedSlides) {
        awaitedBy[awaited.name] = awaited.patient;
    }
    for (const ListedSlide& entry : slides.names) {
        counts.awaitedSlides += entry.inStudy ? 0 : 1;
        if (const auto other = awaitedBy.find(entry.slide.name);
            other != awaitedBy.end() && other->second != entry.patient) {
            note(counts.differing, counts.differingRows, [&] {
                return std::format("{}: slide {} is under patient {} here, but an earlier table has it under {}",
                                   cohort.origin, entry.slide.name, entry.patient, other->second);
            });
        }
    }
    return counts;
}

void refuseCollisions(const CohortImport& counts, Differences differences) {
    if (counts.otherTrial > 0) {
        throw InputError("{}. Ids that are another trial's: {}. Put the trial before each id to keep the two apart",
                         counts.otherTrialRows.front(), counts.otherTrial);
    }
    if (counts.differing > 0 && differences == Differences::Refuse) {
        throw InputError(
            "{}. Patients who differ: {}. If they are the same people, choose to replace the study's values; "
            "if not, name the trial and put it before each id",
            counts.differingRows.front(), counts.differing);
    }
}

void storeListedSlide(StudyDatabase& database, const Cohort& cohort, const ListedSlide& listed, SlideId id) {
    if (const std::string other = patientOf(database, id); !other.empty() && other != listed.patient) {
        throw InputError("{}: {} is under patient {} here, but under patient {} in the study", cohort.origin,
                         listed.slide.path.string(), listed.patient, other);
    }
    storeAssignment(database, id, listed.patient, listed.slide.stain);
    if (listed.slide.mpp) {
        storePixelSize(database, id, listed.slide.mpp);
    }
    database.execute("DELETE FROM awaited_slide WHERE name = ?", listed.slide.name);
}

void storeNames(StudyDatabase& database, const Cohort& cohort, const std::vector<ListedSlide>& names) {
    SQLite::Statement upsert = database.query(
        "INSERT INTO awaited_slide VALUES (?1, ?2, ?3, ?4) ON CONFLICT (name) DO UPDATE "
        "SET (patient, stain, user_mpp) = (?2, ?3, ?4) WHERE (patient, stain, user_mpp) IS NOT (?2, ?3, ?4)");
    int changed = 0;
    for (const ListedSlide& entry : names) {
        if (entry.inStudy) {
            storeListedSlide(database, cohort, entry, *entry.inStudy);
        } else {
            changed +=
                StudyDatabase::rebind(upsert, entry.slide.name, entry.patient, entry.slide.stain, entry.slide.mpp)
                    .exec();
        }
    }
    if (changed > 0) {
        database.audit("list slides", std::format("{} with no file yet, from {}", changed, cohort.source));
    }
}

}  // namespace

CohortImport previewImport(const StudyContents& contents, const Cohort& cohort) {
    requireSighted(contents);
    ListedSlides slides = listSlides(cohort);
    return compare(contents, cohort, slides);
}

CohortImport Study::importCohort(const Path& table, const Progress& progress) {
    database_->read([] {});  // A blinded rater is refused before anything of the table is told.
    const Table read = Table::read(table, {"patient", "slide"});
    return importCohort(readCohort(read, standardMapping(read)), Differences::Replace, progress);
}

CohortImport Study::importCohort(const Cohort& cohort, Differences differences, const Progress& progress) {
    database_->read([] {});
    cohort.requireComplete();
    // Before the transaction, so that slow storage does not keep the study locked.
    ListedSlides slides = listSlides(cohort);
    openSlides(cohort.origin, slides.files, progress);
    return database_->write([&] {
        const StudyContents& before = everything();
        CohortImport counts = compare(before, cohort, slides);
        refuseCollisions(counts, differences);
        storePatients(*database_, before, cohort);
        for (ListedSlide& entry : slides.files) {
            const std::optional<SlideId> id = slideWith(*database_, entry.info.fingerprint);
            counts.newSlides += id ? 0 : 1;
            if (entry.slide.stain.empty()) {
                const StudySlide* known = id ? findSlide(before, *id) : nullptr;
                entry.slide.stain =
                    known != nullptr && !known->stain.empty() ? known->stain : stainInName(entry.slide.name);
            }
            storeListedSlide(*database_, cohort, entry, storeSlide(*database_, entry.slide.path, entry.info));
        }
        storeNames(*database_, cohort, slides.names);
        progress.report("Saving", 1);  // The last moment to cancel.
        return counts;
    });
}

}  // namespace immunoslide
