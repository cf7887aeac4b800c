#include "core/study/blinding.h"

#include <map>
#include <utility>

#include "core/study/review_rows.h"
#include "core/study/study_database.h"

namespace immunoslide {
namespace {

/// Built up from nothing, so that whatever StudyContents gains later is withheld until it is named here.
StudyContents blindedContents(StudyDatabase& database, const ActingRater& rater, RoundId roundId,
                              const StudyContents& everything) {
    Round round = roundWith(database, roundId);
    round.seed.reset();
    round.raters = {raterIn(round, rater.name)};

    StudyContents contents;
    contents.file = everything.file;
    contents.title = everything.title;
    contents.synthetic = everything.synthetic;
    contents.readOnly = everything.readOnly;
    // No real revision, so that whoever keeps patients by it drops them.
    contents.patientRevision = -1;
    contents.rater = rater.name;
    contents.blinded = true;
    contents.readersPackage = rater.inPackage;

    std::map<SlideId, const StudySlide*> slides;
    for (const StudySlide& slide : everything.slides) {
        slides[slide.id] = &slide;
    }
    for (const RoundCase& entry : round.cases) {
        const StudySlide& slide = *slides.at(entry.slide);
        contents.slides.push_back({.id = slide.id,
                                   .path = slide.path,
                                   .fingerprint = slide.fingerprint,
                                   .stain = slide.stain,
                                   .mpp = slide.mpp,
                                   .userMpp = slide.userMpp,
                                   .synthetic = slide.synthetic,
                                   .name = entry.alias});
    }
    // Their own reads of other rounds and on glass are withheld too: a second read must not lean on the first.
    for (Read& read : allReads(database)) {
        if (read.round == round.id && read.rater == rater.name) {
            read.patient.clear();
            contents.reads.push_back(std::move(read));
        }
    }
    contents.rounds.push_back(std::move(round));
    return contents;
}

}  // namespace

ActingRater actingRater(StudyDatabase& database) {
    SQLite::Statement package = database.query("SELECT name, key, round FROM package JOIN rater ON key = reader");
    if (package.executeStep()) {
        return {.name = package.getColumn(0).getString(),
                .key = package.getColumn(1).getString(),
                .blindedIn = package.getColumn(2).getInt64(),
                .inPackage = true};
    }
    ActingRater rater{.name = typedText(database.actor(), "Your name"), .key = raterKey(database.actor())};
    SQLite::Statement known = database.query(
        "SELECT name, (SELECT max(round) FROM round_rater WHERE rater = key AND unblinded IS NULL) "
        "FROM rater WHERE key = ?",
        rater.key);
    if (known.executeStep()) {
        rater.name = known.getColumn(0).getString();
        rater.blindedIn = known.isColumnNull(1) ? std::nullopt : std::optional(known.getColumn(1).getInt64());
    }
    return rater;
}

void requireUnblinded(StudyDatabase& database) {
    const ActingRater rater = actingRater(database);
    if (rater.inPackage) {
        throw InputError("{}: this is the package of {}, which is only for reading and annotating its cases",
                         database.file().string(), rater.name);
    }
    if (rater.blindedIn) {
        throw InputError("{}: {} is blinded in {}, and until it is unblinded can only read and annotate its cases",
                         database.file().string(), rater.name, roundWith(database, *rater.blindedIn).name);
    }
}

ActingRater raterOn(StudyDatabase& database, SlideId slide) {
    ActingRater rater = actingRater(database);
    SQLite::Statement found =
        rater.blindedIn
            ? database.query("SELECT 1 FROM round_slide WHERE round = ? AND slide = ?", rater.blindedIn, slide)
            : database.query("SELECT 1 FROM slide WHERE id = ?", slide);
    if (!found.executeStep()) {
        throw InputError("{}: {} has no slide {}", database.file().string(),
                         rater.blindedIn ? "the blinded round" : "the study", slide);
    }
    return rater;
}

StudyContents visibleContents(StudyDatabase& database, StudyContents everything) {
    const ActingRater rater = actingRater(database);
    if (rater.blindedIn) {
        return blindedContents(database, rater, *rater.blindedIn, everything);
    }
    everything.rater = rater.name;
    everything.rounds = allRounds(database);
    everything.reads = allReads(database);
    return everything;
}

}  // namespace immunoslide
