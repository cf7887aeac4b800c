#pragma once

#include <vector>

#include <QDialog>

#include "core/jobs/job_queue.h"
#include "core/model/model_library.h"
#include "ui/common/background.h"

class QFormLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace immunoslide {

class JobRunner;

/// The models and encoders on this computer, each with its card. The worker downloads, checks and copies them.
class ModelManager : public QDialog {
    Q_OBJECT

public:
    /// `shown` is the folder of a model to select.
    ModelManager(JobRunner& runner, Path folder, QWidget* parent, const Path& shown = {});

    /// They name patients and their outcomes, which a blinded rater must not see.
    void withholdResults(bool withheld);

Q_SIGNALS:
    /// The dialog has closed.
    void trainingRequested();

private:
    void buildLayout();
    /// Selects `source` afterwards.
    void list(const std::string& source);
    [[nodiscard]] const LibraryEntry* selected() const;
    void showCard();
    void enableButtons();

    void chooseImport();
    void askTumorClass(const Path& source, const std::vector<std::string>& classes);
    void chooseExport();
    void showResults();
    void submit(const ModelSpec& spec, const QString& success);
    void report(const QString& text, bool problem);

    JobRunner& runner_;
    Path folder_;
    std::vector<LibraryEntry> entries_;
    bool withheld_ = false;
    int job_ = 0;
    QString success_;

    QTreeWidget* list_;
    QLabel* title_;
    QFormLayout* card_;
    QLabel* done_;
    QLabel* problem_;
    QProgressBar* progress_;
    QPushButton* check_;
    QPushButton* import_;
    QPushButton* export_;
    QPushButton* results_;
    QPushButton* stop_;
    Background reading_{1};
};

}  // namespace immunoslide
