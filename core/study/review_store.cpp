// Reads and rounds. Glass scores, packages and merging have their own files.

#include "core/study/review_store.h"

#include <algorithm>
#include <format>
#include <set>

#include <QRandomGenerator>

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/study/blinding.h"
#include "core/study/review_rows.h"

namespace immunoslide {
namespace {

std::vector<RoundCase> shuffledCases(StudyDatabase& database, const std::vector<SlideId>& chosen, std::uint32_t seed) {
    const std::set<SlideId> distinct(chosen.begin(), chosen.end());
    std::vector<SlideId> slides(distinct.begin(), distinct.end());
    if (slides.empty()) {
        throw InputError("A round needs at least one slide");
    }
    Random(seed).shuffle(slides);
    const std::size_t digits = std::to_string(slides.size()).size();
    std::vector<RoundCase> cases;
    for (const SlideId slide : slides) {
        static_cast<void>(raterOn(database, slide));
        cases.push_back({.slide = slide, .alias = std::format("Case {:0{}}", cases.size() + 1, digits)});
    }
    return cases;
}

/// A rater sees only their newest open round, so a new one would put the rest of the older out of reach.
void requireFree(const std::string& name, const std::vector<Round>& rounds) {
    for (const Round& round : rounds) {
        const RoundRater* rater = findRater(round, name);
        if (rater != nullptr && !rater->unblinding && rater->reads < round.cases.size()) {
            throw InputError("{} has read {} of {} cases in {}; let them finish it, or unblind it, first", rater->name,
                             rater->reads, round.cases.size(), round.name);
        }
    }
}

std::string unusedName(const std::string& wanted, const std::vector<Round>& rounds) {
    const auto taken = [&](const std::string& name) {
        return std::ranges::any_of(rounds, [&](const Round& round) { return folded(round.name) == folded(name); });
    };
    if (trimmed(wanted).empty()) {
        std::size_t number = rounds.size() + 1;
        while (taken(std::format("Round {}", number))) {
            ++number;
        }
        return std::format("Round {}", number);
    }
    std::string name = typedText(wanted, "The round's name");
    if (taken(name)) {
        throw InputError("The study already has a round named {}", name);
    }
    return name;
}

}  // namespace

void ReviewStore::submit(SlideId slide, const VisualScore& score) {
    database_->writeAsRater([&] {
        const ActingRater rater = raterOn(*database_, slide);
        const std::vector<Round> rounds =
            rater.blindedIn ? std::vector{roundWith(*database_, *rater.blindedIn)} : allRounds(*database_);
        const std::vector<Read> reads = allReads(*database_);
        const ReadStanding standing = standingOf(rounds, reads, rater.name, slide);
        if (standing.locked != nullptr) {
            throw InputError("{} has already submitted {} for this slide, and a submitted read is locked", rater.name,
                             describe(standing.locked->score));
        }
        insertRead(*database_, {.slide = slide,
                                .rater = rater.name,
                                .round = standing.round != nullptr ? standing.round->id : 0,
                                .blinded = rater.blindedIn.has_value(),
                                .score = score});
        database_->audit("submit read",
                         std::format("slide {}, {}", slide, rater.blindedIn ? "blinded" : "not blinded"));
    });
}

RoundId ReviewStore::createRound(const RoundPlan& plan) {
    return database_->write([&] {
        const std::vector<Round> earlier = allRounds(*database_);
        const std::uint32_t seed = plan.seed.value_or(QRandomGenerator::global()->bounded(1U, 1'000'000'000U));
        Round round{.name = unusedName(plan.name, earlier),
                    .seed = seed,
                    .cases = shuffledCases(*database_, plan.slides, seed)};
        std::vector<std::string> names;
        for (const std::string& typed : plan.raters) {
            const std::string name = typedText(typed, "A rater's name");
            if (findRater(round, name) != nullptr) {
                throw InputError("{} is named twice among the raters", name);
            }
            requireFree(name, earlier);
            round.raters.push_back({.name = name});
            names.push_back(name);
        }
        if (names.empty()) {
            throw InputError("A round needs at least one rater");
        }
        database_->audit("start round", std::format("{}: {} slides, seed {}, for {}", round.name, round.cases.size(),
                                                    seed, listed(names, names.size())));
        return insertRound(*database_, round, newAnnotationId());
    });
}

void ReviewStore::unblind(RoundId roundId, const std::string& reason, const std::string& rater) {
    const std::string why = typedText(reason, "The reason for unblinding");
    database_->writeAsRater([&] {
        const ActingRater actor = actingRater(*database_);
        if (actor.inPackage) {
            throw InputError("{}: a reader's package cannot be unblinded; its study can", database_->file().string());
        }
        const Round round = roundWith(*database_, roundId);
        std::vector<std::string> names;
        for (const RoundRater& chosen : rater.empty() ? round.raters : std::vector{raterIn(round, rater)}) {
            if (!chosen.unblinding) {
                database_->execute(
                    "UPDATE round_rater SET unblinded = strftime('%Y-%m-%dT%H:%M:%fZ', 'now'), unblinded_by = ?, "
                    "unblinded_because = ? WHERE round = ? AND rater = ?",
                    actor.name, why, roundId, raterKey(chosen.name));
                names.push_back(chosen.name);
            }
        }
        if (names.empty()) {
            throw InputError("{} is already unblinded", rater.empty() ? round.name : rater);
        }
        database_->audit("unblind", std::format("{}, for {}: {}", round.name, listed(names, names.size()), why));
    });
}

}  // namespace immunoslide
