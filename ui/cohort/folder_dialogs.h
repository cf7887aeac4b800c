#pragma once

#include <memory>
#include <vector>

#include "core/study/cohort_check.h"
#include "core/study/slide_matching.h"
#include "ui/cohort/study_dialog.h"

class QComboBox;

namespace immunoslide {

class GridView;

/// Shows how a folder's slides match the patients, and who is left over on both sides, before adding them.
class FolderDialog : public StudyDialog {
    Q_OBJECT

public:
    FolderDialog(StudySession& session, const Path& folder, QWidget* parent);

private:
    [[nodiscard]] QLayout* buildOptions();
    void rematch();
    void present(const std::shared_ptr<const FolderMatch>& match);
    void store();

    std::shared_ptr<const SlideFolder> folder_;
    std::shared_ptr<const FolderMatch> match_;
    QComboBox* stain_;
    QComboBox* trial_;
    QComboBox* leftOver_;
    QLabel* slidesTitle_;
    QLabel* missingTitle_;
    GridView* slides_;
    GridView* missing_;
};

/// Checks the whole study, and lists what would spoil a run.
class CheckDialog : public StudyDialog {
    Q_OBJECT

public:
    CheckDialog(StudySession& session, QWidget* parent);

Q_SIGNALS:
    void slideChosen(immunoslide::SlideId slide);
    void relinkRequested();

private:
    void present(const std::vector<std::string>& damage, const std::vector<Finding>& findings);

    QLabel* verdict_;
    GridView* list_;
    QPushButton* relink_;
    /// For each row.
    std::vector<SlideId> slides_;
};

}  // namespace immunoslide
