#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include <QWidget>

#include "ui/common/background.h"
#include "ui/study/findings_page.h"

class QLabel;
class QPushButton;
class QScrollArea;
class QStackedWidget;
class QTabBar;

namespace immunoslide {

class AgreementControls;
class EmptyState;
class StudySession;
class SurvivalControls;

/// The Statistics tab: survival, response and agreement in the open study, or what the study still lacks for them.
/// It analyses off the GUI thread and only while visible, and never shows a plot that its controls did not ask for.
class StudyPanel : public QWidget {
    Q_OBJECT

public:
    explicit StudyPanel(StudySession& session, QWidget* parent = nullptr);

    void showView(StatisticsView view);
    /// An analysis is under way.
    [[nodiscard]] bool busy() const { return running_; }

    /// Each asks for a file, and then writes it in the background.
    void savePlot();
    void exportTable();
    void exportReport();

Q_SIGNALS:
    void importRequested();
    /// The cohort has yet to be scored, which is done in the Patients tab.
    void patientsRequested();
    void failed(const QString& message);
    void informed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// What is known under the present controls. It is shown, even if outdated, until the study's new numbers arrive.
    template <typename Answer>
    struct Known {
        std::optional<Answer> answer;
        bool outdated = true;
        /// Counts edits, so that the answer to an earlier one is dropped.
        std::uint64_t edition = 0;

        void forget() { *this = {.edition = edition + 1}; }
    };

    [[nodiscard]] QWidget* buildSide();
    [[nodiscard]] QWidget* buildViews();
    void resetControls();
    void studyChanged();
    [[nodiscard]] StatisticsView view() const;
    void refresh();
    template <typename Controls, typename Answer>
    void ask(Controls* const& controls, Known<Answer>& known);
    void present();
    void explainAbsence(const SurvivalAnswer& answer);
    void explain(const QString& title, const QString& text, QPushButton* button = nullptr);
    /// Asks for a file, and gives it to `work` on the analyst's thread.
    void exportTo(const QString& title, const QString& name, const QString& filters,
                  const std::function<void(const Path&)>& work);

    StudySession& session_;
    Known<SurvivalAnswer> survival_;
    Known<AgreementAnswer> agreement_;
    bool running_ = false;

    QWidget* side_ = nullptr;
    QScrollArea* controlsArea_ = nullptr;
    SurvivalControls* survivalControls_ = nullptr;
    AgreementControls* agreementControls_ = nullptr;
    QPushButton* tableButton_ = nullptr;
    QPushButton* reportButton_ = nullptr;
    QTabBar* tabs_ = nullptr;
    QPushButton* saveButton_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    QLabel* waiting_ = nullptr;
    FindingsPage* findings_ = nullptr;
    EmptyState* empty_ = nullptr;
    QPushButton* importButton_ = nullptr;
    QPushButton* patientsButton_ = nullptr;

    /// The thread's alone.
    Analyst analyst_;
    Background thread_{1};
};

}  // namespace immunoslide
