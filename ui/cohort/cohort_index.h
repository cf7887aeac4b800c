#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <QCoreApplication>

#include "ui/cohort/grid.h"
#include "ui/study/score_wording.h"

namespace immunoslide {

/// "Test", "Cut-off", "Training".
[[nodiscard]] QString roleLabel(Role role);

/// The trials, arms and roles that patients have.
struct CohortNames {
    std::set<std::string> trials;
    std::set<std::string> arms;
    std::set<Role> roles;

    explicit CohortNames(const std::vector<Patient>& patients = {});
    bool operator==(const CohortNames&) const = default;
};

/// A snapshot with its patients, slides and results joined up. Make it with std::make_shared, off the GUI thread.
class CohortIndex : public std::enable_shared_from_this<CohortIndex> {
    Q_DECLARE_TR_FUNCTIONS(CohortIndex)

public:
    explicit CohortIndex(std::shared_ptr<const StudyContents> contents);

    [[nodiscard]] const StudyContents& contents() const { return *contents_; }
    [[nodiscard]] const CohortNames& names() const { return names_; }
    [[nodiscard]] const std::vector<const StudySlide*>& slidesOf(std::size_t patient) const {
        return slidesOf_.at(patient);
    }

    /// A row is an index into the contents' patients, or slides. Columns that nobody has a value for are left out.
    [[nodiscard]] RowGrid patientGrid(const CohortFilter& filter) const;
    [[nodiscard]] RowGrid slideGrid(const CohortFilter& filter) const;

    /// The slide whose result a patient's cell shows, or else their first H&E slide, or else their first. May be null.
    [[nodiscard]] const StudySlide* slideBehind(std::size_t patient, const QString& columnTitle) const;

private:
    using SlidesOfRow = std::function<std::vector<const StudySlide*>(std::size_t row)>;

    [[nodiscard]] static QString titleOf(Method method);
    [[nodiscard]] Cell slidesCell(std::size_t patient) const;
    [[nodiscard]] Cell resultCell(const std::vector<const StudySlide*>& slides, Method method) const;
    void addResultColumns(RowGrid& grid, const SlidesOfRow& slidesOfRow) const;

    std::shared_ptr<const StudyContents> contents_;
    CohortNames names_;
    std::vector<std::vector<const StudySlide*>> slidesOf_;
    std::vector<int> awaitedOf_;
    /// For each slide. Null if it has none.
    std::vector<const Patient*> patientOf_;
    CountingResults results_;
};

}  // namespace immunoslide
