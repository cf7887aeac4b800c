#pragma once

#include <memory>
#include <optional>

#include <QCoreApplication>
#include <QScrollArea>

#include "core/report/training_report.h"
#include "ui/common/background.h"

class QLabel;
class QTabBar;

namespace immunoslide {

class FigureView;

/// One figure, as large as suits the room, or one table, or a note.
class Sheet : public QScrollArea {
public:
    Sheet();

    void showFigure(std::optional<Figure> figure);
    void showTable(const TextTable& table, const std::vector<std::string>& cautions);
    void showNote(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showInstead(QWidget* other, int stretch);

    FigureView* figure_;
    QWidget* other_ = nullptr;
};

/// A training's verdict, with a tab for each of its tables and figures.
class ReportView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ReportView)

public:
    ReportView();

    void present(std::shared_ptr<const TrainingReport> report);

private:
    void showExhibit();
    void chooseReportFile();
    void chooseFigureFile();
    void save(std::function<void()> work, const Path& file);

    std::shared_ptr<const TrainingReport> report_;
    QLabel* title_;
    QLabel* verdict_;
    QLabel* cautions_;
    QLabel* saved_;
    QTabBar* tabs_;
    Sheet* sheet_;
    Background saving_{1};
};

}  // namespace immunoslide
