// Matches a table's glass-slide scores to a study's cases, and stores them.

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "core/base/text.h"
#include "core/study/review_glass_table.h"
#include "core/study/review_rows.h"
#include "core/study/review_store.h"

namespace immunoslide {
namespace {

struct Case {
    std::string patient;
    SlideId slide = 0;
    auto operator<=>(const Case&) const = default;
};

Path fileNameIn(std::string path) {
    std::ranges::replace(path, '\\', '/');
    return Path(path).filename();
}

/// Finds cases by what a table calls them.
class CaseIndex {
public:
    explicit CaseIndex(StudyDatabase& database) {
        for (SQLite::Statement row = database.query("SELECT id FROM patient"); row.executeStep();) {
            const std::string id = row.getColumn(0).getString();
            patients_[folded(id)].insert({.patient = id});
        }
        for (SQLite::Statement row = database.query("SELECT id, patient, path FROM slide"); row.executeStep();) {
            const Case slide{.patient = row.getColumn(1).getString(), .slide = row.getColumn(0).getInt64()};
            const Path name = fileNameIn(row.getColumn(2).getString());
            slides_[folded(name.string())].insert(slide);
            slides_[folded(name.stem().string())].insert(slide);
        }
    }

    [[nodiscard]] Case of(const GlassScore& entry) const {
        if (entry.slide.empty()) {
            const std::set<Case> patients = named(patients_, entry.patient);
            if (patients.contains({.patient = entry.patient})) {
                return {.patient = entry.patient};
            }
            // A column called "case" or "id" may well hold the slides' names.
            return only(patients.empty() ? named(slides_, entry.patient) : patients, entry, "patient", entry.patient);
        }
        std::set<Case> slides = named(slides_, fileNameIn(entry.slide).string());
        const std::size_t others = std::erase_if(slides, [&](const Case& slide) {
            return !entry.patient.empty() && !slide.patient.empty() && folded(slide.patient) != folded(entry.patient);
        });
        if (slides.empty() && others > 0) {
            throw InputError("{}: in the study, {} is not a slide of patient {}", entry.place, entry.slide,
                             entry.patient);
        }
        return only(slides, entry, "slide", entry.slide);
    }

private:
    using Names = std::map<std::string, std::set<Case>>;

    static std::set<Case> named(const Names& names, const std::string& name) {
        const auto found = names.find(folded(name));
        return found == names.end() ? std::set<Case>() : found->second;
    }
    static Case only(const std::set<Case>& cases, const GlassScore& entry, const char* what, const std::string& name) {
        if (cases.size() != 1) {
            throw InputError("{}: the study has {} {} called {}", entry.place, cases.empty() ? "no" : "more than one",
                             what, name);
        }
        return *cases.begin();
    }

    Names patients_;
    Names slides_;
};

struct EarlierScore {
    SlideId slide = 0;
    VisualScore score;
    /// Empty for one that the study had.
    std::string place;
};

/// A patient's score and their slide's are the same reading, so both come under the patient.
std::tuple<std::string, std::string, SlideId> readingOf(const std::string& rater, const Case& scored) {
    return {raterKey(rater), scored.patient, scored.patient.empty() ? scored.slide : 0};
}

bool isRepeat(const GlassScore& entry, SlideId slide, const std::vector<EarlierScore>& earlier) {
    bool repeat = false;
    for (const EarlierScore& other : earlier) {
        if (other.slide != slide && other.slide != 0 && slide != 0) {
            continue;
        }
        if (other.score != entry.score) {
            throw InputError(
                "{}: {} gives {} {}, but {} {}", entry.place, entry.rater,
                entry.slide.empty() ? entry.patient : entry.slide, describe(entry.score), describe(other.score),
                other.place.empty() ? "in a read that is locked; nothing was imported" : "in " + other.place);
        }
        repeat = true;
    }
    return repeat;
}

}  // namespace

GlassImport ReviewStore::importGlassScores(const GlassTable& table) {
    database_->read([] {});  // The table's errors would quote scores to a blinded rater.
    const GlassScores found = readGlassScores(table);
    return database_->write([&] {
        const CaseIndex cases(*database_);
        std::map<std::tuple<std::string, std::string, SlideId>, std::vector<EarlierScore>> earlier;
        for (const Read& read : allReads(*database_)) {
            if (read.glass) {
                earlier[readingOf(read.rater, {.patient = read.patient, .slide = read.slide})].push_back(
                    {.slide = read.slide, .score = read.score});
            }
        }
        GlassImport outcome{.empty = found.emptyCells};
        std::set<std::string> raters;
        for (const GlassScore& entry : found.scores) {
            const Case scored = cases.of(entry);
            raters.insert(entry.rater);
            std::vector<EarlierScore>& others = earlier[readingOf(entry.rater, scored)];
            if (isRepeat(entry, scored.slide, others)) {
                ++outcome.alreadyThere;
                continue;
            }
            insertRead(*database_, {.patient = scored.patient,
                                    .slide = scored.slide,
                                    .rater = entry.rater,
                                    .glass = true,
                                    .score = entry.score});
            others.push_back({.slide = scored.slide, .score = entry.score, .place = entry.place});
            ++outcome.added;
        }
        outcome.raters.assign(raters.begin(), raters.end());
        if (outcome.added > 0) {
            database_->audit("import glass scores",
                             std::format("{} by {}, from {}", outcome.added, listed(outcome.raters, raters.size()),
                                         table.file.filename().string()));
        }
        return outcome;
    });
}

}  // namespace immunoslide
