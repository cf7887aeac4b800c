#pragma once

#include <QWidget>

namespace immunoslide {

class RecentFiles;

/// Stands in for the slide while none is shown, and says what to do first.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(const RecentFiles& recent, QWidget* parent = nullptr);

Q_SIGNALS:
    void slideRequested();
    void cohortRequested();
    void trainingRequested();
    void demoRequested();
    void fileChosen(const QString& file);
};

}  // namespace immunoslide
