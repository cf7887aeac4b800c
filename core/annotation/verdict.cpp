#include "core/annotation/verdict.h"

#include <algorithm>
#include <map>

namespace immunoslide {
namespace {

// Positions in standardClasses().
constexpr ClassNumber lastTumorCell = 1;
constexpr ClassNumber tumor = 8;
constexpr ClassNumber otherClass = 9;
constexpr ClassNumber control = 10;
constexpr ClassNumber exclude = 11;

/// How finely a class describes tissue. Flags do not describe it at all.
enum class Detail : std::uint8_t { MapClass, Outline, Flag };

Detail detailOf(ClassNumber number) {
    if (number < tumor) {
        return Detail::MapClass;
    }
    return number >= control && number <= unclassified ? Detail::Flag : Detail::Outline;
}

/// Two answers to one question, which not even one rater can both give.
bool ruleEachOtherOut(ClassNumber a, ClassNumber b) {
    return a != b && std::max(a, b) <= otherClass && detailOf(a) == detailOf(b);
}

/// A rater who drew Stroma inside their own Tumor meant both, and does not contradict one who drew either.
bool clash(const Marks& marks, const Mark& a, const Mark& b) {
    if (a.classNumber == b.classNumber || goTogether(a.classNumber, b.classNumber)) {
        return false;
    }
    return ruleEachOtherOut(a.classNumber, b.classNumber) ||
           (!marks.contains({.rater = a.rater, .classNumber = b.classNumber}) &&
            !marks.contains({.rater = b.rater, .classNumber = a.classNumber}));
}

/// For each class, the raters who gave it and did not contradict themselves.
std::map<ClassNumber, std::size_t> votesIn(const Marks& marks) {
    std::map<ClassNumber, std::size_t> votes;
    for (const Mark& mark : marks) {
        const bool contradicted = std::ranges::any_of(marks, [&](const Mark& own) {
            return own.rater == mark.rater && ruleEachOtherOut(own.classNumber, mark.classNumber);
        });
        votes[mark.classNumber] += contradicted ? 0 : 1;
    }
    return votes;
}

/// Removes the raters' marks that the adjudication overrules or repeats, and returns the classes that it gave.
std::set<ClassNumber> applyAdjudication(Marks& marks, std::size_t adjudicator) {
    std::set<ClassNumber> decided;
    for (auto mark = marks.lower_bound({.rater = adjudicator}); mark != marks.end(); ++mark) {
        decided.insert(mark->classNumber);
    }
    std::erase_if(marks, [&](const Mark& mark) {
        return mark.rater != adjudicator && std::ranges::any_of(decided, [&](ClassNumber number) {
                   return mark.classNumber == exclude ? detailOf(number) != Detail::Flag
                                                      : !goTogether(number, mark.classNumber);
               });
    });
    return decided;
}

}  // namespace

bool goTogether(ClassNumber a, ClassNumber b) {
    const auto [low, high] = std::minmax(a, b);
    if (low == high) {
        return false;
    }
    return detailOf(low) == Detail::Flag || detailOf(high) == Detail::Flag || (high == tumor && low <= lastTumorCell) ||
           (high == otherClass && low > lastTumorCell && low < tumor);
}

Verdict verdictOn(Marks marks, std::size_t raterCount, AgreementRule rule) {
    const std::set<ClassNumber> decided = applyAdjudication(marks, raterCount);
    Verdict verdict{.adjudicated = !decided.empty()};
    const std::map<ClassNumber, std::size_t> votes = votesIn(marks);
    if (votes.contains(exclude)) {
        verdict.standing = Standing::Excluded;
        verdict.agreed = {exclude};
        return verdict;
    }
    const std::size_t needed = rule == AgreementRule::Majority ? raterCount / 2 + 1 : raterCount;
    for (const auto& [number, count] : votes) {
        if (count >= (decided.contains(number) ? 1 : needed)) {
            verdict.agreed.insert(number);
        }
    }
    const auto isAgreed = [&](const Mark& mark) { return verdict.agreed.contains(mark.classNumber); };
    Marks standing;
    for (const Mark& mark : marks) {
        const auto outvotes = [&](const Mark& winner) { return isAgreed(winner) && clash(marks, mark, winner); };
        if (isAgreed(mark) || std::ranges::none_of(marks, outvotes)) {
            standing.insert(mark);
        }
    }
    for (const Mark& mark : standing) {
        const auto disputes = [&](const Mark& rival) { return !isAgreed(rival) && clash(marks, mark, rival); };
        if (!isAgreed(mark) && std::ranges::any_of(standing, disputes)) {
            verdict.disputed.insert(mark);
        }
    }
    if (!verdict.disputed.empty()) {
        verdict.standing = Standing::Conflicting;
        return verdict;
    }
    // The finest classes speak for the place: a TC+ that only one rater drew is not confirmed by the Tumor around it.
    std::set<std::pair<Detail, Standing>> candidates;
    for (const Mark& mark : standing) {
        const Standing unconfirmed = votes.at(mark.classNumber) > 1 ? Standing::SeenBySome : Standing::SeenByOne;
        candidates.emplace(detailOf(mark.classNumber), isAgreed(mark) ? Standing::Agreed : unconfirmed);
    }
    verdict.standing = candidates.begin()->second;
    return verdict;
}

}  // namespace immunoslide
