#pragma once

#include <memory>
#include <string>

#include "core/table/cohort_mapping.h"
#include "ui/cohort/study_dialog.h"

class QCheckBox;
class QComboBox;
class QStackedWidget;
class QTabWidget;

namespace immunoslide {

class EmptyState;
class EndpointCard;
class GridView;
class ImportPreview;
class MappingCard;

/// Shows what a table would add to the study, as the user says what its columns mean.
class ImportDialog : public StudyDialog {
    Q_OBJECT

public:
    ImportDialog(StudySession& session, Path file, QWidget* parent);

private:
    [[nodiscard]] QWidget* buildPreview();
    void offerSheets(const std::vector<std::string>& sheets);
    void load(const std::string& sheet);
    void explain(const QString& title, const QString& text);
    void buildCards();
    void refresh();
    void present(std::shared_ptr<const ImportPreview> preview);
    void judge();
    void toggleCovariate(int column);
    void store();

    Path file_;
    std::shared_ptr<const Table> table_;
    CohortMapping mapping_;
    std::shared_ptr<const ImportPreview> preview_;

    QComboBox* sheet_;
    QStackedWidget* pages_;
    EmptyState* empty_;
    QHBoxLayout* cards_;
    QTabWidget* tabs_;
    GridView* rows_;
    GridView* incomplete_;
    GridView* problems_;
    QCheckBox* replace_;
    // These are made anew for each sheet.
    MappingCard* patients_ = nullptr;
    EndpointCard* os_ = nullptr;
    EndpointCard* pfs_ = nullptr;
    MappingCard* markers_ = nullptr;
    QComboBox* dateOrder_ = nullptr;
    QComboBox* pdL1Scale_ = nullptr;
};

}  // namespace immunoslide
