#pragma once

#include <cstdint>

#include "ui/wizard/wizard_page.h"

class QButtonGroup;
class QCheckBox;
class QLabel;

namespace immunoslide {

class NumberField;
class RoleTable;
class StudySession;

/// What to learn from: the study's cohorts or outlines, each with its role, or else a table or a folder of patches.
class DataPage : public WizardPage {
    Q_DECLARE_TR_FUNCTIONS(TrainingWizard)

public:
    /// `importers` add a spreadsheet and a folder of slides to the study.
    DataPage(StudySession& session, const QList<QAction*>& importers);

    void enter(const TrainingPlan& plan) override;
    void apply(TrainingPlan& plan) const override;
    /// Outlines change without the study saying so.
    void refresh();

private:
    enum class Source : std::uint8_t { Study, Table, Patches };

    [[nodiscard]] QWidget* buildStudyPart(const QList<QAction*>& importers);
    [[nodiscard]] QWidget* buildFilePart();
    [[nodiscard]] Source source() const;
    void showSource();
    void chooseFile();
    void listCohorts();
    void listOutlines(OutlinedPatients found);
    void choose(std::size_t row, const std::string& value);
    [[nodiscard]] CohortUse useOf(const CohortKey& cohort) const;
    [[nodiscard]] std::optional<TrainingRole> roleOf(std::size_t row) const;
    void applyCohorts(TrainingPlan& plan) const;

    StudySession& session_;
    Method method_ = Method::Aipco;
    /// The rows of the table.
    std::vector<CohortKey> cohorts_;
    std::vector<OutlinedPatient> outlined_;
    /// What the user has chosen.
    TrainingPlan choices_;
    Path file_;

    QLabel* headline_;
    QButtonGroup* sources_;
    QLabel* advice_;
    QWidget* studyPart_ = nullptr;
    RoleTable* roles_;
    QLabel* note_;
    QCheckBox* unlabelled_;
    QWidget* filePart_ = nullptr;
    QLabel* fileName_;
    NumberField* mpp_ = nullptr;
};

}  // namespace immunoslide
