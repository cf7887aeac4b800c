#pragma once

#include <string>
#include <vector>

#include "ui/cohort/study_dialog.h"

namespace immunoslide {

// Each changes only the fields that the user edits, so that it serves for one row or for thousands.

/// Sets patients' trial, arm and role.
class PatientDialog : public StudyDialog {
    Q_OBJECT

public:
    PatientDialog(StudySession& session, const std::vector<const Patient*>& patients, QWidget* parent);
};

/// Sets slides' patient, stain and pixel size.
class SlideDialog : public StudyDialog {
    Q_OBJECT

public:
    SlideDialog(StudySession& session, const std::vector<StudySlide>& slides, QWidget* parent);
};

/// Says what would be lost, and removes it if the user agrees. Give it patients or slides.
class RemovalDialog : public StudyDialog {
    Q_OBJECT

public:
    RemovalDialog(StudySession& session, const std::vector<const Patient*>& patients, QWidget* parent);
    RemovalDialog(StudySession& session, const std::vector<StudySlide>& slides, QWidget* parent);

private:
    void ask(const QString& question, const std::vector<std::string>& names, const QString& consequence);
};

}  // namespace immunoslide
