// Merges a reader's package into its study. Shapes are compared by their histories and never by a clock, so the order
// in which packages, or copies of one, arrive does not matter.

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "core/study/blinding.h"
#include "core/study/review_rows.h"
#include "core/study/review_store.h"

namespace immunoslide {
namespace {

struct ReturnedCase {
    std::vector<ShapeRow> shapes;
    std::optional<Read> read;
};

struct ReturnedWork {
    std::string roundUid;
    std::string reader;
    /// By the slide's fingerprint.
    std::map<std::string, ReturnedCase> cases;
    std::vector<std::string> classes;
};

InputError notAPackage(const Path& file) {
    return InputError("{}: this is not a reader's package", file.string());
}

/// Opening an older study would upgrade it, which choosing it here by mistake must not do.
void refuseOlderStudy(const Path& file) {
    try {
        if (SQLite::Database(file.string()).tableExists("package")) {
            return;
        }
    } catch (const SQLite::Exception&) {
        return;  // StudyDatabase says what is wrong with it.
    }
    throw notAPackage(file);
}

ReturnedWork readPackage(const Path& file, const std::string& actor) {
    refuseOlderStudy(file);
    StudyDatabase package(file, actor);
    return package.readAsRater([&] {
        const ActingRater reader = actingRater(package);
        if (!reader.inPackage) {
            throw notAPackage(file);
        }
        SQLite::Statement round = package.query("SELECT uid FROM round WHERE id = ?", reader.blindedIn);
        round.executeStep();
        ReturnedWork work{
            .roundUid = round.getColumn(0).getString(), .reader = reader.name, .classes = allClasses(package)};
        std::map<SlideId, ReturnedCase*> bySlide;
        for (SQLite::Statement row = package.query("SELECT id, fingerprint FROM slide"); row.executeStep();) {
            const SlideId slide = row.getColumn(0).getInt64();
            bySlide[slide] = &work.cases[row.getColumn(1).getString()];
            bySlide[slide]->shapes = ShapeRows(package, slide, false, reader.key).all();
            for (const ShapeRow& shape : bySlide[slide]->shapes) {
                try {
                    static_cast<void>(shape.removed() ? Annotation() : unpackGeometry(shape.geometry));
                } catch (const InputError& error) {
                    throw InputError("{}, case {}: {}", file.string(), slide, error.what());
                }
            }
        }
        for (const Read& read : allReads(package)) {
            if (read.rater == reader.name && bySlide.contains(read.slide)) {
                bySlide[read.slide]->read = read;
            }
        }
        return work;
    });
}

/// Returns what needs a look, if anything.
std::string mergeShape(ShapeRows& rows, ShapeRow theirs, PackageMerge& merge) {
    theirs.importer.clear();
    std::optional<ShapeRow> ours = rows.find(theirs.id);
    std::optional<ShapeRow> rival;
    // Where the two sides parted, theirs lives on as a shape of its own, under an id that the next merge finds again.
    while (ours && !ours->history.starts_with(theirs.history) && !theirs.history.starts_with(ours->history)) {
        const auto shared =
            static_cast<std::size_t>(std::ranges::mismatch(ours->history, theirs.history).in2 - theirs.history.begin());
        const std::size_t parting = shared - shared % historyTokenLength;
        theirs.id = derivedId(theirs.id + theirs.history.substr(parting, historyTokenLength));
        rival = std::exchange(ours, rows.find(theirs.id));
    }
    if (ours && ours->history.starts_with(theirs.history)) {
        return {};
    }
    const bool alike = rival && !ours && rival->content() == theirs.content();
    if (alike) {
        theirs = {.id = theirs.id, .history = theirs.history};
    }
    rows.store(theirs);
    const bool wasThere = ours && !ours->removed();
    if (wasThere && theirs.content() != ours->content()) {
        ++(theirs.removed() ? merge.shapesRemoved : merge.shapesChanged);
    } else if (!wasThere && !theirs.removed()) {
        ++merge.shapesAdded;
    }
    if (!rival || alike || wasThere || (ours && theirs.removed())) {
        return {};
    }
    if (theirs.removed()) {
        return "removed in the package but changed in the study, and kept";
    }
    return rival->removed() ? "changed in the package but removed in the study, and brought back"
                            : "changed both in the package and in the study, and both versions kept";
}

/// Counts a slide's shapes by what happened to them, since there may be thousands.
std::map<std::string, std::size_t> mergeShapes(ShapeRows rows, const ReturnedCase& returned, PackageMerge& merge) {
    std::map<std::string, std::size_t> remarks;
    for (const ShapeRow& shape : returned.shapes) {
        ++remarks[mergeShape(rows, shape, merge)];
    }
    remarks.erase("");
    return remarks;
}

}  // namespace

PackageMerge ReviewStore::mergePackage(const Path& package) {
    const ReturnedWork work = readPackage(package, database_->actor());
    return database_->writeAsRater([&] {
        const ActingRater actor = actingRater(*database_);
        if (actor.inPackage) {
            throw InputError("{}: this is itself a reader's package; merge into its study", database_->file().string());
        }
        SQLite::Statement known = database_->query("SELECT id FROM round WHERE uid = ?", work.roundUid);
        if (!known.executeStep()) {
            throw InputError("{}: this package was exported from another study", package.string());
        }
        const Round round = roundWith(*database_, known.getColumn(0).getInt64());
        const RoundRater reader = raterIn(round, work.reader);
        std::map<SlideId, VisualScore> locked;
        for (const Read& read : allReads(*database_)) {
            if (read.round == round.id && read.rater == reader.name) {
                locked[read.slide] = read.score;
            }
        }

        PackageMerge merge{.reader = reader.name, .round = round.name};
        bool newConflict = false;
        for (const RoundCase& entry : round.cases) {
            SQLite::Statement slide = database_->query("SELECT fingerprint, path FROM slide WHERE id = ?", entry.slide);
            slide.executeStep();
            const auto returned = work.cases.find(slide.getColumn(0).getString());
            if (returned == work.cases.end()) {
                throw InputError("{}: the package is damaged: it lacks {}", package.string(), entry.alias);
            }
            const std::string name =
                actor.blindedIn
                    ? entry.alias
                    : std::format("{} ({})", entry.alias, Path(slide.getColumn(1).getString()).filename().string());
            for (const auto& [what, count] :
                 mergeShapes({*database_, entry.slide, false, raterKey(reader.name)}, returned->second, merge)) {
                merge.conflicts.push_back(
                    std::format("{}: {} {} {}.", name, count, count == 1 ? "shape was" : "shapes were", what));
                newConflict = true;
            }
            std::optional<Read> read = returned->second.read;
            if (read && !locked.contains(entry.slide)) {
                read->slide = entry.slide;
                read->round = round.id;
                // The package never learns of an unblinding, but from then on its reader could open the study.
                read->blinded = read->blinded && (!reader.unblinding || read->submitted < reader.unblinding->time);
                insertRead(*database_, *read);
                ++merge.readsAdded;
            } else if (read && read->score != locked[entry.slide]) {
                merge.conflicts.push_back(
                    actor.blindedIn ? name + ": the package's read differs from the locked one, which stays."
                                    : std::format("{}: the package has {}, but {} is locked in the study and stays.",
                                                  name, describe(read->score), describe(locked[entry.slide])));
            }
        }
        for (const std::string& name : work.classes) {
            merge.classesAdded += insertClass(*database_, name) ? 1 : 0;
        }
        if (merge.changedAnything() || newConflict) {
            std::string detail = std::format("{}, by {}: {} reads; shapes: {} added, {} changed, {} removed; from {}.",
                                             round.name, reader.name, merge.readsAdded, merge.shapesAdded,
                                             merge.shapesChanged, merge.shapesRemoved, package.filename().string());
            for (const std::string& conflict : merge.conflicts) {
                detail += ' ' + conflict;
            }
            database_->audit("merge package", detail);
        }
        return merge;
    });
}

}  // namespace immunoslide
