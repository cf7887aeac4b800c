#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <set>
#include <span>

#include "core/annotation/concordance.h"

// The rules of concordance at one place on the slide, free of geometry. Private to this library.

namespace immunoslide {

/// Classes are numbered: the standard ones in their order, then unclassified, then the users' own.
using ClassNumber = std::size_t;
inline constexpr ClassNumber unclassified = 12;

/// That a rater gave a place a class. The adjudication counts as the rater after the last.
struct Mark {
    std::size_t rater = 0;
    ClassNumber classNumber = 0;
    auto operator<=>(const Mark&) const = default;
};

using Marks = std::set<Mark>;

enum class Standing : std::uint8_t { Agreed, SeenBySome, SeenByOne, Conflicting, Excluded };

struct Verdict {
    Standing standing = Standing::Agreed;
    std::set<ClassNumber> agreed;
    /// The marks that make it a conflict.
    Marks disputed;
    bool adjudicated = false;
};

/// Whether both can be said of one place without surprise, as Tumor and TC+ can. False for a class and itself.
[[nodiscard]] bool goTogether(ClassNumber a, ClassNumber b);

/// `marks` is not empty.
[[nodiscard]] Verdict verdictOn(Marks marks, std::size_t raterCount, AgreementRule rule);

}  // namespace immunoslide
