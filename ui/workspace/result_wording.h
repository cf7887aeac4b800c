#pragma once

#include <QCoreApplication>
#include <QStringList>

#include "ui/study/score_wording.h"

namespace immunoslide {

/// What the window says about a stored result. A stale result gives none of its numbers.
class ResultWording {
    Q_DECLARE_TR_FUNCTIONS(ResultWording)

public:
    /// The result and the slide must outlive this.
    ResultWording(const CountingResult& counting, const StudySlide& slide);

    [[nodiscard]] static QString titleOf(Method method);
    /// What the method is for, while it has no result.
    [[nodiscard]] static QString purposeOf(Method method);

    [[nodiscard]] QString headline() const;
    /// The headline, with what must be said wherever it appears.
    [[nodiscard]] QString oneLine() const;
    /// How a TPS was arrived at. Empty for other methods.
    [[nodiscard]] QString method() const;
    [[nodiscard]] QStringList measurements() const;
    [[nodiscard]] QStringList cautions() const;
    [[nodiscard]] QStringList provenance() const;
    /// Empty unless they say more than the slide's own score.
    [[nodiscard]] std::vector<Fragment> fragments() const;
    /// "Fragment 2: TPS 35%".
    [[nodiscard]] QString describe(const Fragment& fragment, std::size_t index) const;

private:
    [[nodiscard]] bool hasNumber() const { return !counting_.stale && result_.status == Status::Ok; }
    [[nodiscard]] QStringList scoreMeasurements() const;
    [[nodiscard]] QStringList flags() const;

    CountingResult counting_;
    const Result& result_;
    const StudySlide& slide_;
};

}  // namespace immunoslide
