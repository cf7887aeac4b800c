#pragma once

#include <QCoreApplication>
#include <QStringList>

#include "core/study/study_contents.h"

namespace immunoslide {

/// What the window says about a stored result. A stale result gives none of its numbers.
class ResultWording {
    Q_DECLARE_TR_FUNCTIONS(ResultWording)

public:
    /// Both must outlive this.
    ResultWording(const Result& result, const StudySlide& slide);

    [[nodiscard]] static QString titleOf(Method method);
    /// What the method is for, while it has no result.
    [[nodiscard]] static QString purposeOf(Method method);
    /// "Fragment 2: TPS 35%".
    [[nodiscard]] static QString describe(const Fragment& fragment, std::size_t index);

    [[nodiscard]] QString headline() const;
    /// The headline, with what must be said wherever it appears.
    [[nodiscard]] QString oneLine() const;
    [[nodiscard]] QStringList measurements() const;
    [[nodiscard]] QStringList cautions() const;
    [[nodiscard]] QStringList provenance() const;
    /// Empty unless they say more than the slide's own score.
    [[nodiscard]] std::vector<Fragment> fragments() const;

private:
    const Result& result_;
    const StudySlide& slide_;
    bool stale_;
};

}  // namespace immunoslide
