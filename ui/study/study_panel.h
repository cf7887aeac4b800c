#pragma once

#include <optional>
#include <string>
#include <vector>

#include <QWidget>

#include "core/study/cohort_analysis.h"

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace immunoslide {

class EmptyState;
class StudySession;
class SurvivalChart;
class SurvivalSummary;

/// Survival of AIPCO+ against AIPCO- in a cohort, or what the study still lacks for that.
class StudyPanel : public QWidget {
    Q_OBJECT

public:
    explicit StudyPanel(StudySession& session, QWidget* parent = nullptr);

    /// A job that scores slides for the curves is waiting or running.
    void setScoring(bool scoring);

Q_SIGNALS:
    void importRequested();
    void scoringRequested(const immunoslide::AnalysisSpec& spec);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// What the user picked. Until then, each follows the study as it fills.
    struct Choices {
        std::optional<QString> model;
        std::optional<QString> role;
        QString arm;
    };

    [[nodiscard]] QWidget* buildSelectors();
    void refresh();
    void fillSelectors();
    [[nodiscard]] std::optional<Role> role() const;
    [[nodiscard]] bool explainWhatIsMissing();
    void present(const CohortAnalysis& analysis);
    void findUnscored(const CohortAnalysis& analysis);
    [[nodiscard]] QStringList cautions(const CohortAnalysis& analysis) const;
    void addModel();

    StudySession& session_;
    Choices chosen_;
    bool scoring_ = false;
    /// What Score cohort would run, and how many more slides it would if they had a pixel size.
    AnalysisSpec unscored_;
    std::size_t withoutPixelSize_ = 0;

    QWidget* selectors_ = nullptr;
    QComboBox* model_;
    QComboBox* role_;
    QComboBox* arm_;
    QComboBox* endpoint_;
    QPushButton* score_;
    QLabel* cautions_;
    QStackedWidget* pages_;
    EmptyState* empty_;
    QPushButton* import_;
    QPushButton* addFirstModel_;
    QWidget* curves_;
    SurvivalChart* chart_;
    SurvivalSummary* summary_;
};

}  // namespace immunoslide
